//! Every pairing of some contestants.

use std::fmt;

use connect4_core::{Game, Side};
use connect4_solver::Solver;

use crate::openings::Openings;
use crate::rating::{self, Results};
use crate::{Contestant, Error, GameRecord, Rating, Summary};

/// A round robin: a match between every two contestants. With two, it is one match.
///
/// All pairings play the same openings, each with both colours, and take turns game by game. So a
/// tournament that is cut short is still fair.
///
/// ```
/// use connect4_arena::{RandomPlayer, Tournament};
/// use connect4_solver::{Level, Opponent, Solver};
///
/// let (solver, mut random) = (Solver::new(), RandomPlayer::new(1));
/// let [mut easy, mut medium] = [Level::Easy, Level::Medium].map(|level| Opponent::new(level, 1));
/// let mut tournament = Tournament::new(&solver, vec![&mut random, &mut easy, &mut medium], 20, 7);
/// while tournament.play_next()? {}
/// let ratings = tournament.ratings();
/// assert!(ratings[0].interval.high < ratings[2].interval.low);
/// # Ok::<(), connect4_arena::Error>(())
/// ```
pub struct Tournament<'a> {
    solver: &'a Solver,
    contestants: Vec<&'a mut dyn Contestant>,
    openings: Openings,
    /// The opening that is being played.
    opening: Game,
    pairings: Vec<Pairing>,
    /// The games that each pairing is to play.
    games: usize,
    /// The games so far, of all pairings.
    played: usize,
}

/// The match between two of a [`Tournament`]'s contestants.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pairing {
    /// The indices of its A and its B among the contestants. A's is the lower.
    pub contestants: [usize; 2],
    /// Their games so far.
    pub summary: Summary,
}

impl<'a> Tournament<'a> {
    /// A tournament of `games` games a pairing, from the openings that a
    /// [`Referee`](crate::Referee) takes for `seed`.
    pub fn new(
        solver: &'a Solver,
        contestants: Vec<&'a mut dyn Contestant>,
        games: usize,
        seed: u64,
    ) -> Self {
        let count = contestants.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let pairings = pairs.map(|contestants| Pairing {
            contestants,
            summary: Summary::default(),
        });
        Self {
            solver,
            contestants,
            openings: Openings::drawn(seed),
            opening: Game::new(),
            pairings: pairings.collect(),
            games,
            played: 0,
        }
    }

    /// Plays from `openings` instead, in their order, and from the first again when they are used
    /// up. The games may then [repeat](Summary::repeats).
    ///
    /// # Errors
    /// If there is no opening, or one is a finished game.
    pub fn with_openings(self, openings: Vec<Game>) -> Result<Self, Error> {
        let openings = Openings::given(openings)?;
        Ok(Self { openings, ..self })
    }

    /// Plays one more game. Returns false if none was left.
    ///
    /// # Errors
    /// If a contestant ends the run or never gave a legal move, the solver fails, or memory runs
    /// out. The games before that are kept.
    pub fn play_next(&mut self) -> Result<bool, Error> {
        let (played, total) = self.progress();
        if played == total {
            self.contestants.iter_mut().try_for_each(|c| c.finish())?;
            return Ok(false);
        }
        let (round, index) = (played / self.pairings.len(), played % self.pairings.len());
        let a_plays = [Side::X, Side::O][round % 2];
        if (index, a_plays) == (0, Side::X) {
            self.opening = self.openings.next(self.solver)?;
        }
        let Pairing {
            contestants: [a, b],
            summary,
        } = &mut self.pairings[index];
        summary.make_room()?;
        let (before_b, from_b) = self.contestants.split_at_mut(*b);
        let (a, b) = (&mut *before_b[*a], &mut *from_b[0]);
        summary.add(GameRecord::play(
            self.solver,
            [a, b],
            self.opening.clone(),
            a_plays,
        )?);
        self.played += 1;
        Ok(true)
    }

    /// The number of games that have been played, and of all games.
    pub fn progress(&self) -> (usize, usize) {
        (self.played, self.games.saturating_mul(self.pairings.len()))
    }

    /// The pairings: the first contestant's with each later one, then the second's, and so on.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The contestants' ratings from the games so far, in the order in which they were given.
    pub fn ratings(&self) -> Vec<Rating> {
        rating::fit(self.contestants.len(), &self.results())
    }

    /// Whether some contestants have taken no point from any of the others. The games then set no
    /// upper limit to that gap, and it may be wider than the ratings' intervals show.
    pub fn has_unmeasured_gap(&self) -> bool {
        !rating::is_connected(self.contestants.len(), &self.results())
    }

    /// What ratings need of each pairing.
    fn results(&self) -> Vec<Results> {
        let results = |pairing: &Pairing| Results {
            players: pairing.contestants,
            points: pairing.summary.each_game().collect(),
            weight: pairing.summary.weight(),
        };
        self.pairings.iter().map(results).collect()
    }
}

impl fmt::Debug for Tournament<'_> {
    /// Shows the contestants by name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.contestants.iter().map(|c| c.label()));
        f.debug_struct("Tournament")
            .field("contestants", &names)
            .finish_non_exhaustive()
    }
}

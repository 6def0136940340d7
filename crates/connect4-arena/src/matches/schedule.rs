//! Who meets whom, from which opening, and how that has gone.

use connect4_core::{Board, Column, Game};
use connect4_solver::Solver;

use super::openings::Openings;
use super::rating::{self, Results};
use super::{GameRecord, Rating, Summary};
use crate::{Error, Fault};

/// The games of a round robin, for a caller that finds the moves itself. A
/// [`Tournament`](crate::Tournament) is a schedule that asks its contestants.
///
/// All pairings play the same openings, each with both colours, and take turns game by game. So a
/// schedule that is cut short is still fair.
///
/// Many games can be played [in step](Self::in_step), so that a network gets a batch of boards:
///
/// ```
/// use connect4_arena::{Fault, Schedule};
///
/// let solver = connect4_solver::Solver::new();
/// let mut schedule = Schedule::new(2, 200, 7).in_step(200);
/// while let Some(questions) = schedule.next_questions(&solver)? {
///     let leftmost = questions.boards.iter().map(|board| board.legal_moves().next());
///     schedule.answer(leftmost.map(|column| column.ok_or(Fault::NoMove)));
/// }
/// assert_eq!(schedule.pairings()[0].summary.points(), Some(0.5));
/// # Ok::<(), connect4_arena::Error>(())
/// ```
#[derive(Debug)]
pub struct Schedule {
    contestants: usize,
    pairings: Vec<Pairing>,
    openings: Openings,
    /// The games of all pairings together.
    total: usize,
    /// The most games that are played at once.
    step: usize,
    /// How many games are in the pairings' summaries.
    recorded: usize,
    /// The games that are being played, which come next after those.
    open: Vec<GameRecord>,
    /// The contestant to ask next, if it has a move to make.
    next_contestant: usize,
    /// The numbers of the games whose answers are due.
    asked: Vec<usize>,
}

/// The match between two of a [`Schedule`]'s contestants.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pairing {
    /// The indices of its A and its B among the contestants. A's is the lower.
    pub contestants: [usize; 2],
    /// Their games so far.
    pub summary: Summary,
}

/// All the positions of a [`Schedule`] in which one contestant is to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Questions {
    /// The contestant's index.
    pub contestant: usize,
    /// The positions, of which none is over.
    pub boards: Vec<Board>,
    /// The number of each position's game, counted from 0 over all pairings. A contestant that
    /// seeds its random choices with this plays the same games however many are played at once.
    pub game_numbers: Vec<usize>,
}

impl Schedule {
    /// The most contestants that the command line and Python accept.
    pub const MAX_CONTESTANTS: usize = 200;
    /// The most games that they accept, in all pairings together. Each is kept in memory.
    pub const MAX_GAMES: usize = 1_000_000;

    /// The games of a pairing unless the user says otherwise: 200, or as many pairs of games as
    /// [`MAX_GAMES`](Self::MAX_GAMES) allows for so many `contestants`.
    pub fn usual_games(contestants: usize) -> usize {
        let pairings = contestants * contestants.saturating_sub(1) / 2;
        200.min(Self::MAX_GAMES / pairings.max(1) / 2 * 2)
    }

    /// A schedule of `games` games between every two of so many `contestants`, from the openings
    /// that a [`Referee`](crate::Referee) takes for `seed`.
    pub fn new(contestants: usize, games: usize, seed: u64) -> Self {
        let pairs = (0..contestants).flat_map(|a| (a + 1..contestants).map(move |b| [a, b]));
        let pairings = Vec::from_iter(pairs.map(|contestants| Pairing {
            contestants,
            summary: Summary::default(),
        }));
        Self {
            contestants,
            total: games.saturating_mul(pairings.len()),
            pairings,
            openings: Openings::drawn(seed),
            step: 1,
            recorded: 0,
            open: Vec::new(),
            next_contestant: 0,
            asked: Vec::new(),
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

    /// Plays up to so many `games` at once, and not one by one. That changes no game, nor their
    /// order in the summaries.
    #[must_use]
    pub fn in_step(self, games: usize) -> Self {
        let step = games.max(1);
        Self { step, ..self }
    }

    /// The positions that are to be [answered](Self::answer) next, until all games are over. The
    /// `solver` only picks the openings.
    ///
    /// # Errors
    /// If the solver fails, or memory runs out. The games before that are kept.
    pub fn next_questions(&mut self, solver: &Solver) -> Result<Option<Questions>, Error> {
        self.asked.clear();
        if !self.begin_games(solver)? {
            return Ok(None);
        }
        let waiting = Vec::from_iter((self.recorded..).zip(&self.open).filter_map(
            |(number, record)| {
                Some((
                    self.seats(number)[record.seat_to_move()?],
                    (number, record.game.board()),
                ))
            },
        ));
        // The contestants take turns in the order of their indices, wrapping around after the last.
        let movers = waiting.iter().map(|&(mover, _)| mover);
        let contestant = movers.min_by_key(|&mover| (mover < self.next_contestant, mover));
        Ok(contestant.map(|contestant| {
            let own = waiting
                .into_iter()
                .filter(|&(mover, _)| mover == contestant);
            let (game_numbers, boards) = own.map(|(_, game)| game).unzip();
            self.asked.clone_from(&game_numbers);
            self.next_contestant = contestant + 1;
            Questions {
                contestant,
                boards,
                game_numbers,
            }
        }))
    }

    /// Plays the `answers` to the latest questions, in their order. A fault or a full column loses
    /// its game. A question that gets no answer is asked again.
    pub fn answer(&mut self, answers: impl IntoIterator<Item = Result<Column, Fault>>) {
        for (number, answer) in self.asked.drain(..).zip(answers) {
            self.open[number - self.recorded].take(answer);
        }
        self.record_games();
    }

    /// The number of games that have ended, and of all games.
    pub fn progress(&self) -> (usize, usize) {
        let ended = (self.open.iter()).filter(|record| record.seat_to_move().is_none());
        (self.recorded + ended.count(), self.total)
    }

    /// The pairings: the first contestant's with each later one, then the second's, and so on.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The contestants' ratings from the games so far, by their indices.
    pub fn ratings(&self) -> Vec<Rating> {
        rating::fit(self.contestants, &self.results())
    }

    /// Whether some group of contestants lost every game against all the rest. The games then set
    /// no upper limit to the gap between them, which may be wider than the ratings' intervals show.
    pub fn has_unmeasured_gap(&self) -> bool {
        !rating::is_connected(self.contestants, &self.results())
    }

    /// The first game that is being played, with its contestants, until all are over.
    pub(super) fn next_game(
        &mut self,
        solver: &Solver,
    ) -> Result<Option<([usize; 2], &mut GameRecord)>, Error> {
        let has_begun = self.begin_games(solver)?;
        Ok(has_begun.then(|| (self.seats(self.recorded), &mut self.open[0])))
    }

    /// Adds the next game of the pairing with this `index`, for a caller that begins its own games.
    pub(crate) fn add(&mut self, index: usize, record: GameRecord) -> Result<(), Error> {
        self.pairings[index].summary.try_reserve(1)?;
        self.pairings[index].summary.add(record);
        self.recorded += 1;
        Ok(())
    }

    /// Adds the open games to their summaries, once all have ended.
    pub(super) fn record_games(&mut self) {
        if (self.open.iter()).all(|record| record.seat_to_move().is_none()) {
            for record in self.open.drain(..) {
                let index = self.recorded % self.pairings.len();
                self.pairings[index].summary.add(record);
                self.recorded += 1;
            }
        }
    }

    /// Begins the next games, unless some are open. Returns false if none is left.
    fn begin_games(&mut self, solver: &Solver) -> Result<bool, Error> {
        let count = self.step.min(self.total - self.recorded);
        if self.open.is_empty() && count > 0 {
            self.open.try_reserve(count)?;
            let each = count.div_ceil(self.pairings.len());
            for number in self.recorded..self.recorded + count {
                let (round, index) = (number / self.pairings.len(), number % self.pairings.len());
                self.pairings[index].summary.try_reserve(each)?;
                self.open.push(self.openings.begin(solver, round)?);
            }
        }
        Ok(count > 0)
    }

    /// The contestants who are A and B in the game with this `number`.
    fn seats(&self, number: usize) -> [usize; 2] {
        self.pairings[number % self.pairings.len()].contestants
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

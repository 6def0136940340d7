//! Plays the games of a match.

use std::fmt;

use connect4_core::{Game, Side};
use connect4_solver::{Solver, Verdict};

use crate::openings::Openings;
use crate::{Blunder, Contestant, Error, Fault};

/// One game between the contestants A and B.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameRecord {
    /// The moves, the opening included.
    pub game: Game,
    /// How many of them are the opening, which neither contestant chose.
    pub opening: usize,
    /// The side that A played.
    pub a_plays: Side,
    /// The fault with which the side to move lost, if the game did not reach its end.
    pub fault: Option<Fault>,
    /// The moves of both sides that threw away a win or a draw, in the order of play.
    pub blunders: Vec<Blunder>,
}

impl GameRecord {
    /// Plays `game` to its end between A and B, and finds their blunders.
    pub(crate) fn play(
        solver: &Solver,
        mut contestants: [&mut dyn Contestant; 2],
        mut game: Game,
        a_plays: Side,
    ) -> Result<Self, Error> {
        contestants.iter_mut().for_each(|c| c.new_game());
        let (opening, mut fault) = (game.moves().len(), None);
        while !game.board().status().is_over() && fault.is_none() {
            let contestant = &mut contestants[usize::from(game.board().side_to_move() != a_plays)];
            let answer = contestant.answer(&game)?;
            fault = answer
                .and_then(|column| game.play(column).or(Err(Fault::FullColumn(column))))
                .err();
        }
        // Going backwards, each search finds the rest of the game in the solver's table.
        let (mut position, mut blunders) = (game.clone(), Vec::new());
        while position.moves().len() > opening
            && let Some(played) = position.undo()
        {
            blunders.extend(Blunder::find(solver, &position, played)?);
        }
        blunders.reverse();
        blunders.shrink_to_fit();
        Ok(Self {
            game,
            opening,
            a_plays,
            fault,
            blunders,
        })
    }

    /// The result for A.
    pub fn result(&self) -> Verdict {
        let board = self.game.board();
        let by_fault = self.fault.as_ref().map(|_| !board.side_to_move());
        match by_fault.or(board.status().winner()) {
            None => Verdict::Draw,
            Some(side) if side == self.a_plays => Verdict::Win,
            Some(_) => Verdict::Loss,
        }
    }
}

/// The games of a match between A and B, without end: [`take`](Iterator::take) as many as are
/// wanted.
///
/// Games come in pairs. Each pair starts from another short opening that is drawn with best play,
/// and A has X in the first game and O in the second. So two players that never vary still play
/// different games, and neither gains from the openings.
pub struct Referee<'a> {
    solver: &'a Solver,
    contestants: [&'a mut dyn Contestant; 2],
    openings: Openings,
    /// The opening of the pair in hand, if its second game is due.
    second_game: Option<Game>,
}

impl<'a> Referee<'a> {
    /// A match whose openings follow from `seed`.
    pub fn new(
        solver: &'a Solver,
        a: &'a mut dyn Contestant,
        b: &'a mut dyn Contestant,
        seed: u64,
    ) -> Self {
        Self {
            solver,
            contestants: [a, b],
            openings: Openings::drawn(seed),
            second_game: None,
        }
    }

    /// Plays the next game.
    fn play(&mut self) -> Result<GameRecord, Error> {
        let (game, a_plays) = match self.second_game.take() {
            Some(opening) => (opening, Side::O),
            None => (
                self.second_game
                    .insert(self.openings.next(self.solver)?)
                    .clone(),
                Side::X,
            ),
        };
        let [a, b] = &mut self.contestants;
        GameRecord::play(self.solver, [*a, *b], game, a_plays)
    }
}

impl Iterator for Referee<'_> {
    type Item = Result<GameRecord, Error>;

    /// Plays the next game.
    fn next(&mut self) -> Option<Self::Item> {
        Some(self.play())
    }
}

impl fmt::Debug for Referee<'_> {
    /// Shows the contestants by name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self
            .contestants
            .each_ref()
            .map(|contestant| contestant.label());
        f.debug_struct("Referee")
            .field("contestants", &names)
            .finish_non_exhaustive()
    }
}

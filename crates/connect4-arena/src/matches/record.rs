//! One game of a match.

use connect4_core::{Column, Game, Side};
use connect4_solver::Verdict;

use crate::{Blunder, Contestant, Error, Fault};

/// One game between the contestants A and B. [`Referee`](crate::Referee) has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameRecord {
    /// The moves, the opening included.
    pub game: Game,
    /// How many of them are the opening, which neither contestant chose.
    pub opening: usize,
    /// The side that A played.
    pub a_plays: Side,
    /// The fault with which the side to move lost, if the game did not reach its end.
    pub fault: Option<Fault>,
    /// The blunders of both sides in the order of play, if they were
    /// [asked for](crate::Tournament::with_blunders).
    pub blunders: Option<Vec<Blunder>>,
}

impl GameRecord {
    /// A game that is about to be played from `opening`.
    pub(super) fn starting_with(opening: Game, a_plays: Side) -> Self {
        Self {
            opening: opening.moves().len(),
            game: opening,
            a_plays,
            fault: None,
            blunders: None,
        }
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

    /// Who played `side`: 0 for A, and 1 for B.
    pub fn seat_of(&self, side: Side) -> usize {
        usize::from(side != self.a_plays)
    }

    /// The seat that is to move, unless the game has ended.
    pub(crate) fn seat_to_move(&self) -> Option<usize> {
        let board = self.game.board();
        let goes_on = self.fault.is_none() && !board.status().is_over();
        goes_on.then(|| self.seat_of(board.side_to_move()))
    }

    /// Plays the `answer` of the side to move, or ends the game by its fault.
    pub(crate) fn take(&mut self, answer: Result<Column, Fault>) {
        let play = |column| self.game.play(column).or(Err(Fault::FullColumn(column)));
        self.fault = answer.and_then(play).err();
    }

    /// Has A and B play the game to its end.
    pub(crate) fn play_out(&mut self, mut seats: [&mut dyn Contestant; 2]) -> Result<(), Error> {
        seats
            .iter_mut()
            .for_each(|contestant| contestant.new_game());
        while let Some(seat) = self.seat_to_move() {
            self.take(seats[seat].answer(&self.game)?);
        }
        Ok(())
    }
}

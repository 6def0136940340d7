//! What the game loop asks of a coach. The assignment's game has none.

use std::ops::ControlFlow;

use connect4_core::{Column, Game, Side};

use super::action::Action;
use crate::connect4::Error;
use crate::{Console, Result};

/// Whatever draws the board, takes the commands and ends the game in a coached
/// [`Match`](super::Match). Each method fails only if the console does, or the coach's solver.
#[expect(clippy::missing_errors_doc, reason = "it is said once for all")]
pub trait Coaching {
    /// Adds to the greeting of `game`.
    fn greet(&self, game: &Game, console: &mut Console<'_>) -> Result<()>;

    /// Draws the board of an unfinished `game`.
    fn draw(&self, game: &Game, console: &mut Console<'_>) -> Result<()>;

    /// Handles the `action` of the side to move, and may take back moves of `game`. Returns
    /// `Continue(Some(column))` to play a move, `Continue(None)` to ask for another action, or
    /// `Break` to end the match.
    fn obey(
        &mut self,
        action: Action,
        game: &mut Game,
        console: &mut Console<'_>,
    ) -> Result<ControlFlow<(), Option<Column>>>;

    /// Draws the finished `game`, and says its `result`. `people` are the sides that people played.
    fn conclude(
        &mut self,
        game: &Game,
        result: &str,
        people: &[Side],
        console: &mut Console<'_>,
    ) -> Result<()>;

    /// Lets the `people` work on the `game` that was concluded last, until they choose another or
    /// stop.
    fn offer_practice(
        &mut self,
        game: &Game,
        people: &[Side],
        console: &mut Console<'_>,
    ) -> Result<Option<NextGame>, Error>;
}

/// The game that a person wants next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum NextGame {
    /// Play on from this game, with the same seats.
    From(Game),
    /// A new one, with the seats swapped.
    Swapped,
}

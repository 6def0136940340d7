//! What the game loop asks of whoever sits at the board.

use std::fmt::Display;

use connect4_core::{Board, Column, Game, Side, Strategy};

use super::action::Action;
use crate::Console;
use crate::connect4::Error;

/// One of the two players of a [`Match`](super::Match).
///
/// ```
/// use connect4_core::SimpleComputerPlayer;
/// use console_io::Console;
/// use console_io::connect4::{Action, Error, Match, Player, Turn};
///
/// struct Chatty;
///
/// impl Player for Chatty {
///     fn name(&self) -> &str {
///         "Chatty"
///     }
///
///     fn take_turn(&mut self, turn: &Turn, console: &mut Console<'_>) -> Result<Action, Error> {
///         let column = turn.board.legal_moves().last().ok_or(Error::Foul("Chatty".into()))?;
///         writeln!(console, "I like {column}.")?;
///         Ok(Action::Play(column))
///     }
/// }
///
/// let mut game = Match::new(Box::new(Chatty), Box::new(SimpleComputerPlayer));
/// game.play(&mut Console::new(std::io::empty(), std::io::sink()))?;
/// assert_eq!(game.game().to_string(), "7171717");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Player {
    /// The name on the screen.
    fn name(&self) -> &str;

    /// Whether this is a person, whom the coach can offer practice. By default it is not.
    fn is_person(&self) -> bool {
        false
    }

    /// Answers the request for the name of whoever plays `side`. By default it shows the request
    /// with [`name`](Self::name) filled in.
    ///
    /// # Errors
    /// If the console fails.
    fn sit_down(&mut self, side: Side, console: &mut Console<'_>) -> Result<(), Error> {
        Ok(writeln!(console, "{}{}", name_prompt(side), self.name())?)
    }

    /// Receives the game before each of this player's turns. By default it does nothing.
    fn follow(&mut self, _game: &Game) {}

    /// Decides what to do this turn. The player may use the console while it decides.
    ///
    /// # Errors
    /// If the console fails, or the player has no move.
    fn take_turn(&mut self, turn: &Turn, console: &mut Console<'_>) -> Result<Action, Error>;
}

/// What a player is told when it is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The position, which is not finished.
    pub board: Board,
    /// Whether there is a coach to take an [`Action::Ask`].
    pub coached: bool,
}

impl<S: Strategy> Player for S {
    /// The strategy's name.
    fn name(&self) -> &str {
        Strategy::name(self)
    }

    /// Shows the strategy's move.
    fn take_turn(&mut self, turn: &Turn, console: &mut Console<'_>) -> Result<Action, Error> {
        let choice = console.wait_for("Thinking", || self.choose(&turn.board))?;
        let name = Strategy::name(self);
        let column = choice.ok_or_else(|| Error::Foul(name.to_owned()))?;
        announce(name, column, turn, console)
    }
}

/// Prints a computer's move. Without a coach, it prints the assignment's prompt and the column, as
/// if that had been typed. With a coach, it prints a short line, such as "Zoey plays 4."
///
/// # Errors
/// If the console fails.
pub fn announce(
    name: &str,
    column: Column,
    turn: &Turn,
    console: &mut Console<'_>,
) -> Result<Action, Error> {
    if turn.coached {
        writeln!(console, "{name} plays {column}.")?;
    } else {
        writeln!(console, "{}{column}", move_prompt(name))?;
    }
    Ok(Action::Play(column))
}

/// The assignment's request for a name.
pub(super) fn name_prompt(side: Side) -> impl Display {
    let number = ["One", "Two"][side.index()];
    format!("Player {number}, Please enter your name: ")
}

/// The assignment's request for a move.
pub(super) fn move_prompt(name: &str) -> impl Display {
    format!("{name}'s turn, Please enter an integer between 1 and 7: ")
}

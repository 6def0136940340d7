//! A person at the console.

use std::fmt::Display;

use connect4_core::Side;

use super::action::{Action, Command, column_in};
use super::player::{Player, Turn, move_prompt, name_prompt};
use crate::Console;
use crate::connect4::Error;

/// A person, who types a name and then a column each turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct HumanPlayer {
    name: String,
}

impl HumanPlayer {
    /// A person who will be asked for a name on sitting down.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Player for HumanPlayer {
    /// The name that was typed.
    fn name(&self) -> &str {
        &self.name
    }

    /// Always true.
    fn is_person(&self) -> bool {
        true
    }

    /// Asks for the name.
    fn sit_down(&mut self, side: Side, console: &mut Console<'_>) -> Result<(), Error> {
        self.name = ask(console, name_prompt(side))?;
        Ok(())
    }

    /// Asks until the answer is a legal move, or a command for the coach if there is one.
    fn take_turn(&mut self, turn: &Turn, console: &mut Console<'_>) -> Result<Action, Error> {
        loop {
            match understand(&ask(console, move_prompt(&self.name))?, turn) {
                Ok(action) => return Ok(action),
                Err(complaint) => writeln!(console, "{complaint}")?,
            }
        }
    }
}

/// Shows `prompt`, and reads the next line that is not blank.
fn ask(console: &mut Console<'_>, prompt: impl Display) -> crate::Result<String> {
    let mut answer = console.ask(&prompt)?;
    while answer.is_empty() {
        if console.is_interactive() {
            write!(console, "{prompt}")?;
        }
        answer = console.read_line()?;
    }
    Ok(answer)
}

/// The action that `answer` stands for, or a line that says what is wrong with it.
fn understand(answer: &str, turn: &Turn) -> Result<Action, String> {
    let tip = match Command::named(answer) {
        _ if turn.coached => return Action::read(answer, &turn.board),
        Some(Command::Hint) => " Hints need --coach.",
        _ => "",
    };
    column_in(answer, &turn.board, tip).map(Action::Play)
}

//! The prompt of an exercise: a puzzle, a mistake to retry, or a move of a drill.

use connect4_core::{Column, Game};
use connect4_solver::{Plan, Solver};
use connect4_words::advice;
use console_io::connect4::{Action, Command};
use console_io::{Console, Error, Result};

use super::tutor::Tutor;

/// The answer to `help`.
const HELP: &str = "  1 to 7   play that column
  hint     the idea, and if asked again the move
  answer   the move, with its reason if there is a short one
  skip     go on to the next
  quit     stop
As in a game, there are also: why 3, threats, plan, analyze, try 3 and back.";

/// What a person answers in an exercise.
pub(crate) enum Attempt {
    /// A legal move.
    Move(Column),
    /// Show the answer.
    Answer,
    /// Go on to the next exercise.
    Skip,
    /// Stop. The end of the input counts as this answer too.
    Quit,
}

/// Asks for moves, and answers questions in between.
pub(crate) struct Exercise<'a> {
    pub(super) tutor: Tutor<'a>,
    /// What the first hint says, in place of the coach's idea.
    pub(crate) idea: Option<&'static str>,
    /// The game in which the first hint was given. A second `hint` there gives the move.
    hinted: Option<Game>,
    /// Whether the player has used `hint`, `why`, `try`, `plan` or `analyze`.
    pub(crate) was_helped: bool,
}

impl<'a> Exercise<'a> {
    /// An exercise in which no help has been given.
    pub(crate) fn new(solver: &'a Solver) -> Self {
        Self {
            tutor: Tutor::new(solver),
            idea: None,
            hinted: None,
            was_helped: false,
        }
    }

    /// Makes the answers keep to `plan`, if there is one.
    pub(crate) fn keeping_to(mut self, plan: Option<&Plan>) -> Self {
        plan.into_iter()
            .for_each(|plan| self.tutor.remember(plan.clone()));
        self
    }

    /// Asks until the player types a legal move in `game`, wants the answer, skips or quits.
    pub(crate) fn ask_move(&mut self, game: &Game, console: &mut Console<'_>) -> Result<Attempt> {
        loop {
            let action = match ask("Your move (or hint, skip, quit): ", console)?.as_str() {
                "" => continue,
                "answer" | "a" => return Ok(Attempt::Answer),
                "skip" | "next" | "s" => return Ok(Attempt::Skip),
                line => Action::read(line, &game.board()),
            };
            self.was_helped |= matches!(
                action,
                Ok(Action::Why(_)
                    | Action::Try(_)
                    | Action::Ask(Command::Hint | Command::Plan | Command::Analyze))
            );
            match action {
                Err(complaint) => writeln!(console, "{complaint}")?,
                Ok(Action::Play(column)) => return Ok(Attempt::Move(column)),
                Ok(Action::Ask(Command::Quit)) => return Ok(Attempt::Quit),
                Ok(Action::Ask(Command::Hint)) if self.hinted.as_ref() == Some(game) => {
                    return Ok(Attempt::Answer);
                }
                Ok(Action::Ask(Command::Hint)) => self.give_idea(game, console)?,
                Ok(Action::Ask(Command::Help)) => writeln!(console, "{HELP}")?,
                Ok(Action::Ask(Command::Undo | Command::Guard)) => {
                    writeln!(
                        console,
                        "That is only for a game. Here, a wrong move is taken back."
                    )?;
                }
                Ok(question) => self.tutor.answer(question, game, console)?,
            }
        }
    }

    /// Says what to look for in `game`.
    fn give_idea(&mut self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        self.hinted = Some(game.clone());
        let Some(hint) = self.tutor.advise(game, console)? else {
            return Ok(());
        };
        let idea =
            (self.idea).map_or_else(|| advice::idea(&hint, console.palette()), str::to_owned);
        console.say(format_args!("Idea: {idea} Another hint gives the move."))
    }
}

/// Shows `prompt` and reads a line in lower case, which is `quit` if the input has ended.
pub(crate) fn ask(prompt: &str, console: &mut Console<'_>) -> Result<String> {
    match console.ask(prompt) {
        Err(Error::InputEnded) => {
            if !console.shows_typing() {
                writeln!(console)?;
            }
            Ok("quit".to_owned())
        }
        line => Ok(line?.to_lowercase()),
    }
}

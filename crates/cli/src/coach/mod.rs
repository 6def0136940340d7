//! The coach: a clearer board, commands at the move prompt, a closing review, and practice.

mod analysis_json;
mod bookmark;
pub(crate) mod exercise;
pub(crate) mod invocation;
mod practice;
mod puzzle;
mod study;
mod trial;
mod tutor;

use std::ops::ControlFlow;

use connect4_core::{Column, Game, Side};
use connect4_solver::{Review, Solver};
use connect4_words::picture::Picture;
use connect4_words::{self as words, lesson};
use console_io::connect4::{Action, Coaching, Command, NextGame};
use console_io::{Console, Result};

pub use self::analysis_json::print_analysis_json;
pub use self::bookmark::Bookmark;
use self::invocation::Invocation;
pub use self::puzzle::play_puzzles;
pub use self::study::{print_analysis, print_review};
use self::tutor::Tutor;
use crate::screen::{Draw, Screen};

/// The answer to `help`.
const HELP: &str = "\
Connect four discs in a row, across, up or diagonally. (X) marks the last move.
  1 to 7   drop a disc into that column
  hint     a good move, and why
  plan     a rule that wins or draws from here, whatever the other side does
  why 3    what happens after column 3
  try 3    see column 3 and the best reply, without changing the game
  back     take back the last move that you tried
  threats  the empty cells where either side would connect four
  analyze  where each column leads with best play
  guard    be asked before a move that throws away a win or a draw, or no more
  undo     go back to your previous turn
  quit     stop, and show how to resume this game";

/// Helps the players of a [`Match`](console_io::connect4::Match), with a solver's knowledge.
///
/// ```
/// use connect4_core::SimpleComputerPlayer;
/// use console_io::Console;
/// use cli::coach::Coach;
/// use console_io::connect4::{HumanPlayer, Match};
///
/// let (solver, mut screen) = (connect4_solver::Solver::new(), Vec::new());
/// Match::new(Box::new(HumanPlayer::new()), Box::new(SimpleComputerPlayer))
///     .with_coach(Coach::new(&solver))
///     .play(&mut Console::new("Ada\nhint\nquit\n".as_bytes(), &mut screen))?;
/// assert!(String::from_utf8(screen)?.contains("Hint: play 4."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach<'a> {
    tutor: Tutor<'a>,
    invocation: Option<Invocation>,
    /// Whether each side has asked for the guard.
    guarded: [bool; 2],
    /// The review of the game that has just ended.
    review: Option<Review>,
    bookmark: Option<Bookmark>,
}

impl<'a> Coach<'a> {
    /// A coach that asks `solver`.
    pub const fn new(solver: &'a Solver) -> Self {
        Self {
            tutor: Tutor::new(solver),
            invocation: None,
            guarded: [false; 2],
            review: None,
            bookmark: None,
        }
    }

    /// Lets the coach suggest command lines. The `program` must take `--help`, `--from MOVES` and
    /// `review MOVES` as `proj2` does, and set up this match with `arguments`, such as
    /// `-h -c --coach`.
    #[must_use]
    pub fn with_command_line(self, program: &str, arguments: &str) -> Self {
        let (program, arguments) = (program.to_owned(), arguments.to_owned());
        let invocation = Some(Invocation {
            program,
            arguments,
            swapped_arguments: None,
        });
        Self { invocation, ..self }
    }

    /// Adds to [`with_command_line`](Self::with_command_line) the `arguments` that set up this
    /// match with the seats swapped, for [`Match::practise`](console_io::connect4::Match::practise).
    #[must_use]
    pub fn with_swapped_arguments(mut self, arguments: &str) -> Self {
        if let Some(invocation) = &mut self.invocation {
            invocation.swapped_arguments = Some(arguments.to_owned());
        }
        self
    }

    /// Makes the coach update `bookmark` as the game is played.
    #[must_use]
    pub fn with_bookmark(self, bookmark: Bookmark) -> Self {
        Self {
            bookmark: Some(bookmark),
            ..self
        }
    }

    /// How to resume `game`.
    fn resume(&self, game: &Game) -> String {
        match &self.invocation {
            Some(invocation) => format!("To resume this game, run:\n{}", invocation.resume(game)),
            None => format!("The moves so far: {game}"),
        }
    }

    /// Moves the bookmark to `game`, or clears it if that is over.
    fn mark(&self, game: &Game) {
        if let Some(bookmark) = &self.bookmark {
            bookmark.set((!game.board().status().is_over()).then(|| self.resume(game)));
        }
    }

    /// Returns whether to play `column`. If the side to move has turned the guard on and the move
    /// throws away a win or a draw, the player must confirm it first.
    fn passes_guard(&self, game: &Game, column: Column, console: &mut Console<'_>) -> Result<bool> {
        let board = game.board();
        if !self.guarded[board.side_to_move().index()] {
            return Ok(true);
        }
        let answer = console.consult("Thinking", || self.tutor.solver.explain(&board, column))?;
        let Some(thrown) = answer.flatten().filter(|answer| !answer.keeps_result()) else {
            return Ok(true);
        };
        let result = thrown.best.verdict();
        let prompt =
            format!("Careful: {column} throws away the {result}. Play it anyway (yes or no)? ");
        let is_sure = matches!(console.ask(prompt)?.to_lowercase().as_str(), "y" | "yes");
        if !is_sure {
            writeln!(console, "It is not played.")?;
        }
        Ok(is_sure)
    }
}

impl Coaching for Coach<'_> {
    /// Says where help is.
    fn greet(&self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        self.mark(game);
        write!(console, "Type help at your turn for hints and undo.")?;
        if let Some(invocation) = &self.invocation {
            write!(console, " Other games: {}", invocation.help())?;
        }
        writeln!(console)
    }

    /// Draws the board of an unfinished game, with the moves that led to it.
    fn draw(&self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        self.mark(game);
        writeln!(console)?;
        self.tutor.picture(game, console).draw(console)?;
        let side = words::side(game.board().side_to_move(), console.palette());
        writeln!(console, "Moves: {game} ({side} to move)")
    }

    /// Answers a command, or accepts a move unless the player withdraws it when the guard asks.
    fn obey(
        &mut self,
        action: Action,
        game: &mut Game,
        console: &mut Console<'_>,
    ) -> Result<ControlFlow<(), Option<Column>>> {
        match action {
            Action::Play(column) => {
                let stands = self.passes_guard(game, column, console)?;
                if stands && self.tutor.leaves_plan(game, column, console)? {
                    writeln!(console, "Type undo to go back.")?;
                }
                return Ok(ControlFlow::Continue(stands.then_some(column)));
            }
            Action::Ask(Command::Undo) => undo(game, console)?,
            Action::Ask(Command::Help) => writeln!(console, "{HELP}")?,
            Action::Ask(Command::Guard) => {
                let guarded = &mut self.guarded[game.board().side_to_move().index()];
                *guarded = !*guarded;
                console.say(match guarded {
                    true => {
                        "The guard is on: it asks before a move that throws away a win or a draw."
                    }
                    false => "The guard is off.",
                })?;
            }
            Action::Ask(Command::Quit) => {
                writeln!(console, "{}", self.resume(game))?;
                return Ok(ControlFlow::Break(()));
            }
            question => self.tutor.answer(question, game, console)?,
        }
        Ok(ControlFlow::Continue(None))
    }

    /// Shows the end of `game` on one screen: its `result`, and a lesson that starts with the last
    /// board. If exactly one side is in `people`, the lesson is about that side's play.
    fn conclude(
        &mut self,
        game: &Game,
        result: &str,
        people: &[Side],
        console: &mut Console<'_>,
    ) -> Result<()> {
        self.mark(game);
        let learner = <[Side; 1]>::try_from(people).ok().map(|[side]| side);
        let (solver, palette) = (self.tutor.solver, console.palette());
        self.review = console.consult("Reviewing", || match learner {
            Some(side) => solver.review_for(game, side),
            None => solver.review(game),
        })?;
        writeln!(console, "\nMoves: {game}")?;
        match &self.review {
            Some(review) => {
                for side in learner.map_or(Side::ALL.to_vec(), |side| vec![side]) {
                    writeln!(
                        console,
                        "{}",
                        words::review::accuracy(review, side, palette)
                    )?;
                }
                writeln!(console, "{result}\n{}", lesson::screen(review, palette))?;
            }
            None => writeln!(console, "{result}\n{}", Picture::of(game).render(palette))?,
        }
        // A person at a terminal needs no command line for the review, because the practice prompt
        // that comes next offers it.
        match self
            .invocation
            .as_ref()
            .filter(|_| people.is_empty() || !console.is_interactive())
        {
            Some(invocation) => writeln!(console, "Move by move: {}", invocation.review(game)),
            None => Ok(()),
        }
    }

    /// Offers to retry the mistakes, to play on from an earlier move, or to swap sides.
    fn offer_practice(
        &mut self,
        game: &Game,
        people: &[Side],
        console: &mut Console<'_>,
    ) -> Result<Option<NextGame>, console_io::connect4::Error> {
        let Some(review) = &self.review else {
            return Ok(None);
        };
        let next = practice::offer(self.tutor.solver, game, review, people, console)?;
        if next == Some(NextGame::Swapped) {
            self.invocation = self.invocation.take().and_then(Invocation::swapped);
            self.guarded.reverse();
        }
        Ok(next)
    }
}

/// Takes back the last move of each side, if both have moved.
fn undo(game: &mut Game, console: &mut Console<'_>) -> Result<()> {
    if game.moves().len() >= 2
        && let (Some(reply), Some(own)) = (game.undo(), game.undo())
    {
        writeln!(console, "Took back your {own} and the reply {reply}.")
    } else {
        writeln!(console, "You have nothing to take back.")
    }
}

//! The coach: a clearer board, commands at the move prompt and a closing review.

use std::ops::ControlFlow;

use connect4_core::{Board, Column, Game};
use connect4_solver::{Score, SolveError, Solver, Verdict};

use super::picture::Picture;
use super::{analysis, progress, review, words};
use crate::{Console, Result, Tone};

/// The answer to `help`.
const HELP: &str = "\
Connect four discs in a row, across, up or diagonally. (X) marks the last move.
  1 to 7   drop a disc into that column
  hint     the best move, and why
  analyze  where each column leads with best play
  undo     go back to your previous turn
  quit     stop, and show the command that resumes this game";

/// What a player can ask of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Name the best move, and say why.
    Hint,
    /// Show the verdict of each column.
    Analyze,
    /// Go back to this player's previous turn.
    Undo,
    /// List the commands.
    Help,
    /// End the match, and say how to resume it.
    Quit,
}

impl Command {
    /// The command that `word` names, in any letter case.
    pub(super) fn named(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "hint" => Some(Self::Hint),
            "analyze" | "analyse" => Some(Self::Analyze),
            "undo" => Some(Self::Undo),
            "help" | "?" => Some(Self::Help),
            "quit" | "exit" => Some(Self::Quit),
            _ => None,
        }
    }
}

/// Helps the players of a [`Match`](super::Match), with a solver's knowledge.
#[derive(Clone, Debug)]
pub struct Coach<'a> {
    solver: &'a Solver,
    program: String,
    arguments: String,
}

impl<'a> Coach<'a> {
    /// A coach for a match that running `program` with `arguments` would set up again, such as
    /// `proj2` with `-h -c --coach`. It quotes them when it suggests a command.
    pub fn new(solver: &'a Solver, program: &str, arguments: &str) -> Self {
        Self {
            solver,
            program: program.to_owned(),
            arguments: arguments.to_owned(),
        }
    }

    /// Says where help is.
    pub(super) fn greet(&self, console: &mut Console<'_>) -> Result<()> {
        let program = &self.program;
        console.say(format_args!(
            "Type help at your turn for hints and undo. Other games: {program} --help"
        ))
    }

    /// Draws the board, with the moves that led to it.
    pub(super) fn draw(&self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        let board = game.board();
        writeln!(console)?;
        Picture::new(board, game.moves().last().copied()).draw(console)?;
        write!(console, "Moves: {game}")?;
        if !board.status().is_over() {
            let side = words::side(board.side_to_move(), console);
            write!(console, " ({side} to move)")?;
        }
        writeln!(console)
    }

    /// Carries out `command`, leaving the first `given` moves alone. Breaks to end the match.
    pub(super) fn obey(
        &self,
        command: Command,
        game: &mut Game,
        given: usize,
        console: &mut Console<'_>,
    ) -> Result<ControlFlow<()>> {
        match command {
            Command::Hint => self.hint(&game.board(), console)?,
            Command::Analyze => self.analyze(game, console)?,
            Command::Undo => undo(game, given, console)?,
            Command::Help => writeln!(console, "{HELP}")?,
            Command::Quit => {
                let (program, arguments) = (&self.program, &self.arguments);
                writeln!(console, "To resume this game, run:")?;
                writeln!(console, "{program} {arguments} --from {game}")?;
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Sums up the moves of `game` after the first `given`.
    pub(super) fn review(
        &self,
        game: &Game,
        given: usize,
        console: &mut Console<'_>,
    ) -> Result<()> {
        let question = || self.solver.review_after(game, given);
        if let Some(review) = consult("Reviewing", console, question)? {
            writeln!(console)?;
            review::print_chart(&review, console)?;
            review::print_turning_point(&review, console)?;
            review::print_accuracy(&review, console)?;
            writeln!(console, "Move by move: {} review {game}", self.program)?;
        }
        Ok(())
    }

    /// Names the best move, and says why.
    fn hint(&self, board: &Board, console: &mut Console<'_>) -> Result<()> {
        let question = || self.solver.hint(board);
        if let Some((column, score)) = consult("Thinking", console, question)?.flatten() {
            let reason = reason(board, column, score);
            let column = console.paint(Tone::Good, column);
            console.say(format_args!("Hint: play {column}. It {reason}."))?;
        }
        Ok(())
    }

    /// Shows the verdict of each column.
    fn analyze(&self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        let board = game.board();
        if let Some(columns) = consult("Thinking", console, || self.solver.analyze(&board))? {
            writeln!(console)?;
            analysis::print_columns(&board, game.moves().last().copied(), &columns, console)?;
        }
        Ok(())
    }
}

/// Waits for the solver's answer. Its failure is only mentioned, as the game can go on without it.
fn consult<T>(
    activity: &str,
    console: &mut Console<'_>,
    question: impl FnOnce() -> Result<T, SolveError>,
) -> Result<Option<T>> {
    let answer = progress::wait_for(activity, console, question)?;
    if let Err(error) = &answer {
        console.say(format_args!("The coach has no answer: {error}."))?;
    }
    Ok(answer.ok())
}

/// Takes back the last move of each side, unless that would touch the first `given` moves.
fn undo(game: &mut Game, given: usize, console: &mut Console<'_>) -> Result<()> {
    if game.moves().len() >= given + 2
        && let (Some(reply), Some(own)) = (game.undo(), game.undo())
    {
        writeln!(console, "Took back your {own} and the reply {reply}.")
    } else {
        writeln!(console, "You have nothing to take back.")
    }
}

/// What `column` does on `board`, whose `score` it keeps, in words that follow "It".
fn reason(board: &Board, column: Column, score: Score) -> String {
    let side = board.side_to_move();
    if board.winning_moves(side).contains(column) {
        return "connects four and wins".to_owned();
    }
    let blocks = board.winning_moves(!side).contains(column);
    let prefix = if blocks { "blocks a four and " } else { "" };
    let moves = score.moves_to_win().unwrap_or(0);
    let (distance, rival) = (words::moves(moves), !side);
    match score.verdict() {
        Verdict::Win => format!("{prefix}wins in {distance}"),
        Verdict::Draw => format!("{prefix}holds the draw"),
        Verdict::Loss if moves > 1 => {
            format!("{prefix}delays the loss: {rival} wins in {distance}")
        }
        Verdict::Loss if blocks => format!("blocks a four, but {rival} still wins in {distance}"),
        Verdict::Loss => format!("is as good as any: {rival} wins in {distance}"),
    }
}

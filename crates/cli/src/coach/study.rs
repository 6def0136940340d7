//! `analyze` and `review` as whole screens.

use connect4_core::{Board, Column, Game};
use connect4_solver::{SolveError, Solver};
use connect4_words::picture::Picture;
use connect4_words::{analysis, outlook, review};
use console_io::Console;

use crate::Error;
use crate::screen::{Draw, Screen};

/// Draws `board` with each column's verdict, gives the coach's move with its reason or plan, and a
/// best line to the end. `last` is the column of the last move, if that is known.
///
/// ```
/// use cli::coach;
/// use console_io::Console;
///
/// let solver = connect4_solver::Solver::new();
/// let board = "4455".parse()?;
/// let mut screen = Vec::new();
/// coach::print_analysis(&mut Console::new("".as_bytes(), &mut screen), &solver, &board, None)?;
/// assert!(String::from_utf8(screen)?.contains("X wins in 2 moves"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the console or the solver fails.
pub fn print_analysis(
    console: &mut Console<'_>,
    solver: &Solver,
    board: &Board,
    last: Option<Column>,
) -> Result<(), Error> {
    let (columns, hint, line) = console.wait_for("Thinking", || {
        Ok::<_, SolveError>((
            solver.analyze(board)?,
            solver.advise(board, None)?,
            solver.best_line(board)?,
        ))
    })??;
    let picture = Picture::new(*board, last);
    if let Some(hint) = hint {
        console.show(|palette| analysis::screen(picture, &columns, &hint, palette))?;
        let line: String = line.iter().map(|column| format!(" {column}")).collect();
        console.say(format_args!("Best line:{line}"))?;
    } else {
        picture.draw(console)?;
        let result = outlook(solver.score(board)?, console.palette());
        writeln!(console, "The game is over: {result}.")?;
    }
    Ok(console.flush()?)
}

/// Goes through `game`, finished or not: every move, who stood to win, each side's accuracy, the
/// mistakes that one could have seen, how it was won, and the one lesson to take from it.
///
/// ```
/// use cli::coach;
/// use console_io::Console;
///
/// let solver = connect4_solver::Solver::new();
/// let game = "4455667".parse()?;
/// let mut screen = Vec::new();
/// coach::print_review(&mut Console::new("".as_bytes(), &mut screen), &solver, &game)?;
/// assert!(String::from_utf8(screen)?.contains("Lesson"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the console or the solver fails.
pub fn print_review(console: &mut Console<'_>, solver: &Solver, game: &Game) -> Result<(), Error> {
    let review = console.wait_for("Reviewing", || solver.review(game))??;
    console.show(|palette| review::screen(&review, palette))?;
    Ok(console.flush()?)
}

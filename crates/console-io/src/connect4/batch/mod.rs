//! Solves a position a line, on all of a solver's threads.

mod input;
mod line;
mod report;
mod round;

use std::fmt::Write as _;
use std::io::{Read, Write};
use std::mem;
use std::sync::Mutex;

use connect4_core::{Board, Column};
use connect4_solver::{Search, SolveError, Solver};

pub use self::report::Tally;
use self::report::{Answer, Done, Report};
use self::round::Round;
use super::Error;
use super::progress::{StatusLine, lock};

/// What stands for the score of a column that cannot be played.
const UNPLAYABLE: i16 = -1000;

/// The number of characters in the progress bar.
const BAR_WIDTH: usize = 30;

/// Reads a position a line, and writes `position score` lines in the same order.
///
/// ```
/// use connect4_solver::Solver;
/// use console_io::connect4::Batch;
///
/// let (mut output, mut complaints) = (Vec::new(), Vec::new());
/// let input = "445566\n# a comment\n48\n".as_bytes();
/// let tally = Batch::new(&Solver::new()).run(input, &mut output, &mut complaints)?;
/// assert_eq!(output, b"445566 18\ninvalid\n");
/// assert_eq!(complaints, b"line 3: move 2 is '8', but columns end at 7\n");
/// assert_eq!((tally.solved, tally.invalid), (1, 1));
/// # Ok::<(), console_io::connect4::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    solver: &'a Solver,
    all_columns: bool,
    weak: bool,
    input_size: Option<u64>,
}

impl<'a> Batch<'a> {
    /// A batch that gives each position's exact score.
    pub fn new(solver: &'a Solver) -> Self {
        Self {
            solver,
            all_columns: false,
            weak: false,
            input_size: None,
        }
    }

    /// Sets whether to give the seven columns' scores, with -1000 for one that cannot be played.
    #[must_use]
    pub fn with_all_columns(self, all_columns: bool) -> Self {
        Self {
            all_columns,
            ..self
        }
    }

    /// Sets whether a score is only 1, 0 or -1, for a win, a draw or a loss.
    #[must_use]
    pub fn with_weak_scores(self, weak: bool) -> Self {
        Self { weak, ..self }
    }

    /// Sets the size of the input in bytes, if it is known, for the progress bar.
    #[must_use]
    pub fn with_input_size(self, input_size: Option<u64>) -> Self {
        Self { input_size, ..self }
    }

    /// Answers every line of `input` on `output`, without waiting for the next. A bad line gets
    /// `invalid` there, and its number and cause on `complaints`. No stream needs a buffer.
    ///
    /// # Errors
    /// If `input`, `output` or the solver fails, or a line is over 64 KiB.
    pub fn run(
        &self,
        input: impl Read,
        mut output: impl Write + Send,
        mut complaints: impl Write + Send,
    ) -> Result<Tally, Error> {
        let status = StatusLine::default();
        let report = Mutex::new(Report {
            output: &mut output,
            complaints: &mut complaints,
            status: &status,
            done: Done::default(),
        });
        status.during(self.describer(&report), || {
            input::for_each_round(input, |lines| Round::new(lines, &report).run(self))
        })?;
        Ok(lock(&report).done.tally)
    }

    /// The answer to one line.
    fn answer(&self, line: &str, search: &Search<'_>) -> Result<Answer, SolveError> {
        if line::is_skipped(line) {
            return Ok(Answer::Skipped);
        }
        Ok(match line::position(line) {
            Ok((text, board)) => Answer::Solved(self.row(text, &board, search)?),
            Err(cause) => Answer::Invalid(cause),
        })
    }

    /// The row of output for `board`, which was written as `text`.
    fn row(&self, text: &str, board: &Board, search: &Search<'_>) -> Result<String, SolveError> {
        let mut row = String::with_capacity(text.len() + 8);
        row += text;
        let mut add = |score: Option<i8>| {
            let score = score.map_or(UNPLAYABLE, i16::from);
            write!(row, " {score}").expect("writing to a string cannot fail");
        };
        match (self.all_columns, self.weak) {
            (false, false) => add(Some(search.score(board)?.value())),
            (false, true) => add(Some(search.verdict(board)?.value())),
            (true, false) => {
                let scores = search.analyze(board)?;
                (Column::ALL.iter()).for_each(|&c| add(scores.get(c).map(|s| s.value())));
            }
            (true, true) => {
                let verdicts = search.analyze_weak(board)?;
                (Column::ALL.iter()).for_each(|&c| add(verdicts.get(c).map(|v| v.value())));
            }
        }
        Ok(row + "\n")
    }

    /// A function that tells how far the batch is, if it has moved since the last call.
    fn describer(&self, report: &Mutex<Report<'_>>) -> impl FnMut() -> Option<String> + Send {
        let mut previous = (0, self.solver.nodes());
        move || {
            let Done { lines, bytes, .. } = lock(report).done;
            let nodes = self.solver.nodes();
            if mem::replace(&mut previous, (lines, nodes)) == (lines, nodes) {
                return None;
            }
            let bar = (self.input_size).map_or(String::new(), |size| bar(bytes, size));
            let (line, millions) = (lines + 1, nodes / 1_000_000);
            Some(format!("{bar}line {line}, {millions} M nodes"))
        }
    }
}

/// A bar that is filled by the share of `done` in `total`, and a space.
fn bar(done: u64, total: u64) -> String {
    let filled = (done * BAR_WIDTH as u64 / total.max(1)).min(BAR_WIDTH as u64);
    format!("[{:-<BAR_WIDTH$}] ", "#".repeat(filled as usize))
}

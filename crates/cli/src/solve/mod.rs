//! Solves a position a line, on all of a solver's threads.
//!
//! The input is taken in rounds: the lines that can be had without waiting. Each round is
//! answered before more is read. So the other end of a pipe gets every answer without sending more,
//! and memory does not grow with the input.

mod report;
pub(crate) mod rows;

use std::io::{Read, Write};

use connect4_files::{InputFormat, Record, Records, Tally};
use connect4_solver::{Search, SolveError, Solver};
use console_io::StatusLine;

use self::report::Report;
use self::rows::Scores;
use crate::Error;

/// Reads a position a line, and writes `position score` lines in the same order.
///
/// ```
/// use connect4_solver::Solver;
/// use cli::solve::Batch;
///
/// let (mut output, mut complaints) = (Vec::new(), Vec::new());
/// let input = "445566\n# a comment\n48\n".as_bytes();
/// let tally = Batch::new(&Solver::new()).run(input, &mut output, &mut complaints)?;
/// assert_eq!(output, b"445566 18\ninvalid\n");
/// assert_eq!(complaints, b"line 3: move 2 is '8', but columns end at 7\n");
/// assert_eq!((tally.solved, tally.invalid), (1, 1));
/// # Ok::<(), cli::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    solver: &'a Solver,
    all_columns: bool,
    weak: bool,
    json: bool,
    format: Option<&'a InputFormat>,
    status: bool,
    input_size: Option<u64>,
}

impl<'a> Batch<'a> {
    /// A batch that gives each position's exact score.
    pub fn new(solver: &'a Solver) -> Self {
        Self {
            solver,
            all_columns: false,
            weak: false,
            json: false,
            format: None,
            status: false,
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

    /// Sets whether each row is a JSON object, with `board`, `score`, `move score` and `moves`, or
    /// with `error`.
    #[must_use]
    pub fn with_json(self, json: bool) -> Self {
        Self { json, ..self }
    }

    /// Sets how the positions are found in the input.
    #[must_use]
    pub fn with_input_format(self, format: &'a InputFormat) -> Self {
        let format = Some(format);
        Self { format, ..self }
    }

    /// Sets whether long work shows a status line on the process's standard error, if that is a
    /// terminal. It does not by default.
    #[must_use]
    pub fn with_status(self, status: bool) -> Self {
        Self { status, ..self }
    }

    /// Sets the size of the input in bytes, if it is known, for the status line's bar.
    #[must_use]
    pub fn with_input_size(self, input_size: Option<u64>) -> Self {
        Self { input_size, ..self }
    }

    /// Answers every line of `input` on `output`, without waiting for the next. A bad line gets
    /// `invalid` there, and its number and cause on `complaints`. No stream needs a buffer.
    /// To judge a file whole before its first answer, [`check`](InputFormat::check) it first.
    ///
    /// # Errors
    /// If `input`, `output` or the solver fails, or a line is over 64 KiB.
    pub fn run(
        &self,
        input: impl Read,
        mut output: impl Write + Send,
        mut complaints: impl Write + Send,
    ) -> Result<Tally, Error> {
        let usual = InputFormat::default();
        let format = self.format.unwrap_or(&usual);
        let status = self.status.then(|| StatusLine::new(self.input_size));
        let mut report = Report::new(&mut output, &mut complaints, status);
        let answer = |search: &Search<'_>, record: &Record| self.row(record, format, search);
        let (mut input, mut records) = (Records::new(input, format), Vec::new());
        loop {
            records.clear();
            let goes_on = input.read(&mut records);
            let mut waiting = &records[..];
            self.solver.map_in_parts(&records, answer, |rows| {
                let (answered, rest) = waiting.split_at(rows.len());
                waiting = rest;
                report
                    .add(answered, &rows)
                    .map_err(console_io::Error::Write)?;
                report.show_progress(waiting.first(), self.solver);
                Ok::<_, Error>(())
            })?;
            if !goes_on? {
                return Ok(report.tally);
            }
        }
    }

    /// The row of the output for `record`.
    fn row(
        &self,
        record: &Record,
        format: &InputFormat,
        search: &Search<'_>,
    ) -> Result<String, SolveError> {
        let position = match record.position() {
            Ok(position) => position,
            Err(cause) => return Ok(rows::invalid(&cause, self.json)),
        };
        let scores = Scores::of(&position.game.board(), search, self.all_columns, self.weak)?;
        Ok(match self.json {
            true => rows::json(&position.game, &scores),
            false => rows::plain(
                rows::label(&position, format.convention.numbering()),
                &scores,
            ),
        })
    }
}

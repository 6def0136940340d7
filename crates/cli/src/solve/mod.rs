//! Solves one position per line of input, on all of a solver's threads.
//!
//! The input is read in rounds. A round is the lines that can be read without waiting, and it is
//! answered before more is read. So a program at the other end of a pipe gets every answer without
//! having to send more, and memory does not grow with the input.

mod report;
pub(crate) mod rows;

use std::io::{Read, Write};

use connect4_files::{InputFormat, Record, Tally};
use connect4_solver::{Search, SolveError, Solver};
use console_io::StatusLine;

use self::report::{Answers, Report};
use self::rows::Scores;
use crate::Error;

/// A position with this many discs is solved in less time than it takes to pass between threads.
const LATE_DISCS: usize = 28;
/// The most such positions that go to a thread together.
const GROUP_ROWS: usize = 256;

/// Reads one position per line, and writes `position score` lines in the same order.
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

    /// Answers each line of `input` on `output`, without waiting for the next line. For a bad line,
    /// it writes `invalid` to `output`, and the line's number and the cause to `complaints`. The
    /// streams need not be buffered. To have a file in an ambiguous notation refused before any
    /// answer is written, [`check`](InputFormat::check) it first.
    ///
    /// # Errors
    /// If `input`, `output` or the solver fails, a line is over 64 KiB, or the input is refused.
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
        let answer = |search: &Search<'_>, group: &&[Record]| self.answer(group, format, search);
        for records in format.rounds(input) {
            let records = records?;
            // Only positions with at least `LATE_DISCS` discs are grouped. Any other may take a
            // long search, which would hold back the answers before it in its group.
            let are_late = |a: &Record, b: &Record| a.discs().min(b.discs()) >= LATE_DISCS;
            let runs = records.chunk_by(are_late);
            let groups = Vec::from_iter(runs.flat_map(|run| run.chunks(GROUP_ROWS)));
            let mut done = 0;
            self.solver.map_in_parts(&groups, answer, |answers| {
                done += answers.len();
                report.add(&answers).map_err(console_io::Error::Write)?;
                report.show_progress(groups.get(done).map(|group| &group[0]), self.solver);
                Ok::<_, Error>(())
            })?;
        }
        Ok(report.tally)
    }

    /// The lines of the output for `records`.
    fn answer(
        &self,
        records: &[Record],
        format: &InputFormat,
        search: &Search<'_>,
    ) -> Result<Answers, SolveError> {
        let mut answers = Answers::default();
        for record in records {
            let game = match record.game() {
                Ok(game) => game,
                Err(cause) => {
                    answers
                        .text
                        .extend([&rows::invalid(&cause, self.json), "\n"]);
                    let complaint = format!("line {}: {cause}\n", record.line());
                    answers.complaints.push((answers.text.len(), complaint));
                    continue;
                }
            };
            let scores = Scores::of(&game.board(), search, self.all_columns, self.weak)?;
            if self.json {
                answers.text.push_str(&rows::json(&game, &scores));
            } else {
                let numbering = format.convention().numbering();
                rows::push_label(&mut answers.text, &game, record, numbering);
                rows::push_scores(&mut answers.text, &scores);
            }
            answers.text.push('\n');
            answers.solved += 1;
        }
        Ok(answers)
    }
}

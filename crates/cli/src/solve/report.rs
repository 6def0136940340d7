//! Writes a batch's answers, and says what is wrong with its bad lines.

use std::io::{self, Write};

use connect4_files::{Record, Tally};
use connect4_solver::Solver;
use console_io::StatusLine;

/// The answers to some rows that follow each other.
#[derive(Default)]
pub(super) struct Answers {
    /// A line for each row.
    pub(super) text: String,
    /// How many of the rows had a position.
    pub(super) solved: u64,
    /// For each other row, where its line ends in `text`, and what is wrong with it.
    pub(super) complaints: Vec<(usize, String)>,
}

/// Where a batch's answers go, and how far they have come.
pub(super) struct Report<'a> {
    output: &'a mut dyn Write,
    complaints: &'a mut dyn Write,
    status: Option<StatusLine>,
    /// The rows that have not been sent yet.
    rows: String,
    pub(super) tally: Tally,
}

impl<'a> Report<'a> {
    /// A report of nothing yet.
    pub(super) fn new(
        output: &'a mut dyn Write,
        complaints: &'a mut dyn Write,
        status: Option<StatusLine>,
    ) -> Self {
        Self {
            output,
            complaints,
            status,
            rows: String::new(),
            tally: Tally::default(),
        }
    }

    /// Writes the `answers` that come next.
    pub(super) fn add(&mut self, answers: &[Answers]) -> io::Result<()> {
        for answers in answers {
            let mut start = 0;
            for (end, complaint) in &answers.complaints {
                // Send the rows first, so that a terminal shows each complaint under its row.
                self.rows.push_str(&answers.text[start..*end]);
                self.send()?;
                // If this fails, the tally still tells of a bad line.
                let _ = hidden(&self.status, || {
                    self.complaints.write_all(complaint.as_bytes())
                });
                start = *end;
            }
            self.rows.push_str(&answers.text[start..]);
            self.tally.solved += answers.solved;
            self.tally.invalid += answers.complaints.len() as u64;
        }
        self.send()
    }

    /// Sends the rows so far all the way to the output.
    fn send(&mut self) -> io::Result<()> {
        if !self.rows.is_empty() {
            hidden(&self.status, || {
                self.output.write_all(self.rows.as_bytes())?;
                self.output.flush()
            })?;
            self.rows.clear();
        }
        Ok(())
    }

    /// Shows that `solver` has come to the record `next`, or to the end of what has arrived.
    pub(super) fn show_progress(&self, next: Option<&Record>, solver: &Solver) {
        match (&self.status, next) {
            (Some(status), Some(record)) => {
                let (line, millions) = (record.line(), solver.nodes() / 1_000_000);
                status.update(record.offset(), format!("line {line}, {millions} M nodes"));
            }
            // Hide the status line while waiting for input. The wait may be long, or the user may
            // type the next line where the status line is drawn.
            (Some(status), None) => status.pause(),
            (None, _) => {}
        }
    }
}

/// Runs `print` with the `status` line, if there is one, out of the way.
fn hidden<T>(status: &Option<StatusLine>, print: impl FnOnce() -> T) -> T {
    match status {
        Some(status) => status.hidden(print),
        None => print(),
    }
}

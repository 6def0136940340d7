//! Writes a batch's answers, and says what is wrong with its bad lines.

use std::io::{self, Write};

use connect4_files::{Record, Tally};
use connect4_solver::Solver;
use console_io::StatusLine;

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

    /// Writes the `rows` that answer `records`, which come next in the input.
    pub(super) fn add(&mut self, records: &[Record], rows: &[String]) -> io::Result<()> {
        for (record, row) in records.iter().zip(rows) {
            self.rows.extend([row, "\n"]);
            if let Some(complaint) = self.tally.add(record) {
                // Sent first, so that at a terminal the complaint stands under its row.
                self.send()?;
                // If this fails, the tally still tells of a bad line.
                let _ = hidden(&self.status, || {
                    self.complaints.write_all(complaint.as_bytes())
                });
            }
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
                status.update(record.offset, format!("line {line}, {millions} M nodes"));
            }
            // The next line may be long in coming, or be typed where the status line is.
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

//! Writes a batch's answers in the order of its input.

use std::io::{self, Write};
use std::mem;
use std::sync::OnceLock;

use super::line::LineError;
use crate::connect4::progress::StatusLine;

/// What one line of input comes to.
#[derive(Debug)]
pub(super) enum Answer {
    /// A row for the output, with its newline.
    Solved(String),
    /// Why the line has no position.
    Invalid(LineError),
    /// Nothing: the line is blank or a comment.
    Skipped,
}

/// How many lines of a batch came to what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// The lines that got a score.
    pub solved: u64,
    /// The lines that got `invalid`.
    pub invalid: u64,
}

/// Where a batch's answers go, and how far they have come.
pub(super) struct Report<'a> {
    pub(super) output: &'a mut (dyn Write + Send),
    pub(super) complaints: &'a mut (dyn Write + Send),
    pub(super) status: &'a StatusLine,
    pub(super) done: Done,
}

/// The part of the input that has been answered.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Done {
    pub(super) lines: u64,
    pub(super) bytes: u64,
    pub(super) tally: Tally,
}

impl Report<'_> {
    /// Writes the `answers` to `lines`, which come next in the input, as far as they have no gap.
    pub(super) fn write(
        &mut self,
        lines: &[String],
        answers: &[OnceLock<Answer>],
    ) -> io::Result<()> {
        let mut rows = String::new();
        for (line, answer) in lines.iter().zip(answers.iter().map_while(OnceLock::get)) {
            self.done.lines += 1;
            self.done.bytes += line.len() as u64 + 1;
            match answer {
                Answer::Skipped => {}
                Answer::Solved(row) => {
                    self.done.tally.solved += 1;
                    rows += row;
                }
                Answer::Invalid(cause) => {
                    self.done.tally.invalid += 1;
                    // Sent first, so that at a terminal the cause stands under its row.
                    self.send(&(mem::take(&mut rows) + "invalid\n"))?;
                    self.complain(cause);
                }
            }
        }
        self.send(&rows)
    }

    /// Sends `rows` all the way to the output.
    fn send(&mut self, rows: &str) -> io::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        self.status.hidden(|| {
            self.output.write_all(rows.as_bytes())?;
            self.output.flush()
        })
    }

    /// Says what is wrong with the latest line. If that fails, the tally still tells of the line.
    fn complain(&mut self, cause: &LineError) {
        let complaint = format!("line {}: {cause}\n", self.done.lines);
        let _ = (self.status).hidden(|| self.complaints.write_all(complaint.as_bytes()));
    }
}

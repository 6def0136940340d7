//! Counts the rows of a file, and decides what is said of the bad ones.

use super::{Cause, Record};

/// How many rows of a file came to what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// The rows that had a position.
    pub solved: u64,
    /// The rows that had none, or were refused.
    pub invalid: u64,
    /// Whether the rows, by the end, contradicted a default. Any that were solved before that
    /// showed may have been misread.
    pub is_refused: bool,
}

impl Tally {
    /// Counts `record`, and returns the complaint about it, if it is a bad row.
    pub fn add(&mut self, record: &Record) -> Option<String> {
        self.count(record.line(), record.reading.as_ref().err())
    }

    /// Counts the row at `line`, which has a position or else a `fault`. Returns what is to be said
    /// of it. A refusal is said once, as it names its own line.
    pub(crate) fn count(&mut self, line: u64, fault: Option<&Cause>) -> Option<String> {
        let was_refused = self.is_refused;
        self.is_refused = matches!(fault, Some(Cause::Refused(_)));
        self.solved += u64::from(fault.is_none());
        self.invalid += u64::from(fault.is_some());
        match fault? {
            Cause::Refused(refusal) => (!was_refused).then(|| format!("{refusal}\n")),
            fault => Some(format!("line {line}: {fault}\n")),
        }
    }
}

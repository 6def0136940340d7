//! Reads a stream in rounds. A round is a batch of the rows that have arrived so far, which are
//! checked together before any of them is returned.

use std::io::{BufReader, Read};
use std::{iter, mem};

use game_text::{LineError, Lines};

use crate::format::InputFormat;
use crate::record::Record;
use crate::round::Round;

/// The most input that is read at once. A larger buffer would delay the first answer, because it is
/// zeroed before use.
const BUFFER_BYTES: usize = 1 << 18;
/// A round ends once it has this many rows or bytes. That limits how much of a pipe is checked
/// before its first row is returned.
const ROUND_ROWS: usize = 1 << 16;
const ROUND_BYTES: u64 = 1 << 20;

/// Why no more rows of an input are read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is not a text file of rows, or it could be read in two ways. The message says why,
    /// and what to do.
    #[error("{0}")]
    Refused(String),
    /// A line could not be read. The rows before it have been given.
    #[error("stopped at line {line}")]
    Unreadable {
        /// Its number, counted from 1.
        line: u64,
        /// What went wrong.
        source: LineError,
    },
}

impl InputFormat {
    /// The rows of `input`, which needs no buffer. A row that has arrived is returned without
    /// waiting for the next line to begin. An [`Error`] is the last item. If a row gets the input
    /// refused, the rows that arrived together with it are not returned.
    pub fn rows(&self, input: impl Read) -> impl Iterator<Item = Result<Record, Error>> {
        self.rounds(input).flat_map(|round| {
            let (records, error) = round.map_or_else(|e| (Vec::new(), Some(e)), |all| (all, None));
            records.into_iter().map(Ok).chain(error.map(Err))
        })
    }

    /// The [`rows`](Self::rows) of `input` in groups that arrived together, to share among threads.
    pub fn rounds(&self, input: impl Read) -> impl Iterator<Item = Result<Vec<Record>, Error>> {
        let (mut lines, mut round) = (buffered(input), Round::new(self));
        let (mut goes_on, mut has_given) = (true, false);
        let rounds = iter::from_fn(move || {
            let outcome = mem::take(&mut goes_on).then(|| read_round(&mut lines, &mut round))?;
            if let Some(refusal) = round.refusal() {
                return Some([Some(Err(refused(&refusal, has_given))), None]);
            }
            goes_on = matches!(outcome, Ok(true));
            let next = Vec::with_capacity(round.records.len());
            let records = mem::replace(&mut round.records, next);
            has_given |= !records.is_empty();
            Some([Some(Ok(records)), outcome.err().map(Err)])
        });
        rounds.flatten().flatten()
    }

    /// Judges all of `input`, in constant memory, and gives the format in which to read it again.
    ///
    /// # Errors
    /// [`Error::Refused`], if its reading is in doubt. A line that cannot be read ends the check,
    /// and is left for the second reading to report.
    pub fn check(&self, input: impl Read) -> Result<Self, Error> {
        let (mut lines, mut round) = (buffered(input), Round::new(self));
        while round.doubt.is_none() && matches!(read_round(&mut lines, &mut round), Ok(true)) {
            round.records.clear();
        }
        match round.refusal() {
            Some(refusal) => Err(refused(&refusal, false)),
            None => Ok(Self {
                is_checked: true,
                ..self.clone()
            }),
        }
    }
}

/// The lines of `input`.
fn buffered<R: Read>(input: R) -> Lines<BufReader<R>> {
    Lines::new(BufReader::with_capacity(BUFFER_BYTES, input))
}

/// The error for a `refusal`, with what it means for the rows.
fn refused(refusal: &str, has_given: bool) -> Error {
    Error::Refused(match has_given {
        true => format!("{refusal} The rows that were already answered may have been misread."),
        false => format!("{refusal} No row is scored."),
    })
}

/// Waits for one line, and adds it to `round` along with any others that have already arrived.
/// Returns false at the end of the input.
fn read_round(
    lines: &mut Lines<BufReader<impl Read>>,
    round: &mut Round<'_>,
) -> Result<bool, Error> {
    let (mut next, start) = (lines.read(), round.offset);
    if let Ok(None) = next {
        return round.finish().map(|()| false);
    }
    loop {
        let line = round.line + 1;
        let Some(text) = next.map_err(|source| Error::Unreadable { line, source })? else {
            return Ok(true);
        };
        if line == 1 {
            check_start(&text)?;
        }
        round.take_line(&text);
        lines.read_buffered(|text| round.take_line(text));
        if round.records.len() >= ROUND_ROWS || round.offset - start >= ROUND_BYTES {
            return Ok(true);
        }
        next = lines.read_if_begun();
    }
}

/// Refuses an archive or a multi-line JSON document, which its `first` line gives away. Every line
/// of such an input would be a bad row, or would be misread.
fn check_start(first: &str) -> Result<(), Error> {
    let cause = if first.starts_with("\x1F\u{FFFD}") || first.starts_with("PK\x03\x04") {
        "the input is a gzip or zip file, as .xlsx is too: unpack it, or save it as CSV"
    } else if first.trim_start().starts_with(['[', '{']) && first.trim_end().ends_with(['[', '{']) {
        "the input is a JSON document, and JSON is read as one object a line: try jq -c '.[]'"
    } else {
        return Ok(());
    };
    Err(Error::Refused(cause.to_owned()))
}

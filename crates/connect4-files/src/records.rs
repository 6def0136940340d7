//! Cuts an input into rows, and reads them a round at a time.

use std::fmt;
use std::io::{BufReader, Read};
use std::sync::Arc;

use game_text::{Lines, MAX_LINE_BYTES};

use super::error::{Cause, PositionError};
use super::evidence::Evidence;
use super::format::InputFormat;
use super::layout::Layout;
use super::row::{Position, Reading, Row};
use crate::Error;

/// The most input that is read at once. The buffer is zeroed first, which delays the first answer.
const BUFFER_BYTES: usize = 1 << 18;
/// The most rows, and bytes, that are held at once, and so judged before a pipe's first answer.
const ROUND_ROWS: usize = 1 << 16;
const ROUND_BYTES: u64 = 1 << 20;

/// A row of a file: its position, or why it has none.
#[derive(Clone, Debug)]
pub struct Record {
    line: u64,
    /// About how many bytes of the input it ends after.
    pub offset: u64,
    pub(crate) reading: Reading,
}

impl Record {
    /// The number of its first line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its position.
    ///
    /// # Errors
    /// If it holds none, or the rows contradict a default.
    pub fn position(&self) -> Result<Position, PositionError> {
        Ok(self.reading.clone()?)
    }
}

/// The rows of an input.
pub struct Records<'a, R> {
    lines: Lines<BufReader<R>>,
    layout: Layout<'a>,
    evidence: Evidence<'a>,
    /// The lines of a row whose quote is still open, and how many of them hold a position.
    open: (String, usize),
    /// Whether only the evidence is wanted, and no record.
    is_checking: bool,
    records: Vec<Record>,
    line: u64,
    offset: u64,
}

impl<R> fmt::Debug for Records<'_, R> {
    /// Shows how far the input has been read.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Records").field("line", &self.line)).finish_non_exhaustive()
    }
}

impl<'a, R: Read> Records<'a, R> {
    /// The rows of `input`.
    pub fn new(input: R, format: &'a InputFormat) -> Self {
        Self {
            lines: Lines::new(BufReader::with_capacity(BUFFER_BYTES, input)),
            layout: Layout::new(format),
            evidence: Evidence::new(format),
            open: Default::default(),
            is_checking: false,
            records: Vec::new(),
            line: 0,
            offset: 0,
        }
    }

    /// Waits for one line, and puts in the empty `records` those that have arrived with it. Returns
    /// whether the input goes on. The rows before an error are still given.
    ///
    /// # Errors
    /// If a line cannot be read, or the input is no text of rows.
    pub fn read(&mut self, records: &mut Vec<Record>) -> Result<bool, Error> {
        std::mem::swap(&mut self.records, records);
        let goes_on = self.read_lines();
        std::mem::swap(&mut self.records, records);
        if let Some(refusal) = self.evidence.refusal().map(Arc::<str>::from) {
            for record in records {
                record.reading = Err(Cause::Refused(Arc::clone(&refusal)));
            }
        }
        goes_on
    }

    /// Why the input is not to be scored, if its rows up to any that cannot be read contradict a
    /// default.
    pub(crate) fn refusal(mut self) -> Option<String> {
        self.is_checking = true;
        while let Ok(true) = self.read_lines() {
            self.records.clear();
        }
        self.evidence.refusal()
    }

    /// Takes the lines that have arrived, but at least one.
    fn read_lines(&mut self) -> Result<bool, Error> {
        let (mut next, start) = (self.lines.read(), self.offset);
        if let Ok(None) = next {
            self.give_up_quote(self.line + 1);
            return Ok(false);
        }
        loop {
            let line = self.line + 1;
            let Some(text) = next.map_err(|source| Error::Unreadable { line, source })? else {
                return Ok(true);
            };
            if line == 1 {
                check_start(&text)?;
            }
            (self.line, self.offset) = (line, self.offset + text.len() as u64 + 1);
            self.take_line(&text);
            if self.records.len() >= ROUND_ROWS || self.offset - start >= ROUND_BYTES {
                return Ok(true);
            }
            next = self.lines.read_if_begun();
        }
    }

    /// Takes the latest line. A quoted field may run over several, but not over two that each hold
    /// a position: such a quote is a stray one, and must not swallow rows.
    fn take_line(&mut self, text: &str) {
        if !self.open.0.is_empty() {
            self.open.1 += usize::from(self.layout.holds_position(text));
            if self.open.1 < 2 && self.open.0.len() <= MAX_LINE_BYTES {
                self.open.0.extend(["\n", text]);
                let row = text.contains('"').then(|| self.open.0.clone());
                if let Some(row) = row.filter(|row| !self.layout.opens_quote(row)) {
                    self.open = Default::default();
                    self.take_row(self.line - row.matches('\n').count() as u64, &row);
                }
                return;
            }
            self.give_up_quote(self.line);
        }
        if !self.layout.opens_quote(text) {
            return self.take_row(self.line, text);
        }
        let holds_position = self.layout.holds_position(text);
        match self.layout.is_csv(holds_position) {
            true => self.open = (text.to_owned(), usize::from(holds_position)),
            false => self.take_row(self.line, &text.replace('"', "")),
        }
    }

    /// Takes the lines of an open quote, which come just before the line `next`, as a row each.
    fn give_up_quote(&mut self, next: u64) {
        let (lines, _) = std::mem::take(&mut self.open);
        if !lines.is_empty() {
            let first = next - 1 - lines.matches('\n').count() as u64;
            self.push(first, Err(Cause::OpenQuote));
            for (line, text) in (first..).zip(lines.split('\n')).skip(1) {
                self.take_row(line, text);
            }
        }
    }

    /// Takes the whole row `text`, which starts at `line`.
    fn take_row(&mut self, line: u64, text: &str) {
        if let Some(moves) = self.layout.usual_moves(text) {
            // Without a 0, such a row cannot speak against a default, legal or not. Until enough
            // good rows have come, it still matters whether it is one.
            if self.is_checking && self.evidence.has_many_good_rows() && !moves.contains('0') {
                return self.evidence.add_good(line, || Row::whole(moves));
            } else if let Ok(game) = moves.parse() {
                self.evidence.add_good(line, || Row::whole(moves));
                return self.push(line, Ok(Position::new(game, moves)));
            }
        }
        if self.layout.takes_header(text) || self.layout.is_skipped(text) {
            return;
        }
        let reading = self.layout.row(text).and_then(|row| {
            let reading = self.layout.read(&row);
            if reading.is_err() && self.layout.is_second_header(line, text) {
                return Err(Cause::SecondHeader);
            }
            self.evidence.add(line, row, &reading);
            reading
        });
        self.push(line, reading);
    }

    /// Adds the record of the row at `line`.
    fn push(&mut self, line: u64, reading: Reading) {
        self.layout.has_rows |= reading.is_ok();
        let offset = self.offset;
        self.records.push(Record {
            line,
            offset,
            reading,
        });
    }
}

/// Refuses an input of which every line would be a bad row, or worse, by its `first` line.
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

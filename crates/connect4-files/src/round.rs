//! Turns lines into records, and holds those until they have been judged together.

use std::mem;

use connect4_core::{Board, Numbering};
use game_text::{MAX_LINE_BYTES, harmless};

use crate::advice;
use crate::cause::Cause;
use crate::fields::is_score;
use crate::format::InputFormat;
use crate::input::Error;
use crate::layout::Layout;
use crate::record::{Content, Record};
use crate::rivals::Rivals;

/// The records that have not been given out yet, and what the lines so far have shown.
pub(crate) struct Round<'a> {
    format: &'a InputFormat,
    layout: Layout<'a>,
    rivals: Rivals,
    pub(crate) records: Vec<Record>,
    /// The number of the latest line, and about where it ends.
    pub(crate) line: u64,
    pub(crate) offset: u64,
    /// Whether there has been a row, after which no title can come.
    has_rows: bool,
    /// Whether a title has started with a legal position, as `3 hard positions` does.
    has_row_like_title: bool,
    /// Whether a row has had a position, after which no header can come.
    has_positions: bool,
    /// The lines of a row whose quote is still open, and how many of them hold a position.
    open: (String, usize),
    /// The first row that casts doubt on the others: its line, its cause, and its text if short.
    pub(crate) doubt: Option<(u64, Cause, String)>,
}

impl<'a> Round<'a> {
    /// The round before the first line.
    pub(crate) fn new(format: &'a InputFormat) -> Self {
        Self {
            format,
            layout: Layout::new(format),
            rivals: Rivals::new(format.convention),
            records: Vec::new(),
            line: 0,
            offset: 0,
            has_rows: false,
            has_row_like_title: false,
            has_positions: false,
            open: Default::default(),
            doubt: None,
        }
    }

    /// The message that refuses the input, if the rows so far call for one. It says why, and what
    /// the user can do.
    pub(crate) fn refusal(&self) -> Option<String> {
        // Report a rival column first. If the wrong column was read, an id such as `10` would
        // falsely suggest that columns count from 0.
        let rival = self.rivals.verdict().filter(|_| !self.format.is_checked);
        let rival = rival.map(|(line, cause)| (line, cause, String::new()));
        let (line, cause, text) = rival.or_else(|| self.doubt.clone())?;
        let ways_out = advice::ways_out(&cause, self.format.convention)?;
        Some(format!("line {line}{text}: {cause}. {ways_out}"))
    }

    /// Ends the input, which must have had more than titles.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        self.give_up_quote(self.line + 1);
        if self.rivals.has_title && !self.has_rows && self.layout.has_no_header() {
            let cause = "every line has words, and so is taken for a title. Put # before a note, \
                         or give the position's --column";
            return Err(Error::Refused(cause.to_owned()));
        }
        Ok(())
    }

    /// Takes the next line. A quoted field may run over several, but not over two that each hold a
    /// position: such a quote is a stray one, and must not swallow rows.
    pub(crate) fn take_line(&mut self, text: &str) {
        (self.line, self.offset) = (self.line + 1, self.offset + text.len() as u64 + 1);
        if !self.open.0.is_empty() {
            self.open.1 += usize::from(self.layout.holds_position(text));
            if self.open.1 < 2 && self.open.0.len() <= MAX_LINE_BYTES {
                self.open.0.extend(["\n", text]);
                if text.contains('"') && !self.layout.opens_quote(&self.open.0) {
                    let (row, _) = mem::take(&mut self.open);
                    self.take_row(self.line - row.matches('\n').count() as u64, &row);
                }
                return;
            }
            self.give_up_quote(self.line);
        }
        if self.takes_usual(text) {
            return;
        } else if !self.layout.opens_quote(text) {
            return self.take_row(self.line, text);
        }
        // In a plain list, drop the quotes, so that the row's answer does not wait for more lines.
        // A header or a table's row may continue on the next line.
        let holds_position = self.layout.holds_position(text);
        match self.layout.is_plain() && (self.has_positions || holds_position) {
            true => self.take_row(self.line, &text.replace('"', "")),
            false => self.open = (text.to_owned(), usize::from(holds_position)),
        }
    }

    /// Gives up on a quote that was never closed. Its first line becomes an error, and each later
    /// line becomes a row of its own. `next` is the number of the line after them.
    fn give_up_quote(&mut self, next: u64) {
        let (lines, _) = mem::take(&mut self.open);
        if !lines.is_empty() {
            let first = next - 1 - lines.matches('\n').count() as u64;
            let cause = Cause::Malformed("a quote that opens here is not closed".to_owned());
            self.push(first, Content::Read(Box::new(Err(cause))));
            for (line, text) in (first..).zip(lines.split('\n')).skip(1) {
                self.take_row(line, text);
            }
        }
    }

    /// The fast path: takes `text` if it is only digits from 1 to 7 and at most a score.
    /// [`take_row`](Self::take_row) gives the same result, but is slower than solving an easy
    /// position.
    fn takes_usual(&mut self, text: &str) -> bool {
        let is_column = |byte: &u8| (b'1'..=b'7').contains(byte);
        let length = text.bytes().take_while(is_column).count();
        let (moves, rest) = text.split_at(length);
        let has_score = rest.strip_prefix([' ', ',', '\t']).is_some_and(is_score);
        let is_usual = (1..Board::CELLS).contains(&length)
            && (rest.is_empty() || has_score && !self.rivals.has_title)
            && self.has_positions
            && self.layout.is_plain()
            && self.format.convention.numbering() == Numbering::FromOne;
        if is_usual {
            let mut digits = [0; Board::CELLS];
            digits[..length].copy_from_slice(moves.as_bytes());
            self.rivals.add_first(length, 1 + usize::from(has_score));
            self.push(self.line, Content::Moves(digits, length as u8));
        }
        is_usual
    }

    /// Takes `text`, which starts at `line` and may be a header, a comment, a title or a row.
    fn take_row(&mut self, line: u64, text: &str) {
        if !self.has_positions && self.layout.takes_header(text) || self.layout.is_skipped(text) {
            return;
        } else if !self.has_rows {
            self.layout.fit_header(text);
        }
        let record = self.layout.cut(text);
        let reading = (record.as_ref().map_err(Cause::clone)).and_then(|r| r.read(self.format));
        let reading = match (reading, &record) {
            (Err(cause), _) if !self.has_rows && self.layout.is_title(text, &cause) => {
                self.rivals.has_title = true;
                // Skip only one title that starts with a position. Two such lines are more likely
                // rows with notes, which must not be dropped silently.
                if cause != Cause::Trailing || !mem::replace(&mut self.has_row_like_title, true) {
                    return;
                }
                Err(Cause::SecondTitle)
            }
            (Err(_), _) if self.layout.is_other_header(text) => Err(Cause::OtherTable),
            (reading, Ok(record)) if self.format.column.is_none() => {
                self.rivals.add(line, record, reading)
            }
            (reading, _) => reading,
        };
        if let (Err(cause), None) = (&reading, &self.doubt)
            && advice::ways_out(cause, self.format.convention).is_some()
        {
            let shown = (text.len() <= Board::CELLS).then(|| format!(" ({})", harmless(text)));
            self.doubt = Some((line, cause.clone(), shown.unwrap_or_default()));
        }
        self.has_positions |= reading.is_ok();
        let text = |index| record.map_or(String::new(), |r| r.fields.get(index).to_owned());
        let reading = reading.map(|(index, game)| (game, text(index)));
        self.push(line, Content::Read(Box::new(reading)));
    }

    /// Adds the record of the row at `line`.
    fn push(&mut self, line: u64, content: Content) {
        self.has_rows = true;
        self.records.push(Record {
            line,
            offset: self.offset,
            content,
        });
    }
}

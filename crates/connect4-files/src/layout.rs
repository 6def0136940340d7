//! What each line of an input is: its header, a comment, or a row of some fields.

use std::sync::Arc;

use connect4_core::{Board, Game, Numbering, ReadError};

use super::error::Cause;
use super::fields::{Fields, MAX_SCORE, Splitter, delimiter_of, is_blank, is_comment};
use super::format::{InputFormat, index_of};
use super::header::{Header, is_name};
use super::json;
use super::row::{Reading, Row};

/// The flags and the header of an input.
pub(crate) struct Layout<'a> {
    format: &'a InputFormat,
    splitter: Splitter,
    header: Option<Arc<Header>>,
    /// The line of a second header with other columns, after which no row can be trusted.
    other_table: Option<u64>,
    /// Whether any row has had a position, after which no header can come.
    pub(crate) has_rows: bool,
}

impl<'a> Layout<'a> {
    /// The layout before the first line.
    pub(crate) fn new(format: &'a InputFormat) -> Self {
        Self {
            format,
            splitter: Splitter::new(),
            header: None,
            other_table: None,
            has_rows: false,
        }
    }

    /// The position of `row`, by the flags that were given.
    pub(crate) fn read(&self, row: &Row) -> Reading {
        let reading = row.read(self.format.column.as_deref(), self.format.convention);
        let is_title = |first: &str| {
            let letters = first.chars().take_while(|c| c.is_alphabetic()).count();
            (2..Board::CELLS / 2).contains(&letters)
                && first.len() != Board::CELLS
                && !first.contains(['=', '/'])
        };
        match reading {
            Err(Cause::Position(_))
                if !self.has_rows && self.header.is_none() && is_title(row.fields.get(0)) =>
            {
                Err(Cause::Title)
            }
            reading => reading,
        }
    }

    /// The digits of a plain line that has no more than those and a score, if they count from 1. A
    /// [`Row`] would find the same, but most lines are such, and it takes as long as an easy search.
    pub(crate) fn usual_moves<'t>(&self, text: &'t str) -> Option<&'t str> {
        let is_plain = self.header.is_none() && self.format.column.is_none();
        let counts_from_1 = self.format.convention.numbering() == Numbering::FromOne;
        let (moves, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let is_usual = match rest.strip_prefix([' ', ',', '\t']) {
            Some(score) => score
                .parse()
                .is_ok_and(|score: i8| score.unsigned_abs() <= MAX_SCORE),
            None => rest.is_empty(),
        };
        (is_plain && counts_from_1 && is_usual && !moves.is_empty()).then_some(moves)
    }

    /// Whether `text` ends inside a quoted field.
    pub(crate) fn opens_quote(&mut self, text: &str) -> bool {
        let has_fields = text.contains('"') && !json::is_json(text) && !self.is_skipped(text);
        has_fields && self.split(text).has_open_quote()
    }

    /// Whether a line's quotes are those of CSV. A plain line's are not, and its answer must not
    /// wait. But a first one that holds no position may be a header.
    pub(crate) fn is_csv(&self, holds_position: bool) -> bool {
        self.table().is_some() || self.format.column.is_some() || !self.has_rows && !holds_position
    }

    /// Whether `line`, with no regard to quotes, is a row with a position in some convention.
    pub(crate) fn holds_position(&mut self, line: &str) -> bool {
        let row = self.row(&line.replace('"', ""));
        // A line of a board that NumPy has printed into one field is no whole row.
        if row.as_ref().is_ok_and(Row::is_short) {
            return false;
        }
        match row.and_then(|row| self.read(&row)) {
            Err(Cause::Position(fault)) => fault.cure.is_some(),
            Ok(_) | Err(Cause::Choice(..)) => true,
            Err(_) => false,
        }
    }

    /// Whether `text` is no row. Under a header only a blank line is none.
    pub(crate) fn is_skipped(&mut self, text: &str) -> bool {
        if self.header.is_some() {
            return is_blank(text) && text != "\"\"";
        }
        let is_excels_hint = text.len() == 5 && text.starts_with("sep=");
        is_blank(text)
            || is_excels_hint
            || is_comment(text)
                && !text.contains('\r')
                && !(self.format.column.is_some() && self.holds_position(text))
    }

    /// Takes `text` as the header if it is one. A mere label gives way to a table's header.
    pub(crate) fn takes_header(&mut self, text: &str) -> bool {
        if self.has_rows || self.header.as_ref().is_some_and(|old| !old.is_label()) {
            return false;
        }
        let new = self
            .header_of(text)
            .filter(|new| self.header.is_none() || !new.is_label());
        new.map(|new| self.header = Some(Arc::new(new))).is_some()
    }

    /// Whether the row `text` at `line`, which has no position, is a header.
    pub(crate) fn is_second_header(&mut self, line: u64, text: &str) -> bool {
        let Some(new) = self.header_of(text) else {
            return false;
        };
        let Some(old) = self.header.clone() else {
            return self.has_rows;
        };
        let place = self
            .format
            .column
            .as_ref()
            .and_then(|column| old.find(column));
        let place = place.or(old.positions.first().copied()).unwrap_or_default();
        // A row may have a name such as `opening` among its values, and a faulty position.
        let is_header = new.cells.is_some() || is_name(new.names.get(place));
        let names = |header: &Header| Vec::from_iter(header.names.from(0).map(str::to_lowercase));
        if is_header && names(&new) != names(&old) {
            self.other_table = Some(line);
        }
        is_header
    }

    /// The header that `text` can be.
    fn header_of(&mut self, text: &str) -> Option<Header> {
        // NumPy saves its header as a comment. One that names the mover must not be passed over.
        if let Some(header) = text
            .strip_prefix("# ")
            .filter(|text| !text.starts_with('#'))
            .and_then(|text| self.header_of(text))
            && header.mover.is_some()
            && !header.is_label()
        {
            return Some(header);
        }
        let delimiter = delimiter_of(text);
        let fields = self.splitter.split(text, delimiter);
        let header = Header::of_line(&fields, delimiter, self.format.column.as_deref())?;
        // A full game in the books' cells has all their names.
        let is_game = Game::read(text, Numbering::FromOne).is_ok();
        // A comment is no header, but `#` is a name.
        let is_comment = is_comment(text) && (fields.get(0) != "#" || delimiter == ' ');
        (!is_game && !is_comment && !json::is_json(text) && !text.contains('\r')).then_some(header)
    }

    /// The header, unless it only labels plain lines.
    fn table(&self) -> Option<&Arc<Header>> {
        let is_label = |header: &Header| {
            header.names.len() == 1 || header.is_label() && header.delimiter == Some(' ')
        };
        let is_named = (self.format.column.as_ref()).is_some_and(|name| index_of(name).is_none());
        (self.header.as_ref()).filter(|header| !is_label(header) || is_named)
    }

    /// The fields of `text`, at the table's delimiter or else at its own.
    fn split(&mut self, text: &str) -> Fields {
        let delimiter = self.table().and_then(|header| header.delimiter);
        (self.splitter).split(text, delimiter.unwrap_or_else(|| delimiter_of(text)))
    }

    /// The row that `text` is.
    pub(crate) fn row(&mut self, text: &str) -> Result<Row, Cause> {
        if let Some(line) = self.other_table {
            return Err(Cause::OtherTable(line));
        } else if text.trim().contains('\r') {
            return Err(Cause::CarriageReturn);
        } else if let Some(header) = self.table().cloned() {
            return Ok(Row::under(
                header,
                self.split(text.trim_matches([' ', '\r'])),
            ));
        } else if json::is_json(text) {
            return json::row(text);
        } else if text.contains('|')
            && Game::read(text, Numbering::FromOne) == Err(ReadError::DrawnRows(1))
        {
            return Err(Cause::DrawnRow);
        }
        let text = text.trim_matches([' ', '\r']);
        if self.format.column.is_some() {
            return Ok(Row::plain(self.split(text)));
        }
        let text = without_comment(text.trim_start());
        let fields = self.split(text);
        // `moves score best` says that the other fields are not the position.
        let is_labelled =
            |header: &Arc<Header>| fields.len() > 1 && fields.len() == header.names.len();
        Ok(match self.header.clone().filter(is_labelled) {
            Some(header) => Row::under(header, fields),
            None if is_whole(&fields) => Row::whole(text),
            None => Row::plain(without_words(fields)),
        })
    }
}

/// `text` up to a `#` that follows its position. One that starts a field may be a value.
fn without_comment(text: &str) -> &str {
    let is_comment = |&(at, _): &(usize, _)| at > 0 && !text[..at].ends_with([',', ';', '\t', '"']);
    text.match_indices('#')
        .find(is_comment)
        .map_or(text, |(at, _)| &text[..at])
}

/// `fields` without the words after the moves in the first, as in `4453 a trap, and a good one`.
fn without_words(fields: Fields) -> Fields {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    match fields.get(0).split_once([' ', ',', ';']) {
        Some((moves, words)) if is_number(moves) && !words.contains(char::is_numeric) => {
            [moves].into_iter().chain(fields.from(1)).collect()
        }
        _ => fields,
    }
}

/// Whether `fields` are the pieces of one position, as those of a list in brackets, of the books'
/// cells and of a link are. A whole position and one score never are.
fn is_whole(fields: &Fields) -> bool {
    let first = fields.get(0);
    let is_cell_name =
        |f: &str| matches!(f.as_bytes(), [b'a'..=b'g' | b'A'..=b'G', b'0'..=b'9', ..]);
    let is_link = first.contains("pos=") && fields.len() > 2;
    let is_list = first.starts_with(['[', '(']) && !first.ends_with([']', ')']);
    let are_cell_names =
        is_cell_name(first) && is_cell_name(fields.get(1)) && fields.len() <= Board::CELLS;
    is_link || is_list || are_cell_names
}

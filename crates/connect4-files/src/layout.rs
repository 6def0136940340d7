//! What each line of an input is: a comment, a title, its header or a row.

use std::iter;
use std::rc::Rc;

use connect4_core::{Board, ReadError};

use crate::cause::Cause;
use crate::fields::{
    self, Fields, Splitter, delimiter_of, is_cell, is_cell_name, is_digits, is_word,
};
use crate::format::{InputFormat, index_of};
use crate::header::{Header, is_name};
use crate::json;
use crate::raw_record::RawRecord;

/// How the lines of an input are cut into fields.
pub(crate) struct Layout<'a> {
    format: &'a InputFormat,
    splitter: Splitter,
    header: Option<Rc<Header>>,
    /// Whether the header starts with a quote, as R's does.
    is_quoted: bool,
}

impl<'a> Layout<'a> {
    /// The layout before the first line.
    pub(crate) fn new(format: &'a InputFormat) -> Self {
        Self {
            format,
            splitter: Splitter::default(),
            header: None,
            is_quoted: false,
        }
    }

    /// Whether no header has been taken.
    pub(crate) fn has_no_header(&self) -> bool {
        self.header.is_none()
    }

    /// Whether the position is a row's first field, as neither a header nor a flag says otherwise.
    pub(crate) fn is_plain(&self) -> bool {
        self.header.is_none() && self.format.column.is_none()
    }

    /// Whether `text` is blank or a comment. Under a header, a `#` is a value like any other.
    pub(crate) fn is_skipped(&mut self, text: &str) -> bool {
        if self.header.is_some() {
            // This is how CSV writes a row whose one field is empty.
            return fields::is_blank(text) && text != "\"\"";
        }
        let is_excels_hint = text.len() == 5 && text.starts_with("sep=");
        let is_comment = fields::is_comment(text) && !text.contains('\r');
        fields::is_blank(text)
            || is_excels_hint
            || is_comment && (self.is_plain() || !self.holds_position(text))
    }

    /// Takes `text`, which is above the first row, as the header if it is one.
    pub(crate) fn takes_header(&mut self, text: &str) -> bool {
        let Some(new) = self.header_of(text) else {
            return false;
        };
        let is_taken = (self.header.as_ref()).is_none_or(|old| old.may_be_title());
        if is_taken {
            (self.header, self.is_quoted) = (Some(Rc::new(new)), text.starts_with('"'));
        }
        is_taken
    }

    /// Corrects the header if `text`, the first row under it, shows that the header lacks a column
    /// or was really a title.
    pub(crate) fn fit_header(&mut self, text: &str) {
        let Some(header) = self.header.clone() else {
            return;
        };
        let delimiter = delimiter_of(text);
        let width = self.splitter.split(text, delimiter).len();
        let is_spaced = header.delimiter == Some(' ') && header.cells.is_none();
        let fits = delimiter == ' ' && width == header.names.len();
        let is_asked_by_name = (self.format.column.as_ref()).is_some_and(|c| index_of(c).is_none());
        if self.is_quoted && text.starts_with('"') && width == header.names.len() + 1 {
            // R starts each row with its name, and gives that column no name in the header.
            let names = iter::once("").chain(header.names.from(0)).collect();
            self.header = Some(Rc::new(Header::new(names, Some(delimiter))));
        } else if is_spaced && !fits && !is_asked_by_name {
            // It was a title, such as `Moves to learn`.
            self.header = None;
        }
    }

    /// Whether `text`, which has no position, is a header under which rows would read differently.
    pub(crate) fn is_other_header(&mut self, text: &str) -> bool {
        let Some(new) = self.header_of(text) else {
            return false;
        };
        let Some(old) = &self.header else {
            return self.is_plain() && (new.positions != [0] || new.mover.is_some());
        };
        let asked = (self.format.column.as_ref()).and_then(|column| old.find(column));
        let index = asked.or(old.positions.first().copied()).unwrap_or_default();
        // A data row with a bad position may have a value such as `opening` in another field. So a
        // new header must name the cells, or have a name in the position's own column.
        let is_header = new.cells.is_some() || is_name(new.names.get(index));
        let names = |header: &Header| Vec::from_iter(header.names.from(0).map(str::to_lowercase));
        is_header && names(&new) != names(old)
    }

    /// Parses `text` as a header, if it can be one.
    fn header_of(&mut self, text: &str) -> Option<Header> {
        // NumPy saves its header as a comment. If that header has a field for the side to move, it
        // must not be skipped, or the field would be ignored.
        if let Some(names) = text.strip_prefix("# ")
            && !names.starts_with('#')
            && let Some(header) = self.header_of(names)
            && header.mover.is_some()
            && !header.may_be_title()
        {
            return Some(header);
        }
        let delimiter = delimiter_of(text);
        let names = self.splitter.split(text, delimiter);
        // A comment is no header, but `#` is a name.
        let is_comment = fields::is_comment(text) && (names.get(0) != "#" || delimiter == ' ');
        let header = Header::of_line(names, delimiter, self.format.column.as_deref())?;
        // A full game written as cells (`d1 d2 e1 …`) names all 42, and so looks like a header.
        let is_game = self.format.convention.read(text).is_ok();
        (!is_game && !is_comment && !json::is_json(text) && !text.contains('\r')).then_some(header)
    }

    /// Whether `text` is a title. It is above the first row, and `cause` is why it failed as a
    /// position. A title has words, and none of its other fields holds a number or a position.
    pub(crate) fn is_title(&mut self, text: &str, cause: &Cause) -> bool {
        let delimiter = delimiter_of(text);
        let fields = self.splitter.split(text, delimiter);
        let is_value = |field: &str| {
            is_digits(field) || !field.is_empty() && self.format.convention.read(field).is_ok()
        };
        let (start, has_value) = match self.format.column.as_deref().and_then(index_of) {
            index if delimiter == ' ' => (text, index.is_some_and(|i| is_value(fields.get(i)))),
            _ => (fields.get(0), fields.from(1).any(is_value)),
        };
        // A longer run of letters is a board's cells.
        let is_prose = |word: &str| {
            (2..Board::CELLS / 2).contains(&word.len()) && word.chars().all(char::is_alphabetic)
        };
        let mut words = start.split([' ', ':', '!', '"']);
        let has_words = fields.len() > 1 && words.any(|word| is_prose(word) && is_word(word));
        self.header.is_none()
            && !has_value
            && !json::is_json(text)
            && !text.contains('\r')
            && (has_words || *cause == Cause::Trailing)
    }

    /// Whether `text` ends inside a quoted field.
    pub(crate) fn opens_quote(&mut self, text: &str) -> bool {
        let has_fields = text.contains('"') && !json::is_json(text) && !self.is_skipped(text);
        has_fields && self.split(text).has_open_quote()
    }

    /// Whether `line`, with no regard to quotes, is a whole row with a position in some convention.
    pub(crate) fn holds_position(&mut self, line: &str) -> bool {
        self.cut(&line.replace('"', "")).is_ok_and(|record| {
            let width = self.header.as_ref().map_or(0, |header| header.names.len());
            let fault = record.read(self.format).err();
            record.fields.len() >= width
                && fault.is_none_or(|f| f.cure().is_some() || matches!(f, Cause::Rivals(..)))
        })
    }

    /// Splits `text` at the header's delimiter, or else at the delimiter that `text` itself uses.
    fn split(&mut self, text: &str) -> Fields {
        let delimiter = self.header.as_ref().and_then(|header| header.delimiter);
        (self.splitter).split(text, delimiter.unwrap_or_else(|| delimiter_of(text)))
    }

    /// The fields of the row `text`.
    pub(crate) fn cut(&mut self, text: &str) -> Result<RawRecord, Cause> {
        let (text, header) = (text.trim_matches([' ', '\r']), self.header.clone());
        let may_be_title = header.as_ref().map(|header| header.may_be_title());
        if text.contains('\r') {
            return Err(Cause::carriage_return());
        } else if may_be_title != Some(false) && json::is_json(text) {
            return json::record(text);
        }
        let fields = match may_be_title {
            _ if self.is_plain() => self.cut_plain(fields::without_note(text).trim_matches(' '))?,
            Some(true) => self.split(fields::without_note(text)),
            _ => self.split(text),
        };
        Ok(RawRecord { fields, header })
    }

    /// The fields of a row that should start with its position.
    fn cut_plain(&mut self, text: &str) -> Result<Fields, Cause> {
        let delimiter = match text.split_once([',', ';']) {
            // Text in a field of its own may have any punctuation, as in `4453,a trap; look`.
            Some((moves, rest)) if is_digits(moves) && !rest.contains(char::is_numeric) => {
                char::from(text.as_bytes()[moves.len()])
            }
            _ => delimiter_of(text),
        };
        let fields = self.splitter.split(text, delimiter);
        let (first, second) = (fields.get(0), fields.get(1));
        let cause_of = |text| Some(self.format.convention.read(text).err()?.cause);
        let is_drawn = fields.len() == 7 && fields.from(0).all(is_cell)
            || text.contains('|') && cause_of(text) == Some(ReadError::DrawnRows(1));
        // A spreadsheet's `4,45566E+11` has been cut at its decimal comma.
        let is_rounded = first.len() == 1
            && second.contains('+')
            && !second.contains('.')
            && cause_of(second) == Some(ReadError::Rounded);
        let length = if is_cell(first) && is_cell(second) {
            Board::CELLS
        } else {
            1
        };
        if is_drawn {
            Err(Cause::DrawnRow)
        } else if is_rounded {
            Err(ReadError::Rounded.into())
        } else if is_whole(&fields) {
            Ok([text].into_iter().collect())
        } else if delimiter == ' ' && fields.from(length).any(is_word) {
            let own_cause = cause_of(first).filter(|_| !is_digits(first) && length == 1);
            Err(own_cause.map_or(Cause::Trailing, Cause::from))
        } else {
            Ok(fields)
        }
    }
}

/// Whether `fields` are the pieces of one position that has a delimiter inside it: a list in
/// brackets, moves written as cells (`d1 d2 e1`), or a link.
fn is_whole(fields: &Fields) -> bool {
    let (first, second) = (fields.get(0), fields.get(1));
    let is_list = first.starts_with(['[', '(']) && !first.ends_with([']', ')']);
    let are_cell_names = (is_cell_name(first) || first == "1.") && is_cell_name(second);
    let is_link = first.contains('=') && fields.from(1).all(is_digits) && fields.len() > 2;
    is_list || are_cell_names || is_link
}

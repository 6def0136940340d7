//! Cuts a row into fields, and tells what a field is if it is no position.

use std::io::{Cursor, SeekFrom};

use connect4_core::{Board, ReadError};
use csv::{ReaderBuilder, StringRecord, Terminator};

/// What may stand between fields. If a line has several, the earliest in this list is taken.
const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ' '];
/// The marks that editors and spreadsheets put around a field.
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// The row terminator for the CSV reader. A row that contains this character is rejected.
const END: char = '\r';

/// Guesses the delimiter of `line` from the text outside its quotes.
pub(crate) fn delimiter_of(line: &str) -> char {
    let has = |&c: &char| line.split('"').step_by(2).any(|part| part.contains(c));
    DELIMITERS.into_iter().find(has).unwrap_or(' ')
}

/// The fields of one row.
#[derive(Clone, Debug)]
pub(crate) struct Fields(StringRecord);

impl Fields {
    /// How many there are.
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The field at `index`, without the space and the quotes around it. Past the end it is empty.
    pub(crate) fn get(&self, index: usize) -> &str {
        let field = self.0.get(index).unwrap_or_default();
        match field.as_bytes() {
            // Most fields are a board's cells, which need no trimming.
            [b'0'..=b'9' | b'a'..=b'z'] => field,
            _ => field.trim().trim_matches(QUOTES).trim(),
        }
    }

    /// The fields from the index `start` on.
    pub(crate) fn from(&self, start: usize) -> impl Iterator<Item = &str> + Clone {
        (start..self.len()).map(|index| self.get(index))
    }

    /// Whether the row ended inside a quoted field. That field then includes the row's terminator.
    pub(crate) fn has_open_quote(&self) -> bool {
        (self.0.iter().next_back()).is_some_and(|field| field.ends_with(END))
    }
}

impl<T: AsRef<str>> FromIterator<T> for Fields {
    /// Takes each item as one field, without splitting it.
    fn from_iter<I: IntoIterator<Item = T>>(fields: I) -> Self {
        Self(fields.into_iter().collect())
    }
}

/// A CSV reader for each delimiter. Each is handed one row at a time, as it would otherwise wait
/// for more input, and read on past a stray quote.
#[derive(Default)]
pub(crate) struct Splitter([Option<csv::Reader<Cursor<String>>>; DELIMITERS.len()]);

impl Splitter {
    /// The fields of `row`.
    pub(crate) fn split(&mut self, row: &str, delimiter: char) -> Fields {
        let index = DELIMITERS.iter().position(|&known| known == delimiter);
        let reader = self.0[index.unwrap_or_default()].get_or_insert_with(|| {
            (ReaderBuilder::new().has_headers(false).flexible(true))
                .delimiter(delimiter as u8)
                .terminator(Terminator::Any(END as u8))
                .from_reader(Cursor::default())
        });
        let text = reader.get_mut().get_mut();
        text.clear();
        if row.contains('"') {
            // People put a space before a field's quote, which CSV would then take for text.
            text.push_str(&row.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")));
        } else {
            text.push_str(row);
        }
        text.push(END);
        let mut record = StringRecord::with_capacity(row.len() + 2, row.len() / 2 + 2);
        // Neither can fail on text in memory.
        let _ = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        let _ = reader.read_record(&mut record);
        if delimiter != ' ' {
            return Fields(record);
        }
        // A run of spaces counts as one, and the spaces in `d1 d2 e1` end no field.
        let words = Vec::from_iter(record.iter().filter(|word| !word.is_empty()));
        let groups = words.chunk_by(|a, b| is_cell_name(a) && is_cell_name(b));
        groups.map(|group| group.join(" ")).collect()
    }
}

/// Whether `c` stands around or between fields.
fn is_framing(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';' || QUOTES.contains(&c)
}

/// Whether `line` is blank, or an empty row of a table.
pub(crate) fn is_blank(line: &str) -> bool {
    line.chars().all(is_framing)
}

/// Whether `line` is a comment. It is not if its `#` starts a value: a row's number, as in
/// `#7,4453`, or a formula that failed, as in `#REF!`. Those rows must not vanish.
pub(crate) fn is_comment(line: &str) -> bool {
    let Some(text) = line.trim_start_matches(is_framing).strip_prefix('#') else {
        return false;
    };
    let mut fields = text.split(['\t', ';', ',', '"']).filter(|f| !f.is_empty());
    let first = fields.next().unwrap_or_default();
    let has_failed = first == "N/A"
        || first.ends_with(['!', '?']) && !first.contains(|c: char| c == ' ' || c.is_lowercase());
    !(has_failed || is_digits(first) && !are_scores(fields))
}

/// `line` without a note at its end. A `#` that starts a field or is inside a link starts no note.
pub(crate) fn without_note(line: &str) -> &str {
    let starts_note = |&(at, _): &(usize, _)| {
        let before = &line[..at];
        is_digits(before) || before.ends_with(' ') && before.matches('"').count().is_multiple_of(2)
    };
    (line.match_indices('#').find(starts_note)).map_or(line, |(at, _)| &line[..at])
}

/// Whether `field` has digits and nothing else.
pub(crate) fn is_digits(field: &str) -> bool {
    !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `field` is the contents of a cell, such as `x` or `0`.
pub(crate) fn is_cell(field: &str) -> bool {
    Board::from_cells([field]) == Err(ReadError::CellCount(1))
}

/// Whether `field` starts like `d1`.
pub(crate) fn is_cell_name(field: &str) -> bool {
    matches!(
        field.as_bytes(),
        [b'a'..=b'g' | b'A'..=b'G', b'0'..=b'9', ..]
    )
}

/// Whether `field` has letters, and is neither a number nor a game's result.
pub(crate) fn is_word(field: &str) -> bool {
    field.contains(char::is_alphabetic) && !is_result(field) && field.parse::<f64>().is_err()
}

/// Whether `field` is `win`, `draw` or `loss`.
fn is_result(field: &str) -> bool {
    (["win", "draw", "loss"].iter()).any(|result| field.eq_ignore_ascii_case(result))
}

/// Whether `field` could be a score. A full column scores -99 in Kaggle's scorers, and -1000 in
/// Pascal Pons's solver.
pub(crate) fn is_score(field: &str) -> bool {
    let most = (Board::CELLS / 2) as f64;
    (field.parse()).is_ok_and(|score: f64| score.abs() <= most || [-99.0, -1000.0].contains(&score))
}

/// Whether `fields` hold nothing but results such as `win` and 0, 1, 7 or 8 scores. A row may give
/// the position's score, a score for each of the seven columns, or both.
pub(crate) fn are_scores<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut scores = fields.filter(|field| !field.is_empty() && !is_result(field));
    let count = scores.try_fold(0, |count, field| is_score(field).then_some(count + 1));
    matches!(count, Some(0 | 1 | 7 | 8))
}

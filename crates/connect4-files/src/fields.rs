//! Cuts a row into fields, and tells what a field is if it is no position.

use std::io::{Cursor, SeekFrom};

use connect4_core::Board;
use csv::{ReaderBuilder, StringRecord, Terminator};

/// What may stand between fields. Of several in a line, the earliest here is least likely text.
const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ' '];

/// No score is larger than a side's number of discs.
pub(crate) const MAX_SCORE: u8 = (Board::CELLS / 2) as u8;

/// The marks that editors and spreadsheets put around a field.
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// The spreadsheets' error values that do not end in `!` or `?`: mostly `#N/A` in some language.
const PLAIN_ERROR_VALUES: &str =
    "N/A N/B N/D NV I/T Н/Д Δ/Υ YOK HIÁNYZIK NENÍ_K_DISPOZICI GETTING_DATA";

/// The delimiter of `line`, by what it has outside quotes.
pub(crate) fn delimiter_of(line: &str) -> char {
    let has = |&c: &char| line.split('"').step_by(2).any(|part| part.contains(c));
    DELIMITERS.into_iter().find(has).unwrap_or(' ')
}

/// The fields of one row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
            // Most fields are a board's cells.
            [b'0'..=b'9' | b'a'..=b'z'] => field,
            _ => field.trim().trim_matches(QUOTES).trim(),
        }
    }

    /// The fields from the index `start` on.
    pub(crate) fn from(&self, start: usize) -> impl Iterator<Item = &str> + Clone {
        (start..self.len()).map(|index| self.get(index))
    }

    /// Whether the row ended inside a quote, which then took in the end of the line.
    pub(crate) fn has_open_quote(&self) -> bool {
        (self.0.iter().next_back()).is_some_and(|field| field.ends_with(END))
    }
}

impl<T: AsRef<str>> FromIterator<T> for Fields {
    /// These very fields.
    fn from_iter<I: IntoIterator<Item = T>>(fields: I) -> Self {
        Self(fields.into_iter().collect())
    }
}

/// What ends a row for the CSV reader. No row that is read has it inside.
const END: char = '\r';

/// A CSV reader for each delimiter. Each is handed one row at a time, as it would otherwise wait
/// for more input, and read on past a stray quote.
pub(crate) struct Splitter([Option<csv::Reader<Cursor<String>>>; DELIMITERS.len()]);

impl Splitter {
    /// A splitter that has built no reader yet.
    pub(crate) fn new() -> Self {
        Self(Default::default())
    }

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
        match row.contains('"') {
            // People put a space before a field's quote, which CSV would then take for text.
            true => {
                text.push_str(&row.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")))
            }
            false => text.push_str(row),
        }
        text.push(END);
        let mut record = StringRecord::with_capacity(row.len() + 2, row.len() / 2 + 2);
        // Neither can fail on text in memory.
        let _ = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        let _ = reader.read_record(&mut record);
        match delimiter {
            ' ' => words(&record),
            _ => Fields(record),
        }
    }
}

/// The fields of a `record` that was cut at spaces. A run of spaces is one, and those between the
/// books' cells, as in `d1 d2`, end no field.
fn words(record: &StringRecord) -> Fields {
    let is_cell = |w: &str| matches!(w.as_bytes(), [b'a'..=b'g' | b'A'..=b'G', b'1'..=b'6', ..]);
    let words = Vec::from_iter(record.iter().filter(|word| !word.is_empty()));
    let groups = words.chunk_by(|a, b| is_cell(a) && is_cell(b));
    groups.map(|group| group.join(" ")).collect()
}

/// Whether `c` stands around or between fields.
fn is_framing(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';' || QUOTES.contains(&c)
}

/// Whether `line` is blank, or an empty row of a table.
pub(crate) fn is_blank(line: &str) -> bool {
    line.chars().all(is_framing)
}

/// Whether a `line` without a header is a comment: it starts with `#`, but neither with an error
/// value nor with a row's number, as `#7,4453` does.
pub(crate) fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_framing);
    let Some(text) = line.strip_prefix('#') else {
        return false;
    };
    let first = line.split(is_framing).next().unwrap_or(line);
    let mut words = text.split(is_framing).filter(|word| !word.is_empty());
    let is_numbered = words.next().is_some_and(|word| word.parse::<u32>().is_ok());
    let is_row = match (is_numbered, delimiter_of(line)) {
        (true, ' ') => false,
        (true, _) => !are_scores(words),
        (false, delimiter) => is_error_value(first) && (delimiter != ' ' || are_scores(words)),
    };
    !is_row
}

/// Whether `field` is what a spreadsheet writes for a failed formula, in any language.
pub(crate) fn is_error_value(field: &str) -> bool {
    field.strip_prefix('#').is_some_and(|name| {
        let is_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
        is_capitals && name.ends_with(['!', '?'])
            || PLAIN_ERROR_VALUES.split(' ').any(|v| v == name)
    })
}

/// Whether `field` is what a program writes for a missing value.
pub(crate) fn is_missing(field: &str) -> bool {
    (["na", "n/a", "nan", "null", "none"].iter()).any(|word| field.eq_ignore_ascii_case(word))
}

/// Whether `fields` are no more than a position's result and its scores: its own, its seven
/// columns' or both. Kaggle's scorers give a full column -99, and Pons's solver -1000.
pub(crate) fn are_scores<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let is_result = |f: &str| {
        ["", "win", "draw", "loss"]
            .iter()
            .any(|r| f.eq_ignore_ascii_case(r))
    };
    let is_score = |f: &str| {
        f.parse().is_ok_and(|score: f64| {
            score.abs() <= MAX_SCORE.into() || [-99.0, -1000.0].contains(&score)
        })
    };
    let mut scores = fields.filter(|field| !is_result(field) && !field.starts_with('#'));
    let count = scores.try_fold(0, |count, field| is_score(field).then_some(count + 1));
    matches!(count, Some(0 | 1 | 7 | 8))
}

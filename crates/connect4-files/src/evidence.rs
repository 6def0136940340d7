//! Weighs a source's rows for and against the defaults.
//!
//! A row that is legal only under other flags is evidence against them, and so is one whose
//! position could be in another field. Such rows may also be typos, if they are rare.

use std::collections::{BTreeMap, BTreeSet};

use connect4_core::Board;
use game_text::{harmless, listed};

use super::error::Cause;
use super::flags::Flags;
use super::format::InputFormat;
use super::row::{Reading, Row};

/// For several rows to pass as typos, the default needs this many rows on its side for each.
const ROWS_PER_TYPO: u64 = 50;
/// Among this many good move strings, one with a 0 is a typo, even if none has a 7.
const SURE_MOVE_STRINGS: u64 = 9;
/// The most good rows that are kept, to be tried under other flags once a row casts doubt.
const KEPT_ROWS: usize = 1000;
/// The most columns that are counted, as JSON keys have no end.
const MAX_COLUMNS: usize = 256;
/// The fewest discs of a position that is not taken for a mere number.
const SURE_DISCS: usize = 4;

/// The rows that speak against one default.
#[derive(Clone, Debug, Default)]
struct Doubt {
    rows: u64,
    /// The line and the fault of the first.
    first: Option<(u64, Cause)>,
}

impl Doubt {
    /// Adds the row at `line`.
    fn add(&mut self, line: u64, fault: &Cause) {
        self.rows += 1;
        self.first.get_or_insert_with(|| (line, fault.clone()));
    }

    /// Whether they can be typos among `support` rows that speak for the default.
    fn is_outweighed_by(&self, support: u64) -> bool {
        match self.rows {
            0 => true,
            1 => support > 1,
            rows => support >= rows * ROWS_PER_TYPO,
        }
    }
}

/// How the rows fare under other flags, beside the default.
#[derive(Clone, Debug, Default)]
struct Comparison {
    /// The rows that only the other flags read.
    doubt: Doubt,
    /// The rows that only the default reads, and the line of the first.
    only_default: (u64, Option<u64>),
    /// The rows that both read, as the same position.
    same: u64,
    /// Whether any row that both read is two different positions.
    differs: bool,
}

/// What the rows so far say of the defaults.
pub(crate) struct Evidence<'a> {
    format: &'a InputFormat,
    /// The first is the default.
    flags: Vec<(Flags, Comparison)>,
    /// The rows whose position is, or could be, in another field.
    other_field: Doubt,
    /// The rows with a game in another field, while the header's has held only numbers.
    mere_numbers: Option<Doubt>,
    good_rows: u64,
    /// Good rows that have not been tried under other flags, as that takes long.
    kept: Vec<(u64, Row)>,
    /// How many of the tried rows read at all, and how many in each column under each of `flags`.
    readable: u64,
    readings: BTreeMap<Option<String>, Vec<u64>>,
    /// How many read in no way, but for the titles above the first row.
    unreadable: u64,
    /// The columns that have held a position too long to be a small number, such as an id.
    sure_columns: BTreeSet<String>,
}

impl<'a> Evidence<'a> {
    /// No evidence on `format` yet.
    pub(crate) fn new(format: &'a InputFormat) -> Self {
        let flags = Flags::beyond(format.convention).into_iter();
        Self {
            format,
            flags: flags.map(|flags| (flags, Comparison::default())).collect(),
            other_field: Doubt::default(),
            mere_numbers: format.column.is_none().then(Doubt::default),
            good_rows: 0,
            kept: Vec::new(),
            readable: 0,
            unreadable: 0,
            readings: BTreeMap::new(),
            sure_columns: BTreeSet::new(),
        }
    }

    /// Whether as many good rows have come as are ever kept.
    pub(crate) fn has_many_good_rows(&self) -> bool {
        self.good_rows >= KEPT_ROWS as u64
    }

    /// Adds the `row` at `line`, which has a position by default.
    pub(crate) fn add_good(&mut self, line: u64, row: impl FnOnce() -> Row) {
        self.good_rows += 1;
        if !self.format.is_checked && self.kept.len() < KEPT_ROWS {
            self.kept.push((line, row()));
        }
    }

    /// Adds the `row` at `line`, which has this `reading` by default.
    pub(crate) fn add(&mut self, line: u64, row: Row, reading: &Reading) {
        if self.format.is_checked {
            return;
        }
        if let Some(doubt) = &mut self.mere_numbers {
            match row.mere_number() {
                Some(place) => doubt_number(doubt, line, &row, place, self.format),
                None if reading.is_ok() => self.mere_numbers = None,
                None => {}
            }
        }
        match reading {
            Ok(_) => self.add_good(line, || row),
            Err(_) => self.try_all(line, &row),
        }
    }

    /// Why no row is to be scored, if the evidence is against a default.
    pub(crate) fn refusal(&mut self) -> Option<String> {
        self.strongest_doubt()?;
        for (line, row) in std::mem::take(&mut self.kept) {
            self.try_all(line, &row);
        }
        let (doubt, flags) = self.strongest_doubt()?;
        let (line, fault) = doubt.first.as_ref()?;
        let advice = match (self.cures(fault, flags.is_none()), flags) {
            (Some(cures), _) => format!("the input reads with {cures}"),
            (None, None) if *fault == Cause::Separated => {
                "a short game could pass for a move and its score; for a table, see --column"
                    .to_owned()
            }
            (None, None) => "only --column can say which field to read".to_owned(),
            (None, Some((flags, comparison))) => match comparison.only_default.1 {
                Some(other) if flags.are_about_sides() => {
                    format!("either side began (compare line {other}): add a column to_move")
                }
                Some(other) => format!("no one convention fits both this row and line {other}"),
                None => "this row is in another convention, and many are in none".to_owned(),
            },
        };
        Some(format!(
            "line {line}: {fault}. No row is scored, as {advice}"
        ))
    }

    /// The most rows that contradict a default, and the flags that read them if it is a convention.
    fn strongest_doubt(&self) -> Option<(&Doubt, Option<&(Flags, Comparison)>)> {
        let stands = |(flags, rows): &&(Flags, Comparison)| {
            // A row that both read alike is safe, but speaks for neither if others differ.
            let support = rows.only_default.0 + if rows.differs { 0 } else { rows.same };
            let is_stray_zero = flags.zero_based && rows.doubt.rows == 1;
            rows.doubt.is_outweighed_by(support)
                || is_stray_zero && self.good_rows >= SURE_MOVE_STRINGS
        };
        let conventions = (self.flags.iter().filter(|pair| !stands(pair)))
            .map(|pair| (&pair.1.doubt, Some(pair)));
        let fields = [
            Some(&self.other_field).filter(|doubt| !doubt.is_outweighed_by(self.good_rows)),
            self.mere_numbers.as_ref().filter(|doubt| doubt.rows > 0),
        ];
        let doubts = conventions.chain(fields.into_iter().flatten().map(|doubt| (doubt, None)));
        doubts.min_by_key(|(doubt, _)| std::cmp::Reverse(doubt.rows))
    }

    /// Tries `row` under all flags and, if its field is in doubt, in all columns.
    fn try_all(&mut self, line: u64, row: &Row) {
        let given = self.format.column.as_deref();
        let default = row.read(given, self.format.convention);
        let boards = self.boards(row, given, &default);
        self.count(None, &boards);
        for ((_, rows), other) in self.flags.iter_mut().zip(&boards) {
            match (&default, other) {
                (Ok(default), Some(other)) if default.game.board() == *other => rows.same += 1,
                (Ok(_), Some(_)) => rows.differs = true,
                (Ok(_), None) => {
                    rows.only_default.0 += 1;
                    rows.only_default.1.get_or_insert(line);
                }
                (Err(fault), Some(_)) => rows.doubt.add(line, fault),
                (Err(_), None) => {}
            }
        }
        let is_read = boards.iter().any(Option::is_some);
        let is_in_doubt = !is_read || self.field_doubts().any(|doubt| doubt.rows > 0);
        let has_rival = match &default {
            Err(Cause::Separated) => true,
            Err(Cause::DrawnRow) => false,
            _ => given.is_none() && is_in_doubt && self.try_columns(row),
        };
        if let (Err(fault), true) = (&default, has_rival && !is_read) {
            self.other_field.add(line, fault);
        }
        self.readable += u64::from(is_read || has_rival);
        self.unreadable += u64::from(!is_read && !has_rival && self.readable + self.good_rows > 0);
    }

    /// Tries each column of `row`, and tells whether one that rivals the default has a position.
    fn try_columns(&mut self, row: &Row) -> bool {
        let mut has_rival = false;
        for place in row.places() {
            let column = row.column(place);
            let default = row.read(Some(&column), self.format.convention);
            let boards = self.boards(row, Some(&column), &default);
            has_rival |= boards.iter().any(Option::is_some) && row.is_rival(place);
            if boards.iter().flatten().any(is_sure) && self.sure_columns.len() < MAX_COLUMNS {
                self.sure_columns.insert(column.clone());
            }
            self.count(Some(&column), &boards);
        }
        has_rival
    }

    /// The position in a `column` of `row` under each of the flags, given its `default` reading.
    fn boards(&self, row: &Row, column: Option<&str>, default: &Reading) -> Vec<Option<Board>> {
        let board_of = |reading: &Reading| Some(reading.as_ref().ok()?.game.board());
        // Whether the numbering can change the outcome, and whether the other flags can.
        let matters = match default {
            Ok(position) => [true, position.game.start() != Board::new()],
            Err(Cause::Position(fault)) => match fault.cure {
                Some(cure) => [cure.numbering.is_some(), cure.numbering.is_none()],
                None => [false; 2],
            },
            Err(fault) => [matches!(fault, Cause::Mover(..)); 2],
        };
        let board = |(flags, _): &(Flags, _)| match matters[usize::from(!flags.zero_based)] {
            true => board_of(&row.read(column, flags.convention)),
            false => board_of(default),
        };
        self.flags.iter().map(board).collect()
    }

    /// Counts the readings of a `column` that gave one of `boards`.
    fn count(&mut self, column: Option<&str>, boards: &[Option<Board>]) {
        let key = column.map(str::to_owned);
        if self.readings.len() < MAX_COLUMNS || self.readings.contains_key(&key) {
            let counts = self
                .readings
                .entry(key)
                .or_insert_with(|| vec![0; boards.len()]);
            for (count, board) in counts.iter_mut().zip(boards) {
                *count += u64::from(board.is_some());
            }
        }
    }

    /// The two doubts about which field is the position.
    fn field_doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.mere_numbers.iter().chain([&self.other_field])
    }

    /// The ways, of the fewest flags, in which all rows read but for typos. They name a column if
    /// the `fault` is about fields.
    fn cures(&self, fault: &Cause, is_about_fields: bool) -> Option<String> {
        let is_wanted = |column: &Option<String>| match column {
            Some(column) => self.sure_columns.contains(column),
            None => !is_about_fields,
        };
        let mut cures = Vec::new();
        for (column, counts) in self.readings.iter().filter(|(column, _)| is_wanted(column)) {
            for ((flags, _), &rows) in self.flags.iter().zip(counts) {
                let column = column
                    .iter()
                    .map(|name| format!("--column {}", quoted(name)));
                let words = Vec::from_iter(column.chain(flags.words(fault)));
                let typos = self.readable.saturating_sub(rows);
                if !words.is_empty()
                    && rows > 0
                    && self.unreadable <= 1 + rows / 10
                    && typos * ROWS_PER_TYPO <= rows
                {
                    cures.push(words);
                }
            }
        }
        let fewest = cures.iter().map(Vec::len).min()?;
        cures.retain(|words| words.len() == fewest);
        Some(listed(cures.iter().map(|words| words.join(" ")), "or"))
    }
}

/// Adds to `doubt` a `row` whose header names `place`, if another field has a real game.
fn doubt_number(doubt: &mut Doubt, line: u64, row: &Row, place: usize, format: &InputFormat) {
    let is_game = |&other: &usize| {
        let reading = row.read(Some(&row.column(other)), format.convention);
        other != place && reading.is_ok_and(|position| is_sure(&position.game.board()))
    };
    if let Some(other) = row.places().into_iter().find(is_game) {
        doubt.add(line, &Cause::Choice(row.name(place), row.name(other)));
    }
}

/// Whether `board` is more than a small number could be.
fn is_sure(board: &Board) -> bool {
    board.ply() >= SURE_DISCS
}

/// `name` as one word of a command.
fn quoted(name: &str) -> String {
    os_display::Quotable::maybe_quote(&*harmless(name)).to_string()
}

/// The flags that read a single `row`, which has this `fault` in `format`.
pub(crate) fn flags_for(row: &Row, fault: &Cause, format: &InputFormat) -> Option<String> {
    let mut evidence = Evidence::new(format);
    evidence.try_all(1, row);
    evidence.readings.retain(|column, _| column.is_none());
    evidence.cures(fault, false)
}

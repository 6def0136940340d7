//! Looks over all the rows for a *rival*: another column that could be the one with the positions.
//!
//! Many numbers happen to be legal moves, so one row proves little. But a column of games has far
//! more moves in all than a column of ids, best moves or node counts happens to spell.

use connect4_core::{Board, Convention, ReadError};

use crate::cause::Cause;
use crate::fields::{are_scores, is_score};
use crate::header::Header;
use crate::raw_record::{RawRecord, Reading, is_board};

/// The most fields of a row that are looked at.
const MAX_FIELDS: usize = 64;
/// Under a header, another column needs a game of this many moves to be a rival. Anything shorter
/// could be just a small number.
const SURE_MOVES: usize = 4;

/// What the rows so far say of their columns.
#[derive(Default)]
pub(crate) struct Rivals {
    convention: Convention,
    /// Whether the input has a title. That may be a header whose names are unknown, as `id,move`
    /// is, so the numbers after the first field can no longer be trusted to be scores.
    pub(crate) has_title: bool,
    /// Without a header: the moves in the first field, over all rows.
    first_moves: usize,
    /// The same total for each other field, and the first line on which that field had moves.
    other_moves: Vec<(usize, u64)>,
    /// The fewest fields of any row with a position.
    narrowest: Option<usize>,
    /// The first row that was accepted although another of its fields is also a game: its number of
    /// fields, its line, and the index of that other field.
    second_game: Option<(usize, u64, usize)>,
    /// Under a header: whether the named column has held a position that cannot be a move count,
    /// which is a number up to 42.
    is_named_sure: bool,
    /// Until then, the first row with a game in another column.
    unnamed_game: Option<(u64, Cause)>,
}

impl Rivals {
    /// Starts with no rows, for an input in this `convention`.
    pub(crate) fn new(convention: Convention) -> Self {
        Self {
            convention,
            ..Self::default()
        }
    }

    /// Adds a good row of `width` fields, of which the first has these `moves`.
    pub(crate) fn add_first(&mut self, moves: usize, width: usize) {
        self.first_moves += moves;
        self.narrowest = Some(self.narrowest.map_or(width, |other| other.min(width)));
    }

    /// Adds the row at `line`, and gives back its `reading` unless another field spoils it.
    pub(crate) fn add(&mut self, line: u64, record: &RawRecord, reading: Reading) -> Reading {
        match &record.header {
            Some(header) => self.add_named(line, record, header),
            None if record.has_cells_at(0) => self.first_moves += Board::CELLS,
            None => return self.add_unnamed(line, record, reading),
        }
        reading.map_err(|cause| shifted(record, &cause, self.convention).unwrap_or(cause))
    }

    /// As [`add`](Self::add), for a row without a header whose position is one field.
    fn add_unnamed(&mut self, line: u64, record: &RawRecord, reading: Reading) -> Reading {
        let (fields, width) = (&record.fields, record.fields.len());
        let is_separated = is_separated(record);
        let has_only_scores = are_scores(fields.from(1)) && !is_separated;
        let counted = if has_only_scores && !self.has_title {
            0
        } else {
            width.min(MAX_FIELDS)
        };
        self.other_moves
            .resize(counted.max(self.other_moves.len()), (0, 0));
        let mut second_game = None;
        for index in 1..counted {
            let moves = moves_at(record, index, self.convention);
            let (total, first_line) = self.other_moves[index];
            self.other_moves[index] = (total + moves, if total == 0 { line } else { first_line });
            if moves > 0 && !has_only_scores {
                second_game.get_or_insert(index);
            }
        }
        // In a row with more fields than others, a second game is probably the rest of the first,
        // split off by a stray space, as in `445 366`.
        let stray = second_game.filter(|_| self.narrowest.is_some_and(|other| other < width));
        let reading = match (reading, stray) {
            (Ok(_), Some(_)) if is_separated => Err(ReadError::Grouped.into()),
            (Ok(_), Some(index)) => Err(Cause::Stray(index + 1)),
            (reading, _) => reading,
        };
        let moves = moves_at(record, 0, self.convention);
        if reading.is_ok() {
            self.second_game = self.second_game.or(second_game.map(|at| (width, line, at)));
            self.add_first(moves, width);
        } else {
            self.first_moves += moves;
        }
        reading
    }

    /// Adds a row under `header`. A column called `moves` may hold the number of moves instead.
    fn add_named(&mut self, line: u64, record: &RawRecord, header: &Header) {
        let (&[named], None, false) = (&header.positions[..], &header.cells, self.is_named_sure)
        else {
            return;
        };
        let is_count = (record.fields.get(named).parse()).is_ok_and(|n: usize| n <= Board::CELLS);
        if !is_count {
            self.is_named_sure = record.game_at(named, self.convention).is_ok();
        } else if self.unnamed_game.is_none() && record.has_width(header, named) {
            let mut others = 0..record.fields.len().min(MAX_FIELDS);
            let other = others.find(|&at| moves_at(record, at, self.convention) >= SURE_MOVES);
            let rivals = |other| Cause::Rivals(header.column(named), header.column(other));
            self.unnamed_game = other.map(|other| (line, rivals(other)));
        }
    }

    /// If the rows so far have a rival column, returns a line that shows it and the cause to
    /// report.
    pub(crate) fn verdict(&self) -> Option<(u64, Cause)> {
        let others = self.other_moves.iter().enumerate().rev();
        if let Some((index, &(moves, line))) = others.max_by_key(|(_, (moves, _))| moves)
            && moves > 0
            && 2 * moves >= self.first_moves
        {
            return Some((line, rivals(0, index)));
        }
        match self.second_game {
            // This row may have a stray space, but it was accepted before any narrower row showed
            // that. It is too late to reject just this row, so the input is refused.
            Some((width, line, index)) if self.narrowest < Some(width) => {
                Some((line, rivals(0, index)))
            }
            _ => self.unnamed_game.clone().filter(|_| !self.is_named_sure),
        }
    }
}

/// For a board that failed with `cause`, looks for 42 cells that start at a later field and do form
/// a board. An id of 0, 1 or 2 looks like a cell, and shifts the board that follows it.
fn shifted(record: &RawRecord, cause: &Cause, convention: Convention) -> Option<Cause> {
    let first = match &record.header {
        Some(header) => header.cells.as_ref()?.start(),
        None => 0,
    };
    let last = (record.fields.len().checked_sub(Board::CELLS)?).min(MAX_FIELDS);
    let start = (first + 1..=last).find(|&start| match record.game_at(start, convention) {
        Ok(game) => game.moves().is_empty(),
        Err(fault) => cause.cure().is_none() && fault.cure().is_some_and(|c| c.numbering.is_none()),
    })?;
    Some(rivals(first, start))
}

/// The fields at two indices, as rivals.
fn rivals(one: usize, other: usize) -> Cause {
    Cause::Rivals((one + 1).to_string(), (other + 1).to_string())
}

/// How many moves the field at `index` has under any convention. A board counts as 42.
fn moves_at(record: &RawRecord, index: usize, convention: Convention) -> usize {
    let field = record.fields.get(index);
    match record.game_at(index, convention) {
        Ok(game) if is_board(&game) && game.board() != Board::new() => Board::CELLS,
        Ok(game) => game.moves().len(),
        Err(Cause::Notation(fault)) => match (fault.cause, fault.cure) {
            (_, Some(cure)) if cure.numbering.is_none() => Board::CELLS,
            (_, Some(_)) => field.matches(|c: char| c.is_ascii_digit()).count(),
            // A data frame or a spreadsheet has spoilt what may have been moves.
            (ReadError::Decimal, _) => usize::from(field.ends_with(".0") && !is_score(field)),
            (cause, _) => usize::from(cause == ReadError::Rounded),
        },
        Err(_) => 0,
    }
}

/// Whether the fields are single digits, as the moves of one game can be written.
fn is_separated(record: &RawRecord) -> bool {
    let mut filled = record.fields.from(0).filter(|field| !field.is_empty());
    filled.clone().count() > 2 && filled.all(|field| matches!(field.as_bytes(), [b'0'..=b'7']))
}

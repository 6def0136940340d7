//! Judges, over all the rows, whether another column could be the one with the positions.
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
/// The fewest moves that a header's other columns need, not to be taken for small numbers.
const SURE_MOVES: usize = 4;

/// What the rows so far say of their columns.
#[derive(Default)]
pub(crate) struct Rivals {
    /// Whether the input has a title. That may be a header whose names are unknown, as `id,move`
    /// is, so the numbers after the first field can no longer be trusted to be scores.
    pub(crate) has_title: bool,
    /// Without a header: the moves in the first field, over all rows.
    first_moves: usize,
    /// The same for each other field, with the first line that had any.
    other_moves: Vec<(usize, u64)>,
    /// The fewest fields of any row with a position.
    narrowest: Option<usize>,
    /// The line, width and field of the first row that was given although it had a second game.
    doubled: Option<(u64, usize, usize)>,
    /// Under a header: whether the named column has held more than a number of moves could be.
    is_named_sure: bool,
    /// Until then, the first row with a game in another column.
    unnamed_game: Option<(u64, Cause)>,
}

impl Rivals {
    /// Adds a row of `width` fields, of which the first has these `moves` and the rest are scores.
    pub(crate) fn add_usual(&mut self, moves: usize, width: usize) {
        self.first_moves += moves;
        self.narrowest = Some(self.narrowest.map_or(width, |other| other.min(width)));
    }

    /// Adds the row at `line`, and gives back its `reading` unless another field spoils it.
    pub(crate) fn add(
        &mut self,
        line: u64,
        record: &RawRecord,
        reading: Reading,
        convention: Convention,
    ) -> Reading {
        let width = record.fields.len();
        if let Some(header) = &record.header {
            self.add_named(line, record, header, convention);
            return reading.map_err(|cause| shifted(record, &cause, convention).unwrap_or(cause));
        } else if record.has_cells_at(0) {
            self.first_moves += Board::CELLS;
            return reading.map_err(|cause| shifted(record, &cause, convention).unwrap_or(cause));
        }
        let second_game = self.add_others(line, record, convention);
        let moves = moves_at(record, 0, convention);
        match (second_game, &reading) {
            (_, Err(_)) => self.first_moves += moves,
            // A stray space, or separated moves, among rows that have neither.
            (Some(index), _) if self.narrowest.is_some_and(|other| other < width) => {
                self.first_moves += moves;
                return Err(match is_separated(record) {
                    true => ReadError::Grouped.into(),
                    false => Cause::Stray(index + 1),
                });
            }
            _ => {
                self.doubled = self.doubled.or(second_game.map(|at| (line, width, at)));
                self.add_usual(moves, width);
            }
        }
        reading
    }

    /// Counts the moves after the first field. Returns a field with moves that are no score.
    fn add_others(
        &mut self,
        line: u64,
        record: &RawRecord,
        convention: Convention,
    ) -> Option<usize> {
        let (fields, is_separated) = (&record.fields, is_separated(record));
        if are_scores(fields.from(1)) && !is_separated && !self.has_title {
            return None;
        }
        let width = fields.len().min(MAX_FIELDS);
        (self.other_moves).resize(width.max(self.other_moves.len()), (0, 0));
        let mut second_game = None;
        for (index, (total, first_line)) in self.other_moves[..width].iter_mut().enumerate().skip(1)
        {
            let moves = moves_at(record, index, convention);
            if *total == 0 {
                *first_line = line;
            }
            *total += moves;
            if moves >= Board::CELLS || moves > 0 && (is_separated || !is_score(fields.get(index)))
            {
                second_game.get_or_insert(index);
            }
        }
        second_game
    }

    /// Adds a row under `header`. A column called `moves` may hold the number of moves instead.
    fn add_named(
        &mut self,
        line: u64,
        record: &RawRecord,
        header: &Header,
        convention: Convention,
    ) {
        let (&[named], None, false) = (&header.positions[..], &header.cells, self.is_named_sure)
        else {
            return;
        };
        let is_count = (record.fields.get(named).parse()).is_ok_and(|n: usize| n <= Board::CELLS);
        if !is_count {
            self.is_named_sure = record.game_at(named, convention).is_ok();
        } else if self.unnamed_game.is_none() && record.fields.len() == header.names.len() {
            let mut others = 0..record.fields.len().min(MAX_FIELDS);
            let other = others.find(|&other| moves_at(record, other, convention) >= SURE_MOVES);
            let rivals = |other| Cause::Rivals(header.column(named), header.column(other));
            self.unnamed_game = other.map(|other| (line, rivals(other)));
        }
    }

    /// A line that shows a rival, and its cause, if the rows so far have one.
    pub(crate) fn verdict(&self) -> Option<(u64, Cause)> {
        let strongest = (self.other_moves.iter().enumerate().rev())
            .max_by_key(|(_, (moves, _))| moves)
            .filter(|(_, (moves, _))| *moves > 0 && 2 * moves >= self.first_moves)
            .map(|(index, &(_, line))| (line, with_first(index)));
        let stray = (self
            .doubled
            .filter(|&(_, width, _)| self.narrowest < Some(width)))
        .map(|(line, _, index)| (line, with_first(index)));
        let unnamed = self.unnamed_game.clone().filter(|_| !self.is_named_sure);
        strongest.or(stray).or(unnamed)
    }
}

/// The rival of a board that has this `cause`, if 42 later cells are a board. An id of 0, 1 or 2
/// looks like a cell, and shifts the board that follows it.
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
    Some(Cause::Rivals(
        (first + 1).to_string(),
        (start + 1).to_string(),
    ))
}

/// The first field, and its rival at `index`.
fn with_first(index: usize) -> Cause {
    Cause::Rivals("1".to_owned(), (index + 1).to_string())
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

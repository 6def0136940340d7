//! Where in a row its position could be, and what those places are called.

use std::sync::Arc;

use connect4_core::{Board, Convention, ReadError};

use super::Row;
use crate::fields::are_scores;
use crate::format::index_of;
use crate::header::Header;

/// How many of a row's first fields must be cells for it to be meant as a board. A position and
/// its scores have fewer.
const SURE_CELLS: usize = 10;
/// The most fields of a row that are tried as its position.
const MAX_PLACES: usize = 64;

impl Row {
    /// Whether the fields from `place` on are meant as a board's cells, in a row without a header.
    pub(super) fn has_cells_at(&self, place: usize) -> bool {
        let mut cells = (self.fields.from(place).take(Board::CELLS)).filter(|field| is_cell(field));
        is_cell(self.fields.get(place)) && cells.nth(SURE_CELLS - 1).is_some()
    }

    /// Whether all that follows the first place is its scores.
    pub(super) fn ends_in_scores(&self) -> bool {
        are_scores((self.fields).from(if self.has_cells_at(0) {
            Board::CELLS
        } else {
            1
        }))
    }

    /// Where a position could be. A board's cell is no place, unless a whole board starts there.
    pub(crate) fn places(&self) -> Vec<usize> {
        let (count, mut end_of_cells) = (self.fields.len(), 0);
        let places = (0..count).filter(|&place| match &self.header {
            Some(header) if header.is_cell(place) => {
                header.board_at(place, Convention::default()).is_some()
            }
            Some(_) => true,
            None if place < end_of_cells => {
                place + Board::CELLS <= count && self.has_cells_at(place)
            }
            None if self.has_cells_at(place) => {
                end_of_cells = place + Board::CELLS;
                true
            }
            None => true,
        });
        places.take(MAX_PLACES).collect()
    }

    /// Whether the field at `place`, which is not named as the position, may be it all the same: it
    /// is long enough for a board, or for a game and has one of the lesser names.
    pub(super) fn is_contender(&self, header: &Header, place: usize) -> bool {
        let length = self.fields.get(place).len();
        !header.positions.contains(&place)
            && (length >= Board::CELLS || length > 2 && header.lesser.contains(&place))
    }

    /// Whether a position at `place` would contradict the default. A score does not, and nor does a
    /// field that the header gives another name.
    pub(crate) fn is_rival(&self, place: usize) -> bool {
        match &self.header {
            Some(header) => {
                header.positions.contains(&place)
                    || header.is_cell(place)
                    || self.is_contender(header, place)
            }
            None => self.has_cells_at(place) || !self.ends_in_scores() && !self.is_separated(),
        }
    }

    /// The field that the header names as the position, if it could as well be a number of moves.
    pub(crate) fn mere_number(&self) -> Option<usize> {
        let header = self
            .header
            .as_ref()
            .filter(|header| header.cells.is_none())?;
        let is_count = |&place: &usize| {
            self.fields
                .get(place)
                .parse()
                .is_ok_and(|n: usize| n <= Board::CELLS)
        };
        let is_whole = self.fields.len() == header.names.len();
        match header.positions[..] {
            [place] if is_whole => Some(place).filter(is_count),
            _ => None,
        }
    }

    /// What `--column` takes for `place`.
    pub(crate) fn column(&self, place: usize) -> String {
        let is_usable = |header: &&Arc<Header>| {
            let name = header.names.get(place);
            let is_word = !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == '_');
            header.delimiter.is_none() || is_word && header.find(name) == Some(place)
        };
        match self.header.as_ref().filter(is_usable) {
            Some(header) => header.names.get(place).to_owned(),
            None => (place + 1).to_string(),
        }
    }

    /// `place` in a message.
    pub(crate) fn name(&self, place: usize) -> String {
        match self.column(place) {
            number if index_of(&number).is_some() => format!("field {number}"),
            name => format!("{name:?}"),
        }
    }
}

/// Whether `field` is a cell in some alphabet.
pub(super) fn is_cell(field: &str) -> bool {
    Board::from_cells([field]) == Err(ReadError::CellCount(1))
}

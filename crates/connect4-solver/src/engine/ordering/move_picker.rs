//! The moves of a node that are still to be tried, best first.

use crate::engine::children::lane;

/// Marks a column without a move.
const NONE: i32 = i32::MIN;

/// Most nodes need only their best move, so nothing is sorted: each pick takes the maximum of what
/// is left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MovePicker {
    /// A rating for each column, with the move's cell in its low six bits.
    entries: [i32; 8],
    /// Their maximum, until the first pick. Reading them back just after they are written would
    /// stall the processor.
    first: Option<i32>,
}

impl MovePicker {
    /// No moves.
    pub(crate) const EMPTY: Self = Self {
        entries: [NONE; 8],
        first: Some(NONE),
    };

    /// Adds the move to `cell`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn push(&mut self, cell: usize, rating: i32) {
        let entry = rating.max(NONE + 64) & !63 | cell as i32;
        self.entries[lane(cell)] = entry;
        self.first = self.first.map(|first| first.max(entry));
    }

    /// Puts the move to `cell` back, as the `place`th of those behind all rated moves.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn defer(&mut self, cell: usize, place: u32) {
        self.push(cell, NONE + 64 * (8 - place as i32));
    }
}

impl Iterator for MovePicker {
    type Item = usize;

    /// Takes the cell of the best move.
    #[cfg_attr(optimized, inline(always))]
    fn next(&mut self) -> Option<usize> {
        let best = match self.first.take() {
            Some(first) => first,
            None => self.entries.into_iter().fold(NONE, i32::max),
        };
        (best != NONE).then(|| {
            let cell = (best & 63) as usize;
            self.entries[lane(cell)] = NONE;
            cell
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_come_best_first_and_deferred_ones_last() {
        let mut picker = MovePicker::EMPTY;
        for (cell, rating) in [(0, -500), (9, 7000), (26, 300), (53, 9000)] {
            picker.push(cell, rating);
        }
        for (cell, place) in [(53, 1), (9, 2)] {
            assert_eq!(picker.next(), Some(cell));
            picker.defer(cell, place);
        }
        assert_eq!(picker.collect::<Vec<_>>(), [26, 0, 53, 9]);
        assert_eq!(MovePicker::EMPTY.count(), 0);
    }
}

//! The moves of a node that are still to be tried, best first.

use super::children::lane;

/// Marks a column without a move.
const NONE: i32 = i32::MIN;

/// A rating for each column, with the move's cell in its low six bits. Most
/// nodes need only their best move, so nothing is sorted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Queue([i32; 7]);

impl Queue {
    /// No moves.
    pub(crate) const EMPTY: Self = Self([NONE; 7]);

    /// Adds the move to `cell`.
    #[inline(always)]
    pub(crate) fn push(&mut self, cell: usize, rating: i32) {
        self.0[lane(cell).min(6)] = rating.max(NONE + 64) & !63 | cell as i32;
    }

    /// Adds the move to `cell` as the `place`th of those behind all rated moves.
    #[inline(always)]
    pub(crate) fn push_last(&mut self, cell: usize, place: u32) {
        self.push(cell, NONE + 64 * (8 - place as i32));
    }
}

impl Iterator for Queue {
    type Item = usize;

    /// Takes the cell of the best move.
    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(NONE, i32::max);
        (best != NONE).then(|| {
            let cell = (best & 63) as usize;
            self.0[lane(cell).min(6)] = NONE;
            cell
        })
    }
}

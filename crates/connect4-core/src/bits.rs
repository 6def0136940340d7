//! Sets of cells as bits, in the layout that [`Board::discs`](crate::Board::discs) draws.
//!
//! The two spare bits above each column are never set, so a line cannot wrap into the next column.

use crate::Column;

/// The bottom cell of every column.
pub(crate) const BOTTOM: u64 = 0x0001_0101_0101_0101;

/// The top cell of every column.
pub(crate) const TOP: u64 = BOTTOM << 5;

/// All 42 cells.
pub(crate) const BOARD: u64 = BOTTOM * 0x3f;

/// The distance between neighbours on a line: up, falling, across and rising.
pub(crate) const STEPS: [u32; 4] = [1, 7, 8, 9];

/// The six cells of `column`.
#[inline]
pub(crate) const fn column(column: Column) -> u64 {
    0x3f << (8 * column.index())
}

/// The lowest free cell of each column that has one.
#[inline]
pub(crate) const fn landing_cells(occupied: u64) -> u64 {
    (occupied + BOTTOM) & BOARD
}

/// The first cell of each four in `discs` that runs along `step`.
#[inline]
pub(crate) const fn four_starts(discs: u64, step: u32) -> u64 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

/// Whether `discs` holds four in a line.
#[inline]
pub(crate) fn has_four(discs: u64) -> bool {
    let starts = STEPS.map(|step| four_starts(discs, step));
    starts.into_iter().fold(0, |all, starts| all | starts) != 0
}

/// The cells, free or not, that make a line of four with three of `discs`.
#[inline]
pub(crate) fn completions(discs: u64) -> u64 {
    let along = |step: u32| {
        let (before, after) = (discs << step, discs >> step);
        let two_before = before & (before << step);
        let two_after = after & (after >> step);
        two_before & (after | discs << (3 * step)) | two_after & (before | discs >> (3 * step))
    };
    STEPS.into_iter().fold(0, |all, step| all | along(step)) & BOARD
}

/// `cells` with left and right exchanged.
#[inline]
pub(crate) const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

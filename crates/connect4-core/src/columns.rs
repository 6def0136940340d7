//! A set of columns.

use core::{fmt, iter::FusedIterator};

use crate::{Column, bits};

/// A set of columns that iterates from left to right, without allocating.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Columns {
    /// One cell of each column in the set.
    cells: u64,
}

impl Columns {
    /// The columns of `cells`, which holds at most one cell of each.
    #[inline]
    pub(crate) const fn of(cells: u64) -> Self {
        Self { cells }
    }

    /// Whether `column` is in the set.
    #[inline]
    pub const fn contains(&self, column: Column) -> bool {
        self.cells & bits::column(column) != 0
    }

    /// Whether the set has no column.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.cells == 0
    }
}

impl Iterator for Columns {
    type Item = Column;

    /// Takes the leftmost column.
    #[inline]
    fn next(&mut self) -> Option<Column> {
        let column = Column::from_index(self.cells.trailing_zeros() as usize / 8)?;
        self.cells &= self.cells - 1;
        Some(column)
    }

    /// The exact number of columns left.
    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.cells.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Columns {}

impl FusedIterator for Columns {}

impl fmt::Debug for Columns {
    /// Lists the columns.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}

//! A board and a search that share nothing with the crates under test. Everything counts from 0.

use std::collections::HashMap;
use std::sync::LazyLock;

/// A column and a row.
pub(crate) type Cell = (usize, usize);

/// The 69 lines of four, each from left to right or upwards.
pub(crate) static LINES: LazyLock<Vec<Vec<Cell>>> = LazyLock::new(|| {
    let mut lines = Vec::new();
    for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        for (column, row) in (0..7).flat_map(|column| (0..6).map(move |row| (column, row))) {
            let line = [0, 1, 2, 3].map(|n: i32| (column + n * right, row + n * up));
            if line[3].0 < 7 && (0..6).contains(&line[3].1) {
                lines.push(line.map(|(c, r)| (c as usize, r as usize)).to_vec());
            }
        }
    }
    lines
});

/// Each column's discs from the bottom up: 0 for X and 1 for O.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid([Vec<usize>; 7]);

impl Grid {
    pub(crate) fn after(columns: &[usize]) -> Self {
        (columns.iter()).fold(Self::default(), |grid, &column| grid.play(column))
    }

    pub(crate) fn play(&self, column: usize) -> Self {
        let mut next = self.clone();
        next.0[column].push(self.mover());
        assert!(next.0[column].len() <= 6);
        next
    }

    pub(crate) fn discs(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub(crate) fn mover(&self) -> usize {
        self.discs() % 2
    }

    pub(crate) fn get(&self, (column, row): Cell) -> Option<usize> {
        self.0[column].get(row).copied()
    }

    /// The cell in which a disc lands in `column`.
    pub(crate) fn landing(&self, column: usize) -> Cell {
        (column, self.0[column].len())
    }

    /// The cells that can be played.
    pub(crate) fn playable(&self) -> Vec<Cell> {
        Vec::from_iter((0..7).map(|c| self.landing(c)).filter(|cell| cell.1 < 6))
    }

    pub(crate) fn empty(&self) -> Vec<Cell> {
        Vec::from_iter((0..7).flat_map(|c| (self.0[c].len()..6).map(move |row| (c, row))))
    }

    /// Whether `cell` is empty, and a disc of `side` there would complete the line `four`.
    pub(crate) fn completes(&self, side: usize, cell: Cell, four: &[Cell]) -> bool {
        let fits = |&at: &Cell| self.get(at) == (at != cell).then_some(side);
        four.contains(&cell) && four.iter().all(fits)
    }

    /// Whether `side` has a threat at `cell`, by a four that has none of the `void` cells.
    pub(crate) fn threatens(&self, side: usize, cell: Cell, void: &[Cell]) -> bool {
        let counts = |four: &Vec<Cell>| !four.iter().any(|at| void.contains(at));
        (LINES.iter()).any(|four| self.completes(side, cell, four) && counts(four))
    }

    /// The cells in which `side` could connect four now.
    pub(crate) fn fours(&self, side: usize) -> Vec<Cell> {
        let mut cells = self.playable();
        cells.retain(|&cell| self.threatens(side, cell, &[]));
        cells
    }

    /// Whether `side` can force a four within so many `plies`, where its fours through the `void`
    /// cells do not count.
    pub(crate) fn wins(&self, side: usize, plies: usize, void: &[Cell]) -> bool {
        self.search(side, plies, void, &mut HashMap::new())
    }

    fn search(
        &self,
        side: usize,
        plies: usize,
        void: &[Cell],
        seen: &mut HashMap<Self, bool>,
    ) -> bool {
        let cells = self.playable();
        if plies == 0 || cells.is_empty() {
            return false;
        }
        if let Some(&wins) = seen.get(self) {
            return wins;
        }
        let is_own = self.mover() == side;
        let ignored = if is_own { void } else { &[] };
        if (cells.iter()).any(|&cell| self.threatens(self.mover(), cell, ignored)) {
            return is_own;
        }
        let mut results =
            (cells.iter()).map(|c| self.play(c.0).search(side, plies - 1, void, seen));
        let wins = if is_own {
            results.any(|w| w)
        } else {
            results.all(|w| w)
        };
        seen.insert(self.clone(), wins);
        wins
    }
}

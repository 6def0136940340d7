//! The rule of `docs/plans.md` on a plain array, sharing no logic with the crates under test.
//! Columns and rows count from 0.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::array;
use std::collections::HashSet;
use std::sync::LazyLock;

use connect4_core::Game;

/// A column and a row.
type Cell = (usize, usize);

/// The 69 lines of four.
static LINES: LazyLock<Vec<[Cell; 4]>> = LazyLock::new(|| {
    let mut lines = Vec::new();
    for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        for (column, row) in (0..7).flat_map(|column| (0..6).map(move |row| (column, row))) {
            let line = [0, 1, 2, 3].map(|n: i32| (column + n * right, row + n * up));
            if line[3].0 < 7 && (0..6).contains(&line[3].1) {
                lines.push(line.map(|(column, row)| (column as usize, row as usize)));
            }
        }
    }
    lines
});

/// For each cell, the indices of the lines through it.
static LINES_THROUGH: LazyLock<[[Vec<usize>; 6]; 7]> = LazyLock::new(|| {
    let through = |cell| (0..69).filter(|&i| LINES[i].contains(&cell)).collect();
    array::from_fn(|column| array::from_fn(|row| through((column, row))))
});

/// The cells by column and row: 0 if empty, 1 for X and 2 for O.
pub(crate) type Cells = [[u8; 6]; 7];

/// A position. Sides are 0 for X and 1 for O.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) cells: Cells,
    heights: [u8; 7],
    discs: usize,
    last_column: Option<usize>,
    /// Each side's discs in each line.
    counts: [[u8; 69]; 2],
    /// For each side, the cells of the lines in which it has three discs.
    in_a_three: [[[bool; 6]; 7]; 2],
    /// Whether the last move connected four.
    pub(crate) is_won: bool,
}

impl Grid {
    /// The position after `columns`.
    pub(crate) fn after(columns: impl IntoIterator<Item = usize>) -> Self {
        let empty = Self {
            cells: [[0; 6]; 7],
            heights: [0; 7],
            discs: 0,
            last_column: None,
            counts: [[0; 69]; 2],
            in_a_three: [[[false; 6]; 7]; 2],
            is_won: false,
        };
        columns.into_iter().fold(empty, |grid, c| grid.play(c))
    }

    /// The position after the moves of `game`.
    pub(crate) fn of(game: &Game) -> Self {
        Self::after(game.moves().iter().map(|column| column.index()))
    }

    /// The position after a move, which must be legal.
    pub(crate) fn play(mut self, column: usize) -> Self {
        assert!(!self.is_won);
        let (side, row) = (self.mover(), self.height(column));
        self.cells[column][row] = side as u8 + 1;
        self.heights[column] += 1;
        self.discs += 1;
        self.last_column = Some(column);
        for &line in &LINES_THROUGH[column][row] {
            self.counts[side][line] += 1;
            if self.counts[side][line] == 3 {
                for (column, row) in LINES[line] {
                    self.in_a_three[side][column][row] = true;
                }
            }
            self.is_won |= self.counts[side][line] == 4;
        }
        self
    }

    /// The columns with room.
    pub(crate) fn open_columns(&self) -> impl Iterator<Item = usize> {
        (0..7).filter(|&column| self.height(column) < 6)
    }

    /// The side to move.
    fn mover(&self) -> usize {
        self.discs % 2
    }

    /// The number of discs in `column`, which is the row of its next.
    fn height(&self, column: usize) -> usize {
        self.heights[column].into()
    }

    /// Whether `side` has a threat `above` cells over the next cell of `column`.
    fn has_threat(&self, side: usize, column: usize, above: usize) -> bool {
        let row = self.height(column) + above;
        row < 6 && self.in_a_three[side][column][row]
    }

    /// The columns in which `side` would connect four now.
    fn fours(&self, side: usize) -> impl Iterator<Item = usize> {
        (0..7).filter(move |&column| self.has_threat(side, column, 0))
    }

    /// Whether `column` has room, and its next cell is not just under a threat of the other side.
    fn is_safe(&self, column: usize) -> bool {
        self.height(column) < 6 && !self.has_threat(1 - self.mover(), column, 1)
    }

    /// Whether a move in `column` makes a double threat, and is not just under a threat.
    fn makes_double_threat(&self, column: usize) -> bool {
        self.is_safe(column) && {
            let (us, next) = (self.mover(), self.play(column));
            next.fours(us).count() >= 2 || next.fours(us).any(|c| next.has_threat(us, c, 1))
        }
    }

    /// The moves that connect four, or else block a four, or else make a double threat.
    pub(crate) fn tactics(&self) -> Vec<usize> {
        let mut moves = Vec::from_iter(self.fours(self.mover()));
        if moves.is_empty() {
            moves.extend(self.fours(1 - self.mover()));
        }
        if moves.is_empty() {
            moves.extend((0..7).filter(|&column| self.makes_double_threat(column)));
        }
        moves
    }

    /// The move of the habit, if it gives one.
    pub(crate) fn habit(&self) -> Option<usize> {
        self.habits().into_iter().flatten().next()
    }

    /// The move of each part of the habit: the block, the answer on top, and the tallest column.
    pub(crate) fn habits(&self) -> [Option<usize>; 3] {
        let on_top = self.last_column.filter(|&column| self.height(column) < 6);
        let highest = self.open_columns().map(|c| self.height(c)).max();
        let tallest = Vec::from_iter(
            self.open_columns()
                .filter(|&c| Some(self.height(c)) == highest),
        );
        let tallest = (tallest.len() == 1).then(|| tallest[0]);
        [self.fours(1 - self.mover()).next(), on_top, tallest]
    }

    /// Whether the next move is a four or a double threat. A block may be a double threat too.
    pub(crate) fn has_finish(&self) -> bool {
        let finishes = |column| self.play(column).is_won || self.makes_double_threat(column);
        self.tactics().into_iter().any(finishes)
    }
}

/// The claims, the whole order and the urgent cell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rule {
    pub(crate) claims_odd: [bool; 7],
    pub(crate) order: [usize; 7],
    pub(crate) urgent: Option<Cell>,
}

impl Rule {
    /// Reads a text like `eeeeoee 37 c3`.
    pub(crate) fn parse(text: &str) -> Self {
        let (claims, rest) = text.split_at(7);
        assert!(claims.chars().all(|claim| "eo".contains(claim)), "{text}");
        let (mut order, mut urgent) = (Vec::new(), None);
        for word in rest.split_whitespace() {
            match *word.as_bytes() {
                [column @ b'a'..=b'g', row @ b'1'..=b'6'] => {
                    urgent = Some(((column - b'a').into(), (row - b'1').into()));
                }
                _ => order.extend(word.bytes().map(|digit| usize::from(digit - b'1'))),
            }
        }
        for column in [4, 3, 5, 2, 6, 1, 7].map(|number| number - 1) {
            if !order.contains(&column) {
                order.push(column);
            }
        }
        Self {
            claims_odd: array::from_fn(|column| claims.as_bytes()[column] == b'o'),
            order: order.try_into().expect(text),
            urgent,
        }
    }

    /// The rule for the mirror image.
    pub(crate) fn mirror(&self) -> Self {
        Self {
            claims_odd: array::from_fn(|column| self.claims_odd[6 - column]),
            order: self.order.map(|column| 6 - column),
            urgent: self.urgent.map(|(column, row)| (6 - column, row)),
        }
    }

    /// Every move that the seven steps allow: none if each is just under a threat of the other side.
    pub(crate) fn moves(&self, grid: &Grid) -> Vec<usize> {
        let mut moves = grid.tactics();
        if moves.is_empty() {
            let first = |wanted: &dyn Fn(usize) -> bool| {
                let mut columns = self.order.into_iter();
                columns.find(|&column| grid.is_safe(column) && wanted(column))
            };
            let is_claimed = |c| ((grid.height(c) + 1) % 2 == 1) == self.claims_odd[c];
            let choice = first(&|column| self.urgent == Some((column, grid.height(column))))
                .or_else(|| first(&|column| grid.last_column == Some(column) && is_claimed(column)))
                .or_else(|| first(&is_claimed))
                .or_else(|| first(&|_| true));
            moves.extend(choice);
        }
        moves
    }
}

/// What a rule must reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Goal {
    Win,
    AtLeastDraw,
}

/// Plays `rule` for the side that has just moved on `grid`, against every defence and with every move
/// that it allows. If it always reaches `goal`, this is the number of positions that the defence met.
pub(crate) fn prove(grid: &Grid, rule: &Rule, goal: Goal) -> Option<usize> {
    let mut seen = HashSet::new();
    holds(grid, rule, goal, &mut seen).then_some(seen.len())
}

/// The search of [`prove`]. One failure ends it, so a position seen before has held.
fn holds(grid: &Grid, rule: &Rule, goal: Goal, seen: &mut HashSet<Cells>) -> bool {
    if grid.is_won || grid.discs == 42 {
        return grid.is_won || goal == Goal::AtLeastDraw;
    }
    !seen.insert(grid.cells)
        || grid.open_columns().all(|defence| {
            let next = grid.play(defence);
            if next.is_won || next.discs == 42 {
                return !next.is_won && goal == Goal::AtLeastDraw;
            }
            let moves = rule.moves(&next);
            !moves.is_empty()
                && moves
                    .iter()
                    .all(|&c| holds(&next.play(c), rule, goal, seen))
        })
}

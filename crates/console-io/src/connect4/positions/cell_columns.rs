//! The columns of a table that are the cells of a board.

use std::collections::BTreeSet;

use connect4_core::{Board, CellOrder, Convention, Game};

use super::position::{Position, Reading};

/// Which columns hold the cells.
#[derive(Debug)]
pub(super) struct CellColumns {
    /// Their indices, in the order of the cells. Any past the first 42 are spare, as when a label
    /// is numbered along with the cells.
    pub(super) indices: Vec<usize>,
    /// The user's convention, with the order that the header's shape gives if it has none.
    convention: Convention,
    /// Whether the names have put the cells in another order than `--cell-order` would.
    is_moved: bool,
}

impl CellColumns {
    /// The cells among a header's `names`: `a1` to `g6`, or else 42 or more different names that
    /// have one pattern with a number in it, as `pos_01` to `pos_42` do.
    pub(super) fn among(names: &[&str], convention: Convention) -> Option<Self> {
        let name = |i: u8| [b'a' + i / 6, b'1' + i % 6];
        let find = |i| (names.iter()).position(|n| n.as_bytes().eq_ignore_ascii_case(&name(i)));
        let mut by_name: Option<Vec<_>> = (0..Board::CELLS as u8).map(find).collect();
        if let (Some(indices), Some(_)) = (&mut by_name, convention.cell_order()) {
            indices.sort_unstable();
        }
        let is_moved = by_name.as_ref().is_some_and(|indices| !indices.is_sorted());
        let indices = by_name.or_else(|| by_pattern(names))?;
        // Seven names that differ only in their last number are a row, and six a column.
        let is_alike = |i: &&usize| stem(names[**i]).eq_ignore_ascii_case(stem(names[indices[0]]));
        let run = indices.iter().take_while(is_alike).count();
        let convention = match (convention.cell_order(), run) {
            (None, 6) => convention.with_cell_order(CellOrder::Columns),
            (None, 7) => convention.with_cell_order(CellOrder::Rows),
            _ => convention,
        };
        Some(Self {
            indices,
            convention,
            is_moved,
        })
    }

    /// The index of the leftmost of the 42 cells.
    pub(super) fn start(&self) -> usize {
        (self.indices[..Board::CELLS].iter()).fold(usize::MAX, |least, &index| least.min(index))
    }

    /// The cells that start at the column with this `index`, if 42 do.
    pub(super) fn starting_at(mut self, index: usize) -> Option<Self> {
        if self.start() != index {
            let spare = &self.indices[..=self.indices.len() - Board::CELLS];
            let skipped = spare.iter().position(|&column| column == index);
            self.indices.drain(..skipped.filter(|&count| count > 0)?);
        }
        Some(self)
    }

    /// The position in a row's `fields`, of which there are as many as in the header.
    pub(super) fn read(&self, fields: &[&str]) -> Reading {
        let cells = self.indices.iter().map(|&index| fields[index]);
        let board = self.convention.read_cells(cells).map_err(|mut error| {
            (error.cure).take_if(|cure| self.is_moved && cure.cell_order.is_some());
            error
        })?;
        let mut position = Position::new(Game::starting_at(board), "");
        position.choice = Some((self.start() + 1).to_string());
        Ok(position)
    }
}

/// The numbered columns, in the order of their numbers if those are all that differs.
fn by_pattern(names: &[&str]) -> Option<Vec<usize>> {
    let mut numbered = Vec::from_iter(0..names.len());
    numbered.retain(|&index| names[index].contains(|c: char| c.is_ascii_digit()));
    // Sorting brings each pattern's columns together, in time that suits a line of any length.
    numbered.sort_by(|&a, &b| pattern(names[a]).cmp(pattern(names[b])));
    let mut groups = numbered.chunk_by(|&a, &b| pattern(names[a]).eq(pattern(names[b])));
    let mut indices = groups.find(|group| group.len() >= Board::CELLS)?.to_vec();
    let first = names[indices[0]];
    let number = |index: usize| names[index].strip_prefix(stem(first))?.parse::<u32>().ok();
    if indices.iter().all(|&index| number(index).is_some()) {
        indices.sort_by_key(|&index| number(index));
    }
    // Bare numbers are a row of data, unless they count up.
    let counts_from = |n| (indices.iter().zip(n..)).all(|(&i, n)| names[i].parse() == Ok(n));
    let are_names = match first.replace(',', ".").parse::<f64>() {
        Ok(_) => counts_from(0) || counts_from(1),
        Err(_) => BTreeSet::from_iter(indices.iter().map(|&i| names[i])).len() == indices.len(),
    };
    are_names.then_some(indices)
}

/// `name` without the number at its end.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// `name` with each run of letters as `a`, and each run of digits as `0`.
fn pattern(name: &str) -> impl Iterator<Item = char> {
    let mut last = None;
    let classes = name.chars().map(|c| match c {
        _ if c.is_ascii_digit() => '0',
        _ if c.is_alphabetic() => 'a',
        _ => c,
    });
    classes.filter(move |&class| last.replace(class) != Some(class))
}

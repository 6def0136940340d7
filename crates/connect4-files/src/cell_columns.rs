//! The columns of a table that are the cells of a board.

use std::collections::BTreeSet;

use connect4_core::{Board, CellOrder, Convention};

/// The cells among a header's names. Any past the first 42 are spare, as when a label is numbered
/// along with them.
#[derive(Debug)]
pub(crate) struct CellColumns {
    /// Their indices, in the order of their names.
    named: Vec<usize>,
    /// The order that their names show, if they show one.
    order: Option<CellOrder>,
    /// Their indices in the order that `--cell-order` speaks of.
    listed: Vec<usize>,
}

impl CellColumns {
    /// `a1` to `g6`, or else 42 or more different `names` that have one pattern with a number in
    /// it, as `pos_01` to `pos_42` do.
    pub(crate) fn among(names: &[&str]) -> Option<Self> {
        let name = |i: u8| [b'a' + i / 6, b'1' + i % 6];
        let find = |i| (names.iter()).position(|n| n.as_bytes().eq_ignore_ascii_case(&name(i)));
        let (named, listed) = match (0..Board::CELLS as u8)
            .map(find)
            .collect::<Option<Vec<_>>>()
        {
            Some(named) => (named.clone(), Vec::from_iter(BTreeSet::from_iter(named))),
            None => by_pattern(names).map(|named| (named.clone(), named))?,
        };
        // Seven names that differ only in their last number are a row, and six a column.
        let is_alike = |&&i: &&usize| stem(names[i]).eq_ignore_ascii_case(stem(names[named[0]]));
        let order = match named.iter().take_while(is_alike).count() {
            6 => Some(CellOrder::Columns),
            7 => Some(CellOrder::Rows),
            _ => None,
        };
        Some(Self {
            named,
            order,
            listed,
        })
    }

    /// The least of their indices.
    pub(crate) fn start(&self) -> usize {
        self.named.iter().copied().min().unwrap_or_default()
    }

    /// The indices of the 42 cells that start at `index`, if there are such, and `convention` with
    /// the order that their names show if it has none.
    pub(crate) fn from(
        &self,
        index: usize,
        convention: Convention,
    ) -> Option<(impl Iterator<Item = usize>, Convention)> {
        let (cells, convention) = match (convention.cell_order(), self.order) {
            (Some(_), _) => (&self.listed, convention),
            (None, Some(order)) => (&self.named, convention.with_cell_order(order)),
            (None, None) => (&self.named, convention),
        };
        let cells = (cells.iter().copied().filter(move |&cell| cell >= index)).take(Board::CELLS);
        let is_whole = cells.clone().count() == Board::CELLS && cells.clone().any(|c| c == index);
        is_whole.then_some((cells, convention))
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

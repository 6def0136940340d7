//! The columns of a table that are the cells of a board.

use connect4_core::{Board, CellOrder, Convention};

/// The columns of a header that hold the cells. Any past the first 42 are ignored, as when a label
/// column is numbered along with the cells.
#[derive(Debug)]
pub(crate) struct CellColumns {
    /// Their indices, in the order of their names.
    named: Vec<usize>,
    /// The order that their names show, if they show one.
    order: Option<CellOrder>,
    /// Their indices in the order to which `--cell-order` applies: as in the file if the names show
    /// an order, and otherwise sorted by name.
    listed: Vec<usize>,
}

impl CellColumns {
    /// The cells among `names`: 42 or more different ones of one pattern with a number in it, as
    /// `a1` to `g6` and `pos_01` to `pos_42` are.
    pub(crate) fn among(names: &[&str]) -> Option<Self> {
        let mut numbered = Vec::from_iter(0..names.len());
        numbered.retain(|&index| names[index].contains(|c: char| c.is_ascii_digit()));
        // Sorting groups the columns by pattern in O(n log n), so even a very long line is quick.
        numbered.sort_by(|&a, &b| pattern(names[a]).cmp(pattern(names[b])));
        let mut groups = numbered.chunk_by(|&a, &b| pattern(names[a]).eq(pattern(names[b])));
        let listed = groups.find(|group| group.len() >= Board::CELLS)?.to_vec();
        let key = |index: usize| {
            let stem = names[index].trim_end_matches(|c: char| c.is_ascii_digit());
            (
                stem.to_lowercase(),
                names[index][stem.len()..].parse::<u32>().ok(),
            )
        };
        let mut named = listed.clone();
        named.sort_by_cached_key(|&index| key(index));
        // If a name repeats, this is a row of data and not a header.
        if named.windows(2).any(|pair| key(pair[0]) == key(pair[1])) {
            return None;
        }
        // Seven names that differ only in their last number are a row, and six a column.
        let order = match (named.iter().take_while(|&&i| key(i).0 == key(named[0]).0)).count() {
            6 => Some(CellOrder::Columns),
            7 => Some(CellOrder::Rows),
            _ => None,
        };
        let listed = if order.is_some() {
            listed
        } else {
            named.clone()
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

    /// The indices of the 42 cells that start at `index`, if any do, and the convention to read
    /// them in. If `convention` sets no cell order, it gets the one that the names show.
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

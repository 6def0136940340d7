//! A board from its 42 cells, as data sets keep them.

use core::array;

use super::convention::{CellOrder, Convention, Symbol};
use super::error::{Cure, Diagnosis, ReadError, Sides};
use crate::{Board, Grid, Side};

/// The contents of 42 cells as they are listed, with each symbol as its usual side.
type Discs = [Option<Side>; Board::CELLS];

/// The ways to write cells: the symbols of the two sides, and the usual order.
const ALPHABETS: [([Symbol; 2], CellOrder); 4] = [
    ([Symbol::X, Symbol::O], CellOrder::Columns),
    ([Symbol::X, Symbol::O], CellOrder::Rows),
    ([Symbol::One, Symbol::Two], CellOrder::Rows),
    ([Symbol::One, Symbol::MinusOne], CellOrder::Rows),
];
/// The bit of each of the [`ALPHABETS`].
const UCI: u8 = 1;
const GRID: u8 = 2;
const KAGGLE: u8 = 4;
const SIGNED: u8 = 8;

/// Reads the cells of one board, and keeps the alphabets that fit them all.
#[derive(Clone, Copy)]
pub(super) struct Alphabet(u8);

impl Alphabet {
    /// Before the first cell.
    pub(super) const ANY: Self = Self(UCI | GRID | KAGGLE | SIGNED);

    /// The contents of the cell `field`, if it goes with those before it.
    fn read(&mut self, field: &str) -> Option<Option<Side>> {
        match field {
            "b" | "B" => self.narrow(UCI, None),
            "." | "_" => self.narrow(GRID, None),
            "x" | "X" => self.narrow(UCI | GRID, Some(Side::X)),
            "o" | "O" => self.narrow(UCI | GRID, Some(Side::O)),
            _ => self.read_numeral(field),
        }
    }

    /// As [`read`](Self::read), for a number alone.
    pub(super) fn read_numeral(&mut self, field: &str) -> Option<Option<Side>> {
        self.read_number(match field.as_bytes() {
            &[digit @ b'0'..=b'9'] => (digit - b'0').into(),
            // `01` and `002` are moves.
            [b'0', b'0'..=b'9', ..] => return None,
            _ if field.contains(',') => field.replace(',', ".").parse().ok()?,
            _ => field.parse().ok()?,
        })
    }

    /// The contents of the cell `number`, if it goes with those before it.
    fn read_number(&mut self, number: f64) -> Option<Option<Side>> {
        match number {
            0.0 => self.narrow(KAGGLE | SIGNED, None),
            1.0 => self.narrow(KAGGLE | SIGNED, Some(Side::X)),
            2.0 => self.narrow(KAGGLE, Some(Side::O)),
            -1.0 => self.narrow(SIGNED, Some(Side::O)),
            _ => None,
        }
    }

    /// The `disc` of a cell that only these `alphabets` have, if one of them is left.
    fn narrow(&mut self, alphabets: u8, disc: Option<Side>) -> Option<Option<Side>> {
        self.0 = Some(self.0 & alphabets).filter(|&left| left != 0)?;
        Some(disc)
    }

    /// The symbols and the usual order of the first alphabet that is left.
    fn first(self) -> ([Symbol; 2], CellOrder) {
        ALPHABETS[self.0.trailing_zeros() as usize]
    }
}

impl Board {
    /// The board in the first 42 of `fields`, as [`Convention::read_cells`] reads them by default.
    ///
    /// # Errors
    ///
    /// If there are too few cells, one is unknown, or no game leads to them.
    pub fn from_cells<'a>(fields: impl IntoIterator<Item = &'a str>) -> Result<Self, ReadError> {
        Ok(Convention::default().read_cells(fields)?)
    }
}

impl Convention {
    /// The board in the first 42 of `fields`, which keep to one row of this table:
    ///
    /// | Empty | Began, by default | Followed | Order, by default |
    /// |---|---|---|---|
    /// | `b` | `x` | `o` | [`CellOrder::Columns`] |
    /// | `.` or `_` | `x` | `o` | [`CellOrder::Rows`] |
    /// | `0` | `1` | `2` | [`CellOrder::Rows`] |
    /// | `0` | `1` | `-1` | [`CellOrder::Rows`] |
    ///
    /// A letter may be a capital, and a number may be written as `1.0`, `1,0` or `1E+00`.
    ///
    /// # Errors
    ///
    /// If there are too few cells, one is unknown, or no game leads to them.
    pub fn read_cells<'a>(
        self,
        fields: impl IntoIterator<Item = &'a str>,
    ) -> Result<Board, Diagnosis> {
        self.read_list(fields.into_iter(), Alphabet::read)
    }

    /// As [`read_cells`](Self::read_cells), for exactly 42 `numbers`.
    ///
    /// # Errors
    ///
    /// If they are not 42, one is unknown, or no game leads to them.
    pub fn read_numbers(
        self,
        numbers: impl IntoIterator<Item: Into<f64>>,
    ) -> Result<Board, Diagnosis> {
        let mut numbers = numbers.into_iter().map(Into::into).fuse();
        let mut taken = 0;
        let board = self.read_list(
            numbers.by_ref().inspect(|_| taken += 1),
            Alphabet::read_number,
        );
        match taken + numbers.count() {
            Board::CELLS => board,
            count => Err(ReadError::CellCount(count).into()),
        }
    }

    /// The board in the first 42 of `cells`, each of which is given to `read`.
    fn read_list<T>(
        self,
        mut cells: impl Iterator<Item = T>,
        read: impl Fn(&mut Alphabet, T) -> Option<Option<Side>>,
    ) -> Result<Board, Diagnosis> {
        let (mut discs, mut alphabet) = ([None; Board::CELLS], Alphabet::ANY);
        for (index, disc) in discs.iter_mut().enumerate() {
            let cell = cells.next().ok_or(ReadError::CellCount(index))?;
            *disc = read(&mut alphabet, cell).ok_or(ReadError::UnknownCell(index + 1))?;
        }
        let orders = match self.cell_order.unwrap_or(alphabet.first().1) {
            CellOrder::Rows => [CellOrder::Rows, CellOrder::Columns],
            CellOrder::Columns => [CellOrder::Columns, CellOrder::Rows],
        };
        self.board(&discs, alphabet, &orders)
    }

    /// The board of a grid's or a drawing's `rows`, the top one first.
    pub(super) fn board_of_rows(self, rows: &Grid, alphabet: Alphabet) -> Result<Board, Diagnosis> {
        let discs = array::from_fn(|index| rows[index / 7][index % 7]);
        self.board(&discs, alphabet, &[CellOrder::Rows])
    }

    /// The board of `discs` in the first of `orders`. If there is none, the other readings are
    /// tried for a cure.
    fn board(
        self,
        discs: &Discs,
        alphabet: Alphabet,
        orders: &[CellOrder],
    ) -> Result<Board, Diagnosis> {
        let count = discs.iter().flatten().count();
        let first = self.first(count);
        let cause = match Board::from_grid(&grid(discs, orders[0], self.upside_down, first)) {
            Ok(board) => return Ok(board),
            Err(cause) => cause,
        };
        let symbol = |side: Side| alphabet.first().0[side.index()];
        let swapped = Sides {
            first: symbol(!first),
            to_move: symbol([!first, first][count % 2]),
        };
        let arrangements = [false, true]
            .into_iter()
            .flat_map(|upside_down| orders.iter().map(move |&order| (order, upside_down)));
        // The fewer changes that a cure takes, the likelier it is.
        let cure = (arrangements
            .flat_map(|arrangement| [(arrangement, first), (arrangement, !first)]))
        .filter(|&((order, upside_down), began)| {
            Board::from_grid(&grid(discs, order, upside_down != self.upside_down, began)).is_ok()
        })
        .map(|((order, upside_down), began)| Cure {
            numbering: None,
            cell_order: (order != orders[0]).then_some(order),
            upside_down,
            sides: (began != first).then_some(swapped),
            refused_order: Some(orders[0]),
        })
        .min_by_key(|cure| (!self.allows(cure), cure.changes()));
        let only_swaps = cure.is_some_and(|cure| cure.sides.is_some() && cure.changes() == 1);
        let cause = if only_swaps && first == Side::X {
            ReadError::SecondMovedFirst
        } else {
            ReadError::Position(cause.into())
        };
        Err(Diagnosis { cause, cure })
    }
}

/// The grid of `discs` that are listed in `order`, with the discs of `first` as X's.
fn grid(discs: &Discs, order: CellOrder, upside_down: bool, first: Side) -> Grid {
    array::from_fn(|line| {
        let line = if upside_down { 5 - line } else { line };
        array::from_fn(|place| {
            let index = match order {
                CellOrder::Rows => 7 * line + place,
                CellOrder::Columns => 6 * place + 5 - line,
            };
            discs[index].map(|side| if side == first { Side::X } else { Side::O })
        })
    })
}

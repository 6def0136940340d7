//! Where an array keeps each cell of a board, and as what number.

use connect4_core::{Board, Convention, Side, Symbol};
use pyo3::prelude::*;

/// The keywords `first` and `to_move`, of which at most one is given.
#[derive(Clone, Copy, Debug, Default, FromPyObject)]
pub(crate) struct Seating(Option<i8>, Option<i8>);

impl Seating {
    /// The side that is written as 1 on `board`.
    fn side_of_one(self, board: &Board) -> Side {
        let (side, number) = match self {
            Self(_, Some(to_move)) => (board.side_to_move(), to_move),
            Self(first, None) => (Side::X, first.unwrap_or(1)),
        };
        if number == 1 { side } else { !side }
    }

    /// The same with the sides exchanged.
    pub(crate) fn exchanged(self) -> Self {
        let other = |number| if number == 1 { 2 } else { 1 };
        Self(self.0.map(other), self.1.map(other))
    }

    /// The convention that it describes.
    pub(crate) fn convention(self) -> Convention {
        let symbol = |number| [Symbol::Two, Symbol::One][usize::from(number == 1)];
        match self {
            Self(Some(first), _) => Convention::default().with_first(symbol(first)),
            Self(None, Some(to_move)) => Convention::default().with_to_move(symbol(to_move)),
            Self(None, None) => Convention::default(),
        }
    }
}

/// Python's `Encoding`: one board's shape, who is who, and the number of the side that is not 1.
#[derive(Clone, Debug, FromPyObject)]
pub(crate) struct Encoding(Vec<usize>, pub(crate) Seating, pub(crate) i8);

impl Encoding {
    /// The numbers in one board.
    pub(crate) fn size(&self) -> usize {
        self.0.iter().product()
    }

    /// Writes `board` into its int8 `numbers`, which are all 0.
    pub(crate) fn write(&self, board: &Board, numbers: &mut [u8]) {
        let (one, planes) = (self.1.side_of_one(board), self.planes());
        for (cell, disc) in board.grid().as_flattened().iter().enumerate() {
            // The planes are those of 1, of the other side, and of the empty cells.
            let plane = disc.map_or(2, |side| usize::from(side != one));
            if planes == 0 {
                numbers[cell] = [1, self.2.cast_unsigned(), 0][plane];
            } else if plane < planes {
                numbers[self.index(plane, cell)] = 1;
            }
        }
    }

    /// The cells in the int8 or float64 `numbers` of one board, row by row from the top. Planes give
    /// 1 and 2.
    pub(crate) fn cells(&self, numbers: &[u8]) -> Result<[f64; Board::CELLS], String> {
        let (planes, is_int8) = (self.planes(), numbers.len() == self.size());
        let number = |at: usize| match is_int8 {
            true => numbers[at].cast_signed().into(),
            false => f64::from_ne_bytes(numbers.as_chunks().0[at]),
        };
        if planes == 0 {
            return Ok(std::array::from_fn(number));
        }
        let mut cells = [0.0; Board::CELLS];
        for (cell, disc) in cells.iter_mut().enumerate() {
            let marks: [f64; 3] = std::array::from_fn(|plane| match plane < planes {
                true => number(self.index(plane, cell)),
                false => 0.0,
            });
            *disc = match marks[..planes] {
                [0.0, 0.0] | [0.0, 0.0, 1.0] => 0.0,
                [1.0, 0.0] | [1.0, 0.0, 0.0] => 1.0,
                [0.0, 1.0] | [0.0, 1.0, 0.0] => 2.0,
                ref marks => {
                    let legal = match planes {
                        2 => "two planes is [0, 0], [1, 0] or [0, 1]",
                        _ => "three planes is [0, 0, 1], [1, 0, 0] or [0, 1, 0]",
                    };
                    let place = self.place(cell);
                    return Err(format!("{place} holds {marks:?}, but a cell of {legal}"));
                }
            };
        }
        Ok(cells)
    }

    /// The row and the column of `cell` in the caller's array, in words.
    pub(crate) fn place(&self, cell: usize) -> String {
        format!("row {}, column {}", self.row(cell), cell % 7)
    }

    /// Whether the bottom row comes first, as in OpenSpiel.
    pub(crate) fn is_bottom_first(&self) -> bool {
        self.planes() == 3
    }

    /// The number of planes, or 0 if each cell is one number.
    fn planes(&self) -> usize {
        match self.0[..] {
            [6, 7, planes] | [planes, 6, 7] => planes,
            _ => 0,
        }
    }

    /// The array's row for `cell`.
    fn row(&self, cell: usize) -> usize {
        match self.is_bottom_first() {
            true => 5 - cell / 7,
            false => cell / 7,
        }
    }

    /// Where `plane` has `cell`.
    fn index(&self, plane: usize, cell: usize) -> usize {
        match self.0[..] {
            [6, 7, planes] => planes * cell + plane,
            _ => Board::CELLS * plane + 7 * self.row(cell) + cell % 7,
        }
    }
}

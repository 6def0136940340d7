//! One board, and the numbers that stand for its columns and sides.

use connect4_core::{Board, Column, Convention, Side, Symbol};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::refusal;

/// The keywords `first` and `to_move`, of which at most one is given.
pub(crate) type Turn = (Option<i8>, Option<i8>);

/// The inside of a Python `Board`.
#[pyclass(frozen, from_py_object, module = "connect4_solver._native")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position(pub(crate) Board);

#[pymethods]
impl Position {
    /// Reads `text` in any notation.
    #[new]
    fn new(text: &str, turn: Turn) -> PyResult<Self> {
        match convention(turn).read(text) {
            Ok(game) => Ok(Self(game.board())),
            Err(diagnosis) => Err(PyValueError::new_err(refusal::of_text(diagnosis))),
        }
    }

    /// The position after a disc in the column `index`, if that can be played.
    fn play(&self, index: usize) -> Option<Self> {
        self.0.play(Column::from_index(index)?).ok().map(Self)
    }

    /// The columns that can be played.
    fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().map(Column::index).collect()
    }

    /// The side to move.
    fn side_to_move(&self) -> i8 {
        side_number(self.0.side_to_move())
    }

    /// The side that has four in a row.
    fn winner(&self) -> Option<i8> {
        self.0.status().winner().map(side_number)
    }

    /// Whether the game is won or drawn.
    fn is_over(&self) -> bool {
        self.0.status().is_over()
    }

    /// A number that no other position has.
    fn key(&self) -> u64 {
        self.0.key()
    }

    /// The 42 cells, a byte each.
    fn cells(&self) -> Vec<u8> {
        cells(&self.0).map(i8::cast_unsigned).collect()
    }

    /// The grid notation.
    fn grid(&self) -> String {
        self.0.to_string()
    }

    /// The board over six lines.
    fn diagram(&self) -> String {
        self.0.diagram().to_string()
    }
}

/// The convention that the keywords describe.
pub(crate) fn convention(turn: Turn) -> Convention {
    let symbol = |number| {
        if number == 1 {
            Symbol::One
        } else {
            Symbol::Two
        }
    };
    match turn {
        (Some(first), _) => Convention::default().with_first(symbol(first)),
        (None, Some(to_move)) => Convention::default().with_to_move(symbol(to_move)),
        (None, None) => Convention::default(),
    }
}

/// The column with this `index`.
pub(crate) fn column(index: usize) -> PyResult<Column> {
    Column::from_index(index).ok_or_else(|| PyValueError::new_err("a column is from 0 to 6"))
}

/// 1 for the side that began, and 2 for the other.
pub(crate) fn side_number(side: Side) -> i8 {
    side.index() as i8 + 1
}

/// The cells of `board`, row by row from the top, with 0 for an empty one.
pub(crate) fn cells(board: &Board) -> impl Iterator<Item = i8> + use<> {
    (board.grid().into_iter().flatten()).map(|disc| disc.map_or(0, side_number))
}

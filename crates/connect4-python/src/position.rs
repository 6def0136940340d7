//! One board, and the numbers that stand for its columns and sides.

use connect4_core::{Board, Column, Game, Side};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::encoding::Seating;
use crate::reading::{ArrayReader, read_text};

/// The inside of a Python `Board`.
#[pyclass(frozen, from_py_object, module = "connect4_solver._native")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position(pub(crate) Board);

#[pymethods]
impl Position {
    /// Reads `text` in any notation.
    #[new]
    fn new(text: &str, seating: Seating, zero_based: Option<bool>) -> PyResult<Self> {
        Ok(Self(read_text(text, seating, zero_based)?.board()))
    }

    /// Reads the int8 or float64 `numbers` of an array.
    #[staticmethod]
    fn read(numbers: &[u8], reader: ArrayReader) -> PyResult<Self> {
        (reader.read(numbers).map(Self)).map_err(PyValueError::new_err)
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

    /// Some moves that lead to it.
    fn moves(&self) -> Vec<usize> {
        indices(Game::leading_to(self.0).moves())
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

/// The column with this `index`.
pub(crate) fn column(index: usize) -> PyResult<Column> {
    Column::from_index(index).ok_or_else(|| PyValueError::new_err("a column is from 0 to 6"))
}

/// The columns with these `indices`.
pub(crate) fn columns(indices: &[u8]) -> PyResult<Vec<Column>> {
    indices.iter().map(|&index| column(index.into())).collect()
}

/// 1 for the side that began, and 2 for the other.
pub(crate) fn side_number(side: Side) -> i8 {
    side.index() as i8 + 1
}

/// The index of each of `columns`.
pub(crate) fn indices(columns: &[Column]) -> Vec<usize> {
    columns.iter().map(|column| column.index()).collect()
}

/// The side with this `number`.
pub(crate) fn side(number: i8) -> Side {
    if number == 1 { Side::X } else { Side::O }
}

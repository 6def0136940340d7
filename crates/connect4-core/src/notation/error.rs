//! Why a position cannot be read, and how it could be.

use super::convention::{CellOrder, Numbering, Symbol};
use super::written::{ParseBoardError, ParseMovesError};
use crate::Row;

/// Why a text or a list of cells is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The moves or the grid are wrong.
    #[error(transparent)]
    Position(#[from] ParseBoardError),
    /// This move, counted from 1, is past the last column of [`Numbering::FromZero`].
    #[error("move {0} is past the board: counted from 0, columns end at 6")]
    PastSix(usize),
    /// The moves are a number in exponent form, or have lost their digits after the fifteenth.
    #[error("a spreadsheet has rounded the moves, as in 4.45566E+11: keep them as text")]
    Rounded,
    /// The moves are a number with a decimal point.
    #[error("the moves have become a decimal number, as in 4453.0: keep them as text")]
    Decimal,
    /// The moves are in groups, as in `44 53`.
    #[error("the moves seem to be separated: write them together, as in 4453")]
    Grouped,
    /// This move, counted from 1, stands among the books' cells but is none.
    #[error("move {0} is not a cell from a1 to g6")]
    CellName(usize),
    /// A move such as `d2` names a row that its disc does not land in.
    #[error("move {number} is not in row {written}: its disc lands in row {lands}")]
    WrongRow {
        /// The move at fault, counted from 1.
        number: usize,
        /// The row that was written.
        written: char,
        /// The row that the disc lands in.
        lands: Row,
    },
    /// A row of cells has this many, not 42.
    #[error("a board has 42 cells, not {0}")]
    CellCount(usize),
    /// This cell of a row of cells, counted from 1, does not go with the others.
    #[error("cell {0} is unknown: cells are x, o and b or .; or 0, 1 and 2; or 0, 1 and -1")]
    UnknownCell(usize),
    /// A drawn board has this many rows, not six.
    #[error("a board drawn over several lines has 6 rows of 7 cells, not {0}")]
    DrawnRows(usize),
    /// The cells are those of a game only if O began it.
    #[error("the second symbol (O, 2 or -1) must have moved first")]
    SecondMovedFirst,
    /// A link has no parameter that holds a position.
    #[error("the link has no pos= or moves=, so it holds no position")]
    Link,
    /// A board is drawn with other symbols, or in another size.
    #[error("a board has 6 rows of 7 cells, written with X, O and . or _, or with 0, 1 and 2")]
    UnknownDrawing,
    /// The text resembles no notation.
    #[error("this is neither moves, such as 4453, nor a board or a link")]
    UnknownNotation,
}

impl From<ParseMovesError> for ReadError {
    /// As a [`ReadError::Position`].
    fn from(cause: ParseMovesError) -> Self {
        Self::Position(cause.into())
    }
}

/// Why a [`Convention`](crate::Convention) reads no position, and what would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct Diagnosis {
    /// What is wrong.
    pub cause: ReadError,
    /// Another reading, which has been tried and gives a position. If there are several, it is one
    /// that the convention [allows](crate::Convention::allows), with the fewest changes.
    pub cure: Option<Cure>,
}

impl From<ReadError> for Diagnosis {
    /// A `cause` without a cure.
    fn from(cause: ReadError) -> Self {
        Self { cause, cure: None }
    }
}

impl From<Diagnosis> for ReadError {
    /// The cause alone.
    fn from(diagnosis: Diagnosis) -> Self {
        diagnosis.cause
    }
}

/// The changes that together make a refused position legal. There is at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cure {
    /// Count the columns this way.
    pub numbering: Option<Numbering>,
    /// Take the cells in this order.
    pub cell_order: Option<CellOrder>,
    /// Exchange the top and the bottom of the board, by
    /// [`Convention::with_upside_down`](crate::Convention::with_upside_down).
    pub upside_down: bool,
    /// Exchange the sides.
    pub sides: Option<Sides>,
    /// The order in which the cells were refused, or `None` if the position is moves.
    pub refused_order: Option<CellOrder>,
}

impl Cure {
    /// The number of changes.
    pub(super) fn changes(&self) -> u8 {
        u8::from(self.numbering.is_some())
            + u8::from(self.cell_order.is_some())
            + u8::from(self.upside_down)
            + u8::from(self.sides.is_some())
    }
}

/// Two ways to say who is who on one board. Only its source can tell which holds for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides {
    /// The symbol that began.
    pub first: Symbol,
    /// The symbol that moves next.
    pub to_move: Symbol,
}

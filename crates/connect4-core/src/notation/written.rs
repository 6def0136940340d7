//! The notations that are written as well as read: move strings, `start` and grids.

use alloc::string::String;
use core::{fmt, str::FromStr};

use crate::{Board, Column, Grid, GridError, ParseColumnError, PlayError, Side};

/// The name of the empty board, whose move string would be invisible.
pub(crate) const START: &str = "start";

/// Why a text is not the moves of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ParseMovesError {
    /// A character is not a column.
    #[error("move {number} is {found:?}, but {cause}")]
    Unreadable {
        /// The move at fault, counted from 1.
        number: usize,
        /// The character.
        found: char,
        /// What is wrong with it.
        cause: ParseColumnError,
    },
    /// A move breaks the rules.
    #[error("move {number} cannot be played: {cause}")]
    Illegal {
        /// The move at fault, counted from 1.
        number: usize,
        /// The rule that it breaks.
        cause: PlayError,
    },
}

/// Why a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The move string is wrong.
    #[error(transparent)]
    Moves(#[from] ParseMovesError),
    /// The grid has this many rows, not six.
    #[error("a grid has 6 rows joined by '/', not {0}")]
    RowCount(usize),
    /// A row of the grid does not have seven cells.
    #[error("row {row} from the top has {cells} cells, not 7")]
    RowLength {
        /// The row at fault, counted from 1 at the top.
        row: usize,
        /// Its number of cells.
        cells: usize,
    },
    /// The grid holds this character, which is not a cell.
    #[error("a cell of a grid is X, O, _ or ., not {0:?}")]
    UnknownCell(char),
    /// The grid is well formed, but no game leads to it.
    #[error(transparent)]
    Grid(#[from] GridError),
}

impl FromStr for Board {
    type Err = ParseBoardError;

    /// Reads a move string, `start` or a grid, in either letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let all_cells = !text.is_empty() && text.chars().all(|symbol| read_cell(symbol).is_ok());
        if all_cells || text.contains('/') {
            Ok(Self::from_grid(&read_grid(text)?)?)
        } else {
            Ok(read_moves(Self::new(), text, |_| ())?)
        }
    }
}

impl fmt::Display for Board {
    /// Writes the grid notation, on one line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |disc: Option<Side>| disc.map_or('_', |side| ['X', 'O'][side.index()]);
        let rows = self.grid().map(|row| String::from_iter(row.map(symbol)));
        f.pad(&rows.join("/"))
    }
}

/// Plays a move string or `start` on `board`, and tells `on_move` of each move.
pub(crate) fn read_moves(
    mut board: Board,
    text: &str,
    mut on_move: impl FnMut(Column),
) -> Result<Board, ParseMovesError> {
    if text.eq_ignore_ascii_case(START) {
        return Ok(board);
    }
    let columns = (text.bytes()).map(|digit| Column::from_index(digit.wrapping_sub(b'1').into()));
    if let Some(unwon) = board.after_without_four(columns.clone()) {
        columns.flatten().for_each(on_move);
        return Ok(unwon);
    }
    for (number, found) in (1..).zip(text.chars()) {
        let column = (found.to_digit(10).ok_or(ParseColumnError::NotANumber))
            .and_then(|digit| Column::from_number(digit.into()))
            .map_err(|cause| ParseMovesError::Unreadable {
                number,
                found,
                cause,
            })?;
        board = (board.play(column)).map_err(|cause| ParseMovesError::Illegal { number, cause })?;
        on_move(column);
    }
    Ok(board)
}

/// Reads six rows joined by `/`.
pub(super) fn read_grid(text: &str) -> Result<Grid, ParseBoardError> {
    let mut grid = Grid::default();
    let rows = text.split('/').count();
    if rows != grid.len() {
        return Err(ParseBoardError::RowCount(rows));
    }
    for (row, (symbols, discs)) in (1..).zip(text.split('/').zip(&mut grid)) {
        for (symbol, disc) in symbols.chars().zip(discs.iter_mut()) {
            *disc = read_cell(symbol)?;
        }
        let cells = symbols.chars().count();
        if cells != discs.len() {
            return Err(ParseBoardError::RowLength { row, cells });
        }
    }
    Ok(grid)
}

/// Reads one cell of a grid.
pub(super) fn read_cell(symbol: char) -> Result<Option<Side>, ParseBoardError> {
    match symbol {
        'X' | 'x' => Ok(Some(Side::X)),
        'O' | 'o' => Ok(Some(Side::O)),
        '_' | '.' => Ok(None),
        _ => Err(ParseBoardError::UnknownCell(symbol)),
    }
}

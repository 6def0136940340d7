//! Reads a position as the caller's keywords say. Errors name Python's keywords, and count from 0.

use connect4_core::{
    Board, Cure, Diagnosis, Game, GridError, Numbering, ParseBoardError, ReadError, Symbol,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::encoding::{Encoding, Seating};

/// The keyword for moves that count from 0, and when to pass it.
const FROM_ZERO: &str = "zero_based=True if columns count from 0";

/// The game in `text`.
pub(crate) fn read_text(text: &str, seating: Seating, zero_based: Option<bool>) -> PyResult<Game> {
    let convention = match zero_based {
        Some(true) => seating.convention().with_numbering(Numbering::FromZero),
        Some(false) => seating.convention().with_numbering(Numbering::FromOne),
        None => seating.convention(),
    };
    let refusal = match convention.read(text) {
        Ok(game) if zero_based.is_some() || game.moves().is_empty() || !is_list(text) => {
            return Ok(game);
        }
        Ok(_) => format!(
            "separated numbers do not tell how their columns are counted. To read them, pass \
             {FROM_ZERO}, or zero_based=False if columns count from 1"
        ),
        Err(Diagnosis { cause, cure, .. }) => {
            let is_open = cure.is_some_and(|cure| convention.allows(&cure));
            with_cure(cause.to_string(), cure, is_open, "top")
        }
    };
    Err(PyValueError::new_err(refusal))
}

/// Whether `text` is a list of single digits, as programs print their actions. One digit is a list
/// if it has a list's punctuation.
fn is_list(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    !text.contains(|c: char| c.is_alphabetic() || c == '-')
        && text.split(|c| !is_digit(c)).all(|run| run.len() <= 1)
        && (text.contains(['[', '(', ')', ',', ';']) || text.matches(is_digit).count() > 1)
}

/// How an array is to be read.
#[derive(Clone, Debug, FromPyObject)]
pub(crate) struct ArrayReader(
    Encoding,
    /// Whether the caller has named the encoding. If not, the other side may be 2 or -1.
    bool,
    /// Whether the array shows the board from one agent's side. After a win, the winner's array
    /// still has the winner in the mover's place, so a finished game may have its sides exchanged.
    bool,
    /// Whether the caller has not said which side is which, so an error may suggest `first=`.
    bool,
);

impl ArrayReader {
    /// The board in some int8 or float64 `numbers`, or why there is none.
    pub(crate) fn read(&self, numbers: &[u8]) -> Result<Board, String> {
        let &Self(ref encoding, is_named, is_view, is_open) = self;
        let (seating, other) = (encoding.1, encoding.2);
        let cells = encoding.cells(numbers)?;
        let unknown = |cell: usize, legal: &str| {
            format!(
                "{} holds {}, but {legal}",
                encoding.place(cell),
                cells[cell]
            )
        };
        if is_named
            && let Some(cell) = (cells.iter()).position(|c| ![0.0, 1.0, other.into()].contains(c))
        {
            let legal = format!("this encoding's cells are 0, 1 and {other}");
            return Err(unknown(cell, &legal));
        }
        let read = |seating: Seating| seating.convention().read_numbers(cells);
        read(seating).or_else(|diagnosis| {
            if is_view
                && let Ok(board) = read(seating.exchanged())
                && board.status().is_over()
            {
                return Ok(board);
            }
            let cause = match diagnosis.cause {
                ReadError::UnknownCell(number) => {
                    unknown(number - 1, "a board's cells are 0, 1 and 2, or 0, 1 and -1")
                }
                ReadError::Position(ParseBoardError::Grid(GridError::FloatingDisc(cell))) => {
                    let place = encoding.place(7 * (5 - cell.row.index()) + cell.column.index());
                    format!("the disc in {place} is floating")
                }
                cause => cause.to_string(),
            };
            let first_row = ["top", "bottom"][usize::from(encoding.is_bottom_first())];
            Err(with_cure(cause, diagnosis.cure, is_open, first_row))
        })
    }
}

/// The message for `cause`, with the core's `cure` as advice. It suggests a keyword only if
/// `is_open`, which means that the caller has not already set it.
fn with_cure(cause: String, cure: Option<Cure>, is_open: bool, first_row: &str) -> String {
    let number = |symbol| match symbol {
        Symbol::X | Symbol::One => 1,
        Symbol::O | Symbol::Two => 2,
        Symbol::MinusOne => -1,
    };
    let advice = match cure {
        Some(cure) if cure.cell_order.is_some() => {
            "Perhaps its rows and columns are exchanged: transpose it".to_owned()
        }
        Some(cure) if cure.upside_down => {
            format!("Perhaps it is upside down: the {first_row} row comes first")
        }
        Some(cure) if is_open => match cure.sides {
            Some(sides) => format!(
                "To read it, pass first={} if that side always begins, or to_move={} if that \
                 side is always the one to move",
                number(sides.first),
                number(sides.to_move)
            ),
            None => format!("To read it, pass {FROM_ZERO}"),
        },
        _ => return cause,
    };
    format!("{cause}. {advice}")
}

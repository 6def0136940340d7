//! Why a position is refused, in the terms of Python: indices from 0, and keywords for cures.

use connect4_core::{Cure, Diagnosis, GridError, ParseBoardError, ReadError, Symbol};

/// The cause and the cure for a text.
pub(crate) fn of_text(diagnosis: Diagnosis) -> String {
    with_cure(diagnosis.cause.to_string(), diagnosis.cure)
}

/// The cause and the cure for the 42 `cells` of an array.
pub(crate) fn of_cells(diagnosis: Diagnosis, cells: &[f64]) -> String {
    let cause = match diagnosis.cause {
        ReadError::UnknownCell(number) => format!(
            "row {}, column {} holds {}, but a board's cells are 0, 1 and 2, or 0, 1 and -1",
            (number - 1) / 7,
            (number - 1) % 7,
            cells[number - 1]
        ),
        ReadError::Position(ParseBoardError::Grid(GridError::FloatingDisc(cell))) => format!(
            "the disc in row {}, column {} is floating",
            5 - cell.row.index(),
            cell.column.index()
        ),
        cause => cause.to_string(),
    };
    with_cure(cause, diagnosis.cure)
}

/// `cause`, and what would make the position legal.
fn with_cure(cause: String, cure: Option<Cure>) -> String {
    let Some(cure) = cure else { return cause };
    let changes = [
        (cure.numbering).map(|_| "its moves count from 0: in text they count from 1".to_owned()),
        (cure.cell_order).map(|_| "its rows and columns are exchanged: transpose it".to_owned()),
        (cure.upside_down).then(|| "it is upside down: the top row comes first".to_owned()),
        cure.sides.map(|sides| {
            format!(
                "the sides are the other way round: pass first={} if that side always begins, or \
                 to_move={} if that side is always the one to move",
                number(sides.first),
                number(sides.to_move)
            )
        }),
    ];
    let changes = Vec::from_iter(changes.into_iter().flatten()).join("; and ");
    format!("{cause}. Perhaps {changes}")
}

/// The number that stands for `symbol` in `first=` and `to_move=`.
fn number(symbol: Symbol) -> Symbol {
    match symbol {
        Symbol::X => Symbol::One,
        Symbol::O => Symbol::Two,
        number => number,
    }
}

//! Phrases that several screens share.

use std::fmt::Display;

use connect4_core::{Cell, Cells, Columns, Side};
use connect4_solver::{Quality, ReviewedMove, Score, Verdict};
use game_text::{Palette, Tone, counted, listed};

/// `X` or `O`, in that side's colour.
pub fn side(side: Side, palette: Palette) -> impl Display + use<> {
    palette.paint(tone(side), side)
}

/// The colour of `side`.
pub(crate) fn tone(side: Side) -> Tone {
    match side {
        Side::X => Tone::PlayerOne,
        Side::O => Tone::PlayerTwo,
    }
}

/// Where best play leads: `X wins in 5 moves`, `X has won` or `it is a draw`.
pub fn outlook(score: Score, palette: Palette) -> String {
    let winner = score.winner().map(|winner| side(winner, palette));
    match winner.zip(score.moves_to_win()) {
        Some((winner, 0)) => format!("{winner} has won"),
        Some((winner, count)) => format!("{winner} wins in {}", counted(count.into(), "move")),
        None => "it is a draw".to_owned(),
    }
}

/// `odd` or `even`, for the row of `cell`.
pub(crate) fn parity(cell: Cell) -> &'static str {
    ["odd", "even"][cell.row.index() % 2]
}

/// `e3 (odd row)`, `b5 and e3 (odd rows)`, or `b4 (even) and e3 (odd)`.
pub(crate) fn threats(cells: Cells) -> String {
    match cells.first().map(parity) {
        Some(all) if cells.iter().all(|cell| parity(cell) == all) => {
            let plural = if cells.len() == 1 { "" } else { "s" };
            format!("{} ({all}\u{A0}row{plural})", listed(cells, "and"))
        }
        _ => listed(
            cells
                .iter()
                .map(|cell| format!("{cell}\u{A0}({})", parity(cell))),
            "and",
        ),
    }
}

/// `column 5` or `columns 2, 3 and 7`, for the columns that hold `cells`.
pub(crate) fn columns(cells: Cells) -> String {
    column_list(cells.iter().map(|cell| cell.column).collect())
}

/// `column 5` or `columns 2, 3 and 7`.
pub fn column_list(columns: Columns) -> String {
    let plural = if columns.len() == 1 { "" } else { "s" };
    format!("column{plural}\u{A0}{}", listed(columns, "and"))
}

/// `only 4 keeps the win`, or `3 and 5 keep the draw`.
pub(crate) fn keepers(columns: &Columns, result: Verdict) -> String {
    match (columns.len(), listed(columns.clone(), "and")) {
        (1, column) => format!("only {column} keeps the {result}"),
        (_, columns) => format!("{columns} keep the {result}"),
    }
}

/// A move's quality in words, and their tone.
pub(crate) fn quality(turn: &ReviewedMove) -> (Tone, &'static str) {
    match turn.quality() {
        Quality::Best => (Tone::Good, "best"),
        Quality::SlowerWin => (Tone::Fair, "slower win"),
        Quality::FasterLoss => (Tone::Fair, "faster loss"),
        Quality::ThrewWin => (Tone::Bad, "threw away the win"),
        Quality::ThrewDraw => (Tone::Bad, "threw away the draw"),
    }
}

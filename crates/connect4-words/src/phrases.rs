//! Phrases that several screens share.

use connect4_core::{Cell, Cells, Columns, Side};
use connect4_solver::{Quality, ReviewedMove, Score, Threat, Verdict};
use game_text::{Tone, counted, listed};

use crate::Voice;

/// The name of `side`: at a terminal `X` or `O`, in that side's colour.
pub fn side(side: Side, voice: impl Voice) -> String {
    voice.name(side)
}

/// Where best play leads: `X wins in 5 moves`, `X has won` or `it is a draw`.
pub fn outlook(score: Score, voice: impl Voice) -> String {
    let winner = score.winner().map(|winner| voice.name(winner));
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

/// `a2-b2-c2-d2`.
pub(crate) fn four(cells: Cells) -> String {
    Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join("-")
}

/// `b2 (a2-b2-c2-d2)`.
pub(crate) fn threat(threat: &Threat) -> String {
    format!("{} ({})", threat.cell, four(threat.four))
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

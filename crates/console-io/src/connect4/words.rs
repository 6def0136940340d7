//! Phrases that several screens share.

use std::fmt::Display;

use connect4_core::Side;
use connect4_solver::Score;

use crate::text::counted;
use crate::{Console, Tone};

/// `X` or `O`, in that side's colour.
pub(super) fn side(side: Side, console: &Console<'_>) -> impl Display + use<> {
    let tone = match side {
        Side::X => Tone::PlayerOne,
        Side::O => Tone::PlayerTwo,
    };
    console.paint(tone, side)
}

/// Where best play leads: `X wins in 5 moves`, `X has won` or `it is a draw`.
pub(super) fn outlook(score: Score, console: &Console<'_>) -> String {
    let winner = score.winner().map(|winner| side(winner, console));
    match winner.zip(score.moves_to_win()) {
        Some((winner, 0)) => format!("{winner} has won"),
        Some((winner, count)) => format!("{winner} wins in {}", counted(count.into(), "move")),
        None => "it is a draw".to_owned(),
    }
}

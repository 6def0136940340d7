//! Puts tactics into words.

use connect4_core::Side;
use connect4_solver::{Finish, Tactic};
use game_text::Palette;

use crate::phrases::{columns, side};

/// What a tactic is called: `an open three`.
pub(crate) fn name(tactic: &Tactic) -> String {
    match (&tactic.line[..], tactic.finish) {
        ([_], Finish::Zugzwang(_)) => format!("a win in {} moves", tactic.moves()),
        ([_], finish) => finish_name(finish).to_owned(),
        _ if tactic.is_forced => "a chain of forced moves".to_owned(),
        _ => format!("a win in {} moves", tactic.moves()),
    }
}

/// What a finish is called.
pub(crate) fn finish_name(finish: Finish) -> &'static str {
    match finish {
        Finish::Four(_) => "a four",
        Finish::OpenThree(_) => "an open three",
        Finish::DoubleThreat(_) => "two threats at once",
        Finish::StackedThreats(_) => "one threat above another",
        Finish::Zugzwang(_) => "a zugzwang, where every move is under a threat",
    }
}

/// What the first move of `tactic` does, in words that follow "It" or "which".
pub(crate) fn deed(tactic: &Tactic, palette: Palette) -> String {
    let (them, end) = (
        side(!tactic.side, palette),
        finish(tactic.finish, tactic.side, palette),
    );
    let sides = [tactic.side, !tactic.side].into_iter().cycle();
    // A no-break space keeps each move on one line.
    let moves = (sides.zip(&tactic.line))
        .map(|(by, column)| format!("{}\u{A0}{column}", side(by, palette)));
    let line = moves.collect::<Vec<_>>().join(", ");
    match tactic.line.len() {
        1 => end,
        _ if tactic.is_forced => {
            format!("starts a chain of threats that {them} must block: {line}. The last move {end}")
        }
        _ => format!("leaves {them} no defence. Best play goes {line}. The last move {end}"),
    }
}

/// What the move does that makes `finish` for `attacker`.
fn finish(finish: Finish, attacker: Side, palette: Palette) -> String {
    let (them, place) = (side(!attacker, palette), columns(finish.cells()));
    match finish {
        Finish::Four(_) => "connects four".to_owned(),
        Finish::OpenThree(_) => format!("makes an open three: {them} cannot block both {place}"),
        Finish::DoubleThreat(cells) if cells.len() > 2 => {
            format!("makes threats in {place} at once")
        }
        Finish::DoubleThreat(_) => format!("makes two threats at once, in {place}"),
        Finish::StackedThreats(_) => format!("leaves one threat above another in {place}"),
        Finish::Zugzwang(_) => format!("leaves {them} only {place}, under a threat"),
    }
}

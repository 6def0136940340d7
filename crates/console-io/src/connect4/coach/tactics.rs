//! Puts attacks into words.

use connect4_core::Side;
use connect4_solver::{Attack, Finish};

use crate::Console;
use crate::connect4::words::{columns, side};

/// What an attack is called: `an open three`.
pub(super) fn name(attack: &Attack) -> String {
    match (&attack.line[..], attack.finish) {
        ([_], Finish::Zugzwang(_)) => format!("a win in {} moves", attack.moves()),
        ([_], finish) => finish_name(finish).to_owned(),
        _ if attack.is_forced => "a chain of forced moves".to_owned(),
        _ => format!("a win in {} moves", attack.moves()),
    }
}

/// What a finish is called.
pub(super) fn finish_name(finish: Finish) -> &'static str {
    match finish {
        Finish::Four(_) => "a four",
        Finish::OpenThree(_) => "an open three",
        Finish::DoubleThreat(_) => "two threats at once",
        Finish::StackedThreats(_) => "one threat above another",
        Finish::Zugzwang(_) => "a zugzwang, where every move is under a threat",
        _ => "a win",
    }
}

/// What the first move of `attack` does, in words that follow "It" or "which".
pub(super) fn deed(attack: &Attack, console: &Console<'_>) -> String {
    let (them, end) = (
        side(!attack.side, console),
        finish(attack.finish, attack.side, console),
    );
    let sides = [attack.side, !attack.side].into_iter().cycle();
    // A no-break space keeps each move on one line.
    let moves = (sides.zip(&attack.line))
        .map(|(by, column)| format!("{}\u{A0}{column}", side(by, console)));
    let line = moves.collect::<Vec<_>>().join(", ");
    match attack.line.len() {
        1 => end,
        _ if attack.is_forced => {
            format!("starts a chain of threats that {them} must block: {line}. The last move {end}")
        }
        _ => format!("leaves {them} no defence. Best play goes {line}. The last move {end}"),
    }
}

/// What the move does that makes `finish` for `attacker`.
fn finish(finish: Finish, attacker: Side, console: &Console<'_>) -> String {
    let (them, place) = (side(!attacker, console), columns(finish.cells()));
    match finish {
        Finish::Four(_) => "connects four".to_owned(),
        Finish::OpenThree(_) => format!("makes an open three: {them} cannot block both {place}"),
        Finish::DoubleThreat(cells) if cells.len() > 2 => {
            format!("makes threats in {place} at once")
        }
        Finish::DoubleThreat(_) => format!("makes two threats at once, in {place}"),
        Finish::StackedThreats(_) => format!("leaves one threat above another in {place}"),
        Finish::Zugzwang(_) => format!("leaves {them} only {place}, under a threat"),
        _ => "wins".to_owned(),
    }
}

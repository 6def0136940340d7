//! Puts tactics into words.

use connect4_solver::{Finish, Tactic};
use game_text::listed;

use crate::Voice;
use crate::phrases::four;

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
        Finish::DoubleThreat(cells) => at_once(cells.len()),
        Finish::StackedThreats(_) => "one threat above another",
        Finish::Zugzwang(_) => "a zugzwang, where every move is under a threat",
    }
}

/// What `count` playable threats are called.
pub(crate) fn at_once(count: usize) -> &'static str {
    match count {
        2 => "two threats at once",
        3 => "three threats at once",
        _ => "several threats at once",
    }
}

/// What the first move of `tactic` does, in words that follow "It" or "which".
pub(crate) fn deed(tactic: &Tactic, voice: impl Voice) -> String {
    let (them, end) = (voice.name(!tactic.side), finish(tactic, voice));
    let (mut board, mut moves) = (tactic.board, Vec::new());
    for &column in &tactic.line {
        // A no-break space keeps each move on one line.
        let mover = voice.name(board.side_to_move());
        moves.extend((board.landing(column)).map(|cell| format!("{mover}\u{A0}{cell}")));
        board = board.play(column).unwrap_or(board);
    }
    let line = moves.join(", ");
    match tactic.line.len() {
        1 => end,
        _ if tactic.is_forced => {
            format!("starts a chain of threats that {them} must block: {line}. The last move {end}")
        }
        _ if tactic.is_short() => {
            format!("leaves {them} no defence. Best play goes {line}. The last move {end}")
        }
        _ => format!(
            "wins by force in {} moves: best play ends in {}, at {}",
            tactic.moves(),
            finish_name(tactic.finish),
            listed(tactic.finish.cells(), "and")
        ),
    }
}

/// What the last move in the line of `tactic` does.
fn finish(tactic: &Tactic, voice: impl Voice) -> String {
    let place = listed(tactic.finish.cells(), "and");
    match tactic.finish {
        Finish::Four(_) => {
            let fours = tactic.threats().into_iter().map(|threat| four(threat.four));
            format!("connects {}", listed(fours, "and"))
        }
        Finish::OpenThree(_) => format!("makes an open three, with threats at {place}"),
        Finish::Zugzwang(_) => {
            let them = voice.name(!tactic.side);
            format!("leaves {them} no move but under a threat, at {place}")
        }
        Finish::DoubleThreat(cells) => format!("makes {}, at {place}", at_once(cells.len())),
        Finish::StackedThreats(_) => format!("leaves one threat above another, at {place}"),
    }
}

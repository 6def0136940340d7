//! What a mistake overlooked, for the list in a review.

use connect4_solver::{Finish, Mistake, Reason, Tactic};
use game_text::listed;

use crate::{Voice, tactics};

/// The most better moves that are worth naming.
const MAX_NAMED: usize = 4;

/// What `mistake` overlooked, in one clause.
pub(crate) fn overlooked(mistake: &Mistake, voice: impl Voice) -> String {
    let turn = &mistake.turn;
    let [us, them] = voice.names(turn.side());
    let better = listed(mistake.better.clone(), "or");
    match &mistake.reason {
        Reason::Misses(tactic) => {
            format!("{us} missed {} with {better}", tactics::name(tactic))
        }
        Reason::Loses(Tactic {
            finish: Finish::Four(threat),
            ..
        }) if threat.column != turn.played() => {
            format!(
                "{us} failed to block a four in column\u{A0}{}",
                threat.column
            )
        }
        Reason::Loses(Tactic {
            finish: Finish::Four(threat),
            ..
        }) => format!("{us} played under {them}'s threat at {threat}"),
        Reason::Loses(tactic) if mistake.better.len() > MAX_NAMED => {
            format!(
                "{us} allowed {}, starting with {them}\u{A0}{}",
                tactics::name(tactic),
                tactic.line[0]
            )
        }
        Reason::Loses(tactic) => format!(
            "{us} allowed {}, which {better} would have {}",
            tactics::name(tactic),
            if tactic.is_only_delayed(turn.score_before()) {
                "delayed"
            } else {
                "stopped"
            }
        ),
        _ => format!("{us} should have played {better}"),
    }
}

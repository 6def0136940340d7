//! The last part of a lesson: one habit for the next game.

use connect4_core::Side;
use connect4_solver::{Effect, Finish, Pattern, Reason, Review, Victory};

use crate::victory::odd_threats;

/// The habit for the learner of `review`. A learner who has lost always gets one.
pub(crate) fn habit(review: &Review) -> Option<&'static str> {
    let defeat = review.victory().filter(|v| v.side != review.learner());
    let effect = review.correction().and_then(|c| c.effect.as_ref());
    // What would have changed the move comes before what the game then came to.
    Some(match (review.lesson().map(|m| &m.reason), effect) {
        (Some(Reason::Misses(tactic)), _) if tactic.moves() == 1 => {
            "Next time, look for a four of your own before anything else."
        }
        (Some(Reason::Misses(_)), _) => {
            "Next time, look at your own threes first: ask whether one, or a chain of them, ends in two threats that one move cannot stop."
        }
        (Some(Reason::WastesThreat(_)), _) => {
            "Next time, leave the cell under your own threat empty, and use up the other columns first."
        }
        (Some(Reason::Loses(tactic)), Some(Effect::Withholds(_))) if tactic.moves() > 1 => ABOVE,
        (Some(Reason::Loses(tactic)), _) if defeat.is_none() => match tactic.finish {
            Finish::Four(_) => BLOCK,
            _ => DOUBLE,
        },
        _ => of_pattern(defeat?),
    })
}

const ABOVE: &str = "Next time, before you drop a disc, look at the cell above it, and ask what the other side would make there.";
const BLOCK: &str = "Next time, before each move, look along every line for a cell in which the other side can connect four.";
const DOUBLE: &str = "Next time, look for an empty cell where two of the other side's lines meet, each with two discs. Take it first, or break one line.";

/// The habit that guards against the pattern of `defeat`.
fn of_pattern(defeat: &Victory) -> &'static str {
    match defeat.lasting.map_or(defeat.pattern, |_| Pattern::Zugzwang) {
        Pattern::Unblocked => BLOCK,
        Pattern::PlayedUnder => ABOVE,
        Pattern::OpenThree => {
            "Next time, when the other side has two discs in a line with room at both ends, close one end before it gets a third."
        }
        Pattern::DoubleThreat => DOUBLE,
        Pattern::StackedThreats => {
            "Next time, when two of the other side's lines need cells one above the other, break one of them before both become threats."
        }
        Pattern::Zugzwang
            if defeat.side == Side::O
                && defeat.lasting.is_none()
                && odd_threats(defeat).len() > 1 =>
        {
            "Next time you move first, you can live with one threat against you in row 3 or 5, but stop a second in another column."
        }
        Pattern::Zugzwang if defeat.side == Side::O => {
            "Next time you move first, break any line that would give the other side a threat in row 2, 4 or 6, and aim your own at rows 3 and 5."
        }
        Pattern::Zugzwang => {
            "Next time you move second, break any line that would give the other side a threat in row 3 or 5, and aim your own at rows 2, 4 and 6."
        }
    }
}

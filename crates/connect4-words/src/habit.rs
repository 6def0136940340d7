//! The last part of a lesson: one habit for the next game.

use connect4_core::Side;
use connect4_solver::{Effect, Finish, Pattern, Reason, Review, Victory};

use crate::victory::odd_threats;

const FOUR: &str = "Next time, look for a four of your own before anything else.";
const ATTACK: &str = "Next time, look at your own threes first: ask whether one, or a chain of them, \
    ends in two threats that one move cannot stop.";
const KEEP: &str = "Next time, leave the cell under your own threat empty, and use up the other \
    columns first.";
const BLOCK: &str = "Next time, before each move, look along every line for a cell in which the \
    other side can connect four.";
const ABOVE: &str = "Next time, before you drop a disc, look at the cell above it, and ask what the \
    other side would make there.";
const CHAIN: &str = "Next time, play out the other side's threes in your head, with the blocks that \
    they force on you. If they end in two threats, take a cell of that chain first.";
const CLOSE: &str = "Next time, when the other side has two discs in a line with room at both ends, \
    close one end before it gets a third.";
const CROSSING: &str = "Next time, look for an empty cell where two of the other side's lines meet, \
    each with two discs. Take it first, or break one line.";
const SECOND: &str = "Next time, once the other side has one threat, break its other lines early: a \
    second three, made as the first becomes playable, cannot be blocked too.";
const STACK: &str = "Next time, once the other side has a threat, find its lines through the cells \
    just above and below, and break them first.";
const TWO_ODD: &str = "Next time you move first, you can live with one threat against you in row 3 \
    or 5, but stop a second in another column.";
const AS_FIRST: &str = "Next time you move first, break any line that would give the other side a \
    threat in row 2, 4 or 6, and aim your own at rows 3 and 5.";
const AS_SECOND: &str = "Next time you move second, break any line that would give the other side a \
    threat in row 3 or 5, and aim your own at rows 2, 4 and 6.";

/// The habit for the learner of `review`. A learner who has lost always gets one.
pub(crate) fn habit(review: &Review) -> Option<&'static str> {
    let defeat = review.victory().filter(|v| v.side != review.learner());
    let effect = review.correction().and_then(|c| c.effect.as_ref());
    // The loser may miss a block or play under a threat, and so lose before the tactic has run its
    // course. The habit should still guard against the tactic, not that slip.
    let is_slip = |v: &Victory| {
        v.lasting.is_none() && matches!(v.pattern, Pattern::Unblocked | Pattern::PlayedUnder)
    };
    let is_ending = |finish: Finish| {
        defeat.is_some_and(|v| {
            !(v.cells() & finish.cells()).is_empty()
                && (matches!(finish, Finish::Four(_)) || !is_slip(v))
        })
    };
    // Prefer a habit that would have prevented the mistake. Failing that, choose one by how the
    // game was lost.
    Some(match (review.lesson().map(|m| &m.reason), effect) {
        (Some(Reason::Misses(tactic)), _) if tactic.moves() == 1 => FOUR,
        (Some(Reason::Misses(_)), _) => ATTACK,
        (Some(Reason::WastesThreat(_)), _) => KEEP,
        (Some(Reason::Loses(_)), Some(Effect::Withholds(_))) => ABOVE,
        (Some(Reason::Loses(tactic)), _) if tactic.is_forced && tactic.line.len() > 1 => CHAIN,
        (Some(Reason::Loses(tactic)), _) if !is_ending(tactic.finish) => match tactic.finish {
            Finish::Four(_) => BLOCK,
            Finish::OpenThree(_) => CLOSE,
            Finish::StackedThreats(cells)
                if !(cells & tactic.board.threat_cells(tactic.side)).is_empty() =>
            {
                STACK
            }
            Finish::StackedThreats(_) | Finish::DoubleThreat(_) | Finish::Zugzwang(_) => CROSSING,
        },
        _ => against(defeat?),
    })
}

/// The habit that guards against the pattern of `defeat`.
fn against(defeat: &Victory) -> &'static str {
    let is_one_move = (defeat.threats.windows(2)).any(|pair| pair[0].since == pair[1].since);
    match defeat.lasting.map_or(defeat.pattern, |_| Pattern::Zugzwang) {
        Pattern::Unblocked => BLOCK,
        Pattern::PlayedUnder => ABOVE,
        Pattern::OpenThree => CLOSE,
        Pattern::DoubleThreat | Pattern::StackedThreats if is_one_move => CROSSING,
        Pattern::DoubleThreat => SECOND,
        Pattern::StackedThreats => STACK,
        Pattern::Zugzwang if defeat.side == Side::X => AS_SECOND,
        Pattern::Zugzwang if defeat.lasting.is_none() && odd_threats(defeat).len() > 1 => TWO_ODD,
        Pattern::Zugzwang => AS_FIRST,
    }
}

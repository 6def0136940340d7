//! What one mistake did, in words and on its board.

use connect4_core::{Cells, Column};
use connect4_solver::{Finish, KeyCell, Mistake, Reason, Tactic, Verdict};
use game_text::{Palette, listed};

use crate::phrases::{keepers, side, threats};
use crate::picture::{Mark, Picture};
use crate::{key_cell, plans, tactics};

/// The most better moves that are worth naming.
const MAX_NAMED: usize = 4;

/// What the move of `mistake` did, and what a better one does.
pub(crate) fn difference(mistake: &Mistake, palette: Palette) -> String {
    let (turn, result) = (&mistake.turn, mistake.turn.score_before().verdict());
    let (us, them) = (side(turn.side(), palette), side(!turn.side(), palette));
    let better = listed(mistake.better.clone(), "or");
    let is_stopped = matches!(&mistake.reason, Reason::Loses(tactic) if tactic.moves() > 1 && !tactic.is_only_delayed(turn.score_before()));
    let instead = match result {
        Verdict::Loss if mistake.better.len() > MAX_NAMED => {
            "Most other moves hold out longer.".to_owned()
        }
        Verdict::Loss if is_stopped => format!("With {better}, {us} stops that."),
        Verdict::Loss => format!("With {better}, {us} holds out longer."),
        _ => format!("With {better}, {us} keeps the {result}."),
    };
    match &mistake.reason {
        Reason::Misses(tactic) => {
            let open = turn.board_after().winning_moves(!turn.side());
            let cost = match open.is_empty() {
                true => String::new(),
                false => format!(
                    "That let {them} connect four by playing {}. ",
                    listed(open, "or")
                ),
            };
            let (first, deed) = (tactic.line[0], tactics::deed(tactic, palette));
            format!(
                "{cost}The better move is {first}, which {deed}. Look for a win of your own first."
            )
        }
        Reason::Loses(Tactic {
            finish: Finish::Four(cell),
            ..
        }) if cell.column != turn.played() => format!(
            "That left {them} a four at {cell}. {instead} Before each move, look for a three that needs blocking."
        ),
        Reason::Loses(Tactic {
            finish: Finish::Four(cell),
            ..
        }) => format!(
            "That let {them} connect four on top, at {cell}. {instead} Look at the cell above the one you fill."
        ),
        Reason::Loses(tactic) if tactic.line[0] == turn.played() => format!(
            "That let {them} play on top of it, which {}. {instead} Look at the cell above the one you fill.",
            tactics::deed(tactic, palette)
        ),
        Reason::Loses(tactic) => format!(
            "That let {them} play {}, which {}. {instead} Ask what threats the reply can make.",
            tactic.line[0],
            tactics::deed(tactic, palette)
        ),
        Reason::GivesKeyCell(cell) => {
            let (before, after) = (turn.board_before(), turn.board_after());
            let first = cell.cell();
            let instead = match cell {
                KeyCell::Opened(_) => instead,
                _ => format!(
                    "With {}, {us} takes {first} first, and keeps the {result}.",
                    first.column
                ),
            };
            format!(
                "{} {} {instead}",
                key_cell::handed_over(&before, *cell, turn.score(), palette),
                key_cell::worth(&before, &after, first, !turn.side(), palette),
            )
        }
        Reason::LeavesWinningCell(cell) => format!(
            "That left {cell} to {them}, who needed it for the four that won. With {better}, {us} takes {cell} first, and keeps the {result}."
        ),
        Reason::AllowsThreat(cell) => format!(
            "That let {them} make a lasting threat at {}, and so close that column to {us}. \
             With {better}, {us} prevents it, and keeps the {result}.",
            threats(Cells::from_iter([*cell]))
        ),
        Reason::LeavesBestCell(cell) => format!(
            "{} {instead} Early on, take the cell with the most fours through it.",
            key_cell::best_left(&turn.board_before(), turn.played(), *cell)
        ),
        Reason::MissesPlan(plan) => format!(
            "With {better}, {us} {} by a plan, whatever {them} does. After that move, it answers on top of {them}'s discs where it can, to {}.{}",
            plans::aim(plan),
            plans::rule(plan),
            plans::why(plan, palette)
        ),
        Reason::AllowsPlan(plan) => {
            // A threat on the board says more than the rule does.
            let (aim, why) = (plans::aim(plan), plans::why(plan, palette));
            let first = plan
                .column()
                .map_or(String::new(), |first| format!(" with {first},"));
            match why.is_empty() {
                true => format!(
                    "That let {them} start a plan{first} which {aim}: {}. {instead}",
                    plans::rule(plan)
                ),
                false => format!("That let {them} start a plan{first} which {aim}.{why} {instead}"),
            }
        }
        Reason::WastesThreat(cell) => format!(
            "That is just under {us}'s own threat at {}, so {them} can block it. {instead} \
             Leave the cell under your threat to the other side.",
            threats(Cells::from_iter([*cell]))
        ),
        _ => format!(
            "No short tactic or plan shows why, so this is a position to remember: {}.",
            keepers(&mistake.better, result)
        ),
    }
}

/// The board before the move of `mistake`, with that move, the better ones, and only what its reason
/// speaks of.
pub(crate) fn picture(mistake: &Mistake) -> Picture {
    let (before, after) = (mistake.turn.board_before(), mistake.turn.board_after());
    let (us, played) = (mistake.turn.side(), mistake.turn.played());
    let better = |picture: Picture| match mistake.better.len() {
        1 => picture.marking_moves(mistake.better.clone(), Mark::Good("the better move")),
        ..=MAX_NAMED => picture.marking_moves(mistake.better.clone(), Mark::Good("better moves")),
        _ => picture,
    };
    let picture = Picture::new(before, None).marking_moves([played], Mark::Played);
    match &mistake.reason {
        Reason::Misses(tactic) if tactic.line.len() > 1 => Picture::new(before, None)
            .with_line(before, &tactic.line, us, tactic.finish.cells())
            .marking_moves([played], Mark::Played),
        Reason::Misses(tactic) => picture
            .marking_moves([tactic.line[0]], Mark::Good("the better move"))
            .marking(tactic.finish.cells(), Mark::Threat(us))
            .after("<+>"),
        Reason::Loses(tactic) if tactic.moves() == 1 => {
            better(picture).marking(tactic.finish.cells(), Mark::Threat(!us))
        }
        Reason::Loses(tactic) => {
            better(picture.with_line(after, &tactic.line, !us, tactic.finish.cells()))
                .with_notes(forestalled(mistake, tactic.line[0]))
        }
        Reason::MissesPlan(plan) => {
            plans::marked(better(picture), plan, &plan.board_after()).after("<+>")
        }
        Reason::AllowsPlan(plan) => {
            let reply = plan.column().and_then(|column| after.landing(column));
            better(picture.marking(reply, Mark::Step(1, !us)))
                .marking(plan.deciding_threats(), Mark::Threat(!us))
                .with_notes(
                    plan.column()
                        .and_then(|column| forestalled(mistake, column)),
                )
        }
        Reason::GivesKeyCell(key) => {
            let picture = better(picture.marking(key_cell::cells(*key), Mark::Key));
            key_cell::with_fours(picture, &after, key.cell(), !us)
        }
        Reason::AllowsThreat(cell) => better(picture)
            .marking([*cell], Mark::Threat(!us))
            .after("the reply"),
        Reason::LeavesBestCell(_) | Reason::LeavesWinningCell(_) => better(picture),
        _ => better(picture).with_threats(&before),
    }
}

/// A note that a better move takes the cell of the `reply`, if one does: the reply's mark hides it.
fn forestalled(mistake: &Mistake, reply: Column) -> Option<String> {
    let is_same_cell = mistake.better.contains(reply) && reply != mistake.turn.played();
    is_same_cell.then(|| format!("The better move {reply} takes the cell of <1> first."))
}

/// What `mistake` overlooked, in one clause.
pub(crate) fn overlooked(mistake: &Mistake, palette: Palette) -> String {
    let turn = &mistake.turn;
    let [us, them] = [turn.side(), !turn.side()].map(|player| side(player, palette));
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

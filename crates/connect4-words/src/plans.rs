//! Puts plans into words, and marks them on the board.

use connect4_core::{Board, Cells, Column, Columns, Side};
use connect4_solver::{Plan, Step, Verdict};

use crate::Voice;
use crate::phrases::{column_list, parity};
use crate::picture::{Mark, Picture};
use game_text::{Palette, listed};

/// The words for `plan` and why it works, followed by `picture` with the plan marked on it.
pub fn screen(plan: &Plan, picture: Picture, palette: Palette) -> String {
    with_first_move(picture, plan, palette).under(&sentences(plan, palette), palette)
}

/// What `plan` achieves, its move and rule, and why it works if that can be seen.
pub(crate) fn sentences(plan: &Plan, voice: impl Voice) -> String {
    let [fours, blocks] = [plan.side(), !plan.side()].map(|side| plan.board().winning_moves(side));
    let first = match plan.column() {
        Some(column) if fours.contains(column) => {
            return format!(
                "{} wins: play {column}, which connects four.",
                voice.name(plan.side())
            );
        }
        Some(column) if blocks.contains(column) => format!("block in {column}, then "),
        Some(column) => format!("play {column}, then "),
        None => String::new(),
    };
    format!(
        "{} {}, whatever {} does: {first}{}.{}",
        voice.name(plan.side()),
        aim(plan),
        voice.name(!plan.side()),
        rule(plan),
        why(plan, voice)
    )
}

/// `wins` or `holds the draw`.
fn aim(plan: &Plan) -> &'static str {
    if plan.verdict() == Verdict::Win {
        "wins"
    } else {
        "holds the draw"
    }
}

/// All that there is to remember of the rule, in a clause that starts with "claim".
pub fn rule(plan: &Plan) -> String {
    let (rule, open) = (plan.rule(), plan.board().legal_moves());
    let (odd, even): (Vec<_>, Vec<_>) = open.partition(|&c| rule.odd_columns().contains(c));
    let (most, others, few) = match odd.len() > even.len() {
        true => ("odd", "even", even),
        false => ("even", "odd", odd),
    };
    let mut text = format!("claim the {most} rows");
    if !few.is_empty() {
        text += &format!(
            ", but the {others} ones in {}",
            column_list(Columns::from_iter(few))
        );
    }
    if let Some(cell) = rule
        .urgent()
        .filter(|&cell| plan.board().get(cell).is_none())
    {
        text += &format!("; take {cell} as soon as it can be played");
    }
    let has_room = |column: &&Column| plan.board().legal_moves().contains(**column);
    let spare = Vec::from_iter(
        rule.spare_columns()
            .iter()
            .filter(has_room)
            .map(Column::to_string),
    );
    if !spare.is_empty() {
        text += &format!("; make spare moves in {}", spare.join(", then "));
    }
    text
}

/// Why the plan works, if a threat on the board shows it, and otherwise an empty string. The text
/// starts with a space, so that it can be appended to a sentence.
pub(crate) fn why(plan: &Plan, voice: impl Voice) -> String {
    let (us, them) = (voice.name(plan.side()), voice.name(!plan.side()));
    let deciding = plan.deciding_threats();
    match plan.wins_by_zugzwang() {
        true => format!(
            " Why: {us} threatens {}. {them} can hold out until it has no spare move, and must then play in {}.",
            listed(
                deciding
                    .iter()
                    .map(|cell| format!("{cell} ({}\u{A0}row)", parity(cell))),
                "and"
            ),
            column_list(deciding.iter().map(|cell| cell.column).collect())
        ),
        false => String::new(),
    }
}

/// Explains the `step` of the rule that gives the next move, for a `plan` that is under way.
pub fn step<V: Voice>(plan: &Plan, step: Step, voice: V) -> String {
    let (claim, mark) = match V::IS_TERMINAL {
        true => ("*", " <!>"),
        false => ("claimed cell", ""),
    };
    let (them, order) = (voice.name(!plan.side()), order(plan));
    match step {
        Step::Four => "It connects four.".to_owned(),
        Step::Block => format!("It blocks {them}'s four."),
        Step::DoubleThreat => format!("It makes two threats, and {them} can stop only one."),
        Step::Urgent => format!("It takes the urgent cell{mark}."),
        Step::FollowUp => format!("It takes the {claim} on top of {them}'s last disc."),
        Step::Claim => {
            format!("It takes a {claim}: the first that is safe to play, in the order {order}.")
        }
        Step::Spare => {
            format!(
                "No {claim} is safe to play, so it is a spare move: the first safe one in the order {order}."
            )
        }
    }
}

/// The plan's order of the columns that have room.
pub(crate) fn order(plan: &Plan) -> String {
    let open = plan.board().legal_moves();
    let columns = plan
        .rule()
        .order()
        .into_iter()
        .filter(|&column| open.contains(column));
    Vec::from_iter(columns.map(|column| column.to_string())).join("\u{A0}")
}

/// Marks the threats on `board`, and the cells that `plan` wants, on `picture`. Cells just under a
/// threat of the other side are left out, because the plan never plays there.
fn marked(picture: Picture, plan: &Plan, board: &Board) -> Picture {
    let forbidden = Cells::from_bits(board.threats(!plan.side()) >> 1);
    let urgent = plan
        .rule()
        .urgent()
        .filter(|&cell| !forbidden.contains(cell));
    (picture.with_threats(board).marking(urgent, Mark::Urgent))
        .marking(plan.rule().claimed() - forbidden, Mark::Claim(plan.side()))
}

/// `picture` with `plan`, its move and its steps.
pub fn with_first_move(picture: Picture, plan: &Plan, voice: impl Voice) -> Picture {
    let picture = picture.marking_moves(plan.column(), Mark::Step(1, plan.side()));
    let when = plan.column().map_or("From now on", |_| "After <1>");
    with_steps(picture, plan, &plan.board_after(), when, voice)
}

/// Adds the marks and steps of `plan` to `picture`, but not its move, so that the player can work
/// the move out.
pub fn as_reminder(picture: Picture, plan: &Plan, voice: impl Voice) -> Picture {
    with_steps(picture, plan, &plan.board(), "By the plan", voice)
}

/// Marks `plan` on `picture` as it applies to `board`, and shows the rule's steps in place of the
/// key. `when` starts their heading, as in "From now on".
fn with_steps(
    picture: Picture,
    plan: &Plan,
    board: &Board,
    when: &str,
    voice: impl Voice,
) -> Picture {
    let (us, them) = (voice.name(plan.side()), voice.name(!plan.side()));
    let [ours, theirs] = [plan.side(), !plan.side()].map(|side| ["<x>", "<o>"][side.index()]);
    let has_shared = !(board.threat_cells(Side::X) & board.threat_cells(Side::O)).is_empty();
    let or_shared = if has_shared { " or <#>" } else { "" };
    let urgent = plan
        .rule()
        .urgent()
        .filter(|&cell| board.get(cell).is_none());
    let steps = [
        Some(format!("Win at {ours}{or_shared}, or block {theirs}")),
        Some("Make a double threat".to_owned()),
        urgent.map(|cell| format!("Take {cell} <!>")),
        Some(format!("Take a * on top of {them}'s last disc")),
        Some(format!("Take a * (try columns {})", order(plan))),
        Some("Play any column, in that same order".to_owned()),
    ];
    let mut lines = vec![
        format!("{when}, {us} never plays just under"),
        format!("{theirs}{or_shared}, and tries these in turn:"),
    ];
    lines.extend(
        (1..)
            .zip(steps.into_iter().flatten())
            .map(|(n, step)| format!("{n} {step}")),
    );
    if urgent.is_none() && board.threats(plan.side()) != 0 {
        lines.push(format!("It may play under its own {ours}."));
    }
    marked(picture, plan, board).with_key(lines)
}

//! The drill's sentences: values in, strings out.

use std::time::Duration;

use connect4_core::{Board, Column, Game, Side};
use connect4_solver::{Card, Course, CourseProgress, Habit, Part, Rule};
use connect4_words::column_list;
use game_text::{counted, listed};

/// The whole habit.
pub(super) const HABIT: &str = "Block a four. Otherwise answer on top of O's last disc or, if \
    that filled its column, in the tallest column that has room. It holds only while O keeps to the course.";
/// What a plan is, and what its board shows.
pub(super) const PLAN: &str = "From here a plan wins, whatever O does. It claims the odd or the \
    even rows of each column, marked *, and has an order of the columns, usually \
    4\u{A0}3\u{A0}5\u{A0}2\u{A0}6\u{A0}1\u{A0}7. A threat, <x> for you and <o> for O, is a cell that \
    would connect four. A double threat is two that you can play at once, or one with another just \
    above it, so that O cannot stop both. At each turn, go down the list beside the board.";
/// How mirror images are played.
pub(super) const MIRROR: &str = "That counts mirror images: where O plays on the other side, \
    swap 1 and 7, 2 and 6, and 3 and 5, in your moves and in the columns that a plan names.";
/// What is said of a move that has no short reason, and no alternative.
pub(super) const ONLY_WIN: &str = "It is the only move that wins.";
/// How far the habit and the lessons reach.
pub(super) const REACH: &str = "The habit holds only while O plays what a lesson has. If O's first \
    move is 1, 3, 5 or 7, answering on top throws away the win; part 2 has those answers.";
/// What is said when O plays a move that no lesson covers.
pub(super) const LEFT: &str =
    "O has left the course, so the habit no longer holds. You can still win.";
/// What to look for without the habit.
pub(super) const ON_YOUR_OWN: &str = "Outside the lessons, block O's fours, never play just under \
    a threat of O's, and look for a double threat, or for a threat in row 3 or 5 with none of O's \
    below it. Such a threat tends to win for X as the board fills.";

/// Joins `sentences` with spaces, and skips each `None`.
pub(super) fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Introduces a `part` of the course.
pub(super) fn part(part: Part) -> &'static str {
    match part {
        Part::LongestDefences => {
            "You are X, and can always win. In part 1, O holds out as long as it can."
        }
        Part::CommonReplies => {
            "In part 2, O plays what ordinary opponents play, starting with its other first moves. \
             Here too, the habit holds only while O plays what a lesson has."
        }
    }
}

/// The moves of `game`, which lead to the board below.
pub(super) fn so_far(game: &Game) -> String {
    format!(
        "The moves so far, X's first: {}.",
        spaced(game.moves().iter().copied())
    )
}

/// Teaches a part of the habit.
pub(super) fn habit(habit: Habit) -> &'static str {
    match habit {
        Habit::Block => "Before all else, the habit is to block a four.",
        Habit::OnTop => "One habit gives most moves: answer on top of O's last disc, marked (O).",
        Habit::Tallest => "Where O has filled its column, the habit is the tallest one with room.",
    }
}

/// Says that a part of the habit gives a move.
pub(super) fn by_habit(habit: Habit) -> &'static str {
    match habit {
        Habit::Block => "It blocks O's four.",
        Habit::OnTop => "That is the habit: on top of O's last disc.",
        Habit::Tallest => "That is the habit: O's column is full, and this is the tallest other.",
    }
}

/// The first hint for `card`.
pub(super) fn idea(card: &Card) -> &'static str {
    match card.habit() {
        Some(_) => "the habit gives this move.",
        None => "the habit does not give this move.",
    }
}

/// How `card` differs from the same position as the learner first `met` it.
pub(super) fn as_met(card: &Card, met: &Card) -> Option<String> {
    match met.game.board() == card.game.board() {
        true => (met.game != card.game).then(|| "You have met it after other moves.".to_owned()),
        false => Some("You have met its mirror image.".to_owned()),
    }
}

/// Warns the learner not to confuse a position with `sibling`, which differs in O's last move.
pub(super) fn sibling(course: &Course, sibling: &Card) -> String {
    let reply = String::from_iter(sibling.game.moves().last().map(Column::to_string));
    let plan = (sibling.rule).map(|rule| format!(" and {}", plan_name(course, &rule)));
    let (column, plan) = (sibling.column, plan.unwrap_or_default());
    format!("Mind O's last disc: had it gone into {reply}, your answer would be {column}{plan}.")
}

/// `plan A`, `plan A mirrored`, or `its own plan` for one outside the course.
pub(super) fn plan_name(course: &Course, rule: &Rule) -> String {
    let name = |(letter, own): (char, &Rule)| match own {
        _ if [*own, own.reflect().mirror()].contains(rule) => Some(format!("plan {letter}")),
        _ if [own.reflect(), own.mirror()].contains(rule) => {
            Some(format!("plan {letter} mirrored"))
        }
        _ => None,
    };
    (('A'..).zip(course.plans()).find_map(name)).unwrap_or_else(|| "its own plan".to_owned())
}

/// The name of the plan that starts at `card`, and all there is to remember of it.
pub(super) fn plan(course: &Course, card: &Card) -> Option<String> {
    let rule = card.rule?;
    let claims = match rule.odd_columns().len() {
        0 => "the even rows everywhere".to_owned(),
        7 => "the odd rows everywhere".to_owned(),
        _ => format!(
            "the odd rows in {}, and the even rows elsewhere",
            column_list(rule.odd_columns())
        ),
    };
    let order = match rule.spare_columns() {
        [] => "is the usual one".to_owned(),
        _ if rule != rule.plainest_image() => format!("is {}", spaced(rule.order().into_iter())),
        first => format!("starts with {}", spaced(first.iter().copied())),
    };
    let name = plan_name(course, &rule);
    let image = card.mirror().and_then(|image| image.rule);
    Some(joined([
        Some(format!("{name}. It claims {claims}. Its order {order}.")),
        (rule.urgent()).map(|cell| format!("Take its urgent cell, {cell}, as soon as you can.")),
        (image == Some(rule.mirror()) && rule.mirror() != rule.reflect())
            .then(|| "In the mirror image of this position, mirror the whole order.".to_owned()),
    ]))
}

/// The numbers of `columns`, which stay on one line.
pub(super) fn spaced(columns: impl Iterator<Item = Column>) -> String {
    Vec::from_iter(columns.map(|column| column.to_string())).join("\u{A0}")
}

/// A remark on X's last move in `game`, which followed a plan, if the move needs one. That is so if
/// it gives up a threat, which looks like a blunder, or if it leaves O no spare move, which is the
/// aim of a plan.
pub(super) fn remark(game: &Game) -> Option<String> {
    let board = game.board();
    let above = board.landing(*game.moves().last()?);
    let mut before = game.clone();
    before.undo();
    let loses = |(_, child): (Column, Board)| !child.winning_moves(Side::X).is_empty();
    match above.filter(|&cell| before.board().threat_cells(Side::X).contains(cell)) {
        Some(cell) if !board.children().all(loses) => Some(format!(
            "That lets your threat at {cell} be blocked, but the win does not need it."
        )),
        _ if board.winning_moves(Side::X).is_empty() && board.children().all(loses) => {
            Some("O has run out of spare moves, and must play under your threat.".to_owned())
        }
        _ => None,
    }
}

/// `lesson 1 (O plays 4 4 2 2 4)`, for the lesson with this `index`.
pub(super) fn lesson(course: &Course, index: usize) -> String {
    format!("lesson {} ({})", index + 1, course.lessons()[index].name)
}

/// How much of a `part` of the course the learner knows, and the share of games that this wins.
pub(super) fn standing(course: &Course, progress: &CourseProgress, part: Part) -> String {
    let knows = |card: &Card| progress.knows(card);
    // Round down, so that 100 % means every game. Adding 1e-9 keeps a floating-point error from
    // costing a whole percent, as in 100.0 * 0.29 = 28.999...
    let percent = |share: f64| format!("{}\u{A0}%", (100.0 * share + 1e-9).floor());
    let [(_, perfect), levels @ ..] = course.shares(knows);
    let levels = levels.map(|(level, share)| format!("{} against {level}", percent(share)));
    let (known, all) = (course.load(part, knows), course.load(part, |_| true));
    let wins = match part {
        Part::LongestDefences => format!(
            "You win {} of games against perfect, which always holds out longest.",
            percent(perfect)
        ),
        Part::CommonReplies => format!(
            "If you play as well as medium where you know nothing, you win {}.",
            listed(levels, "and")
        ),
    };
    format!(
        "You know {} of the {} positions and {} of the {} plans of part {part}. {wins}",
        known.0, all.0, known.1, all.1
    )
}

/// A wait of `time` in words, rounded up: `in 11 hours`, `in 6 days`.
pub(super) fn within(time: Duration) -> String {
    match time.as_secs().div_ceil(60 * 60).max(1) {
        hours @ ..48 => format!("in {}", counted(hours as usize, "hour")),
        hours => format!("in {} days", hours.div_ceil(24)),
    }
}

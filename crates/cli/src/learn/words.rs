//! The drill's sentences: values in, strings out.

use std::time::Duration;

use connect4_core::{Board, Column, Columns, Game, Side};
use connect4_solver::{Card, Course, CourseProgress, Habit, Rule};
use connect4_words::column_list;
use game_text::counted;

/// The whole habit.
pub(super) const HABIT: &str = "Block a four. Otherwise answer on top of O's last disc or, if \
    that filled its column, in the tallest column that has room.";
/// What a plan is, and what its board shows.
pub(super) const PLAN: &str = "From here a plan wins, whatever O does. It claims the odd or the \
    even rows of each column, marked *, and has an order of the columns, usually \
    4\u{A0}3\u{A0}5\u{A0}2\u{A0}6\u{A0}1\u{A0}7. A threat, <x> for you and <o> for O, is a cell that \
    would connect four. At each turn, go down the list beside the board.";
/// How mirror images are played.
pub(super) const MIRROR: &str = "That counts mirror images: where O plays on the other side, \
    swap 1 and 7, 2 and 6, and 3 and 5, in your moves and in the columns that a plan names.";
/// How to type columns.
pub(super) const COLUMNS: &str = "Type column numbers, as in 3 5, or none.";
/// How to type a cell.
pub(super) const CELL: &str = "Type a cell, as in c3.";

/// The most columns in whose claims two plans differ, if they look alike.
const ALIKE: usize = 2;

/// The `sentences` that there are, with spaces between them.
pub(super) fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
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

/// Introduces the `answer` to `card`, which the habit does not give.
pub(super) fn exception(card: &Card, answer: &str) -> String {
    let last = card.game.moves().last();
    match last.and_then(|&last| Habit::next_move(&card.game.board(), last)) {
        Some(_) => format!("An exception to the habit, to remember. {answer}"),
        None => format!("A move to remember. {answer}"),
    }
}

/// Tells a position from `sibling`, in which O's last move was another.
pub(super) fn sibling(course: &Course, sibling: &Card) -> String {
    let reply = String::from_iter(sibling.game.moves().last().map(Column::to_string));
    let plan = (sibling.rule).map(|rule| format!(" and {}", plan_name(course, &rule)));
    let (column, plan) = (sibling.column, plan.unwrap_or_default());
    format!("Mind O's last disc: had it gone into {reply}, your answer would be {column}{plan}.")
}

/// `plan A`, `plan A mirrored`, or `a plan` for one outside the course.
pub(super) fn plan_name(course: &Course, rule: &Rule) -> String {
    let name = |(letter, own): (char, &Rule)| match own {
        _ if own == rule => Some(format!("plan {letter}")),
        _ if own.reflect() == *rule => Some(format!("plan {letter} mirrored")),
        _ => None,
    };
    (('A'..).zip(course.plans()).find_map(name)).unwrap_or_else(|| "its own plan".to_owned())
}

/// The name of the plan with `rule` and all there is to remember of it, starting with "follow".
pub(super) fn plan(course: &Course, rule: &Rule) -> String {
    let claims = match rule.odd_columns().len() {
        0 => "the even rows everywhere".to_owned(),
        7 => "the odd rows everywhere".to_owned(),
        _ => format!(
            "the odd rows in {}, and the even rows elsewhere",
            column_list(rule.odd_columns())
        ),
    };
    let urgent =
        (rule.urgent()).map(|cell| format!("Take its urgent cell, {cell}, as soon as you can."));
    let name = plan_name(course, rule);
    let text = format!(
        "follow {name}. It claims {claims}. Its order {}.",
        order(rule)
    );
    joined([Some(text), urgent])
}

/// How the order of `rule` starts.
fn order(rule: &Rule) -> String {
    match rule.spare_columns() {
        [] => "is the usual one".to_owned(),
        first => format!("starts with {}", spaced(first.iter().copied())),
    }
}

/// The numbers of `columns`, which stay on one line.
pub(super) fn spaced(columns: impl Iterator<Item = Column>) -> String {
    Vec::from_iter(columns.map(|column| column.to_string())).join("\u{A0}")
}

/// How `rule` differs from the most alike of the other `known` plans, if one looks alike.
pub(super) fn likeness<'a>(
    course: &Course,
    rule: &Rule,
    known: impl Iterator<Item = &'a Rule>,
) -> Option<String> {
    let only_odd_in = |one: &Rule, other: &Rule| -> Columns {
        (one.odd_columns())
            .filter(|&c| !other.odd_columns().contains(c))
            .collect()
    };
    let distance = |other: &Rule| only_odd_in(rule, other).len() + only_odd_in(other, rule).len();
    let images = known.map(|&other| [other, other.reflect()]);
    let others = images.filter(|images| !images.contains(rule)).flatten();
    let other = others
        .min_by_key(distance)
        .filter(|other| distance(other) <= ALIKE)?;
    let rows = |parity: &str, columns: Columns| {
        (!columns.is_empty())
            .then(|| format!("claims the {parity} rows in {}", column_list(columns)))
    };
    let claims = [
        rows("odd", only_odd_in(rule, &other)),
        rows("even", only_odd_in(&other, rule)),
    ];
    let claims = Vec::from_iter(claims.into_iter().flatten()).join(", and ");
    let differences = [
        (!claims.is_empty()).then(|| format!("only this one {claims}")),
        (other.order() != rule.order()).then(|| format!("that one's order {}", order(&other))),
        (other.urgent() != rule.urgent()).then(|| "their urgent cells differ".to_owned()),
    ];
    Some(format!(
        "It looks like {}, but {}.",
        plan_name(course, &other),
        Vec::from_iter(differences.into_iter().flatten()).join(", and ")
    ))
}

/// What needs saying of X's last move in `game`, which kept to a plan: that it gives up a threat,
/// which looks like a blunder, or that it leaves O no spare move, which is what plans aim at.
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

/// `lesson 3 (Corner f5)`, for the lesson with this `index`.
pub(super) fn lesson(course: &Course, index: usize) -> String {
    format!("lesson {} ({})", index + 1, course.lessons()[index].name)
}

/// How much of the `course` the learner knows, and the share of games that it wins.
pub(super) fn standing(course: &Course, progress: &CourseProgress) -> String {
    let knows = |card: &Card| progress.knows(card);
    // It is rounded down, so that 100 is all. The billionth makes up for inexact sums.
    let percent = (100.0 * course.share(knows) + 1e-9).floor();
    format!(
        "You know {} of {} moves and plans, and win {percent}\u{A0}% of games against perfect play.",
        course.things(knows),
        course.things(|_| true)
    )
}

/// `in 11 hours`, `in 6 days`: by when `time` has passed.
pub(super) fn within(time: Duration) -> String {
    match time.as_secs().div_ceil(60 * 60).max(1) {
        hours @ ..48 => format!("in {}", counted(hours as usize, "hour")),
        hours => format!("in {} days", hours.div_ceil(24)),
    }
}

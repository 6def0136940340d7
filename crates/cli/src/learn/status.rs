//! What a learner knows, and what is due.

use std::time::SystemTime;

use connect4_solver::{Course, CourseProgress, Part};
use connect4_words::column_list;
use game_text::{counted, wrap};

use super::words;

/// The plans and the lessons that are known, the share of games won, and what is due.
pub(super) fn screen(course: &Course, progress: &CourseProgress, now: SystemTime) -> String {
    let mut lines = Vec::new();
    for (letter, rule) in ('A'..)
        .zip(course.plans())
        .filter(|(_, rule)| progress.knows_plan(rule))
    {
        let odd = match rule.odd_columns() {
            none if none.is_empty() => "even rows everywhere".to_owned(),
            odd => format!("odd rows in {}", column_list(odd)),
        };
        let order = words::spaced(rule.order().into_iter());
        let urgent = String::from_iter(rule.urgent().map(|cell| format!("; urgent cell {cell}")));
        lines.push(format!("Plan {letter}: {odd}; order {order}{urgent}"));
    }
    let lessons = course.lessons();
    let is_known = |&index: &usize| {
        lessons[index]
            .variation
            .to_learn()
            .all(|c| progress.knows(c))
    };
    for part in [Part::LongestDefences, Part::CommonReplies] {
        let own = (0..lessons.len()).filter(|&index| lessons[index].part == part);
        let (all, known) = (numbers(own.clone()), numbers(own.filter(is_known)));
        lines.push(format!("\nPart {part} is lessons {all}. Known: {known}."));
        lines.push(words::standing(course, progress, part));
    }
    let next = (0..lessons.len()).find(|index| !is_known(index));
    lines.push(String::new());
    lines.extend(next.map(|index| {
        format!(
            "The first that you do not know is {}.",
            words::lesson(course, index)
        )
    }));
    lines.push(what_is_due(progress, now));
    wrap(lines.join("\n").trim_start())
}

/// `1 to 5, 7`, or `none`: the numbers of the lessons with these rising `indices`.
fn numbers(indices: impl Iterator<Item = usize>) -> String {
    let numbers = Vec::from_iter(indices.map(|index| index + 1));
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    runs.reduce(|runs, run| format!("{runs}, {run}"))
        .unwrap_or_else(|| "none".to_owned())
}

/// How many positions are due at the time `now`, or else when the next is.
pub(super) fn what_is_due(progress: &CourseProgress, now: SystemTime) -> String {
    match (progress.due(now).len(), progress.next_due(now)) {
        (0, Some(time)) => format!("The next review is due {}.", words::within(time)),
        (0, None) => "Nothing is due.".to_owned(),
        (count, _) => format!("Due now: {}.", counted(count, "position")),
    }
}

//! What a learner knows, and what is due.

use std::time::SystemTime;

use connect4_solver::{Card, Course, CourseProgress, Lesson};
use game_text::{WIDTH, counted, wrap};

use super::words;

/// The lessons on one line, so that the screen fits in 24.
const SIDE_BY_SIDE: usize = 3;

/// The lessons with their states, the plans that are known, the share of games won and what is due.
pub(super) fn screen(course: &Course, progress: &CourseProgress, now: SystemTime) -> String {
    let due = progress.due(now);
    let row = |(index, lesson): (usize, &Lesson)| {
        let is_own = |card: &&Card| course.lesson_of(card) == Some(index);
        let state = if due.iter().any(|card| is_own(&card)) {
            "due"
        } else if lesson.variation.to_learn().all(|card| progress.knows(card)) {
            "known"
        } else {
            "-"
        };
        format!("{:>2} {state:<5} {}", index + 1, lesson.name)
    };
    let rows = Vec::from_iter(course.lessons().iter().enumerate().map(row));
    let height = rows.len().div_ceil(SIDE_BY_SIDE);
    let line = |top: usize| {
        let cells = rows[top..].iter().step_by(height);
        String::from_iter(cells.map(|row| format!("{row:0$}", WIDTH / SIDE_BY_SIDE)))
    };
    let mut lines = Vec::from_iter((0..height).map(|top| line(top).trim_end().to_owned()));
    lines.push(String::new());
    for (letter, rule) in ('A'..).zip(course.plans()) {
        if progress.knows_plan(rule) {
            let urgent = rule
                .urgent()
                .map_or(String::new(), |cell| format!("; urgent cell {cell}"));
            let (odd, order) = (
                words::spaced(rule.odd_columns()),
                words::spaced(rule.order().into_iter()),
            );
            lines.push(wrap(&format!(
                "Plan {letter}: odd rows in columns {odd}; order {order}{urgent}"
            )));
        }
    }
    lines.push(wrap(&words::standing(course, progress)));
    lines.push(what_is_due(progress, now));
    lines.join("\n")
}

/// How many positions are due at the time `now`, or else when the next is.
pub(super) fn what_is_due(progress: &CourseProgress, now: SystemTime) -> String {
    match (progress.due(now).len(), progress.next_due(now)) {
        (0, Some(time)) => format!("The next review is due {}.", words::within(time)),
        (0, None) => "Nothing is due.".to_owned(),
        (count, _) => format!("Due now: {}.", counted(count, "position")),
    }
}

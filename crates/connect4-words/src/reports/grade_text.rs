//! The report of a grading, for people.

use connect4_arena::{Grade, Group, Marks};
use connect4_solver::Level;
use game_text::{harmless, wrap};

use super::percent;

/// The marks of the player `name` beside those of the levels, and its faults.
pub fn grade_text(name: &str, grade: &Grade) -> String {
    let Marks {
        positions,
        perfect,
        good,
        ..
    } = grade.marks(Group::All);
    let mut text = format!("A: {}\nPositions: {positions}\n", harmless(name));
    if positions == 0 {
        return text;
    }
    let [perfect, good] = [perfect, good]
        .map(|count| format!("{count} ({})", percent(count as f64, positions as f64)));
    text += &format!("Perfect: {perfect}, the moves with the best score\n");
    text += &format!("Good: {good}, the moves that keep the result\n");

    let names = String::from_iter(Level::ALL.iter().map(|level| format!("{level:>8}")));
    text += &format!("\nPerfect/good, in %    Positions       A{names}\n");
    for group in grade.groups() {
        let own = grade.marks(group);
        let levels = (Level::ALL.iter()).filter_map(|&level| grade.level_marks(level, group));
        let cells: String = [own].into_iter().chain(levels).map(cell).collect();
        text += &format!("{group:<24}{:>7}{cells}\n", own.positions);
    }
    if let (count, first_faults @ [(_, first), ..]) = grade.faults() {
        text += &format!("\nPositions in which it gave no legal move: {count}\n");
        for (position, fault) in first_faults {
            text += &wrap(&format!("  At {position}: A {fault}.\n"));
        }
        text += &wrap(&format!(
            "  Likely cause of the first: {}.\n",
            first.likely_cause()
        ));
    }
    text
}

/// `marks` as two whole percentages, rounded down so that only a flawless share reads 100.
fn cell(marks: Marks) -> String {
    let [perfect, good] = [marks.perfect, marks.good].map(|n| 100 * n / marks.positions.max(1));
    format!("{:>8}", format!("{perfect}/{good}"))
}

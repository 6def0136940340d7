//! The coach's words as strings, for programs that have no console.
//!
//! Each is plain text that is wrapped to 80 columns, and may end in a board. The wording may change.

use std::io;

use connect4_core::Board;
use connect4_solver::{Advice, Debrief, Explanation, ProvenPlan};

use super::picture::Picture;
use super::{advice, lesson, plans, reasons};
use crate::{Console, Result};

/// What the move of `explanation` does on `board`, and where that leads.
pub fn reason_text(board: &Board, explanation: &Explanation) -> String {
    printed(|console| console.say(reasons::sentences(board, explanation, console)))
}

/// The move of `advice` and its grounds, with a board where that helps.
///
/// ```
/// let advice = connect4_solver::Solver::new().advise(&"4455".parse()?, None)?.expect("X can move");
/// assert!(console_io::connect4::advice_text(&advice).starts_with("Column 3. It makes an open three"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advice_text(advice: &Advice) -> String {
    let opening = format!("Column {}.", advice.explanation.column);
    printed(|console| advice::print(&opening, advice, console))
}

/// The move and the rule of `plan`, why it works, and its board with the rule's steps.
pub fn plan_text(plan: &ProvenPlan) -> String {
    printed(|console| plans::print(plan, Picture::new(plan.board(), None), console))
}

/// The lesson of `debrief`, with its board.
pub fn lesson_text(debrief: &Debrief) -> String {
    printed(|console| lesson::print(debrief, console))
}

/// What `print` writes, without the last line break.
fn printed(print: impl FnOnce(&mut Console<'_>) -> Result<()>) -> String {
    let mut screen = Vec::new();
    print(&mut Console::new(io::empty(), &mut screen)).expect("writing to memory cannot fail");
    String::from_utf8_lossy(screen.trim_ascii_end()).into_owned()
}

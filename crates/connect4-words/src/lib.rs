//! The words and boards of the Connect 4 coach. Values of `connect4-solver` go in, and strings or
//! plain data come out. Nothing here reads or writes.
//!
//! ```
//! let review = connect4_solver::Solver::new().review(&"4455667".parse()?)?;
//! println!("{}", connect4_words::lesson_text(&review));
//!
//! let data = connect4_words::ReviewData::named(&review, ["Red", "Yellow"]);
//! assert!(data.lesson.words.starts_with("Red won with an open three"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The functions that end in `_text` give a terminal's screens without colour, wrapped to 80 columns.
//! The types that end in `Data` are for programs that draw in their own way. The modules have the
//! parts from which the coach's dialogues are made. The wording may change in any release.

pub mod advice;
pub mod analysis;
mod data;
mod habit;
pub mod lesson;
mod phrases;
pub mod picture;
pub mod plans;
pub mod reasons;
#[cfg(feature = "reports")]
pub mod reports;
pub mod review;
mod tactics;
mod victory;
mod voice;

use connect4_core::Board;
use connect4_solver::{Advice, Plan, Review};
use game_text::{Palette, wrap};

pub use self::data::*;
pub use self::phrases::{column_list, outlook, side};
use self::picture::Picture;
pub use self::voice::{Names, Voice};

/// What the move of `advice` does on `board`, the position that it is for, and where that leads.
///
/// ```
/// let board = "41414".parse()?;
/// let advice = connect4_solver::Solver::new().advise(&board, None)?.expect("O can move");
/// assert!(connect4_words::reason_text(&board, &advice).starts_with("It blocks X's four"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn reason_text(board: &Board, advice: &Advice) -> String {
    debug_assert_eq!(*board, advice.board, "the advice is for another position");
    wrap(&reasons::sentences(advice, Palette::PLAIN))
}

/// The move of `advice` and its reason, with a board where that helps.
///
/// ```
/// let advice = connect4_solver::Solver::new().advise(&"4455".parse()?, None)?.expect("X can move");
/// assert!(connect4_words::advice_text(&advice).starts_with("Column 3. It makes an open three"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advice_text(advice: &Advice) -> String {
    advice::screen(
        &format!("Column {}.", advice.column),
        advice,
        Palette::PLAIN,
    )
}

/// The move and the rule of `plan`, and its board with the rule's steps.
///
/// ```
/// let plan = connect4_solver::Solver::new().plan(&"1664544744".parse()?)?.expect("X has one");
/// assert!(connect4_words::plan_text(&plan).starts_with("X wins, whatever O does: play 6"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn plan_text(plan: &Plan) -> String {
    plans::screen(plan, Picture::new(plan.board(), None), Palette::PLAIN)
}

/// The lesson of `review`, with its boards.
///
/// ```
/// let review = connect4_solver::Solver::new().review(&"4455667".parse()?)?;
/// assert!(connect4_words::lesson_text(&review).contains("Lesson: X won with an open three"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn lesson_text(review: &Review) -> String {
    lesson::screen(review, Palette::PLAIN)
}

/// All that `proj2 review` prints of `review`, which ends in its [lesson](lesson_text).
///
/// ```
/// let review = connect4_solver::Solver::new().review(&"4455667".parse()?)?;
/// assert!(connect4_words::review_text(&review).contains("X won with an open three"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_text(review: &Review) -> String {
    review::screen(review, Palette::PLAIN)
}

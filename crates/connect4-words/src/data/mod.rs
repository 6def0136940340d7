//! The coach's answers as plain data, for front ends that draw them in their own way.
//!
//! A column is 0 to 6, and a side is 1 for X or 2 for O. Only in the text fields do columns count
//! from 1. Each text is one paragraph without colour, and mentions none of the terminal's marks or
//! commands. It calls the sides X and O, or by the [`Names`](crate::Names) that are given.

mod advice;
mod picture;
mod review;

use connect4_core::Side;

pub use self::advice::{AdviceData, PlanData, PositionData};
pub use self::picture::{CellData, FourData, MarkData, PictureData};
pub use self::review::{AccuracyData, LessonData, MistakeData, MoveData, ReviewData};

/// 1 for X and 2 for O.
fn number(side: Side) -> usize {
    side.index() + 1
}

/// `words` on one line, with plain spaces.
fn plain(words: &str) -> String {
    words.replace(['\n', '\u{A0}'], " ")
}

//! The coach's hints, reviews and puzzles, as values. `connect4-words` turns them into sentences.
//!
//! A [`choice`] finds the [`reason`] for one move, and [`advice`] adds what a [`plan`] can say. A
//! [`review`] judges a whole game: its [`victory`] says how the game was won, and its [`lesson`]
//! where it was lost.

mod advice;
mod choice;
mod hint;
mod key_cell;
mod lesson;
mod mistake;
mod plan;
mod puzzle;
mod reason;
mod retry;
mod review;
mod reviewed_move;
mod tactic;
mod threat;
mod victory;

pub use advice::Advice;
pub use key_cell::KeyCell;
pub use lesson::{Correction, Effect};
pub use mistake::Mistake;
pub use puzzle::{Puzzle, Puzzles};
pub use reason::{Alternative, Reason};
pub use retry::{Judgement, Retry};
pub use review::{Accuracy, Review};
pub use reviewed_move::{Quality, ReviewedMove};
pub use tactic::Tactic;
pub use threat::Threat;
pub use victory::{Pattern, Victory};

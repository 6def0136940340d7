//! `proj2 learn`: teaches the course at the board, and asks for it again later.
//!
//! A [`Drill`] decides what comes next, and keeps the answers in a [`ProgressFile`].

mod drill;
mod lesson;
mod list;
mod plan;
mod progress_file;
mod question;
mod session;
mod status;
mod test_game;
mod words;

pub use drill::{Drill, Start};
pub use list::{print_anki_notes, print_repertoire};
pub use progress_file::ProgressFile;

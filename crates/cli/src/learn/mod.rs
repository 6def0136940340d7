//! `proj2 learn`: teaches the course at the board, and asks for it again later.
//!
//! The [`drill`] decides what comes next. A [`lesson`] and the [`test_game`] are made of
//! [`question`]s and [`plan`]s, whose answers the [`session`] keeps in a [`progress_file`].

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

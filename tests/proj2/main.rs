//! `proj2` from the outside.

mod analyze;
mod coach;
mod command_line;
mod files;
mod game;
mod layouts;
mod manual;
mod openings;
mod practice;
mod solve;
mod streams;
#[path = "../support/mod.rs"]
mod support;

/// The lines that someone types: `words`, one a line.
fn typed(words: &str) -> String {
    words.replace(' ', "\n") + "\n"
}

//! `proj2` from the outside.

mod analyze;
mod coach;
mod command_line;
mod conventions;
mod files;
mod game;
mod json;
mod layouts;
mod learn;
mod learn_list;
mod learner;
mod manual;
mod openings;
mod plans;
mod practice;
mod progress;
mod review;
mod rules;
mod solve;
mod streams;
#[path = "../support/mod.rs"]
mod support;

/// The lines that someone types: `words`, one a line.
fn typed(words: &str) -> String {
    words.replace(' ', "\n") + "\n"
}

/// The screen of a coached game in which `words` are typed.
fn coached(args: &str, words: &str) -> String {
    support::stdout(
        support::PROJ2,
        &format!("{args} --coach --echo"),
        typed(words),
    )
}

/// `screen` on one line, as prose is wrapped.
fn unwrapped(screen: &str) -> String {
    screen.replace('\n', " ")
}

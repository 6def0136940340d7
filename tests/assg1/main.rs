//! `assg1` from the outside.

mod coach;
mod crack;
mod game;
mod manual;
mod solve;
mod streams;
#[path = "../support/mod.rs"]
mod support;

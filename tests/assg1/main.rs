//! `assg1` from the outside.

#[path = "../support/mod.rs"]
mod support;

//! The password game.

fn main() {}

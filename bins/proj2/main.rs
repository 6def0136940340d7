//! Connect 4.

fn main() {}

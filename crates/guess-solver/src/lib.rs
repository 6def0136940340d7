//! A provably optimal solver for the 4-digit password game.

//! The rules of a 4-digit password guessing game, without I/O.

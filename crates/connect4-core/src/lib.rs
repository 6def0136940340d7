//! The rules of Connect 4, without I/O.

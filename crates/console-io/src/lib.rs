//! The password game and Connect 4 on any line-based terminal.

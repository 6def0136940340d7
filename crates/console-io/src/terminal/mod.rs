//! The terminal: the console, its colour and its status line.

mod color;
mod commands;
mod console;
mod progress;
mod status_line;

pub use color::ColorChoice;
pub use commands::{is_help, is_quit};
pub use console::Console;
pub use status_line::StatusLine;

//! The password game and Connect 4 on any line-based terminal.
//!
//! A [`Console`] stands on any reader and writer, so the same code serves a
//! person at a terminal, a pipe and a test.
//!
//! ```
//! use console_io::Console;
//!
//! let mut screen = Vec::new();
//! let mut console = Console::new("Ada\r\n".as_bytes(), &mut screen).with_echo(true);
//! let name = console.ask("Name: ")?;
//! writeln!(console, "Hello, {name}!")?;
//! drop(console);
//! assert_eq!(screen, b"Name: Ada\nHello, Ada!\n");
//! # Ok::<(), console_io::Error>(())
//! ```
//!
//! [`guess`] and [`connect4`] are the two assignments. The crate has no solver: a coach joins a game
//! through that game's `Coaching` trait.

pub mod connect4;
mod error;
pub mod guess;
mod terminal;

pub use error::{Error, Result, exit_code};
pub use terminal::{ColorChoice, Console, StatusLine, is_help, is_quit};

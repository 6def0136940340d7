//! Reads Connect 4 positions from files as people keep them: lists of moves, CSV tables, rows of 42
//! cells and JSON lines.
//!
//! An [`InputFormat`] holds what the user has said about a file, and gives a [`Record`] for each row.
//! A bad row has an error of its own, and the other rows are still read.
//!
//! ```
//! use connect4_files::InputFormat;
//!
//! let file = "Games from the club\nid,moves\n1,4453\n2,4483\n";
//! let format = InputFormat::default();
//! let rows = format.rows(file.as_bytes()).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(rows[0].game()?.to_string(), "4453");
//! assert_eq!(rows[1].line(), 4);
//! assert!(rows[1].game().is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The reader does not guess. If one row is legal only under another convention, such as columns
//! that count from 0, all the others may be misread too. So the whole input is refused until its
//! convention is stated. The same happens if two columns could each hold the positions.
//!
//! ```
//! use connect4_core::{Convention, Numbering};
//! use connect4_files::InputFormat;
//!
//! let file = "3342\n3306\n".as_bytes();
//! let refusal = InputFormat::default().check(file).unwrap_err();
//! assert!(refusal.to_string().contains("If columns count from 0"));
//!
//! let from_zero = Convention::default().with_numbering(Numbering::FromZero);
//! let format = InputFormat::default().with_convention(from_zero).check(file)?;
//! assert_eq!(format.rows(file).count(), 2);
//! # Ok::<(), connect4_files::Error>(())
//! ```
//!
//! [`InputFormat::rows`] checks the rows as they arrive, so it also suits a pipe. If the input can
//! be read twice, [`check`](InputFormat::check) it first: a doubtful file is then refused before
//! any row is returned. Memory does not grow with the input. For a single position in a text,
//! [`Game::read`](connect4_core::Game::read) in `connect4-core` is enough.

// A line passes through `input`, `round`, `layout` and `raw_record`, and `rivals` sees every row.
mod advice;
mod cause;
mod cell_columns;
mod fields;
mod format;
mod header;
mod input;
mod json;
mod layout;
mod playable;
mod raw_record;
mod record;
mod rivals;
mod round;

pub use cause::PositionError;
pub use format::InputFormat;
pub use input::Error;
pub use playable::Tally;
pub use record::Record;

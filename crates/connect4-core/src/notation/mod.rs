//! Positions as text.
//!
//! [`reader`] tells the notations apart. [`link`] reads links, and [`drawing`] and [`cells`] read
//! boards, by a source's [`convention`]. [`written`] has the notations that are also written.

mod cells;
mod convention;
mod drawing;
mod error;
mod link;
mod reader;
mod words;
mod written;

pub use self::convention::{CellOrder, Convention, Numbering, ParseSymbolError, Symbol};
pub use self::error::{Cure, Diagnosis, ReadError, Sides};
pub use self::written::{ParseBoardError, ParseMovesError};
pub(crate) use self::written::{START, read_moves};

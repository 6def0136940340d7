//! The text helpers that the two games and their libraries share.
//!
//! [`Lines`] reads text as people save it, [`harmless`] makes a user's text safe to print, [`wrap`]
//! fits prose to a screen, and a [`Palette`] colours it.
//!
//! ```
//! let mut lines = game_text::Lines::new("\u{FEFF}Ada\x07\r\n".as_bytes());
//! let name = lines.read()?.expect("there is a line");
//! assert_eq!(game_text::harmless(&name), "Ada\u{FFFD}");
//! # Ok::<(), game_text::LineError>(())
//! ```

mod color;
mod lines;
mod prose;

pub use color::{Palette, Tone};
pub use lines::{CARRIAGE_RETURN, LineError, Lines, MAX_LINE_BYTES};
pub use prose::{WIDTH, counted, harmless, listed, wrap, wrap_to};

//! Finds the positions in a file as people keep them, by one rule: a source has one reading. The
//! flags and the header state it, defaults fill the rest, and no position is given under a default
//! that the rows contradict.
//!
//! `records` joins lines into rows, and `layout` cuts those into `fields`, under a `header` if
//! there is one. A `row` can be read by any `flags`, so `evidence` can weigh the given ones
//! against the others. The notations themselves are `connect4-core`'s.

mod cell_columns;
mod error;
mod evidence;
mod fields;
mod flags;
mod format;
mod header;
mod json;
mod layout;
mod playable;
mod records;
mod row;
mod tally;

use std::io::Read;
use std::{iter, mem};

use anstream::adapter::strip_str;
use connect4_core::Game;

use self::error::Cause;
pub use self::error::{Error, PositionError};
pub use self::format::InputFormat;
pub use self::records::{Record, Records};
pub use self::row::Position;
use self::row::Row;
pub use self::tally::Tally;

impl InputFormat {
    /// The rows of `input`, as `proj2 solve` finds them in a pipe. Each comes without waiting for
    /// a line that has not begun, and has no position while the rows that have arrived contradict a
    /// default. An [`Error`], such as a failed read, is the last item. The input needs no buffer.
    ///
    /// ```
    /// let format = connect4_files::InputFormat::default();
    /// for row in format.rows("id,moves\n1,4453\n".as_bytes()) {
    ///     assert_eq!(row?.position()?.game.to_string(), "4453");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(&self, input: impl Read) -> impl Iterator<Item = Result<Record, Error>> {
        let (mut input, mut goes_on) = (Records::new(input, self), true);
        let rounds = iter::from_fn(move || {
            let mut records = Vec::new();
            let outcome = mem::take(&mut goes_on).then(|| input.read(&mut records))?;
            goes_on = matches!(outcome, Ok(true));
            Some(records.into_iter().map(Ok).chain(outcome.err().map(Err)))
        });
        rounds.flatten()
    }

    /// Judges all of `input`, in constant memory, and gives the format in which to read it again.
    ///
    /// ```
    /// let format = connect4_files::InputFormat::default();
    /// let refusal = format.check("3344\n3302\n".as_bytes()).unwrap_err();
    /// assert!(refusal.to_string().contains("--zero-based"));
    /// ```
    ///
    /// # Errors
    /// [`Error::Refused`], if the rows contradict a default. A line that cannot be read ends the
    /// check, and is left for the second reading to report.
    pub fn check(&self, input: impl Read) -> Result<Self, Error> {
        match Records::new(input, self).refusal() {
            Some(refusal) => Err(Error::Refused(refusal)),
            None => Ok(Self {
                is_checked: true,
                ..self.clone()
            }),
        }
    }

    /// Reads a `text` that is one position: whatever [`Game::read`] takes, coloured or not, a JSON
    /// object with `board` or `moves`, or a Kaggle replay.
    ///
    /// # Errors
    /// If the text holds no position.
    pub fn position(&self, text: &str) -> Result<Position, PositionError> {
        // Only a drawn board has colours. In moves, an escape code is a fault.
        let uncoloured = text.contains('|').then(|| strip_str(text).to_string());
        let text = uncoloured.as_deref().unwrap_or(text);
        let is_kept = |line: &&str| !fields::is_blank(line) && !fields::is_comment(line);
        let kept = Vec::from_iter(text.lines().filter(is_kept)).join("\n");
        let row = match if kept.is_empty() { text } else { &kept } {
            object if json::is_json(object) => json::row(object)?,
            // Unlike an empty field, this is the game without moves.
            text if text.trim().is_empty() => Row::whole("[]"),
            text => Row::whole(text),
        };
        (row.read(self.column.as_deref(), self.convention)).map_err(|cause| PositionError {
            flags: evidence::flags_for(&row, &cause, self),
            cause,
        })
    }

    /// The game of [`position`](Self::position).
    ///
    /// # Errors
    /// If the text holds no position.
    pub fn read(&self, text: &str) -> Result<Game, PositionError> {
        Ok(self.position(text)?.game)
    }
}

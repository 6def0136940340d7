//! The user's settings for reading a file, and the reader for a text that holds one position.

use anstream::adapter::strip_str;
use connect4_core::{Convention, Game};

use crate::cause::{Cause, PositionError};
use crate::{advice, fields, json};

/// How to find the positions in a file. The reader trusts each setting that is given here, and
/// doubts only the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct InputFormat {
    pub(crate) column: Option<String>,
    pub(crate) convention: Convention,
    /// Whether [`check`](Self::check) has ruled out rival columns over the whole input. The second
    /// reading then skips that test, which could fail on the first few rows alone.
    pub(crate) is_checked: bool,
}

impl InputFormat {
    /// Sets the column that holds the position: its name in the header or in a JSON object, or its
    /// number from 1. By default it is found by its name, or is the first.
    #[must_use]
    pub fn with_column(self, column: Option<String>) -> Self {
        Self { column, ..self }
    }

    /// Sets how positions are written: the numbering, the order of cells, and who is who.
    #[must_use]
    pub fn with_convention(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// How positions are written.
    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// Reads a `text` that is one position: whatever [`Game::read`] takes, coloured or not, a JSON
    /// object with `board` or `moves`, or a Kaggle replay.
    ///
    /// ```
    /// let game = connect4_files::InputFormat::default().read(r#"{"moves": "4453"}"#)?;
    /// assert_eq!(game.to_string(), "4453");
    /// # Ok::<(), connect4_files::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the text holds no position.
    pub fn read(&self, text: &str) -> Result<Game, PositionError> {
        // Only a drawn board has colours. In moves, an escape code is a fault.
        let uncoloured = text.contains('|').then(|| strip_str(text).to_string());
        let text = uncoloured.as_deref().unwrap_or(text);
        let is_kept = |line: &&str| !fields::is_blank(line) && !fields::is_comment(line);
        let kept = Vec::from_iter(text.lines().filter(is_kept)).join("\n");
        let game = match if kept.is_empty() { text } else { &kept } {
            text if json::is_json(text) => json::record(text).and_then(|r| Ok(r.read(self)?.1)),
            text => self.convention.read(text).map_err(Cause::from),
        };
        game.map_err(|cause| {
            let cure = cause.cure().filter(|cure| self.convention.allows(cure));
            let flags = cure.map(advice::typed);
            PositionError { cause, flags }
        })
    }
}

/// The index of a `column` that is given by its number.
pub(crate) fn index_of(column: &str) -> Option<usize> {
    column.parse::<usize>().ok()?.checked_sub(1)
}

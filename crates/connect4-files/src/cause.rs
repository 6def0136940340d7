//! Why a row has no position.

use connect4_core::{Cure, Diagnosis, ReadError};
use game_text::CARRIAGE_RETURN;

/// Why a text is not a position. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct PositionError {
    pub(crate) cause: Cause,
    pub(crate) flags: Option<String>,
}

impl PositionError {
    /// The flags of `proj2` that would make a single position valid, such as `--zero-based`.
    pub fn flags(&self) -> Option<&str> {
        self.flags.as_deref()
    }
}

impl From<Cause> for PositionError {
    /// Wraps `cause`, with no flags to suggest.
    fn from(cause: Cause) -> Self {
        Self { cause, flags: None }
    }
}

/// Why a row has no position. A user's text in here is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Notation(Diagnosis),
    #[error("the position's field is empty: the empty board is written as start")]
    Empty,
    #[error("other text follows the position: put # before a note, or give the text a column")]
    Trailing,
    #[error("this is a row of a board drawn over several lines: join its six rows with /")]
    DrawnRow,
    #[error("the row has no column {0}")]
    NoColumn(String),
    #[error("the row has {row} fields, but the header has {header}")]
    Width { row: usize, header: usize },
    #[error("this row has more fields than others, and field {0} could be moves too")]
    Stray(usize),
    /// The line is not CSV or JSON, for this reason.
    #[error("{0}")]
    Malformed(String),
    #[error("{0} is {1}, so this is another game: Connect 4 has 6 rows, 7 columns and 4 in a row")]
    OtherGame(&'static str, String),
    #[error("the game is over, so there is no move to ask for")]
    Over,
    /// Two columns, as `--column` takes them. Like the next three, this refuses the whole input.
    #[error("columns {0} and {1} could each be the position")]
    Rivals(String, String),
    #[error("{0} is {1:?}, which is not the symbol that can move on this board")]
    Mover(String, String),
    #[error("this is the header of another table")]
    OtherTable,
    #[error("this line and an earlier one could each be a title, or a position with a note")]
    SecondTitle,
}

impl Cause {
    /// The line has a carriage return inside it.
    pub(crate) fn carriage_return() -> Self {
        Self::Malformed(CARRIAGE_RETURN.to_owned())
    }

    /// The other convention under which the position is legal, if there is one.
    pub(crate) fn cure(&self) -> Option<Cure> {
        match self {
            Self::Notation(diagnosis) => diagnosis.cure,
            _ => None,
        }
    }
}

impl From<Diagnosis> for Cause {
    /// As [`Cause::Notation`].
    fn from(diagnosis: Diagnosis) -> Self {
        Self::Notation(diagnosis)
    }
}

impl From<ReadError> for Cause {
    /// As a [`Cause::Notation`] without a cure.
    fn from(cause: ReadError) -> Self {
        Self::Notation(cause.into())
    }
}

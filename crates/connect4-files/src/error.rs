//! Why a row has no position.

use std::sync::Arc;

use connect4_core::Diagnosis;
use game_text::CARRIAGE_RETURN;

/// Why a file of positions is not read to its end.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No row is read, for this reason: it is no text of rows, or its rows contradict a default.
    #[error("{0}")]
    Refused(String),
    /// A line could not be read. The rows before it have been given.
    #[error("stopped at line {line}")]
    Unreadable {
        /// Its number, counted from 1.
        line: u64,
        /// What went wrong.
        source: game_text::LineError,
    },
}

/// Why a text is not a position. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct PositionError {
    pub(crate) cause: Cause,
    pub(crate) flags: Option<String>,
}

impl PositionError {
    /// The flags of `proj2` with which a single position does read, such as `--zero-based`.
    pub fn flags(&self) -> Option<&str> {
        self.flags.as_deref()
    }
}

impl From<Cause> for PositionError {
    /// The cause alone.
    fn from(cause: Cause) -> Self {
        Self { cause, flags: None }
    }
}

/// Why a row has no position. A user's text in here is harmless.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Position(#[from] Diagnosis),
    /// The rows contradict a default. The text names the line that shows it.
    #[error("{0}")]
    Refused(Arc<str>),
    #[error("{0} and {1} could each be the position")]
    Choice(String, String),
    #[error("the moves seem to be separated: write them together, as in 4453")]
    Separated,
    #[error("the position's field is empty: the empty board is written as start")]
    EmptyField,
    #[error("{CARRIAGE_RETURN}")]
    CarriageReturn,
    #[error("{0} is a spreadsheet's error value, not a position")]
    ErrorValue(String),
    #[error("{0} stands for a missing value, not a position")]
    Missing(String),
    #[error("this is a title line, or a header without moves, position or board")]
    Title,
    #[error("this is a second header, and an input has only one")]
    SecondHeader,
    #[error("the header at line {0} has other columns than the first: give each table by itself")]
    OtherTable(u64),
    #[error("this is a row of a board drawn over several lines: join its six rows with /")]
    DrawnRow,
    #[error("no header so far has a column named {0:?}")]
    NoHeader(String),
    #[error("there is no column {0}")]
    NoColumn(usize),
    #[error("the row has {row} fields, but the header has {header}")]
    Width { row: usize, header: usize },
    #[error("a quote that opens here is not closed")]
    OpenQuote,
    #[error("{0} is {1:?}, which is not the symbol that can move on this board")]
    Mover(String, String),
    #[error(
        "JSON is read as one object a line (for an array, try jq -c .[]), and this is none: {0}"
    )]
    Json(String),
    #[error("the object has no {0}")]
    NoKey(String),
    #[error("step {0} of the replay does not follow from the one before")]
    Replay(usize),
    #[error("{0} is {1}, so this is another game: Connect 4 has 6 rows, 7 columns and 4 in a row")]
    OtherGame(&'static str, String),
    #[error("the game is over, so there is no move to ask for")]
    Over,
}

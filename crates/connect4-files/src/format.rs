//! What the user says of a file.

use connect4_core::Convention;

/// How to find the positions in a file. What is set here is never questioned.
///
/// ```
/// use connect4_core::{Convention, Numbering};
/// use connect4_files::InputFormat;
///
/// let from_zero = Convention::default().with_numbering(Numbering::FromZero);
/// let format = InputFormat::default().with_convention(from_zero);
/// assert_eq!(format.read("3342")?.to_string(), "4453");
/// # Ok::<(), connect4_files::PositionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct InputFormat {
    pub(crate) column: Option<String>,
    /// How the positions are written.
    pub convention: Convention,
    /// Whether all the rows have been weighed, so that the first few need not be.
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
}

/// The index of a `column` that is given by its number.
pub(crate) fn index_of(column: &str) -> Option<usize> {
    column.parse::<usize>().ok()?.checked_sub(1)
}

//! How a session at the console fails, and the exit code that follows.

use std::io::{self, Write};
use std::iter;
use std::process::ExitCode;

use game_text::{CARRIAGE_RETURN, LineError, harmless};

/// The result of talking to a [`Console`](crate::Console).
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a [`Console`](crate::Console) cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input ended while an answer was due.
    #[error("the input ended before the game did")]
    InputEnded,
    /// The input ended while an answer was due, and its last line held carriage returns. It was
    /// likely several lines, as old Mac programs end them.
    #[error("{CARRIAGE_RETURN}")]
    CarriageReturn,
    /// A line was over 64 KiB. The rest of it has not been read.
    #[error("{}", LineError::TooLong)]
    LineTooLong,
    /// The reader failed.
    #[error("cannot read the input")]
    Read(#[source] io::Error),
    /// The writer failed.
    #[error("cannot write the output")]
    Write(#[source] io::Error),
}

impl From<LineError> for Error {
    /// The same failure.
    fn from(error: LineError) -> Self {
        match error {
            LineError::TooLong => Self::LineTooLong,
            LineError::Read(source) => Self::Read(source),
        }
    }
}

/// Turns the outcome of `program` into its exit code.
///
/// A failure gives 1, and prints one line with all its causes on standard error. A closed output
/// pipe gives 0 and prints nothing, because the pipe's reader has all that it wanted.
///
/// ```
/// let outcome = Err(console_io::Error::InputEnded);
/// assert_eq!(console_io::exit_code("game", outcome), std::process::ExitCode::FAILURE);
/// ```
pub fn exit_code(
    program: &str,
    outcome: Result<(), impl Into<Box<dyn std::error::Error>>>,
) -> ExitCode {
    let Err(error) = outcome.map_err(Into::into) else {
        return ExitCode::SUCCESS;
    };
    let causes = iter::successors(Some(&*error), |error| error.source());
    let mut io_causes = causes.clone().filter_map(|e| e.downcast_ref::<io::Error>());
    if io_causes.any(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message: String = causes.map(|cause| format!(": {cause}")).collect();
    // If standard error fails too, the exit code is all that is left to say.
    let _ = writeln!(io::stderr(), "{program}{}", harmless(&message));
    ExitCode::FAILURE
}

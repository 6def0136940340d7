//! What loses a game, and what ends a run.

use std::collections::TryReserveError;
use std::io;
use std::time::Duration;

use connect4_core::Column;
use connect4_solver::SolveError;

/// Why a contestant gave no legal move. It loses that game or position, and the run goes on.
///
/// It displays as words that follow the contestant's name, with a bot's own text escaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It chose a column without room.
    #[error("played column {0}, which is full")]
    FullColumn(Column),
    /// It wrote a line that starts like this.
    #[error("answered {0:?}, which is not a column from 1 to 7")]
    NotAColumn(String),
    /// It wrote this text after its last answer, where it would be mistaken for the next answer.
    #[error("wrote {0:?} besides its answer")]
    ExtraOutput(String),
    /// It did not answer within this time.
    #[error("gave no answer within {:.1} s", .0.as_secs_f64())]
    Timeout(Duration),
    /// It ended or closed its output, with this exit code if it had one.
    #[error("ended without an answer{}", .0.map_or(String::new(), |code| format!(" (exit code {code})")))]
    Ended(Option<i32>),
    /// It said that it had no move, and gave this reason.
    #[error("resigned: {0:?}")]
    Resigned(String),
    /// It is a strategy, and chose nothing.
    #[error("had no move")]
    NoMove,
}

impl Fault {
    /// What most often leads to this in a bot that has never given a legal move.
    pub fn likely_cause_at_start(&self) -> &'static str {
        if let Self::Timeout(_) = self {
            return "its output may not be flushed after each line, as with \
                    print(column, flush=True), or it needs a longer --start-time to load";
        }
        self.likely_cause()
    }

    /// What most often leads to this in a bot that has moved before.
    pub fn likely_cause(&self) -> &'static str {
        match self {
            Self::NotAColumn(text) if text == "0" => {
                "it may count columns from 0, where they are 1 to 7"
            }
            Self::NotAColumn(text) if text.parse::<f64>().is_ok() => {
                "it must write a whole number from 1 to 7"
            }
            Self::NotAColumn(_) | Self::ExtraOutput(_) => {
                "only the column may go to standard output; other text belongs on standard error"
            }
            Self::Timeout(_) => {
                "it is stuck, or it needs a longer --move-time (--start-time if it was loading)"
            }
            Self::Ended(Some(code)) if *code != 0 => "it crashed; see its standard error",
            Self::Ended(_) => {
                "it must stay alive and answer line after line; see its standard error"
            }
            Self::Resigned(_) => "the one that it gave; its standard error may say more",
            Self::FullColumn(_) | Self::NoMove => {
                "it must choose a column from 1 to 7 that has room"
            }
        }
    }
}

/// Why a match or a grading cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A bot's program could not be started.
    #[error("cannot start {program:?}")]
    Start {
        /// The first word of its command.
        program: String,
        /// The system's reason.
        source: io::Error,
    },
    /// The system has no room for another process, thread or open file. No bot is to blame.
    #[error("the system cannot run this many programs at once")]
    Overloaded(#[source] io::Error),
    /// A bot has had several chances, and has given no legal move.
    #[error("{name:?} never gave a legal move: it {fault}. Likely cause: {}", fault.likely_cause_at_start())]
    NeverMoved {
        /// Its name.
        name: String,
        /// Its latest fault.
        fault: Fault,
    },
    /// An [`Interrupt`](crate::Interrupt) was raised.
    #[error("the run was interrupted")]
    Interrupted,
    /// A contestant failed in a way of its own, which the caller can downcast.
    #[error(transparent)]
    Contestant(Box<dyn std::error::Error + Send + Sync>),
    /// No opening was given, or one was a finished game.
    #[error("a match needs at least one opening, and none may be a finished game")]
    UnplayableOpenings,
    /// There is no memory to keep more games or positions.
    #[error("out of memory: there is no room to keep more results")]
    OutOfMemory,
    /// This estimate of a position's result is not a finite number.
    #[error("{0} is not a value: give a number from -1 for a loss to 1 for a win")]
    NotAValue(f64),
    /// The solver failed.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl From<TryReserveError> for Error {
    /// A list of results could not grow.
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

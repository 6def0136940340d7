//! The time that a bot gets, and what happens if it is slow to end.

use std::fmt;
use std::time::Duration;

/// The time that a [`Bot`](crate::Bot) gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    /// The time to load whenever the program starts, and also to save its work when it ends.
    pub start_time: Duration,
    /// For each move.
    pub move_time: Duration,
}

impl Clock {
    /// `move_time` for each move, and 10 seconds to start.
    pub const fn per_move(move_time: Duration) -> Self {
        Self {
            start_time: Duration::from_secs(10),
            move_time,
        }
    }
}

/// What becomes of a [`Bot`](crate::Bot) that is slow to end. It displays as words that follow
/// the bot's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shutdown {
    /// It is being waited for, up to this long.
    Waiting(Duration),
    /// It had not ended after this long.
    Killed(Duration),
}

impl fmt::Display for Shutdown {
    /// Writes what happens, and why.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waiting(time) => write!(
                f,
                "is still running; waiting up to {} s for it to save and exit",
                time.as_secs_f64()
            ),
            Self::Killed(time) => write!(
                f,
                "was killed: it, or a program that it started, still ran {} s after its input \
                 ended. If it needs longer to save, give a longer --start-time",
                time.as_secs_f64()
            ),
        }
    }
}

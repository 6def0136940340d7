//! How the dialogues of Connect 4 fail.

use console_io::connect4::Error as GameError;

/// Why a dialogue, a report or a batch cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Reading or writing failed.
    #[error(transparent)]
    Console(#[from] console_io::Error),
    /// The solver failed.
    #[error(transparent)]
    Solve(#[from] connect4_solver::SolveError),
    /// A learner's progress cannot be read or saved. Its file is left as it was.
    #[error("cannot {action} the progress in {file}")]
    Progress {
        /// `read` or `save`.
        action: &'static str,
        /// The file's name.
        file: String,
        /// What went wrong.
        source: std::io::Error,
    },
    /// A bot ended the run.
    #[error(transparent)]
    Arena(#[from] connect4_arena::Error),
    /// Some bots of a tournament could not play. The rest have been ranked.
    #[error("{count} of {entered} players could not play; the report gives the cause")]
    SetAside {
        /// How many were set aside.
        count: usize,
        /// How many players there were.
        entered: usize,
    },
    /// The record of a match cannot be made or added to.
    #[error("cannot write {}", file.display())]
    Record {
        /// The file's name.
        file: std::path::PathBuf,
        /// What went wrong.
        source: std::io::Error,
    },
    /// A bot gave no legal move in an ordinary game, and so lost it.
    #[error("{name} loses the game: at {position}, it {fault}. Likely cause: {likely_cause}")]
    Forfeit {
        /// The bot's name.
        name: String,
        /// The game so far, as text.
        position: String,
        /// What it did.
        fault: connect4_arena::Fault,
        /// What most often leads to that.
        likely_cause: &'static str,
    },
    /// A line that should have been a position to move in was not.
    #[error("cannot move in {line:?}: {cause}")]
    NoMove {
        /// The line.
        line: String,
        /// What is wrong with it.
        cause: String,
    },
    /// A file of positions is refused, or cannot be read to its end.
    #[error(transparent)]
    File(#[from] connect4_files::Error),
}

impl From<Error> for GameError {
    /// The same failure, as the game loop passes it on.
    fn from(error: Error) -> Self {
        match error {
            Error::Console(error) => Self::Console(error),
            error => Self::Other(Box::new(error)),
        }
    }
}

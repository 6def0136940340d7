//! How Connect 4 at a console fails.

/// Why a game cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Reading or writing failed.
    #[error(transparent)]
    Console(#[from] crate::Error),
    /// The player of this name did something that it may not do.
    #[error("{0} did not make a legal move")]
    Foul(String),
    /// A player or the coach failed for a reason of its own.
    #[error(transparent)]
    Other(Box<dyn std::error::Error + Send + Sync>),
}

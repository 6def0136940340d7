//! Whether a game goes on, and how it ended.

use crate::Side;

/// The state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Nobody has won, and there is room for another disc.
    InProgress,
    /// This side has connected four.
    Won(Side),
    /// The board is full, and nobody has won.
    Draw,
}

impl Status {
    /// Whether the game is won or drawn.
    #[inline]
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::InProgress)
    }

    /// The side that has connected four, if any.
    #[inline]
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::InProgress | Self::Draw => None,
        }
    }
}

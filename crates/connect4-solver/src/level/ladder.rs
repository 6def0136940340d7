//! The levels, their names and their order.

use std::fmt;
use std::str::FromStr;

/// How well an [`Opponent`](crate::Opponent) plays. As text it is its name in lower case. A
/// stronger level is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// Sees only a four that can be made or blocked on the spot.
    Easy = 0,
    /// Sees simple traps, such as an open three.
    Medium = 1,
    /// Sees several moves ahead.
    Hard = 2,
    /// Takes the fastest win and the slowest loss.
    Perfect = 4,
    // Binary serde formats store a level by its place in this list, so the list keeps its order.
    // The numbers give the order of strength.
    /// Between `Hard` and `Perfect`: knows the opening, and sees far but not to the distant end.
    Expert = 3,
}

/// A text is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a level is easy, medium, hard, expert or perfect")]
pub struct ParseLevelError;

impl Level {
    /// The levels from the weakest to the strongest.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Perfect,
    ];

    /// The name in lower case.
    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    /// Writes the name in lower case.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    /// Reads the name in any letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut levels = Self::ALL.iter().copied();
        (levels.find(|level| level.name().eq_ignore_ascii_case(text))).ok_or(ParseLevelError)
    }
}

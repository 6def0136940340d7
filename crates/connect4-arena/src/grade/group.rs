//! The rows of a grade.

use std::fmt;

use connect4_core::Board;
use connect4_solver::Analysis;

use crate::blunder::depth;

/// A group of graded positions. Each position is in three groups: [`All`](Self::All), one phase of
/// the game, and either a `PunishedIn` or `Unpunished`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Group {
    /// Every position.
    All,
    /// Up to 13 discs.
    Opening,
    /// From 14 to 27 discs.
    Middle,
    /// From 28 discs.
    Ending,
    /// Some moves throw the result away, and the greatest [depth](crate::Blunder::depth) among them
    /// lies between these two numbers, inclusive.
    PunishedIn(u8, u8),
    /// No move changes the result.
    Unpunished,
}

impl Group {
    /// The phase of the game that `board` is in.
    pub(super) fn phase(board: &Board) -> Self {
        match board.ply() {
            ..=13 => Self::Opening,
            14..=27 => Self::Middle,
            _ => Self::Ending,
        }
    }

    /// How soon the wrong moves are punished in a position whose moves have these `scores`.
    pub(super) fn punishment(scores: &Analysis) -> Self {
        let depths = scores.iter().filter_map(|(_, score)| {
            let best = scores
                .best()
                .filter(|best| best.verdict() != score.verdict())?;
            Some(depth(best, score))
        });
        match depths.max() {
            None => Self::Unpunished,
            Some(..=2) => Self::PunishedIn(1, 2),
            Some(3..=5) => Self::PunishedIn(3, 5),
            Some(6..=10) => Self::PunishedIn(6, 10),
            Some(_) => Self::PunishedIn(11, 21),
        }
    }
}

impl fmt::Display for Group {
    /// Writes the group's name, as in a report.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.pad("All"),
            Self::Opening => f.pad("Up to 13 discs"),
            Self::Middle => f.pad("14 to 27 discs"),
            Self::Ending => f.pad("28 discs or more"),
            Self::PunishedIn(least, most) => f.pad(&format!("Punished in {least}-{most} moves")),
            Self::Unpunished => f.pad("Never punished"),
        }
    }
}

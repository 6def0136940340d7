//! What a position is worth under perfect play.

use std::cmp::Ordering;
use std::fmt;

use connect4_core::{Board, Side};

use crate::engine::node::MAX_SCORE;

/// The result of perfect play for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Verdict {
    /// The other side wins.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move wins.
    Win,
}

impl Verdict {
    /// The verdict that goes with an integer score.
    pub(crate) fn of(score: i32) -> Self {
        match score.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub const fn value(self) -> i8 {
        self as i8 - 1
    }
}

impl From<Verdict> for i8 {
    /// As [`Verdict::value`].
    fn from(verdict: Verdict) -> Self {
        verdict.value()
    }
}

impl fmt::Display for Verdict {
    /// Writes `win`, `draw` or `loss`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// Who wins a position, and in how many moves, when the winner hurries and the
/// loser holds out.
///
/// Among the scores of one position's moves, greater is better for the side to move. A score also
/// holds its position's number of discs, which affects `==` and `<`, so compare the scores of
/// different positions by [`value`](Self::value).
///
/// ```
/// use connect4_core::Side;
///
/// let score = connect4_solver::Solver::new().score(&"4455".parse()?)?;
/// assert_eq!((score.winner(), score.moves_to_win()), (Some(Side::X), Some(2)));
/// assert_eq!(score.value(), 18);
/// assert_eq!(score.to_string(), "X wins in 2 moves");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    pub(crate) value: i8,
    /// The number of discs in the position.
    pub(crate) ply: u8,
}

impl Score {
    /// The score of `board` whose integer form is `value`.
    pub(crate) fn new(value: i32, board: &Board) -> Self {
        Self {
            value: value as i8,
            ply: board.ply() as u8,
        }
    }

    /// The usual integer: 0 for a draw, otherwise 22 minus the winner's final
    /// number of discs, negated if the side to move loses.
    pub const fn value(self) -> i8 {
        self.value
    }

    /// Whether the side to move wins, draws or loses.
    pub fn verdict(self) -> Verdict {
        Verdict::of(self.value.into())
    }

    /// The side that wins, unless it is a draw.
    pub fn winner(self) -> Option<Side> {
        let side = Side::ALL[usize::from(self.ply % 2)];
        match self.verdict() {
            Verdict::Loss => Some(!side),
            Verdict::Draw => None,
            Verdict::Win => Some(side),
        }
    }

    /// How many more discs the winner drops, unless it is a draw; 0 if the game
    /// is already won.
    pub fn moves_to_win(self) -> Option<u8> {
        let dropped = match self.winner()? {
            Side::X => self.ply.div_ceil(2),
            Side::O => self.ply / 2,
        };
        Some(MAX_SCORE as u8 + 1 - self.value.unsigned_abs() - dropped)
    }
}

impl From<Score> for i8 {
    /// As [`Score::value`].
    fn from(score: Score) -> Self {
        score.value
    }
}

impl From<Score> for Verdict {
    /// As [`Score::verdict`].
    fn from(score: Score) -> Self {
        score.verdict()
    }
}

impl fmt::Display for Score {
    /// Writes `X wins in 5 moves`, `O has won` or `draw`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.winner().zip(self.moves_to_win()) {
            None => "draw".to_owned(),
            Some((side, 0)) => format!("{side} has won"),
            Some((side, 1)) => format!("{side} wins in 1 move"),
            Some((side, moves)) => format!("{side} wins in {moves} moves"),
        })
    }
}

//! Why a move is good or bad.

use connect4_core::{Cell, Column};

use super::key_cell::KeyCell;
use super::tactic::Tactic;
use super::victory::Victory;
use crate::{Plan, Score};

/// Why a move is good or bad. Each is checked against exact scores before it is given.
///
/// ```
/// use connect4_core::Column;
/// use connect4_solver::{Reason, Solver};
///
/// let advice = Solver::new().explain(&"41414".parse()?, Column::C4)?.expect("it is legal");
/// assert_eq!(advice.reason, Reason::Blocks);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It starts this tactic.
    Wins(Tactic),
    /// It allows this tactic, which starts with the reply.
    Loses(Tactic),
    /// It passes up this tactic, which starts with a best move.
    Misses(Tactic),
    /// It blocks a four, so there was no choice.
    Blocks,
    /// It stops a tactic that most other moves allow.
    Stops {
        /// The most natural of those moves.
        other: Column,
        /// The tactic, which starts with the reply to that move.
        tactic: Tactic,
    },
    /// With best play after it, the game ends in this victory. One of the deciding threats is
    /// already on the board, and closes its column: the loser cannot safely play just under it.
    ClosedColumn(Victory),
    /// It throws away the win by playing just under this threat of its own side, which the reply
    /// can then block. With best play, that threat would have won.
    WastesThreat(Cell),
    /// It starts this plan, or goes on with it.
    Plan(Plan),
    /// It throws away the result, and lets the other side start this plan.
    AllowsPlan(Plan),
    /// It throws away the result, and only taking this cell punishes it.
    GivesKeyCell(KeyCell),
    /// It is the only move that keeps the result. After this natural alternative, the opponent
    /// would take the move's cell, which is the alternative's [`KeyCell`].
    TakesKeyCell(Alternative),
    /// There is no short reason. If the move keeps the result and a natural alternative does not,
    /// this holds that alternative.
    Deep(Option<Alternative>),
}

impl Reason {
    /// Whether the move leads to a tactic of either side.
    pub(super) fn is_forced_win(&self) -> bool {
        matches!(self, Self::Wins(_) | Self::Loses(_))
    }
}

/// A move that looks natural, and what goes wrong after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alternative {
    /// The move.
    pub column: Column,
    /// The score of playing it.
    pub score: Score,
    /// A best reply.
    pub reply: Column,
    /// The tactic by which the other side then wins, if it has one.
    pub tactic: Option<Tactic>,
}

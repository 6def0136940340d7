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
    /// A best line after it ends in this victory, one of whose threats closes a column already.
    ClosedColumn(Victory),
    /// It throws away the win, by letting the reply block this threat, which wins in a best line.
    WastesThreat(Cell),
    /// It starts this plan, or goes on with it.
    Plan(Plan),
    /// It throws away the result, and lets the other side start this plan.
    AllowsPlan(Plan),
    /// It throws away the result, and only taking this cell punishes it.
    GivesKeyCell(KeyCell),
    /// It alone keeps the result, and takes the key cell of this natural other move.
    TakesKeyCell(Alternative),
    /// There is no short reason. A move that keeps the result comes with a natural one that does not,
    /// if there is one.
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
    /// How the other side then wins, if it does and that is short.
    pub tactic: Option<Tactic>,
}

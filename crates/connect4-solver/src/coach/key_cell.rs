//! The one cell that a move should not have handed over.

use connect4_core::{Board, Cell, Cells, Column, Columns};

use crate::driver::Query;
use crate::{Score, SolveError};

/// The cell that the opponent must take to punish a mistake, as no other reply does. A mistake can
/// leave one such cell free and make another playable, and then either punishes it.
///
/// ```
/// use connect4_core::Column;
/// use connect4_solver::{KeyCell, Reason, Solver};
///
/// let advice = Solver::new().explain(&"6426".parse()?, Column::C6)?.expect("it is legal");
/// assert_eq!(advice.reason, Reason::GivesKeyCell(KeyCell::Left("d2".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyCell {
    /// The move left this cell, which a right move takes.
    Left(Cell),
    /// The move made this cell playable.
    Opened(Cell),
    /// It did both.
    Either {
        /// The cell that a right move takes.
        left: Cell,
        /// The cell on top of the move.
        opened: Cell,
    },
}

impl KeyCell {
    /// The one or two cells.
    pub fn cells(self) -> Cells {
        match self {
            Self::Left(cell) | Self::Opened(cell) => Cells::from_iter([cell]),
            Self::Either { left, opened } => Cells::from_iter([left, opened]),
        }
    }

    /// The key cell of playing `column` on `board`, which has this `score` and so throws away the
    /// result that the `keepers` keep.
    pub(super) fn find(
        query: &mut Query,
        board: &Board,
        column: Column,
        score: Score,
        keepers: &Columns,
    ) -> Result<Option<Self>, SolveError> {
        let Ok(child) = board.play(column) else {
            return Ok(None);
        };
        // If the move threatens a four, the block is forced. That it is the only good reply then
        // says nothing about the value of its cell.
        if !child.winning_moves(board.side_to_move()).is_empty() {
            return Ok(None);
        }
        let (mut left, mut opened) = (None, None);
        for (reply, after) in child.children() {
            let is_forgiven = query.reaches(&after, i32::from(score.verdict().value()) + 1)?;
            if is_forgiven {
                continue;
            }
            match child.landing(reply) {
                cell if reply == column => opened = cell,
                cell if keepers.contains(reply) && left.is_none() => left = cell,
                _ => return Ok(None),
            }
        }
        Ok(match (left, opened) {
            (Some(left), Some(opened)) => Some(Self::Either { left, opened }),
            _ => left.map(Self::Left).or(opened.map(Self::Opened)),
        })
    }
}

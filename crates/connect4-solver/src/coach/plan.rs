//! Which plan the coach gives for a position.

use connect4_core::{Board, Column};

use crate::driver::Query;
use crate::plan::rule::tactic;
use crate::{Plan, Repertoire, SolveError, Solver, Step, Verdict};

impl Solver {
    /// The simplest plan that is found for the side that wins `board` or, in a draw, for the side
    /// to move. A position always gets the same one, though a later release may give another.
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn plan(&self, board: &Board) -> Result<Option<Plan>, SolveError> {
        find_plan(&mut self.search().query(), board)
    }
}

/// The work of [`Solver::plan`].
pub(super) fn find_plan(query: &mut Query, board: &Board) -> Result<Option<Plan>, SolveError> {
    if board.status().is_over() {
        return Ok(None);
    }
    if let Some(entry) = Repertoire::built_in().get(board) {
        let prove = |rule| Plan::prove(board, Some(entry.column), rule, Verdict::Win);
        return Ok(entry.rule.and_then(prove));
    }
    if let Some((column, Step::Four | Step::DoubleThreat)) = tactic(board, Column::CENTRE_FIRST) {
        return Ok(Plan::starting_with(board, &[column], Verdict::Win));
    }
    let sign = query.sign(board)?;
    if sign < 0 {
        return Ok(Plan::of_last_mover(board));
    }
    let mut keepers = Vec::new();
    for column in Column::CENTRE_FIRST {
        if let Ok(child) = board.play(column)
            && !query.reaches(&child, 1 - sign)?
        {
            keepers.push(column);
        }
    }
    Ok(Plan::starting_with(board, &keepers, Verdict::of(sign)))
}

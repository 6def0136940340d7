//! A search with limits, and the questions that it answers.

use std::fmt;
use std::sync::atomic::AtomicBool;

use connect4_core::{Board, Column};

#[cfg(doc)]
use crate::Solver;
use crate::driver::{Limits, Progress, Query, SolverState};
use crate::{Analysis, Score, SolveError, Verdict};

/// A [`Solver`]'s questions, with a node budget, a time limit, a way to cancel, or progress
/// reports.
///
/// The limits apply to each question separately. A question that needs no search is answered even
/// if a limit has been reached.
///
/// A `Search` cannot be sent to another thread, so that the progress callback need not be `Sync`.
/// Instead, threads share the solver, and each makes its own `Search`, which costs nothing.
///
/// ```
/// use connect4_core::Board;
/// use connect4_solver::{Settings, SolveError, Solver};
///
/// let solver = Solver::with_settings(Settings::default().with_book(false));
/// let answer = solver.search().node_budget(10_000).score(&Board::new());
/// assert_eq!(answer, Err(SolveError::BudgetSpent));
/// ```
#[derive(Clone, Copy)]
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<'a> {
    state: &'a SolverState,
    limits: Limits<'a>,
}

impl fmt::Debug for Search<'_> {
    /// Shows the limits, as a callback cannot be shown.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("node_budget", &self.limits.node_budget)
            .field("time_limit", &self.limits.time_limit)
            .field("cancel", &self.limits.cancel)
            .finish_non_exhaustive()
    }
}

impl<'a> Search<'a> {
    /// A search without limits.
    pub(crate) fn new(state: &'a SolverState) -> Self {
        let limits = Limits::default();
        Self { state, limits }
    }

    /// Gives up on a question after `nodes` nodes, or a few hundred more for each thread.
    pub fn node_budget(mut self, nodes: u64) -> Self {
        self.limits.node_budget = Some(nodes);
        self
    }

    /// Gives up on a question once it has taken `limit`.
    ///
    /// `wasm32-unknown-unknown` has no clock, and so lacks this method: use a node budget there.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn time_limit(mut self, limit: std::time::Duration) -> Self {
        self.limits.time_limit = Some(limit);
        self
    }

    /// Gives up as soon as `flag` is true.
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.limits.cancel = Some(flag);
        self
    }

    /// Calls `report` on the asking thread, about every 8,000 nodes: a millisecond or two.
    pub fn on_progress(mut self, report: &'a dyn Fn(Progress)) -> Self {
        self.limits.report = Some(report);
        self
    }

    /// Like [`Solver::score`].
    ///
    /// # Errors
    ///
    /// If the search reaches a limit, or cannot allocate its table.
    pub fn score(&self, board: &Board) -> Result<Score, SolveError> {
        Ok(Score::new(self.query().score(board)?, board))
    }

    /// Like [`Solver::verdict`].
    ///
    /// # Errors
    ///
    /// If the search reaches a limit, or cannot allocate its table.
    pub fn verdict(&self, board: &Board) -> Result<Verdict, SolveError> {
        Ok(Verdict::of(self.query().sign(board)?))
    }

    /// Like [`Solver::analyze`].
    ///
    /// # Errors
    ///
    /// If the search reaches a limit, or cannot allocate its table.
    pub fn analyze(&self, board: &Board) -> Result<Analysis, SolveError> {
        analyze(&mut self.query(), board)
    }

    /// Like [`Solver::analyze_weak`].
    ///
    /// # Errors
    ///
    /// If the search reaches a limit, or cannot allocate its table.
    pub fn analyze_weak(&self, board: &Board) -> Result<Analysis<Verdict>, SolveError> {
        let mut query = self.query();
        each_column(board, |child| Ok(Verdict::of(-query.sign(child)?)))
    }

    /// Like [`Solver::best_move`].
    ///
    /// # Errors
    ///
    /// If the search reaches a limit, or cannot allocate its table.
    pub fn best_move(
        &self,
        board: &Board,
        preference: [Column; 7],
    ) -> Result<Option<(Column, Score)>, SolveError> {
        best_move(&mut self.query(), board, preference)
    }

    /// The state for one question.
    pub(crate) fn query(&self) -> Query<'a> {
        Query::new(self.state, self.limits)
    }
}

/// The work of [`Solver::analyze`].
pub(crate) fn analyze(query: &mut Query, board: &Board) -> Result<Analysis, SolveError> {
    each_column(board, |child| Ok(Score::new(-query.score(child)?, board)))
}

/// The work of [`Solver::best_move`].
pub(crate) fn best_move(
    query: &mut Query,
    board: &Board,
    preference: [Column; 7],
) -> Result<Option<(Column, Score)>, SolveError> {
    let score = query.score(board)?;
    for column in preference.into_iter().chain(Column::ALL) {
        if let Ok(child) = board.play(column)
            && !query.reaches(&child, 1 - score)?
        {
            return Ok(Some((column, Score::new(score, board))));
        }
    }
    Ok(None)
}

/// The analysis that holds `value` of the board after each legal move.
fn each_column<T: Copy>(
    board: &Board,
    mut value: impl FnMut(&Board) -> Result<T, SolveError>,
) -> Result<Analysis<T>, SolveError> {
    let mut values = [None; 7];
    // Each score is the first guess for the next column. Mirrored columns tend to score alike, so
    // going from the edges inwards guesses better than going from left to right.
    for column in Column::CENTRE_FIRST.into_iter().rev() {
        values[column.index()] = board
            .play(column)
            .ok()
            .map(|child| value(&child))
            .transpose()?;
    }
    Ok(Analysis(values))
}

/// `columns` with those that win on the spot first, and then those that block a four. Blocking
/// matters even where every move loses equally: anything else looks like giving up.
pub(crate) fn urgent_first(board: &Board, mut columns: [Column; 7]) -> [Column; 7] {
    let side = board.side_to_move();
    let (wins, blocks) = (board.winning_moves(side), board.winning_moves(!side));
    columns.sort_by_key(|&column| (!wins.contains(column), !blocks.contains(column)));
    columns
}

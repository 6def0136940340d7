//! A search with limits, and the questions that it answers.

use std::fmt;
use std::sync::atomic::AtomicBool;

use connect4_core::{Board, Column};

use crate::inquiry::Inquiry;
use crate::prober::Limits;
use crate::{Analysis, Score, SolveError, Solver, Verdict};

/// How far a running search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The nodes visited for the question in hand, by all its threads.
    pub nodes: u64,
}

/// A [`Solver`]'s questions, with a node budget, a way to cancel, or progress reports.
///
/// It stays on its thread, so that the progress callback need not be `Sync`.
/// Threads share the solver, and each makes its own search, which costs nothing.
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
    solver: &'a Solver,
    limits: Limits<'a>,
}

impl fmt::Debug for Search<'_> {
    /// Shows the limits, as a callback cannot be shown.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("node_budget", &self.limits.node_budget)
            .field("cancel", &self.limits.cancel)
            .finish_non_exhaustive()
    }
}

impl<'a> Search<'a> {
    /// A search without limits.
    pub(crate) fn new(solver: &'a Solver) -> Self {
        let limits = Limits::default();
        Self { solver, limits }
    }

    /// Gives up on a question after `nodes` nodes, or a few hundred more for each thread.
    pub fn node_budget(mut self, nodes: u64) -> Self {
        self.limits.node_budget = Some(nodes);
        self
    }

    /// Gives up as soon as `flag` is true.
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.limits.cancel = Some(flag);
        self
    }

    /// Calls `report` on the asking thread, about once for each millisecond of search.
    pub fn on_progress(mut self, report: &'a dyn Fn(Progress)) -> Self {
        self.limits.report = Some(report);
        self
    }

    /// Like [`Solver::score`].
    ///
    /// # Errors
    ///
    /// If the search is cancelled, spends its budget, or cannot allocate its table.
    pub fn score(&self, board: &Board) -> Result<Score, SolveError> {
        Ok(Score::new(self.inquiry().score(board)?, board))
    }

    /// Like [`Solver::verdict`].
    ///
    /// # Errors
    ///
    /// If the search is cancelled, spends its budget, or cannot allocate its table.
    pub fn verdict(&self, board: &Board) -> Result<Verdict, SolveError> {
        Ok(Verdict::of(self.inquiry().sign(board)?))
    }

    /// Like [`Solver::analyze`].
    ///
    /// # Errors
    ///
    /// If the search is cancelled, spends its budget, or cannot allocate its table.
    pub fn analyze(&self, board: &Board) -> Result<Analysis, SolveError> {
        let mut inquiry = self.inquiry();
        each_column(board, |child| Ok(Score::new(-inquiry.score(child)?, board)))
    }

    /// Like [`Solver::analyze_weak`].
    ///
    /// # Errors
    ///
    /// If the search is cancelled, spends its budget, or cannot allocate its table.
    pub fn analyze_weak(&self, board: &Board) -> Result<Analysis<Verdict>, SolveError> {
        let mut inquiry = self.inquiry();
        each_column(board, |child| Ok(Verdict::of(-inquiry.sign(child)?)))
    }

    /// Like [`Solver::best_move`].
    ///
    /// # Errors
    ///
    /// If the search is cancelled, spends its budget, or cannot allocate its table.
    pub fn best_move(
        &self,
        board: &Board,
        preference: [Column; 7],
    ) -> Result<Option<(Column, Score)>, SolveError> {
        let mut inquiry = self.inquiry();
        let score = inquiry.score(board)?;
        for column in preference.into_iter().chain(Column::ALL) {
            if let Ok(child) = board.play(column)
                && !inquiry.reaches(&child, 1 - score)?
            {
                return Ok(Some((column, Score::new(score, board))));
            }
        }
        Ok(None)
    }

    /// The state for one question.
    fn inquiry(&self) -> Inquiry<'a> {
        Inquiry::new(&self.solver.resources, self.limits)
    }
}

/// The analysis that holds `value` of the board after each legal move.
fn each_column<T: Copy>(
    board: &Board,
    mut value: impl FnMut(&Board) -> Result<T, SolveError>,
) -> Result<Analysis<T>, SolveError> {
    let mut values = [None; 7];
    for (column, child) in board.children() {
        values[column.index()] = Some(value(&child)?);
    }
    Ok(Analysis(values))
}

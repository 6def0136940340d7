//! What the coach says of a move: its exact score, and the best reason that a person can use.

use connect4_core::{Board, Column, Columns};

use super::choice::Choice;
use super::hint::hint;
use super::plan::find_plan;
use super::reason::Reason;
use crate::driver::Query;
use crate::plan::finish::after;
use crate::{Plan, Repertoire, Score, Search, SolveError, Solver, Step, Verdict};

/// A move, judged for a learner.
///
/// ```
/// use connect4_solver::{Reason, Solver};
///
/// let advice = Solver::new().advise(&"444443333637646665".parse()?, None)?.expect("X can move");
/// assert!(advice.keeps_result() && matches!(advice.reason, Reason::Plan(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advice {
    /// The position.
    pub board: Board,
    /// The move.
    pub column: Column,
    /// The score of playing it, as in an [`Analysis`](crate::Analysis).
    pub score: Score,
    /// The score of the best move.
    pub best: Score,
    /// The moves that keep the position's result, be it a win, a draw or a loss.
    pub keepers: Columns,
    /// A best reply, unless the move ends the game.
    pub reply: Option<Column>,
    /// The plainest true thing to say of it.
    pub reason: Reason,
}

impl Solver {
    /// The move that is easiest to win or draw with, unless the game is over. It keeps the result,
    /// but unlike a [`hint`](Self::hint) need not be the fastest. It is the first of these that
    /// exists:
    ///
    /// 1. the move of the plan that the player is `following`, [continued](Plan::continued) to
    ///    `board`;
    /// 2. the move of the [`Repertoire`];
    /// 3. the start of a [`Tactic`](super::Tactic);
    /// 4. the move of the position's [plan](Self::plan);
    /// 5. a best move.
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn advise(
        &self,
        board: &Board,
        following: Option<&Plan>,
    ) -> Result<Option<Advice>, SolveError> {
        let query = &mut self.search().query();
        let own_move = following
            .filter(|plan| plan.board() == *board)
            .and_then(Plan::column);
        let known = own_move.or_else(|| Some(Repertoire::built_in().get(board)?.column));
        if let Some(column) = known {
            return Advice::on(query, board, column, following);
        }
        let Some((column, _)) = hint(query, board)? else {
            return Ok(None);
        };
        let Some(best) = Choice::of(query, board, column)? else {
            return Ok(None);
        };
        let tactic = best.tactic(query, &[])?;
        if needs_plan(best.best, tactic.as_ref())
            && let Some(plan) = find_plan(query, board)?
        {
            return Advice::on(query, board, plan.column().unwrap_or(column), Some(&plan));
        }
        let reason = tactic.map_or_else(|| best.positional(query), Ok)?;
        Ok(Some(Advice::new(&best, reason)))
    }

    /// What playing `column` does, or `None` if it cannot be played. `following` is as in
    /// [`advise`](Self::advise).
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn advise_on(
        &self,
        board: &Board,
        column: Column,
        following: Option<&Plan>,
    ) -> Result<Option<Advice>, SolveError> {
        Advice::on(&mut self.search().query(), board, column, following)
    }

    /// As [`advise_on`](Self::advise_on), without the search for a plan, and so quicker. Every move
    /// that wins or loses within four moves gets a [`Tactic`](super::Tactic).
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn explain(&self, board: &Board, column: Column) -> Result<Option<Advice>, SolveError> {
        self.search().explain(board, column)
    }

    /// The [plan](Self::plan) of the position for which [`advise`](Self::advise) gave `hint`. If
    /// `advise` has already searched for a plan, its result is reused.
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn plan_behind(&self, hint: &Advice) -> Result<Option<Plan>, SolveError> {
        match &hint.reason {
            Reason::Plan(plan) => Ok(Some(plan.clone())),
            _ if needs_plan(hint.best, Some(&hint.reason)) => Ok(None),
            _ => self.plan(&hint.board),
        }
    }
}

impl Search<'_> {
    /// Like [`Solver::explain`].
    ///
    /// # Errors
    /// If the search reaches a limit, or cannot allocate its table.
    pub fn explain(&self, board: &Board, column: Column) -> Result<Option<Advice>, SolveError> {
        Advice::without_plan(&mut self.query(), board, column)
    }
}

impl Advice {
    /// Whether the move leaves the result of best play as it was.
    pub fn keeps_result(&self) -> bool {
        self.keepers.contains(self.column)
    }

    /// Whether the move blocks a four, and does not connect one.
    pub fn blocks(&self) -> bool {
        let us = self.board.side_to_move();
        let [ours, theirs] = [us, !us].map(|side| self.board.winning_moves(side));
        theirs.contains(self.column) && !ours.contains(self.column)
    }

    /// The advice that gives `reason` for `choice`.
    fn new(choice: &Choice, reason: Reason) -> Self {
        Self {
            board: choice.board,
            column: choice.column,
            score: choice.score,
            best: choice.best,
            keepers: choice.keepers(),
            // A tactic's line is best play too. Take the reply from it, so that the two agree.
            reply: match &reason {
                Reason::Loses(tactic) => tactic.line.first().copied(),
                _ => choice.reply,
            },
            reason,
        }
    }

    /// The work of [`Solver::explain`].
    fn without_plan(
        query: &mut Query,
        board: &Board,
        column: Column,
    ) -> Result<Option<Self>, SolveError> {
        let choice = Choice::of(query, board, column)?;
        choice
            .map(|choice| Ok(Self::new(&choice, choice.reason(query, &[])?)))
            .transpose()
    }

    /// The work of [`Solver::advise_on`].
    fn on(
        query: &mut Query,
        board: &Board,
        column: Column,
        following: Option<&Plan>,
    ) -> Result<Option<Self>, SolveError> {
        let Some(choice) = Choice::of(query, board, column)? else {
            return Ok(None);
        };
        let following = following.filter(|p| p.board() == *board && p.column() == Some(column));
        if let Some(plan) = following.filter(|p| p.step().is_none_or(|s| s > Step::DoubleThreat)) {
            return Ok(Some(Self::new(&choice, Reason::Plan(plan.clone()))));
        }
        let mut advice = Self::new(&choice, choice.reason(query, &[])?);
        advice.reason = advice.plan_reason(query)?.unwrap_or(advice.reason);
        Ok(Some(advice))
    }

    /// The plan that the move starts or allows, where that says more than the present reason.
    fn plan_reason(&self, query: &mut Query) -> Result<Option<Reason>, SolveError> {
        let (board, column) = (&self.board, self.column);
        let entry = Repertoire::built_in().get(board);
        Ok(match self.reason {
            Reason::Misses(_) => None,
            _ if entry.is_some_and(|entry| entry.column == column) => {
                find_plan(query, board)?.map(Reason::Plan)
            }
            _ if !needs_plan(self.best, Some(&self.reason)) => None,
            _ if self.keeps_result() => {
                Plan::starting_with(board, &[column], self.best.verdict()).map(Reason::Plan)
            }
            Reason::WastesThreat(_) | Reason::GivesKeyCell(_) => None,
            _ => find_plan(query, &after(board, &[column]))?.map(Reason::AllowsPlan),
        })
    }
}

/// Whether a plan is worth searching for: the position's score `best` is a win or a draw, and
/// `reason` is not already a tactic that wins for either side.
fn needs_plan(best: Score, reason: Option<&Reason>) -> bool {
    best.verdict() != Verdict::Loss && !reason.is_some_and(Reason::is_forced_win)
}

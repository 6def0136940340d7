//! Compares a value head's estimates with the exact results.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use connect4_core::Board;
use connect4_solver::{Analysis, Solver, Verdict};

use super::Group;
use super::grader::held_out_scores;
use crate::Error;

/// Grades estimates of the result for the side to move: 1 for a win, 0 for a draw and -1 for a
/// loss. The [`HeldOut`](connect4_solver::HeldOut) positions take no search.
///
/// ```
/// use std::sync::Arc;
///
/// use connect4_arena::{Group, ValueGrader};
/// use connect4_solver::HeldOut;
///
/// let always_hopeful = HeldOut::Value.scored().map(|(game, _)| (game.board(), 0.8));
/// let mut grader = ValueGrader::new(Arc::default());
/// grader.grade(&Vec::from_iter(always_hopeful))?;
/// assert_eq!(grader.marks(Group::All).right(), 300);
/// # Ok::<(), connect4_arena::Error>(())
/// ```
#[derive(Debug)]
pub struct ValueGrader {
    solver: Arc<Solver>,
    held_out: HashMap<Board, Analysis>,
    marks: BTreeMap<Group, ValueMarks>,
}

/// How near some estimates came to the exact results. An estimate is rounded to the nearest of 1, 0
/// and -1 to give its predicted result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ValueMarks {
    /// The confusion matrix, indexed by the exact and then the predicted result: loss, draw, win.
    counts: [[u64; 3]; 3],
    right_sign: u64,
    squared_error: f64,
}

impl ValueGrader {
    /// A grader that has seen no position.
    pub fn new(solver: Arc<Solver>) -> Self {
        Self {
            solver,
            held_out: held_out_scores(),
            marks: BTreeMap::new(),
        }
    }

    /// Grades the estimate for each board, and returns the exact results.
    ///
    /// # Errors
    /// If an estimate is not a finite number, or the solver fails. None then counts.
    pub fn grade(&mut self, estimates: &[(Board, f64)]) -> Result<Vec<Verdict>, Error> {
        if let Some(&(_, bad)) = estimates.iter().find(|(_, value)| !value.is_finite()) {
            return Err(Error::NotAValue(bad));
        }
        let results = self.solver.map(estimates, |search, (board, _)| {
            let known = self.held_out.get(board).and_then(Analysis::best);
            known.map_or_else(|| search.verdict(board), |score| Ok(score.verdict()))
        })?;
        for (&(board, estimate), &exact) in estimates.iter().zip(&results) {
            for group in [Group::All, Group::phase(&board)] {
                self.marks.entry(group).or_default().add(exact, estimate);
            }
        }
        Ok(results)
    }

    /// The groups that have at least one position, out of [`Group::All`] and the phases.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.marks.keys().copied()
    }

    /// The marks so far in `group`.
    pub fn marks(&self, group: Group) -> ValueMarks {
        self.marks.get(&group).copied().unwrap_or_default()
    }
}

impl ValueMarks {
    /// The number of positions.
    pub fn positions(&self) -> u64 {
        self.counts.as_flattened().iter().sum()
    }

    /// How many positions had the result `exact` while their estimate gave the result `predicted`.
    pub fn count(&self, exact: Verdict, predicted: Verdict) -> u64 {
        self.counts[exact as usize][predicted as usize]
    }

    /// How many results were predicted correctly.
    pub fn right(&self) -> u64 {
        (0..self.counts.len()).map(|i| self.counts[i][i]).sum()
    }

    /// How many positions are won or lost.
    pub fn decided(&self) -> u64 {
        self.positions() - self.counts[Verdict::Draw as usize].iter().sum::<u64>()
    }

    /// How many of those had an estimate on the right side of 0.
    pub fn right_sign(&self) -> u64 {
        self.right_sign
    }

    /// The mean of the squares of the estimates' errors, or 0 without a position.
    pub fn mean_squared_error(&self) -> f64 {
        self.squared_error / self.positions().max(1) as f64
    }

    /// Counts one position.
    fn add(&mut self, exact: Verdict, estimate: f64) {
        let predicted = match estimate {
            ..=-0.5 => Verdict::Loss,
            0.5.. => Verdict::Win,
            _ => Verdict::Draw,
        };
        let value = f64::from(exact.value());
        self.counts[exact as usize][predicted as usize] += 1;
        self.right_sign += u64::from(estimate * value > 0.0);
        self.squared_error += (estimate - value).powi(2);
    }
}

//! What the answers to some positions add up to.

use std::collections::BTreeMap;

use connect4_core::Game;
use connect4_solver::Level;

use super::{GradedPosition, Group};
use crate::blunder::keep_plainest;
use crate::{Blunder, Fault};

/// The most faults that are kept with their positions.
const KEPT_FAULTS: usize = 3;

/// How one contestant did on some positions, as Kaggle's users count it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// The number of positions.
    pub positions: u64,
    /// The moves with the best score.
    pub perfect: u64,
    /// The moves with the best result: a win, a draw or a loss. Perfect moves are among them.
    pub good: u64,
    /// The sum of the positions' [probabilities on good moves](GradedPosition::good_probability).
    pub good_probability: f64,
}

/// How a contestant did. [`Grader`](crate::Grader) has an example.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grade {
    /// The marks of each level, and under `None` the contestant's.
    marks: BTreeMap<(Group, Option<Level>), Marks>,
    plainest: Vec<Blunder>,
    first_faults: Vec<(Game, Fault)>,
    faults: u64,
}

impl Grade {
    /// The groups that have a position, in the order of [`Group`].
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        (self.marks.keys()).filter_map(|&(group, level)| level.is_none().then_some(group))
    }

    /// The contestant's marks in `group`.
    pub fn marks(&self, group: Group) -> Marks {
        self.marks.get(&(group, None)).copied().unwrap_or_default()
    }

    /// The marks of `level` on the same positions, if there are any and the levels were
    /// [asked for](crate::Grader::with_levels).
    pub fn level_marks(&self, level: Level, group: Group) -> Option<Marks> {
        self.marks.get(&(group, Some(level))).copied()
    }

    /// A few of the blunders, those that needed the least foresight.
    pub fn plainest_blunders(&self) -> &[Blunder] {
        &self.plainest
    }

    /// The number of positions in which the contestant made a fault, and the first few of them.
    pub fn faults(&self) -> (u64, &[(Game, Fault)]) {
        (self.faults, &self.first_faults)
    }

    /// Counts the contestant's answer.
    pub(super) fn add(&mut self, graded: &GradedPosition) {
        self.mark(None, graded);
        if let Some(blunder) = graded.blunder() {
            keep_plainest(&mut self.plainest, &blunder);
        }
        if let Err(fault) = &graded.answer {
            self.faults += 1;
            if self.first_faults.len() < KEPT_FAULTS {
                (self.first_faults).push((graded.position.clone(), fault.clone()));
            }
        }
    }

    /// Adds to the marks of `level`, or else of the contestant.
    pub(super) fn mark(&mut self, level: Option<Level>, graded: &GradedPosition) {
        for group in graded.groups() {
            let marks = self.marks.entry((group, level)).or_default();
            marks.positions += 1;
            marks.perfect += u64::from(graded.is_perfect());
            marks.good += u64::from(graded.is_good());
            marks.good_probability += graded.good_probability;
        }
    }
}

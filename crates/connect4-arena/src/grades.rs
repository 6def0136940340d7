//! What the answers to some positions add up to.

use std::collections::BTreeMap;
use std::fmt;

use connect4_core::{Board, Game};
use connect4_solver::{Analysis, Level};

use crate::blunder::{depth, keep_plainest};
use crate::{Blunder, Fault, GradedPosition};

/// The most faults that are kept with their positions.
const KEPT_FAULTS: usize = 3;

/// Some of the positions. Each is in [`All`](Self::All), one phase, and one of the other groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Group {
    /// Every position.
    All,
    /// Up to 13 discs.
    Opening,
    /// From 14 to 27 discs.
    Middle,
    /// From 28 discs.
    Ending,
    /// Some moves throw the result away, and the hardest of them to see through has a
    /// [depth](Blunder::depth) from the first number to the second.
    PunishedIn(u8, u8),
    /// No move changes the result.
    Unpunished,
}

impl Group {
    /// The groups of the position `board`, whose moves have these `scores`.
    fn of(board: &Board, scores: &Analysis) -> [Self; 3] {
        let phase = match board.ply() {
            ..=13 => Self::Opening,
            14..=27 => Self::Middle,
            _ => Self::Ending,
        };
        let depths = scores.iter().filter_map(|(_, score)| {
            let best = scores
                .best()
                .filter(|best| best.verdict() != score.verdict())?;
            Some(depth(best, score))
        });
        let punishment = match depths.max() {
            None => Self::Unpunished,
            Some(..=2) => Self::PunishedIn(1, 2),
            Some(3..=5) => Self::PunishedIn(3, 5),
            Some(6..=10) => Self::PunishedIn(6, 10),
            Some(_) => Self::PunishedIn(11, 21),
        };
        [Self::All, phase, punishment]
    }
}

impl fmt::Display for Group {
    /// Writes the group's name, as in a report.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.pad("All"),
            Self::Opening => f.pad("Up to 13 discs"),
            Self::Middle => f.pad("14 to 27 discs"),
            Self::Ending => f.pad("28 discs or more"),
            Self::PunishedIn(least, most) => f.pad(&format!("Punished in {least}-{most} moves")),
            Self::Unpunished => f.pad("Never punished"),
        }
    }
}

/// How one player did on some positions, as Kaggle's users count it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Marks {
    /// The number of positions.
    pub positions: u64,
    /// The moves with the best score.
    pub perfect: u64,
    /// The moves with the best result: a win, a draw or a loss. Perfect moves are among them.
    pub good: u64,
}

/// A position in which a contestant gave no legal move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PositionFault {
    /// The position.
    pub position: Game,
    /// What it did instead.
    pub fault: Fault,
}

/// How a contestant did, beside the levels on the same positions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReportCard {
    /// The marks of each level, and under `None` the contestant's.
    marks: BTreeMap<(Group, Option<Level>), Marks>,
    plainest: Vec<Blunder>,
    first_faults: Vec<PositionFault>,
    faults: u64,
}

impl ReportCard {
    /// The groups that have a position, in the order of [`Group`].
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        (self.marks.keys()).filter_map(|&(group, level)| level.is_none().then_some(group))
    }

    /// The contestant's marks in `group`.
    pub fn marks(&self, group: Group) -> Marks {
        self.marks.get(&(group, None)).copied().unwrap_or_default()
    }

    /// The marks of `level` in `group`.
    pub fn level_marks(&self, level: Level, group: Group) -> Marks {
        self.marks
            .get(&(group, Some(level)))
            .copied()
            .unwrap_or_default()
    }

    /// A few of the moves that threw away the result, those that needed the least foresight.
    pub fn plainest_blunders(&self) -> &[Blunder] {
        &self.plainest
    }

    /// The number of positions without a legal move, and the first few of them.
    pub fn faults(&self) -> (u64, &[PositionFault]) {
        (self.faults, &self.first_faults)
    }

    /// Counts the answer of `level`, or else of the contestant.
    pub(crate) fn mark(&mut self, level: Option<Level>, graded: &GradedPosition) {
        for group in Group::of(&graded.position.board(), &graded.scores) {
            let marks = self.marks.entry((group, level)).or_default();
            marks.positions += 1;
            marks.perfect += u64::from(graded.is_perfect());
            marks.good += u64::from(graded.is_good());
        }
    }

    /// Notes the contestant's blunder or fault, if it made one.
    pub(crate) fn note_miss(&mut self, graded: &GradedPosition) {
        if let Some(blunder) = graded.blunder() {
            keep_plainest(&mut self.plainest, &blunder);
        }
        if let Err(fault) = &graded.answer {
            self.faults += 1;
            if self.first_faults.len() < KEPT_FAULTS {
                let (position, fault) = (graded.position.clone(), fault.clone());
                self.first_faults.push(PositionFault { position, fault });
            }
        }
    }
}

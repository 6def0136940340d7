//! The report of a grading, for programs.

use std::collections::BTreeMap;

use connect4_arena::{Grade, GradedPosition, Group, Marks};
use connect4_solver::{Level, SolveError, Solver};
use serde::{Serialize, Serializer};

use super::blunders::{FaultData, MissData, PlainestData, plainest_data};

/// The whole report.
#[derive(Serialize)]
struct GradeData<'a> {
    name: &'a str,
    complete: bool,
    positions: u64,
    #[serde(flatten)]
    marks: MarksData,
    faults: u64,
    first_faults: Vec<FaultData>,
    groups: Vec<GroupData>,
    plainest_blunders: Vec<PlainestData>,
    #[serde(serialize_with = "one_by_one")]
    misses: &'a [GradedPosition],
}

/// The counts of one contestant or level.
#[derive(Serialize)]
struct MarksData {
    perfect: u64,
    good: u64,
}

/// One row of the table.
#[derive(Serialize)]
struct GroupData {
    name: String,
    positions: u64,
    #[serde(flatten)]
    marks: MarksData,
    levels: BTreeMap<String, MarksData>,
}

/// The `grade` and the `misses` of the player `name`. It is not `complete` if the run was cut short.
///
/// # Errors
/// If the solver cannot allocate its table.
pub fn grade_data<'a>(
    name: &'a str,
    grade: &Grade,
    misses: &'a [GradedPosition],
    complete: bool,
    solver: &Solver,
) -> Result<impl Serialize + use<'a>, SolveError> {
    let (all, (faults, first_faults)) = (grade.marks(Group::All), grade.faults());
    let first_faults = (first_faults.iter()).map(|(game, fault)| FaultData::new(game, fault));
    Ok(GradeData {
        name,
        complete,
        positions: all.positions,
        marks: all.into(),
        faults,
        first_faults: first_faults.collect(),
        groups: Vec::from_iter(grade.groups().map(|group| group_data(grade, group))),
        plainest_blunders: plainest_data(grade.plainest_blunders(), solver)?,
        misses,
    })
}

impl From<Marks> for MarksData {
    /// Copies the counts.
    fn from(Marks { perfect, good, .. }: Marks) -> Self {
        Self { perfect, good }
    }
}

/// The row of `group` in `grade`.
fn group_data(grade: &Grade, group: Group) -> GroupData {
    let level = |&level: &Level| Some((level.to_string(), grade.level_marks(level, group)?.into()));
    GroupData {
        name: group.to_string(),
        positions: grade.marks(group).positions,
        marks: grade.marks(group).into(),
        levels: Level::ALL.iter().filter_map(level).collect(),
    }
}

/// Serialises `misses` one at a time, because the text of all of them might not fit in memory.
fn one_by_one<S: Serializer>(misses: &[GradedPosition], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(misses.iter().map(|graded| {
        let played = graded.answer.as_ref().ok().copied();
        MissData::new(&graded.position, played, graded.good_moves())
    }))
}

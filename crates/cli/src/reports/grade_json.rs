//! The report of a grading, for programs.

use std::collections::BTreeMap;

use connect4_arena::{Grade, GradedPosition, Group, Marks};
use connect4_solver::Level;
use console_io::Console;
use serde::{Serialize, Serializer};

use super::blunders::{MissJson, PlainestJson};
use super::{Arena, write_json};
use crate::Error;

/// The whole report.
#[derive(Serialize)]
struct GradeJson<'a> {
    name: &'a str,
    complete: bool,
    positions: u64,
    #[serde(flatten)]
    marks: MarksJson,
    faults: u64,
    first_faults: Vec<FaultJson>,
    groups: Vec<GroupJson>,
    plainest_blunders: Vec<PlainestJson>,
    #[serde(serialize_with = "one_by_one")]
    misses: &'a [GradedPosition],
}

/// The counts of one contestant or level.
#[derive(Serialize)]
struct MarksJson {
    perfect: u64,
    good: u64,
}

/// A position without a legal move.
#[derive(Serialize)]
struct FaultJson {
    position: String,
    fault: String,
}

/// One row of the table.
#[derive(Serialize)]
struct GroupJson {
    name: String,
    positions: u64,
    #[serde(flatten)]
    marks: MarksJson,
    levels: BTreeMap<String, MarksJson>,
}

impl Arena {
    /// Writes the `grade` and the `misses` of the contestant `name`, as one object on one line.
    pub(super) fn write_grade_json(
        &self,
        name: &str,
        grade: &Grade,
        misses: &[GradedPosition],
        complete: bool,
        console: &mut Console<'_>,
    ) -> Result<(), Error> {
        let (all, (faults, first_faults)) = (grade.marks(Group::All), grade.faults());
        let first_faults = first_faults.iter().map(|(position, fault)| FaultJson {
            position: position.to_string(),
            fault: fault.to_string(),
        });
        let report = GradeJson {
            name,
            complete,
            positions: all.positions,
            marks: all.into(),
            faults,
            first_faults: first_faults.collect(),
            groups: grade
                .groups()
                .map(|group| group_json(grade, group))
                .collect(),
            plainest_blunders: self.plainest_json(grade.plainest_blunders())?,
            misses,
        };
        write_json(&report, console)
    }
}

impl From<Marks> for MarksJson {
    /// Copies the counts.
    fn from(Marks { perfect, good, .. }: Marks) -> Self {
        Self { perfect, good }
    }
}

/// The row of `group` in `grade`.
fn group_json(grade: &Grade, group: Group) -> GroupJson {
    let level = |&level: &Level| Some((level.to_string(), grade.level_marks(level, group)?.into()));
    GroupJson {
        name: group.to_string(),
        positions: grade.marks(group).positions,
        marks: grade.marks(group).into(),
        levels: Level::ALL.iter().filter_map(level).collect(),
    }
}

/// Writes `misses` without holding all their text, for which there may be no memory.
fn one_by_one<S: Serializer>(misses: &[GradedPosition], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(misses.iter().map(|graded| {
        let played = graded.answer.as_ref().ok().copied();
        MissJson::new(&graded.position, played, graded.good_moves())
    }))
}

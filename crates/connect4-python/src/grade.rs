//! The arena's graders, which Python feeds a few positions at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use connect4_arena::{self as arena, Group};
use connect4_core::{Column, Game};
use connect4_words::reports::grade_text;
use pyo3::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::engine::Engine;
use crate::position::columns;
use crate::positions::{Positions, probabilities, rows};
use crate::scores::row;
use crate::work::released;

/// The arrays of Python's `Grade`, which have an entry for each position.
#[derive(Debug, Default, Serialize)]
struct Answers {
    columns: Vec<usize>,
    scores: Vec<[i8; 7]>,
    is_perfect: Vec<bool>,
    is_good: Vec<bool>,
    good_probabilities: Vec<f64>,
}

/// Grades a policy.
#[pyclass(module = "connect4_solver._native")]
#[derive(Debug)]
pub(crate) struct Grader {
    grader: arena::Grader,
    answers: Answers,
    /// The indices of the positions in each group, for the total, the phases and the depths.
    tables: [BTreeMap<Group, Vec<usize>>; 3],
}

#[pymethods]
impl Grader {
    /// A grader that has seen no position.
    #[new]
    fn new(engine: &Engine, with_levels: bool) -> Self {
        let grader = arena::Grader::new(Arc::clone(&engine.0));
        Self {
            grader: match with_levels {
                true => grader.with_levels(),
                false => grader,
            },
            answers: Answers::default(),
            tables: Default::default(),
        }
    }

    /// Grades the `answers` in unfinished `positions`. Each is a column, or with `are_logits` seven
    /// float64 numbers.
    fn add(
        &mut self,
        py: Python<'_>,
        positions: &Positions,
        answers: &[u8],
        are_logits: Option<bool>,
    ) -> PyResult<()> {
        let games = positions.0.iter().copied().map(Game::starting_at);
        let (chosen, all): (Vec<Column>, _) = released(py, None, |_| {
            let Some(are_logits) = are_logits else {
                let chosen = columns(answers)?;
                let moves = games.zip(chosen.iter().copied().map(Ok));
                let all = self.grader.grade_moves(moves)?;
                return Ok((chosen, all));
            };
            let each = (positions.0.iter().zip(rows(answers)))
                .map(|(board, numbers)| probabilities(board, numbers, are_logits));
            let each: Vec<_> = each.collect::<PyResult<_>>()?;
            let chosen = each.iter().map(|one| one.likeliest()).collect();
            Ok((chosen, self.grader.grade_probabilities(games.zip(each))?))
        })?;
        let answers = &mut self.answers;
        for (column, graded) in chosen.into_iter().zip(all) {
            for (table, group) in self.tables.iter_mut().zip(graded.groups()) {
                table.entry(group).or_default().push(answers.columns.len());
            }
            answers.columns.push(column.index());
            answers.scores.push(row(graded.scores));
            answers.is_perfect.push(graded.is_perfect());
            answers.is_good.push(graded.is_good());
            answers.good_probabilities.push(graded.good_probability);
        }
        Ok(())
    }

    /// The answers so far, as JSON.
    fn answers(&self) -> String {
        serde_json::to_string(&self.answers).expect("they are only lists")
    }

    /// Each group's name and the attributes of its `Marks`, as JSON: for all positions, by phase
    /// and by depth.
    fn tables(&self) -> String {
        let line = |(&group, rows): (&Group, &Vec<usize>)| {
            let marks = self.grader.total().marks(group);
            json!([group.to_string(), {
                "positions": marks.positions,
                "perfect": marks.perfect,
                "good": marks.good,
                "good_probability": marks.good_probability / marks.positions as f64,
                "rows": rows,
            }])
        };
        json!((self.tables.each_ref()).map(|table| Vec::from_iter(table.iter().map(line))))
            .to_string()
    }

    /// The report of `proj2 grade` for the policy `name`, without the worst misses.
    fn text(&self, name: &str) -> String {
        grade_text(name, self.grader.total()).trim_end().to_owned()
    }
}

/// Grades a value head.
#[pyclass(module = "connect4_solver._native")]
#[derive(Debug)]
pub(crate) struct ValueGrader(arena::ValueGrader);

#[pymethods]
impl ValueGrader {
    /// A grader that has seen no position.
    #[new]
    fn new(engine: &Engine) -> Self {
        Self(arena::ValueGrader::new(Arc::clone(&engine.0)))
    }

    /// Grades the finite float64 `values` of `positions`, and returns the exact results.
    fn add(&mut self, py: Python<'_>, positions: &Positions, values: &[u8]) -> PyResult<Vec<i8>> {
        let values = rows(values).map(|[value]| value);
        let estimates = Vec::from_iter(positions.0.iter().copied().zip(values));
        let results = released(py, None, |_| Ok(self.0.grade(&estimates)?))?;
        Ok(results.into_iter().map(i8::from).collect())
    }

    /// Each group's name and the fields of its `ValueMarks`, as JSON: first for all positions, and
    /// then by phase.
    fn table(&self) -> String {
        let line = |group: Group| {
            let marks = self.0.marks(group);
            json!([group.to_string(), {
                "positions": marks.positions(),
                "right": marks.right(),
                "decided": marks.decided(),
                "right_sign": marks.right_sign(),
                "mean_squared_error": marks.mean_squared_error(),
            }])
        };
        serde_json::Value::from_iter(self.0.groups().map(line)).to_string()
    }
}

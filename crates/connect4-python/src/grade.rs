//! A grading's results, as a dictionary.

use std::sync::Arc;

use connect4_arena::{Grader, Group};
use connect4_core::{Board, Column, Game};
use connect4_solver::{Level, Solver};
use pyo3::prelude::*;

use crate::scores::row;
use crate::work::{Watch, exception};

/// The positions that each thread grades between two chances to stop.
const STEP: usize = 4;

/// How some answers compare with the solver's.
#[derive(Default, IntoPyObject)]
pub(crate) struct Marks {
    /// Seven for each position.
    scores: Vec<i8>,
    is_perfect: Vec<bool>,
    is_good: Vec<bool>,
    faults: u64,
    /// Each level's name, and its numbers of perfect and of good moves.
    levels: Vec<(String, u64, u64)>,
}

/// Marks the `columns` that were chosen on `boards`, none of which is a finished game.
pub(crate) fn mark(
    solver: &Arc<Solver>,
    boards: &[Board],
    columns: &[Column],
    watch: &Watch<'_>,
) -> PyResult<Marks> {
    let (mut grader, mut marks) = (Grader::new(Arc::clone(solver)), Marks::default());
    let step = STEP * solver.settings().threads();
    for (boards, columns) in boards.chunks(step).zip(columns.chunks(step)) {
        watch.poll(marks.is_good.len())?;
        let games = boards.iter().copied().map(Game::starting_at);
        let answers = games.zip(columns.iter().copied().map(Ok));
        for graded in grader.grade_answers(answers).map_err(exception)? {
            marks.scores.extend(row(graded.scores));
            marks.is_perfect.push(graded.is_perfect());
            marks.is_good.push(graded.is_good());
        }
    }
    let card = grader.report_card();
    let levels = Level::ALL.iter().map(|&level| {
        let marks = card.level_marks(level, Group::All);
        (level.to_string(), marks.perfect, marks.good)
    });
    Ok(Marks {
        faults: card.faults().0,
        levels: levels.collect(),
        ..marks
    })
}

//! The coach's advice, plans, reviews and puzzles.

use connect4_core::{Column, Game};
use connect4_solver::{Plan, Puzzles, Verdict};
use connect4_words::{PlanData, ReviewData, advice_text, plan_text, review_text};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::encoding::Seating;
use crate::engine::Engine;
use crate::position::{Position, column, columns, indices, side};
use crate::reading::read_text;
use crate::work::released;

/// Some data as JSON, and the same as `proj2` prints it.
type Told = (String, String);

/// The coach's words on the column `index`, or else on the move that it advises. There are none
/// for a move that cannot be played.
#[pyfunction]
pub(crate) fn explain(
    py: Python<'_>,
    engine: &Engine,
    position: Position,
    index: Option<usize>,
) -> PyResult<Option<String>> {
    let column = index.map(column).transpose()?;
    released(py, None, |_| {
        let advice = match column {
            Some(column) => engine.0.advise_on(&position.0, column, None)?,
            None => engine.0.advise(&position.0, None)?,
        };
        Ok(advice.as_ref().map(advice_text))
    })
}

/// The plan that either side has in `position`.
#[pyfunction]
pub(crate) fn plan(py: Python<'_>, engine: &Engine, position: Position) -> PyResult<Option<Told>> {
    let plan = released(py, None, |_| Ok(engine.0.plan(&position.0)?))?;
    let tell = |plan| {
        told(
            serde_json::to_string(&PlanData::new(&plan)),
            plan_text(&plan),
        )
    };
    plan.map(tell).transpose()
}

/// The move that a plan makes after `moves` from its `position`. The plan plays the column `index`
/// there, if it is to move, and then by `rule`.
#[pyfunction]
pub(crate) fn follow(
    py: Python<'_>,
    position: Position,
    index: Option<usize>,
    rule: &str,
    moves: &[u8],
) -> PyResult<Option<usize>> {
    let refused = |cause: &dyn ToString| PyValueError::new_err(cause.to_string());
    let rule = rule.parse().map_err(|cause| refused(&cause))?;
    let (first, mut game) = (
        index.map(column).transpose()?,
        Game::starting_at(position.0),
    );
    for column in columns(moves)? {
        game.play(column).map_err(|cause| refused(&cause))?;
    }
    let plan = released(py, None, |_| {
        Ok(Plan::prove(&position.0, first, rule, Verdict::Draw))
    })?;
    Ok(plan.and_then(|plan| plan.next_move(&game).map(Column::index)))
}

/// The review of the game in `text`, and where it began. Its lesson is for the side `learner`, or
/// else for the loser.
#[pyfunction]
pub(crate) fn review(
    py: Python<'_>,
    engine: &Engine,
    text: &str,
    zero_based: Option<bool>,
    learner: Option<i8>,
) -> PyResult<(Position, Told)> {
    let game = read_text(text, Seating::default(), zero_based)?;
    if game.moves().is_empty() {
        return Err(PyValueError::new_err("there is no move to review"));
    }
    let review = released(py, None, |_| match learner {
        Some(number) => Ok(engine.0.review_for(&game, side(number))?),
        None => Ok(engine.0.review(&game)?),
    })?;
    let data = serde_json::to_string(&ReviewData::new(&review));
    Ok((Position(game.start()), told(data, review_text(&review))?))
}

/// The moves with which the game ends if both sides play their best.
#[pyfunction]
pub(crate) fn best_line(
    py: Python<'_>,
    engine: &Engine,
    position: Position,
) -> PyResult<Vec<usize>> {
    released(py, None, |watch| {
        let line = watch.ask(&engine.0, |search| search.best_line(&position.0))?;
        Ok(indices(&line))
    })
}

/// The position and the solution of `count` different puzzles of so many `moves`.
#[pyfunction]
pub(crate) fn puzzles(
    py: Python<'_>,
    engine: &Engine,
    count: usize,
    moves: u8,
    seed: u64,
) -> PyResult<Vec<(Position, usize)>> {
    released(py, None, |watch| {
        let mut puzzles = Puzzles::new(&engine.0, seed);
        let find = |done| {
            watch.poll(done)?;
            let puzzle = puzzles.find(moves)?;
            Ok((Position(puzzle.game.board()), puzzle.solution.index()))
        };
        (0..count).map(find).collect()
    })
}

/// `data` beside its `text`.
fn told(data: serde_json::Result<String>, text: String) -> PyResult<Told> {
    let data = data.map_err(|cause| PyRuntimeError::new_err(cause.to_string()))?;
    Ok((data, text))
}

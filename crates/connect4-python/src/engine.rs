//! The solver, and all that Python asks of it.

use std::sync::Arc;

use connect4_arena::standard_positions;
use connect4_core::{Board, Column};
use connect4_solver::{Repertoire, Search, Settings, SettingsError, Solver};
use console_io::connect4::advice_text;
use numpy::PyArray1;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::batch;
use crate::grade::{self, Marks};
use crate::player::{BuiltIn, Player};
use crate::position::{Position, column};
use crate::positions::Positions;
use crate::scores::{score, scores};
use crate::tournament::{self, Standings};
use crate::work::{exception, released};

/// The inside of a Python `Solver`. A `progress` is called with the number of items done.
#[pyclass(frozen, module = "connect4_solver._native")]
#[derive(Debug)]
pub(crate) struct Engine(Arc<Solver>);

#[pymethods]
impl Engine {
    /// A solver on `threads` threads, or else on every core.
    #[new]
    fn new(threads: Option<usize>, memory_mb: usize) -> PyResult<Self> {
        let refused = |cause: SettingsError| PyValueError::new_err(cause.to_string());
        let usual = Settings::default();
        let settings = (usual.with_threads(threads.unwrap_or(usual.threads())))
            .and_then(|settings| settings.with_memory_mb(memory_mb));
        Ok(Self(Arc::new(Solver::with_settings(
            settings.map_err(refused)?,
        ))))
    }

    /// The score of one position.
    fn score(&self, py: Python<'_>, position: Position, weak: bool) -> PyResult<i8> {
        let answer = |search: &Search<'_>, board: &Board| score(search, board, weak);
        Ok(released(py, None, |watch| {
            batch::map(&self.0, &[position.0], watch, answer)
        })?[0])
    }

    /// The score of each of `positions`, or with `by_column` the seven of each, in one run.
    fn label<'py>(
        &self,
        py: Python<'py>,
        positions: &Positions,
        by_column: bool,
        weak: bool,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let (solver, boards) = (&*self.0, &positions.0);
        let labels = released(py, progress.as_ref(), |watch| match by_column {
            true => batch::map(solver, boards, watch, |s, board| scores(s, board, weak))
                .map(Vec::into_flattened),
            false => batch::map(solver, boards, watch, |s, board| score(s, board, weak)),
        })?;
        Ok(PyArray1::from_vec(py, labels))
    }

    /// The coach's words on the column `index`, or else on the move that it advises. There are none
    /// for a move that cannot be played.
    fn explain(
        &self,
        py: Python<'_>,
        position: Position,
        index: Option<usize>,
    ) -> PyResult<Option<String>> {
        let column = index.map(column).transpose()?;
        // It is loaded once, under a lock. While the GIL is held, no fork can copy that lock.
        Repertoire::built_in();
        released(py, None, |_| {
            let advice = match column {
                Some(column) => self.0.advise_on(&position.0, column, None),
                None => self.0.advise(&position.0, None),
            };
            Ok(advice.map_err(exception)?.as_ref().map(advice_text))
        })
    }

    /// The column that `player` chooses, unless the game is over.
    fn choose(
        &self,
        py: Python<'_>,
        player: BuiltIn,
        position: Position,
        seed: u64,
    ) -> PyResult<Option<usize>> {
        released(py, None, |_| {
            Ok(player.choose(position, seed, &self.0).map(Column::index))
        })
    }

    /// Plays `games` games between every two of `players`.
    fn play(
        &self,
        py: Python<'_>,
        players: Vec<Player>,
        games: usize,
        seed: u64,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Standings> {
        released(py, progress.as_ref(), |watch| {
            tournament::play(&self.0, &players, games, seed, watch)
        })
    }

    /// The positions of `proj2 grade`.
    fn standard_positions(&self, py: Python<'_>) -> PyResult<Positions> {
        released(py, None, |watch| {
            let boards = standard_positions(&self.0).map(|game| {
                watch.poll(0)?;
                Ok(game.map_err(exception)?.board())
            });
            boards.collect::<PyResult<_>>().map(Positions)
        })
    }

    /// Marks the `columns` that were chosen in `positions`.
    fn mark(
        &self,
        py: Python<'_>,
        positions: &Positions,
        columns: Vec<usize>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Marks> {
        let columns: Vec<_> = columns.into_iter().map(column).collect::<PyResult<_>>()?;
        released(py, progress.as_ref(), |watch| {
            grade::mark(&self.0, &positions.0, &columns, watch)
        })
    }

    /// Panics on each thread of a batch. No input is known to, and the tests need one that does.
    fn panic(&self, py: Python<'_>, positions: &Positions) -> PyResult<()> {
        let answer = |_: &Search<'_>, _: &Board| -> Result<(), _> { panic!("asked to panic") };
        released(py, None, |watch| {
            batch::map(&self.0, &positions.0, watch, answer).map(drop)
        })
    }
}

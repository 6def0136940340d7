//! The solver, and the questions on many positions that Python puts to it.

use std::sync::Arc;

use connect4_arena::Blunder;
use connect4_core::{Board, Game};
use connect4_solver::{Filter, RandomPositions, Search, Settings, SettingsError, Solver, Verdict};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::player::{BuiltIn, mixed};
use crate::position::{Position, side};
use crate::positions::{Positions, array};
use crate::scores::{score, scores};
use crate::work::released;

/// How many candidates for a sample each thread judges before the next check for Ctrl-C.
const CANDIDATES: usize = 32;

/// Blunders: their positions, the columns that were played, their depths and their games' indices.
type Blunders = (Positions, Vec<usize>, Vec<usize>, Vec<usize>);

/// The inside of a Python `Solver`. A `progress` is called with the number of items done.
#[pyclass(frozen, module = "connect4_solver._native")]
#[derive(Debug)]
pub(crate) struct Engine(pub(crate) Arc<Solver>);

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

    /// The most threads that search at once.
    fn threads(&self) -> usize {
        self.0.settings().threads()
    }

    /// The score of one position.
    fn score(&self, py: Python<'_>, position: Position, weak: bool) -> PyResult<i8> {
        released(py, None, |watch| {
            watch.ask(&self.0, |search| score(search, &position.0, weak))
        })
    }

    /// The score of each column in one position.
    fn scores<'py>(
        &self,
        py: Python<'py>,
        position: Position,
        weak: bool,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let row = released(py, None, |watch| {
            watch.ask(&self.0, |search| scores(search, &position.0, weak))
        })?;
        array(py, &row)
    }

    /// The score of each of `positions`, or with `by_column` the seven of each, in one run.
    fn label<'py>(
        &self,
        py: Python<'py>,
        positions: &Positions,
        by_column: bool,
        weak: bool,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let (solver, boards) = (&*self.0, &positions.0);
        let labels = released(py, progress.as_ref(), |watch| match by_column {
            true => (watch.map(solver, boards, |search, board| scores(search, board, weak)))
                .map(Vec::into_flattened),
            false => watch.map(solver, boards, |search, board| score(search, board, weak)),
        })?;
        array(py, &labels)
    }

    /// The column that `player` chooses in each of `positions`, of which none is over. If it
    /// `varies`, each gets a seed of its own.
    fn choose<'py>(
        &self,
        py: Python<'py>,
        player: BuiltIn,
        positions: &Positions,
        seed: u64,
        varies: bool,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let seeds = (0..).map(|index| if varies { mixed(seed, index) } else { seed });
        let boards = Vec::from_iter(positions.0.iter().copied().zip(seeds));
        let columns = released(py, None, |watch| player.choose(&self.0, &boards, watch))?;
        array(py, &Vec::from_iter(columns.iter().map(|c| c.index() as i8)))
    }

    /// Up to `count` different positions whose number of discs lies between the two of `discs`.
    fn sample(
        &self,
        py: Python<'_>,
        count: usize,
        discs: (usize, usize),
        seed: u64,
        results: Vec<i8>,
        choice_matters: Option<bool>,
    ) -> PyResult<Positions> {
        let verdicts = [Verdict::Loss, Verdict::Draw, Verdict::Win].into_iter();
        let filter = Filter {
            results: verdicts.filter(|v| results.contains(&v.value())).collect(),
            choice_matters,
        };
        let (mut source, mut boards) = (RandomPositions::new(seed, discs.0..=discs.1), Vec::new());
        released(py, None, |watch| {
            (boards.try_reserve_exact(count)).map_err(connect4_arena::Error::from)?;
            let candidates = CANDIDATES * self.threads();
            while boards.len() < count
                && let Some(games) = source.next_matching(&self.0, &filter, candidates)?
            {
                boards.extend(games.iter().map(Game::board).take(count - boards.len()));
                watch.poll(boards.len())?;
            }
            Ok(Positions(boards))
        })
    }

    /// One player's blunders in `games`, each of which is its moves, its opening's length and that
    /// player's side.
    fn blunders(&self, py: Python<'_>, games: Vec<(String, usize, i8)>) -> PyResult<Blunders> {
        let read = |(moves, opening, number): &(String, usize, i8)| match moves.parse::<Game>() {
            Ok(game) => Ok((game, *opening, side(*number))),
            Err(cause) => Err(PyValueError::new_err(cause.to_string())),
        };
        let games: Vec<_> = games.iter().map(read).collect::<PyResult<_>>()?;
        let by_game = released(py, None, |watch| {
            watch.map(&self.0, &games, |search, (game, opening, side)| {
                let mut blunders = Blunder::in_game(search, game, *opening)?;
                blunders.retain(|blunder| blunder.position.board().side_to_move() == *side);
                Ok(blunders)
            })
        })?;
        let rows = by_game.iter().enumerate().flat_map(|(index, blunders)| {
            blunders.iter().map(move |blunder| {
                let (board, depth) = (blunder.position.board(), usize::from(blunder.depth));
                (board, blunder.played.index(), depth, index)
            })
        });
        let (boards, columns, depths, indices) = rows.collect();
        Ok((Positions(boards), columns, depths, indices))
    }

    /// Panics on each thread of a batch. The tests need a panic, and no known input causes one.
    fn panic(&self, py: Python<'_>, positions: &Positions) -> PyResult<()> {
        let answer = |_: &Search<'_>, _: &Board| -> Result<(), _> { panic!("asked to panic") };
        released(py, None, |watch| {
            watch.map(&self.0, &positions.0, answer).map(drop)
        })
    }
}

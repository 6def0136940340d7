//! Many boards, from arrays and to arrays.

use connect4_arena::Error;
use connect4_core::Board;
use connect4_solver::RandomPositions;
use numpy::{PyArray1, PyReadonlyArray2};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::position::{Position, Turn, cells, convention};
use crate::refusal;
use crate::work::{exception, released};

/// Boards in a row, without a Python object for each.
#[pyclass(frozen, module = "connect4_solver._native")]
#[derive(Debug)]
pub(crate) struct Positions(pub(crate) Vec<Board>);

#[pymethods]
impl Positions {
    /// Gathers `positions`.
    #[new]
    fn new(positions: Vec<Position>) -> Self {
        Self(positions.iter().map(|position| position.0).collect())
    }

    /// Reads `rows` of 42 cells, which no other thread may change. `start` is the first one's index
    /// in its batch, if it is in one.
    #[staticmethod]
    fn read(
        py: Python<'_>,
        rows: PyReadonlyArray2<'_, f64>,
        turn: Turn,
        start: Option<usize>,
    ) -> PyResult<Self> {
        let (rows, convention) = (rows.as_slice()?.chunks(Board::CELLS), convention(turn));
        let read = |(index, cells): (usize, &[f64])| {
            (convention.read_numbers(cells.iter().copied())).map_err(|diagnosis| {
                let cause = refusal::of_cells(diagnosis, cells);
                PyValueError::new_err(match start {
                    Some(start) => format!("position {}: {cause}", start + index),
                    None => cause,
                })
            })
        };
        released(py, None, |_| rows.enumerate().map(read).collect()).map(Self)
    }

    /// Each board on its own.
    fn each(&self) -> Vec<Position> {
        self.0.iter().copied().map(Position).collect()
    }

    /// The cells of all boards, in one run.
    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        PyArray1::from_iter(py, self.0.iter().flat_map(cells))
    }
}

/// The cells of up to `count` different positions of `least` to `most` discs, in one run.
#[pyfunction]
pub(crate) fn sample(
    py: Python<'_>,
    count: usize,
    least: usize,
    most: usize,
    seed: u64,
) -> PyResult<Bound<'_, PyArray1<i8>>> {
    let all = released(py, None, |watch| {
        let no_room = |_| exception(Error::OutOfMemory);
        let (mut games, mut all) = (RandomPositions::new(seed, least..=most), Vec::new());
        (all.try_reserve_exact(count.saturating_mul(Board::CELLS))).map_err(no_room)?;
        for done in 0..count {
            watch.poll(done)?;
            match games.try_next().map_err(no_room)? {
                Some(game) => all.extend(cells(&game.board())),
                None => break,
            }
        }
        Ok(all)
    })?;
    Ok(PyArray1::from_vec(py, all))
}

//! The players that have a name.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use connect4_arena as arena;
use connect4_core::{Board, Column};
use connect4_solver::Solver;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::work::{Raised, Watch};

/// A player that has a name.
#[pyclass(frozen, from_py_object, module = "connect4_solver._native")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct BuiltIn(pub(crate) arena::BuiltIn);

#[pymethods]
impl BuiltIn {
    /// The player called `name`, in any letter case.
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        let refusal = |cause| PyValueError::new_err(format!("{cause}, not {name:?}"));
        name.parse().map(Self).map_err(refusal)
    }
}

impl BuiltIn {
    /// Its move on each unfinished board, which depends on nothing but that and the seed beside it.
    pub(crate) fn choose(
        self,
        solver: &Arc<Solver>,
        boards: &[(Board, u64)],
        watch: &Watch<'_>,
    ) -> Result<Vec<Column>, Raised> {
        watch.map(solver, boards, |_, &(board, seed)| {
            let seed = match self.0 {
                // A new player is made for each move, so its seed must differ between boards.
                arena::BuiltIn::Random => mixed(seed, board.key()),
                _ => seed,
            };
            let column = self.0.player(seed, solver).choose(&board);
            Ok(column.expect("the game is not over"))
        })
    }
}

/// A different seed for each `number`. Neighbouring numbers give unrelated seeds.
pub(crate) fn mixed(seed: u64, number: u64) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((seed, number))
}

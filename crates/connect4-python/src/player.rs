//! Whoever moves: a built-in player, or a Python function.

use std::sync::Arc;

use connect4_arena::{Contestant, Error, Fault, RandomPlayer};
use connect4_core::{Column, Game, SimpleComputerPlayer, Strategy};
use connect4_solver::{Level, Opponent, Solver};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::position::{Position, column};

/// A player that has a name.
#[pyclass(frozen, from_py_object, module = "connect4_solver._native")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct BuiltIn(Kind);

/// The built-in players.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Level(Level),
    Zoey,
    Random,
}

#[pymethods]
impl BuiltIn {
    /// The player called `name`, in any letter case.
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        Ok(Self(match name.to_ascii_lowercase().as_str() {
            "zoey" => Kind::Zoey,
            "random" => Kind::Random,
            level => Kind::Level(level.parse().map_err(|cause| {
                PyValueError::new_err(format!("{cause}, or else random or zoey, not {name:?}"))
            })?),
        }))
    }
}

impl BuiltIn {
    /// This player, with the choices of `seed`.
    pub(crate) fn strategy(self, seed: u64, solver: &Arc<Solver>) -> Box<dyn Strategy> {
        match self.0 {
            Kind::Level(level) => {
                Box::new(Opponent::new(level, seed).with_solver(Arc::clone(solver)))
            }
            Kind::Zoey => Box::new(SimpleComputerPlayer),
            Kind::Random => Box::new(RandomPlayer::new(seed)),
        }
    }

    /// Its move in `position`, which depends on nothing but that and `seed`.
    pub(crate) fn choose(
        self,
        position: Position,
        seed: u64,
        solver: &Arc<Solver>,
    ) -> Option<Column> {
        let seed = match self.0 {
            // It is made anew for each move, and would draw the same number every time.
            Kind::Random => seed ^ position.0.key(),
            Kind::Level(_) | Kind::Zoey => seed,
        };
        self.strategy(seed, solver).choose(&position.0)
    }
}

/// A player of a tournament, as Python gives it.
#[derive(FromPyObject)]
pub(crate) enum Player {
    BuiltIn(BuiltIn),
    /// A function from a [`Position`] to a column's index.
    Function(Py<PyAny>),
}

impl Player {
    /// This player in the arena.
    pub(crate) fn contestant(&self, seed: u64, solver: &Arc<Solver>) -> Box<dyn Contestant + '_> {
        match self {
            Self::BuiltIn(player) => Box::new(player.strategy(seed, solver)),
            Self::Function(function) => Box::new(Function(function)),
        }
    }
}

/// A Python function as a contestant.
struct Function<'a>(&'a Py<PyAny>);

impl Contestant for Function<'_> {
    /// A stand-in, as Python keeps the names.
    fn label(&self) -> &str {
        "policy"
    }

    /// The function's column, which the referee checks for room. An exception ends the run.
    fn answer(&mut self, game: &Game) -> Result<Result<Column, Fault>, Error> {
        let ask =
            |py: Python<'_>| column(self.0.call1(py, (Position(game.board()),))?.extract(py)?);
        let answer = Python::try_attach(ask).ok_or(Error::Interrupted)?;
        (answer.map(Ok)).map_err(|raised| Error::Contestant(raised.into()))
    }
}

//! Long work without the GIL, which still answers Ctrl-C and reports its progress.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use connect4_arena::Error;
use connect4_solver::SolveError;
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;

/// The time between two visits to Python. Each may wait 5 ms for the GIL.
pub(crate) const INTERVAL: Duration = Duration::from_millis(40);

/// The calling thread's link to Python while it works without the GIL.
pub(crate) struct Watch<'a> {
    /// Is called with the number of items that are done.
    progress: Option<&'a Py<PyAny>>,
    due: Cell<Instant>,
}

impl Watch<'_> {
    /// If it is time, runs Python's signal handlers and reports that `done` items are done.
    pub(crate) fn poll(&self, done: usize) -> PyResult<()> {
        if Instant::now() < self.due.get() {
            return Ok(());
        }
        // A daemon thread finds no interpreter once that is shutting down.
        let outcome = Python::try_attach(|py| {
            py.check_signals()?;
            (self.progress).map_or(Ok(()), |progress| progress.call1(py, (done,)).map(drop))
        });
        self.due.set(Instant::now() + INTERVAL);
        outcome.unwrap_or(Ok(()))
    }
}

/// Runs `work` without the GIL.
///
/// A panic becomes a `RuntimeError`. PyO3's own exception would pass `except Exception`, and so end
/// a worker of `multiprocessing` and leave its pool waiting.
pub(crate) fn released<T: Send>(
    py: Python<'_>,
    progress: Option<&Py<PyAny>>,
    work: impl FnOnce(&Watch<'_>) -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let due = Cell::new(Instant::now() + INTERVAL);
        catch_unwind(AssertUnwindSafe(|| work(&Watch { progress, due }))).unwrap_or_else(|_| {
            Err(PyRuntimeError::new_err(
                "connect4_solver has a bug: it panicked, and wrote the cause to standard error",
            ))
        })
    })
}

/// The exception for `error`. One that a policy raised is given back as it was.
pub(crate) fn exception(error: impl Into<Error>) -> PyErr {
    match error.into() {
        Error::Contestant(cause) => match cause.downcast::<PyErr>() {
            Ok(raised) => *raised,
            Err(cause) => PyRuntimeError::new_err(cause.to_string()),
        },
        error @ (Error::OutOfMemory | Error::Solve(SolveError::OutOfMemory { .. })) => {
            PyMemoryError::new_err(error.to_string())
        }
        error => PyRuntimeError::new_err(error.to_string()),
    }
}

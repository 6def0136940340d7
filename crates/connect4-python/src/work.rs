//! Long work without the GIL, which still answers Ctrl-C and reports its progress.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use connect4_arena::Error;
use connect4_solver::{SampleError, Search, SolveError, Solver};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;

/// The time between two visits to Python. Each may wait 5 ms for the GIL.
const INTERVAL: Duration = Duration::from_millis(40);

/// The calling thread's link to Python while it works without the GIL.
pub(crate) struct Watch<'a> {
    /// Is called with the number of items that are done. Only the main thread may have one.
    progress: Option<&'a Py<PyAny>>,
    start: Instant,
    due: Cell<Instant>,
}

impl Watch<'_> {
    /// Whether the work has gone on for long enough that Python would like a turn.
    pub(crate) fn is_long(&self) -> bool {
        self.start.elapsed() >= INTERVAL
    }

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

    /// The `answer` to one question. This is quicker than [`map`](Self::map) with one item.
    pub(crate) fn ask<T>(
        &self,
        solver: &Solver,
        answer: impl FnOnce(&Search<'_>) -> Result<T, SolveError>,
    ) -> Result<T, Raised> {
        let (stop, raised) = (AtomicBool::new(false), Cell::new(None));
        let poll = |_| {
            if let Err(error) = self.poll(0) {
                raised.set(Some(error));
                stop.store(true, Relaxed);
            }
        };
        let outcome = answer(&solver.search().cancel_on(&stop).on_progress(&poll));
        raised
            .take()
            .map_or(Ok(outcome), Err)?
            .map_err(Raised::from)
    }

    /// The `answer` for each of `items`, from all of `solver`'s threads. It polls meanwhile.
    pub(crate) fn map<I: Sync, T: Send>(
        &self,
        solver: &Solver,
        items: &[I],
        answer: impl Fn(&Search<'_>, &I) -> Result<T, SolveError> + Sync,
    ) -> Result<Vec<T>, Raised> {
        let mut answers = Vec::with_capacity(items.len());
        solver.map_in_parts(items, answer, |part| {
            answers.extend(part);
            self.poll(answers.len()).map_err(Raised)
        })?;
        Ok(answers)
    }
}

/// Runs `work` without the GIL.
///
/// A panic becomes a `RuntimeError`. PyO3's own exception would pass `except Exception`, and so end
/// a worker of `multiprocessing` and leave its pool waiting.
pub(crate) fn released<T: Send>(
    py: Python<'_>,
    progress: Option<&Py<PyAny>>,
    work: impl FnOnce(&Watch<'_>) -> Result<T, Raised> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let start = Instant::now();
        let due = Cell::new(start + INTERVAL);
        let watch = Watch {
            progress,
            start,
            due,
        };
        match catch_unwind(AssertUnwindSafe(|| work(&watch))) {
            Ok(outcome) => outcome.map_err(|raised| raised.0),
            Err(_) => Err(PyRuntimeError::new_err(
                "connect4_solver has a bug: it panicked, and wrote the cause to standard error",
            )),
        }
    })
}

/// An exception, into which the libraries' errors convert.
pub(crate) struct Raised(PyErr);

impl From<PyErr> for Raised {
    /// Wraps a Python exception unchanged.
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for Raised {
    /// A `MemoryError`, or else a `RuntimeError`.
    fn from(error: Error) -> Self {
        Self(match error {
            Error::OutOfMemory | Error::Solve(SolveError::OutOfMemory { .. }) => {
                PyMemoryError::new_err(error.to_string())
            }
            _ => PyRuntimeError::new_err(error.to_string()),
        })
    }
}

impl From<SolveError> for Raised {
    /// As the arena's error.
    fn from(error: SolveError) -> Self {
        Error::from(error).into()
    }
}

impl From<SampleError> for Raised {
    /// A `MemoryError`, as a sample has no other limit.
    fn from(error: SampleError) -> Self {
        Self(PyMemoryError::new_err(error.to_string()))
    }
}

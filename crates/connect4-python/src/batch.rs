//! Shares the positions of a batch among threads.
//!
//! The threads last for one call, so a process that forks between calls leaves none behind.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use connect4_core::Board;
use connect4_solver::{Search, SolveError, Solver};
use pyo3::PyResult;

use crate::work::{INTERVAL, Watch, exception};

/// The `answer` for each of `boards`, in their order.
pub(crate) fn map<T: Clone + Default + Send>(
    solver: &Solver,
    boards: &[Board],
    watch: &Watch<'_>,
    answer: impl Fn(&Search<'_>, &Board) -> Result<T, SolveError> + Sync,
) -> PyResult<Vec<T>> {
    let mut answers = vec![T::default(); boards.len()];
    let jobs = Mutex::new(boards.iter().zip(&mut answers));
    let (done, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (failure, raised) = (OnceLock::new(), OnceCell::new());

    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = |poll: &dyn Fn()| {
        let on_progress = |_| poll();
        let search = solver.search().cancel_on(&stop).on_progress(&on_progress);
        while !stop.load(Relaxed)
            && let Some((board, slot)) = next_job()
        {
            match answer(&search, board) {
                Ok(value) => *slot = value,
                Err(error) => {
                    failure.get_or_init(|| error);
                    stop.store(true, Relaxed);
                }
            }
            done.fetch_add(1, Relaxed);
            poll();
        }
    };
    // Python handles signals on its main thread alone, so only the calling thread polls.
    let poll = || {
        if !stop.load(Relaxed)
            && let Err(error) = watch.poll(done.load(Relaxed))
        {
            raised.get_or_init(|| error);
            stop.store(true, Relaxed);
        }
    };

    match solver.settings().threads().min(boards.len()) {
        ..=1 => work(&poll),
        threads => thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last helper ends.
            let (working, finished) = mpsc::channel::<()>();
            for working in std::iter::repeat_n(working, threads - 1) {
                // If a thread cannot be had, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || {
                    let _working = working;
                    work(&|| ());
                });
            }
            work(&poll);
            while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                poll();
            }
        }),
    }
    let error = (raised.into_inner()).or_else(|| failure.into_inner().map(exception));
    error.map_or(Ok(answers), Err)
}

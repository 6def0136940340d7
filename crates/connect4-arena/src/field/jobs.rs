//! Runs a few pieces of work at once, for a thread that hands them out and takes their results.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};

use crate::Error;

/// Work that is running, each piece on a thread of its own.
pub(super) struct Jobs<'scope, 'env, T> {
    scope: &'scope Scope<'scope, 'env>,
    sender: Sender<thread::Result<T>>,
    results: Receiver<thread::Result<T>>,
    running: usize,
    limit: usize,
}

impl<'scope, 'env, T: Send + 'scope> Jobs<'scope, 'env, T> {
    /// Room for `limit` pieces of work. What is still running at the end of `scope` is waited for.
    pub(super) fn new(scope: &'scope Scope<'scope, 'env>, limit: usize) -> Self {
        let (sender, results) = mpsc::channel();
        Self {
            scope,
            sender,
            results,
            running: 0,
            limit,
        }
    }

    /// How many more pieces may be started now.
    pub(super) fn room(&self) -> usize {
        self.limit - self.running
    }

    /// Starts `work`. With a limit of one it is done right here, which spares a thread.
    pub(super) fn start(&mut self, work: impl FnOnce() -> T + Send + 'scope) -> Result<(), Error> {
        let sender = self.sender.clone();
        let run = move || _ = sender.send(panic::catch_unwind(AssertUnwindSafe(work)));
        if self.limit == 1 {
            run();
        } else {
            (thread::Builder::new().spawn_scoped(self.scope, run)).map_err(Error::Overloaded)?;
        }
        self.running += 1;
        Ok(())
    }

    /// Waits for the next result, unless nothing is running. A panic of the work continues here.
    pub(super) fn next_result(&mut self) -> Option<T> {
        self.running = self.running.checked_sub(1)?;
        let result = self.results.recv().ok()?;
        Some(result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }
}

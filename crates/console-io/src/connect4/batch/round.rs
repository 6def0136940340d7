//! Shares some lines among threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;

use super::Batch;
use super::report::{Answer, Report};
use crate::connect4::Error;
use crate::connect4::progress::lock;

/// After how many quick lines the answers so far are written.
const LINES_PER_WRITE: usize = 256;

/// The stack of a worker thread. A search goes only 42 calls deep.
const STACK_BYTES: usize = 256 * 1024;

/// The work on some consecutive lines of a batch.
pub(super) struct Round<'a, 'out> {
    lines: &'a [String],
    answers: Vec<OnceLock<Answer>>,
    report: &'a Mutex<Report<'out>>,
    /// The number of lines in earlier rounds.
    earlier: u64,
    /// The index of the next line that no thread has taken.
    next: AtomicUsize,
    failure: OnceLock<Error>,
    /// Raised on a failure, to cancel the searches.
    stopped: AtomicBool,
}

impl<'a, 'out> Round<'a, 'out> {
    /// A round of the `lines` that come next in `report`.
    pub(super) fn new(lines: &'a [String], report: &'a Mutex<Report<'out>>) -> Self {
        Self {
            lines,
            answers: lines.iter().map(|_| OnceLock::new()).collect(),
            report,
            earlier: lock(report).done.lines,
            next: AtomicUsize::new(0),
            failure: OnceLock::new(),
            stopped: AtomicBool::new(false),
        }
    }

    /// Answers the lines as `batch` asks, each on whichever of its solver's threads is free.
    pub(super) fn run(self, batch: &Batch<'_>) -> Result<(), Error> {
        thread::scope(|scope| {
            for _ in 1..batch.solver.settings().threads().min(self.lines.len()) {
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                // If a thread cannot be had, the others do its share.
                let _ = builder.spawn_scoped(scope, || self.work(batch));
            }
            self.work(batch);
        });
        self.write();
        self.failure.into_inner().map_or(Ok(()), Err)
    }

    /// Answers lines until none is left.
    fn work(&self, batch: &Batch<'_>) {
        // Earlier answers should not have to wait for a long search.
        let write = |_| self.write();
        let search = (batch.solver.search().cancel_on(&self.stopped)).on_progress(&write);
        while let Some(index) = self.take_line() {
            match batch.answer(&self.lines[index], &search) {
                Ok(answer) => drop(self.answers[index].set(answer)),
                Err(error) => self.fail(error.into()),
            }
            if (index + 1) % LINES_PER_WRITE == 0 {
                self.write();
            }
        }
    }

    /// The index of a line for this thread alone, unless the round is over.
    fn take_line(&self) -> Option<usize> {
        let index = self.next.fetch_add(1, Relaxed);
        (index < self.lines.len() && !self.stopped.load(Relaxed)).then_some(index)
    }

    /// Writes the new answers that have no gap before them.
    fn write(&self) {
        let mut report = lock(self.report);
        let first = (report.done.lines - self.earlier) as usize;
        if let Err(error) = report.write(&self.lines[first..], &self.answers[first..]) {
            self.fail(crate::Error::Write(error).into());
        }
    }

    /// Stops the round. Only the first `error` is kept, as the others follow from it.
    fn fail(&self, error: Error) {
        let _ = self.failure.set(error);
        self.stopped.store(true, Relaxed);
    }
}

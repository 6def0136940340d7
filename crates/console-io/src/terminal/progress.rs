//! Runs long work under the console's status line.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::status_line::StatusLine;
use crate::{Console, Result};

/// How often the spinner advances. The ticker of `indicatif` is not used, because it would draw the
/// line even for quick work, and it panics if it cannot start a thread.
const TICK: Duration = Duration::from_millis(100);

impl Console<'_> {
    /// Like [`wait_for`](Self::wait_for), but `work` updates the status line. It gets a callback,
    /// which takes how much of `total` is done and the words to show.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn watch<T>(
        &mut self,
        total: Option<u64>,
        work: impl FnOnce(&dyn Fn(u64, String)) -> T,
    ) -> Result<T> {
        self.flush()?;
        if !self.shows_status {
            return Ok(work(&|_, _| ()));
        }
        Ok(thread::scope(|scope| {
            let (report, reports) = mpsc::channel();
            let show = move || {
                let (status, mut latest) = (StatusLine::new(total), (0, String::new()));
                loop {
                    match reports.recv_timeout(TICK) {
                        Ok(report) => latest = report,
                        Err(RecvTimeoutError::Timeout) => {}
                        Err(RecvTimeoutError::Disconnected) => break,
                    }
                    status.update(latest.0, latest.1.clone());
                }
            };
            // Without a thread to spare, the work is done all the same.
            let _ = thread::Builder::new().spawn_scoped(scope, show);
            work(&move |done, words| _ = report.send((done, words)))
        }))
    }

    /// Flushes the output, and runs `work`. If the console has a status line, that line names the
    /// `activity` meanwhile.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn wait_for<T>(&mut self, activity: &str, work: impl FnOnce() -> T) -> Result<T> {
        self.watch(None, |report| {
            report(0, activity.to_owned());
            work()
        })
    }
}

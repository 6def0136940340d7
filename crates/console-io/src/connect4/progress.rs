//! A line on standard error that shows that work is going on.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Console, Result};

/// How long work goes on before the line appears.
const DELAY: Duration = Duration::from_millis(350);

/// How often the line is redrawn.
const TICK: Duration = Duration::from_millis(100);

/// The line. It needs only a carriage return, so it works at any terminal.
#[derive(Debug, Default)]
pub(super) struct StatusLine {
    /// The width of the text that is showing.
    width: Mutex<usize>,
}

impl StatusLine {
    /// Runs `work`. If standard error is a terminal and the work lasts, shows what `describe`
    /// returns meanwhile, where `None` means that the work is only waiting for input.
    pub(super) fn during<T>(
        &self,
        mut describe: impl FnMut() -> Option<String> + Send,
        work: impl FnOnce() -> T,
    ) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            let ticker = move || {
                let mut busy_since = Instant::now();
                let mut frames = ['|', '/', '-', '\\'].into_iter().cycle();
                while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    let busy = busy_since.elapsed();
                    match describe().zip(frames.next()) {
                        Some(_) if busy < DELAY => {}
                        Some((text, frame)) => {
                            drop(self.show(&format!("{frame} {text} ({} s)", busy.as_secs())));
                        }
                        None => busy_since = self.hidden(Instant::now),
                    }
                }
                drop(self.show(""));
            };
            // Without a thread to spare, the work is done all the same.
            let _ = thread::Builder::new().spawn_scoped(scope, ticker);
            work()
        })
    }

    /// Runs `print` with the line out of the way.
    pub(super) fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        let _held = self.show("");
        print()
    }

    /// Replaces the line with `text`, which stays at least while the result is held.
    fn show(&self, text: &str) -> MutexGuard<'_, usize> {
        let mut width = lock(&self.width);
        if *width + text.len() > 0 {
            let line = format!("\r{:1$}\r{text}", "", *width);
            // A status line that cannot be shown is no reason to stop.
            let _ = io::stderr().write_all(line.as_bytes());
        }
        *width = text.len();
        width
    }
}

/// Shows all that `console` holds, and runs `work` under a status line that names the `activity`.
pub(super) fn wait_for<T>(
    activity: &str,
    console: &mut Console<'_>,
    work: impl FnOnce() -> T,
) -> Result<T> {
    console.flush()?;
    Ok(StatusLine::default().during(|| Some(activity.to_owned()), work))
}

/// Locks `mutex` even if another thread panicked, as that panic is reported in its own right.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! Ctrl-C and the like, in a coached game or while bots are running. Bots are in process groups of
//! their own, which the terminal does not signal.

use std::io::{self, Write};
use std::process;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use connect4_arena::Interrupt;

use crate::coach::Bookmark;
use crate::failure::Outcome;

/// The exit code after an interrupt, as a shell gives for Ctrl-C.
pub(crate) const EXIT_CODE: u8 = 130;

/// Signals within this time of the first are the same request, as `timeout` sends two at once.
const SAME_REQUEST: Duration = Duration::from_secs(1);

/// The process's one interrupt, once a handler is set.
static INTERRUPT: OnceLock<Interrupt> = OnceLock::new();

/// Where the coached game stands, if one is played.
static BOOKMARK: OnceLock<Bookmark> = OnceLock::new();

/// Returns an interrupt that a signal raises without ending the process, so that a run can report
/// its results so far. Another signal, at least `SAME_REQUEST` later, ends the process.
pub(crate) fn ending_the_run() -> Outcome<Interrupt> {
    handle(SAME_REQUEST)
}

/// An interrupt that a signal raises before it ends the process.
pub(crate) fn ending_the_process() -> Outcome<Interrupt> {
    handle(Duration::ZERO)
}

/// A bookmark whose words a signal prints before it ends the process.
pub(crate) fn bookmark() -> Outcome<Bookmark> {
    ending_the_process()?;
    Ok(BOOKMARK.get_or_init(Bookmark::default).clone())
}

/// Prints how to resume a coached game, and then raises `interrupt`. The order matters: raising
/// kills the bots, and the resulting error could end the process before anything is printed.
fn raise(interrupt: &Interrupt) {
    if let Some(words) = BOOKMARK.get().and_then(Bookmark::words) {
        // Standard output may be a pipe that is full, or that the same signal has closed.
        let _ = writeln!(io::stderr(), "\n{words}");
    }
    interrupt.raise();
}

/// Whether a signal has come.
pub(crate) fn has_come() -> bool {
    INTERRUPT.get().is_some_and(Interrupt::is_raised)
}

/// Installs the signal handler, unless there is one already. Each signal raises the interrupt. It
/// also ends the process if at least `patience` has passed since the first signal.
fn handle(patience: Duration) -> Outcome<Interrupt> {
    if INTERRUPT.get().is_none() {
        let (interrupt, mut first) = (INTERRUPT.get_or_init(Interrupt::default), None);
        on_signal(interrupt, move || {
            if first.get_or_insert_with(Instant::now).elapsed() >= patience {
                process::exit(EXIT_CODE.into());
            }
        })?;
    }
    Ok(INTERRUPT.get_or_init(Interrupt::default).clone())
}

/// Raises `interrupt` and calls `then` at each signal that asks the process to end. A signal that
/// was already ignored, as under `nohup`, stays ignored. Ctrl-\ still quits at once, but kills the
/// bots first.
#[cfg(unix)]
fn on_signal(interrupt: &'static Interrupt, mut then: impl FnMut() + Send + 'static) -> Outcome {
    use nix::sys::signal::{self, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTOU, SigHandler};

    #[expect(
        unsafe_code,
        reason = "no safe call tells whether a signal was ignored"
    )]
    // SAFETY: ignoring a signal installs no code, and the former handler is never called.
    let ignore = |which| unsafe { signal::signal(which, SigHandler::SigIgn) };
    // Bots inherit the ignored SIGTTOU. The terminal sees them as background jobs, so under
    // `stty tostop` it would otherwise stop them when they write a log message.
    ignore(SIGTTOU)?;
    let mut signals = signal_hook::iterator::Signals::new::<_, i32>([])?;
    for which in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        if !matches!(ignore(which)?, SigHandler::SigIgn) {
            signals.add_signal(which as i32)?;
        }
    }
    std::thread::Builder::new().spawn(move || {
        for number in &mut signals {
            raise(interrupt);
            if number == SIGQUIT as i32 {
                let _ = signal_hook::low_level::emulate_default_handler(number);
            }
            then();
        }
    })?;
    Ok(())
}

/// Raises `interrupt` and calls `then` at each Ctrl-C.
#[cfg(not(unix))]
fn on_signal(interrupt: &'static Interrupt, mut then: impl FnMut() + Send + 'static) -> Outcome {
    Ok(ctrlc::set_handler(move || {
        raise(interrupt);
        then();
    })?)
}

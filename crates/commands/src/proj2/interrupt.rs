//! Ctrl-C and the like, while bots are running. They are in process groups of their own, which the
//! terminal does not signal.

use std::process;
use std::sync::OnceLock;

use connect4_arena::Interrupt;

use crate::failure::Outcome;

/// The exit code after an interrupt, as a shell gives for Ctrl-C.
pub(crate) const EXIT_CODE: u8 = 130;

/// The process's one interrupt, once a handler is set.
static INTERRUPT: OnceLock<Interrupt> = OnceLock::new();

/// An interrupt that a signal raises, so that a run reports what it has. A second signal exits.
pub(crate) fn ending_the_run() -> Outcome<Interrupt> {
    handle(Interrupt::is_raised)
}

/// An interrupt that a signal raises before it ends the process.
pub(crate) fn ending_the_process() -> Outcome<Interrupt> {
    handle(|_| true)
}

/// Whether a signal has come.
pub(crate) fn has_come() -> bool {
    INTERRUPT.get().is_some_and(Interrupt::is_raised)
}

/// Sets the handler, unless one is set. It raises the interrupt, and exits if `exits` said so
/// before.
fn handle(exits: fn(&Interrupt) -> bool) -> Outcome<Interrupt> {
    if INTERRUPT.get().is_none() {
        let interrupt = INTERRUPT.get_or_init(Interrupt::default);
        ctrlc::set_handler(move || {
            let exits = exits(interrupt);
            interrupt.raise();
            if exits {
                process::exit(EXIT_CODE.into());
            }
        })?;
    }
    Ok(INTERRUPT.get_or_init(Interrupt::default).clone())
}

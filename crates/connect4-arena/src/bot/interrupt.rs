//! Ends a run, and the programs that it started, from another thread.

use std::io;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::Error;

/// A way to end a run from another thread, such as a Ctrl-C handler. Clones share their state, so
/// raising one raises all.
///
/// ```
/// let interrupt = connect4_arena::Interrupt::default();
/// interrupt.clone().raise();
/// assert!(interrupt.check().is_err());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<Mutex<Watched>>);

/// The state of an [`Interrupt`].
#[derive(Debug, Default)]
struct Watched {
    is_raised: bool,
    children: Vec<Weak<Mutex<Child>>>,
}

impl Interrupt {
    /// Kills the programs of the bots that were given this interrupt, before it returns. They then
    /// answer with [`Error::Interrupted`].
    pub fn raise(&self) {
        let mut watched = lock(&self.0);
        watched.is_raised = true;
        for child in watched.children.iter().filter_map(Weak::upgrade) {
            kill(&mut lock(&child));
        }
    }

    /// Whether [`raise`](Self::raise) has been called.
    pub fn is_raised(&self) -> bool {
        lock(&self.0).is_raised
    }

    /// Lets a loop end with `?`.
    ///
    /// # Errors
    /// [`Error::Interrupted`], once [`raise`](Self::raise) has been called.
    pub fn check(&self) -> Result<(), Error> {
        match self.is_raised() {
            true => Err(Error::Interrupted),
            false => Ok(()),
        }
    }

    /// Starts `command` as a program that [`raise`](Self::raise) kills, unless that has been called.
    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Arc<Mutex<Child>>> {
        // In a group of its own, it can be killed together with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Hold the lock while spawning, so that a concurrent `raise` cannot miss the new program.
        let mut watched = lock(&self.0);
        if watched.is_raised {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let child = Arc::new(Mutex::new(command.spawn()?));
        watched.children.retain(|child| child.strong_count() > 0);
        watched.children.push(Arc::downgrade(&child));
        Ok(child)
    }
}

/// Kills `child`, and on Unix its process group. Either may have ended already.
pub(super) fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(
        nix::unistd::Pid::from_raw(child.id() as i32),
        nix::sys::signal::SIGKILL,
    );
    let _ = child.kill();
}

/// Locks `mutex` even after a panic, as a program must still be killed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! How much of the machine a solver may use.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The number of cores, cached because asking the system is slow. The cache uses no lock, as a lock
/// that is held during a `fork` would hang the child.
fn cores() -> usize {
    static CORES: AtomicUsize = AtomicUsize::new(0);
    if CORES.load(Relaxed) == 0 {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        CORES.store(cores, Relaxed);
    }
    CORES.load(Relaxed)
}

/// The settings of a [`Solver`](crate::Solver). None of them changes an answer.
///
/// The default is all cores, a table of 64 MB, and the opening book.
///
/// ```
/// use connect4_solver::{Settings, Solver};
///
/// let settings = Settings::default().with_threads(1)?.with_memory_mb(16)?;
/// let solver = Solver::with_settings(settings.with_book(false));
/// assert_eq!(solver.settings().memory_mb(), 16);
/// # Ok::<(), connect4_solver::SettingsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    threads: usize,
    memory_mb: usize,
    book: bool,
}

/// A setting that is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum SettingsError {
    /// The number of threads, which is 0 or over [`Settings::MAX_THREADS`].
    #[error("the number of threads must be from 1 to {max}, not {0}", max = Settings::MAX_THREADS)]
    Threads(usize),
    /// The table's size, which is 0 or over [`Settings::MAX_MEMORY_MB`].
    #[error("the table size must be from 1 to {max} MB, not {0}", max = Settings::MAX_MEMORY_MB)]
    Memory(usize),
}

impl Default for Settings {
    /// All cores, a table of 64 MB, and the opening book.
    fn default() -> Self {
        Self {
            threads: cores().min(Self::MAX_THREADS),
            memory_mb: 64,
            book: true,
        }
    }
}

impl Settings {
    /// The most threads that can be asked for.
    pub const MAX_THREADS: usize = 256;
    /// The largest table that can be asked for, in MB of 2<sup>20</sup> bytes.
    pub const MAX_MEMORY_MB: usize = 65_536;

    /// These settings, searching on up to `threads` threads.
    ///
    /// # Errors
    ///
    /// If `threads` is not from 1 to [`MAX_THREADS`](Self::MAX_THREADS).
    pub const fn with_threads(self, threads: usize) -> Result<Self, SettingsError> {
        match threads {
            1..=Self::MAX_THREADS => Ok(Self { threads, ..self }),
            _ => Err(SettingsError::Threads(threads)),
        }
    }

    /// These settings, with a table of up to `memory_mb`. It grows to that size only as the
    /// searches need it. Each thread that searches adds a fraction of a megabyte.
    ///
    /// # Errors
    ///
    /// If `memory_mb` is not from 1 to [`MAX_MEMORY_MB`](Self::MAX_MEMORY_MB).
    pub const fn with_memory_mb(self, memory_mb: usize) -> Result<Self, SettingsError> {
        match memory_mb {
            1..=Self::MAX_MEMORY_MB => Ok(Self { memory_mb, ..self }),
            _ => Err(SettingsError::Memory(memory_mb)),
        }
    }

    /// These settings, with or without the opening book. A build without the feature `book` has
    /// none until one is [loaded](crate::Solver::load_book).
    #[must_use]
    pub const fn with_book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    /// The most threads that search at once.
    pub const fn threads(self) -> usize {
        self.threads
    }

    /// The table's size in MB.
    pub const fn memory_mb(self) -> usize {
        self.memory_mb
    }

    /// Whether the opening book is used.
    pub const fn book(self) -> bool {
        self.book
    }
}

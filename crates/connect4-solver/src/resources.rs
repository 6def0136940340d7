//! What all the searches of one solver share: tables, cores and a node count.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use crate::engine::memory::Memory;
use crate::engine::simd::InstructionSet;
use crate::engine::table::Table;
use crate::{Settings, SolveError};

/// The size of a thread's own table: part of a core's second-level cache.
const SMALL_TABLE_BYTES: usize = 256 << 10;

/// A solver's state.
#[derive(Debug)]
pub(crate) struct Resources {
    pub(crate) settings: Settings,
    pub(crate) instructions: InstructionSet,
    large_table: OnceLock<Memory>,
    /// Whether searches use the large table yet. The system takes longer to
    /// clear its pages than thousands of easy positions take to solve.
    large_in_use: AtomicBool,
    /// The small tables that no thread is using.
    small_tables: Mutex<Vec<Memory>>,
    /// The number of [`Seat`]s in use.
    seated: AtomicUsize,
    nodes: AtomicU64,
}

impl Resources {
    /// Resources of which nothing is allocated yet.
    pub(crate) fn new(settings: Settings, instructions: InstructionSet) -> Self {
        Self {
            settings,
            instructions,
            large_table: OnceLock::new(),
            large_in_use: AtomicBool::new(false),
            small_tables: Mutex::default(),
            seated: AtomicUsize::new(0),
            nodes: AtomicU64::new(0),
        }
    }

    /// The nodes counted so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Counts more nodes.
    pub(crate) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// Whether searches use the large table yet.
    pub(crate) fn large_in_use(&self) -> bool {
        self.large_in_use.load(Relaxed)
    }

    /// Makes all later searches use the large table.
    pub(crate) fn use_large(&self) {
        self.large_in_use.store(true, Relaxed);
    }

    /// How many more threads may search; negative if too many are.
    pub(crate) fn free_seats(&self) -> isize {
        self.settings.threads() as isize - self.seated.load(Relaxed) as isize
    }

    /// A seat for one more searching thread, free or not.
    pub(crate) fn seat(&self) -> Result<Seat<'_>, SolveError> {
        let megabytes = self.settings.memory_mb();
        let refused = SolveError::OutOfMemory { megabytes };
        // Holding the lock keeps two threads from both allocating the large table.
        let mut small_tables = self.small_tables();
        let large = match self.large_table.get() {
            Some(memory) => memory,
            None => {
                let memory = megabytes.checked_mul(1 << 20).and_then(Memory::zeroed);
                let memory = memory.ok_or(refused)?;
                self.large_table.get_or_init(|| memory)
            }
        };
        let small = small_tables
            .pop()
            .or_else(|| Memory::zeroed(SMALL_TABLE_BYTES));
        let small = Some(small.ok_or(refused)?);
        self.seated.fetch_add(1, Relaxed);
        Ok(Seat {
            resources: self,
            large,
            small,
        })
    }

    /// The spare small tables, which no panic can leave in a bad state.
    fn small_tables(&self) -> MutexGuard<'_, Vec<Memory>> {
        self.small_tables
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// The tables of one searching thread, which counts as at work while it has them.
pub(crate) struct Seat<'a> {
    resources: &'a Resources,
    large: &'a Memory,
    /// Present until the seat is dropped.
    small: Option<Memory>,
}

impl Seat<'_> {
    /// The tables for long searches and for short ones.
    pub(crate) fn tables(&self) -> (Table<'_>, Table<'_>) {
        let small = self.small.as_ref().unwrap_or(self.large);
        let large = if self.resources.large_in_use() {
            self.large
        } else {
            small
        };
        (Table::new(large), Table::new(small))
    }
}

impl Drop for Seat<'_> {
    /// Frees the seat, and keeps its table for the next thread.
    fn drop(&mut self) {
        self.resources.small_tables().extend(self.small.take());
        self.resources.seated.fetch_sub(1, Relaxed);
    }
}

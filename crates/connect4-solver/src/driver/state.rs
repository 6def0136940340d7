//! What all the queries of one solver share: tables, cores and a node count.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::table::SharedTable;
use crate::book::Book;
use crate::engine::memory::Memory;
use crate::engine::negamax::Tables;
use crate::engine::simd::InstructionSet;
use crate::engine::transposition::Table;
use crate::{Settings, SolveError};

/// The size of a thread's local table: part of a core's second-level cache.
const LOCAL_TABLE_BYTES: usize = 256 << 10;

/// A solver's state.
#[derive(Debug)]
pub(crate) struct SolverState {
    pub(crate) settings: Settings,
    pub(crate) instructions: InstructionSet,
    /// The opening book, whether or not the settings allow it.
    pub(crate) book: Option<Book>,
    table: OnceLock<SharedTable>,
    /// The local tables that no worker is using.
    idle_tables: Mutex<Vec<Memory>>,
    /// The number of [`Worker`]s that exist.
    workers: AtomicUsize,
    nodes: AtomicU64,
    /// The part of `nodes` that helper threads visited.
    #[cfg(test)]
    pub(super) helper_nodes: AtomicU64,
}

impl SolverState {
    /// A state of which nothing is allocated yet.
    pub(crate) fn new(settings: Settings, instructions: InstructionSet) -> Self {
        Self {
            settings,
            instructions,
            book: Book::built_in(),
            table: OnceLock::new(),
            idle_tables: Mutex::default(),
            workers: AtomicUsize::new(0),
            nodes: AtomicU64::new(0),
            #[cfg(test)]
            helper_nodes: AtomicU64::new(0),
        }
    }

    /// The nodes counted so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Counts more nodes.
    pub(super) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// How many more threads may search. It is negative if too many are, as a user's own thread
    /// is never turned away.
    pub(super) fn free_threads(&self) -> isize {
        self.settings.threads() as isize - self.workers.load(Relaxed) as isize
    }

    /// Signs on one more searching thread.
    pub(super) fn worker(&self) -> Result<Worker<'_>, SolveError> {
        let megabytes = self.settings.memory_mb();
        let refused = SolveError::OutOfMemory { megabytes };
        // Holding the lock keeps two threads from both reserving the shared table.
        let mut idle_tables = self.idle_tables();
        let table = match self.table.get() {
            Some(table) => table,
            None => {
                let table = SharedTable::reserve(megabytes).ok_or(refused)?;
                self.table.get_or_init(|| table)
            }
        };
        let local = (idle_tables.pop()).or_else(|| Memory::zeroed(LOCAL_TABLE_BYTES));
        let local = Some(local.ok_or(refused)?);
        self.workers.fetch_add(1, Relaxed);
        Ok(Worker {
            state: self,
            table,
            local,
        })
    }

    /// The idle local tables, which no panic can leave in a bad state.
    fn idle_tables(&self) -> MutexGuard<'_, Vec<Memory>> {
        (self.idle_tables.lock()).unwrap_or_else(PoisonError::into_inner)
    }
}

/// The tables of one searching thread, which counts against the thread limit while it has them.
pub(super) struct Worker<'a> {
    pub(super) state: &'a SolverState,
    pub(super) table: &'a SharedTable,
    /// Present until the worker is dropped.
    local: Option<Memory>,
}

impl Worker<'_> {
    /// The tables at their current sizes. Until the shared table is in use, the local one serves as
    /// both.
    pub(super) fn tables(&self) -> Tables<'_> {
        let local = Table::new(self.local.as_ref().expect("only drop takes it").words());
        let shared = self.table.get().unwrap_or(local);
        Tables { shared, local }
    }
}

impl Drop for Worker<'_> {
    /// Signs off, and leaves the local table to the next worker.
    fn drop(&mut self) {
        self.state.idle_tables().extend(self.local.take());
        self.state.workers.fetch_sub(1, Relaxed);
    }
}

//! The shared transposition table, which grows with the work done, up to the size in the settings.
//!
//! The whole size is reserved at once, but the system only clears, and charges for, the pages that
//! are touched. So a short search under a large setting costs no more than under a small one.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::engine::memory::Memory;
use crate::engine::transposition::{PAGE_BYTES, Table};

/// The words in a page.
const PAGE_WORDS: usize = PAGE_BYTES / 8;
/// The most pages in use at first: 2 MB.
const FIRST_PAGES: usize = 512;
/// The nodes of one query before it is worth clearing those pages.
const FIRST_NODES: u64 = 16_384;
/// The nodes of one query, for each page in use, at which the table doubles. Only nodes far from
/// the horizon are stored, so a page's 512 entries are then far from full.
const NODES_PER_PAGE: u64 = 1536;
/// The solver's total of nodes is divided by this before it counts towards growth. Most earlier
/// queries have nothing in common with the current one, and a table that fits in the cache is
/// faster.
const EARLIER_DISCOUNT: u64 = 8;

/// The memory of the shared table, of which a part at the start is in use.
#[derive(Debug)]
pub(super) struct SharedTable {
    memory: Memory,
    pages_in_use: AtomicUsize,
    /// Held by the one thread that is copying pages.
    growing: Mutex<()>,
}

impl SharedTable {
    /// Reserves `megabytes`, unless the system refuses.
    pub(super) fn reserve(megabytes: usize) -> Option<Self> {
        Some(Self {
            memory: Memory::zeroed(megabytes.checked_mul(1 << 20)?)?,
            pages_in_use: AtomicUsize::new(0),
            growing: Mutex::new(()),
        })
    }

    /// The part that is in use, if any is yet.
    pub(super) fn get(&self) -> Option<Table<'_>> {
        let words = self.pages_in_use() * PAGE_WORDS;
        (words > 0).then(|| Table::new(&self.memory.words()[..words]))
    }

    /// The number of pages in use.
    pub(super) fn pages_in_use(&self) -> usize {
        self.pages_in_use.load(Relaxed)
    }

    /// Grows by one step if that is due, after `query_nodes` for the question in hand and
    /// `solver_nodes` in all. Searches must then [`get`](Self::get) the table again.
    pub(super) fn grow_if_due(&self, query_nodes: u64, solver_nodes: u64) {
        let (pages, all) = (self.pages_in_use(), self.memory.words().len() / PAGE_WORDS);
        let nodes = query_nodes.max(solver_nodes / EARLIER_DISCOUNT);
        let is_due = match pages {
            0 => query_nodes >= FIRST_NODES,
            _ => 2 * pages <= all && nodes >= pages as u64 * NODES_PER_PAGE,
        };
        if is_due
            && let Ok(_alone) = self.growing.try_lock()
            && self.pages_in_use() == pages
        {
            self.split_pages(pages);
            // The first size is the full size divided by a power of two, so that doubling ends at
            // or just under the full size. For example, 6,400 pages start as 400.
            let first = all >> all.div_ceil(FIRST_PAGES).next_power_of_two().ilog2();
            self.pages_in_use.store(first.max(2 * pages), Relaxed);
        }
    }

    /// Prepares a table of twice the size, by copying each page `p` of the first `pages` to pages
    /// `2p` and `2p + 1`, which divide its positions between them. An entry is valid on any page,
    /// so other threads may go on searching meanwhile.
    fn split_pages(&self, pages: usize) {
        let all = self.memory.words().as_chunks::<PAGE_WORDS>().0;
        for page in (1..2 * pages).rev() {
            for (new, old) in all[page].iter().zip(&all[page / 2]) {
                new.store(old.load(Relaxed), Relaxed);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::node::Position;
    use crate::test_support::quiet_positions;

    #[test]
    fn the_table_follows_the_work_and_keeps_its_entries() {
        let table = SharedTable::reserve(25).unwrap();
        table.grow_if_due(100, u64::MAX);
        assert!(table.get().is_none());
        table.grow_if_due(FIRST_NODES, FIRST_NODES);
        table.grow_if_due(FIRST_NODES, FIRST_NODES);
        assert_eq!(table.pages_in_use(), 400);

        let open = |board| match Position::of(&board) {
            Position::Open(node) => Some(node),
            Position::Trivial(_) => None,
        };
        let nodes: Vec<_> = quiet_positions(1, 20).filter_map(open).take(200).collect();
        for node in &nodes {
            table.get().unwrap().slot(node).store(3, 3, 1);
        }
        (0..9).for_each(|_| table.grow_if_due(0, u64::MAX));
        assert_eq!(table.pages_in_use() * PAGE_BYTES, 25 << 20);
        for node in &nodes {
            assert_eq!(table.get().unwrap().slot(node).bounds().cutoff(3), Some(3));
        }
    }
}

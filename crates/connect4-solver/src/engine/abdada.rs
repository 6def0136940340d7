//! How several threads share one search: ABDADA, by Jean-Christophe Weill
//! (<https://www.chessprogramming.org/ABDADA>).
//!
//! All threads start at the root, with one transposition table. Once a node's first move has failed
//! low, its other moves are likely to be needed too. A thread then defers each move that another
//! thread is inside, so the threads spread over the moves, and find each other's results in the
//! table. `negamax/costly.rs` does the deferring; this file tells it where threads are.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::transposition::Hash;

/// Enough counters that unrelated positions seldom share one.
const COUNTERS: usize = 1 << 14;

/// How many threads are inside each position. This is only advice: positions that share a counter
/// cost a little time, never a wrong score.
pub(crate) struct BusyNodes([AtomicU8; COUNTERS]);

impl BusyNodes {
    /// No thread is anywhere.
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self([const { AtomicU8::new(0) }; COUNTERS]))
    }

    /// Notes that this thread starts on a position.
    pub(crate) fn enter(&self, hash: Hash) {
        self.counter(hash).fetch_add(1, Relaxed);
    }

    /// Notes that this thread is done with a position.
    pub(crate) fn leave(&self, hash: Hash) {
        self.counter(hash).fetch_sub(1, Relaxed);
    }

    /// Whether some thread seems to be searching a position.
    pub(crate) fn contains(&self, hash: Hash) -> bool {
        self.counter(hash).load(Relaxed) != 0
    }

    /// A position's counter.
    fn counter(&self, hash: Hash) -> &AtomicU8 {
        &self.0[(hash.bits() >> (64 - COUNTERS.ilog2())) as usize]
    }
}

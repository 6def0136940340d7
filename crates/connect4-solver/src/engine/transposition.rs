//! The transposition table: bounds on the scores of positions already searched.
//!
//! The table is made of pages of 256 buckets, and a bucket holds two entries of one word each:
//!
//! ```text
//! | tag: 47 | work: 5 | lower bound: 6 | upper bound: 6 |
//! ```
//!
//! The discs of the side to move pick a position's page. They are the same in all children of a
//! node, which are looked up together, so the processor translates one address instead of seven.
//!
//! # Why an entry cannot be wrong
//!
//! A position's [`Hash`] is a one-to-one image of its 55-bit key. Its top 8 bits pick the bucket
//! within the page, and the other 47 are the tag. So bucket and tag name exactly one position, up
//! to mirroring, on whichever page the entry lies. Its bounds are proven, and hold whatever window
//! or path led to them. An entry is read and written whole, atomically, so threads can overwrite
//! each other's entries but never mix them. An empty entry reads as bounds that say nothing.
//!
//! When the shared table grows, its memory stays where it is, and whole entries are copied to the
//! same bucket of another page. So a thread that still uses the old size can only miss an entry.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bitboard::{Ones, canonical};
use super::children::lane;
use super::node::Node;
use super::simd::Simd;

/// Two entries: the first keeps the costlier search, the second the latest.
type Bucket = [AtomicU64; 2];

/// Buckets that fill one of the system's pages of 4 KB.
type Page = [Bucket; 256];

/// The size of a page, and so of the smallest table.
pub(crate) const PAGE_BYTES: usize = size_of::<Page>();
/// The factor that scrambles keys. It is odd, which makes the product one-to-one.
const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
/// The bits of an entry below its tag.
const DATA_BITS: u32 = 17;

/// A position's scrambled key, in the top 55 bits. Mirror images share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hash(u64);

impl Hash {
    /// The hash of the position with this key.
    #[cfg_attr(optimized, inline(always))]
    fn of(key: u64) -> Self {
        Self((canonical(key) << 9).wrapping_mul(SCRAMBLE))
    }

    /// The hash as a number.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// Whether `entry`, from this hash's bucket, is this position's.
    #[cfg_attr(optimized, inline(always))]
    fn owns(self, entry: u64) -> bool {
        (entry ^ self.tag()) >> DATA_BITS == 0
    }

    /// The tag, in its place in an entry.
    #[cfg_attr(optimized, inline(always))]
    fn tag(self) -> u64 {
        self.0 << 8
    }
}

/// The range that a position's score is known to lie in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    /// The score is at least this.
    pub(crate) lower: i32,
    /// The score is at most this.
    pub(crate) upper: i32,
}

impl Bounds {
    /// The bounds in an entry.
    #[cfg_attr(optimized, inline(always))]
    fn unpack(entry: u64) -> Self {
        Self {
            lower: (entry >> 6 & 63) as i32 - 32,
            upper: 32 - (entry & 63) as i32,
        }
    }

    /// The bounds as an entry's low bits.
    #[cfg_attr(optimized, inline(always))]
    fn pack(self) -> u64 {
        ((self.lower + 32) << 6 | (32 - self.upper)) as u64
    }

    /// The bound that tells whether the score reaches `beta`, if one does.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn cutoff(self, beta: i32) -> Option<i32> {
        if self.lower >= beta {
            Some(self.lower)
        } else {
            (self.upper < beta).then_some(self.upper)
        }
    }
}

/// A table in borrowed memory, which threads may share.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a>(&'a [Page]);

impl<'a> Table<'a> {
    /// The table that fills `words`, of at least [`PAGE_BYTES`].
    pub(crate) fn new(words: &'a [AtomicU64]) -> Self {
        Self(words.as_chunks().0.as_chunks().0)
    }

    /// The slot of `node`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn slot(self, node: &Node) -> Slot<'a> {
        Slot::new(self.page(node.ours), Hash::of(node.key()))
    }

    /// The slot of each child of `node` by column, which is meaningless where there is no move.
    /// Starts to bring the slots into the cache.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn prefetch_children(self, simd: impl Simd, node: &Node) -> [Slot<'a>; 8] {
        let page = self.page(node.theirs());
        let mut slots = [Slot::new(page, Hash(0)); 8];
        for cell in Ones(node.moves) {
            slots[lane(cell)] = Slot::new(page, Hash::of(node.key_after(cell)));
            simd.prefetch(&slots[lane(cell)].bucket[0]);
        }
        slots
    }

    /// The page of the positions in which the side to move has `discs`.
    #[cfg_attr(optimized, inline(always))]
    fn page(self, discs: u64) -> &'a Page {
        let scrambled = canonical(discs).wrapping_mul(SCRAMBLE);
        // The high half is enough, and WebAssembly has no product of 128 bits.
        &self.0[(((scrambled >> 32) * self.0.len() as u64) >> 32) as usize]
    }
}

/// A position's place in a table.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    bucket: &'a Bucket,
    hash: Hash,
}

impl<'a> Slot<'a> {
    /// The place on `page` of the position with this hash.
    #[cfg_attr(optimized, inline(always))]
    fn new(page: &'a Page, hash: Hash) -> Self {
        let bucket = &page[(hash.0 >> 56) as usize];
        Self { bucket, hash }
    }

    /// The position's hash.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn hash(self) -> Hash {
        self.hash
    }

    /// What is known of the position.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn bounds(self) -> Bounds {
        Bounds::unpack(self.own(self.entries()))
    }

    /// Stores that a search of `nodes` nodes for `beta` gave `bound`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn store(self, beta: i32, bound: i32, nodes: u64) {
        let entries = self.entries();
        let known = Bounds::unpack(self.own(entries));
        let reached = bound >= beta;
        let bounds = Bounds {
            lower: select_unpredictable(reached, bound, known.lower),
            upper: select_unpredictable(reached, known.upper, bound),
        };
        let work = u64::from((nodes | 1).ilog2().min(31));
        let first = self.hash.owns(entries[0]) | (work >= entries[0] >> 12 & 31);
        let entry = self.hash.tag() | work << 12 | bounds.pack();
        self.bucket[usize::from(!first)].store(entry, Relaxed);
    }

    /// The bucket's entries.
    #[cfg_attr(optimized, inline(always))]
    fn entries(self) -> [u64; 2] {
        [self.bucket[0].load(Relaxed), self.bucket[1].load(Relaxed)]
    }

    /// The position's own among `entries`, or an empty entry.
    #[cfg_attr(optimized, inline(always))]
    fn own(self, [first, second]: [u64; 2]) -> u64 {
        // A lookup, as the compiler turns a choice here into a branch that is often mispredicted.
        let owned = 2 * usize::from(self.hash.owns(first)) + usize::from(self.hash.owns(second));
        [0, second, first, first][owned]
    }
}

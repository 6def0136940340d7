//! The history heuristic: a move that caused cutoffs elsewhere in this search is tried earlier. It
//! catches what the ratings misjudge about the position in hand.
//!
//! A move has an entry for each of several contexts, such as "in reply to that move" (the
//! countermove heuristic) or "with these threats on the board", and its bonus is their sum. Each
//! search starts with an empty history: what another beta or root has left misleads.

use super::policy::RATING_UNIT;
use crate::engine::bitboard::{Ones, lines_through};
use crate::engine::node::Node;

/// A context is hashed to this many bits. The entries stay in the core's cache, and are soon
/// cleared.
const HASH_BITS: u32 = 14;
/// A context has a run of entries: one for each side and cell.
const RUN: usize = 2 * 64;
/// What one step of an entry adds to a rating: a full entry is worth 0.45 of a unit.
const STEP: i32 = 45 * (RATING_UNIT / 128 / 100);
/// The same where the side to move must win, and the ratings are less sure: 0.7 of a unit.
const STEP_TO_WIN: i32 = 70 * (RATING_UNIT / 128 / 100);
/// A search from a root of less depth keeps no history: it would not earn back the clearing.
const MIN_ROOT_DEPTH: i32 = 17;

/// For a move in a context, a moving average of whether it caused a cutoff, from `i8::MIN` for
/// never to `i8::MAX` for always. The runs of different contexts may overlap.
#[derive(Debug, Default)]
pub(crate) struct History(Option<Box<[i8; (1 << HASH_BITS) + RUN]>>);

impl History {
    /// The history at the start of a search from a root at `depth`.
    pub(crate) fn new(depth: i32) -> Self {
        Self((depth >= MIN_ROOT_DEPTH).then(|| Box::new([0; _])))
    }

    /// Notes that in `contexts`, `cell` caused a cutoff after the cells in `failed` did not.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn update(&mut self, contexts: &Contexts, cell: usize, failed: u64) {
        let Some(entries) = &mut self.0 else { return };
        // An entry moves a quarter of the way, or half of it where the order was wrong.
        let shift = if failed == 0 { 2 } else { 1 };
        for tried in Ones(failed | 1 << cell) {
            let target = i32::from(if tried == cell { i8::MAX } else { i8::MIN });
            for index in contexts.indices(tried) {
                let entry = i32::from(entries[index]);
                entries[index] = (entry + ((target - entry) >> shift)) as i8;
            }
        }
    }

    /// What to add to the rating of `cell`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn bonus(&self, contexts: &Contexts, beta: i32, cell: usize) -> i32 {
        let Some(entries) = &self.0 else { return 0 };
        let own = contexts
            .indices(cell)
            .map(|index| i32::from(entries[index]));
        own.iter().sum::<i32>() * if beta > 0 { STEP_TO_WIN } else { STEP }
    }
}

/// The contexts of a node's moves.
pub(crate) struct Contexts<'a> {
    node: &'a Node,
    /// The runs of those that are the same for every move, and so are hashed only once.
    shared: [u16; 6],
}

impl<'a> Contexts<'a> {
    /// The contexts at `node`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn of(node: &'a Node) -> Self {
        let [their_move, our_move] = node.last_moves.map(u64::from);
        let threats = both(node.our_threats, node.their_threats);
        let shared = [
            run_of(0, 0),
            run_of(1, their_move),
            run_of(2, our_move),
            run_of(3, node.ours),
            run_of(4, threats),
            run_of(5, in_reply(node, threats)),
        ];
        Self { node, shared }
    }

    /// Where the move to `cell` has its entry in each context.
    #[cfg_attr(optimized, inline(always))]
    fn indices(&self, cell: usize) -> [usize; 8] {
        let node = self.node;
        let own_column = node.key() & (0xff << (cell & 56));
        let lines = lines_through(cell);
        let mut runs = [0; 8];
        runs[..6].copy_from_slice(&self.shared);
        runs[6] = run_of(6, in_reply(node, own_column));
        runs[7] = run_of(7, both(node.ours & lines, node.occupied & lines));
        let side = node.ply as usize & 1;
        runs.map(|run| usize::from(run) + 64 * side + (cell & 63))
    }
}

/// Two sets of cells as one context.
#[cfg_attr(optimized, inline(always))]
fn both(first: u64, second: u64) -> u64 {
    first ^ second.rotate_left(31)
}

/// `cells` and their last move as one context. The board leaves the top byte free.
#[cfg_attr(optimized, inline(always))]
fn in_reply(node: &Node, cells: u64) -> u64 {
    cells ^ (u64::from(node.last_moves[0]) << 56)
}

/// Where the run of `context` starts, by Fibonacci hashing. Contexts of different kinds differ even
/// if their values are equal.
#[cfg_attr(optimized, inline(always))]
fn run_of(kind: u64, context: u64) -> u16 {
    let hash = (context ^ (kind << 6)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (hash >> (64 - HASH_BITS)) as u16
}

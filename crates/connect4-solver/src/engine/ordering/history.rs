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

    /// Notes that at `node`, `cell` caused a cutoff after the cells in `failed` did not.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn update(&mut self, node: &Node, cell: usize, failed: u64) {
        let Some(entries) = &mut self.0 else { return };
        // An entry moves a quarter of the way, or half of it where the order was wrong.
        let shift = if failed == 0 { 2 } else { 1 };
        for tried in Ones(failed | 1 << cell) {
            let target = i32::from(if tried == cell { i8::MAX } else { i8::MIN });
            for index in indices(node, tried) {
                let entry = i32::from(entries[index]);
                entries[index] = (entry + ((target - entry) >> shift)) as i8;
            }
        }
    }

    /// What to add to the rating of `cell`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn bonus(&self, node: &Node, beta: i32, cell: usize) -> i32 {
        let Some(entries) = &self.0 else { return 0 };
        let own = indices(node, cell).map(|index| i32::from(entries[index]));
        own.iter().sum::<i32>() * if beta > 0 { STEP_TO_WIN } else { STEP }
    }
}

/// Where the move to `cell` has its entry in each context of `node`.
#[cfg_attr(optimized, inline(always))]
fn indices(node: &Node, cell: usize) -> [usize; 8] {
    let both = |ours: u64, theirs: u64| ours ^ theirs.rotate_left(31);
    let [their_move, our_move] = node.last_moves.map(u64::from);
    let threats = both(node.our_threats, node.their_threats);
    let own_column = node.key() & (0xff << (cell & 56));
    let lines = lines_through(cell);
    // The board leaves the top byte free.
    let in_reply = |context: u64| context ^ (their_move << 56);
    let contexts = [
        0,
        their_move,
        our_move,
        node.ours,
        threats,
        in_reply(threats),
        in_reply(own_column),
        both(node.ours & lines, node.occupied & lines),
    ];
    let side = node.ply as usize & 1;
    std::array::from_fn(|kind| {
        // Fibonacci hashing. Contexts of different kinds differ even if their values are equal.
        let hash = (contexts[kind] ^ ((kind as u64) << 6)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (64 - HASH_BITS)) as usize + 64 * side + (cell & 63)
    })
}

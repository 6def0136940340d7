//! What the table already tells about the moves of a node.

use super::bits::Ones;
use super::children::lane;
use super::node::Node;
use super::table::Slot;

/// A move that reached a score this near the target is likely to reach the target.
const CLOSE: i32 = 3;

/// The children's entries, summed up for the mover.
#[derive(Debug)]
pub(crate) struct Known {
    /// A score that some move is sure to reach.
    pub(crate) floor: i32,
    /// The cells of the moves that may reach the target.
    pub(crate) open: u64,
    /// The cells of the moves that are sure to come close to it.
    pub(crate) close: u64,
    /// The most that any other move can reach.
    pub(crate) best_failure: i32,
}

impl Known {
    /// Reads `slots`, which holds the slot of each child of `node` by column.
    #[inline(always)]
    pub(crate) fn of(node: &Node, target: i32, slots: &[Slot; 8]) -> Self {
        let mut known = Self {
            floor: i32::MIN,
            open: 0,
            close: 0,
            best_failure: i32::MIN,
        };
        for cell in Ones(node.moves) {
            let child = slots[lane(cell)].bounds();
            let (least, most) = (-child.upper, -child.lower);
            known.floor = known.floor.max(least);
            known.open |= u64::from(most >= target) << cell;
            known.close |= u64::from(least >= target - CLOSE) << cell;
            let failure = if most >= target { i32::MIN } else { most };
            known.best_failure = known.best_failure.max(failure);
        }
        known
    }
}

//! All seven moves of a node, made at once in vector lanes.

use super::bits::{column, playable, threats};
use super::node::Node;
use super::simd::{Lanes, Simd};

/// Column `i` in lane `i`; the eighth lane is idle.
const COLUMNS: [u64; 8] = {
    let mut columns = [0; 8];
    let mut index = 0;
    while index < 7 {
        columns[index] = column(index);
        index += 1;
    }
    columns
};

/// The position after each move, in the lane of its column. The sides keep the
/// names that they have in the parent.
#[derive(Clone, Copy)]
pub(crate) struct Children<S: Simd> {
    /// One bit for each lane that holds a move. The others hold nonsense.
    pub(crate) lanes: u8,
    /// The mover's discs.
    pub(crate) mover: Lanes<S>,
    /// Both sides' discs.
    pub(crate) occupied: Lanes<S>,
    /// The empty cells that would give the mover a four.
    pub(crate) threats: Lanes<S>,
    /// The cells that the waiter can then play without losing at once.
    pub(crate) replies: Lanes<S>,
}

impl<S: Simd> Children<S> {
    /// Makes every move of `node`.
    #[inline(always)]
    pub(crate) fn of(simd: S, node: &Node) -> Self {
        let played = Lanes::new(simd, COLUMNS) & node.moves;
        let (mover, occupied) = (played | node.mover, played | node.occupied);
        let threats = threats(mover, occupied);
        let playable = playable(occupied);
        let blocks = playable & threats;
        let free = playable & blocks.where_empty();
        let forced = blocks & blocks.without_lowest().where_empty();
        Self {
            lanes: !played.empty_lanes(),
            mover,
            occupied,
            threats,
            replies: (free | forced) & !(threats >> 1),
        }
    }

    /// Whether some move leaves the waiter no reply.
    #[inline(always)]
    pub(crate) fn any_unanswerable(&self) -> bool {
        self.replies.empty_lanes() & self.lanes != 0
    }

    /// Takes out of the lanes what is needed to follow the moves one by one.
    #[inline(always)]
    pub(crate) fn unpack(&self, promising: u8) -> Moves {
        Moves {
            threats: self.threats.to_array(),
            replies: self.replies.to_array(),
            promising: promising.into(),
        }
    }
}

/// What each move leads to, by column.
#[derive(Debug)]
#[repr(align(64))]
pub(crate) struct Moves {
    /// The empty cells that would give the mover a four.
    pub(crate) threats: [u64; 8],
    /// The cells that the waiter can then play without losing at once.
    pub(crate) replies: [u64; 8],
    /// One bit for each move after which a strategy of answering nearly works.
    pub(crate) promising: usize,
}

impl Moves {
    /// The node after `parent`'s mover has played `cell`, which has a reply.
    #[inline(always)]
    pub(crate) fn follow(&self, parent: &Node, cell: usize) -> Node {
        debug_assert!(parent.moves >> cell & 1 == 1 && self.replies[lane(cell)] != 0);
        Node {
            mover: parent.waiter(),
            occupied: parent.occupied | 1 << cell,
            mover_threats: parent.waiter_threats & !(1 << cell),
            waiter_threats: self.threats[lane(cell)],
            moves: self.replies[lane(cell)],
            ply: parent.ply + 1,
        }
    }
}

/// The lane of the column that holds `cell`.
#[inline(always)]
pub(crate) fn lane(cell: usize) -> usize {
    cell >> 3 & 7
}

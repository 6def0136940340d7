//! All seven moves of a node, made at once in vector lanes.

use super::bitboard::{column, playable, threats};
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

/// The position after each move, in the lane of its column. "We" and "they"
/// keep the meaning that they have in the parent.
#[derive(Clone, Copy)]
pub(crate) struct Children<S: Simd> {
    /// One bit for each lane that holds a move. The others hold nonsense.
    pub(crate) move_mask: u8,
    /// Our discs.
    pub(crate) ours: Lanes<S>,
    /// Both sides' discs.
    pub(crate) occupied: Lanes<S>,
    /// The empty cells that would give us a four.
    pub(crate) threats: Lanes<S>,
    /// The cells that they can then play without losing at once.
    pub(crate) replies: Lanes<S>,
}

impl<S: Simd> Children<S> {
    /// Makes every move of `node`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn of(simd: S, node: &Node) -> Self {
        let played = Lanes::new(simd, COLUMNS) & node.moves;
        let (ours, occupied) = (played | node.ours, played | node.occupied);
        let threats = threats(ours, occupied);
        let playable = playable(occupied);
        // They may play anywhere if we have no playable threat, must block if we have one, and
        // are lost if we have two. They must never play just under a threat.
        let blocks = playable & threats;
        let free = playable & blocks.where_empty();
        let forced = blocks & blocks.without_lowest().where_empty();
        Self {
            move_mask: !played.empty_lanes(),
            ours,
            occupied,
            threats,
            replies: (free | forced) & !(threats >> 1),
        }
    }

    /// Whether some move leaves them no reply, and so wins with our next disc or fills the board.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn any_without_reply(&self) -> bool {
        self.replies.empty_lanes() & self.move_mask != 0
    }

    /// Takes out of the lanes what is needed to follow the moves one by one.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn unpack(&self, near_misses: u8) -> Moves {
        Moves {
            threats: self.threats.to_array(),
            replies: self.replies.to_array(),
            near_misses: near_misses.into(),
        }
    }
}

/// What each move leads to, by column.
#[derive(Debug)]
#[repr(align(64))]
pub(crate) struct Moves {
    /// The empty cells that would give us a four.
    pub(crate) threats: [u64; 8],
    /// The cells that they can then play without losing at once.
    pub(crate) replies: [u64; 8],
    /// One bit for each move after which a pruning rule nearly applies, for the move ordering.
    pub(crate) near_misses: usize,
}

impl Moves {
    /// The node after we have played `cell` in `parent`. The move must have a reply.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn follow(&self, parent: &Node, cell: usize) -> Node {
        debug_assert!(parent.moves >> cell & 1 == 1 && self.replies[lane(cell)] != 0);
        Node {
            ours: parent.theirs(),
            occupied: parent.occupied | 1 << cell,
            our_threats: parent.their_threats & !(1 << cell),
            their_threats: self.threats[lane(cell)],
            moves: self.replies[lane(cell)],
            ply: parent.ply + 1,
            last_moves: [cell as u8, parent.last_moves[0]],
        }
    }
}

/// The lane of the column that holds `cell`.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn lane(cell: usize) -> usize {
    cell >> 3 & 7
}

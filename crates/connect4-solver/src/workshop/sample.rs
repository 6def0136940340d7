//! One lesson in move ordering.

use bytemuck::{Pod, Zeroable};

use crate::engine::bits::threats;
use crate::engine::node::Node;

/// A node that reaches its target, and what trying each of its moves costs.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    mover: u64,
    occupied: u64,
    moves: u64,
    pub(super) target: i32,
    /// The nodes spent on each column, negated if that did not reach the target.
    pub(super) costs: [i32; 7],
}

impl Sample {
    /// The lesson that `node` and `costs` teach.
    pub(super) fn new(node: &Node, target: i32, costs: [i32; 7]) -> Self {
        Self {
            mover: node.mover,
            occupied: node.occupied,
            moves: node.moves,
            target,
            costs,
        }
    }

    /// The position.
    pub(super) fn node(&self) -> Node {
        Node {
            mover: self.mover,
            occupied: self.occupied,
            mover_threats: threats(self.mover, self.occupied),
            waiter_threats: threats(self.mover ^ self.occupied, self.occupied),
            moves: self.moves,
            ply: self.occupied.count_ones() as i32,
        }
    }

    /// The cost of the cheapest move that reaches the target.
    pub(super) fn cheapest(&self) -> i32 {
        self.costs
            .into_iter()
            .filter(|&cost| cost > 0)
            .min()
            .unwrap_or(1)
    }

    /// The same lesson on the mirrored board.
    pub(super) fn mirror(mut self) -> Self {
        for bits in [&mut self.mover, &mut self.occupied, &mut self.moves] {
            *bits = bits.swap_bytes() >> 8;
        }
        self.costs.reverse();
        self
    }
}

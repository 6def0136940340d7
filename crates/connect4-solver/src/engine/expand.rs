//! All that can be told of a node without searching its children.

use super::children::{Children, Moves};
use super::node::{Node, win_at};
use super::pairing::pair_off;
use super::simd::Simd;
use super::stalling::{MAX_MOVES, stall};
use std::ops::ControlFlow::{self, Break, Continue};

/// A bound that settles whether `node` reaches `target`, or else its moves.
#[inline(always)]
pub(crate) fn expand<S: Simd>(simd: S, node: &Node, target: i32) -> ControlFlow<i32, Moves> {
    let children = Children::of(simd, node);
    if children.any_unanswerable() {
        return Break(win_at(node.ply + 2));
    }
    let ceiling = win_at(node.ply + 4);
    if target > ceiling {
        return Break(ceiling);
    }

    let mut promising = 0;
    let waiter_moves = node.depth(target) / 2;
    if target <= 0 && waiter_moves <= MAX_MOVES {
        promising |= stall(node, &children, waiter_moves).map_break(|()| target)?;
    }
    promising |= pair_off(node, &children, target)?;
    Continue(children.unpack(promising))
}

//! Static bounds: all that can be told of a node without searching its children.
//!
//! Two pruning rules, [`pairing`] and [`stalling`], prove a lower bound by giving a strategy in
//! which we only ever answer their last move. Both look at the position *after* each of our moves,
//! seven at once, so in their arguments it is their turn.

mod finding;
mod pairing;
mod stalling;
#[cfg(test)]
mod tests;

use self::finding::Finding;
use super::children::{Children, Moves};
use super::node::{Node, win_at};
use super::simd::Simd;

/// What a node comes to before any child is searched.
pub(crate) enum Expansion {
    /// A bound that settles whether the node reaches beta.
    Settled(i32),
    /// The moves, which must be searched.
    Open(Moves),
}

/// A bound that settles whether `node` reaches `beta`, or else its moves.
/// `beta` must be above [`Node::min_score`]. The two pruning rules apply if `RULES` is true.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn expand<const RULES: bool, S: Simd>(simd: S, node: &Node, beta: i32) -> Expansion {
    let children = Children::of(simd, node);
    if children.any_without_reply() {
        return Expansion::Settled(node.max_score());
    }
    // We cannot win with our second disc from now, so the third is the earliest.
    let upper = win_at(node.ply + 4);
    if beta > upper {
        return Expansion::Settled(upper);
    }

    let mut near_misses = 0;
    if RULES {
        if stalling::applies(node, beta) {
            match stalling::lower_bound(node, &children, beta) {
                Finding::Proof(bound) => return Expansion::Settled(bound),
                Finding::NearMisses(lanes) => near_misses |= lanes,
            }
        }
        match pairing::lower_bound(node, &children, beta) {
            Finding::Proof(bound) => return Expansion::Settled(bound),
            Finding::NearMisses(lanes) => near_misses |= lanes,
        }
    }
    Expansion::Open(children.unpack(near_misses))
}

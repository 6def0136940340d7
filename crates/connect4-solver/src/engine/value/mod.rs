//! The value network: it estimates what a search will find, and at what cost. Like all that orders
//! the search, it can never change a score.
//!
//! An estimate costs as much as several nodes, so only nodes with large subtrees get one. It is the
//! same number on every processor: Rust never fuses or reorders floating-point operations, and
//! the logarithms here are not the system's.
//!
//! The network pays most in the longest searches. On a Zen 5 with AVX-512, it makes the search 1.1
//! times as fast on `Test_L1_R2`, 1.3 times on `Test_L1_R3`, and 1.5 times on hard openings.

pub(crate) mod features;
pub(crate) mod network;
mod proof_numbers;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

pub(crate) use proof_numbers::{ProofNumbers, exp2, log2};

use self::features::Inputs;
use self::network::Evaluator;
use super::bounds::expand;
use super::children::Moves;
use super::node::Node;
use super::simd::Simd;

/// The first node with a choice of moves, at or below some node.
pub(crate) struct Choice {
    pub(crate) node: Node,
    pub(crate) beta: i32,
    pub(crate) moves: Moves,
    /// Whether the other side moves here.
    pub(crate) swapped: bool,
}

impl Choice {
    /// Plays the forced moves from `node`. If they settle it, its exact numbers are the error.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn below<S: Simd>(simd: S, node: &Node, beta: i32) -> Result<Self, ProofNumbers> {
        let (mut node, mut beta, mut swapped, mut nodes) = (*node, beta, false, 1);
        loop {
            let mut moves = Moves::blank(&node);
            if let Some(bound) = expand::<true, S>(simd, &node, beta, &mut moves) {
                return Err(ProofNumbers::exact(bound >= beta, nodes).swap_if(swapped));
            }
            if !node.moves.is_power_of_two() {
                return Ok(Self {
                    node,
                    beta,
                    moves,
                    swapped,
                });
            }
            node = moves.follow(&node, node.moves.trailing_zeros() as usize);
            (beta, swapped, nodes) = (1 - beta, !swapped, nodes + 1);
        }
    }
}

impl Evaluator<'_> {
    /// The estimate for `node` and `beta`, which must be above [`Node::min_score`].
    pub(crate) fn estimate<S: Simd>(&mut self, simd: S, node: &Node, beta: i32) -> ProofNumbers {
        simd.enable(
            #[cfg_attr(optimized, inline(always))]
            || match Choice::below(simd, node, beta) {
                Ok(choice) => {
                    let [proof, disproof] = self.forward(simd, &Inputs::of(simd, &choice)).outputs;
                    let (proof, disproof) = (exp2(proof), exp2(disproof));
                    ProofNumbers { proof, disproof }.swap_if(choice.swapped)
                }
                Err(exact) => exact,
            },
        )
    }

    /// The score of `node` if the estimates are right, given that it is in `lower..=upper`.
    pub(crate) fn guess<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        mut lower: i32,
        mut upper: i32,
    ) -> i32 {
        while lower < upper {
            let beta = (lower + upper + 1).div_euclid(2);
            if self.estimate(simd, node, beta).expects_proof() {
                lower = beta;
            } else {
                upper = beta - 1;
            }
        }
        lower
    }
}

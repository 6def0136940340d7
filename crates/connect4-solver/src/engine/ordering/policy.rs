//! The policy network: it rates a move by how cheaply it is likely to cause a cutoff.
//!
//! It has one hidden layer. The weight rows of the position and of the move are summed, clipped at
//! zero (ReLU), and weighed by the move's output row. The position's rows are summed once for all
//! its moves. `training/` fits the weights.

use bytemuck::cast;

use super::features::{POSITION_ROWS, ROWS, move_rows, position_rows};
use crate::engine::children::Moves;
use crate::engine::node::Node;
use crate::engine::simd::{NEURONS, Row, Simd};

/// From this depth on, a better order saves more time than the network takes.
pub(crate) const POLICY_DEPTH: i32 = 12;

/// The integer that stands for a weight of 1. It leaves a sum of rows room in 16 bits.
pub(crate) const WEIGHT_UNIT: i32 = 512;
/// The difference in rating that makes a move e times as likely to be the best.
pub(crate) const RATING_UNIT: i32 = WEIGHT_UNIT * WEIGHT_UNIT;

/// The weights' bytes, aligned so that they can be used in place.
#[repr(C, align(64))]
struct Aligned([u8; ROWS * size_of::<Row>()]);

/// The weights, as `make weights` writes them.
static WEIGHTS: Aligned = Aligned(*include_bytes!("../../../data/weights.bin"));

/// The row with this number.
#[cfg_attr(optimized, inline(always))]
fn row(number: usize) -> &'static Row {
    &bytemuck::cast_slice(&WEIGHTS.0)[number]
}

/// How early `cell` should be tried, by the move alone: cruder than a [`Policy`],
/// but all that a short search can afford.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn linear_rating(node: &Node, beta: i32, moves: &Moves, cell: usize) -> i32 {
    let weights: &[[u8; 2]] = WEIGHTS.0.as_chunks().0;
    let parts = move_rows(node, beta, moves, cell).linear();
    let sum: i32 = parts
        .into_iter()
        .map(|at| i32::from(i16::from_le_bytes(weights[at])))
        .sum();
    sum * WEIGHT_UNIT
}

/// The hidden layer, with the rows of one position summed.
pub(crate) struct Policy<S: Simd> {
    simd: S,
    neurons: S::Neurons,
}

impl<S: Simd> Policy<S> {
    /// Sums the rows of `node` and `beta`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn of(simd: S, node: &Node, beta: i32) -> Self {
        let mut neurons = cast([0_i16; NEURONS]);
        if cfg!(target_arch = "wasm32") {
            // V8 loads every row of an unrolled sum before it adds one, and so spills them all to
            // the stack. A loop of unknown length cannot be unrolled like that.
            let (mut rows, mut count) = ([row(0); POSITION_ROWS], 0);
            position_rows(simd, node, beta, |number| {
                rows[count] = row(number);
                count += 1;
            });
            for row in std::hint::black_box(&rows[..]) {
                neurons = simd.add_neurons(neurons, row);
            }
        } else {
            position_rows(
                simd,
                node,
                beta,
                #[cfg_attr(optimized, inline(always))]
                |number| neurons = simd.add_neurons(neurons, row(number)),
            );
        }
        Self { simd, neurons }
    }

    /// How early `cell` should be tried: the higher, the earlier.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn rating(&self, node: &Node, beta: i32, moves: &Moves, cell: usize) -> i32 {
        let rows = move_rows(node, beta, moves, cell);
        let mut neurons = self.neurons;
        for number in rows.inputs {
            neurons = self.simd.add_neurons(neurons, row(number));
        }
        self.simd.activate(neurons, row(rows.output))
    }
}

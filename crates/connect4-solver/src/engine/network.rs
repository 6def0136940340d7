//! Move ordering by a small network, fitted to find the cheapest refutation.
//!
//! The network only decides which move is tried first, so no weight can change
//! a score. It has one hidden layer: the rows of the position and of the move
//! are summed, clipped at zero, and weighed by the move's output row.

use bytemuck::{Pod, Zeroable, cast};

use super::children::Moves;
use super::features::{ROWS, move_rows, position_rows};
use super::node::Node;
use super::simd::Simd;

/// The width of the hidden layer.
pub(crate) const NEURONS: usize = 64;

/// The integer that stands for a weight of 1. It leaves a sum of rows room in 16 bits.
pub(crate) const WEIGHT_UNIT: i32 = 512;
/// The difference in rating that makes a move e times as likely to be the best.
pub(crate) const RATING_UNIT: i32 = WEIGHT_UNIT * WEIGHT_UNIT;

/// One little-endian weight for each neuron.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Row([[u8; 2]; NEURONS]);

impl Row {
    /// The weight for one neuron.
    #[inline(always)]
    pub(crate) fn get(&self, neuron: usize) -> i16 {
        i16::from_le_bytes(self.0[neuron])
    }
}

/// The weights' bytes, aligned so that they can be used in place.
#[repr(C, align(64))]
struct Aligned([u8; ROWS * size_of::<Row>()]);

/// The weights, as `make weights` writes them.
static WEIGHTS: Aligned = Aligned(*include_bytes!("../../data/weights.bin"));

/// The row with this number.
#[inline(always)]
pub(crate) fn row(number: usize) -> &'static Row {
    &bytemuck::cast_slice(&WEIGHTS.0)[number]
}

/// How early `cell` should be tried, by the move alone: cruder than a [`Judge`],
/// but all that a short search can afford.
#[inline(always)]
pub(crate) fn rate_quickly(node: &Node, target: i32, moves: &Moves, cell: usize) -> i32 {
    let weights: &[[u8; 2]] = WEIGHTS.0.as_chunks().0;
    let parts = move_rows(node, target, moves, cell).quick();
    let sum: i32 = parts
        .into_iter()
        .map(|at| i32::from(i16::from_le_bytes(weights[at])))
        .sum();
    sum * WEIGHT_UNIT
}

/// The network, having looked at a position.
pub(crate) struct Judge<S: Simd> {
    simd: S,
    neurons: S::Neurons,
}

impl<S: Simd> Judge<S> {
    /// Looks at `node`, whose mover wants to reach `target`.
    #[inline(always)]
    pub(crate) fn of(simd: S, node: &Node, target: i32) -> Self {
        let mut neurons = cast([0_i16; NEURONS]);
        position_rows(
            simd,
            node,
            target,
            #[inline(always)]
            |number| neurons = simd.add_neurons(neurons, row(number)),
        );
        Self { simd, neurons }
    }

    /// How early `cell` should be tried: the higher, the earlier.
    #[inline(always)]
    pub(crate) fn rate(&self, node: &Node, target: i32, moves: &Moves, cell: usize) -> i32 {
        let rows = move_rows(node, target, moves, cell);
        let mut neurons = self.neurons;
        for number in rows.inputs {
            neurons = self.simd.add_neurons(neurons, row(number));
        }
        self.simd.activate(neurons, row(rows.output))
    }
}

//! The layers of the value network, which follow those of NNUE in chess programs.
//!
//! 1. The rows of the [`Inputs`] are summed. Positions in a search are alike, so only the rows that
//!    differ from the last position's are taken out and put in.
//! 2. Half of the sums are clipped at zero (ReLU), and each is multiplied by one of the other half,
//!    its gate. That lets a neuron stand for two things that must both hold.
//! 3. A small [`Head`], one for each role, turns those into the logarithms of the proof numbers.

use bytemuck::{Pod, Zeroable, cast};

use super::features::{Inputs, RIGHT};
use super::weights;
use crate::engine::bitboard::Ones;
use crate::engine::simd::{Lanes, Simd};

/// The neurons of the first layer.
pub(crate) const FIRST: usize = 128;
/// The neurons of the second layer.
pub(crate) const SECOND: usize = 32;
/// The weights in a row: one for each neuron of the first layer, then one for each gate.
pub(crate) const WIDTH: usize = 2 * FIRST;

/// The integer that stands for 1 in a row.
pub(crate) const ROW_UNIT: i16 = 128;
/// The integer that stands for 1 in a stored head.
pub(crate) const HEAD_UNIT: f32 = 4096.0;

/// The layers after the first.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Head {
    pub(crate) weights: [[f32; SECOND]; FIRST],
    pub(crate) biases: [f32; SECOND],
    pub(crate) outputs: [[f32; SECOND]; 2],
}

impl Head {
    /// The second layer's neurons, given the `first` layer's.
    #[cfg_attr(optimized, inline(always))]
    fn second_layer<S: Simd>(&self, simd: S, first: &[f32; FIRST]) -> [f32; SECOND] {
        // Most neurons are off. A word holds two, and is skipped if both are.
        let mut words_off = 0;
        let words: [u64; FIRST / 2] = cast(*first);
        for start in (0..words.len()).step_by(S::LANES) {
            words_off |= u64::from(Lanes::new(simd, &words[start..]).empty_lanes()) << start;
        }
        let mut sums: [S::Floats; SECOND / 16] = cast(self.biases);
        for word in Ones(!words_off) {
            for neuron in [2 * word, 2 * word + 1] {
                let weights: [S::Floats; SECOND / 16] = cast(self.weights[neuron]);
                for i in 0..sums.len() {
                    sums[i] = simd.add_scaled(sums[i], weights[i], first[neuron]);
                }
            }
        }
        let mut second: [f32; SECOND] = cast(sums);
        for neuron in &mut second {
            *neuron = if *neuron > 0.0 { *neuron } else { 0.0 };
        }
        second
    }
}

/// A head for each [`role`](crate::engine::ordering::features::role).
pub(crate) type Heads = [Head; 4];

/// What the network computed for one position.
pub(crate) struct Pass {
    /// The first layer's gates, from 0 to 2.
    #[cfg(feature = "unstable-tools")]
    pub(crate) gates: [f32; FIRST],
    #[cfg(feature = "unstable-tools")]
    pub(crate) first: [f32; FIRST],
    #[cfg(feature = "unstable-tools")]
    pub(crate) second: [f32; SECOND],
    /// The binary logarithms of the proof number and the disproof number.
    pub(crate) outputs: [f32; 2],
}

/// A network, with the sums of the last position that it saw.
pub(crate) struct Evaluator<'a> {
    rows: &'a [[i8; WIDTH]],
    heads: &'a [Head],
    last: Inputs,
    /// The sum for the columns right of the centre, and for all other inputs.
    sums: [[i16; WIDTH]; 2],
}

impl<'a> Evaluator<'a> {
    /// The network with the trained weights, unless they are yet to be loaded.
    pub(crate) fn trained() -> Option<Self> {
        weights::get().map(|(rows, heads)| Self::new(bytemuck::cast_slice(rows), heads))
    }

    /// The network with these weights, laid out as rows and [`Heads`].
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn new(rows: &'a [i8], heads: &'a [f32]) -> Self {
        Self {
            rows: rows.as_chunks().0,
            heads: bytemuck::cast_slice(heads),
            last: Inputs::NONE,
            sums: [[0; WIDTH]; 2],
        }
    }

    /// Runs the network on `inputs`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn forward<S: Simd>(&mut self, simd: S, inputs: &Inputs) -> Pass {
        self.update_sums(inputs);
        let (right, rest) = (mirror_neurons(&self.sums[0]), &self.sums[1]);
        let (mut first, mut gates) = ([0.0; FIRST], [0.0; FIRST]);
        for i in 0..FIRST {
            let gate = (ROW_UNIT + right[FIRST + i] + rest[FIRST + i]).clamp(0, 2 * ROW_UNIT);
            gates[i] = f32::from(gate) / f32::from(ROW_UNIT);
            first[i] = f32::from((right[i] + rest[i]).max(0)) / f32::from(ROW_UNIT) * gates[i];
        }

        let head = &self.heads[inputs.role];
        let second = head.second_layer(simd, &first);
        // These constants let small weights span the usual outputs.
        let outputs = [
            12.0 + 4.0 * dot(&second, &head.outputs[0]),
            12.0 + 4.0 * dot(&second, &head.outputs[1]),
        ];
        Pass {
            #[cfg(feature = "unstable-tools")]
            gates,
            #[cfg(feature = "unstable-tools")]
            first,
            #[cfg(feature = "unstable-tools")]
            second,
            outputs,
        }
    }

    /// Turns the last position's sums into those of `inputs`.
    #[cfg_attr(optimized, inline(always))]
    fn update_sums(&mut self, inputs: &Inputs) {
        let changed = inputs.differences(&self.last);
        for (stored, part) in self.sums.iter_mut().zip([RIGHT, !RIGHT]) {
            let mut sums = *stored;
            for input in Ones(changed & part & self.last.all()) {
                let row = &self.rows[self.last.row(input)];
                for i in 0..WIDTH {
                    sums[i] -= i16::from(row[i]);
                }
            }
            for input in Ones(changed & part) {
                let row = &self.rows[inputs.row(input)];
                for i in 0..WIDTH {
                    sums[i] += i16::from(row[i]);
                }
            }
            *stored = sums;
        }
        self.last = *inputs;
    }
}

/// Swaps each neuron with its twin, which sees the board mirrored. A right column uses the rows of
/// the left one in this way.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn mirror_neurons<T: Copy>(neurons: &[T; WIDTH]) -> [T; WIDTH] {
    let mut mirrored = *neurons;
    for twins in mirrored.as_chunks_mut::<32>().0.as_chunks_mut::<2>().0 {
        *twins = [twins[1], twins[0]];
    }
    mirrored
}

/// The dot product, summed in an order that suits vector instructions. `N` is a multiple of 8.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for i in 0..8 {
            sums[i] += a[i] * b[i];
        }
    }
    sums.iter().sum()
}

//! What each instruction set provides.

use std::sync::atomic::AtomicU64;

use super::row::Row;

/// Proof that the processor has an instruction set, and the operations in it.
pub(crate) trait Simd: Copy + Send + Sync {
    /// A 64-bit word for each lane.
    type Words: bytemuck::Pod;
    /// Sixteen floating-point numbers.
    type Floats: bytemuck::Pod;
    /// The 16-bit numbers of a [`Row`], in registers.
    type Neurons: bytemuck::Pod;

    /// The number of lanes: eight, or two where the registers cannot hold a pruning rule's work on
    /// eight.
    const LANES: usize = size_of::<Self::Words>() / size_of::<u64>();

    /// Calls `work`, compiled for this instruction set as far as it is inlined.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T;
    /// Starts to bring `value` into the cache.
    fn prefetch(self, value: &AtomicU64);

    /// `a & b` in each word.
    fn and(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// `a | b` in each word.
    fn or(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// `a ^ b` in each word.
    fn xor(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// `a + b` in each word, wrapping.
    fn add(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// `a - b` in each word, wrapping.
    fn sub(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// `a << by` in each word.
    fn shl(self, a: Self::Words, by: u64) -> Self::Words;
    /// `a >> by` in each word.
    fn shr(self, a: Self::Words, by: u64) -> Self::Words;
    /// All ones in each word that is zero, and zero in the others.
    fn where_zero(self, a: Self::Words) -> Self::Words;
    /// One bit for each word that is zero.
    fn zero_mask(self, a: Self::Words) -> u8;

    /// `a + b` in each neuron, wrapping.
    fn add_neurons(self, a: Self::Neurons, b: &Row) -> Self::Neurons;
    /// The sum of `max(a, 0) * weight` over the neurons, wrapping.
    fn activate(self, a: Self::Neurons, weights: &Row) -> i32;

    /// `a + factor * b` in each number. The product is rounded before it is added, as not every
    /// processor can fuse the two.
    fn add_scaled(self, a: Self::Floats, b: Self::Floats, factor: f32) -> Self::Floats;
}

//! Seeded random numbers that are the same on every platform.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

/// A generator that draws 64 bits for every number, even where `usize` has 32. So a seed gives the
/// same puzzles on every platform, and the held-out positions can be made again.
#[derive(Clone, Debug)]
pub(crate) struct Random(SplitMix64);

impl Random {
    /// The numbers of `seed`. Neighbouring seeds give unrelated ones.
    pub(crate) fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(scramble(seed)))
    }

    /// The next 64 bits.
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.random()
    }

    /// A number from 0 up to, but not including, `limit`, which is not 0.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit as u64) as usize
    }
}

/// A number that looks random and depends on every bit of `input`: one step of SplitMix64. It is
/// written out because the opening book's data depends on it.
pub(crate) fn scramble(input: u64) -> u64 {
    let stir = |bits: u64, shift: u32| bits ^ (bits >> shift);
    let bits = input.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = stir(bits, 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    stir(stir(bits, 27).wrapping_mul(0x94d0_49bb_1331_11eb), 31)
}

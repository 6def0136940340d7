//! The vector operations in WebAssembly's SIMD, with two lanes.
//!
//! Eight would take four registers for each bitboard. V8 has 15 on x86, and then spends more
//! instructions on spilling them than on the work.

use std::arch::wasm32::*;
use std::array::from_fn;
use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Zeroable, cast_ref};

use super::{NEURONS, Row, Simd};

/// The registers that a row of neurons fills.
const REGISTERS: usize = NEURONS / 8;

/// The instruction set of a module that is built with the target feature `simd128`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

/// Implements word operations by one instruction each.
macro_rules! at_once {
    ($($name:ident => $instruction:ident,)*) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $name(self, a: Self::Words, b: Self::Words) -> Self::Words {
            $instruction(a, b)
        }
    )*};
}

impl Simd for Simd128 {
    type Words = v128;
    type Floats = [v128; 4];
    type Neurons = [v128; REGISTERS];

    /// The whole module is compiled for these instructions already.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// WebAssembly has no such instruction, but a load that nothing waits for comes close.
    #[cfg_attr(optimized, inline(always))]
    fn prefetch(self, value: &AtomicU64) {
        black_box(value.load(Relaxed));
    }

    at_once! {
        and => v128_and,
        or => v128_or,
        xor => v128_xor,
        add => u64x2_add,
        sub => u64x2_sub,
    }

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, a: Self::Words, by: u64) -> Self::Words {
        u64x2_shl(a, by as u32)
    }

    #[cfg_attr(optimized, inline(always))]
    fn shr(self, a: Self::Words, by: u64) -> Self::Words {
        u64x2_shr(a, by as u32)
    }

    #[cfg_attr(optimized, inline(always))]
    fn where_zero(self, a: Self::Words) -> Self::Words {
        u64x2_eq(a, Zeroable::zeroed())
    }

    #[cfg_attr(optimized, inline(always))]
    fn zero_mask(self, a: Self::Words) -> u8 {
        u64x2_bitmask(self.where_zero(a))
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_neurons(self, a: Self::Neurons, b: &Row) -> Self::Neurons {
        let b: &Self::Neurons = cast_ref(b);
        from_fn(|i| i16x8_add(a[i], b[i]))
    }

    #[cfg_attr(optimized, inline(always))]
    fn activate(self, a: Self::Neurons, weights: &Row) -> i32 {
        let weights: &Self::Neurons = cast_ref(weights);
        let mut sums = Zeroable::zeroed();
        for i in 0..REGISTERS {
            let active = i16x8_max(a[i], Zeroable::zeroed());
            sums = i32x4_add(sums, i32x4_dot_i16x8(active, weights[i]));
        }
        let two = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_scaled(self, a: Self::Floats, b: Self::Floats, factor: f32) -> Self::Floats {
        from_fn(|i| f32x4_add(a[i], f32x4_mul(b[i], f32x4_splat(factor))))
    }
}

/// The bytes of `word` in reverse. Without a shuffle, WebAssembly takes twenty instructions.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn swap_bytes(word: u64) -> u64 {
    let word = u64x2_splat(word);
    let swapped = i8x16_shuffle::<7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8>(word, word);
    u64x2_extract_lane::<0>(swapped)
}

//! The vector operations in plain Rust, which define what the others must do.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};
use std::sync::atomic::AtomicU64;

use super::{NEURONS, Row, Simd};

/// The instruction set that every processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

/// Implements word operations by a function of two words.
macro_rules! word_by_word {
    ($($name:ident => $function:path,)*) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $name(self, a: Self::Words, b: Self::Words) -> Self::Words {
            from_fn(|i| $function(a[i], b[i]))
        }
    )*};
}

impl Simd for Portable {
    type Words = [u64; 2];
    type Floats = [f32; 16];
    type Neurons = [i16; NEURONS];

    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[cfg_attr(optimized, inline(always))]
    fn prefetch(self, _: &AtomicU64) {}

    word_by_word! {
        and => BitAnd::bitand,
        or => BitOr::bitor,
        xor => BitXor::bitxor,
        add => u64::wrapping_add,
        sub => u64::wrapping_sub,
    }

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, a: Self::Words, by: u64) -> Self::Words {
        from_fn(|i| a[i] << by)
    }

    #[cfg_attr(optimized, inline(always))]
    fn shr(self, a: Self::Words, by: u64) -> Self::Words {
        from_fn(|i| a[i] >> by)
    }

    #[cfg_attr(optimized, inline(always))]
    fn where_zero(self, a: Self::Words) -> Self::Words {
        from_fn(|i| if a[i] == 0 { u64::MAX } else { 0 })
    }

    #[cfg_attr(optimized, inline(always))]
    fn zero_mask(self, a: Self::Words) -> u8 {
        (0..Self::LANES).fold(0, |mask, i| mask | u8::from(a[i] == 0) << i)
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_neurons(self, a: Self::Neurons, b: &Row) -> Self::Neurons {
        from_fn(|i| a[i].wrapping_add(b.get(i)))
    }

    #[cfg_attr(optimized, inline(always))]
    fn activate(self, a: Self::Neurons, weights: &Row) -> i32 {
        (0..NEURONS)
            .map(|i| i32::from(a[i].max(0)) * i32::from(weights.get(i)))
            .fold(0, i32::wrapping_add)
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_scaled(self, a: Self::Floats, b: Self::Floats, factor: f32) -> Self::Floats {
        from_fn(|i| a[i] + factor * b[i])
    }
}

//! The vector operations in ARM's NEON, where eight words take four registers.

use std::arch::aarch64::{int16x8_t, uint64x2_t};
use std::array::from_fn;
use std::sync::atomic::AtomicU64;

use bytemuck::{Zeroable, cast, cast_ref};
use pulp::aarch64::Neon;

use super::{NEURONS, Row, Simd};

/// The registers that a row of neurons fills.
const REGISTERS: usize = NEURONS / 8;

/// Implements word operations by an instruction on each quarter.
macro_rules! quarter_by_quarter {
    ($($name:ident => $instruction:ident,)*) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $name(self, a: Self::Words, b: Self::Words) -> Self::Words {
            from_fn(|i| self.neon.$instruction(a[i], cast(b[i])))
        }
    )*};
}

impl Simd for Neon {
    type Words = [uint64x2_t; 4];
    type Floats = Self::Words;
    type Neurons = [int16x8_t; REGISTERS];

    /// NEON is part of the target's baseline, so all code is compiled for it already.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Stable Rust has no intrinsic for this instruction.
    #[cfg_attr(optimized, inline(always))]
    #[allow(unsafe_code)]
    fn prefetch(self, value: &AtomicU64) {
        // SAFETY: `prfm` is only a hint: it cannot fault, and changes no register or memory.
        unsafe {
            std::arch::asm!(
                "prfm pldl1keep, [{}]",
                in(reg) std::ptr::from_ref(value),
                options(nostack, preserves_flags, readonly),
            );
        }
    }

    quarter_by_quarter! {
        and => vandq_u64,
        or => vorrq_u64,
        xor => veorq_u64,
        add => vaddq_u64,
        sub => vsubq_u64,
    }

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, a: Self::Words, by: u64) -> Self::Words {
        from_fn(|i| self.neon.vshlq_u64(a[i], cast([by; 2])))
    }

    /// NEON shifts right by shifting left by a negative amount.
    #[cfg_attr(optimized, inline(always))]
    fn shr(self, a: Self::Words, by: u64) -> Self::Words {
        self.shl(a, by.wrapping_neg())
    }

    #[cfg_attr(optimized, inline(always))]
    fn where_zero(self, a: Self::Words) -> Self::Words {
        from_fn(|i| self.neon.vceqzq_u64(a[i]))
    }

    /// Narrows each word's result to 16 bits, keeps a different bit of each, and adds them up.
    #[cfg_attr(optimized, inline(always))]
    fn zero_mask(self, a: Self::Words) -> u8 {
        let [a, b, c, d] = self.where_zero(a);
        let low = self.neon.vuzp1q_u32(cast(a), cast(b));
        let high = self.neon.vuzp1q_u32(cast(c), cast(d));
        let all = self.neon.vuzp1q_u16(cast(low), cast(high));
        let bits = cast([1_u16, 2, 4, 8, 16, 32, 64, 128]);
        self.neon.vaddvq_u16(self.neon.vandq_u16(all, bits)) as u8
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_neurons(self, a: Self::Neurons, b: &Row) -> Self::Neurons {
        let b: &Self::Neurons = cast_ref(b);
        from_fn(|i| self.neon.vaddq_s16(a[i], b[i]))
    }

    #[cfg_attr(optimized, inline(always))]
    fn activate(self, a: Self::Neurons, weights: &Row) -> i32 {
        let (neon, weights): (_, &Self::Neurons) = (self.neon, cast_ref(weights));
        let (mut low, mut high) = Zeroable::zeroed();
        for i in 0..REGISTERS {
            let active = neon.vmaxq_s16(a[i], Zeroable::zeroed());
            low = neon.vmlal_s16(
                low,
                neon.vget_low_s16(active),
                neon.vget_low_s16(weights[i]),
            );
            high = neon.vmlal_high_s16(high, active, weights[i]);
        }
        neon.vaddvq_s32(neon.vaddq_s32(low, high))
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_scaled(self, a: Self::Floats, b: Self::Floats, factor: f32) -> Self::Floats {
        let product = |i: usize| self.neon.vmulq_f32(cast(b[i]), cast([factor; 4]));
        from_fn(|i| cast(self.neon.vaddq_f32(cast(a[i]), product(i))))
    }
}

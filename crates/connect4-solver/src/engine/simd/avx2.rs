//! The vector operations in AVX2, where eight words take two registers.

use std::arch::x86_64::{__m256i, _MM_HINT_T0};
use std::sync::atomic::AtomicU64;

use bytemuck::{Zeroable, cast, cast_ref};
use pulp::x86::V3;

use super::{NEURONS, Row, Simd};

/// The registers that a row of neurons fills.
const REGISTERS: usize = NEURONS / 16;

/// Implements word operations by an instruction on each half.
macro_rules! half_by_half {
    ($($name:ident => $instruction:ident,)*) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $name(self, a: Self::Words, b: Self::Words) -> Self::Words {
            [self.avx2.$instruction(a[0], b[0]), self.avx2.$instruction(a[1], b[1])]
        }
    )*};
}

impl Simd for V3 {
    type Words = [__m256i; 2];
    type Floats = Self::Words;
    type Neurons = [__m256i; REGISTERS];

    #[cfg_attr(optimized, inline(always))]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        self.vectorize(work)
    }

    #[cfg_attr(optimized, inline(always))]
    fn prefetch(self, value: &AtomicU64) {
        let address = std::ptr::from_ref(value).cast();
        self.sse._mm_prefetch::<_MM_HINT_T0>(address);
    }

    half_by_half! {
        and => _mm256_and_si256,
        or => _mm256_or_si256,
        xor => _mm256_xor_si256,
        add => _mm256_add_epi64,
        sub => _mm256_sub_epi64,
    }

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, a: Self::Words, by: u64) -> Self::Words {
        let (avx2, by) = (self.avx2, cast([by; 4]));
        [
            avx2._mm256_sllv_epi64(a[0], by),
            avx2._mm256_sllv_epi64(a[1], by),
        ]
    }

    #[cfg_attr(optimized, inline(always))]
    fn shr(self, a: Self::Words, by: u64) -> Self::Words {
        let (avx2, by) = (self.avx2, cast([by; 4]));
        [
            avx2._mm256_srlv_epi64(a[0], by),
            avx2._mm256_srlv_epi64(a[1], by),
        ]
    }

    #[cfg_attr(optimized, inline(always))]
    fn where_zero(self, a: Self::Words) -> Self::Words {
        [
            self.avx2._mm256_cmpeq_epi64(a[0], Zeroable::zeroed()),
            self.avx2._mm256_cmpeq_epi64(a[1], Zeroable::zeroed()),
        ]
    }

    #[cfg_attr(optimized, inline(always))]
    fn zero_mask(self, a: Self::Words) -> u8 {
        let [low, high] = self.where_zero(a);
        let low = self.avx._mm256_movemask_pd(cast(low));
        let high = self.avx._mm256_movemask_pd(cast(high));
        (low | high << 4) as u8
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_neurons(self, mut a: Self::Neurons, b: &Row) -> Self::Neurons {
        let b: &Self::Neurons = cast_ref(b);
        for i in 0..REGISTERS {
            a[i] = self.avx2._mm256_add_epi16(a[i], b[i]);
        }
        a
    }

    #[cfg_attr(optimized, inline(always))]
    fn activate(self, a: Self::Neurons, weights: &Row) -> i32 {
        let weights: &Self::Neurons = cast_ref(weights);
        let mut sums = Zeroable::zeroed();
        for i in 0..REGISTERS {
            let active = self.avx2._mm256_max_epi16(a[i], Zeroable::zeroed());
            let products = self.avx2._mm256_madd_epi16(active, weights[i]);
            sums = self.avx2._mm256_add_epi32(sums, products);
        }
        total(self, sums)
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_scaled(self, a: Self::Floats, b: Self::Floats, factor: f32) -> Self::Floats {
        let (avx, factor) = (self.avx, self.avx._mm256_set1_ps(factor));
        cast([
            avx._mm256_add_ps(cast(a[0]), avx._mm256_mul_ps(cast(b[0]), factor)),
            avx._mm256_add_ps(cast(a[1]), avx._mm256_mul_ps(cast(b[1]), factor)),
        ])
    }
}

/// The sum of eight 32-bit numbers.
#[cfg_attr(optimized, inline(always))]
pub(super) fn total(simd: V3, sums: __m256i) -> i32 {
    let sse2 = simd.sse2;
    let low = simd.avx._mm256_castsi256_si128(sums);
    let four = sse2._mm_add_epi32(low, simd.avx2._mm256_extracti128_si256::<1>(sums));
    let two = sse2._mm_add_epi32(four, sse2._mm_unpackhi_epi64(four, four));
    let one = sse2._mm_add_epi32(two, sse2._mm_shuffle_epi32::<1>(two));
    sse2._mm_cvtsi128_si32(one)
}

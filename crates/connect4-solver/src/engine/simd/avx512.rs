//! The vector operations in AVX-512, where eight words take one register.

use std::arch::x86_64::__m512i;
use std::sync::atomic::AtomicU64;

use bytemuck::{Zeroable, cast, cast_ref};
use pulp::x86::V4;

use super::{NEURONS, Row, Simd, avx2};

/// The registers that a row of neurons fills.
const REGISTERS: usize = NEURONS / 32;

/// Implements word operations by one instruction each.
macro_rules! at_once {
    ($($name:ident => $instruction:ident,)*) => {$(
        #[cfg_attr(optimized, inline(always))]
        fn $name(self, a: __m512i, b: __m512i) -> __m512i {
            self.avx512f.$instruction(a, b)
        }
    )*};
}

impl Simd for V4 {
    type Words = __m512i;
    type Floats = Self::Words;
    type Neurons = [__m512i; REGISTERS];

    #[cfg_attr(optimized, inline(always))]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        self.vectorize(work)
    }

    #[cfg_attr(optimized, inline(always))]
    fn prefetch(self, value: &AtomicU64) {
        (*self).prefetch(value);
    }

    at_once! {
        and => _mm512_and_si512,
        or => _mm512_or_si512,
        xor => _mm512_xor_si512,
        add => _mm512_add_epi64,
        sub => _mm512_sub_epi64,
    }

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, a: Self::Words, by: u64) -> Self::Words {
        self.avx512f._mm512_sllv_epi64(a, cast([by; 8]))
    }

    #[cfg_attr(optimized, inline(always))]
    fn shr(self, a: Self::Words, by: u64) -> Self::Words {
        self.avx512f._mm512_srlv_epi64(a, cast([by; 8]))
    }

    #[cfg_attr(optimized, inline(always))]
    fn where_zero(self, a: __m512i) -> __m512i {
        let ones = self.avx512f._mm512_set1_epi64(-1);
        self.avx512f._mm512_maskz_mov_epi64(self.zero_mask(a), ones)
    }

    #[cfg_attr(optimized, inline(always))]
    fn zero_mask(self, a: __m512i) -> u8 {
        self.avx512f._mm512_testn_epi64_mask(a, a)
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_neurons(self, mut a: Self::Neurons, b: &Row) -> Self::Neurons {
        let b: &Self::Neurons = cast_ref(b);
        for i in 0..REGISTERS {
            a[i] = self.avx512bw._mm512_add_epi16(a[i], b[i]);
        }
        a
    }

    #[cfg_attr(optimized, inline(always))]
    fn activate(self, a: Self::Neurons, weights: &Row) -> i32 {
        let weights: &Self::Neurons = cast_ref(weights);
        let mut sums = Zeroable::zeroed();
        for i in 0..REGISTERS {
            let active = self.avx512bw._mm512_max_epi16(a[i], Zeroable::zeroed());
            let products = self.avx512bw._mm512_madd_epi16(active, weights[i]);
            sums = self.avx512f._mm512_add_epi32(sums, products);
        }
        let low = self.avx512f._mm512_castsi512_si256(sums);
        let high = self.avx512f._mm512_extracti64x4_epi64::<1>(sums);
        avx2::total(*self, self.avx2._mm256_add_epi32(low, high))
    }

    #[cfg_attr(optimized, inline(always))]
    fn add_scaled(self, a: Self::Floats, b: Self::Floats, factor: f32) -> Self::Floats {
        let product = self
            .avx512f
            ._mm512_mul_ps(cast(b), self.avx512f._mm512_set1_ps(factor));
        cast(self.avx512f._mm512_add_ps(cast(a), product))
    }
}

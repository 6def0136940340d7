//! What the value network estimates, and the arithmetic for it.

/// The cost of showing what is false: finite, so that sums and differences stay numbers.
const NEVER: f32 = 1e30;

/// The nodes that it takes to show that a score reaches beta, and that it does not.
///
/// They combine as in proof-number search (Allis, van der Meulen and van den Herik, 1994). In truth
/// one of the two is endless. In an estimate, the less likely an answer is, the higher its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ProofNumbers {
    pub(crate) proof: f32,
    pub(crate) disproof: f32,
}

impl ProofNumbers {
    /// The numbers of a search that took `nodes`, and `reached` beta or not.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn exact(reached: bool, nodes: u64) -> Self {
        let (proof, disproof) = (nodes as f32, NEVER);
        Self { proof, disproof }.swap_if(!reached)
    }

    /// The numbers of a node, from those of its `children`: one disproof proves it, and it takes
    /// all their proofs to disprove it.
    #[cfg(feature = "unstable-tools")]
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn of_parent(children: impl Iterator<Item = Self>) -> Self {
        children.fold(Self::exact(false, 1), |parent, child| Self {
            proof: parent.proof.min(1.0 + child.disproof),
            disproof: parent.disproof + child.proof,
        })
    }

    /// The numbers as the other side sees them, if `swap` is true.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn swap_if(mut self, swap: bool) -> Self {
        if swap {
            std::mem::swap(&mut self.proof, &mut self.disproof);
        }
        self
    }

    /// Whether the score is more likely to reach beta than not.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn expects_proof(self) -> bool {
        self.proof < self.disproof
    }

    /// The nodes that the likelier answer takes.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn cost(self) -> f32 {
        self.proof.min(self.disproof)
    }
}

/// The value of the lowest bit of an `f32`'s exponent.
const EXPONENT_UNIT: f32 = (1 << 23) as f32;
/// What an `f32` adds to its exponent.
const EXPONENT_BIAS: f32 = 127.0;

/// The binary logarithm, read off the bits: exact at powers of two, and straight between them.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn log2(number: f32) -> f32 {
    number.to_bits() as f32 / EXPONENT_UNIT - EXPONENT_BIAS
}

/// The inverse of [`log2`], kept below [`NEVER`].
#[cfg_attr(optimized, inline(always))]
pub(crate) fn exp2(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-99.0, 99.0) + EXPONENT_BIAS) * EXPONENT_UNIT) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_near_the_true_one_and_has_an_inverse() {
        for number in [1.0_f32, 1.5, 2.0, 23.0, 1024.0, 5e6, 1e20] {
            assert!((log2(number) - number.log2()).abs() < 0.09, "{number}");
            assert!((exp2(log2(number)) / number - 1.0).abs() < 1e-4, "{number}");
        }
        assert!(exp2(f32::INFINITY) < NEVER);
    }
}

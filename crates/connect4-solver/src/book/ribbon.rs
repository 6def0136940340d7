//! Ribbon retrieval: a map from known keys to small numbers, in little more
//! room than the numbers take alone.
//!
//! A ribbon has one array of bits, a **plane**, for each bit of a value. That bit of the value is
//! the parity of some bits of the plane, which the key's hash picks: a random half of 128
//! consecutive bits. Building solves these equations, one for each key. That is quick because each
//! spans only 128 unknowns, and succeeds because there are a few percent more unknowns than keys.

use crate::random::scramble;

/// The bytes of a plane that one equation spans.
const WIDTH: usize = size_of::<u128>();
/// The bits in a plane for each 100 keys. With much fewer, the equations have no solution.
const BITS_PER_100_KEYS: usize = 106;

/// The shape of a ribbon. Its bytes are kept elsewhere, one plane after another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ribbon {
    plane_bytes: usize,
    /// The bits in a value.
    planes: usize,
    /// The lowest value, which is stored as 0.
    least: i32,
}

impl Ribbon {
    /// The shape for up to `keys` keys, with values of `bits` bits that start at `least`.
    pub(crate) const fn new(keys: usize, bits: usize, least: i32) -> Self {
        Self {
            plane_bytes: keys * BITS_PER_100_KEYS / 800 + WIDTH,
            planes: bits,
            least,
        }
    }

    /// The size of the ribbon.
    pub(crate) const fn bytes(self) -> usize {
        self.planes * self.plane_bytes
    }

    /// The value that was stored for `key` in `bytes`. If none was, it is meaningless.
    pub(crate) fn get(self, bytes: &[u8], key: u64) -> i32 {
        let (start, mask) = self.equation(key);
        let bit = |plane: usize| parity(&bytes[plane * self.plane_bytes + start..], mask) << plane;
        (0..self.planes).map(bit).sum::<i32>() + self.least
    }

    /// The byte of a plane at which the equation of `key` starts, and the bits from there that it
    /// sums.
    fn equation(self, key: u64) -> (usize, u128) {
        let hash = scramble(key);
        let start = (u128::from(hash) * (self.plane_bytes - WIDTH + 1) as u128) >> 64;
        let mask = u128::from(scramble(hash)) << 64 | u128::from(scramble(!hash));
        (start as usize, mask)
    }

    /// The bytes of a ribbon that holds `entries`, or `None` if a value is out of range or the
    /// equations have no solution. The bytes do not depend on the entries' order.
    #[cfg(any(test, feature = "unstable-tools"))]
    pub(crate) fn build(self, entries: impl IntoIterator<Item = (u64, i32)>) -> Option<Vec<u8>> {
        // Gaussian elimination: row `i` is empty, or an equation whose first unknown is bit `i`.
        let mut rows = vec![(0_u128, 0_u8); 8 * self.plane_bytes];
        for (key, value) in entries {
            let (start, mut mask) = self.equation(key);
            let mut value = u8::try_from(value - self.least)
                .ok()
                .filter(|v| v >> self.planes == 0)?;
            let mut first = 8 * start;
            while mask != 0 {
                first += mask.trailing_zeros() as usize;
                mask >>= mask.trailing_zeros();
                let row = &mut rows[first];
                if row.0 == 0 {
                    *row = (mask, value);
                }
                (mask, value) = (mask ^ row.0, value ^ row.1);
            }
            // An equation that the others have cancelled must not contradict them.
            (value == 0).then_some(())?;
        }
        // Back substitution, from the last bit to the first. A bit without an equation stays 0.
        let mut bytes = vec![0; self.bytes()];
        for (index, plane) in bytes.chunks_mut(self.plane_bytes).enumerate() {
            let mut later_bits = 0_u128;
            for (at, &(mask, value)) in rows.iter().enumerate().rev() {
                later_bits <<= 1;
                let bit = ((later_bits & mask).count_ones() as u8 ^ value >> index) & 1;
                later_bits |= u128::from(bit);
                plane[at / 8] |= bit << (at % 8);
            }
        }
        Some(bytes)
    }
}

/// The parity of the bits that `mask` picks from the start of `bytes`.
fn parity(bytes: &[u8], mask: u128) -> i32 {
    let bits = bytes
        .first_chunk()
        .expect("an equation ends within its plane");
    ((u128::from_le_bytes(*bits) & mask).count_ones() & 1) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_reads_back_whatever_the_order() {
        let entries = || (0..20_000).map(|key| (key, (key * key % 31) as i32 - 15));
        let ribbon = Ribbon::new(20_000, 5, -16);
        let bytes = ribbon.build(entries()).unwrap();
        assert!(entries().all(|(key, value)| ribbon.get(&bytes, key) == value));
        assert_eq!(ribbon.build(entries().rev()), Some(bytes));
    }

    #[test]
    fn what_does_not_fit_is_refused() {
        let ribbon = Ribbon::new(1000, 5, -16);
        assert_eq!(
            ribbon.build((0..2000).map(|key| (key, key as i32 % 7))),
            None
        );
        assert_eq!(ribbon.build([(1, 16)]), None);
        assert_eq!(ribbon.build([(1, 2), (1, 3)]), None);
    }
}

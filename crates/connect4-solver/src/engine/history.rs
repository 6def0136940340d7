//! What a search has learned about moves so far, to correct the network's order.

use super::bits::Ones;
use super::network::RATING_UNIT;
use super::node::Node;

/// The bound of a merit.
const FULL: i32 = 1024;

/// For each side and cell, a running mean of whether playing there reached the
/// target. It catches what the network misjudges about the position in hand.
#[derive(Debug)]
pub(crate) struct History([[i16; 64]; 2]);

impl History {
    /// No experience.
    pub(crate) const BLANK: Self = Self([[0; 64]; 2]);

    /// Notes that at `node`, `cell` reached the target after the cells in `failed` did not.
    #[inline(always)]
    pub(crate) fn learn(&mut self, node: &Node, cell: usize, failed: u64) {
        let merits = &mut self.0[node.ply as usize & 1];
        let mut pull = |cell: usize, towards: i32| {
            merits[cell & 63] += ((towards - i32::from(merits[cell & 63])) >> 3) as i16;
        };
        pull(cell, FULL);
        Ones(failed).for_each(|cell| pull(cell, -FULL));
    }

    /// What to add to the network's rating of `cell`. Experience counts for more
    /// in attack, where the network is wrong more often.
    #[inline(always)]
    pub(crate) fn bonus(&self, node: &Node, target: i32, cell: usize) -> i32 {
        let tenths = if target > 0 { 25 } else { 15 };
        i32::from(self.0[node.ply as usize & 1][cell & 63]) * tenths * (RATING_UNIT / FULL / 10)
    }
}

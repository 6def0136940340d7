//! Renaming digits and reordering positions changes no game's value.
//!
//! Each mark of a hint speaks of one digit: it is absent, it is here, or it is
//! elsewhere. So the passwords that fit some clues are exactly those that agree
//! with the ten [`DigitFacts`], and symmetries can be read off those ten alone.

use std::array;
use std::sync::LazyLock;

use guess_core::Password;

use crate::DigitFacts;

/// How many ways there are to order four positions.
const ORDERS: usize = 24;

/// For each kind of digit and each order of the positions, what the digit adds
/// to a census that counts each of the 32 kinds in four bits.
static TALLIES: LazyLock<[[u128; ORDERS]; DigitFacts::KINDS]> = LazyLock::new(|| {
    let digits = Password::all().map(Password::digits);
    let orders: Vec<_> = digits.filter(|d| d.iter().all(|&p| p < 4)).collect();
    let tally = |kind, order| 1 << (4 * DigitFacts::reorder_kind(kind, order));
    array::from_fn(|kind| array::from_fn(|order| tally(kind, orders[order])))
});

/// A set of candidates up to symmetry. Two sets have the same shape exactly
/// when renaming digits and reordering positions turns one into the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape(u128);

impl Shape {
    /// The shape of the candidates with these `facts`.
    pub(crate) fn of(facts: [DigitFacts; 10]) -> Self {
        // A census counts the digits of each kind, so renaming digits does not change it. Taking the
        // least census over all orders of the positions makes their order not matter either.
        let tallies = facts.map(|facts| &TALLIES[facts.kind()]);
        let census = |order: usize| tallies.iter().map(|tally| tally[order]).sum();
        Self((0..ORDERS).map(census).fold(u128::MAX, u128::min))
    }
}

/// The lowest guess of each family that differs only by swapping digits with
/// the same `facts`, in ascending order.
pub(crate) fn distinct_guesses(facts: [DigitFacts; 10]) -> Vec<Password> {
    // Among digits with the same facts, a guess may use one only after all the lower ones.
    let lower_twin: [Option<usize>; 10] =
        array::from_fn(|digit| facts[..digit].iter().rposition(|&f| f == facts[digit]));
    let mut prefixes = vec![([0; 4], 0u16)];
    for position in 0..4 {
        let mut longer = Vec::new();
        for (mut digits, used) in prefixes {
            let is_used = |digit| used >> digit & 1 == 1;
            for digit in (0..10).filter(|&d| !is_used(d) && lower_twin[d].is_none_or(is_used)) {
                digits[position] = digit as u8;
                longer.push((digits, used | 1 << digit));
            }
        }
        prefixes = longer;
    }
    let guesses = prefixes.into_iter().map(|(digits, _)| digits.try_into());
    guesses.flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Candidates;

    fn facts(clue: &str) -> [DigitFacts; 10] {
        Candidates::from_clues(&[clue.parse().unwrap()])
            .unwrap()
            .digits()
    }

    #[test]
    fn a_shape_forgets_names_and_order_and_nothing_else() {
        let shape = |clue| Shape::of(facts(clue));
        assert_eq!(shape("0123=O.XX"), shape("9472=X.XO"));
        assert_ne!(shape("0123=O.XX"), shape("0123=..XX"));
    }

    #[test]
    fn twins_are_tried_once() {
        let first = distinct_guesses(Candidates::all().digits());
        assert_eq!(first, ["0123".parse().unwrap()]);
        // Each position holds either a dead digit or a live one.
        assert_eq!(distinct_guesses(facts("0123=XXXX")).len(), 16);
    }
}

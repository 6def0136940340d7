//! Puts deductions into words. People count positions from 1.

use game_text::listed;
use guess_core::{Clue, Password};
use guess_solver::{Candidates, Conflict, DigitFacts, Fact, Impossibility};

use super::words::spaced;

/// Why `guess` could not have been right, if one of the `earlier` clues rules it out.
pub(super) fn conflict(earlier: &[Clue], guess: Password) -> Option<String> {
    let conflict = Conflict::find(earlier, guess)?;
    let fact = match conflict.fact {
        Fact::Absent => "is not in the password".to_owned(),
        Fact::Present => "is in the password".to_owned(),
        Fact::At(index) => format!("is at position {}", index + 1),
        Fact::NotAt(index) => format!("is not at position {}", index + 1),
    };
    let (clue, digit) = (conflict.clue, conflict.digit);
    Some(format!("{clue} showed that {digit} {fact}"))
}

/// Why none of `candidates` fits `clue`, if none does.
pub(super) fn impossibility(candidates: &Candidates, clue: Clue) -> Option<String> {
    Some(match candidates.impossibility(clue)? {
        Impossibility::Mark { digit, possible } => {
            let possible = listed(possible.iter().map(|mark| format!("'{mark}'")), "or");
            format!("by the earlier hints, the digit {digit} must get {possible}")
        }
        Impossibility::TooManyDigits(digits) => {
            format!(
                "the password would need all of the digits {}",
                spaced(digits)
            )
        }
        Impossibility::TooFewDigits(digits) => {
            format!("fewer than 4 digits would be left ({})", spaced(digits))
        }
        Impossibility::NoArrangement => {
            "the digits could not each have a position of their own".to_owned()
        }
    })
}

/// What is known of each digit, as rows of a label and its digits. Empty rows
/// are left out.
pub(super) fn knowledge(candidates: &Candidates) -> Vec<(&'static str, String)> {
    let facts = candidates.digits();
    let digits = |test: fn(DigitFacts) -> bool| (0..10).filter(move |&digit| test(facts[digit]));
    let placed = |digit: usize| {
        let positions = facts[digit].positions().map(|index| index + 1);
        (
            "in",
            format!("{digit} at position {}", listed(positions, "or")),
        )
    };
    let mut certain: Vec<_> = digits(DigitFacts::is_certain).collect();
    certain.sort_by_key(|&digit| facts[digit].positions().next());
    let mut rows: Vec<_> = certain.into_iter().map(placed).collect();
    rows.push((
        "maybe",
        spaced(digits(|f| !f.is_certain() && !f.is_ruled_out())),
    ));
    rows.push(("out", spaced(digits(DigitFacts::is_ruled_out))));
    rows.retain(|(_, digits)| !digits.is_empty());
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clues(history: &str) -> Vec<Clue> {
        let clues = history.split_whitespace();
        clues.map(|clue| clue.parse().unwrap()).collect()
    }

    #[test]
    fn a_conflict_names_the_fact_that_was_ignored() {
        for (guess, fact) in [
            ("1053", Some("0 is not in the password")),
            ("4153", Some("1 is not at position 2")),
            ("4563", Some("1 is in the password")),
            ("1435", Some("3 is at position 4")),
            ("1453", None),
        ] {
            let expected = fact.map(|fact| format!("0123=X.XO showed that {fact}"));
            assert_eq!(
                conflict(&clues("0123=X.XO"), guess.parse().unwrap()),
                expected
            );
        }
    }

    #[test]
    fn each_kind_of_impossible_hint_has_its_reason() {
        for (history, reason) in [
            ("0123=XXXX 4056=XOXX", "the digit 0 must get 'X'"),
            ("0123=OXXX 4567=OXXX", "the digit 4 must get 'X' or '.'"),
            ("0123=..XX 4567=...X", "all of the digits 0 1 4 5 6"),
            ("0123=XXXX 4567=XXX.", "would be left (7 8 9)"),
            ("0123=OOO.", "a position of their own"),
        ] {
            let mut history = clues(history);
            let last = history.pop().unwrap();
            let given = impossibility(&Candidates::from_clues(&history).unwrap(), last).unwrap();
            assert!(given.ends_with(reason), "{given}");
        }
    }
}

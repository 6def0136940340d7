//! The search for rules, against plain minimax and against trying every rule.

use connect4_core::{Board, Cell, Cells, Column};

use super::proof::{Goal, Prover};
use super::repertoire::{HEADER, Repertoire};
use super::rule::Rule;
use super::search::simplest;
use crate::Solver;
use crate::test_support::{BruteForce, quiet_positions};

#[test]
fn no_rule_is_found_for_a_result_that_the_move_does_not_keep() {
    let (solver, mut minimax, mut refused) = (Solver::new(), BruteForce::default(), 0);
    for plies in [14, 19, 24, 29, 34, 39] {
        for board in quiet_positions(20, plies).take(40) {
            // The value is for the side that has just moved.
            let value = match plies {
                29.. => -minimax.score(&board),
                _ => -solver.score(&board).unwrap().value(),
            };
            for (goal, needs) in [(Goal::Win, 1), (Goal::Hold, 0)] {
                if value < needs {
                    assert_eq!(simplest(&[board], goal), None, "{board}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 200, "{refused}");
}

/// Every rule with at most four exceptions, and their number.
fn rules() -> Vec<(u32, Rule)> {
    let cells = Cells::from_bits(u64::MAX).iter().map(Some);
    let urgent: Vec<Option<Cell>> = [None].into_iter().chain(cells).collect();
    let mut rules = Vec::new();
    for (bits, &urgent) in (0_u32..1 << 14).flat_map(|b| urgent.iter().map(move |u| (b, u))) {
        let exceptions = bits.count_ones() + 3 * u32::from(urgent.is_some());
        let among = |shift| {
            Column::CENTRE_FIRST
                .into_iter()
                .filter(move |c| bits >> (c.index() + shift) & 1 == 1)
        };
        if exceptions <= 4 {
            rules.push((
                exceptions,
                Rule::new(among(0).collect(), &Vec::from_iter(among(7)), urgent),
            ));
        }
    }
    rules.sort_by_key(|&(exceptions, _)| exceptions);
    rules
}

#[test]
fn refutations_strike_out_no_rule_that_holds() {
    let (solver, rules, mut counts) = (Solver::new(), rules(), [0; 5]);
    let mut prover = Prover::new(Goal::Win, u64::MAX);
    let is_won = |board: &Board| solver.score(board).unwrap().value() < 0;
    for board in quiet_positions(21, 21).filter(is_won).take(150) {
        let mut proven = rules
            .iter()
            .filter(|(_, rule)| prover.prove(rule, &board).is_ok());
        let Some(&(fewest, _)) = proven.next() else {
            continue;
        };
        let (_, found) = simplest(&[board], Goal::Win).unwrap();
        assert!(rules.contains(&(fewest, found)), "{found} on {board}");
        counts[fewest as usize] += 1;
    }
    assert!(counts[..4].iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn a_rule_is_read_back_from_its_text_and_mirrored_twice() {
    for (_, rule) in rules() {
        assert_eq!(rule.to_string().parse(), Ok(rule));
        assert_eq!(
            rule.mirror().to_string().parse::<Rule>().unwrap().mirror(),
            rule
        );
    }
    let rule: Rule = "eeeeoee 37 c3".parse().unwrap();
    assert_eq!(
        rule.order().map(|column| column.index() + 1),
        [3, 7, 4, 5, 2, 6, 1]
    );
    assert_eq!(rule.mirror().to_string(), "eeoeeee 51436 e3");
    for text in [
        "",
        "eeeeee",
        "eeeeeex",
        "eeeeeee 8",
        "eeeeeee h1",
        "eeeeeee c3 37",
        "eeeeeee 33",
    ] {
        assert!(text.parse::<Rule>().is_err(), "{text}");
    }
}

#[test]
fn a_bad_row_of_the_repertoire_is_refused_and_the_built_in_one_has_none() {
    assert!(Repertoire::built_in().entries().len() > 1000);
    let good = format!("{HEADER}\nstart\t4\t\t1\t\n43\t6\teeeeeoe\t\t\n");
    assert_eq!(Repertoire::read(&good).unwrap().entries().len(), 2);
    for row in [
        "",
        "# note",
        "44\t4\t\t",
        "48\t4\t\t\t",
        "44\t8\t\t\t",
        "444444\t4\t\t\t",
        "44\t4\teeeeee\t\t",
        "44\t4\t\t8\t",
        "45\t2\t\t\t",
    ] {
        let text = format!("{good}{row}\n");
        assert_eq!(Repertoire::read(&text).err(), Some(row));
    }
}

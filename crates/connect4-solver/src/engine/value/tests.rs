//! The value network against an outside solver's scores, and against itself.

use connect4_core::Board;

use super::network::Evaluator;
use crate::engine::simd::{InstructionSet, Portable, with_simd};
use crate::engine::tests::open;
use crate::test_support::quiet_positions;

#[test]
fn an_estimate_depends_on_neither_the_last_one_nor_the_instructions() {
    for instructions in InstructionSet::available() {
        let mut used = Evaluator::trained().unwrap();
        let boards = (0..30).flat_map(|plies| quiet_positions(4, plies).take(10));
        for node in boards.filter_map(|board| open(&board)) {
            for beta in node.min_score() + 1..=node.max_score() {
                let fresh = Evaluator::trained()
                    .unwrap()
                    .estimate(Portable, &node, beta);
                let estimate = with_simd!(instructions, simd => used.estimate(simd, &node, beta));
                assert_eq!(estimate, fresh, "{node:?} with {}", instructions.name());
            }
        }
    }
}

/// Wrong weights change no score, so only this would notice them.
#[test]
fn most_guesses_are_within_one_of_an_outside_solvers_score() {
    let (mut close, mut all) = (0, 0);
    for line in include_str!("../../../tests/outside_scores.txt")
        .lines()
        .skip(1)
    {
        let (moves, score) = line.split_once(' ').unwrap();
        let Some(node) = open(&moves.parse::<Board>().unwrap()) else {
            continue;
        };
        let guess = Evaluator::trained().unwrap().guess(
            Portable,
            &node,
            node.min_score(),
            node.max_score(),
        );
        close += usize::from(guess.abs_diff(score.parse().unwrap()) <= 1);
        all += 1;
    }
    assert!(all >= 200 && 10 * close >= 7 * all, "{close} of {all}");
}

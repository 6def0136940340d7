//! The search's insides against brute force, and the instruction sets against each other.

use std::ops::ControlFlow;

use super::expand::expand;
use super::memory::Memory;
use super::node::{Glance, Node, win_at};
use super::searcher::Searcher;
use super::simd::{InstructionSet, Portable};
use super::table::{Hash, MIN_BYTES, Table};
use crate::resources::Resources;
use crate::test_support::{BruteForce, quiet_positions};
use crate::{Settings, Solver};

fn open(board: &connect4_core::Board) -> Option<Node> {
    match Glance::at(board) {
        Glance::Open(node) => Some(node),
        Glance::Plain(_) => None,
    }
}

/// Asserts that `bound` is what a probe for `target` may say of `score`.
fn assert_bound(score: i32, target: i32, bound: i32, board: &connect4_core::Board) {
    let true_bound = if bound >= target {
        score >= bound
    } else {
        score <= bound
    };
    assert!(
        true_bound,
        "{board} scores {score}, but target {target} gave {bound}"
    );
}

/// This guards every pruning rule, at each node of whole game trees.
/// `TREES=3000 cargo test -p connect4-solver static_bounds` makes it thorough.
#[test]
fn static_bounds_agree_with_brute_force() {
    let trees = std::env::var("TREES").map_or(25, |trees| trees.parse().unwrap());
    let mut settled = 0;
    for root in quiet_positions(1, 23).take(trees) {
        let mut truth = BruteForce::default();
        truth.score(&root);
        for (board, &score) in &truth.0 {
            let Some(node) = open(board) else { continue };
            let score = i32::from(score);
            for target in (score..=score + 2).filter(|&target| target > -win_at(node.ply + 3)) {
                if let ControlFlow::Break(bound) = expand(Portable, &node, target) {
                    assert_bound(score, target, bound, board);
                    settled += 1;
                }
            }
        }
    }
    assert!(settled > 100_000, "only {settled} bounds were checked");
}

#[test]
fn the_smallest_table_gives_true_bounds_for_every_target() {
    let memory = Memory::zeroed(MIN_BYTES).unwrap();
    let (table, mut go_on) = (Table::new(&memory), |_| true);
    let mut searcher = Searcher::new(table, table, None, &mut go_on);
    let roomy = Solver::new();
    for board in quiet_positions(2, 18).take(40) {
        let Some(node) = open(&board) else { continue };
        let score = roomy.score(&board).unwrap().value().into();
        for target in -21..=21 {
            let bound = searcher.probe(InstructionSet::best(), &node, target);
            assert_bound(score, target, bound.unwrap(), &board);
        }
    }
    assert!(
        searcher.nodes() > 10 * MIN_BYTES as u64 / 8,
        "the table never overflowed"
    );
}

#[test]
fn keys_that_differ_in_any_one_column_never_share_an_entry() {
    let memory = Memory::zeroed(MIN_BYTES).unwrap();
    let slot = |key| Table::new(&memory).slot(Hash::of(key));
    let key = 0x0040_2211_0905_0301;
    slot(key).record(5, 5, 1);
    assert_eq!(slot(key).bounds().settle(5), Some(5));
    assert_eq!(slot(u64::swap_bytes(key) >> 8).bounds().settle(5), Some(5));
    for column in 0..7 {
        for change in 1..128 {
            assert_eq!(slot(key ^ change << (8 * column)).bounds().settle(5), None);
        }
    }
}

/// The node count fingerprints the search: a refactoring must keep it, and a
/// change to the pruning, the order or the weights must update it.
#[test]
fn every_instruction_set_has_the_same_node_count_signature() {
    let settings = Settings::default()
        .with_book(false)
        .with_threads(1)
        .unwrap();
    for instructions in InstructionSet::available() {
        let resources = Resources::new(settings.with_memory_mb(2).unwrap(), instructions);
        let solver = Solver { resources };
        for board in quiet_positions(3, 14).take(30) {
            solver.score(&board).unwrap();
        }
        assert_eq!(solver.nodes(), 288_763, "with {}", instructions.name());
    }
}

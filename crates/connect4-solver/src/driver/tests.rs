//! Helper threads against one thread, and the instruction sets against each other.

use std::sync::atomic::Ordering::Relaxed;

use super::SolverState;
use crate::engine::simd::InstructionSet;
use crate::test_support::quiet_positions;
use crate::{Settings, Solver};

fn solver(threads: usize) -> Solver {
    let settings = Settings::default().with_book(false).with_memory_mb(4);
    Solver::with_settings(settings.unwrap().with_threads(threads).unwrap())
}

#[test]
fn helpers_take_part_and_change_no_score() {
    let (alone, helped) = (solver(1), solver(3));
    let helper_nodes = |solver: &Solver| solver.state.helper_nodes.load(Relaxed);
    let mut boards = quiet_positions(6, 12).take(2000);
    // Only positions on which a helper searched count.
    for _ in 0..100 {
        let before = helper_nodes(&helped);
        while helper_nodes(&helped) == before {
            let board = boards.next().expect("helpers seldom run");
            assert_eq!(helped.score(&board), alone.score(&board), "{board}");
        }
    }
    assert_eq!(helper_nodes(&alone), 0);
}

#[test]
fn callers_and_helpers_share_a_solver() {
    let (alone, shared) = (&solver(1), &solver(4));
    std::thread::scope(|scope| {
        for seed in [7, 8] {
            scope.spawn(move || {
                for board in quiet_positions(seed, 12).take(50) {
                    assert_eq!(shared.score(&board), alone.score(&board), "{board}");
                }
            });
        }
    });
    assert!(shared.state.helper_nodes.load(Relaxed) > 0);
}

/// The node count fingerprints the search: a refactoring must keep it, and a
/// change to the pruning, the order or the weights must update it.
///
/// Each line of `signature.txt` is a position to score, or the node count expected so far. Middle
/// games come first, and then openings, whose searches start at the value network's guess. The npm
/// package's tests read the file too.
#[test]
fn every_instruction_set_has_the_same_node_count_signature() {
    let settings = Settings::default()
        .with_book(false)
        .with_threads(1)
        .unwrap();
    for instructions in InstructionSet::available() {
        let state = SolverState::new(settings.with_memory_mb(2).unwrap(), instructions);
        let solver = Solver { state };
        for line in include_str!("../../tests/signature.txt").lines() {
            match line.parse::<u64>() {
                Ok(nodes) => assert_eq!(solver.nodes(), nodes, "with {}", instructions.name()),
                Err(_) => assert!(solver.score(&line.parse().unwrap()).is_ok()),
            }
        }
    }
}

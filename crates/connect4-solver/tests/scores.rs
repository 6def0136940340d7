//! The solver's answers against brute force, symmetry and known values.

mod support;

use connect4_core::{Board, Column, Side};
use connect4_solver::{Settings, Solver, Verdict};
use support::{BruteForce, quiet_positions};

fn solver(threads: usize) -> Solver {
    let settings = Settings::default().with_book(false).with_memory_mb(1);
    Solver::with_settings(settings.unwrap().with_threads(threads).unwrap())
}

#[test]
fn every_question_agrees_with_brute_force() {
    let solver = solver(1);
    for board in (27..=42).flat_map(|plies| quiet_positions(plies as u64, plies).take(12)) {
        let mut truth = BruteForce::default();
        let score = truth.score(&board);
        assert_eq!(solver.score(&board).unwrap().value(), score, "{board}");
        assert_eq!(solver.verdict(&board).unwrap().value(), score.signum());

        let (strong, weak) = (
            solver.analyze(&board).unwrap(),
            solver.analyze_weak(&board).unwrap(),
        );
        let mut best = Vec::new();
        for column in Column::ALL {
            let value = board.play(column).ok().map(|child| -truth.score(&child));
            assert_eq!(strong.get(column).map(i8::from), value, "{board}");
            assert_eq!(weak.get(column).map(i8::from), value.map(i8::signum));
            best.extend((value == Some(score)).then_some(column));
        }
        assert!(strong.best_columns().eq(best.iter().copied()));
        let chosen = solver
            .best_move(&board, Column::ALL.map(Column::mirror))
            .unwrap();
        assert_eq!(chosen, best.last().copied().zip(strong.best()));
    }
}

#[test]
fn openings_and_middle_games_get_the_scores_of_an_outside_solver() {
    let searcher = Solver::with_settings(Settings::default().with_book(false));
    let rows = Vec::from_iter(include_str!("outside_scores.txt").lines().skip(1));
    assert!(rows.len() >= 200);
    for solver in [searcher, Solver::new()] {
        for (moves, score) in rows.iter().map(|row| row.split_once(' ').unwrap()) {
            let found = solver.score(&moves.parse().unwrap()).unwrap();
            assert_eq!(found.value().to_string(), score, "{moves}");
        }
    }
}

#[test]
fn a_mirror_image_has_the_same_score() {
    // Separate solvers, because one table would answer the second from the first.
    let (left, right) = (solver(1), solver(1));
    for board in quiet_positions(4, 16).take(40) {
        assert_eq!(left.score(&board), right.score(&board.mirror()), "{board}");
    }
}

#[test]
fn a_position_scores_as_its_best_child() {
    let (parents, children) = (solver(1), solver(1));
    for board in quiet_positions(5, 17).take(30) {
        assert_eq!(
            parents.score(&board).ok(),
            children.analyze(&board).unwrap().best(),
            "{board}"
        );
    }
}

#[test]
fn scores_tell_who_wins_and_when() {
    let draw = "225344533673453576212645522737771141641166";
    let last_cell = "242436417642466154675732125513352675117337";
    for (moves, value, winner, text) in [
        ("4455", 18, Some(Side::X), "X wins in 2 moves"),
        ("44553", -18, Some(Side::X), "X wins in 1 move"),
        ("7171717", -18, Some(Side::X), "X has won"),
        (&last_cell[..41], 1, Some(Side::O), "O wins in 1 move"),
        (last_cell, -1, Some(Side::O), "O has won"),
        (&draw[..41], 0, None, "draw"),
        (draw, 0, None, "draw"),
    ] {
        let score = solver(1).score(&moves.parse().unwrap()).unwrap();
        assert_eq!((score.value(), score.winner()), (value, winner), "{moves}");
        assert_eq!(score.to_string(), text);
        assert_eq!(Verdict::from(score).value(), value.signum());
    }
}

#[test]
fn a_finished_game_has_no_moves() {
    let board: Board = "7171717".parse().unwrap();
    assert_eq!(solver(1).analyze(&board).unwrap().iter().count(), 0);
    assert_eq!(solver(1).best_move(&board, Column::ALL), Ok(None));
}

#[test]
fn the_best_move_is_found_even_if_it_is_not_preferred() {
    let chosen = solver(1).best_move(&"717171".parse().unwrap(), [Column::C2; 7]);
    assert_eq!(chosen.unwrap().unwrap().0, Column::C7);
}

#[test]
fn a_position_that_a_published_book_had_wrong() {
    for solver in [solver(1), Solver::new()] {
        let score = solver.score(&"226744515337".parse().unwrap());
        assert_eq!(score.unwrap().value(), 7);
    }
}

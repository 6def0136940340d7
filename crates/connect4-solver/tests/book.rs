//! The opening book against the search, and against published scores.

use std::collections::HashSet;

use connect4_core::Board;
use connect4_solver::{Settings, Solver};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Endless positions after `plies` random moves, blunders and missed wins included.
fn random_positions(plies: usize) -> impl Iterator<Item = Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(plies as u64);
    let attempt = move || {
        (0..plies).try_fold(Board::new(), |board, _| {
            Some(board.children().choose(&mut rng)?.1)
        })
    };
    std::iter::repeat_with(attempt).flatten()
}

#[test]
fn a_seeded_sample_has_the_scores_that_a_search_finds() {
    let book = Solver::new();
    let search = Solver::with_settings(Settings::default().with_book(false));
    for (plies, count) in [(10, 80), (9, 20), (8, 10), (7, 4), (6, 2)] {
        for board in random_positions(plies).take(count) {
            assert_eq!(book.score(&board), search.score(&board), "{board}");
        }
    }
    assert_eq!(book.nodes(), 0);
    assert!(search.nodes() > 1_000_000);
}

#[test]
fn every_position_of_up_to_ten_discs_is_known_and_scores_as_its_best_child() {
    let book = Solver::new();
    let mut boards = HashSet::from([Board::new()]);
    for _ in 0..10 {
        for board in boards.iter().filter(|board| !board.status().is_over()) {
            let search = book.search().node_budget(0);
            let best = search.analyze(board).unwrap().best();
            assert_eq!(search.score(board).ok(), best, "{board}");
        }
        let children = boards.iter().flat_map(Board::children);
        boards = children.map(|(_, child)| child).collect();
    }
    assert_eq!(boards.len(), 1_662_623);
}

#[test]
fn the_first_moves_have_their_published_scores() {
    let analysis = Solver::new().analyze(&Board::new()).unwrap();
    let scores = analysis.iter().map(|(_, score)| score.value());
    assert!(scores.eq([-2, -1, 0, 1, 0, -1, -2]));
}

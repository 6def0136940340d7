//! Seeded positions, and their scores by plain minimax.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::HashMap;

use connect4_core::{Board, Status};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Endless positions after `plies` random moves, none of which allowed a win on the spot.
pub(crate) fn quiet_positions(seed: u64, plies: usize) -> impl Iterator<Item = Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let quiet = |board: &Board| board.winning_moves(board.side_to_move()).is_empty();
    let attempt = move || {
        (0..plies).try_fold(Board::new(), |board, _| {
            let children = board.children().map(|(_, child)| child);
            children.filter(quiet).choose(&mut rng)
        })
    };
    std::iter::repeat_with(attempt).flatten()
}

/// Minimax with no pruning but taking a win on the spot. It keeps every score it finds.
#[derive(Default)]
pub(crate) struct BruteForce(pub(crate) HashMap<Board, i8>);

impl BruteForce {
    /// The score of `board` for the side to move.
    pub(crate) fn score(&mut self, board: &Board) -> i8 {
        if let Some(&score) = self.0.get(board) {
            return score;
        }
        let discs = |side| board.discs(side).count_ones() as i8;
        let mover = board.side_to_move();
        let score = match board.status() {
            Status::Won(winner) => return discs(winner) - 22,
            Status::Draw => return 0,
            _ if !board.winning_moves(mover).is_empty() => return 21 - discs(mover),
            _ => board.children().map(|(_, child)| -self.score(&child)).max(),
        };
        self.0.insert(*board, score.unwrap());
        score.unwrap()
    }
}

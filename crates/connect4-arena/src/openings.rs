//! Short openings that favour neither side.

use std::collections::HashSet;

use connect4_core::Game;
use connect4_solver::{SolveError, Solver, Verdict};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// The moves in the shortest opening. Longer ones follow when those are used up.
const MIN_MOVES: usize = 4;

/// Different drawn positions in which no move is forced, none the mirror image of another.
#[derive(Debug)]
pub(crate) struct Openings {
    rng: ChaCha8Rng,
    /// All openings of the present length, in a random order.
    candidates: Vec<Game>,
    /// How many of them have been tried.
    tried: usize,
}

impl Openings {
    /// The openings in the order of `seed`.
    pub(crate) fn new(seed: u64) -> Self {
        let mut openings = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            candidates: vec![Game::new()],
            tried: 0,
        };
        (0..MIN_MOVES).for_each(|_| openings.lengthen());
        openings
    }

    /// The next opening.
    pub(crate) fn next(&mut self, solver: &Solver) -> Result<Game, SolveError> {
        loop {
            if self.tried == self.candidates.len() {
                self.lengthen();
            }
            let game = &self.candidates[self.tried];
            let board = game.board();
            self.tried += 1;
            if board.winning_moves(!board.side_to_move()).is_empty()
                && solver.verdict(&board)? == Verdict::Draw
            {
                return Ok(game.clone());
            }
        }
    }

    /// Goes on to the openings of one more move.
    fn lengthen(&mut self) {
        let mut longer = Vec::new();
        for game in &self.candidates {
            for column in game.board().legal_moves() {
                let mut game = game.clone();
                longer.extend(game.play(column).ok().map(|()| game));
            }
        }
        // Shuffled first, so that neither of two mirror images is preferred.
        longer.shuffle(&mut self.rng);
        let mut seen = HashSet::new();
        longer.retain(|game| seen.insert(game.board().canonical()));
        (self.candidates, self.tried) = (longer, 0);
    }
}

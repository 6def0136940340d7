//! The positions that games start from.

use std::collections::HashSet;
use std::iter::Cycle;
use std::vec;

use connect4_core::{Column, Game};
use connect4_solver::{Solver, Verdict};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Error;
use crate::memory::make_room;

/// The moves in the shortest drawn opening. Longer ones follow when those are used up.
const MIN_MOVES: usize = 4;

/// Openings without end.
#[derive(Debug)]
pub(crate) enum Openings {
    Drawn(Box<Drawn>),
    Given(Cycle<vec::IntoIter<Game>>),
}

impl Openings {
    /// The drawn openings, in the order of `seed`.
    pub(crate) fn drawn(seed: u64) -> Self {
        Self::Drawn(Box::new(Drawn {
            rng: ChaCha8Rng::seed_from_u64(seed),
            candidates: vec![Line::EMPTY],
            tried: 0,
        }))
    }

    /// `games`, round and round.
    pub(crate) fn given(games: Vec<Game>) -> Result<Self, Error> {
        if games.is_empty() || games.iter().any(|game| game.board().status().is_over()) {
            return Err(Error::UnplayableOpenings);
        }
        Ok(Self::Given(games.into_iter().cycle()))
    }

    /// The next opening, as moves from the empty board.
    pub(crate) fn next(&mut self, solver: &Solver) -> Result<Game, Error> {
        match self {
            Self::Drawn(drawn) => drawn.next(solver),
            Self::Given(games) => games
                .next()
                .map(from_empty_board)
                .ok_or(Error::UnplayableOpenings),
        }
    }
}

/// `game`, or some moves that lead to its position if it began from a grid.
pub(crate) fn from_empty_board(game: Game) -> Game {
    match game.start().ply() {
        0 => game,
        _ => Game::leading_to(game.board()),
    }
}

/// Different drawn positions in which no move is forced, none the mirror image of another.
#[derive(Debug)]
pub(crate) struct Drawn {
    rng: ChaCha8Rng,
    /// All openings of the present length, in a random order.
    candidates: Vec<Line>,
    /// How many of them have been tried.
    tried: usize,
}

impl Drawn {
    /// The next opening.
    fn next(&mut self, solver: &Solver) -> Result<Game, Error> {
        loop {
            let candidate = self.candidates.get(self.tried).map(|line| line.game());
            let Some(game) = candidate.filter(|game| game.moves().len() >= MIN_MOVES) else {
                self.lengthen()?;
                continue;
            };
            let board = game.board();
            self.tried += 1;
            if board.winning_moves(!board.side_to_move()).is_empty()
                && solver.verdict(&board)? == Verdict::Draw
            {
                return Ok(game);
            }
        }
    }

    /// Goes on to the openings of one more move.
    fn lengthen(&mut self) -> Result<(), Error> {
        let (mut longer, mut seen) = (Vec::new(), HashSet::new());
        let most = Column::ALL.len() * self.candidates.len();
        seen.try_reserve(most).or(Err(Error::OutOfMemory))?;
        make_room(&mut longer, most)?;
        for line in &self.candidates {
            let columns = line.game().board().legal_moves();
            longer.extend(columns.map(|column| line.then(column)));
        }
        // Shuffled first, so that neither of two mirror images is preferred.
        longer.shuffle(&mut self.rng);
        longer.retain(|line| seen.insert(line.game().board().canonical().key()));
        longer.shrink_to_fit();
        (self.candidates, self.tried) = (longer, 0);
        Ok(())
    }
}

/// Up to 21 legal moves as the octal digits 1 to 7, since a long match lists millions.
#[derive(Clone, Copy, Debug)]
struct Line(u64);

impl Line {
    /// No move.
    const EMPTY: Self = Self(0);

    /// These moves and then `column`.
    fn then(self, column: Column) -> Self {
        Self(8 * self.0 + 1 + column.index() as u64)
    }

    /// The game of these moves.
    fn game(self) -> Game {
        let text = format!("{:o}", self.0);
        match self.0 {
            0 => Game::new(),
            _ => text.parse().expect("only legal moves are added"),
        }
    }
}

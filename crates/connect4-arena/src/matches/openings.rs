//! The positions that games start from.

use std::collections::HashSet;

use connect4_core::{Column, Game, Side};
use connect4_solver::{Solver, Verdict};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::GameRecord;
use crate::Error;
use crate::contestant::from_empty_board;

/// The moves in the shortest drawn opening. Longer ones follow when those are used up.
const MIN_MOVES: usize = 4;

/// The openings of a match, without end. Each serves two rounds: A has X in the first, and then O.
#[derive(Clone, Debug)]
pub(crate) struct Openings {
    source: Source,
    /// How many have been taken from it.
    taken: usize,
    latest: Game,
}

/// Where openings come from.
#[derive(Clone, Debug)]
enum Source {
    Drawn(Box<Drawn>),
    Given(Vec<Game>),
}

impl Openings {
    /// The openings that are a draw with best play, shuffled by `seed`.
    pub(crate) fn drawn(seed: u64) -> Self {
        Self::of(Source::Drawn(Box::new(Drawn {
            rng: ChaCha8Rng::seed_from_u64(seed),
            candidates: vec![Moves::NONE],
            tried: 0,
        })))
    }

    /// Uses `games` as the openings, starting again from the first when they run out.
    pub(crate) fn given(games: Vec<Game>) -> Result<Self, Error> {
        if games.is_empty() || games.iter().any(|game| game.board().status().is_over()) {
            return Err(Error::UnplayableOpenings);
        }
        Ok(Self::of(Source::Given(games)))
    }

    /// The openings of `source`.
    fn of(source: Source) -> Self {
        Self {
            source,
            taken: 0,
            latest: Game::new(),
        }
    }

    /// Sets up a game of `round`. Rounds count from 0, and never go back.
    pub(crate) fn begin(&mut self, solver: &Solver, round: usize) -> Result<GameRecord, Error> {
        while self.taken <= round / 2 {
            self.latest = match &mut self.source {
                Source::Drawn(drawn) => drawn.next(solver)?,
                Source::Given(games) => from_empty_board(games[self.taken % games.len()].clone()),
            };
            self.taken += 1;
        }
        let a_plays = Side::ALL[round % 2];
        Ok(GameRecord::starting_with(self.latest.clone(), a_plays))
    }
}

/// Different drawn positions in which no move is forced, none the mirror image of another.
#[derive(Clone, Debug)]
struct Drawn {
    rng: ChaCha8Rng,
    /// All openings of the present length, in a random order.
    candidates: Vec<Moves>,
    /// How many of them have been tried.
    tried: usize,
}

impl Drawn {
    /// The next opening.
    fn next(&mut self, solver: &Solver) -> Result<Game, Error> {
        loop {
            let candidate = self.candidates.get(self.tried).map(|moves| moves.game());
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
        seen.try_reserve(most)?;
        longer.try_reserve(most)?;
        for moves in &self.candidates {
            let columns = moves.game().board().legal_moves();
            longer.extend(columns.map(|column| moves.then(column)));
        }
        // Shuffled first, so that neither of two mirror images is preferred.
        longer.shuffle(&mut self.rng);
        longer.retain(|moves| seen.insert(moves.game().board().canonical().key()));
        longer.shrink_to_fit();
        (self.candidates, self.tried) = (longer, 0);
        Ok(())
    }
}

/// Up to 21 legal moves, packed as the octal digits 1 to 7 to save memory, since a long match lists
/// millions of candidate openings.
#[derive(Clone, Copy, Debug)]
struct Moves(u64);

impl Moves {
    /// No move.
    const NONE: Self = Self(0);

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

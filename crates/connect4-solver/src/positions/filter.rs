//! Picks positions by what the solver says of them.

use std::collections::TryReserveError;

use connect4_core::{Board, Game};

use super::RandomPositions;
use crate::{Search, SolveError, Solver, Verdict};

/// Sampling gives up after this many positions in a row have failed the filter.
const MOST_REJECTED: usize = 100_000;

/// What a position must be like. The default passes every one.
///
/// ```
/// use connect4_solver::{Filter, RandomPositions, Solver, Verdict};
///
/// let (solver, mut positions) = (Solver::new(), RandomPositions::new(1, 20..=30));
/// let lost = Filter { results: vec![Verdict::Loss], ..Filter::default() };
/// for game in positions.next_matching(&solver, &lost, 100)?.unwrap() {
///     assert_eq!(solver.verdict(&game.board())?, Verdict::Loss);
/// }
/// # Ok::<(), connect4_solver::SampleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filter {
    /// The results that the side to move may have. An empty list allows all.
    pub results: Vec<Verdict>,
    /// `Some(true)` requires a move that throws the result away, and `Some(false)` that there is
    /// none. A lost position never has such a move.
    pub choice_matters: Option<bool>,
}

/// Why no more positions can be sampled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SampleError {
    /// There is no memory to remember another position.
    #[error("out of memory: each position is remembered, so that none comes twice")]
    OutOfMemory(#[from] TryReserveError),
    /// The solver failed.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl Filter {
    /// Whether it contradicts itself.
    fn is_impossible(&self) -> bool {
        let only_losses = self.results.iter().max() == Some(&Verdict::Loss);
        only_losses && self.choice_matters == Some(true)
    }

    /// Whether `board` passes.
    fn passes(&self, search: &Search<'_>, board: &Board) -> Result<bool, SolveError> {
        let result = search.verdict(board)?;
        if !self.results.is_empty() && !self.results.contains(&result) {
            return Ok(false);
        }
        (self.choice_matters).map_or(Ok(true), |wanted| {
            Ok(choice_matters(search, board, result)? == wanted)
        })
    }
}

/// Whether some move on `board` does not keep its `result`.
fn choice_matters(search: &Search<'_>, board: &Board, result: Verdict) -> Result<bool, SolveError> {
    if result != Verdict::Loss {
        for (_, child) in board.children() {
            if search.verdict(&child)?.value() != -result.value() {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

impl RandomPositions {
    /// Those of the next `candidates` positions that pass `filter`, judged on all of `solver`'s
    /// threads. Which positions come, and in what order, does not depend on `candidates`.
    ///
    /// It gives `None` once no position is left, or 100,000 in a row have failed.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn next_matching(
        &mut self,
        solver: &Solver,
        filter: &Filter,
        candidates: usize,
    ) -> Result<Option<Vec<Game>>, SampleError> {
        // The batch stops where the sampler would give up, so its size cannot change the result.
        let count = candidates.max(1).min(MOST_REJECTED - self.rejected);
        let games = std::iter::from_fn(|| self.try_next().transpose()).take(count);
        let games: Vec<Game> = games.collect::<Result<_, _>>()?;
        if games.is_empty() || filter.is_impossible() {
            return Ok(None);
        }
        if *filter == Filter::default() {
            return Ok(Some(games));
        }
        let passes = solver.map(&games, |search, game| filter.passes(search, &game.board()))?;
        self.rejected = match passes.iter().rev().position(|&passes| passes) {
            Some(since_the_last) => since_the_last,
            None => self.rejected + games.len(),
        };
        let passing = games.into_iter().zip(passes).filter(|&(_, passes)| passes);
        Ok(Some(passing.map(|(game, _)| game).collect()))
    }
}

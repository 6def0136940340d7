//! A move that threw away a win or a draw.

use connect4_core::{Column, Columns, Game};
use connect4_solver::{Advice, Score, Search, SolveError, Solver, Verdict};

/// A move that threw away a win or a draw, with the position in which it was played.
///
/// ```
/// use connect4_arena::Blunder;
///
/// let solver = connect4_solver::Solver::new();
/// // After an opening of six moves, X overlooks its four, and O its own.
/// let blunders = Blunder::in_game(&solver.search(), &"17171744".parse()?, 6)?;
/// assert_eq!((blunders.len(), blunders[0].depth), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blunder {
    /// The game before the move.
    pub position: Game,
    /// The move.
    pub played: Column,
    /// The moves that would have kept the result.
    pub better: Columns,
    /// How many moves ahead the player had to see: the length of the win that was missed or of the
    /// loss that was allowed, whichever is shorter.
    pub depth: u8,
}

impl Blunder {
    /// The blunders of both sides in `game` after its first `opening` moves, in the order of play.
    ///
    /// # Errors
    /// If the search fails.
    pub fn in_game(
        search: &Search<'_>,
        game: &Game,
        opening: usize,
    ) -> Result<Vec<Self>, SolveError> {
        // Going backwards, each search finds the rest of the game in the solver's table.
        let (mut position, mut blunders) = (game.clone(), Vec::new());
        while position.moves().len() > opening
            && let Some(played) = position.undo()
        {
            blunders.extend(Self::find(search, &position, played)?);
        }
        blunders.reverse();
        blunders.shrink_to_fit();
        Ok(blunders)
    }

    /// The blunder of playing `played` in `position`, if that threw away the result.
    fn find(
        search: &Search<'_>,
        position: &Game,
        played: Column,
    ) -> Result<Option<Self>, SolveError> {
        let board = position.board();
        let Ok(child) = board.play(played) else {
            return Ok(None);
        };
        let before = search.verdict(&board)?;
        if before == Verdict::Loss || before.value() == -search.verdict(&child)?.value() {
            return Ok(None);
        }
        Ok(Some(Self {
            position: position.clone(),
            played,
            better: search.analyze_weak(&board)?.best_columns().collect(),
            depth: depth(search.score(&board)?, search.score(&child)?),
        }))
    }

    /// What the move did, and what a best move does.
    ///
    /// # Errors
    /// If the solver cannot allocate its table.
    pub fn explain(&self, solver: &Solver) -> Result<Option<[Advice; 2]>, SolveError> {
        let board = self.position.board();
        let Some((better, _)) = solver.hint(&board)? else {
            return Ok(None);
        };
        let both = solver
            .explain(&board, self.played)?
            .zip(solver.explain(&board, better)?);
        Ok(both.map(|(played, better)| [played, better]))
    }
}

/// The [depth](Blunder::depth) of a blunder that scored `played` where the best move scores `best`.
pub(crate) fn depth(best: Score, played: Score) -> u8 {
    let distances = [best, played].into_iter().filter_map(Score::moves_to_win);
    distances.min().unwrap_or(0)
}

/// Adds `blunder` to `plainest`, which keeps the few blunders of least depth, in that order and at
/// most one for each position.
pub(crate) fn keep_plainest(plainest: &mut Vec<Blunder>, blunder: &Blunder) {
    /// How many are kept.
    const KEPT: usize = 3;

    if plainest
        .iter()
        .all(|kept| kept.position.board() != blunder.position.board())
    {
        plainest.push(blunder.clone());
        plainest.sort_by_key(|blunder| (blunder.depth, blunder.position.board().ply()));
        plainest.truncate(KEPT);
    }
}

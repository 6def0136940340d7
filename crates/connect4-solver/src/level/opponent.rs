//! A computer player at one of the levels.

use std::sync::Arc;

use connect4_core::{Board, Column, Strategy};

use super::{Level, ranking};
use crate::search::best_move;
use crate::{SolveError, Solver};

/// The number of discs up to which the expert level plays exactly.
const EXPERT_OPENING: usize = 8;
/// The most moves in a win or a loss that the expert level sees after that.
const EXPERT_SIGHT: u8 = 12;

/// A [`Strategy`] that plays at a [`Level`]. Every level takes a win on the spot, and blocks a loss
/// on the spot. From `medium` up, none allows a four while it has a safe move.
///
/// Its move depends only on the level, the seed and the position. So a seed repeats a game on any
/// machine, also after a move is taken back or the game is resumed. A later release may play a
/// seed differently.
///
/// ```
/// use connect4_core::{Column, Strategy};
/// use connect4_solver::{Level, Opponent};
///
/// let mut opponent = Opponent::new(Level::Easy, 7);
/// assert_eq!(opponent.choose(&"41414".parse()?), Some(Column::C4));
/// # Ok::<(), connect4_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    seed: u64,
    name: String,
    solver: Arc<Solver>,
}

impl Opponent {
    /// An opponent at `level`, whose choices vary with `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            name: format!("Computer ({level})"),
            solver: Arc::new(Solver::new()),
        }
    }

    /// Makes the expert and perfect levels use `solver` and its table instead of one of their own.
    #[must_use]
    pub fn with_solver(self, solver: Arc<Solver>) -> Self {
        Self { solver, ..self }
    }

    /// The first column of `ranking` that the solver approves. That is a best move, except that
    /// after the opening the expert level knows only of wins and losses within [`EXPERT_SIGHT`]
    /// moves.
    fn consult(&self, board: &Board, ranking: [Column; 7]) -> Result<Option<Column>, SolveError> {
        let query = &mut self.solver.search().query();
        if self.level == Level::Expert
            && board.ply() >= EXPERT_OPENING
            && !query.wins_within(board, EXPERT_SIGHT)?
        {
            for column in ranking {
                if let Ok(child) = board.play(column)
                    && !query.wins_within(&child, EXPERT_SIGHT)?
                {
                    return Ok(Some(column));
                }
            }
        }
        Ok(best_move(query, board, ranking)?.map(|(column, _)| column))
    }

    /// As [`consult`](Self::consult), but if the table cannot be allocated, switches to a solver
    /// with a table of 1 MB. Gives `None` if that fails too.
    fn consult_frugally(&mut self, board: &Board, ranking: [Column; 7]) -> Option<Column> {
        self.consult(board, ranking).unwrap_or_else(|_| {
            let frugal = self.solver.settings().with_memory_mb(1).ok()?;
            self.solver = Arc::new(Solver::with_settings(frugal));
            self.consult(board, ranking).ok()?
        })
    }
}

impl Strategy for Opponent {
    /// A name that shows the level, such as `Computer (hard)`.
    fn name(&self) -> &str {
        &self.name
    }

    /// The level's move. If the solver cannot allocate its table, `expert` and `perfect` go on with
    /// a table of 1 MB. If that fails too, `expert` plays like `hard`, and `perfect` like `medium`.
    fn choose(&mut self, board: &Board) -> Option<Column> {
        if board.status().is_over() {
            return None;
        }
        let ranking = ranking(board, self.level, self.seed);
        match self.level {
            Level::Expert | Level::Perfect => {
                self.consult_frugally(board, ranking).or(Some(ranking[0]))
            }
            _ => Some(ranking[0]),
        }
    }
}

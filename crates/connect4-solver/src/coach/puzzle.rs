//! Puzzles, found by the solver in games between the levels.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use connect4_core::{Board, Column, Game};

use crate::driver::Query;
use crate::level::{Level, ranking};
use crate::random::Random;
use crate::{SolveError, Solver};

/// The levels whose games are searched. Weaker ones leave more wins to be found.
const PLAYERS: [Level; 4] = [Level::Easy, Level::Easy, Level::Medium, Level::Medium];

/// The fewest discs in a puzzle. Before that, there are few positions and one soon knows them.
const MIN_DISCS: usize = 8;

/// A puzzle has at least this many moves that do not let the opponent connect four, so that a guess
/// is seldom right.
const MIN_CHOICES: usize = 3;

/// A position in which exactly one move wins. That move is neither a four nor a forced block, and
/// at least two other moves do not lose at once either.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The game that led to the position.
    pub game: Game,
    /// The move that wins.
    pub solution: Column,
    /// The number of moves that the win takes against the longest defence.
    pub moves: u8,
}

impl Puzzle {
    /// The numbers of moves that a puzzle can have.
    pub const MOVES: RangeInclusive<u8> = 2..=7;
}

/// A source of puzzles, which never gives a position or its mirror image twice.
///
/// A later release may find other puzzles for a seed.
///
/// ```
/// use connect4_solver::{Puzzles, Solver};
///
/// let solver = Solver::new();
/// let puzzle = Puzzles::new(&solver, 7).find(3)?;
/// assert_eq!(solver.score(&puzzle.game.board())?.moves_to_win(), Some(3));
/// # Ok::<(), connect4_solver::SolveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzles<'a> {
    solver: &'a Solver,
    random: Random,
    given: HashSet<Board>,
}

impl<'a> Puzzles<'a> {
    /// The puzzles of `seed`.
    pub fn new(solver: &'a Solver, seed: u64) -> Self {
        let (random, given) = (Random::new(seed), HashSet::new());
        Self {
            solver,
            random,
            given,
        }
    }

    /// A new puzzle of `moves` moves, or of the nearest number in [`Puzzle::MOVES`].
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn find(&mut self, moves: u8) -> Result<Puzzle, SolveError> {
        let moves = moves.clamp(*Puzzle::MOVES.start(), *Puzzle::MOVES.end());
        let query = &mut self.solver.search().query();
        loop {
            let levels = [0, 1].map(|_| PLAYERS[self.random.below(PLAYERS.len())]);
            let (mut game, seed) = (Game::new(), self.random.bits());
            loop {
                let board = game.board();
                if board.ply() >= MIN_DISCS
                    && let Some(solution) = solution(query, &board, moves)?
                    && self.given.insert(board.canonical())
                {
                    return Ok(Puzzle {
                        game,
                        solution,
                        moves,
                    });
                }
                if game
                    .play(ranking(&board, levels[board.ply() % 2], seed)[0])
                    .is_err()
                {
                    break;
                }
            }
        }
    }
}

/// The solution, if `board` is a puzzle of `moves` moves. The cheap tests come first.
fn solution(query: &mut Query, board: &Board, moves: u8) -> Result<Option<Column>, SolveError> {
    let rival = !board.side_to_move();
    let safe = board
        .children()
        .filter(|(_, child)| child.winning_moves(rival).is_empty());
    if !board.winning_moves(rival).is_empty()
        || safe.count() < MIN_CHOICES
        || query.wins_within(board, moves - 1)?
        || !query.wins_within(board, moves)?
    {
        return Ok(None);
    }
    let mut winner = None;
    for (column, child) in board.children() {
        if !query.reaches(&child, 0)? && winner.replace(column).is_some() {
            return Ok(None);
        }
    }
    Ok(winner)
}

//! From null windows to a score: which values of beta to try, and in what order.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use connect4_core::{Board, Side};

use super::limits::{Limits, Monitor};
use super::state::{SolverState, Worker};
use super::threads::Job;
use crate::SolveError;
use crate::engine::node::{MAX_SCORE, Node, Position, win_at};
use crate::engine::simd::{InstructionSet, with_simd};
use crate::engine::transposition::Bounds;
use crate::engine::value::network::Evaluator;

/// How far one search tries to move a bound.
const STRIDE: i32 = 5;
/// A score becomes the guess for the next position only if its search took this many nodes. A quick
/// win says little about the scores of the other moves.
const WORTH_A_GUESS: u64 = 1000;
/// From this depth on, the value network guesses the score.
const GUESS_DEPTH: i32 = 18;
/// It does so only up to this many discs. Later in a game, its guesses save no nodes.
const GUESS_PLY: i32 = 13;
/// The nodes that a search takes before it is worth starting helper threads for.
const WORTH_HELPERS: u64 = 4096;

/// Why a null-window search is stopped before it has its bound.
#[derive(Clone, Copy)]
enum Stop {
    /// The user's limit is reached, which ends the query.
    Limit(SolveError),
    /// The shared table has grown, and a search sees only the size that it started with.
    TableGrew,
    /// The search has turned out long, and a core is free.
    WantsHelpers,
}

/// The work on one question from a user, in integer scores. Its limits hold for all of it.
pub(crate) struct Query<'a> {
    state: &'a SolverState,
    monitor: Monitor<'a>,
    /// The asking thread's tables, from its first search on.
    worker: Option<Worker<'a>>,
    /// The nodes spent by all threads.
    nodes: AtomicU64,
    /// X's score in the last position that took a long search. A query's positions are a move or
    /// two apart, so their scores tend to be close.
    guess: Option<i32>,
}

impl<'a> Query<'a> {
    /// A query that has cost nothing yet.
    pub(crate) fn new(state: &'a SolverState, limits: Limits<'a>) -> Self {
        Self {
            state,
            monitor: Monitor::start(limits),
            worker: None,
            nodes: AtomicU64::new(0),
            guess: None,
        }
    }

    /// The exact score of `board`.
    pub(crate) fn score(&mut self, board: &Board) -> Result<i32, SolveError> {
        let before = self.nodes.load(Relaxed);
        let score = self.clamped(board, -MAX_SCORE, MAX_SCORE)?;
        if self.nodes.load(Relaxed) - before >= WORTH_A_GUESS {
            self.guess = Some(for_x(score, board));
        }
        Ok(score)
    }

    /// The sign of the score of `board`.
    pub(crate) fn sign(&mut self, board: &Board) -> Result<i32, SolveError> {
        self.clamped(board, -1, 1)
    }

    /// Whether the score of `board` is at least `beta`.
    pub(crate) fn reaches(&mut self, board: &Board, beta: i32) -> Result<bool, SolveError> {
        Ok(self.clamped(board, beta - 1, beta)? == beta)
    }

    /// Whether the side to move can force a win with at most `moves` more of its discs.
    pub(crate) fn wins_within(&mut self, board: &Board, moves: u8) -> Result<bool, SolveError> {
        let last_ply = board.ply() as i32 + 2 * (i32::from(moves) - 1);
        self.reaches(board, win_at(last_ply).max(1))
    }

    /// The score of `board`, clamped to `min..=max`.
    fn clamped(&mut self, board: &Board, min: i32, max: i32) -> Result<i32, SolveError> {
        let root = match Position::of(board) {
            Position::Trivial(score) => return Ok(score.clamp(min, max)),
            Position::Open(root) => root,
        };
        let book = (self.state.book.as_ref()).filter(|_| self.state.settings.book());
        if let Some(score) = book.and_then(|book| book.score(board)) {
            return Ok(score.clamp(min, max));
        }
        let floor = book.and_then(|book| book.lower_bound(board));
        let mut bounds = Bounds {
            lower: root.min_score().max(floor.unwrap_or(min)).clamp(min, max),
            upper: root.max_score().clamp(min, max),
        };
        // Often the last move was a best one, and the book's bound is the score.
        let guess = floor.or(self.guess.map(|guess| for_x(guess, board)));
        while bounds.lower < bounds.upper {
            let beta = match estimated_score(self.state.instructions, &root, bounds).or(guess) {
                // As in MTD(f), start at the guess and walk from there.
                Some(guess) => guess.clamp(bounds.lower + 1, bounds.upper),
                None => next_beta(bounds),
            };
            let bound = self.null_window(&root, beta)?;
            if bound >= beta {
                bounds.lower = bound.min(max);
            } else {
                bounds.upper = bound.max(min);
            }
        }
        Ok(bounds.lower)
    }

    /// A bound on the score of `root`: a lower one that is at least `beta`, or an upper one below.
    ///
    /// Most searches are too short for threads or a larger table to pay. One that turns out long
    /// is stopped and started again with them. It loses little, as the tables keep its results.
    pub(crate) fn null_window(&mut self, root: &Node, beta: i32) -> Result<i32, SolveError> {
        let worker = match &mut self.worker {
            Some(worker) => worker,
            vacant => vacant.insert(self.state.worker()?),
        };
        let (state, nodes) = (self.state, &self.nodes);
        let (mut helpers, mut nodes_before_helpers) = (0, WORTH_HELPERS);
        loop {
            self.monitor.check(nodes.load(Relaxed))?;
            (worker.table).grow_if_due(nodes.load(Relaxed), state.nodes());
            let pages = worker.table.pages_in_use();
            let mut stop = None;
            let mut go_on = |own_nodes| {
                (worker.table).grow_if_due(nodes.load(Relaxed), state.nodes());
                let is_long = own_nodes >= nodes_before_helpers && pages > 0;
                stop = if let Err(limit) = self.monitor.check(nodes.load(Relaxed)) {
                    Some(Stop::Limit(limit))
                } else if worker.table.pages_in_use() != pages {
                    Some(Stop::TableGrew)
                } else {
                    (is_long && state.free_threads() > 0).then_some(Stop::WantsHelpers)
                };
                stop.is_none()
            };
            if let Ok(bound) = (Job { root, beta, nodes }).run(worker, helpers, &mut go_on) {
                return Ok(bound);
            }
            match stop.expect("only `go_on` interrupts the asking thread") {
                Stop::Limit(limit) => return Err(limit),
                // A search that outgrows the table is long too.
                Stop::TableGrew | Stop::WantsHelpers => {
                    helpers = state.free_threads().max(0) as usize;
                    // The search must finish even if the system refuses every thread.
                    nodes_before_helpers = nodes_before_helpers.saturating_mul(2);
                }
            }
        }
    }
}

/// The value network's guess at a score within `bounds`, if the search is deep enough to pay for
/// it. The guess is moved one step away from a draw, as a beta further from 0 has a nearer horizon,
/// and so costs less if it is wrong.
fn estimated_score(instructions: InstructionSet, root: &Node, bounds: Bounds) -> Option<i32> {
    let Bounds { lower, upper } = bounds;
    let pays = root.ply <= GUESS_PLY && root.depth(next_beta(bounds)) >= GUESS_DEPTH;
    let mut evaluator = (pays && upper - lower > 1).then(Evaluator::trained)??;
    let score = with_simd!(instructions, simd => evaluator.guess(simd, root, lower, upper));
    Some(score + score.signum())
}

/// Turns a `score` for the side to move on `board` into X's, or back.
fn for_x(score: i32, board: &Board) -> i32 {
    if board.side_to_move() == Side::X {
        score
    } else {
        -score
    }
}

/// The beta to try next for a score within `bounds`, with no guess. A beta far from a draw has a
/// near horizon and is cheap, so the searches close in from both ends, instead of bisecting from
/// the start.
fn next_beta(Bounds { lower, upper }: Bounds) -> i32 {
    if upper - lower <= STRIDE {
        // Bisect. If two betas are equally central, take the one nearer a draw: close to the true
        // score, a win is easier to prove with a move to spare.
        (lower + upper + 1 + i32::from(lower < 0)).div_euclid(2)
    } else if upper > -lower {
        (upper - STRIDE + 1).max(1)
    } else {
        (lower + STRIDE).min(0)
    }
}

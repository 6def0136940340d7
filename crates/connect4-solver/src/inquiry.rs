//! From yes-or-no searches to a score: which targets to try, and in what order.

use connect4_core::Board;

use crate::engine::node::{Glance, win_at};
use crate::engine::table::Bounds;
use crate::prober::{Limits, Prober};
use crate::resources::Resources;
use crate::{SolveError, book};

/// How far one probe tries to move a bound.
const STRIDE: i32 = 5;

/// The work on one question from a user, in integer scores.
pub(crate) struct Inquiry<'a> {
    prober: Prober<'a>,
    use_book: bool,
}

impl<'a> Inquiry<'a> {
    /// An inquiry that has cost nothing yet.
    pub(crate) fn new(resources: &'a Resources, limits: Limits<'a>) -> Self {
        Self {
            prober: Prober::new(resources, limits),
            use_book: resources.settings.book(),
        }
    }

    /// The exact score of `board`.
    pub(crate) fn score(&mut self, board: &Board) -> Result<i32, SolveError> {
        self.clamped(board, -21, 21)
    }

    /// The sign of the score of `board`.
    pub(crate) fn sign(&mut self, board: &Board) -> Result<i32, SolveError> {
        self.clamped(board, -1, 1)
    }

    /// Whether the score of `board` is at least `target`.
    pub(crate) fn reaches(&mut self, board: &Board, target: i32) -> Result<bool, SolveError> {
        Ok(self.clamped(board, target - 1, target)? == target)
    }

    /// The score of `board`, clamped to `min..=max`.
    fn clamped(&mut self, board: &Board, min: i32, max: i32) -> Result<i32, SolveError> {
        let node = match Glance::at(board) {
            Glance::Plain(score) => return Ok(score.clamp(min, max)),
            Glance::Open(node) => node,
        };
        if self.use_book
            && let Some(score) = book::score(&node)
        {
            return Ok(score.clamp(min, max));
        }
        let mut known = Bounds {
            lower: (-win_at(node.ply + 3)).clamp(min, max),
            upper: win_at(node.ply + 2).clamp(min, max),
        };
        while known.lower < known.upper {
            let target = next_target(known);
            let bound = self.prober.probe(&node, target)?;
            if bound >= target {
                known.lower = bound.min(max);
            } else {
                known.upper = bound.max(min);
            }
        }
        Ok(known.lower)
    }
}

/// The target to try next for a score within `known`. Targets far from a draw
/// have near horizons and are cheap, so it closes in from both ends.
fn next_target(Bounds { lower, upper }: Bounds) -> i32 {
    if upper - lower <= STRIDE {
        // Of two middles, take the one nearer a draw: a win is cheaper to prove with time to spare.
        (lower + upper + 1 + i32::from(lower < 0)).div_euclid(2)
    } else if upper > -lower {
        (upper - STRIDE + 1).max(1)
    } else {
        (lower + STRIDE).min(0)
    }
}

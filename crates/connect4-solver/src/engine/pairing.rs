//! Bounds without search, from strategies that only ever answer.
//!
//! After its move the mover can pair off the empty cells and always answer in
//! the other cell of the pair:
//!
//! - Two cells on top of each other are a pair, and the mover gets the upper
//!   one, since the waiter must play the lower first (Allis's claimeven).
//! - That leaves a spare playable cell in some columns. These are paired with
//!   each other, and the waiter gets at most one of a pair (baseinverse).
//! - The game ends where the mover gets a cell that gives it a four, so nothing
//!   above that cell is ever played (aftereven).
//!
//! The cells to pair must be even in number. They are after O's move, and O
//! claims the even rows. After X's move they are if X has a threat in an odd
//! row: it claims the odd rows up to that threat, and the even rows elsewhere.
//! If the cells that the waiter can get hold no four, the mover cannot lose.

use std::ops::ControlFlow::{self, Break, Continue};

use super::bits::{
    ACROSS, CELLS, EVEN_ROWS, ODD_ROWS, Ones, UP, columns_of, diagonal_fours, fours, playable,
    under,
};
use super::children::Children;
use super::node::{Node, win_at};
use super::simd::{Lanes, Simd};

/// A score that reaches `target` and that the mover of `node` is sure of.
/// Failing that, the lanes in which it at least cannot lose.
#[inline(always)]
pub(crate) fn pair_off<S: Simd>(
    node: &Node,
    children: &Children<S>,
    target: i32,
) -> ControlFlow<i32, u8> {
    let stacked = !children.occupied & CELLS ^ playable(children.occupied);
    // The upper cell of each upright pair.
    let (lanes, claimed) = if node.x_to_move() {
        let odd_threat = (children.threats & stacked & ODD_ROWS).lowest();
        let lanes = children.lanes & !odd_threat.empty_lanes();
        if lanes == 0 {
            return Continue(0);
        }
        (lanes, stacked & (columns_of(odd_threat) ^ EVEN_ROWS))
    } else {
        (children.lanes, stacked & EVEN_ROWS)
    };

    let in_play = under(children.threats & claimed);
    let conceded = !children.occupied & !claimed & in_play;
    let own = children.mover | claimed;
    // A four across ends the game before the four cells above it are all taken.
    let own_across = fours(own, ACROSS);
    let in_time = under(own_across);

    let spare = conceded & !(claimed >> 1);
    let (first, second) = (spare.lowest(), spare.without_lowest().lowest());
    let theirs = conceded | node.waiter();
    let dangers = lines(theirs ^ first, in_time) | lines(theirs ^ second, in_time);
    let safe = dangers.empty_lanes() & lanes;
    if safe == 0 {
        return Continue(0);
    }

    let winning = safe & !(own_across | diagonal_fours(own)).empty_lanes();
    let (in_play, endings) = (in_play.to_array(), (children.threats & claimed).to_array());
    let mut score = 0;
    for lane in Ones(winning.into()) {
        // The waiter holds out longest by filling all but the cells under threats.
        let doors = endings[lane] >> 1 & in_play[lane];
        let last_ply = (in_play[lane].count_ones() - doors.count_ones() + 1).min(41);
        score = score.max(win_at(last_ply as i32));
    }
    if score >= target {
        Break(score)
    } else {
        Continue(safe)
    }
}

/// The first cell of each four in `cells`; of those across, only the ones `in_time`.
#[inline(always)]
fn lines<S: Simd>(cells: Lanes<S>, in_time: Lanes<S>) -> Lanes<S> {
    fours(cells, ACROSS) & in_time | fours(cells, UP) | diagonal_fours(cells)
}

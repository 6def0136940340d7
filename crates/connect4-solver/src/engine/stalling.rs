//! A bound without search: the waiter cannot win in the moves that it has left.
//!
//! To refute a score, the mover need not hold for ever, only for the waiter's
//! next `k` moves. Let it always answer on top of the waiter's disc:
//!
//! - A cell with `n` empty cells under it then costs the waiter `n / 2 + 1`
//!   moves, and lines that cost more than `k` do not matter.
//! - If `n` is odd, the mover gets the cell. Each line that matters must have
//!   such a cell, and the highest is kept as its guard.
//! - Where the answer is not possible (the column is full, or the next cell is
//!   just under a guard) the mover plays any cell below all guards' pairs. Such
//!   a spare move can hand the waiter an odd cell, but never a guard, and it
//!   makes no line cheaper than the costs above, except along the top row,
//!   where the waiter's discs go unanswered and it saves at most one move.
//! - The waiter never gets three cells in a row of one column, so upright lines
//!   do not matter.
//!
//! The strategy breaks only when the mover has no spare move left. If that
//! cannot happen before the waiter's last move, the mover holds.

use std::ops::ControlFlow::{self, Break, Continue};

use super::bits::{
    ACROSS, BOTTOM, CELLS, EVEN_ROWS, FALLING, Ones, RISING, columns_of, fours, playable, under,
};
use super::children::Children;
use super::node::Node;
use super::simd::{Lanes, Simd};

/// With more moves than this, the waiter nearly always outlasts the spare ones.
pub(crate) const MAX_MOVES: i32 = 7;
/// The top cell of each column.
const TOP: u64 = BOTTOM << 5;

/// Tries to keep the waiter from winning in its next `k` moves, up to [`MAX_MOVES`].
/// Failing that, gives the lanes in which every line that matters has a guard.
#[inline(always)]
pub(crate) fn stall<S: Simd>(node: &Node, children: &Children<S>, k: i32) -> ControlFlow<(), u8> {
    let empty = !children.occupied & CELLS;
    let odd = empty & (columns_of(playable(children.occupied) & EVEN_ROWS) ^ EVEN_ROWS);
    let two = empty & (empty << 2);
    let three = two & (two << 2);
    let costs = [empty ^ two ^ three, two];
    let open = empty | node.waiter();
    let [budget, budget_across] = BUDGETS[k as usize & 7];

    let across = fours(open, ACROSS) & within(costs, ACROSS, budget_across);
    let falling = fours(open, FALLING) & within(costs, FALLING, budget);
    let rising = fours(open, RISING) & within(costs, RISING, budget);
    // Walk down each line from its highest cell, until it meets an odd one.
    let (mut across, mut falling, mut rising) = (across, falling, rising << (3 * RISING));
    let mut guards = (across | falling | rising) & odd;
    for _ in 0..3 {
        across = (across & !odd) << ACROSS;
        falling = (falling & !odd) << FALLING;
        rising = (rising & !odd) >> RISING;
        guards = guards | (across | falling | rising) & odd;
    }
    let guarded = ((across | falling | rising) & !odd).empty_lanes() & children.lanes;

    let spare = under(guards >> 1).to_array();
    for lane in Ones(guarded.into()) {
        if plies_to_zugzwang(spare[lane], node.ply + 1) >= 2 * k - 1 {
            return Break(());
        }
    }
    Continue(guarded)
}

/// The fewest plies after `ply` in which the mover can run out of moves, given
/// the `spare` cells (occupied ones included) below the guards' pairs.
#[inline(always)]
fn plies_to_zugzwang(spare: u64, ply: i32) -> i32 {
    let plies = spare.count_ones() as i32 - ply;
    // After an even number it is the waiter's turn, so the waiter must also fill
    // a column that has an odd number of cells left: three or five.
    let next = playable(spare);
    let extra = if next & BOTTOM << 3 != 0 {
        3
    } else if next & BOTTOM << 1 != 0 {
        5
    } else {
        42
    };
    plies + if plies & 1 == 1 { 0 } else { extra }
}

/// For each number of moves, the four bits of the budget of the line that starts
/// at each cell: for diagonal lines, and for lines across.
const BUDGETS: [[[u64; 4]; 2]; MAX_MOVES as usize + 1] = {
    let mut budgets = [[[0; 4]; 2]; MAX_MOVES as usize + 1];
    let mut index = 0;
    while index < 4 * budgets.len() {
        let (k, bit) = (index / 4, index % 4);
        let (plain, top) = (k as u64 >> bit & 1, (k as u64 + 1) >> bit & 1);
        budgets[k][0][bit] = plain * CELLS;
        budgets[k][1][bit] = plain * (CELLS ^ TOP) + top * TOP;
        index += 1;
    }
    budgets
};

/// The cells from which four `costs`, `step` apart, add up to at most `budget`.
/// Numbers are held as one bitboard for each bit, lowest first.
#[inline(always)]
fn within<S: Simd>(costs: [Lanes<S>; 2], step: u64, budget: [u64; 4]) -> Lanes<S> {
    let (a0, carry) = half_add(costs[0], costs[0] >> step);
    let (a1, a2) = full_add(costs[1], costs[1] >> step, carry);
    let (b0, carry) = half_add(a0, a0 >> (2 * step));
    let (b1, carry) = full_add(a1, a1 >> (2 * step), carry);
    let (b2, b3) = full_add(a2, a2 >> (2 * step), carry);
    let mut over = b0 & !budget[0];
    for (bit, limit) in [(b1, budget[1]), (b2, budget[2]), (b3, budget[3])] {
        over = bit & over | (bit | over) & !limit;
    }
    !over
}

/// The sum and the carry of two bits.
#[inline(always)]
fn half_add<S: Simd>(a: Lanes<S>, b: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
    (a ^ b, a & b)
}

/// The sum and the carry of three bits.
#[inline(always)]
fn full_add<S: Simd>(a: Lanes<S>, b: Lanes<S>, c: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

//! What the move-ordering network sees of a position, as numbers of weight rows.

use super::bits::{ACROSS, BOTTOM, Bits, CELLS, FALLING, RISING, fours};
use super::children::{Moves, lane};
use super::network::NEURONS;
use super::node::Node;
use super::simd::{Lanes, Simd};

/// The sets of cells that are shown column by column: for each side, its
/// threats and the cells that would make one.
const PLANES: usize = 4;
/// The targets that are told apart on each side of a draw.
const TARGETS: i32 = 16;

/// First row for a column's discs: 128 rows a column.
const DISCS: usize = 0;
/// First row for a column of a plane: 64 rows a column.
const PLANE_COLUMNS: usize = DISCS + 7 * 128;
/// First row for the side to move and its target.
const GOAL: usize = PLANE_COLUMNS + PLANES * 7 * 64;
/// First row for the number of discs that can still fall.
const DEPTH: usize = GOAL + 2 * 2 * TARGETS as usize;
/// First row for the cell played: 64 rows for each [`role`].
const PLAYED: usize = DEPTH + 64;
/// First row for the cell of a new threat, or 63 for none: 64 rows a side.
const NEW_THREAT: usize = PLAYED + 4 * 64;
/// First row for the number of replies, promising or not: 16 rows a role.
const REPLIES: usize = NEW_THREAT + 2 * 64;
/// First row of output weights for the cell played: 64 rows a role.
const OUTPUT: usize = REPLIES + 4 * 16;
/// First row of the quick ratings: one number for each row that describes a move.
const QUICK: usize = OUTPUT + 4 * 64;
/// The number of rows.
pub(crate) const ROWS: usize = QUICK + (OUTPUT - PLAYED).div_ceil(NEURONS);

/// The number of rows that describe a position.
#[cfg(feature = "unstable-workshop")]
pub(crate) const POSITION_ROWS: usize = 7 + 7 * PLANES + 2;

/// The rows that describe one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveRows {
    /// Added to the position's rows.
    pub(crate) inputs: [usize; 4],
    /// Weighs the resulting neurons into the move's rating.
    pub(crate) output: usize,
}

impl MoveRows {
    /// Where among all weights the parts of the move's quick rating are.
    #[inline(always)]
    pub(crate) fn quick(&self) -> [usize; 4] {
        self.inputs.map(|row| QUICK * NEURONS + row - PLAYED)
    }
}

/// Calls `visit` with each row that describes `node` on its way to `target`.
#[inline(always)]
pub(crate) fn position_rows<S: Simd>(
    simd: S,
    node: &Node,
    target: i32,
    mut visit: impl FnMut(usize),
) {
    let mover = (node.mover, node.mover_threats);
    let waiter = (node.waiter(), node.waiter_threats);
    let ((x, x_threats), (o, o_threats)) =
        std::hint::select_unpredictable(node.x_to_move(), (mover, waiter), (waiter, mover));
    let discs = Lanes::new(simd, [x, o, 0, 0, 0, 0, 0, 0]);
    let empty = !node.occupied & CELLS;
    let open = discs | empty;
    let builders = builders(discs, open, ACROSS)
        | builders(discs, open, RISING)
        | builders(discs, open, FALLING);
    let [x_builders, o_builders, ..] = (builders & empty).to_array();

    let key = x + node.occupied + BOTTOM;
    for column in 0..7 {
        visit(DISCS + column * 128 + (key >> (8 * column) & 127) as usize);
    }
    let planes: [u64; PLANES] = [x_threats, o_threats, x_builders, o_builders];
    for (plane, marks) in planes.into_iter().enumerate() {
        for column in 0..7 {
            let cells = (marks >> (8 * column) & 63) as usize;
            visit(PLANE_COLUMNS + (plane * 7 + column) * 64 + cells);
        }
    }
    let goal = (target + TARGETS - 1).clamp(0, 2 * TARGETS - 1);
    visit(GOAL + (2 * goal + (node.ply & 1)) as usize);
    visit(DEPTH + (node.depth(target) & 63) as usize);
}

/// The rows that describe playing `cell`.
#[inline(always)]
pub(crate) fn move_rows(node: &Node, target: i32, moves: &Moves, cell: usize) -> MoveRows {
    let role = role(node, target);
    let threat_rows = NEW_THREAT + (role & 1) * 64;
    let new = moves.threats[lane(cell)] & !node.mover_threats;
    let first = (new | 1 << 63).trailing_zeros() as usize;
    let second = (new & new.wrapping_sub(1) | 1 << 63).trailing_zeros() as usize;
    let replies = moves.replies[lane(cell)].count_ones() as usize & 7;
    let promising = moves.promising >> lane(cell) & 1;
    MoveRows {
        inputs: [
            PLAYED + role * 64 + (cell & 63),
            threat_rows + first,
            threat_rows + second,
            REPLIES + role * 16 + promising * 8 + replies,
        ],
        output: OUTPUT + role * 64 + (cell & 63),
    }
}

/// Which side moves (bit 0), and whether it must win rather than hold (bit 1).
#[inline(always)]
fn role(node: &Node, target: i32) -> usize {
    (node.ply & 1) as usize | usize::from(target > 0) << 1
}

/// The cells of the lines within `open` that hold two or more of `discs`.
#[inline(always)]
fn builders<B: Bits>(discs: B, open: B, step: u64) -> B {
    let (both, either) = (discs & (discs >> step), discs | (discs >> step));
    let two = both | (both >> (2 * step)) | either & (either >> (2 * step));
    let starts = two & fours(open, step);
    let halves = starts | (starts << step);
    halves | (halves << (2 * step))
}

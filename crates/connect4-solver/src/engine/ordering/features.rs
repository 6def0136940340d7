//! The inputs of the policy network.
//!
//! Each input is one-hot, such as "column 3 holds this stack of discs", and selects one row of
//! weights. This file turns a position and a move into the numbers of their rows. The constants
//! lay the rows out, in the order of `data/weights.bin`.

use crate::engine::bitboard::{
    ACROSS, BOTTOM, Bits, CELLS, FALLING, RISING, cells_of_fours, fours,
};
use crate::engine::children::{Moves, lane};
use crate::engine::node::Node;
use crate::engine::simd::{Lanes, NEURONS, Simd};

/// The sets of cells that are shown column by column: for each side, its
/// threats and the cells that would make one.
const PLANES: usize = 4;
/// The values of beta that are told apart on each side of a draw.
const BETAS: i32 = 16;

/// First row for a column's discs: 128 rows a column.
const DISCS: usize = 0;
/// First row for a column of a plane: 64 rows a column.
const PLANE_COLUMNS: usize = DISCS + 7 * 128;
/// First row for the side to move and beta.
const BETA: usize = PLANE_COLUMNS + PLANES * 7 * 64;
/// First row for the node's depth.
const DEPTH: usize = BETA + 2 * 2 * BETAS as usize;
/// First row for the cell played: 64 rows for each [`role`].
const PLAYED: usize = DEPTH + 64;
/// First row for the cell of a new threat, or 63 for none: 64 rows a side.
const NEW_THREAT: usize = PLAYED + 4 * 64;
/// First row for the number of replies, with or without a near miss: 16 rows a role.
const REPLIES: usize = NEW_THREAT + 2 * 64;
/// First row of output weights for the cell played: 64 rows a role.
const OUTPUT: usize = REPLIES + 4 * 16;
/// First row of the linear ratings: one number for each row that describes a move.
const LINEAR: usize = OUTPUT + 4 * 64;
/// The number of rows.
pub(crate) const ROWS: usize = LINEAR + (OUTPUT - PLAYED).div_ceil(NEURONS);

/// The number of rows that describe a position.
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
    /// Where among all weights the parts of the move's linear rating are.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn linear(&self) -> [usize; 4] {
        self.inputs.map(|row| LINEAR * NEURONS + row - PLAYED)
    }
}

/// What both networks see of each side: X first, then O.
pub(crate) struct Sides {
    pub(crate) discs: [u64; 2],
    pub(crate) threats: [u64; 2],
    /// The empty cells where one more disc makes a threat.
    pub(crate) makers: [u64; 2],
}

impl Sides {
    /// The sides at `node`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn of<S: Simd>(simd: S, node: &Node) -> Self {
        let us = (node.ours, node.our_threats);
        let them = (node.theirs(), node.their_threats);
        let ((x, x_threats), (o, o_threats)) =
            std::hint::select_unpredictable(node.x_to_move(), (us, them), (them, us));
        let discs = Lanes::pair(simd, x, o);
        let empty = !node.occupied & CELLS;
        let open = discs | empty;
        let makers = threat_makers(discs, open, ACROSS)
            | threat_makers(discs, open, RISING)
            | threat_makers(discs, open, FALLING);
        let makers = makers & empty;
        Self {
            discs: [x, o],
            threats: [x_threats, o_threats],
            makers: [makers.get(0), makers.get(1)],
        }
    }
}

/// Calls `visit` with each row that describes `node` and `beta`.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn position_rows<S: Simd>(
    simd: S,
    node: &Node,
    beta: i32,
    mut visit: impl FnMut(usize),
) {
    let Sides {
        discs: [x, _],
        threats,
        makers,
    } = Sides::of(simd, node);
    let key = x + node.occupied + BOTTOM;
    for column in 0..7 {
        visit(DISCS + column * 128 + (key >> (8 * column) & 127) as usize);
    }
    let planes: [u64; PLANES] = [threats[0], threats[1], makers[0], makers[1]];
    for (plane, marks) in planes.into_iter().enumerate() {
        for column in 0..7 {
            let cells = (marks >> (8 * column) & 63) as usize;
            visit(PLANE_COLUMNS + (plane * 7 + column) * 64 + cells);
        }
    }
    visit(BETA + beta_input(node, beta));
    visit(DEPTH + (node.depth(beta) & 63) as usize);
}

/// The rows that describe playing `cell`.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn move_rows(node: &Node, beta: i32, moves: &Moves, cell: usize) -> MoveRows {
    let role = role(node, beta);
    let threat_rows = NEW_THREAT + (role & 1) * 64;
    let new = moves.threats[lane(cell)] & !node.our_threats;
    let first = (new | 1 << 63).trailing_zeros() as usize;
    let second = (new & new.wrapping_sub(1) | 1 << 63).trailing_zeros() as usize;
    let replies = moves.replies[lane(cell)].count_ones() as usize & 7;
    let near_miss = moves.near_misses >> lane(cell) & 1;
    MoveRows {
        inputs: [
            PLAYED + role * 64 + (cell & 63),
            threat_rows + first,
            threat_rows + second,
            REPLIES + role * 16 + near_miss * 8 + replies,
        ],
        output: OUTPUT + role * 64 + (cell & 63),
    }
}

/// The side to move and `beta`, as a number below 64.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn beta_input(node: &Node, beta: i32) -> usize {
    let window = (beta + BETAS - 1).clamp(0, 2 * BETAS - 1);
    (2 * window + (node.ply & 1)) as usize
}

/// Which side moves (bit 0), and whether it must win rather than hold (bit 1).
#[cfg_attr(optimized, inline(always))]
pub(crate) fn role(node: &Node, beta: i32) -> usize {
    (node.ply & 1) as usize | usize::from(beta > 0) << 1
}

/// The cells of the lines within `open` that hold two or more of `discs`: where one more disc
/// makes a threat.
#[cfg_attr(optimized, inline(always))]
fn threat_makers<B: Bits>(discs: B, open: B, step: u64) -> B {
    let (both, either) = (discs & (discs >> step), discs | (discs >> step));
    let two = both | (both >> (2 * step)) | either & (either >> (2 * step));
    cells_of_fours(two & fours(open, step), step)
}

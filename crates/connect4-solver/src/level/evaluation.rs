//! A depth-limited search with a heuristic evaluation, for the levels that do not play exactly.

use connect4_core::{Board, Column, Side, Status};

/// The value of a win, less one for each disc on the board by then. It dwarfs any evaluation.
const WIN: i32 = 100_000;

/// Ever smaller blocks of cells around the centre, where a disc is part of more lines.
const CENTRES: [u64; 3] = [
    0x0000_1e3f_3f3f_1e00,
    0x0000_001e_3f1e_0000,
    0x0000_0000_1e00_0000,
];

/// The rows in which a threat tends to win as the board fills: odd for X, and even for O.
const GOOD_ROWS: [u64; 2] = [0x0015_1515_1515_1515, 0x002a_2a2a_2a2a_2a2a];

/// The worth of a disc in one of the [`CENTRES`].
const CENTRE: i32 = 2;

/// The worth of a threat, which counts double in one of the [`GOOD_ROWS`].
const THREAT: i32 = 10;

/// The value of `board` for the side to move, by a search that finds every four within `plies` more
/// discs.
pub(crate) fn value(board: &Board, plies: u32) -> i32 {
    negamax(board, plies, -WIN, WIN)
}

/// Whether `value` is that of a win or a loss.
pub(super) fn is_decided(value: i32) -> bool {
    value.abs() > WIN / 2
}

/// [`value`], but only a bound on it if it is outside `alpha..beta`.
fn negamax(board: &Board, plies: u32, mut alpha: i32, beta: i32) -> i32 {
    let side = board.side_to_move();
    match board.status() {
        Status::Won(_) => return board.ply() as i32 - WIN,
        Status::Draw => return 0,
        Status::InProgress if plies == 0 => return evaluate(board, side) - evaluate(board, !side),
        Status::InProgress => {}
    }
    if !board.winning_moves(side).is_empty() {
        return WIN - board.ply() as i32 - 1;
    }
    for child in Column::CENTRE_FIRST.iter().flat_map(|&c| board.play(c)) {
        alpha = alpha.max(-negamax(&child, plies - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// How promising the discs of `side` look.
fn evaluate(board: &Board, side: Side) -> i32 {
    let count = |cells: u64| cells.count_ones() as i32;
    let (discs, threats) = (board.discs(side), board.threats(side));
    let central: i32 = CENTRES.iter().map(|centre| count(discs & centre)).sum();
    CENTRE * central + THREAT * (count(threats) + count(threats & GOOD_ROWS[side.index()]))
}

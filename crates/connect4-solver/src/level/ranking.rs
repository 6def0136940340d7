//! How a level ranks its moves without the solver.

use std::cmp::Reverse;

use connect4_core::{Board, Column};

use super::{Level, evaluation};
use crate::random::scramble;
use crate::search::urgent_first;

/// The columns from the most to the least appealing to `level`, with the full ones last. The levels
/// that ask the solver use this to choose among moves that it does not tell apart.
pub(crate) fn ranking(board: &Board, level: Level, seed: u64) -> [Column; 7] {
    let (plies, noise) = temperament(level);
    let appeal = |child: Board| {
        let value = -evaluation::value(&child, plies - 1);
        let bonus = (scramble(scramble(seed) ^ child.key()) % noise) as i32;
        // A win or a loss gets no noise. Otherwise a level that sees its loss could pick a faster
        // one, and seem to give up.
        (
            value
                + if evaluation::is_decided(value) {
                    0
                } else {
                    bonus
                },
            bonus,
        )
    };
    let mut columns = Column::CENTRE_FIRST;
    columns.sort_by_cached_key(|&column| Reverse(board.play(column).ok().map(appeal)));
    urgent_first(board, columns)
}

/// How many discs `level` sees ahead, its own included, and the range of the random bonus that
/// makes games vary.
fn temperament(level: Level) -> (u32, u64) {
    match level {
        Level::Easy => (1, 30),
        Level::Medium | Level::Perfect => (4, 20),
        Level::Hard | Level::Expert => (8, 8),
    }
}

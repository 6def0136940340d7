//! Limits how many bot processes a large field keeps alive, without restarting them for every game.

use std::collections::VecDeque;

use crate::{Bot, Pairing};

/// The most programs that stay alive between their games. Each holds two files open here, and some
/// systems allow only 256.
const MAX_IDLE: usize = 64;
/// The number of players in a block of [`order_of_play`]. Two blocks fit within [`MAX_IDLE`], with
/// room for some copies of bots.
const BLOCK: usize = 24;

/// The bots that are not playing, each with its player's index. The longest idle comes first.
#[derive(Debug, Default)]
pub(super) struct Pool(pub(super) VecDeque<(usize, Bot)>);

impl Pool {
    /// An idle bot of `player`, if there is one.
    pub(super) fn take(&mut self, player: usize) -> Option<Bot> {
        let index = self.0.iter().rposition(|(of, _)| *of == player)?;
        self.0.remove(index).map(|(_, bot)| bot)
    }

    /// Takes out the longest idle bots beyond [`MAX_IDLE`]. They are returned rather than dropped
    /// here, because dropping a bot blocks until its program has ended.
    pub(super) fn surplus(&mut self) -> Vec<(usize, Bot)> {
        let count = self.0.len().saturating_sub(MAX_IDLE);
        self.0.drain(..count).collect()
    }
}

/// The indices of `pairings`, in the order in which a round plays them.
///
/// All games between two blocks of players come together, so that their programs stay in the pool.
/// Among those, games that follow each other have different players, so that few bots need a copy.
pub(super) fn order_of_play(pairings: &[Pairing]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..pairings.len());
    order.sort_by_key(|&index| {
        let [a, b] = pairings[index].contestants;
        (a / BLOCK, b / BLOCK, (a + b) % BLOCK)
    });
    order
}

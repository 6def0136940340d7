//! A position as the search sees it.

use connect4_core::Board;

use super::bits::{BOTTOM, playable, threats};

/// A position whose result is not plain: the game goes on, the side to move
/// (the mover) cannot win at once, and it has a move that does not lose at once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// The mover's discs.
    pub(crate) mover: u64,
    /// Both sides' discs.
    pub(crate) occupied: u64,
    /// The empty cells that would give the mover a four.
    pub(crate) mover_threats: u64,
    /// The empty cells that would give the other side (the waiter) a four.
    pub(crate) waiter_threats: u64,
    /// The cells that the mover can play without losing to the reply.
    pub(crate) moves: u64,
    /// The number of discs.
    pub(crate) ply: i32,
}

/// What a board turns out to be at a glance.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Glance {
    /// The game is over or about to be, with this score.
    Plain(i32),
    /// It needs a search.
    Open(Node),
}

/// The score of a win by the disc that is dropped onto `ply` others; 0 if the
/// board has no room for that disc.
#[inline(always)]
pub(crate) const fn win_at(ply: i32) -> i32 {
    if ply < 42 { (43 - ply) >> 1 } else { 0 }
}

impl Glance {
    /// Looks at `board`.
    pub(crate) fn at(board: &Board) -> Self {
        let side = board.side_to_move();
        let (mover, waiter) = (board.discs(side), board.discs(!side));
        let occupied = mover | waiter;
        let ply = occupied.count_ones() as i32;
        if board.status().winner().is_some() {
            return Self::Plain(-win_at(ply - 1));
        }
        let (mover_threats, waiter_threats) = (threats(mover, occupied), threats(waiter, occupied));
        let playable = playable(occupied);
        if playable & mover_threats != 0 {
            return Self::Plain(win_at(ply));
        }
        let blocks = playable & waiter_threats;
        let moves = if blocks == 0 { playable } else { blocks } & !(waiter_threats >> 1);
        if moves == 0 || blocks.count_ones() > 1 {
            return Self::Plain(-win_at(ply + 1));
        }
        Self::Open(Node {
            mover,
            occupied,
            mover_threats,
            waiter_threats,
            moves,
            ply,
        })
    }
}

impl Node {
    /// The waiter's discs.
    #[inline(always)]
    pub(crate) fn waiter(&self) -> u64 {
        self.mover ^ self.occupied
    }

    /// Whether the mover is the side that began the game.
    #[inline(always)]
    pub(crate) fn x_to_move(&self) -> bool {
        self.ply & 1 == 0
    }

    /// The mover's discs and a marker on top of each column: 56 bits that no
    /// other position has.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        self.mover + self.occupied + BOTTOM
    }

    /// The [`key`](Self::key) after the mover has played `cell`.
    #[inline(always)]
    pub(crate) fn key_after(&self, cell: usize) -> u64 {
        self.waiter() + self.occupied + BOTTOM + (1 << cell)
    }

    /// About how many more discs can fall before it is clear whether the mover
    /// reaches `target`: a measure of how large the search may be.
    #[inline(always)]
    pub(crate) fn depth(&self, target: i32) -> i32 {
        43 - self.ply - (2 * target - 1).abs()
    }
}

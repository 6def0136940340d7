//! Which positions a book stores, and where in its bytes.

use connect4_core::Board;

use super::ribbon::Ribbon;
use crate::engine::bitboard::canonical;
use crate::engine::node::{Node, Position};

/// The shape of a book: the ribbon of its last ply, followed by that of its early plies. The plies
/// between them take no room, as minimax gives their scores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// The number of discs in the nodes of the `last` ribbon.
    pub(crate) last_ply: usize,
    pub(crate) last: Ribbon,
    /// The most discs in a node of the `early` ribbon.
    pub(crate) early_plies: usize,
    pub(crate) early: Ribbon,
}

impl Layout {
    /// The size of the book.
    pub(crate) const fn bytes(&self) -> usize {
        self.last.bytes() + self.early.bytes()
    }

    /// The score of `board` by the bytes of a `book`, unless it has too many discs.
    pub(crate) fn score(&self, book: &[u8], board: &Board) -> Option<i32> {
        let node = match Position::of(board) {
            Position::Trivial(score) => return Some(score),
            Position::Open(node) => node,
        };
        let (last, early) = book.split_at_checked(self.last.bytes())?;
        match board.ply() {
            ply if ply <= self.early_plies => Some(self.early.get(early, Self::key(&node))),
            ply if ply == self.last_ply => Some(self.last.get(last, Self::key(&node))),
            ply if ply > self.last_ply => None,
            _ => (board.children())
                .map(|(_, child)| self.score(book, &child).map(|score| -score))
                .max()?,
        }
    }

    /// The key of `node` and of its mirror image.
    pub(crate) fn key(node: &Node) -> u64 {
        canonical(node.key())
    }
}

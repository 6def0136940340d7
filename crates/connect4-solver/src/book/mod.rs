//! The opening book: the exact score of every position of up to 13 discs.
//!
//! It has two [`ribbon`]s, which hold values without their keys: one for the positions of 13 discs,
//! and one for those of up to 10. Those of 11 and 12 follow by minimax, in at most 49 look-ups.
//! A second, small book has the same [`Layout`] with fewer plies.
//!
//! # Why no position can get another's score
//!
//! A ribbon returns exactly what was stored for each of its keys, and noise for any other. So it
//! must never be asked for another, and it never is. A [`Board`] can only hold a position that a
//! legal game reaches, and the builder follows every legal game, and stores every node that it
//! meets with those numbers of discs. Only mirror images share a key, and they share their score.
//!
//! So the data depends on `Position::of`, `Node::key` and [`scramble`].
//! After a change to one of them, the tests fail until
//! `make book` has been run, and [`CHECKSUM`] is that of the new file.

mod layout;
mod ribbon;

use std::borrow::Cow;
use std::fmt;

use connect4_core::{Board, Column};

pub(crate) use self::layout::Layout;
use self::ribbon::Ribbon;
use crate::random::scramble;

/// The whole book. Its 10,295,662 nodes of 13 discs have scores from -13 to 14.
pub(crate) const WHOLE: Layout = Layout {
    last_ply: 13,
    last: Ribbon::new(10_295_662, 5, -16),
    early_plies: 10,
    early: Ribbon::new(1_000_000, 6, -32),
};

/// A small book of the first plies alone, which a web page can download quickly. Its 234,724 nodes
/// of 9 discs have scores from -15 to 16.
#[cfg(any(
    all(test, feature = "book"),
    feature = "unstable-tools",
    feature = "unstable-web"
))]
pub(crate) const FIRST_PLIES: Layout = Layout {
    last_ply: 9,
    last: Ribbon::new(234_724, 5, -15),
    early_plies: 7,
    early: Ribbon::new(35_758, 6, -32),
};

/// The book, as `make book` writes it.
#[cfg(feature = "book")]
static BUILT_IN: Option<&[u8]> = Some(include_bytes!("../../data/book.bin"));
#[cfg(not(feature = "book"))]
static BUILT_IN: Option<&[u8]> = None;

/// The size of the book.
const BYTES: usize = WHOLE.bytes();
/// The book's [`checksum`].
const CHECKSUM: u64 = 0x047c_8a43_0e18_7a21;

/// Why some bytes are not the opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum BookError {
    /// The number of bytes is wrong. This is the number that was given.
    #[error("the file is not the opening book: it has {0} bytes, and the book has {BYTES}")]
    Size(usize),
    /// The size is right, but the contents differ from the book's.
    #[error("the opening book is damaged, or is that of another version")]
    Damaged,
}

/// A book whose bytes are known to be right.
pub(crate) struct Book {
    layout: Layout,
    bytes: Cow<'static, [u8]>,
}

impl fmt::Debug for Book {
    /// Leaves out the book's bytes, of which there are millions.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Book").finish_non_exhaustive()
    }
}

impl Book {
    /// The book that is compiled in, if one is.
    pub(crate) fn built_in() -> Option<Self> {
        BUILT_IN.map(|bytes| Self::new(WHOLE, bytes))
    }

    /// The [`FIRST_PLIES`] of the book.
    #[cfg(any(all(test, feature = "book"), feature = "unstable-web"))]
    pub(crate) fn first_plies() -> Self {
        Self::new(
            FIRST_PLIES,
            &include_bytes!("../../data/first_plies.bin")[..],
        )
    }

    /// The book in `bytes`, which must be right for this `layout`.
    fn new(layout: Layout, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        let bytes = bytes.into();
        Self { layout, bytes }
    }

    /// The book in `bytes`. A look-up cannot detect damage, so all the bytes are checked here.
    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Result<Self, BookError> {
        if bytes.len() != BYTES {
            Err(BookError::Size(bytes.len()))
        } else if checksum(&bytes) != CHECKSUM {
            Err(BookError::Damaged)
        } else {
            Ok(Self::new(WHOLE, bytes))
        }
    }

    /// The score of `board`, if the book reaches that far.
    pub(crate) fn score(&self, board: &Board) -> Option<i32> {
        self.layout.score(&self.bytes, board)
    }

    /// A lower bound on the score of a `board` that has one disc more than the book covers. No move
    /// scores more than the position that it is played in, so `board` scores at least `-s` for each
    /// parent position with the score `s`.
    pub(crate) fn lower_bound(&self, board: &Board) -> Option<i32> {
        if board.ply() != self.layout.last_ply + 1 {
            return None;
        }
        let tops = Column::ALL
            .into_iter()
            .filter_map(|column| board.top(column));
        let parents = tops
            .filter(|&top| board.get(top) != Some(board.side_to_move()))
            .filter_map(|top| {
                let mut grid = board.grid();
                grid[5 - top.row.index()][top.column.index()] = None;
                // This refuses a grid that no game reaches, for which the book would give noise.
                Board::from_grid(&grid).ok()
            });
        (parents.filter_map(|parent| self.score(&parent)))
            .map(|score| -score)
            .max()
    }
}

/// A checksum that always changes if one word of `bytes` does, and almost always if several do.
fn checksum(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    (words.chain(rest.iter().map(|&byte| byte.into()))).fold(0, |sum, word| scramble(sum ^ word))
}

#[cfg(test)]
#[cfg(feature = "book")]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_checksum_is_that_of_the_file() {
        assert_eq!(checksum(BUILT_IN.unwrap()), CHECKSUM);
    }

    #[test]
    fn the_first_plies_agree_with_the_whole_book_on_every_position() {
        let (first, whole) = (Book::first_plies(), Book::built_in().unwrap());
        assert_eq!(first.bytes.len(), FIRST_PLIES.bytes());
        let mut boards = HashSet::from([Board::new()]);
        for ply in 0..=FIRST_PLIES.last_ply {
            if ply > 0 {
                let children = boards.iter().flat_map(|board| board.children());
                boards = children.map(|(_, child)| child).collect();
            }
            for board in &boards {
                assert_eq!(first.score(board), whole.score(board), "{board}");
            }
        }
        for (_, board) in boards.iter().take(2000).flat_map(|board| board.children()) {
            assert!(first.lower_bound(&board).unwrap() <= whole.score(&board).unwrap());
        }
    }
}

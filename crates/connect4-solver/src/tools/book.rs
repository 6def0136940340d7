//! An opening book in the making: the raw scores of its last ply.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use connect4_core::Board;

use crate::book::{FIRST_PLIES, Layout, WHOLE};
use crate::engine::node::Position;

/// What is added to a score, so that 0 can stand for none.
const BIAS: i32 = 32;

/// An unfinished book. Threads may solve its leaves, the nodes of 13 discs, in any order: scores
/// are exact and each has a fixed place, so the bytes come out the same.
#[derive(Debug)]
pub struct Draft {
    /// One of each pair of mirror images. They come depth first, so that neighbours share much of
    /// their search.
    leaves: Vec<Board>,
    /// A byte for each leaf.
    scores: Vec<AtomicU8>,
    /// The nodes of the early ribbon.
    early: Vec<Board>,
}

impl Draft {
    /// Resumes the draft from its `saved` bytes, or starts a new one if there are none. Gives
    /// `None` if the bytes have the wrong length.
    pub fn new(saved: Option<Vec<u8>>) -> Option<Self> {
        let [leaves, early] = stored_nodes(&WHOLE);
        let bytes = saved.unwrap_or_else(|| vec![0; leaves.len()]);
        let scores: Vec<_> = bytes.into_iter().map(AtomicU8::new).collect();
        (scores.len() == leaves.len()).then_some(Self {
            leaves,
            scores,
            early,
        })
    }

    /// The draft as it stands: a byte for each leaf, which is 0 until that is solved.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.scores.iter().map(|byte| byte.load(Relaxed)).collect()
    }

    /// The number of leaves.
    pub fn leaves(&self) -> usize {
        self.leaves.len()
    }

    /// The leaf with this `index`, unless it is solved.
    pub fn unsolved(&self, index: usize) -> Option<&Board> {
        (self.scores[index].load(Relaxed) == 0).then(|| &self.leaves[index])
    }

    /// Notes the `score` of the leaf with this `index`.
    pub fn record(&self, index: usize, score: i8) {
        self.scores[index].store((i32::from(score) + BIAS) as u8, Relaxed);
    }

    /// The packed book, and then its first plies alone. Minimax fills in the earlier positions.
    ///
    /// # Errors
    ///
    /// If a leaf is unsolved, or any position does not read back as it was solved.
    pub fn finish(self) -> Result<[Vec<u8>; 2], &'static str> {
        let bytes = self.to_bytes();
        if bytes.contains(&0) {
            return Err("a position is unsolved");
        }
        let solved = self.leaves.iter().zip(bytes);
        let mut scores: HashMap<u64, i32> = (solved
            .filter_map(|(leaf, byte)| Some((key_of(leaf)?, i32::from(byte) - BIAS))))
        .collect();
        let mut score = |board: &Board| back_up(board, &mut scores);
        Ok([
            pack(&WHOLE, &[self.leaves, self.early], &mut score)?,
            pack(&FIRST_PLIES, &stored_nodes(&FIRST_PLIES), &mut score)?,
        ])
    }
}

/// The nodes of the last ribbon of `layout`, and those of the early one, without mirror images.
fn stored_nodes(layout: &Layout) -> [Vec<Board>; 2] {
    let (mut last, mut early, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut stack = vec![Board::new()];
    while let Some(board) = stack.pop() {
        if !seen.insert(board.canonical().key()) {
            continue;
        }
        // Even a trivial position is followed, since people miss wins.
        let children = board.children().map(|(_, child)| child);
        stack.extend(children.filter(|child| child.ply() <= layout.last_ply));
        match Position::of(&board) {
            Position::Open(_) if board.ply() == layout.last_ply => last.push(board),
            Position::Open(_) if board.ply() <= layout.early_plies => early.push(board),
            _ => {}
        }
    }
    [last, early]
}

/// The bytes of a book with this `layout`, which gives its [`stored_nodes`] their `score`.
fn pack(
    layout: &Layout,
    nodes: &[Vec<Board>; 2],
    score: &mut impl FnMut(&Board) -> i32,
) -> Result<Vec<u8>, &'static str> {
    let mut book = Vec::new();
    for (ribbon, boards) in [layout.last, layout.early].into_iter().zip(nodes) {
        let entries = boards.iter().filter_map(|b| Some((key_of(b)?, score(b))));
        book.extend(ribbon.build(entries).ok_or("a ribbon is too small")?);
    }
    let mut boards = nodes.iter().flatten().flat_map(|b| [*b, b.mirror()]);
    let reads_back = boards.all(|board| layout.score(&book, &board) == Some(score(&board)));
    reads_back
        .then_some(book)
        .ok_or("a position reads back wrong")
}

/// The key of `board` in the book, or `None` if the position is trivial and so is not stored.
fn key_of(board: &Board) -> Option<u64> {
    match Position::of(board) {
        Position::Open(node) => Some(Layout::key(&node)),
        Position::Trivial(_) => None,
    }
}

/// The score of `board` by minimax over `scores`, to which it is added.
fn back_up(board: &Board, scores: &mut HashMap<u64, i32>) -> i32 {
    let key = match Position::of(board) {
        Position::Open(node) => Layout::key(&node),
        Position::Trivial(score) => return score,
    };
    if let Some(&score) = scores.get(&key) {
        return score;
    }
    assert!(board.ply() < WHOLE.last_ply, "every leaf has a score");
    let best =
        (board.children().map(|(_, child)| -back_up(&child, scores))).fold(i32::MIN, i32::max);
    scores.insert(key, best);
    best
}

//! The exact verdict on one move of a game.

use connect4_core::{Board, Column, Game, Side};

use super::hint::hint;
use crate::driver::Query;
use crate::{Score, SolveError, Verdict};

/// How a move compares with the best one, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Quality {
    /// It turned a win into a draw or a loss.
    ThrewWin,
    /// It turned a draw into a loss.
    ThrewDraw,
    /// It loses sooner than need be.
    FasterLoss,
    /// It still wins, but more slowly.
    SlowerWin,
    /// No move was better.
    Best,
}

impl Quality {
    /// Whether the move left the result of best play as it was: won, drawn or lost.
    pub const fn keeps_result(self) -> bool {
        !matches!(self, Self::ThrewWin | Self::ThrewDraw)
    }
}

/// One move of a [`Review`](super::Review).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReviewedMove {
    played: Column,
    better: Option<Column>,
    board_before: Board,
    board_after: Board,
    score_before: Score,
    score_after: Score,
}

impl ReviewedMove {
    /// Its place in the game, counted from 1.
    pub fn number(&self) -> usize {
        self.board_after.ply()
    }

    /// The side that made it.
    pub fn side(&self) -> Side {
        !self.board_after.side_to_move()
    }

    /// The column that was played.
    pub fn played(&self) -> Column {
        self.played
    }

    /// A best move, unless the one played was one.
    pub fn better(&self) -> Option<Column> {
        self.better
    }

    /// The position in which it was played.
    pub fn board_before(&self) -> Board {
        self.board_before
    }

    /// The position that it led to.
    pub fn board_after(&self) -> Board {
        self.board_after
    }

    /// The score of the position in which it was played, for the side that played it.
    pub fn score_before(&self) -> Score {
        self.score_before
    }

    /// The score of the position that it led to, for the other side.
    pub fn score_after(&self) -> Score {
        self.score_after
    }

    /// The score of the move, for the side that played it.
    pub fn score(&self) -> Score {
        Score::new((-self.score_after.value()).into(), &self.board_before)
    }

    /// How it compares with the best move.
    pub fn quality(&self) -> Quality {
        match self.score_before.verdict() {
            _ if self.better.is_none() => Quality::Best,
            Verdict::Win if self.score_after.winner() == Some(self.side()) => Quality::SlowerWin,
            Verdict::Win => Quality::ThrewWin,
            Verdict::Draw => Quality::ThrewDraw,
            Verdict::Loss => Quality::FasterLoss,
        }
    }

    /// The exact verdict on each move of `game`.
    pub(super) fn all(query: &mut Query, game: &Game) -> Result<Vec<Self>, SolveError> {
        let turns: Vec<_> = game.turns().collect();
        let mut moves: Vec<Self> = Vec::with_capacity(turns.len());
        let mut board_after = game.board();
        // Go backwards, so that each search can reuse the table's entries for the later positions.
        for &(board, played) in turns.iter().rev() {
            let score_after = match moves.last() {
                Some(next) => next.score_before,
                None => Score::new(query.score(&board_after)?, &board_after),
            };
            let score_before = Score::new(query.score(&board)?, &board);
            let better = if score_before.value() == -score_after.value() {
                None
            } else {
                hint(query, &board)?.map(|(column, _)| column)
            };
            moves.push(Self {
                played,
                better,
                board_before: board,
                board_after,
                score_before,
                score_after,
            });
            board_after = board;
        }
        moves.reverse();
        Ok(moves)
    }
}

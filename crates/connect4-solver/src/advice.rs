//! Best moves as a person would like to be shown them.

use connect4_core::{Board, Column};

use crate::{Score, SolveError, Solver};

impl Solver {
    /// A best move and the score that it keeps, or `None` if the game is over. Among equally good
    /// moves it takes one that blocks a four, and then the most central.
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn hint(&self, board: &Board) -> Result<Option<(Column, Score)>, SolveError> {
        self.best_move(board, urgent_first(board, Column::CENTRE_FIRST))
    }

    /// The moves with which the game ends if both sides follow every [`hint`](Self::hint).
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn best_line(&self, board: &Board) -> Result<Vec<Column>, SolveError> {
        let (mut board, mut line) = (*board, Vec::new());
        while let Some((column, _)) = self.hint(&board)?
            && let Ok(next) = board.play(column)
        {
            line.push(column);
            board = next;
        }
        Ok(line)
    }
}

/// `columns` with those that win on the spot first, and then those that block a four. Blocking
/// matters even where every move loses equally: anything else looks like giving up.
pub(crate) fn urgent_first(board: &Board, mut columns: [Column; 7]) -> [Column; 7] {
    let side = board.side_to_move();
    let (wins, blocks) = (board.winning_moves(side), board.winning_moves(!side));
    columns.sort_by_key(|&column| (!wins.contains(column), !blocks.contains(column)));
    columns
}

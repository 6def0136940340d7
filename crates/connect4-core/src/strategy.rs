//! What a computer player has to do.

use alloc::boxed::Box;

use crate::{Board, Column};

/// A way of choosing moves: a computer player, without I/O.
///
/// ```
/// use connect4_core::{Board, Column, Strategy};
///
/// struct Rightmost;
///
/// impl Strategy for Rightmost {
///     fn name(&self) -> &str {
///         "Rightmost"
///     }
///
///     fn choose(&mut self, board: &Board) -> Option<Column> {
///         board.legal_moves().last()
///     }
/// }
///
/// assert_eq!(Rightmost.choose(&Board::new()), Some(Column::C7));
/// ```
pub trait Strategy {
    /// The name that an opponent sees.
    fn name(&self) -> &str;

    /// A legal move for the side to move, or `None` if the game is over.
    fn choose(&mut self, board: &Board) -> Option<Column>;
}

impl<S: Strategy + ?Sized> Strategy for &mut S {
    /// The name of the borrowed strategy.
    fn name(&self) -> &str {
        (**self).name()
    }

    /// The choice of the borrowed strategy.
    fn choose(&mut self, board: &Board) -> Option<Column> {
        (**self).choose(board)
    }
}

impl<S: Strategy + ?Sized> Strategy for Box<S> {
    /// The name of the strategy inside.
    fn name(&self) -> &str {
        (**self).name()
    }

    /// The choice of the strategy inside.
    fn choose(&mut self, board: &Board) -> Option<Column> {
        (**self).choose(board)
    }
}

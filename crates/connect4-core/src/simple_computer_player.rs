//! Zoey.

use crate::{Board, Column, Strategy};

/// Zoey, who always plays the leftmost column that has room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SimpleComputerPlayer;

impl Strategy for SimpleComputerPlayer {
    /// Always `Zoey`.
    fn name(&self) -> &str {
        "Zoey"
    }

    /// The leftmost legal move.
    fn choose(&mut self, board: &Board) -> Option<Column> {
        board.legal_moves().next()
    }
}

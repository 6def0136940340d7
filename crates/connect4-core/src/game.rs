//! A position together with its history.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::{Board, Column, ParseMovesError, PlayError, notation};

/// The moves of a game, finished or not. As text it is its move string, or `start`.
///
/// ```
/// use connect4_core::{Column, Game};
///
/// let mut game: Game = "445".parse()?;
/// assert_eq!(game.undo(), Some(Column::C5));
/// game.play(Column::C3)?;
/// assert_eq!(game.to_string(), "443");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game {
    moves: Vec<Column>,
    board: Board,
}

impl Game {
    /// A game with no moves yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The present position.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// Each move so far, with the board on which it was played.
    pub fn turns(&self) -> impl Iterator<Item = (Board, Column)> {
        self.moves.iter().scan(Board::new(), |board, &column| {
            let before = *board;
            *board = before.play(column).ok()?;
            Some((before, column))
        })
    }

    /// Plays `column` for the side to move.
    ///
    /// # Errors
    ///
    /// If the game is over or the column is full. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), PlayError> {
        self.board = self.board.play(column)?;
        self.moves.push(column);
        Ok(())
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Column> {
        (self.board, _) = self.turns().last()?;
        self.moves.pop()
    }
}

impl FromStr for Game {
    type Err = ParseMovesError;

    /// Reads a move string or `start`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut moves = Vec::new();
        let board = notation::read_moves(text, |column| moves.push(column))?;
        Ok(Self { moves, board })
    }
}

impl fmt::Display for Game {
    /// Writes the move string, or `start` if there are no moves.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves.is_empty() {
            return f.pad(notation::START);
        }
        f.pad(&String::from_iter(self.moves.iter().map(Column::to_string)))
    }
}

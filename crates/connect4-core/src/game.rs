//! A position together with its history.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::{Board, Column, ParseMovesError, PlayError, grid, notation};

/// The moves of a game, finished or not. As text it is its move string, or `start`. A game
/// that [starts at](Self::starting_at) a position is that grid, then `+` and the moves if it has
/// any.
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
    pub(crate) moves: Vec<Column>,
    pub(crate) board: Board,
    pub(crate) start: Board,
}

impl Game {
    /// A game with no moves yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A game that begins at `start`, with no moves yet.
    pub const fn starting_at(start: Board) -> Self {
        Self {
            moves: Vec::new(),
            board: start,
            start,
        }
    }

    /// One of the games from the empty board that lead to `board`, for a program that takes only
    /// moves. Nobody may have played them: to go on from a position, use
    /// [`starting_at`](Self::starting_at).
    pub fn leading_to(board: Board) -> Self {
        let (moves, start) = (grid::moves_to(&board), Board::new());
        Self {
            moves,
            board,
            start,
        }
    }

    /// The position before the first move: the empty board, unless the game began elsewhere.
    pub const fn start(&self) -> Board {
        self.start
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
        self.moves.iter().scan(self.start, |board, &column| {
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

    /// Reads a move string, `start`, or a grid and the moves after it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (grid, rest) = text.split_once('+').unwrap_or((text, ""));
        let start = grid.contains('/').then(|| grid.parse().ok()).flatten();
        let (start, text) = start.map_or((Board::new(), text), |start| (start, rest));
        let mut moves = Vec::with_capacity(text.len().min(Board::CELLS));
        let board = notation::read_moves(start, text, |column| moves.push(column))?;
        Ok(Self {
            moves,
            board,
            start,
        })
    }
}

impl fmt::Display for Game {
    /// Writes what [`from_str`](Self::from_str) reads.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |column: &Column| char::from(b'1' + column.index() as u8);
        let moves: String = self.moves.iter().map(digit).collect();
        match (self.start.ply(), moves.is_empty()) {
            (0, true) => f.pad(notation::START),
            (0, false) => f.pad(&moves),
            (_, true) => self.start.fmt(f),
            (_, false) => f.pad(&format!("{}+{moves}", self.start)),
        }
    }
}

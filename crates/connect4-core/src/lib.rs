//! The rules of Connect 4, without I/O.
//!
//! A [`Board`] is a small `Copy` value that always holds a position from a legal game. A [`Game`]
//! adds the moves that led there, and a [`Strategy`] picks the next one. [`Game::read`] takes a
//! position in any of the notations that people use, and a [`Convention`] says what a source
//! leaves unsaid, such as which symbol began.
//!
//! ```
//! use connect4_core::{Board, Column, Side, Status};
//!
//! let board: Board = "445566".parse()?;
//! assert_eq!(board.side_to_move(), Side::X);
//! assert!(board.winning_moves(Side::X).eq([Column::C3, Column::C7]));
//!
//! let board = board.play(Column::C7)?;
//! assert_eq!(board.status(), Status::Won(Side::X));
//! assert_eq!(board.to_string(), "_______/_______/_______/_______/___OOO_/___XXXX");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate is `no_std`, and needs `alloc`. With the feature `serde`, a [`Board`], a [`Game`] and
//! a [`Column`] are stored as their text, and checked when they are read.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bits;
mod board;
mod cell;
mod cells;
mod column;
mod columns;
mod game;
mod grid;
mod notation;
mod side;
mod simple_computer_player;
mod status;
#[cfg(feature = "serde")]
mod stored;
mod strategy;

pub use board::{Board, PlayError};
pub use cell::{Cell, ParseCellError, Row};
pub use cells::{Cells, CellsIter};
pub use column::{Column, ParseColumnError};
pub use columns::Columns;
pub use game::Game;
pub use grid::{Grid, GridError};
pub use notation::{
    CellOrder, Convention, Cure, Diagnosis, Numbering, ParseBoardError, ParseMovesError,
    ParseSymbolError, ReadError, Sides, Symbol,
};
pub use side::Side;
pub use simple_computer_player::SimpleComputerPlayer;
pub use status::Status;
pub use strategy::Strategy;

//! Matches, Elo ratings and exact grades for Connect 4 bots. It prints nothing.
//!
//! A [`Contestant`] is any [`Strategy`](connect4_core::Strategy), or a [`Bot`]: a program that
//! reads moves and writes a column. A [`Referee`] plays two contestants against each other, a
//! [`Tournament`] rates several, and a [`Grader`] compares a contestant's moves with the solver's.
//! A [`Field`] runs a tournament of many programs, several games at once. For a neural network, a
//! [`Schedule`] batches the positions of many games, and a [`ValueGrader`] judges the value head.
//!
//! ```
//! use connect4_arena::{Referee, Summary};
//! use connect4_core::SimpleComputerPlayer;
//! use connect4_solver::{Level, Opponent, Solver};
//!
//! let (solver, mut summary) = (Solver::new(), Summary::default());
//! let (mut a, mut b) = (Opponent::new(Level::Medium, 1), SimpleComputerPlayer);
//! for game in Referee::new(&solver, &mut a, &mut b, 7).take(20) {
//!     summary.add(game?);
//! }
//! assert!(summary.interval().low > 0.5);
//! # Ok::<(), connect4_arena::Error>(())
//! ```

#![forbid(unsafe_code)]

mod blunder;
mod bot;
mod built_in;
mod contestant;
mod error;
mod field;
mod grade;
mod matches;

pub use blunder::Blunder;
pub use bot::*;
pub use built_in::{BuiltIn, ParseBuiltInError};
pub use contestant::{Contestant, RandomPlayer};
pub use error::{Error, Fault};
pub use field::{Entrant, Field, SetAside};
pub use grade::*;
pub use matches::*;

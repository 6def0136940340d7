//! Matches, Elo ratings and exact grades for Connect 4 bots. It prints nothing.
//!
//! A [`Contestant`] is any [`Strategy`](connect4_core::Strategy), or a [`Bot`]: a program that
//! reads moves and writes a column. A [`Referee`] plays two against each other, a [`Tournament`]
//! rates several, and a [`Grader`] compares one's moves with the solver's.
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
mod command;
mod contestant;
mod error;
mod graded;
mod grader;
mod grades;
mod interrupt;
mod memory;
mod openings;
mod process;
mod rating;
mod referee;
mod statistics;
mod summary;
mod tournament;

pub use blunder::Blunder;
pub use bot::Bot;
pub use command::{BotCommand, ParseCommandError};
pub use contestant::{Contestant, RandomPlayer};
pub use error::{Error, Fault};
pub use graded::GradedPosition;
pub use grader::{Grader, standard_positions};
pub use grades::{Group, Marks, PositionFault, ReportCard};
pub use interrupt::Interrupt;
pub use rating::Rating;
pub use referee::{GameRecord, Referee};
pub use statistics::Interval;
pub use summary::{Conclusion, MoveCount, Summary};
pub use tournament::{Pairing, Tournament};

//! Connect 4 at a console, as its assignment words it.
//!
//! A [`Match`] seats two [`Player`]s. A [`HumanPlayer`] is one, and so is every
//! [`Strategy`](connect4_core::Strategy).
//!
//! ```
//! use connect4_core::{Side, SimpleComputerPlayer, Status};
//! use console_io::Console;
//! use console_io::connect4::{HumanPlayer, Match};
//!
//! let mut console = Console::new("Ada\n4\n4\n4\n4\n".as_bytes(), std::io::sink());
//! let status = Match::new(Box::new(HumanPlayer::new()), Box::new(SimpleComputerPlayer))
//!     .play(&mut console)?;
//! assert_eq!(status, Status::Won(Side::X));
//! # Ok::<(), console_io::connect4::Error>(())
//! ```

mod action;
mod coaching;
mod error;
mod game_loop;
mod human_player;
mod player;

pub use action::{Action, Command, full_column};
pub use coaching::{Coaching, NextGame};
pub use error::Error;
pub use game_loop::Match;
pub use human_player::HumanPlayer;
pub use player::{Player, Turn, announce};

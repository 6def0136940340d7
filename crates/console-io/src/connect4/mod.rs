//! Connect 4 at a console: playing, the coach, puzzles, lessons, batch solving and testing bots.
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
mod arena;
mod batch;
mod coach;
mod error;
mod game_loop;
mod human_player;
mod learn;
mod player;
mod positions;
mod progress;
#[cfg_attr(target_family = "wasm", path = "status_line_wasm.rs")]
mod status_line;
mod words;

pub use action::{Action, Command};
pub use arena::{Arena, BotPlayer, serve_moves};
pub use batch::{Batch, Tally};
pub use coach::{
    Coach, advice_text, lesson_text, plan_text, play_puzzles, print_analysis, print_analysis_json,
    print_review, reason_text,
};
pub use error::Error;
pub use game_loop::Match;
pub use human_player::HumanPlayer;
pub use learn::{Course, CourseError, print_repertoire};
pub use player::{Player, Turn};
pub use positions::{InputFormat, Position, PositionError, Remedy, Row};

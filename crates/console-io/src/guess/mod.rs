//! The password game at a [`Console`](crate::Console): playing it, with or
//! without a coach, and the solver's advice, guesses and reviews.
//!
//! ```
//! use console_io::{Console, guess};
//! use guess_core::Status;
//!
//! let mut console = Console::new("Ada\n5123\n5071\n".as_bytes(), std::io::sink());
//! let game = guess::play(&mut console, "5071".parse()?)?;
//! assert_eq!((game.status(), game.trials_left()), (Status::Won, 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod coach;
mod crack;
mod explain;
mod game;
mod review;
mod words;

pub use advice::{AdviceError, print_advice};
pub use crack::crack;
pub use game::{play, play_coached};
pub use review::print_review;

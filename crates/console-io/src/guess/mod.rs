//! The password game at a [`Console`](crate::Console), as its assignment words it.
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

mod game;

pub use game::{Coaching, Reply, painted, play, run};

//! A fast exact Connect 4 solver, with an opening book, opponents and game review.
//!
//! ```
//! use connect4_core::{Board, Column};
//! use connect4_solver::Solver;
//!
//! let solver = Solver::new();
//! let board: Board = "4455".parse()?;
//! assert_eq!(solver.score(&board)?.to_string(), "X wins in 2 moves");
//!
//! let analysis = solver.analyze(&board)?;
//! for (column, score) in analysis.iter() {
//!     println!("{column}: {score}");
//! }
//! assert!(analysis.best_columns().eq([Column::C3, Column::C6]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod analysis;
mod book;
mod engine;
mod error;
mod inquiry;
mod level;
mod prober;
mod resources;
mod review;
mod score;
mod search;
mod settings;
mod solver;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod test_support;
#[cfg(feature = "unstable-workshop")]
#[doc(hidden)]
pub mod workshop;

pub use analysis::Analysis;
pub use error::SolveError;
pub use level::{Level, Opponent, ParseLevelError};
pub use review::{Grade, Review, ReviewedMove};
pub use score::{Score, Verdict};
pub use search::{Progress, Search};
pub use settings::{Settings, SettingsError};
pub use solver::Solver;

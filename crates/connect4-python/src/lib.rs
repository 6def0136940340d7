//! `connect4_solver._native`: conversions between Python and the Rust libraries.
//!
//! It promises nothing to outside callers. The public API, with its docstrings and the checks of
//! its arguments, is in `python/connect4_solver/`, and `_native.pyi` there has this module's types.
//!
//! Two rules keep threads safe. Only the main thread calls Python code from here, as CPython ends
//! a daemon thread at exit by unwinding it, which aborts the process if Rust is on its stack. And
//! nothing is set up at its first use under a lock, which a `fork` could copy while it is held. So
//! results are tuples and bytes: PyO3's derived dictionaries and the `numpy` crate take such locks.

#![cfg(feature = "python")]

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter: build with `--profile python`");

mod coach;
mod encoding;
mod engine;
mod grade;
mod player;
mod position;
mod positions;
mod reading;
mod scores;
mod tournament;
mod work;

/// The native part of `connect4_solver`.
#[pyo3::pymodule]
mod _native {
    use connect4_solver::{Puzzle, Settings};
    use pyo3::panic::PanicException;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        coach::{best_line, explain, follow, plan, puzzles, review},
        engine::Engine,
        grade::{Grader, ValueGrader},
        player::BuiltIn,
        position::Position,
        positions::Positions,
        tournament::{Tournament, match_text, tournament_text},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_THREADS: usize = Settings::MAX_THREADS;
    #[pymodule_export]
    const MAX_MEMORY_MB: usize = Settings::MAX_MEMORY_MB;
    #[pymodule_export]
    const MAX_PLAYERS: usize = connect4_arena::Schedule::MAX_CONTESTANTS;
    #[pymodule_export]
    const MAX_GAMES: usize = connect4_arena::Schedule::MAX_GAMES;
    #[pymodule_export]
    const GRADER_SEED: u64 = connect4_arena::Grader::SEED;
    #[pymodule_export]
    const PUZZLE_MOVES: (u8, u8) = (*Puzzle::MOVES.start(), *Puzzle::MOVES.end());

    /// Makes the one type that PyO3 would make under a lock, at the first exception.
    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.py().get_type::<PanicException>();
        Ok(())
    }
}

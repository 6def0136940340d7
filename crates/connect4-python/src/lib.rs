//! `connect4_solver._native`: conversions between Python and the Rust libraries.
//!
//! It promises nothing to outside callers. The public API, with its docstrings and the checks of
//! its arguments, is in `python/connect4_solver/`, and `_native.pyi` there has this module's types.

#![cfg(feature = "python")]

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter: build with `--profile python`");

mod batch;
mod engine;
mod grade;
mod player;
mod position;
mod positions;
mod refusal;
mod scores;
mod tournament;
mod work;

/// The native part of `connect4_solver`.
#[pyo3::pymodule]
mod _native {
    use connect4_arena::Grader;
    use connect4_solver::Settings;

    #[pymodule_export]
    use crate::{
        engine::Engine, player::BuiltIn, position::Position, positions::Positions,
        positions::sample,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_THREADS: usize = Settings::MAX_THREADS;
    #[pymodule_export]
    const MAX_MEMORY_MB: usize = Settings::MAX_MEMORY_MB;
    #[pymodule_export]
    const GRADER_SEED: u64 = Grader::SEED;
}

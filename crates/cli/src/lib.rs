//! The inside of the programs `assg1` and `proj2`: their flags, and their dialogues.
//!
//! [`assg1`] and [`proj2`] turn flags into calls, and outcomes into exit codes. The other modules
//! are the dialogues, which run over any [`Console`](console_io::Console) or stream.

pub mod assg1;
pub mod coach;
mod common;
mod error;
mod failure;
pub mod guess;
pub mod learn;
pub mod proj2;
pub mod reports;
mod screen;
pub mod solve;

pub use error::Error;

/// With musl's own allocator, the static build takes over twice as long to write JSON.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

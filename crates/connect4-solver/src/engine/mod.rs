//! The search, on bare bitboards and integer scores.

pub(crate) mod bits;
pub(crate) mod children;
pub(crate) mod expand;
pub(crate) mod features;
mod history;
mod known;
pub(crate) mod memory;
pub(crate) mod network;
pub(crate) mod node;
mod pairing;
mod queue;
pub(crate) mod searcher;
pub(crate) mod simd;
mod stalling;
pub(crate) mod table;
pub(crate) mod team;
#[cfg(test)]
mod tests;

//! Makes the built-in data that needs the insides of the engine. Not part of the API.

mod book;
mod training;

pub use book::Draft;
pub use training::{Sample, SamplePlan, Sampler, SelfPlay, Trainer};

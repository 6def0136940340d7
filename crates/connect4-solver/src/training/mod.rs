//! Fits the weights of the two networks, for `make weights`. Not part of the API.

mod adam;
mod policy;
mod roots;
mod value;

pub use policy::{Sample, SamplePlan, Sampler, Trainer};
pub use value::SelfPlay;

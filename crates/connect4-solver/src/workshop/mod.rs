//! The making of the weights and the book, for this repository's own programs.
//! Not part of the API: it changes without notice.

mod draft;
mod fit;
mod loss;
mod sample;
mod sampler;
mod syllabus;

pub use draft::Draft;
pub use fit::Fit;
pub use sample::Sample;
pub use sampler::Sampler;
pub use syllabus::Syllabus;

//! The course: the most useful lines of the repertoire as lessons, and a learner's progress
//! through them. Nothing here asks the solver, a clock or a file.

mod card;
mod lessons;
mod progress;
mod progress_text;
mod schedule;
mod variation;

pub use card::Card;
pub use lessons::{Course, CourseLesson};
pub use progress::CourseProgress;
pub use progress_text::ParseProgressError;
pub use variation::{OpeningError, Variation};

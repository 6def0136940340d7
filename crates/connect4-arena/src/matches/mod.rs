//! Games between contestants, and what they show.

mod interval;
mod openings;
mod rating;
mod record;
mod referee;
mod schedule;
mod summary;
mod tournament;

pub use interval::Interval;
pub(crate) use openings::Openings;
pub use rating::Rating;
pub use record::GameRecord;
pub use referee::Referee;
pub use schedule::{Pairing, Questions, Schedule};
pub use summary::{Conclusion, Summary};
pub use tournament::Tournament;

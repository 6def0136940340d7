//! The reports of matches, tournaments and grades: as data for programs, and as text for people.
//! The command line and Python share both.

mod blunders;
mod grade_data;
mod grade_text;
mod match_data;
mod match_text;

pub use self::blunders::blunders_text;
pub use self::grade_data::grade_data;
pub use self::grade_text::grade_text;
pub use self::match_data::{MatchData, MatchFigures, RatingFigures, Run, TournamentData};

/// `part` of `whole` as a percentage with one decimal. 0 of 0 gives 0 %.
fn percent(part: f64, whole: f64) -> String {
    format!("{:.1} %", 100.0 * part / whole.max(1.0))
}

//! The solver's knowledge in the shapes that a learner needs. All are values: no words are here.
//!
//! A [`plan`] is a tactic or a threat by which one side wins, and a [`proven_plan`] is a rule for the
//! whole rest of the game. A [`reason`] ties one move to the first kind, and [`advice`] to either. A
//! [`lesson`] and its [`debrief`] do so for a whole [`review`].

mod advice;
mod course;
mod debrief;
mod hint;
mod lesson;
mod mistake;
mod plan;
mod proven_plan;
mod puzzle;
mod reason;
mod retry;
mod review;
mod victory;

pub use advice::{Advice, Basis};
pub use course::{Idea, Line, Recall, Stage};
pub use debrief::{Cause, Debrief, KeyMove};
pub use lesson::{Choices, Lesson};
pub use mistake::{Mistake, Oversight};
pub use plan::{Attack, ClosedColumn, Finish, Plan};
pub use proven_plan::ProvenPlan;
pub use puzzle::{Puzzle, Puzzles};
pub use reason::{Alternative, Explanation, Reason};
pub use retry::{Judgement, Retry};
pub use review::{Grade, Review, ReviewedMove};
pub use victory::{MadeThreat, Victory};

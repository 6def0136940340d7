//! Plans, also known as steady states: rules that play a game to its end with no search, and their
//! proofs.
//!
//! A [`rule`] gives a move at each turn. [`proof`] plays one against every defence, and [`search`]
//! finds the simplest that holds. None of them asks the solver.

pub(crate) mod finish;
pub(crate) mod habit;
pub(crate) mod proof;
mod proven;
pub(crate) mod repertoire;
pub(crate) mod rule;
pub(crate) mod search;
#[cfg(test)]
mod tests;

pub use finish::Finish;
pub use habit::Habit;
pub use proven::Plan;
pub use repertoire::{Part, Repertoire, RepertoireEntry};
pub use rule::{ParseRuleError, Rule, Step};

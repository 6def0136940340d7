//! Move ordering. It decides how soon a search finds its cutoff, and can never change a score.
//!
//! Each move gets a rating, and the [`move_picker`] hands them out from the highest down. Far from
//! the horizon the rating comes from the [`policy`] network. Near it, where a search costs less
//! than the network does, a linear rating stands in. The [`history`] corrects both.
//!
//! The search adds these up, with a bonus for a move that the transposition table shows to be
//! nearly good enough. At costly nodes it also asks the [`value`](super::value) network.

pub(crate) mod features;
pub(crate) mod history;
pub(crate) mod move_picker;
pub(crate) mod policy;

//! Phrases that several screens of the password game share.

use std::fmt::Display;

use game_text::counted;
use guess_solver::{Candidates, Outlook};

/// What the marks mean.
pub(super) const LEGEND: &str = "  O  the digit is in the password, at this position
  .  the digit is in the password, at another position
  X  the digit is not in the password";

/// `1 password left`, `60 passwords left`.
pub(super) fn passwords_left(candidates: &Candidates) -> String {
    counted(candidates.passwords().len(), "password") + " left"
}

/// `items` with a space between them.
pub(super) fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(" ")
}

/// The chance of winning, rounded down so that only a sure win reads 100%.
pub(super) fn percent(outlook: Outlook) -> String {
    let per_mille = outlook.cracked() * 1000 / outlook.passwords();
    format!("{}%", per_mille as f64 / 10.0)
}

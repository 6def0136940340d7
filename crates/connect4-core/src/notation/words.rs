//! Cuts the text of one position into words.

use crate::Board;

/// Whether `c` stands between or around the words of a position.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;[]()\"'`“”‘’".contains(c)
}

/// The words of `text`. Among cells that semicolons or tabs separate, a comma is a decimal mark.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let keeps_commas = text.split([';', '\t']).nth(Board::CELLS - 1).is_some();
    (text.split(move |c| is_separator(c) && !(keeps_commas && c == ',')))
        .filter(|word| !word.is_empty())
}

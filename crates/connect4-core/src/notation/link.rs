//! The position in a link, such as `https://example.org/?pos=4453`.

use alloc::string::{String, ToString};

use super::convention::{Convention, Numbering};
use super::error::{Diagnosis, ReadError};
use super::words::is_separator;
use crate::Game;

/// How a link writes the characters that a position can have and an address cannot.
const ESCAPES: [(&str, &str); 4] = [("%2F", "/"), ("%2B", "+"), ("%2C", ","), ("%20", " ")];

/// The game that `text` links to, or `None` if it is no link.
pub(super) fn read(text: &str, convention: Convention) -> Option<Result<Game, Diagnosis>> {
    if let Some(value) = parameter(text, "pos=") {
        // The solvers that write `pos=` all count from 1, so no other convention can cure it.
        let fixed = Convention::default().with_numbering(Numbering::FromOne);
        return Some(read_value(&value, fixed).map_err(|refusal| refusal.cause.into()));
    }
    if let Some(value) = parameter(text, "moves=") {
        return Some(read_value(&value, convention));
    }
    let is_link = text.contains("://")
        || text.starts_with("www.")
        || (text.split_once('?')).is_some_and(|(_, query)| query.contains('='));
    is_link.then(|| Err(ReadError::Link.into()))
}

/// The value of the parameter that starts with `key`.
fn parameter(text: &str, key: &str) -> Option<String> {
    let value = (text.split(['?', '&', '#'])).find_map(|part| part.strip_prefix(key))?;
    let value = (value.split(|c: char| c == '>' || c.is_whitespace())).next()?;
    let unescape = |value: String, (code, symbol)| value.replace(code, symbol);
    Some(ESCAPES.into_iter().fold(value.to_string(), unescape))
}

/// Reads a parameter's `value`, without the punctuation of a sentence or a path that it ends.
fn read_value(value: &str, convention: Convention) -> Result<Game, Diagnosis> {
    let bare = value.trim_end_matches(|c| is_separator(c) || "./!:".contains(c));
    // The dots at the end of a grid are its empty cells.
    (convention.read_unlinked(value.trim_matches(is_separator)))
        .or_else(|_| convention.read_unlinked(bare.trim_start_matches(is_separator)))
}

//! The position in a JSON object.

use std::collections::BTreeMap;

use connect4_core::{Board, Convention, ReadError};
use serde_json::value::RawValue;

use super::error::Cause;
use super::named;
use super::position::Reading;
use crate::text::harmless;

/// The position in the object `text`, under the key that is `wanted` if one is.
pub(super) fn read(text: &str, wanted: Option<&str>, convention: Convention) -> Reading {
    // Raw values keep every digit of moves that are written as a number.
    let mut object: BTreeMap<String, &RawValue> =
        serde_json::from_str(text).map_err(|error| Cause::Json(harmless(&error.to_string())))?;
    object.retain(|_, value| value.get() != "null");
    let keys: Vec<_> = object.keys().map(String::as_str).collect();
    let mut values = Vec::from_iter(object.values().map(|value| value.get().to_owned()));
    let candidates = named::candidates(&keys, wanted);
    if candidates.is_empty() {
        return Err(Cause::NoKey(wanted.map_or("board or moves".to_owned(), harmless)).into());
    }
    for &index in &candidates {
        let value = &mut values[index];
        // A short board must not pass for a list of moves.
        let is_cells = keys[index].eq_ignore_ascii_case("board") && !value.contains('"');
        let cells = value.split(',').count();
        if is_cells && cells != Board::CELLS {
            return Err(Cause::Position(ReadError::CellCount(cells)).into());
        }
        *value = match serde_json::from_str::<String>(value) {
            // Unlike an empty field of a table, this was written on purpose: no moves.
            Ok(string) if string.is_empty() => "[]".to_owned(),
            Ok(string) => string,
            Err(_) => value.replace('\n', " "),
        };
    }
    let values: Vec<_> = values.iter().map(String::as_str).collect();
    let (mut position, used) = named::read((&keys, &values), &candidates, None, convention)?;
    let is_score = |index: usize| keys[index].to_lowercase().contains("score");
    if wanted.is_some() || (0..keys.len()).all(|index| used.contains(&index) || is_score(index)) {
        position.choice = None;
    }
    Ok(position)
}

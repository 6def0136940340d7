//! Between JavaScript's values and the crates'.

use connect4_core::{Board, Column, Game, Side};
use connect4_words::Names;
use serde::Serialize;
use wasm_bindgen::JsError;

/// A result whose error is thrown in JavaScript.
pub(crate) type Result<T> = std::result::Result<T, JsError>;

/// The game that `position` writes.
pub(crate) fn game(position: &str) -> Result<Game> {
    Ok(position.parse()?)
}

/// The board that `position` writes.
pub(crate) fn board(position: &str) -> Result<Board> {
    Ok(game(position)?.board())
}

/// The column with this `index`.
pub(crate) fn column(index: usize) -> Result<Column> {
    Column::from_index(index).ok_or_else(|| JsError::new("a column is 0 to 6"))
}

/// The side with this `number`.
pub(crate) fn side(number: usize) -> Result<Side> {
    let side = Side::ALL
        .into_iter()
        .find(|&side| side_number(side) == number);
    side.ok_or_else(|| JsError::new("a side is 1 or 2"))
}

/// 1 for X and 2 for O.
pub(crate) fn side_number(side: Side) -> usize {
    side.index() + 1
}

/// The sides' `names`, of which JavaScript always gives two.
pub(crate) fn pair(names: &[String]) -> Names<'_> {
    [&names[0], &names[1]]
}

/// `value` as JSON.
pub(crate) fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

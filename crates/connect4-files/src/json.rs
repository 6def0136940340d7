//! A JSON object as a row: its keys are the header.

use std::collections::BTreeMap;
use std::sync::Arc;

use connect4_core::{Board, Convention, Game};
use game_text::harmless;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::error::Cause;
use super::header::{Header, SIZES};
use super::row::Row;

/// An object's values, which as raw text keep every digit of moves that are written as a number.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether `text` starts as an object or an array of them does. `{3F25…}` is an id.
pub(crate) fn is_json(text: &str) -> bool {
    let inside = text.trim_start().trim_start_matches(['[', ' ']);
    let first = inside.strip_prefix('{').map(str::trim_start);
    first.is_some_and(|first| !first.starts_with(|c: char| c.is_ascii_hexdigit()))
}

/// The row of the object `text`.
pub(crate) fn row(text: &str) -> Result<Row, Cause> {
    // Python writes these for numbers that JSON lacks. No position has them in it.
    let text = ["NaN", "-Infinity", "Infinity"]
        .iter()
        .fold(text.to_owned(), |text, word| text.replace(word, "null"));
    let mut object: Object<'_> = parse(&text)?;
    let steps = (object.get("steps")).and_then(|steps| parse::<Vec<Vec<Agent>>>(steps.get()).ok());
    if let Some(sizes) = object
        .get("configuration")
        .and_then(|c| parse::<Object<'_>>(c.get()).ok())
    {
        object.extend(
            sizes
                .into_iter()
                .filter(|(key, _)| SIZES.iter().any(|(name, _)| key == name)),
        );
    }
    let filled = object.iter().filter(|(_, value)| value.get() != "null");
    let mut pairs = Vec::from_iter(filled.map(|(key, value)| (key.as_str(), field(value.get()))));
    let row = |pairs: &[(&str, String)]| {
        let header = Header::new(pairs.iter().map(|(key, _)| key).collect(), None);
        Row::under(
            Arc::new(header),
            pairs.iter().map(|(_, value)| value).collect(),
        )
    };
    if let Some(steps) = steps.filter(|steps| !steps.is_empty()) {
        row(&pairs).check_sizes(None)?;
        // As a link, the moves count from 1 whatever the flags say.
        pairs = vec![("moves", format!("?pos={}", replay(&steps)?))];
    }
    Ok(row(&pairs))
}

/// The value in `text`.
fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Cause> {
    serde_json::from_str(text).map_err(|error| Cause::Json(harmless(&error.to_string())))
}

/// A JSON `value`, as a table would have it.
fn field(value: &str) -> String {
    match serde_json::from_str::<String>(value) {
        // Unlike an empty field of a table, this was written on purpose: a link with no moves.
        Ok(string) if string.is_empty() => "?pos=".to_owned(),
        Ok(string) => string,
        Err(_) => value.replace('\n', " "),
    }
}

/// One agent at one step of a Kaggle replay.
#[derive(Deserialize)]
struct Agent {
    observation: Observation,
}

/// What it saw. Only the first agent's has the board.
#[derive(Deserialize)]
struct Observation {
    board: Option<Vec<f64>>,
}

/// The game of a replay's `steps`. It goes by their boards, as an action may be one that lost by
/// being illegal.
fn replay(steps: &[Vec<Agent>]) -> Result<Game, Cause> {
    let mut game = Game::new();
    for (step, agents) in steps.iter().enumerate() {
        let cells = agents
            .iter()
            .find_map(|agent| agent.observation.board.as_ref());
        let cells = cells
            .ok_or(Cause::NoKey("board".to_owned()))?
            .iter()
            .copied();
        let board: Board = Convention::default().read_numbers(cells)?;
        if board != game.board() {
            let played = game.board().children().find(|&(_, child)| child == board);
            (played.and_then(|(column, _)| game.play(column).ok())).ok_or(Cause::Replay(step))?;
        }
    }
    Ok(game)
}

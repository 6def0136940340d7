//! A JSON object as a row: its keys are the header.

use std::collections::BTreeMap;
use std::rc::Rc;

use connect4_core::{Convention, Game};
use game_text::harmless;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::cause::Cause;
use crate::header::{Header, SIZES};
use crate::raw_record::RawRecord;

/// An object's values, which as raw text keep every digit of moves that are written as a number.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether `text` starts as an object or an array of them does. `{3F25…}` is an id.
pub(crate) fn is_json(text: &str) -> bool {
    let inside = text.trim_start().trim_start_matches(['[', ' ']);
    let first = inside.strip_prefix('{').map(str::trim_start);
    first.is_some_and(|first| !first.starts_with(|c: char| c.is_ascii_hexdigit()))
}

/// The keys and values of the object `text`.
pub(crate) fn record(text: &str) -> Result<RawRecord, Cause> {
    // Python writes these for numbers that JSON lacks. No position has them in it.
    let numbers = ["NaN", "-Infinity", "Infinity"].iter();
    let text = numbers.fold(text.to_owned(), |text, word| text.replace(word, "null"));
    let mut object: Object<'_> = serde_json::from_str(&text).map_err(|error| {
        Cause::Malformed(format!(
            "JSON is read as one object a line (for an array, try jq -c .[]), and this is none: {}",
            harmless(&error.to_string())
        ))
    })?;
    let mut sizes: Object<'_> = parse(&object, "configuration").unwrap_or_default();
    sizes.retain(|key, _| SIZES.iter().any(|(name, _)| key == name));
    let steps: Vec<Vec<Agent>> = parse(&object, "steps").unwrap_or_default();
    // In Kaggle's own observations 1 always began, and `mark` may be the agent that is waiting.
    if object.contains_key("step") || object.contains_key("remainingOverageTime") {
        object.remove("mark");
    }
    object.extend(sizes);
    object.retain(|_, value| value.get() != "null");
    let header = Rc::new(Header::new(object.keys().collect(), None));
    let record = RawRecord {
        fields: object.values().map(|value| field(value.get())).collect(),
        header: Some(Rc::clone(&header)),
    };
    if steps.is_empty() {
        return Ok(record);
    }
    record.check_sizes(&header, None)?;
    // As a link, the moves count from 1 whatever the flags say.
    let fields = [format!("?pos={}", replay(&steps)?)].into_iter().collect();
    let header = Some(Rc::new(Header::new(["moves"].iter().collect(), None)));
    Ok(RawRecord { fields, header })
}

/// The value of `key`, if `object` has it and it is a `T`.
fn parse<'a, T: Deserialize<'a>>(object: &Object<'a>, key: &str) -> Option<T> {
    serde_json::from_str(object.get(key)?.get()).ok()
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
        let cells = (agents.iter()).find_map(|agent| agent.observation.board.clone());
        let board = Convention::default().read_numbers(cells.unwrap_or_default());
        // No flag applies to a replay, so its faults have no cure.
        let board = board.map_err(|fault| fault.cause)?;
        if board != game.board() {
            let played = game.board().children().find(|&(_, child)| child == board);
            (played.and_then(|(column, _)| game.play(column).ok())).ok_or(Cause::Malformed(
                format!("step {step} of the replay does not follow from the one before"),
            ))?;
        }
    }
    Ok(game)
}

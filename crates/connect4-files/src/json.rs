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

/// A JSON object. Its values stay raw text, so that moves written as a long number keep every
/// digit.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether `text` starts like a JSON object or an array of objects. A GUID such as `{3F25…}` does
/// not count.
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
    // In Kaggle's observations, player 1 always moves first, and `mark` may name the waiting agent
    // rather than the side to move.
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
    // Write the moves as a `?pos=` link, so that they count from 1 whatever the flags say.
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
        // Unlike an empty field of a table, `""` is deliberate and means the empty board. A link
        // with no moves is read as that.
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

/// What an agent saw. Only the first agent's observation has the board.
#[derive(Deserialize)]
struct Observation {
    board: Option<Vec<f64>>,
}

/// Rebuilds the game from the boards of a replay's `steps`. The agents' actions are not used,
/// because one of them may be an illegal move that lost the game.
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

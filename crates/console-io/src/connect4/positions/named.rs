//! The position among fields that have names: a table's columns, or an object's keys.

use connect4_core::{Convention, Numbering};

use super::error::{Cause, PositionError};
use super::position::Position;

/// The names of a position's field, the likeliest first. Those of the second list count only where
/// the first has none. `game` and `move` are left out, as they mostly hold a number.
const NAMES: [&str; 2] = [
    "board boards boardstate grid moves movestring movesequence movehistory movelist \
     position positions pos",
    "sequence seq state history opening gamestate",
];

/// The fields that tell another game from Connect 4, with their values in this one.
const SIZES: [(&str, f64); 3] = [("rows", 6.0), ("columns", 7.0), ("inarow", 4.0)];

/// Whether `name` is `known`, but for its letter case and the marks between its words.
fn is_named(name: &str, known: &str) -> bool {
    let letters = name.bytes().filter(|byte| !b" _-.".contains(byte));
    name.len() >= known.len() && letters.map(|c| c.to_ascii_lowercase()).eq(known.bytes())
}

/// The indices of the `names` that may hold the position: the one that is `wanted`, or else those
/// of [`NAMES`] in its order.
pub(super) fn candidates(names: &[&str], wanted: Option<&str>) -> Vec<usize> {
    if let Some(wanted) = wanted.map(|wanted| wanted.trim().to_lowercase()) {
        return Vec::from_iter(names.iter().position(|name| name.to_lowercase() == wanted));
    }
    let named = |known| (0..names.len()).filter(move |&index| is_named(names[index], known));
    let mut lists = (NAMES.iter()).map(|list| Vec::from_iter(list.split(' ').flat_map(named)));
    lists.find(|list| !list.is_empty()).unwrap_or_default()
}

/// The position in `fields`, and the indices of the `candidates` that give it. It is that of the
/// `cells` if there are some, or else a candidate that is a board, or else the first.
pub(super) fn read(
    (names, fields): (&[impl AsRef<str>], &[&str]),
    candidates: &[usize],
    cells: Option<Position>,
    convention: Convention,
) -> Result<(Position, Vec<usize>), PositionError> {
    for (name, usual) in SIZES {
        if let Some(index) = names.iter().position(|n| is_named(n.as_ref(), name))
            && let Some(size) = fields.get(index).filter(|_| !candidates.contains(&index))
            && size.parse().is_ok_and(|size: f64| size != usual)
        {
            return Err(Cause::OtherGame(name, size.to_string()).into());
        }
    }
    let mut used = candidates.to_vec();
    used.retain(|&index| !fields[index].is_empty());
    let readings = used.iter().map(|&index| {
        let choice = Some(names[index].as_ref().to_owned());
        Position::in_field(fields[index], convention).map(|found| Position { choice, ..found })
    });
    // The moves beside a board may be its legal ones, so they do not stand in for a faulty board.
    let best = (cells.map(Ok).into_iter().chain(readings)).min_by_key(|reading| match reading {
        Ok(position) if position.game.moves().is_empty() => 0,
        Err(_) => 1,
        Ok(_) => 2,
    });
    let mut position = best.ok_or(Cause::EmptyField)??;
    // Moves that lead to the board are its game, however they count the columns.
    used.retain(|&index| {
        let mut games = ([Numbering::FromOne, Numbering::FromZero].into_iter())
            .flat_map(|numbering| convention.with_numbering(numbering).read(fields[index]));
        if fields[index] == position.text {
            return true;
        }
        let same = games.find(|game| game.board() == position.game.board());
        if let Some(game) = same.as_ref().filter(|game| game.start().ply() == 0) {
            (position.game, position.text) = (game.clone(), fields[index].to_owned());
        }
        same.is_some()
    });
    Ok((position, used))
}

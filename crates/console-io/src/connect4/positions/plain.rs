//! A line without a header.

use connect4_core::ReadError::{CellCount, Grouped, Rounded, UnknownCell};
use connect4_core::{Board, Convention};

use super::error::{Cause, PositionError};
use super::position::{Position, Reading, are_scores};
use crate::fields::{Delimiter, QUOTES, is_missing};

/// The moves and the board of a `line` that is only moves counted from 1, perhaps with a score
/// after them. [`read`] gives the same, but most lines are such, and it takes as long as an easy
/// search.
pub(super) fn usual(line: &str) -> Option<(&str, Board)> {
    let (moves, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
    let is_usual = match rest.strip_prefix([' ', ',', '\t']) {
        // After fewer than four moves, a score could be more moves.
        Some(score) => moves.len() > 3 && matches!(score.parse::<i8>(), Ok(-21..=21)),
        None => !moves.is_empty() && rest.is_empty(),
    };
    is_usual.then(|| Some((moves, moves.parse().ok()?)))?
}

/// The position at the start of `line`.
pub(super) fn read(line: &str, convention: Convention) -> Reading {
    let line = line.trim().trim_start_matches(QUOTES).trim_start();
    // At the very start, `#` is that of an error value.
    let content = line.split('#').next().filter(|c| !c.is_empty());
    let content = content.unwrap_or(line);
    let words = Delimiter::Any.split(content);
    // Among cells that semicolons or tabs separate, a comma is a decimal mark.
    let fields = Some(Delimiter::of(content).split(content)).filter(|f| f.len() >= Board::CELLS);
    let cells = fields.as_ref().unwrap_or(&words);
    let reading = match Position::in_cells(cells, convention) {
        // With one more cell, the first could be the row's number.
        Some(reading) if Position::in_cells(&cells[1..], convention).is_some() => chosen(reading),
        Some(reading) if are_scores(&cells[Board::CELLS..]) => reading,
        Some(reading) => chosen(reading),
        None if is_whole(words[0]) => Position::in_field(content, convention),
        None => read_first(&words, convention),
    };
    reading.map_err(|error| explain(error, cells))
}

/// `reading`, as a choice of the first field among several.
fn chosen(reading: Reading) -> Reading {
    let choice = Some("1".to_owned());
    reading.map(|position| Position { choice, ..position })
}

/// Whether a line that starts with the word `first` is one position as a whole, as the books'
/// cells, a list in brackets and a link are.
fn is_whole(first: &str) -> bool {
    let is_board = (first.contains('/') || first.len() == Board::CELLS) && !first.contains('=');
    first.starts_with(|c: char| !c.is_ascii_digit() && c != '#')
        && !(is_board || is_missing(first) || first.eq_ignore_ascii_case("start"))
}

/// The position in the first of `words`, unless that is only a piece of the moves, as in `4 4 5 3`,
/// in `44 53` or in a spreadsheet's `4,45566E+11`.
fn read_first(words: &[&str], convention: Convention) -> Reading {
    let (first, rest, digits) = (words[0], &words[1..], convention.numbering().digits());
    let is_moves = |word: &&str| word.chars().all(|c| digits.contains(c));
    let more = Vec::from_iter(rest.iter().copied().take(2).take_while(is_moves));
    let is_rounded = |end: &str| {
        end.contains('+') && !end.contains('.') && convention.read(end) == Err(Rounded.into())
    };
    let reading = Position::in_field(first, convention);
    match (first.len(), rest) {
        (1, [end, ..]) if is_rounded(end) => Err(Cause::Position(Rounded).into()),
        (1, _) if more.concat().len() > 1 => Err(Cause::Position(Grouped).into()),
        (2 | 3, _) if !are_scores(&more) => Err(Cause::Position(Grouped).into()),
        // `4 4` could be two moves.
        (1, _) if !more.is_empty() => chosen(reading),
        _ if are_scores(rest) => reading,
        _ => chosen(reading),
    }
}

/// The `error` of a line, in the terms of what its `fields` seem meant to be.
pub(super) fn explain(error: PositionError, fields: &[&str]) -> PositionError {
    let letters = fields[0].chars().take_while(|c| c.is_alphabetic()).count();
    let is_word = (2..Board::CELLS).contains(&letters) && !fields[0].contains(['=', '/']);
    match Board::from_cells(fields.iter().copied()) {
        Err(CellCount(7)) => Cause::DrawnRow.into(),
        Err(cause @ (CellCount(10..) | UnknownCell(10..))) => Cause::Position(cause).into(),
        _ if is_word && matches!(error.cause, Cause::Position(_)) => Cause::Title.into(),
        _ => error,
    }
}

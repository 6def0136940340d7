//! A board drawn over six lines. Lines that are not rows, such as column numbers, are passed over.

use alloc::vec::Vec;

use super::cells::Alphabet;
use super::convention::Convention;
use super::error::{Diagnosis, ReadError};
use super::words::words;
use super::written::read_cell;
use crate::{Game, Grid, Side};

/// One row of a board, from left to right.
type Line = [Option<Side>; 7];

/// The board that `text` draws, or `None` if no line is a row.
pub(super) fn read(text: &str, convention: Convention) -> Option<Result<Game, Diagnosis>> {
    let mut alphabet = Alphabet::ANY;
    let rows = text.lines().filter_map(|line| {
        // A line that is no row, such as `1 2 3 4 5 6 7`, says nothing of the symbols.
        let mut narrowed = alphabet;
        row(line, &mut narrowed).inspect(|_| alphabet = narrowed)
    });
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty()).then(|| {
        let grid = Grid::try_from(&rows[..]).or(Err(ReadError::DrawnRows(rows.len())))?;
        let board = convention.board_of_rows(&grid, alphabet)?;
        // The coach prints the moves under its board.
        let mut games = text.lines().filter_map(|line| {
            let moves = words(line.trim_start().strip_prefix("Moves:")?).next()?;
            moves.parse::<Game>().ok()
        });
        Ok((games.find(|game| game.board() == board)).unwrap_or(Game::starting_at(board)))
    })
}

/// Whether `line` is one row of a board.
pub(super) fn is_row(line: &str) -> bool {
    row(line, &mut { Alphabet::ANY }).is_some()
}

/// The row that `line` draws, if it draws one.
fn row(line: &str, alphabet: &mut Alphabet) -> Option<Line> {
    // What stands outside the frame is a label or a prompt.
    let framed = line
        .split_once('|')
        .and_then(|(_, rest)| rest.rsplit_once('|'));
    let inside = framed.map(|(inside, _)| inside);
    let boxes = inside.filter(|inside| inside.matches('|').count() == 6);
    if let Some(boxes) = boxes {
        return seven(boxes.split('|').map(str::trim).map(|cell| {
            match cell {
                "" => Some(None),
                _ => alphabet
                    .read_numeral(cell)
                    .or_else(|| letters(cell).next()?),
            }
        }));
    }
    [inside.unwrap_or(line), line].into_iter().find_map(|text| {
        let digits = || (0..text.len()).map(|at| text.get(at..=at).unwrap_or("?"));
        let unlabelled = text.trim_start().strip_prefix(|c: char| c.is_ascii_digit());
        seven(letters(text))
            .or_else(|| seven(letters(unlabelled?)))
            .or_else(|| seven(words(text).map(|word| alphabet.read_numeral(word))))
            .or_else(|| {
                seven(
                    digits()
                        .filter(|d| !d.trim().is_empty())
                        .map(|d| alphabet.read_numeral(d)),
                )
            })
    })
}

/// The cells in `text`, with `None` for a symbol that is no cell. The coach puts brackets round
/// some discs, and marks empty cells with `*` or with anything between `<` and `>`.
fn letters(text: &str) -> impl Iterator<Item = Option<Option<Side>>> {
    let is_decoration = |c: char| c.is_whitespace() || "|,;()[]'\"".contains(c);
    let mut symbols = text.chars().filter(move |&c| !is_decoration(c));
    core::iter::from_fn(move || {
        Some(match symbols.next()? {
            '*' | '-' => Some(None),
            '<' => symbols.find(|&c| c == '>').map(|_| None),
            symbol => read_cell(symbol).ok(),
        })
    })
}

/// The row of `cells`, if they are seven and all known.
fn seven(cells: impl Iterator<Item = Option<Option<Side>>>) -> Option<Line> {
    cells.take(8).collect::<Option<Vec<_>>>()?.try_into().ok()
}

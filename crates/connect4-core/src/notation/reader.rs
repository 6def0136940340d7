//! One position, in any of the notations that people use.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::cells::Alphabet;
use super::convention::{Convention, Numbering};
use super::error::{Cure, Diagnosis, ReadError};
use super::words::{is_separator, words};
use super::written::{ParseBoardError, ParseMovesError, read_cell, read_grid};
use super::{drawing, link};
use crate::{Board, Column, Game, Row};

/// The digits that a spreadsheet keeps of a number.
const SPREADSHEET_DIGITS: usize = 15;
/// No score is beyond a side's number of discs.
const MAX_SCORE: i16 = Board::CELLS as i16 / 2;
const MIN_SCORE: i16 = -MAX_SCORE;

impl Game {
    /// Reads one position, with the moves that led to it if the notation tells them. If it does
    /// not, the game [starts at](Self::starting_at) that position.
    ///
    /// | Notation | Example |
    /// |---|---|
    /// | What [`Game`] and [`Board`] display | `4453`, `start` or a grid |
    /// | A list of columns | `4 4 5 3` or `[4,4,5,3]` |
    /// | The books' cells | `d1 d2 e1 c1` |
    /// | A link; after `pos=`, columns always count from 1 | `https://example.org/?pos=4453` or `?moves=4453` |
    /// | 42 cells | See [`Convention::read_cells`]. |
    /// | A drawing over six lines | In `X` and `O`, or in `0`, `1` and `2` |
    ///
    /// Quotes around the text are ignored, and so are scores after it that cannot be moves.
    ///
    /// ```
    /// use connect4_core::{Game, Numbering};
    ///
    /// assert_eq!(Game::read("d1 d2 e1 c1", Numbering::FromOne)?.to_string(), "4453");
    /// assert_eq!(Game::read("[3, 3, 4, 2]", Numbering::FromZero)?.to_string(), "4453");
    /// # Ok::<(), connect4_core::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is in none of these, could be meant in two ways, or breaks the rules.
    pub fn read(text: &str, numbering: Numbering) -> Result<Self, ReadError> {
        Ok(Convention::default().with_numbering(numbering).read(text)?)
    }
}

impl Convention {
    /// Reads one position, in any notation of [`Game::read`].
    ///
    /// # Errors
    ///
    /// If the text is in none of them, could be meant in two ways, or breaks the rules.
    pub fn read(self, text: &str) -> Result<Game, Diagnosis> {
        let text = text.trim();
        // The usual case, which also keeps a board's row of digits from passing as a drawing.
        if is_digits(text) {
            return read_word(text, self);
        }
        if text.contains('\n')
            && let Some(game) = drawing::read(text, self)
        {
            return game;
        }
        link::read(text, self).unwrap_or_else(|| self.read_unlinked(text))
    }

    /// Reads a `text` that is neither a drawing nor a link.
    pub(super) fn read_unlinked(self, text: &str) -> Result<Game, Diagnosis> {
        check_number(text.trim_matches(is_separator))?;
        let words: Vec<_> = words(text).collect();
        match self.read_cells(words.iter().copied()) {
            // Cells use three digits, and three columns hold only 18 discs.
            Err(Diagnosis {
                cause: ReadError::CellCount(..=18) | ReadError::UnknownCell(..=19),
                ..
            }) => read_words(text, &words, self),
            _ if words.len() > Board::CELLS && text.ends_with(']') => {
                Err(ReadError::CellCount(words.len()).into())
            }
            board => board.map(Game::starting_at),
        }
    }
}

/// Reads a `text` of these `words` that is no drawing, link or row of cells.
fn read_words(text: &str, words: &[&str], convention: Convention) -> Result<Game, Diagnosis> {
    let numbering = convention.numbering();
    let all_digits = words.iter().all(|word| is_digits(word));
    match words {
        // A lone bracket is a piece of something else.
        [] if !["", "[]", "''", "\"\""].contains(&text) => read_word(text, convention),
        // So is one end of a list.
        [_] if text.contains('[') != text.contains(']') => Err(ReadError::Grouped.into()),
        // Brackets inside make pairs or move numbers of the digits, as in `1) 4 2) 4`.
        _ if all_digits
            && text
                .trim_matches(is_separator)
                .contains(['(', ')', '[', ']']) =>
        {
            Err(ReadError::Grouped.into())
        }
        _ if all_digits && words.iter().all(|word| word.len() == 1) => {
            read_digits(&words.concat(), numbering)
        }
        _ if words.iter().take(2).any(|word| is_cell_name(word)) => Ok(read_cell_names(words)?),
        [word] => read_word(word, convention),
        // The rest of a list is not the start of the scores after it.
        [_, _, ..] if starts_with_list(text) => Err(ReadError::Grouped.into()),
        [word, rest @ ..] if are_scores(rest, numbering) => read_word(word, convention),
        _ if all_digits => Err(ReadError::Grouped.into()),
        _ if text.contains('/') => read_word(&words.concat(), convention),
        _ if text.lines().count() >= Row::ALL.len() => Err(ReadError::UnknownDrawing.into()),
        _ => read_word(text, convention),
    }
}

/// Whether `text` starts with several numbers in brackets, and goes on after them.
fn starts_with_list(text: &str) -> bool {
    let list = text
        .trim_matches(is_separator)
        .split_once(']')
        .map(|(list, _)| list);
    text.starts_with('[')
        && list.is_some_and(|list| words(list).filter(|w| is_digits(w)).count() > 1)
}

/// Whether `text` has nothing but digits.
fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` starts like `d1`.
fn is_cell_name(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'a'..=b'g' | b'A'..=b'G', b'0'..=b'9', ..]
    )
}

/// Whether `words` are scores, such as `solve` prints, and cannot be more moves.
fn are_scores(words: &[&str], numbering: Numbering) -> bool {
    let is_score = |word: &&str| matches!(word.parse(), Ok(-1000 | -99 | MIN_SCORE..=MAX_SCORE));
    let is_moves = |word: &&str| word.chars().all(|c| numbering.digits().contains(c));
    words.iter().all(is_score) && matches!(words.len(), 1 | 7) && !words.iter().all(is_moves)
}

/// Refuses moves that a spreadsheet or a data frame has taken for a number.
fn check_number(text: &str) -> Result<(), ReadError> {
    let is_numeral = |text: &str| {
        text.split(['.', ','])
            .all(|p| !p.is_empty() && is_digits(p))
    };
    match text.split_once(['E', 'e']) {
        Some((number, power))
            if is_numeral(number) && is_numeral(power.trim_start_matches('+')) =>
        {
            Err(ReadError::Rounded)
        }
        _ if is_numeral(text) && text.contains('.') && !text.contains(',') => {
            Err(ReadError::Decimal)
        }
        _ => Ok(()),
    }
}

/// Reads a notation without separators.
fn read_word(word: &str, convention: Convention) -> Result<Game, Diagnosis> {
    // Three columns hold only 18 discs, so a longer word of these symbols cannot be moves.
    if word.len() > 18 && word.bytes().all(|byte| b"012xobXOB._".contains(&byte)) {
        if word.len() != Board::CELLS {
            return Err(ReadError::CellCount(word.len()).into());
        }
        let cells = (0..Board::CELLS).map(|at| &word[at..=at]);
        return convention.read_cells(cells).map(Game::starting_at);
    }
    if is_digits(word) {
        return read_digits(word, convention.numbering());
    }
    if drawing::is_row(word) {
        return Err(ReadError::DrawnRows(1).into());
    }
    let (grid, moves) = word.split_once('+').unwrap_or((word, ""));
    let grid = grid.trim_end_matches('/');
    if !grid.contains('/') {
        return Ok(word
            .parse()
            .map_err(|cause: ParseMovesError| match word.chars().count() {
                count if is_grid_text(word) => ReadError::CellCount(count),
                Board::CELLS if !word.contains(['3', '4', '5']) => ReadError::UnknownDrawing,
                _ => cause.into(),
            })?);
    }
    let rows = read_grid(grid).map_err(|cause| match cause {
        // A date, a path or `N/A` has slashes too.
        ParseBoardError::RowCount(_) if !is_grid_text(grid) => ReadError::UnknownNotation,
        cause => cause.into(),
    })?;
    let start = convention.board_of_rows(&rows, Alphabet::ANY)?;
    match moves {
        "" => Ok(Game::starting_at(start)),
        _ => Ok(format!("{start}+{moves}")
            .parse()
            .map_err(ReadError::from)?),
    }
}

/// Whether `text` has nothing but the cells and slashes of a grid.
fn is_grid_text(text: &str) -> bool {
    text.chars().all(|c| c == '/' || read_cell(c).is_ok())
}

/// Reads a move string. If a digit is no column, the other numbering is tried for a cure.
fn read_digits(digits: &str, numbering: Numbering) -> Result<Game, Diagnosis> {
    play_digits(digits, numbering).map_err(|cause| {
        let other = match cause {
            ReadError::PastSix(_) => Numbering::FromOne,
            ReadError::Position(ParseBoardError::Moves(ParseMovesError::Unreadable { .. })) => {
                Numbering::FromZero
            }
            _ => return cause.into(),
        };
        let cure = play_digits(digits, other).is_ok().then_some(Cure {
            numbering: Some(other),
            cell_order: None,
            upside_down: false,
            sides: None,
            refused_order: None,
        });
        Diagnosis { cause, cure }
    })
}

/// The game of a move string.
fn play_digits(digits: &str, numbering: Numbering) -> Result<Game, ReadError> {
    if numbering == Numbering::FromZero {
        if let Some(at) = digits.find(['7', '8', '9']) {
            return Err(ReadError::PastSix(at + 1));
        }
        return Ok(String::from_iter(digits.bytes().map(|digit| char::from(digit + 1))).parse()?);
    }
    digits.parse().map_err(|cause: ParseMovesError| {
        let kept = digits.trim_end_matches('0');
        if kept.len() == SPREADSHEET_DIGITS && kept != digits && !kept.contains('0') {
            ReadError::Rounded
        } else {
            cause.into()
        }
    })
}

/// Reads moves such as `d1 d2 e1`. Books add move numbers such as `1.`, and marks such as `!`.
fn read_cell_names(words: &[&str]) -> Result<Game, ReadError> {
    let moves = words
        .iter()
        .filter(|word| !word.strip_suffix('.').is_some_and(is_digits));
    let mut symbols = (moves.flat_map(|word| word.chars())).filter(|&c| c != '!' && c != '?');
    let mut game = Game::new();
    while let Some(found) = symbols.next() {
        let number = game.moves().len() + 1;
        let index = "abcdefg".find(found.to_ascii_lowercase());
        let (Some(column), Some(written)) = (index.and_then(Column::from_index), symbols.next())
        else {
            return Err(ReadError::CellName(number));
        };
        (game.play(column)).map_err(|cause| ParseMovesError::Illegal { number, cause })?;
        let lands = game.board().top(column).map_or(Row::R1, |cell| cell.row);
        match written.to_digit(10) {
            None => return Err(ReadError::CellName(number)),
            Some(row) if row as usize == lands.index() + 1 => {}
            Some(_) => {
                return Err(ReadError::WrongRow {
                    number,
                    written,
                    lands,
                });
            }
        }
    }
    Ok(game)
}

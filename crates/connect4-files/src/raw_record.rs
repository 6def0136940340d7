//! Finds the position among the fields of one row.

use std::rc::Rc;

use connect4_core::{Board, Convention, Game, Numbering, ReadError, Symbol};
use game_text::harmless;

use crate::cause::Cause;
use crate::fields::{Fields, is_cell, is_word};
use crate::format::{InputFormat, index_of};
use crate::header::{Header, SIZES};

/// A row is read as a board if at least this many of its fields look like cells. A position
/// followed by its scores has fewer.
const SURE_CELLS: usize = 10;

/// The index of the position's field, or of its first cell, and its game.
pub(crate) type Reading = Result<(usize, Game), Cause>;

/// The fields of a row, and their names if they have any.
pub(crate) struct RawRecord {
    pub(crate) fields: Fields,
    pub(crate) header: Option<Rc<Header>>,
}

impl RawRecord {
    /// The position in the column that `format` asks for, or else in the one that the header names,
    /// or else at the start.
    pub(crate) fn read(&self, format: &InputFormat) -> Reading {
        let (column, convention) = (format.column.as_deref(), format.convention);
        let no_column = || Cause::NoColumn(harmless(column.unwrap_or("board or moves")));
        let Some(header) = &self.header else {
            let index = column.map_or(Some(0), index_of);
            let index = (index.filter(|&index| index < self.fields.len())).ok_or_else(no_column)?;
            return Ok((index, self.game_at(index, convention)?));
        };
        let asked = (column.map(|column| header.find(column).ok_or_else(no_column))).transpose()?;
        let first = (asked.or(header.positions.first().copied())).ok_or_else(no_column)?;
        let (row, width) = (self.fields.len(), header.names.len());
        if !self.has_width(header, first) {
            return Err(Cause::Width { row, header: width });
        } else if first >= width {
            return Err(no_column());
        }
        self.check_sizes(header, asked)?;
        let read = |convention| match asked {
            Some(index) => Ok((index, self.game_at(index, convention)?)),
            None => self.read_named(header, convention),
        };
        let Some(mover) = header.mover.filter(|_| !convention.has_sides()) else {
            return read(convention);
        };
        let value = self.fields.get(mover);
        let wrong_mover = || Cause::Mover(header.column(mover), value.to_owned());
        match value.strip_suffix(".0").unwrap_or(value).parse::<Symbol>() {
            Ok(symbol) => read(convention.with_to_move(symbol)).map_err(|cause| {
                let swaps_sides = cause.cure().is_some_and(|cure| cure.sides.is_some());
                if swaps_sides { wrong_mover() } else { cause }
            }),
            // The mover field holds no known symbol. That matters only for a board, because moves
            // from the start already show who is to move.
            Err(_) => match read(convention)? {
                (_, game) if game.start() != Board::new() => Err(wrong_mover()),
                found => Ok(found),
            },
        }
    }

    /// Whether the row has as many fields as its `header`. An extra or a missing field may have
    /// shifted the position away from `index`. A short row is allowed if the position is the first
    /// field, as that cannot shift.
    pub(crate) fn has_width(&self, header: &Header, index: usize) -> bool {
        let width = header.names.len();
        let may_be_short = index == 0 && header.cells.is_none();
        self.fields.from(width).all(str::is_empty) && (self.fields.len() >= width || may_be_short)
    }

    /// Refuses a row whose size fields belong to another game, such as `rows` of 7. The column that
    /// the user `asked` for is exempt, as it holds the position whatever its name.
    pub(crate) fn check_sizes(&self, header: &Header, asked: Option<usize>) -> Result<(), Cause> {
        for ((name, usual), index) in SIZES.into_iter().zip(header.sizes) {
            let size = index.map_or("", |index| self.fields.get(index));
            if index != asked && size.parse().is_ok_and(|size: f64| size != f64::from(usual)) {
                return Err(Cause::OtherGame(name, size.to_owned()));
            }
        }
        Ok(())
    }

    /// The one position that the named fields agree on.
    fn read_named(&self, header: &Header, convention: Convention) -> Reading {
        let named =
            || (header.positions.iter().copied()).filter(|&i| !self.fields.get(i).is_empty());
        let readings = named().map(|index| Ok((index, self.game_at(index, convention)?)));
        // Prefer a board, then an error, then moves. A `moves` field beside a board may list its
        // legal moves, so it must not replace a board that failed to parse.
        let surest = readings.min_by_key(|reading: &Reading| match reading {
            Ok((_, game)) if is_board(game) => 0,
            Err(_) => 1,
            Ok(_) => 2,
        });
        let (index, game) = surest.unwrap_or(Err(Cause::Empty))?;
        let rivals = |other| Cause::Rivals(header.column(index), header.column(other));
        // For the same reason, moves must lead to any board in the row, even under an unknown name.
        let is_other_board = |&other: &usize| {
            self.fields.get(other).len() >= Board::CELLS
                && !header.positions.contains(&other)
                && (self.game_at(other, convention))
                    .is_ok_and(|other| is_board(&other) && other.board() != game.board())
        };
        if !is_board(&game)
            && let Some(other) = (0..self.fields.len()).find(is_other_board)
        {
            return Err(rivals(other));
        }
        let mut found = (index, game);
        for other in named().filter(|&other| other != index) {
            // If moves lead to the board, counting columns from 1 or from 0, keep them as its game.
            let mut games = [Numbering::FromOne, Numbering::FromZero]
                .into_iter()
                .flat_map(|numbering| self.game_at(other, convention.with_numbering(numbering)))
                .peekable();
            if games.peek().is_some() {
                let same = games.find(|game| game.board() == found.1.board());
                let same = same.ok_or_else(|| rivals(other))?;
                if !is_board(&same) {
                    found.1 = same;
                }
            }
        }
        Ok(found)
    }

    /// Whether the fields from `index` on are meant as a board's cells, in a row without a header.
    pub(crate) fn has_cells_at(&self, index: usize) -> bool {
        let mut cells = (self.fields.from(index).take(Board::CELLS)).filter(|f| is_cell(f));
        is_cell(self.fields.get(index)) && cells.nth(SURE_CELLS - 1).is_some()
    }

    /// The position in the field at `index`, or in the 42 cells that start there.
    pub(crate) fn game_at(&self, index: usize, convention: Convention) -> Result<Game, Cause> {
        let header = self.header.as_deref();
        let cells = header.and_then(|header| header.cells.as_ref()?.from(index, convention));
        if let Some((cells, convention)) = cells {
            let board = convention.read_cells(cells.map(|cell| self.fields.get(cell)))?;
            return Ok(Game::starting_at(board));
        } else if header.is_none() && self.has_cells_at(index) {
            let board = convention.read_cells(self.fields.from(index))?;
            return Ok(Game::starting_at(board));
        }
        let field = self.fields.get(index);
        let game = read_field(field, convention)?;
        // In a field named `board`, a short list is a board with cells missing, not a list of
        // moves.
        let is_called_board =
            header.is_some_and(|h| h.names.get(index).eq_ignore_ascii_case("board"));
        if is_called_board && field.starts_with('[') && (!is_board(&game) || field == "[]") {
            return Err(ReadError::CellCount(game.moves().len()).into());
        }
        Ok(game)
    }
}

/// Whether `game` was given as a board, and not as moves from the start.
pub(crate) fn is_board(game: &Game) -> bool {
    game.moves().is_empty() || game.start() != Board::new()
}

/// The position in `field`, which must hold nothing else.
fn read_field(field: &str, convention: Convention) -> Result<Game, Cause> {
    let reading = convention.read(field);
    let (head, rest) = field.split_once([' ', ',', ';']).unwrap_or_default();
    let head = || convention.read(head).ok().filter(|_| !head.is_empty());
    match reading {
        _ if field.is_empty() => Err(Cause::Empty),
        // `connect4-core` ignores scores after a position. Inside one field, they may instead be
        // moves after a stray space, as in `445 3`.
        Ok(game) if !rest.is_empty() && head().as_ref() == Some(&game) => Err(Cause::Trailing),
        Ok(game) => Ok(game),
        Err(fault) if fault.cause == ReadError::DrawnRows(1) => Err(Cause::DrawnRow),
        Err(_) if head().is_some() && rest.split(' ').any(is_plain_word) => Err(Cause::Trailing),
        Err(fault) => Err(fault.into()),
    }
}

/// Whether `text` is a word, and no cell such as `d3`.
fn is_plain_word(text: &str) -> bool {
    is_word(text) && !text.contains(|c: char| c.is_ascii_digit())
}

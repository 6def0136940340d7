//! One row, and the position that it has under any flags.

mod places;

use std::sync::Arc;

use connect4_core::{Board, Convention, Game, Numbering, ReadError, Symbol};
use game_text::harmless;

use self::places::is_cell;
use super::error::Cause;
use super::fields::{Fields, is_error_value, is_missing};
use super::format::index_of;
use super::header::{Header, SIZES};

/// The position of a row, or why it has none.
pub(super) type Reading = Result<Position, Cause>;

/// A position from a file or a text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The position, with the moves that led to it if the input has them.
    pub game: Game,
    /// The field as it was written, if it has no moves.
    pub text: String,
}

impl Position {
    /// The position of `game`, which was written as `text`.
    pub(super) fn new(game: Game, text: &str) -> Self {
        let text = if game.moves().is_empty() { text } else { "" }.to_owned();
        Self { game, text }
    }

    /// Whether it is a board, and not moves from the start.
    fn is_board(&self) -> bool {
        self.game.moves().is_empty() || self.game.start() != Board::new()
    }
}

/// The fields of a row. A *place* is the index of a position's one field, or of its first cell.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) fields: Fields,
    header: Option<Arc<Header>>,
}

impl Row {
    /// A row without a header.
    pub(super) fn plain(fields: Fields) -> Self {
        let header = None;
        Self { fields, header }
    }

    /// A row whose one field is all of `text`.
    pub(super) fn whole(text: &str) -> Self {
        Self::plain([text].into_iter().collect())
    }

    /// A row under `header`.
    pub(super) fn under(header: Arc<Header>, fields: Fields) -> Self {
        let header = Some(header);
        Self { fields, header }
    }

    /// The position in the `column` that is asked for, or else in the one that the header names, or
    /// else at the start.
    pub(super) fn read(&self, column: Option<&str>, convention: Convention) -> Reading {
        let Some(header) = &self.header else {
            let Some(column) = column else {
                return self.read_first(convention);
            };
            let place = index_of(column).ok_or_else(|| Cause::NoHeader(column.to_owned()))?;
            return self.read_at(place, convention);
        };
        let no_key = || Cause::NoKey(harmless(column.unwrap_or("board or moves")));
        let asked = column
            .map(|column| header.find(column).ok_or_else(no_key))
            .transpose()?;
        let places = asked
            .as_ref()
            .map_or(&header.positions[..], std::slice::from_ref);
        // A field too many or too few may have moved the position to another column.
        let (row, width) = (self.fields.len(), header.names.len());
        let is_first = places == [0] && header.cells.is_none();
        if self.fields.from(width).any(|field| !field.is_empty()) || row < width && !is_first {
            return Err(Cause::Width { row, header: width });
        }
        self.check_sizes(asked)?;
        let read = |convention| {
            let position = self.read_named(places, convention).ok_or_else(no_key)??;
            // Moves may be the legal ones of a board under any name.
            let may_be_others = asked.is_none() && !position.is_board();
            let others =
                (0..row).filter(|&other| may_be_others && self.is_contender(header, other));
            self.unless_rivalled((places[0], position), others, convention)
        };
        let Some(mover) = header.mover.filter(|_| !convention.has_sides()) else {
            return read(convention);
        };
        let value = self.fields.get(mover);
        match value.strip_suffix(".0").unwrap_or(value).parse::<Symbol>() {
            Ok(symbol) => read(convention.with_to_move(symbol)).map_err(|fault| {
                match read(convention.with_first(Symbol::X))
                    .or_else(|_| read(convention.with_first(Symbol::O)))
                {
                    Ok(_) => Cause::Mover(self.name(mover), value.to_owned()),
                    Err(_) => fault,
                }
            }),
            // Moves show who is to move, whatever the sides are called.
            Err(_) => read(convention).and_then(|position| match position.game.start().ply() {
                0 => Ok(position),
                _ => Err(Cause::Mover(self.name(mover), value.to_owned())),
            }),
        }
    }

    /// Whether the row has fewer fields than its header.
    pub(super) fn is_short(&self) -> bool {
        (self.header.as_ref()).is_some_and(|header| self.fields.len() < header.names.len())
    }

    /// Refuses fields that give another game's size. One that is `asked` for may have any name.
    pub(super) fn check_sizes(&self, asked: Option<usize>) -> Result<(), Cause> {
        let fields = self
            .header
            .as_ref()
            .map(|header| header.sizes)
            .unwrap_or_default();
        for ((name, usual), field) in SIZES.into_iter().zip(fields) {
            if let Some(size) = field
                .filter(|_| field != asked)
                .map(|at| self.fields.get(at))
                && size.parse().is_ok_and(|size: f64| size != usual as f64)
            {
                return Err(Cause::OtherGame(name, size.to_owned()));
            }
        }
        Ok(())
    }

    /// The position at the start of a row without a header, unless another field could be it.
    fn read_first(&self, convention: Convention) -> Reading {
        let fields = &self.fields;
        match fields.len() {
            2.. if fields.get(0).len() > 1 => {}
            7 if fields.from(0).all(is_cell) => return Err(Cause::DrawnRow),
            3.. if self.is_separated() => return Err(Cause::Separated),
            // A spreadsheet's `4,45566E+11`, which has been cut at its decimal comma.
            2.. if fields.get(1).contains('+')
                && !fields.get(1).contains('.')
                && convention.read(fields.get(1)) == Err(ReadError::Rounded.into()) =>
            {
                return Err(Cause::Position(ReadError::Rounded.into()));
            }
            _ => {}
        }
        let position = self.read_at(0, convention)?;
        let others = (!self.ends_in_scores()).then(|| self.places().into_iter().skip(1));
        self.unless_rivalled((0, position), others.into_iter().flatten(), convention)
    }

    /// The `position` that was found at a place, unless one of the `others` could hold another.
    fn unless_rivalled(
        &self,
        (place, position): (usize, Position),
        mut others: impl Iterator<Item = usize>,
        convention: Convention,
    ) -> Reading {
        let is_rival = |&other: &usize| match self.read_at(other, convention) {
            Ok(other) => other.game.board() != position.game.board(),
            // A data frame's `4453.0`, which is too long for a score.
            Err(Cause::Position(fault)) if fault.cause == ReadError::Decimal => {
                (self.fields.get(other).strip_suffix(".0")).is_some_and(|moves| moves.len() > 2)
            }
            Err(Cause::Position(fault)) => fault.cure.is_some(),
            Err(_) => false,
        };
        match others.find(is_rival) {
            Some(rival) => Err(Cause::Choice(self.name(place), self.name(rival))),
            None => Ok(position),
        }
    }

    /// Whether the fields are single digits, as the moves of one game can be written.
    fn is_separated(&self) -> bool {
        let is_digit = |field: &str| matches!(field.as_bytes(), [b'0'..=b'7'] | []);
        let filled = self.fields.from(0).filter(|field| !field.is_empty());
        !self.has_cells_at(0)
            && self.fields.from(0).all(is_digit)
            && (3..=Board::CELLS).contains(&filled.count())
    }

    /// The one position that the named `places` have, or `None` if there is no place.
    fn read_named(&self, places: &[usize], convention: Convention) -> Option<Reading> {
        let filled = |place: &&usize| !self.fields.get(**place).is_empty();
        let readings = (places.iter().filter(filled)).map(|&at| (at, self.read_at(at, convention)));
        // Moves beside a board may be its legal ones, so they do not stand in for a faulty board.
        let surest = readings.min_by_key(|(_, reading)| match reading {
            Ok(position) if position.is_board() => 0,
            Err(_) => 1,
            Ok(_) => 2,
        });
        let (place, mut position) = match surest {
            Some((place, Ok(position))) => (place, position),
            Some((_, fault)) => return Some(fault),
            None => return places.first().map(|_| Err(Cause::EmptyField)),
        };
        for &other in places.iter().filter(|&&other| other != place) {
            // Moves that lead to the board are its game, however they count the columns.
            let numberings = [Numbering::FromOne, Numbering::FromZero].into_iter();
            let found = numberings.flat_map(|n| self.read_at(other, convention.with_numbering(n)));
            match found
                .clone()
                .find(|same| same.game.board() == position.game.board())
            {
                Some(same) if !same.is_board() => position = same,
                None if found.count() > 0 => {
                    return Some(Err(Cause::Choice(self.name(place), self.name(other))));
                }
                _ => {}
            }
        }
        Some(Ok(position))
    }

    /// The position at `place`.
    fn read_at(&self, place: usize, convention: Convention) -> Reading {
        let field = self.fields.get(place);
        let board = match &self.header {
            Some(header) => (header.board_at(place, convention)).map(|(cells, convention)| {
                convention.read_cells(cells.map(|cell| self.fields.get(cell)))
            }),
            None => {
                (self.has_cells_at(place)).then(|| convention.read_cells(self.fields.from(place)))
            }
        };
        if let Some(board) = board {
            return Ok(Position::new(Game::starting_at(board?), ""));
        }
        match convention.read(field) {
            _ if place >= self.fields.len().max(1) => Err(Cause::NoColumn(place + 1)),
            _ if field.is_empty() => Err(Cause::EmptyField),
            Ok(game) => self.check_list(place, game),
            Err(_) if is_error_value(field) => Err(Cause::ErrorValue(harmless(field))),
            Err(_) if is_missing(field) => Err(Cause::Missing(field.to_owned())),
            Err(fault) if fault.cause == ReadError::DrawnRows(1) => Err(Cause::DrawnRow),
            Err(fault) => Err(fault.into()),
        }
    }

    /// The position of the `game` at `place`, unless that is a short board which passed for moves.
    fn check_list(&self, place: usize, game: Game) -> Reading {
        let field = self.fields.get(place);
        let is_board = |header: &Arc<Header>| header.names.get(place).eq_ignore_ascii_case("board");
        if field.starts_with('[')
            && (!game.moves().is_empty() || field == "[]")
            && self.header.as_ref().is_some_and(is_board)
        {
            return Err(Cause::Position(
                ReadError::CellCount(game.moves().len()).into(),
            ));
        }
        Ok(Position::new(game, field))
    }
}

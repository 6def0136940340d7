//! A header, and the rows under it.

use connect4_core::{Board, Game, Numbering};

use super::cell_columns::CellColumns;
use super::error::Cause;
use super::format::InputFormat;
use super::named;
use super::position::{Reading, are_scores, is_skipped};
use crate::fields::{Delimiter, is_missing};

/// Where the rows under a header keep their position.
#[derive(Debug)]
pub(super) struct Table {
    pub(super) header: String,
    pub(super) delimiter: Delimiter,
    pub(super) names: Vec<String>,
    /// Whether the names are numbered, and so could pass for positions.
    pub(super) is_numbered: bool,
    /// The indices of the fields that may be the position.
    columns: Vec<usize>,
    /// The fields that are its cells, if some are.
    cells: Option<CellColumns>,
}

impl Table {
    /// The table under `line`, if that has the column that `format` asks for or a usual one. In an
    /// input's first header, a column that is asked for by number may have any name.
    pub(super) fn under(line: &str, format: &InputFormat, is_first: bool) -> Option<Self> {
        let delimiter = Delimiter::of(line);
        let names = delimiter.split(line);
        // A comment is no header, but `#` is a name.
        let first = names.iter().find(|name| !name.is_empty())?;
        let is_spaced = delimiter == Delimiter::SPACE;
        if is_skipped(line) && (*first != "#" || is_spaced) || line.contains('\r') {
            return None;
        }
        let is_game = |text: &str| !text.is_empty() && Game::read(text, Numbering::FromOne).is_ok();
        let is_data = |name: &&str| name.starts_with(|c: char| c.is_ascii_digit()) || is_game(name);
        // A full game in the books' cells has all their names.
        let mut cells = CellColumns::among(&names, format.convention).filter(|_| !is_game(line));
        // pandas calls unnamed columns and their index `,0,1,2`.
        let counts_up = (names[1..].iter().zip(0..)).all(|(name, n)| name.parse() == Ok(n));
        let is_numbered = cells.is_some() || names[0].is_empty() && counts_up;
        let wanted = format.column.as_deref();
        let mut columns = match format.column_index() {
            Some(index) => {
                let is_wordy = is_name(names.get(index)?) && !names.iter().any(is_data);
                let is_known = is_numbered || !named::candidates(&names, None).is_empty();
                (is_known || is_first && is_wordy).then(|| vec![index])?
            }
            // Words with spaces between them are a title, unless they start with the column's name.
            None if wanted.is_none() && is_spaced => named::candidates(&names[..1], None),
            None => named::candidates(&names, wanted),
        };
        let starts_with_cell = cells.as_ref().is_some_and(|c| c.indices.contains(&0));
        if wanted.is_some() {
            // A wanted column stands for 42 cells if it is their first.
            let first = *columns.first()?;
            cells = cells.and_then(|cells| cells.starting_at(first));
            columns.retain(|_| cells.is_none());
        }
        // A name may look like a short game, as `1` and `c1` do.
        let is_long_game =
            |name: &&str| name.len() > 3 && !name.eq_ignore_ascii_case("start") && is_game(name);
        let is_row = is_data(&names[0]) && !starts_with_cell || names.iter().any(is_long_game);
        let has_position = cells.is_some() || !columns.is_empty();
        (has_position && !is_row).then(|| Self {
            header: line.to_owned(),
            delimiter,
            names: names.into_iter().map(str::to_owned).collect(),
            is_numbered,
            columns,
            cells,
        })
    }

    /// Whether the position is in the first field alone.
    pub(super) fn is_first_field(&self) -> bool {
        self.columns == [0] && self.cells.is_none()
    }

    /// Whether `line` has as many fields as the header.
    pub(super) fn has_width(&self, line: &str) -> bool {
        self.delimiter.split(line).len() == self.names.len()
    }

    /// Whether `line` has a name or no field where the position belongs, as a header does.
    pub(super) fn has_name_for_position(&self, line: &str) -> bool {
        let index = (self.cells.as_ref()).map_or_else(|| self.columns[0], CellColumns::start);
        (self.delimiter.split(line).get(index)).is_none_or(|field| is_name(field))
    }

    /// The position in the row `line`.
    pub(super) fn read(&self, line: &str, format: &InputFormat) -> Reading {
        let fields = self.delimiter.split(line);
        // A field too many or too few may have moved the position to another column.
        let (row, header) = (fields.len(), self.names.len());
        let is_long = fields.iter().skip(header).any(|field| !field.is_empty());
        if is_long || row < header && !self.is_first_field() {
            return Err(Cause::Width { row, header }.into());
        }
        let board = (self.cells.as_ref().map(|cells| cells.read(&fields))).transpose()?;
        let row = (&self.names[..], &fields[..]);
        let (mut position, mut used) = named::read(row, &self.columns, board, format.convention)?;
        let cells = self.cells.as_ref().map_or(&[][..], |cells| &cells.indices);
        used.extend(cells);
        let leads = cells.len() <= Board::CELLS && used.iter().all(|&index| index < used.len());
        if format.column.is_some() || leads && are_scores(&fields[used.len()..]) {
            position.choice = None;
        }
        Ok(position)
    }
}

/// Whether `field` can name a column.
fn is_name(field: &str) -> bool {
    !is_missing(field) && field.starts_with(char::is_alphabetic) && !field.contains('/')
}

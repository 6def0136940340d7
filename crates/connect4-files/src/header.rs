//! What the names of a table's columns, or of an object's keys, say of the position.

use connect4_core::Convention;
use game_text::harmless;

use crate::cell_columns::CellColumns;
use crate::fields::Fields;
use crate::format::index_of;

/// The names of a position's field. The second list is used only if a header has no name from the
/// first. `game` and `move` are left out, as they mostly hold a number.
const POSITION: [&str; 2] = [
    "board boards boardstate grid moves movestring movesequence movehistory movelist \
     position positions pos",
    "sequence seq state history opening gamestate",
];
/// The names of the field that says who is to move.
const MOVER: &str = "mark tomove currentplayer";
/// The fields that give a game's size, with Connect 4's values. Other values mean another game.
pub(crate) const SIZES: [(&str, u8); 3] = [("rows", 6), ("columns", 7), ("inarow", 4)];

/// The names of some fields, and which of them have a meaning.
#[derive(Debug)]
pub(crate) struct Header {
    pub(crate) names: Fields,
    /// What stands between the fields, or `None` for an object's keys.
    pub(crate) delimiter: Option<char>,
    pub(crate) cells: Option<CellColumns>,
    /// The fields that may hold the position: the first of the `cells`, and any field with a name
    /// from [`POSITION`].
    pub(crate) positions: Vec<usize>,
    pub(crate) mover: Option<usize>,
    /// The field of each of [`SIZES`].
    pub(crate) sizes: [Option<usize>; 3],
}

impl Header {
    /// The header with these `names`.
    pub(crate) fn new(names: Fields, delimiter: Option<char>) -> Self {
        let cells = delimiter.and_then(|_| CellColumns::among(&Vec::from_iter(names.from(0))));
        let plain = |name: &str| name.to_lowercase().replace([' ', '_', '-', '.'], "");
        let plain = Vec::from_iter(names.from(0).map(plain));
        let named = |known: &str| {
            let is_known = |&index: &usize| known.split(' ').any(|name| name == plain[index]);
            Vec::from_iter((0..plain.len()).filter(is_known))
        };
        let positions = (POSITION.into_iter().map(named)).find(|found| !found.is_empty());
        let first_cell = cells.as_ref().map(CellColumns::start);
        Self {
            positions: (first_cell.into_iter().chain(positions.unwrap_or_default())).collect(),
            mover: named(MOVER).first().copied(),
            sizes: SIZES.map(|(name, _)| named(name).first().copied()),
            names,
            delimiter,
            cells,
        }
    }

    /// Reads `fields` as a header, if they hold no position and name the position's column. A
    /// `column` that is asked for by its number may have any name.
    pub(crate) fn of_line(fields: Fields, delimiter: char, column: Option<&str>) -> Option<Self> {
        // A table of one column is split only at tabs, as spaces and commas belong to the position.
        let delimiter = if fields.len() == 1 { '\t' } else { delimiter };
        let header = Self::new(fields, Some(delimiter));
        let names = &header.names;
        // A name may look like a short game, as `1` and `c1` do.
        let starts_with_cell = (header.cells.as_ref()).is_some_and(|cells| cells.start() == 0);
        let is_long_game = |f: &str| f.len() > 3 && !f.eq_ignore_ascii_case("start") && is_game(f);
        if is_data(names.get(0)) && !starts_with_cell || names.from(0).any(is_long_game) {
            return None;
        }
        // pandas calls unnamed columns and their index `,0,1,2`.
        let counts_up = (names.from(1).zip(0..)).all(|(name, n)| name.parse() == Ok(n));
        let is_header = match column.map(|column| (column, index_of(column))) {
            // Words with spaces between them are a title, unless they start with the column's name.
            None if delimiter == ' ' => header.cells.is_some() || header.positions.contains(&0),
            None => !header.positions.is_empty(),
            Some((name, None)) => header.find(name).is_some(),
            Some((_, Some(index))) => {
                !header.positions.is_empty()
                    || names.get(0).is_empty() && counts_up
                    || is_name(names.get(index)) && !names.from(0).any(is_data)
            }
        };
        is_header.then_some(header)
    }

    /// The index of the `column` that the user asks for, by its name or in a table by its number.
    pub(crate) fn find(&self, column: &str) -> Option<usize> {
        let wanted = column.trim().to_lowercase();
        let by_name = || (self.names.from(0)).position(|name| name.to_lowercase() == wanted);
        self.delimiter.and(index_of(column)).or_else(by_name)
    }

    /// What `--column` takes for the field at `index`.
    pub(crate) fn column(&self, index: usize) -> String {
        let name = self.names.get(index);
        let is_word = !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == '_');
        match self.delimiter.is_none() || is_word && self.find(name) == Some(index) {
            true => os_display::Quotable::maybe_quote(&*harmless(name)).to_string(),
            false => (index + 1).to_string(),
        }
    }

    /// Whether this could also be a title, as `Moves to learn` and `Positions,,` could.
    pub(crate) fn may_be_title(&self) -> bool {
        let is_spaced = self.delimiter == Some(' ') && self.cells.is_none();
        is_spaced || self.names.from(1).all(str::is_empty)
    }
}

/// Whether `field` is a position.
fn is_game(field: &str) -> bool {
    !field.is_empty() && Convention::default().read(field).is_ok()
}

/// Whether `field` is a number, the start of a list of them, or a position.
fn is_data(field: &str) -> bool {
    (field.trim_start_matches('[')).starts_with(|c: char| c.is_ascii_digit()) || is_game(field)
}

/// Whether `field` can name a column. A link, `N/A` and `NaN` are values.
pub(crate) fn is_name(field: &str) -> bool {
    field.starts_with(char::is_alphabetic) && !field.contains('/') && field.parse::<f64>().is_err()
}

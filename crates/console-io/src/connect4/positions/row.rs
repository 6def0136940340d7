//! A row, and its layout: the flags and the header decide that, before the row is read.

use std::sync::Arc;

use connect4_core::{Board, Numbering};

use super::error::{Cause, PositionError, Remedy};
use super::format::InputFormat;
use super::position::{Position, Reading, is_score};
use super::table::Table;
use super::{json, plain};
use crate::fields::Delimiter;

/// How many columns of a refused row are tried for a remedy.
const COLUMNS_TRIED: usize = 8;

/// Where a row keeps its position.
#[derive(Clone, Debug)]
pub(super) enum Layout {
    /// At its start, or at the column that is given by number.
    Headerless,
    /// Where a header says.
    Table(Arc<Table>),
    /// Under a key.
    Json,
    /// Nowhere, for this reason.
    Refused(Box<Cause>),
}

impl Layout {
    /// What cuts `text` into the fields that `--column` counts.
    pub(super) fn delimiter(&self, text: &str) -> Option<Delimiter> {
        match self {
            Self::Headerless => Some(Delimiter::of(text)),
            Self::Table(table) => Some(table.delimiter),
            Self::Json | Self::Refused(_) => None,
        }
    }

    /// The position in `text`.
    pub(super) fn read(&self, text: &str, format: &InputFormat) -> Reading {
        let convention = format.convention;
        match (self, format.column.as_deref()) {
            _ if text.trim().contains('\r') => Err(Cause::CarriageReturn.into()),
            (Self::Json, wanted) => json::read(text, wanted, convention),
            (Self::Refused(cause), _) => Err(Cause::clone(cause).into()),
            (Self::Table(table), _) => table.read(text, format),
            (Self::Headerless, None) => plain::read(text, convention),
            (Self::Headerless, Some(name)) => {
                let index = (format.column_index()).ok_or_else(|| Cause::NoHeader(name.into()))?;
                let fields = Delimiter::of(text).split(text);
                let field = fields.get(index).ok_or(Cause::NoColumn(index + 1))?;
                Position::in_cells(&fields[index..], convention)
                    .unwrap_or_else(|| Position::in_field(field, convention))
                    .map_err(|error| plain::explain(error, &fields[index..]))
            }
        }
    }
}

/// A line that should hold a position, or several if a quoted field runs over them. It can be read
/// on any thread.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub(super) line: u64,
    /// About how many bytes of the input it ends after.
    pub(in crate::connect4) offset: u64,
    pub(super) text: String,
    pub(super) layout: Layout,
    pub(super) format: &'a InputFormat,
}

impl Row<'_> {
    /// The number of its first line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Reads its position.
    ///
    /// # Errors
    /// If it holds none.
    pub fn position(&self) -> Result<Position, PositionError> {
        (self.layout.read(&self.text, self.format)).map_err(|mut error| {
            error.remedy = error.remedy.or_else(|| self.other_column());
            error
        })
    }

    /// Whether neither a header nor a flag says where the position is.
    pub(super) fn is_plain(&self) -> bool {
        matches!(self.layout, Layout::Headerless) && self.format.column.is_none()
    }

    /// The moves and the board, if the row is of the commonest kind.
    pub(in crate::connect4) fn usual(&self) -> Option<(&str, Board)> {
        let counts_from_1 = self.format.convention.numbering() == Numbering::FromOne;
        (self.is_plain() && counts_from_1).then(|| plain::usual(&self.text))?
    }

    /// A column from which this row is read, as a position that cannot be a score.
    fn other_column(&self) -> Option<Remedy> {
        let fields = self.layout.delimiter(&self.text)?.split(&self.text);
        let position = |number: usize| {
            let format = self.format.clone().with_column(Some(number.to_string()));
            let layout = match &self.layout {
                Layout::Table(t) => Layout::Table(Table::under(&t.header, &format, true)?.into()),
                _ => (number > 1).then_some(Layout::Headerless)?,
            };
            layout.read(&self.text, &format).ok()
        };
        let mut numbers = 1..=fields.len().min(COLUMNS_TRIED);
        let number = numbers.find(|&n| position(n).is_some_and(|found| !is_score(&found.text)));
        number.map(Remedy::Column)
    }
}

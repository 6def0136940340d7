//! The flags that say how positions are written, in an argument or a file.

use std::path::Path;

use clap::Args;
use connect4_core::{CellOrder, Convention, Game, Numbering, Symbol};
use connect4_files::{InputFormat, Tally};
use console_io::Console;

use super::source::Source;
use crate::failure::{Failure, Outcome};

/// The most text that one position may be, so that an endless input is refused. An indented
/// Kaggle replay takes about a tenth of it.
const MAX_POSITION_BYTES: usize = 1 << 20;

/// The flags that say how a position is written.
#[derive(Debug, Default, PartialEq, Args)]
pub(crate) struct NotationFlags {
    /// Read moves as columns 0 to 6
    #[arg(long)]
    zero_based: bool,

    /// Read moves as columns 1 to 7, as by default
    #[arg(long, conflicts_with = "zero_based")]
    one_based: bool,

    /// Who began a given board [default: x or 1]
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    first: Option<Symbol>,

    /// Who moves next on every given board
    #[arg(
        long,
        value_name = "SYMBOL",
        allow_negative_numbers = true,
        conflicts_with = "first"
    )]
    to_move: Option<Symbol>,

    /// rows, columns, rows-up or columns-down
    #[arg(long, value_name = "ORDER", value_parser = cell_order)]
    cell_order: Option<(CellOrder, bool)>,
}

impl NotationFlags {
    /// Whether any of the flags was given.
    pub(crate) fn are_given(&self) -> bool {
        *self != Self::default()
    }

    /// Whether one was given that says how a board is written.
    pub(crate) fn describe_a_board(&self) -> bool {
        self.first.or(self.to_move).is_some() || self.cell_order.is_some()
    }

    /// The format that the flags ask for.
    fn format(&self) -> InputFormat {
        let mut convention = Convention::default();
        if self.zero_based {
            convention = convention.with_numbering(Numbering::FromZero);
        }
        if self.one_based {
            convention = convention.with_numbering(Numbering::FromOne);
        }
        if let Some(symbol) = self.first {
            convention = convention.with_first(symbol);
        }
        if let Some(symbol) = self.to_move {
            convention = convention.with_to_move(symbol);
        }
        if let Some((order, upside_down)) = self.cell_order {
            convention = convention
                .with_cell_order(order)
                .with_upside_down(upside_down);
        }
        InputFormat::default().with_convention(convention)
    }

    /// The position in `text`, or else a usage error.
    pub(crate) fn read(&self, text: &str) -> Outcome<Game> {
        self.format().read(text).map_err(|error| {
            let advice = error
                .flags()
                .map(|flags| format!("; it reads with {flags}"));
            Failure::usage(format_args!(
                "invalid position: {error}{}",
                advice.unwrap_or_default()
            ))
        })
    }

    /// The position in `argument`, or on the console's input if that is `-`.
    pub(crate) fn read_or_ask(&self, argument: &str, console: &mut Console<'_>) -> Outcome<Game> {
        if argument != "-" {
            return self.read(argument);
        }
        let text = console.read_to_end(MAX_POSITION_BYTES)?;
        let text = text.ok_or("standard input is over 1 MiB, which is more than one position")?;
        if text.trim().is_empty() {
            return Err("standard input is empty, and should hold a position".into());
        }
        self.read(&text)
    }
}

/// The flags that say how a file holds its positions.
#[derive(Debug, Args)]
pub(crate) struct FormatFlags {
    /// Read the position from this column or JSON key
    #[arg(long, value_name = "NAME|N", value_parser = column)]
    column: Option<String>,

    #[command(flatten)]
    notation: NotationFlags,
}

impl FormatFlags {
    /// The file at `path`, or standard input, with the format that the flags ask for.
    pub(crate) fn open(&self, path: Option<&Path>) -> Outcome<Source> {
        Source::open(
            path,
            self.notation.format().with_column(self.column.clone()),
        )
    }
}

/// Fails with the number of invalid lines, if `tally` has any.
pub(crate) fn verdict(tally: Tally) -> Outcome {
    match tally.invalid {
        0 => Ok(()),
        1 => Err("1 line is invalid".into()),
        count => Err(format!("{count} lines are invalid").into()),
    }
}

/// Reads the value of `--cell-order`: an order, and whether it is upside down.
fn cell_order(text: &str) -> Result<(CellOrder, bool), &'static str> {
    match text.to_lowercase().as_str() {
        "rows" => Ok((CellOrder::Rows, false)),
        "columns" => Ok((CellOrder::Columns, false)),
        "rows-up" => Ok((CellOrder::Rows, true)),
        "columns-down" => Ok((CellOrder::Columns, true)),
        _ => Err("give rows or columns, or rows-up or columns-down"),
    }
}

/// Reads the value of `--column`.
fn column(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "" | "0" => Err("give a column's name, or its number counted from 1"),
        name => Ok(name.to_owned()),
    }
}

//! Where positions come from: an argument, standard input or a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use connect4_core::{Board, Game, Numbering};
use console_io::Console;
use console_io::connect4::{InputFormat, Tally};

use crate::failure::{Failure, Outcome};

/// The most text that one position may be, so that an endless input is refused.
const MAX_POSITION_BYTES: usize = 64 * 1024;

/// The flag that says how moves count columns.
#[derive(Debug, Args)]
pub(crate) struct NumberingFlag {
    /// Read moves as columns 0 to 6
    #[arg(long)]
    pub(crate) zero_based: bool,
}

impl NumberingFlag {
    /// The format that the flag asks for.
    fn format(&self) -> InputFormat {
        InputFormat::default().with_numbering(match self.zero_based {
            true => Numbering::FromZero,
            false => Numbering::FromOne,
        })
    }

    /// The position in `text`, or else a usage error.
    pub(crate) fn read(&self, text: &str) -> Outcome<Game> {
        let game = self.format().read(text);
        game.map_err(|cause| Failure::usage(format_args!("invalid position: {cause}")))
    }

    /// The position in `argument`, or on the console's input if that is `-`.
    pub(crate) fn read_or_ask(&self, argument: &str, console: &mut Console<'_>) -> Outcome<Game> {
        if argument != "-" {
            return self.read(argument);
        }
        let text = console.read_to_end(MAX_POSITION_BYTES)?;
        let text = text.ok_or("standard input is over 64 KiB, which is more than one position")?;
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
    numbering: NumberingFlag,
}

impl FormatFlags {
    /// The format that the flags ask for.
    pub(crate) fn format(&self) -> InputFormat {
        self.numbering.format().with_column(self.column.clone())
    }

    /// The closing message, if a line was bad.
    pub(crate) fn verdict(&self, tally: Tally) -> Outcome {
        let invalid = match tally.invalid {
            0 => return Ok(()),
            1 => "1 line is invalid".to_owned(),
            count => format!("{count} lines are invalid"),
        };
        let (digit, first, cure) = match self.numbering.zero_based {
            _ if tally.other_numbering == 0 => return Err(invalid.into()),
            true => (7, 1, "leave out"),
            false => (0, 0, "give"),
        };
        Err(format!(
            "{invalid}. Moves hold a {digit}: if this file counts columns from {first}, \
             every score is for the wrong position; {cure} --zero-based"
        )
        .into())
    }
}

/// Reads the value of `--column`.
fn column(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "" | "0" => Err("give a column's name, or its number counted from 1"),
        name => Ok(name.to_owned()),
    }
}

/// The file at `path` or standard input, and its size if that is known.
pub(crate) fn open(path: Option<&PathBuf>) -> Outcome<(Box<dyn Read + Send>, Option<u64>)> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else {
        return Ok((Box::new(io::stdin()), None));
    };
    let file = File::open(path).map_err(|error| {
        let name = path.display().to_string();
        let tip = match name.parse::<Board>() {
            Ok(_) => format!("; for one position, use: echo {name} | proj2 solve"),
            Err(_) => String::new(),
        };
        format!("cannot open {name}: {error}{tip}")
    })?;
    let size = file.metadata().ok().map(|about| about.len());
    Ok((Box::new(file), size.filter(|&size| size > 0)))
}

//! Reads the unfinished games of a file, for use as positions to grade or as openings.

use std::io::{Read, Write};

use connect4_core::Game;

use crate::cause::Cause;
use crate::{Error, InputFormat, Record};

/// How many rows of a file had a position, and how many had none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// The rows that had a position.
    pub solved: u64,
    /// The rows that had none.
    pub invalid: u64,
}

impl InputFormat {
    /// The unfinished games among the [`rows`](Self::rows) of `input`. Any other row is left out,
    /// with its number and cause on `complaints`. All are counted in `tally`.
    ///
    /// ```
    /// use connect4_files::{InputFormat, Tally};
    ///
    /// let (format, mut tally) = (InputFormat::default(), Tally::default());
    /// let games = format.playable("4453\n7171717\n".as_bytes(), std::io::sink(), &mut tally);
    /// assert_eq!(games.count(), 1);
    /// assert_eq!(tally.invalid, 1);
    /// ```
    pub fn playable(
        &self,
        input: impl Read,
        mut complaints: impl Write,
        tally: &mut Tally,
    ) -> impl Iterator<Item = Result<Game, Error>> {
        let mut game_of = move |record: Record| {
            let fault = match record.game() {
                Ok(game) if game.board().status().is_over() => Cause::Over,
                Ok(game) => {
                    tally.solved += 1;
                    return Some(game);
                }
                Err(error) => error.cause,
            };
            tally.invalid += 1;
            // If this fails, the tally still tells of a bad line.
            let _ = complaints.write_all(format!("line {}: {fault}\n", record.line).as_bytes());
            None
        };
        (self.rows(input)).filter_map(move |record| record.map(&mut game_of).transpose())
    }
}

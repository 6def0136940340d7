//! The positions of a file that have a move, to grade on or to play from.

use std::io::{Read, Write};

use connect4_core::Game;

use super::tally::Tally;
use super::{Cause, InputFormat, Record};
use crate::Error;

impl InputFormat {
    /// The unfinished games among the [`rows`](Self::rows) of `input`. Any other row is left out,
    /// with its number and cause on `complaints`. All are counted in `tally`.
    ///
    /// ```
    /// use console_io::connect4::{InputFormat, Tally};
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
            let line = record.line();
            let game = record.reading.and_then(|position| {
                match position.game.board().status().is_over() {
                    true => Err(Cause::Over),
                    false => Ok(position.game),
                }
            });
            if let Some(complaint) = tally.count(line, game.as_ref().err()) {
                // If this fails, the tally still tells of a bad line.
                let _ = complaints.write_all(complaint.as_bytes());
            }
            game.ok()
        };
        (self.rows(input)).filter_map(move |record| record.map(&mut game_of).transpose())
    }
}

//! A row of a file, as the reader gives it.

use connect4_core::{Board, Game, Numbering};

use crate::cause::{Cause, PositionError};

/// A row of a file: its position, or why it has none.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) line: u64,
    pub(crate) offset: u64,
    pub(crate) content: Content,
}

/// What a row holds.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// Digits from 1 to 7, and how many there are. Even if illegal, such moves cannot get the input
    /// refused, so they are played later, by whichever thread asks for the game.
    Moves([u8; Board::CELLS], u8),
    /// A game and the text of its field, or why the row has no position.
    Read(Box<Result<(Game, String), Cause>>),
}

impl Record {
    /// The number of its first line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The approximate offset in the input, in bytes, at which this row ends.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The position's field as it is written. If the position has several fields, it is the first.
    pub fn text(&self) -> &str {
        match &self.content {
            Content::Moves(digits, length) => {
                str::from_utf8(&digits[..usize::from(*length)]).unwrap_or_default()
            }
            Content::Read(reading) => (**reading).as_ref().map_or("", |(_, text)| text),
        }
    }

    /// How many discs its position has, if it has one. This is much quicker than [`game`](Self::game).
    pub fn discs(&self) -> usize {
        match &self.content {
            Content::Moves(_, length) => usize::from(*length),
            Content::Read(reading) => (**reading)
                .as_ref()
                .map_or(0, |(game, _)| game.board().ply()),
        }
    }

    /// Its position, with the moves that led to it if the row has them.
    ///
    /// # Errors
    /// If the row holds no position.
    pub fn game(&self) -> Result<Game, PositionError> {
        match &self.content {
            // `parse` is fast, but only `Game::read` gives the full cause of an error.
            Content::Moves(..) => self
                .text()
                .parse()
                .or_else(|_| Ok(Game::read(self.text(), Numbering::FromOne).map_err(Cause::from)?)),
            Content::Read(reading) => match &**reading {
                Ok((game, _)) => Ok(game.clone()),
                Err(cause) => Err(cause.clone().into()),
            },
        }
    }
}

//! Progress as text, which is a stored format: every later release must read it.

use std::fmt;
use std::str::FromStr;
use std::time::SystemTime;

use connect4_core::Game;

use super::card::Card;
use super::progress::{CourseProgress, Record};

/// The first line, but for the version.
const TITLE: &str = "Connect 4 course progress, version ";
/// The version that is written, and the latest that is read.
const VERSION: u64 = 1;
/// The second line.
const HEADER: &str = "position\tcolumn\tplan\tstreak\tanswered";

/// Text that is not a [`CourseProgress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ParseProgressError {
    /// It does not start with the title.
    #[error("its first line is not \"{TITLE}{VERSION}\"")]
    NoTitle,
    /// It has this version, which a later release wrote.
    #[error("it has version {0}, from a later release; this one reads version {VERSION}")]
    Newer(u64),
    /// A line is not a valid row.
    #[error("line {line} does not have {wanted}")]
    Damaged {
        /// Its number, counted from 1.
        line: usize,
        /// What it lacks.
        wanted: &'static str,
    },
}

impl fmt::Display for CourseProgress {
    /// Writes the title, the header, and a row for each position, with tabs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE}{VERSION}\n{HEADER}")?;
        let mut records = Vec::from_iter(self.records.values());
        records.sort_by_key(|record| record.card.game.moves());
        for record in records {
            let Card { game, column, rule } = &record.card;
            // Always write plain moves. A game that starts from a grid would be written with that
            // grid, so replace it with moves that lead to the same board.
            let game = match game.start().ply() {
                0 => game.clone(),
                _ => Game::leading_to(game.board()),
            };
            let plan = rule.map_or(String::new(), |rule| rule.to_string());
            let time = record.answered.max(SystemTime::UNIX_EPOCH);
            let time = humantime::format_rfc3339_seconds(time);
            writeln!(f, "{game}\t{column}\t{plan}\t{}\t{time}", record.streak)?;
        }
        Ok(())
    }
}

impl FromStr for CourseProgress {
    type Err = ParseProgressError;

    /// Reads what [`Display`](fmt::Display) writes, or several such texts joined: of two rows for a
    /// position, the later answer counts. Empty text is no progress.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (mut progress, mut has_title) = (Self::default(), false);
        for (line, row) in (1..).zip(text.lines()) {
            // An editor may add a byte order mark, and a spreadsheet pads the title with tabs.
            let row = row.trim_start_matches('\u{FEFF}').trim_end();
            match row.strip_prefix(TITLE).map(str::parse) {
                Some(Ok(VERSION)) => has_title = true,
                Some(Ok(version)) if version > VERSION => return Err(Self::Err::Newer(version)),
                _ if row.is_empty() || has_title && row == HEADER => {}
                _ if !has_title => return Err(Self::Err::NoTitle),
                _ => progress
                    .merge(record(row).map_err(|wanted| Self::Err::Damaged { line, wanted })?),
            }
        }
        Ok(progress)
    }
}

/// The record in `row`, or what that lacks.
fn record(row: &str) -> Result<Record, &'static str> {
    let [game, column, plan, streak, answered] = Vec::from_iter(row.split('\t'))[..] else {
        return Err("five fields with tabs between them");
    };
    let rule = (!plan.is_empty()).then(|| plan.parse()).transpose();
    Ok(Record {
        card: Card {
            game: game.parse().or(Err("a legal game as its position"))?,
            column: column.parse().or(Err("a column from 1 to 7"))?,
            rule: rule.or(Err("a rule, or nothing, as its plan"))?,
        },
        streak: streak.parse().or(Err("a streak from 0 to 255"))?,
        answered: humantime::parse_rfc3339(answered).or(Err("a time like 2030-01-31T18:00:00Z"))?,
    })
}

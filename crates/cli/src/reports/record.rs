//! The file of `--record`: a row of CSV for each game, written as the game ends.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use connect4_arena::GameRecord;
use connect4_core::Side;
use connect4_solver::Verdict;
use game_text::harmless;

use crate::Error;

/// The first row. Its byte order mark tells Excel that the names are UTF-8.
const HEADER: [&str; 7] = [
    "\u{FEFF}game",
    "x",
    "o",
    "winner",
    "fault",
    "opening",
    "moves",
];

/// A new file of games.
#[derive(Debug)]
pub(super) struct RecordFile {
    path: PathBuf,
    writer: csv::Writer<File>,
    games: usize,
}

impl RecordFile {
    /// Makes the file at `path`, where there must be none.
    pub(super) fn create(path: &Path) -> Result<Self, Error> {
        let file = File::create_new(path).map_err(|cause| match cause.kind() {
            io::ErrorKind::AlreadyExists => {
                io::Error::other("it exists, and --record never replaces a file")
            }
            _ => cause,
        });
        let mut record = Self {
            path: path.to_owned(),
            writer: csv::Writer::from_writer(file.map_err(|cause| failure(path, cause))?),
            games: 0,
        };
        record.write(HEADER).map(|()| record)
    }

    /// Adds a row for one game. `names` are those of the players A and B, in that order. Once this
    /// returns, the row survives even if the process is killed.
    pub(super) fn add(&mut self, names: [&str; 2], record: &GameRecord) -> Result<(), Error> {
        let [x, o] = Side::ALL.map(|side| as_text(names[record.seat_of(side)]));
        let winner = match record.result() {
            Verdict::Win => record.a_plays.to_string(),
            Verdict::Loss => (!record.a_plays).to_string(),
            Verdict::Draw => "draw".to_owned(),
        };
        let fault = record.fault.as_ref().map(ToString::to_string);
        // Without the spaces, a spreadsheet would take the moves for a number, and round it.
        let moves = match record.game.moves() {
            [] => record.game.to_string(),
            moves => Vec::from_iter(moves.iter().map(ToString::to_string)).join(" "),
        };
        self.games += 1;
        let (number, opening) = (self.games.to_string(), record.opening.to_string());
        self.write([
            &number,
            &x,
            &o,
            &winner,
            &fault.unwrap_or_default(),
            &opening,
            &moves,
        ])
    }

    /// Writes `row` and flushes it, so that the operating system gets it in one piece.
    fn write(&mut self, row: [&str; HEADER.len()]) -> Result<(), Error> {
        let written = self.writer.write_record(row).map_err(io::Error::from);
        (written.and_then(|()| self.writer.flush())).map_err(|cause| failure(&self.path, cause))
    }
}

impl Drop for RecordFile {
    /// Removes the file if it has no game. `--record` never replaces a file, so the next run would
    /// otherwise fail.
    fn drop(&mut self) {
        if self.games == 0 {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// `name`, behind an apostrophe unless it starts with a letter. A spreadsheet would otherwise run
/// `=1+1` as a formula, and read `007` as 7.
fn as_text(name: &str) -> String {
    let mark = if name.starts_with(char::is_alphabetic) {
        ""
    } else {
        "'"
    };
    format!("{mark}{}", harmless(name))
}

/// The error for a record at `path` that cannot be written.
fn failure(path: &Path, source: io::Error) -> Error {
    let file = path.to_owned();
    Error::Record { file, source }
}

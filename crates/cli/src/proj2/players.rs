//! The table of `--players`, as a teacher saves it from a spreadsheet.

use std::error::Error;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use connect4_arena::Schedule;
use csv::{ReaderBuilder, StringRecord};
use game_text::{LineError, Lines};

use super::computer::Computer;
use crate::failure::Outcome;

/// What spreadsheets put between cells.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// The names and the players in the table at `path`. Rows above its header are a title.
pub(super) fn read(path: &Path) -> Outcome<Vec<(String, Computer)>> {
    let table = path.display();
    let file = File::open(path).map_err(|cause| format!("cannot open {table}: {cause}"))?;
    let (mut lines, mut header, mut players) = (Lines::new(BufReader::new(file)), None, Vec::new());
    let mut number = 0_u64;
    let unreadable = |cause: LineError| {
        let cause = cause.source().unwrap_or(&cause);
        format!("cannot read {table}: {cause}")
    };
    while let Some(line) = lines.read().map_err(unreadable)? {
        // Excel's "CSV (Macintosh)" ends its lines with a carriage return alone.
        for line in line.split('\r') {
            number += 1;
            let at_line = |cause| format!("{table}, line {number}: {cause}");
            match &header {
                None => header = Header::find(line).map_err(at_line)?,
                Some(header) => header.add_row(line, &mut players).map_err(at_line)?,
            }
        }
    }
    if header.is_none() {
        let cause = "has no header with the columns name and command. Save it as CSV";
        return Err(format!("{table} {cause}").into());
    }
    Ok(players)
}

/// How the rows are cut into cells, and what each column is called, in lower case.
struct Header {
    delimiter: u8,
    titles: Vec<String>,
}

impl Header {
    /// The header that `line` is, if it is one.
    fn find(line: &str) -> Result<Option<Self>, Box<dyn Error>> {
        for delimiter in DELIMITERS {
            let titles = cells(&line.to_lowercase(), delimiter).unwrap_or_default();
            let count = |title| titles.iter().filter(|cell| *cell == title).count();
            match ["name", "command", "folder"].map(count) {
                [0, ..] | [_, 0, _] => {}
                [1, 1, 0 | 1] => return Ok(Some(Self { delimiter, titles })),
                _ => return Err("the header has name, command or folder twice".into()),
            }
        }
        Ok(None)
    }

    /// Adds the player of `line` to `players`, unless the row is empty.
    fn add_row(
        &self,
        line: &str,
        players: &mut Vec<(String, Computer)>,
    ) -> Result<(), Box<dyn Error>> {
        let cells = cells(line, self.delimiter)?;
        let Some(last) = cells.iter().rposition(|cell| !cell.is_empty()) else {
            return Ok(());
        };
        let [name, command, folder] = ["name", "command", "folder"].map(|title| {
            let cell = self
                .titles
                .iter()
                .zip(&cells)
                .find(|(own, _)| *own == title);
            cell.map_or("", |(_, cell)| cell)
        });
        let cause = if last >= self.titles.len() {
            let delimiter = char::from(self.delimiter);
            format!(
                "the row has more cells than the header. Put a cell with {delimiter:?} in quotes"
            )
        } else if [name, command, folder]
            .concat()
            .contains(char::REPLACEMENT_CHARACTER)
        {
            "the text is not UTF-8. Save the table as \"CSV UTF-8\"".to_owned()
        } else if name.is_empty() {
            "the name is empty".to_owned()
        } else if players.iter().any(|(earlier, _)| earlier == name) {
            format!("an earlier row has the name {name:?} too")
        } else if players.len() == Schedule::MAX_CONTESTANTS {
            format!("the most are {} players", Schedule::MAX_CONTESTANTS)
        } else {
            let player = match Computer::any(command)? {
                Computer::Bot(command) if !folder.is_empty() => {
                    Computer::Bot(command.in_folder(Path::new(folder)))
                }
                player => player,
            };
            players.push((name.to_owned(), player));
            return Ok(());
        };
        Err(cause.into())
    }
}

/// The cells of `line`, without the space around them. A row is one line, so that a stray quote
/// cannot swallow the players below it.
fn cells(line: &str, delimiter: u8) -> Result<Vec<String>, Box<dyn Error>> {
    let (line, mut row) = (format!("{line}\n"), StringRecord::new());
    (ReaderBuilder::new().delimiter(delimiter).has_headers(false))
        .from_reader(line.as_bytes())
        .read_record(&mut row)?;
    if row.as_slice().contains('\n') {
        return Err("a quote is not closed, or a cell has several lines".into());
    }
    Ok(row.iter().map(|cell| cell.trim().to_owned()).collect())
}

//! The rows of a batch's output. Programs read them, so their formats must stay compatible.

use connect4_core::{Board, Column, Game, Numbering};
use connect4_files::{PositionError, Record};
use connect4_solver::{Analysis, Search, SolveError};
use serde::Serialize;

/// What stands for the score of a column that cannot be played, as Pons's solver has it.
const UNPLAYABLE: &str = " -1000";
/// The same in JSON, as Kaggle's scorers have it.
const UNPLAYABLE_IN_JSON: i8 = -99;

/// The numbers that answer one position.
pub(crate) struct Scores {
    position: i8,
    columns: Option<[Option<i8>; 7]>,
}

impl Scores {
    /// The score of `board`, and with `all_columns` those of its moves. If `weak`, only their
    /// signs.
    pub(crate) fn of(
        board: &Board,
        search: &Search<'_>,
        all_columns: bool,
        weak: bool,
    ) -> Result<Self, SolveError> {
        let columns = match (all_columns, weak) {
            (false, _) => None,
            (true, false) => Some(values(search.analyze(board)?)),
            (true, true) => Some(values(search.analyze_weak(board)?)),
        };
        let position = match columns.into_iter().flatten().flatten().max() {
            Some(best) => best,
            None if weak => search.verdict(board)?.value(),
            None => search.score(board)?.value(),
        };
        Ok(Self { position, columns })
    }
}

/// The integer of each column of `analysis`.
fn values<T: Copy + Ord + Into<i8>>(analysis: Analysis<T>) -> [Option<i8>; 7] {
    Column::ALL.map(|column| analysis.get(column).map(T::into))
}

/// Appends the `game` of `record` to `row` as one word: its moves in `numbering` if they are known
/// from the empty board on, or else its grid.
pub(super) fn push_label(row: &mut String, game: &Game, record: &Record, numbering: Numbering) {
    if game.start() == Board::new() && !game.moves().is_empty() {
        let first = numbering.digits().as_bytes()[0];
        let mut digits = [0; Board::CELLS];
        for (digit, column) in digits.iter_mut().zip(game.moves()) {
            *digit = first + column.index() as u8;
        }
        // Push the digits at once. Pushing them one by one would take a tenth of the time that an
        // easy position needs.
        row.push_str(str::from_utf8(&digits[..game.moves().len()]).unwrap_or_default());
    } else {
        // Repeat the user's text if it is `start`, or this grid apart from letter case and `.` for
        // `_`. Otherwise, as when X and O were swapped on reading, write the standard grid.
        let (text, grid) = (record.text(), game.board().to_string());
        let is_kept = text.eq_ignore_ascii_case("start")
            || text.replace('.', "_").eq_ignore_ascii_case(&grid);
        row.push_str(if is_kept { text } else { &grid });
    }
}

/// Adds a position's score, or those of its columns.
pub(super) fn push_scores(row: &mut String, scores: &Scores) {
    let mut add = |score: Option<i8>| {
        let Some(score) = score else {
            return row.push_str(UNPLAYABLE);
        };
        // Format by hand, as `write!` would take a twentieth of the time for an easy position.
        let (size, digit) = (score.unsigned_abs(), |n: u8| char::from(b'0' + n));
        row.push_str(if score < 0 { " -" } else { " " });
        row.extend((size > 9).then(|| digit(size / 10)));
        row.push(digit(size % 10));
    };
    match scores.columns {
        Some(columns) => columns.into_iter().for_each(add),
        None => add(Some(scores.position)),
    }
}

/// A solved position, in the shape that Kaggle's scorers read.
#[derive(Serialize)]
pub(crate) struct Solved {
    board: Vec<usize>,
    score: i8,
    #[serde(rename = "move score", skip_serializing_if = "Option::is_none")]
    columns: Option<[i8; 7]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

impl Solved {
    /// The position of `game`, with its `scores`.
    pub(crate) fn new(game: &Game, scores: &Scores) -> Self {
        let cells = game.board().grid().into_iter().flatten();
        Self {
            board: (cells.map(|disc| disc.map_or(0, |side| side.index() + 1))).collect(),
            score: scores.position,
            columns: (scores.columns)
                .map(|all| all.map(|score| score.unwrap_or(UNPLAYABLE_IN_JSON))),
            moves: (game.start() == Board::new()).then(|| game.to_string()),
        }
    }
}

/// The object for `game`.
pub(super) fn json(game: &Game, scores: &Scores) -> String {
    serde_json::to_string(&Solved::new(game, scores)).expect("numbers and strings are always JSON")
}

/// The row for a line that has no position.
pub(super) fn invalid(cause: &PositionError, json: bool) -> String {
    if json {
        serde_json::json!({ "error": cause.to_string() }).to_string()
    } else {
        "invalid".to_owned()
    }
}

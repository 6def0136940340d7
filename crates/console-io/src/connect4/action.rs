//! What a person can type at a move prompt.

use connect4_core::{Board, Cell, Column};

use crate::{is_help, is_quit};

/// How much of a wrong answer is quoted, so that the complaint fits on a line.
const QUOTED_CHARS: usize = 10;

/// What a player does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Drop a disc into this column, which must have room.
    Play(Column),
    /// Give the coach this command.
    Ask(Command),
    /// Ask the coach what happens after this column. The coach checks that it has room.
    Why(Column),
    /// Ask the coach to show this move and a best reply, without changing the game.
    Try(Column),
}

/// What a player can ask of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Name a move that keeps the result, and say why.
    Hint,
    /// Show the verdict of each column.
    Analyze,
    /// Go back to this player's previous turn.
    Undo,
    /// List the commands.
    Help,
    /// End the match, and say how to resume it.
    Quit,
    /// Mark the threats of both sides.
    Threats,
    /// Show a plan for the rest of the game.
    Plan,
    /// Take back the last move that was [tried](Action::Try).
    Back,
    /// Start or stop asking before a move that throws away the result.
    Guard,
}

impl Command {
    /// The command that `word` names, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "hint" => Some(Self::Hint),
            "analyze" | "analyse" => Some(Self::Analyze),
            "threats" | "threat" => Some(Self::Threats),
            "plan" => Some(Self::Plan),
            "back" => Some(Self::Back),
            "guard" => Some(Self::Guard),
            "undo" => Some(Self::Undo),
            word if is_help(word) => Some(Self::Help),
            word if is_quit(word) => Some(Self::Quit),
            _ => None,
        }
    }
}

impl Action {
    /// What `answer` stands for where there is a coach.
    ///
    /// # Errors
    /// A line that says what is wrong with the answer.
    pub fn read(answer: &str, board: &Board) -> Result<Self, String> {
        if let Some(command) = Command::named(answer) {
            return Ok(Self::Ask(command));
        }
        let word = answer.get(..3).unwrap_or_default().to_ascii_lowercase();
        let rest = answer[word.len()..].trim();
        // The coach checks whether the column of `why` or `try` has room, because after a `try` the
        // question is about the coach's copy of the game, and not about `board`.
        let column = || {
            rest.parse()
                .map(|cell: Cell| cell.column)
                .or_else(|_| any_column(rest, ""))
        };
        match (word.as_str(), answer.parse::<Cell>()) {
            ("why" | "try", _) if rest.is_empty() => {
                Err(format!("Name the column, as in: {word} 3"))
            }
            ("why", _) => column().map(Self::Why),
            ("try", _) => column().map(Self::Try),
            (_, Ok(cell)) => match board.landing(cell.column) {
                Some(landing) if landing == cell => Ok(Self::Play(cell.column)),
                Some(landing) => Err(format!(
                    "Cannot play {cell}: a disc there lands on {landing}."
                )),
                None => Err(full_column(cell.column)),
            },
            _ => column_in(answer, board, " Try help.").map(Self::Play),
        }
    }
}

/// The legal move on `board` that `answer` names, or a line that says what is wrong with it. The
/// `tip` is added if it is no column at all.
pub(super) fn column_in(answer: &str, board: &Board, tip: &str) -> Result<Column, String> {
    let column = any_column(answer, tip)?;
    (board.legal_moves().contains(column).then_some(column)).ok_or_else(|| full_column(column))
}

/// The complaint about a `column` without room.
pub fn full_column(column: Column) -> String {
    format!("Column {column} is full.")
}

/// As [`column_in`], for a column with or without room.
fn any_column(answer: &str, tip: &str) -> Result<Column, String> {
    answer.parse().map_err(|cause| {
        let cut = answer.chars().nth(QUOTED_CHARS).map_or("", |_| "...");
        format!("Cannot play \"{answer:.QUOTED_CHARS$}{cut}\": {cause}.{tip}")
    })
}

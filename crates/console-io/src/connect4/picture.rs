//! Boards on the screen.

use connect4_core::{Board, Cell, Column, Row, Side};

use super::words;
use crate::{Console, Result, Tone};

/// Draws the assignment's board, with its discs in colour.
pub(super) fn draw_plain(board: &Board, console: &mut Console<'_>) -> Result<()> {
    let mut text = board.diagram().to_string();
    for side in Side::ALL {
        text = text.replace(&side.to_string(), &words::side(side, console).to_string());
    }
    write!(console, "{text}")
}

/// A board with column numbers and marks: `(X)` is the last move, `[X]` one of the winning four,
/// and `*` where a disc should have gone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Picture {
    board: Board,
    last: Option<Cell>,
    better: Option<Cell>,
    /// The space on each side of a cell.
    padding: &'static str,
}

impl Picture {
    /// A picture of `board`, whose last disc went into the column `last`, if that is known.
    pub(super) fn new(board: Board, last: Option<Column>) -> Self {
        Self {
            board,
            last: last.and_then(|column| board.top(column)),
            better: None,
            padding: "",
        }
    }

    /// Marks where a disc dropped into `column` would land.
    pub(super) fn suggesting(self, column: Column) -> Self {
        let mut cells = Row::ALL.into_iter().map(|row| Cell { column, row });
        let better = cells.find(|&cell| self.board.get(cell).is_none());
        Self { better, ..self }
    }

    /// Widens the columns from three characters to five, so that a word fits under each.
    pub(super) fn wide(self) -> Self {
        let padding = " ";
        Self { padding, ..self }
    }

    /// Draws the six rows and the column numbers.
    pub(super) fn draw(&self, console: &mut Console<'_>) -> Result<()> {
        let pad = self.padding;
        for row in Row::ALL.into_iter().rev() {
            let cells = Column::ALL.map(|column| self.cell(Cell { column, row }, console));
            writeln!(console, "|{pad}{}{pad}|", cells.join(&pad.repeat(2)))?;
        }
        let numbers = Column::ALL.map(|column| format!(" {pad} {column}{pad}"));
        writeln!(console, "{}", numbers.concat().trim_end())
    }

    /// The three characters of `cell`.
    fn cell(&self, cell: Cell, console: &Console<'_>) -> String {
        let Some(side) = self.board.get(cell) else {
            return match self.better == Some(cell) {
                true => format!(" {} ", console.paint(Tone::Good, '*')),
                false => " . ".to_owned(),
            };
        };
        let disc = words::side(side, console);
        if (self.board.winning_line()).is_some_and(|line| line.contains(&cell)) {
            format!("[{disc}]")
        } else if self.last == Some(cell) {
            format!("({disc})")
        } else {
            format!(" {disc} ")
        }
    }
}

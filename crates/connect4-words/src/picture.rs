//! The coach's board diagrams. `connect4_core::Game::read` can parse every one of them.

use std::collections::BTreeMap;

use connect4_core::{Board, Cell, Cells, Column, Game, Row, Side};

use connect4_solver::{Tactic, Threat};

use crate::voice::{Voice, tone};
use game_text::Palette;
use game_text::Tone;
use game_text::{WIDTH, wrap, wrap_to};

/// The most moves of a line that are numbered. With more, the numbers could be mistaken for
/// columns.
const MAX_STEPS: usize = 5;

/// What a [`Picture`] says about an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `<+>`: a move that is recommended, with its meaning.
    Good(&'static str),
    /// `<->`: the move that was played instead.
    Played,
    /// `<1>`: this move of a line, made by this side.
    Step(usize, Side),
    /// `<x>` or `<o>`.
    Threat(Side),
    /// `<#>`: a threat of both sides.
    SharedThreat,
    /// `<k>`: a key cell.
    Key,
    /// `<!>`: a plan's urgent cell.
    Urgent,
    /// `*`: a cell that this side's plan claims.
    Claim(Side),
}

/// A board with the names of its rows and columns, and marks: `(X)` is the last move, and `[X]` a
/// disc of a four that won or decided the game. A key to the marks in empty cells, and any notes,
/// stand beside it.
#[derive(Clone, Debug)]
pub struct Picture {
    board: Board,
    last: Option<Cell>,
    /// The marks. A cell that has several shows the first.
    marks: Vec<(Cell, Mark)>,
    /// The threats that the words name, with their owners.
    fours: Vec<(Side, Threat)>,
    /// What stands in place of the key.
    key: Option<Vec<String>>,
    /// What stands under the key.
    notes: Vec<String>,
    /// The space on each side of a cell.
    padding: &'static str,
}

impl Picture {
    /// A picture of `board`, whose last disc went into the column `last`, if that is known.
    pub fn new(board: Board, last: Option<Column>) -> Self {
        Self {
            board,
            last: last.and_then(|column| board.top(column)),
            marks: Vec::new(),
            fours: Vec::new(),
            key: None,
            notes: Vec::new(),
            padding: "",
        }
    }

    /// A picture of where `game` stands.
    pub fn of(game: &Game) -> Self {
        Self::new(game.board(), game.moves().last().copied())
    }

    /// Puts `mark` on `cells`.
    pub(crate) fn marking(mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) -> Self {
        self.marks
            .extend(cells.into_iter().map(|cell| (cell, mark)));
        self
    }

    /// Puts `mark` where a disc lands in each of `columns`.
    pub fn marking_moves(self, columns: impl IntoIterator<Item = Column>, mark: Mark) -> Self {
        let board = self.board;
        self.marking(columns.into_iter().filter_map(|c| board.landing(c)), mark)
    }

    /// Numbers the cells that the first moves of `line` fill from `start`.
    pub(crate) fn with_line(mut self, start: Board, line: &[Column]) -> Self {
        let mut board = start;
        for (number, &column) in (1..=MAX_STEPS).zip(line) {
            let step = Mark::Step(number, board.side_to_move());
            self = self.marking(board.landing(column), step);
            board = board.play(column).unwrap_or(board);
        }
        self
    }

    /// Marks the threats in which `tactic` ends.
    pub(crate) fn with_finish(self, tactic: &Tactic) -> Self {
        self.with_fours(tactic.side, tactic.threats())
    }

    /// Marks these `threats` of `side`, and keeps their fours.
    pub(crate) fn with_fours(
        mut self,
        side: Side,
        threats: impl IntoIterator<Item = Threat>,
    ) -> Self {
        for threat in threats {
            self.fours.push((side, threat));
            self.marks.push((threat.cell, Mark::Threat(side)));
        }
        self
    }

    /// Marks the threats that both sides have on `board`.
    pub fn with_threats(self, board: &Board) -> Self {
        let mark =
            |picture: Self, side| picture.marking(board.threat_cells(side), Mark::Threat(side));
        Side::ALL.into_iter().fold(self, mark)
    }

    /// Shows `lines` in place of the key.
    pub(crate) fn with_key(self, lines: Vec<String>) -> Self {
        let key = Some(lines);
        Self { key, ..self }
    }

    /// Adds `notes` under the key.
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Widens the columns from three characters to five, so that a word fits under each.
    pub(crate) fn wide(self) -> Self {
        let padding = " ";
        Self { padding, ..self }
    }

    /// The position.
    pub(crate) fn board(&self) -> Board {
        self.board
    }

    /// The threats that the words name, with their owners.
    pub(crate) fn fours(&self) -> &[(Side, Threat)] {
        &self.fours
    }

    /// A key of one line, for a lesson.
    pub(crate) fn short_key(&self) -> String {
        let entry = |(_, mark)| match mark {
            Mark::Played => (0, "<-> played"),
            Mark::Good(_) => (1, "<+> better"),
            Mark::Step(..) => (2, "<1> <2> next"),
            Mark::Threat(side) => (3, ["<x> threat", "<o> threat"][side.index()]),
            _ => (4, "<k> key cell"),
        };
        let entries = BTreeMap::from_iter(self.marks().map(entry));
        Vec::from_iter(entries.into_values()).join("  ")
    }

    /// Each empty cell that has a mark, with the one that it shows.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let marked = Cells::from_iter(self.marks.iter().map(|&(cell, _)| cell));
        let empty = marked.iter().filter(|&cell| self.board.get(cell).is_none());
        empty.filter_map(|cell| Some((cell, self.mark(cell)?)))
    }

    /// The mark that `cell` shows if it is empty.
    fn mark(&self, cell: Cell) -> Option<Mark> {
        let &(_, first) = self.marks.iter().find(|&&(at, _)| at == cell)?;
        Some(match first {
            Mark::Threat(side) if self.marks.contains(&(cell, Mark::Threat(!side))) => {
                Mark::SharedThreat
            }
            mark => mark,
        })
    }

    /// Whether more than one cell is marked, so that the picture adds to the words.
    pub(crate) fn is_telling(&self) -> bool {
        self.marks().count() > 1
    }

    /// The columns' letters, the six rows and the columns' numbers, without a last line break.
    pub fn render(&self, palette: Palette) -> String {
        let (pad, mut key) = (self.padding, Vec::new());
        let labels = |labels: &str| {
            let labels: String = labels.chars().map(|l| format!("{pad} {l} {pad}")).collect();
            format!("   {labels} ")
        };
        let mut lines = vec![labels("abcdefg")];
        for row in Row::ALL.into_iter().rev() {
            let cells =
                Column::ALL.map(|column| self.cell(Cell { column, row }, &mut key, palette));
            lines.push(format!("{row} |{pad}{}{pad}|", cells.join(&pad.repeat(2))));
        }
        lines.push(labels("1234567"));
        key.sort();
        key.dedup();

        let (key, width) = (self.key.as_ref().unwrap_or(&key), lines[0].len());
        let beside = Vec::from_iter(key.iter().chain(&self.notes).map(String::as_str));
        let beside = wrap_to(&beside.join("\n"), WIDTH - width - 2);
        let mut beside = beside.lines();
        for line in &mut lines {
            let whole = format!("{line}  {}", beside.next().unwrap_or_default());
            *line = whole.trim_end().to_owned();
        }
        lines.extend(beside.map(|rest| format!("{:width$}  {rest}", "")));
        lines.join("\n")
    }

    /// `prose`, wrapped, and the picture under it.
    pub(crate) fn under(&self, prose: &str, palette: Palette) -> String {
        format!("{}\n{}", wrap(prose), self.render(palette))
    }

    /// The three characters of `cell`. The meaning of a mark is added to `key`.
    fn cell(&self, cell: Cell, key: &mut Vec<String>, palette: Palette) -> String {
        if let Some(side) = self.board.get(cell) {
            let disc = palette.name(side);
            let is_named =
                |&(owner, threat): &(Side, Threat)| owner == side && threat.four.contains(cell);
            return match self.board.winning_line() {
                Some(line) if line.contains(&cell) || self.fours.iter().any(is_named) => {
                    format!("[{disc}]")
                }
                _ if self.last == Some(cell) => format!("({disc})"),
                _ => format!(" {disc} "),
            };
        }
        let Some(mark) = self.mark(cell) else {
            return " . ".to_owned();
        };
        let (tone, symbol) = match mark {
            Mark::Good(_) => (Tone::Good, "<+>"),
            Mark::Played => (Tone::Bad, "<->"),
            Mark::Step(_, side) => (tone(side), "<1>"),
            Mark::Threat(side) => (tone(side), ["<x>", "<o>"][side.index()]),
            Mark::SharedThreat => (Tone::Strong, "<#>"),
            Mark::Key => (Tone::Good, "<k>"),
            Mark::Urgent => (Tone::Good, "<!>"),
            Mark::Claim(_) => (Tone::Good, " * "),
        };
        key.push(format!("{symbol} {}", self.meaning(mark, Palette::PLAIN)));
        match mark {
            Mark::Step(number, _) => palette.paint(tone, format!("<{number}>")).to_string(),
            _ => palette.paint(tone, symbol).to_string(),
        }
    }

    /// What `mark` means in this picture.
    pub(crate) fn meaning(&self, mark: Mark, voice: impl Voice) -> String {
        let is_line = (self.marks.iter()).any(|(_, m)| matches!(m, Mark::Step(2, _)));
        let is_to_come = |side| {
            let threats = self.board.threat_cells(side);
            (self.marks.iter()).any(|&(cell, other)| other == mark && !threats.contains(cell))
        };
        match mark {
            Mark::Good(meaning) => meaning.to_owned(),
            Mark::Played => "the move played".to_owned(),
            Mark::Step(..) if is_line => "the next moves, in order".to_owned(),
            Mark::Step(..) => "the next move".to_owned(),
            Mark::Threat(side) if is_to_come(side) => {
                format!("{}'s threat, now or to come", voice.name(side))
            }
            Mark::Threat(side) => format!("{} would connect four here", voice.name(side)),
            Mark::SharedThreat => "a threat of both sides".to_owned(),
            Mark::Key => "the key cell".to_owned(),
            Mark::Urgent => "to be taken as soon as it can be".to_owned(),
            Mark::Claim(side) => format!("claimed by {}", voice.name(side)),
        }
    }
}

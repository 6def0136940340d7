//! The rule of a plan, and the move that it gives.

use std::fmt;
use std::str::FromStr;

use connect4_core::{Board, Cell, Cells, Column, Columns};

use crate::engine::bitboard::{self, EVEN_ROWS, ODD_ROWS, Ones, playable, threats};

/// A way to choose every later move of a game with no search. At each turn, take the first
/// [`Step`] that gives a move, and from the third on never play just under a threat of the other
/// side.
///
/// As text, a rule looks like `eeeeoee 37 c3`. Each column has a letter, `e` or `o`, for the even
/// or the odd rows that the rule claims there. Then come the columns that lead its order (the rest
/// follow as 4 3 5 2 6 1 7), and then its urgent cell, if it has one.
///
/// ```
/// use connect4_core::Column;
/// use connect4_solver::{Rule, Step};
///
/// let rule: Rule = "eeeeoee 37".parse()?;
/// let on_top = rule.next_move(&"447".parse()?, Column::C7);
/// assert_eq!(on_top, Some((Column::C7, Step::FollowUp)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    claimed: u64,
    order: [Column; 7],
    urgent: Option<Cell>,
}

/// The steps of a [`Rule`], in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// Connect four.
    Four,
    /// Block a four.
    Block,
    /// Make two playable threats, or a playable one with another just above it.
    DoubleThreat,
    /// Take the urgent cell.
    Urgent,
    /// Take the cell on top of the other side's last disc, if it is claimed.
    FollowUp,
    /// Take another claimed cell: the first in the order of the columns.
    Claim,
    /// Play the first column in the order.
    Spare,
}

/// Text that is not a [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a rule is seven letters e or o, then any columns, then at most one cell: eeeeoee 37 c3")]
pub struct ParseRuleError;

impl Rule {
    /// The rule that claims the odd rows of the columns `odd` and the even rows of the rest, and
    /// whose order starts with `first`.
    pub(super) fn new(odd: Columns, first: &[Column], urgent: Option<Cell>) -> Self {
        let odd: u64 = odd.map(|column| bitboard::column(column.index())).sum();
        Self {
            claimed: ODD_ROWS & odd | EVEN_ROWS & !odd,
            order: order_from(first),
            urgent,
        }
    }

    /// The claimed cells, empty or not: the even or the odd rows of each column.
    pub fn claimed(&self) -> Cells {
        Cells::from_bits(self.claimed)
    }

    /// The columns whose odd rows are claimed. In the others, the even rows are.
    pub fn odd_columns(&self) -> Columns {
        let cells = Cells::from_bits(self.claimed & ODD_ROWS);
        cells.iter().map(|cell| cell.column).collect()
    }

    /// The columns, the preferred one first.
    pub fn order(&self) -> [Column; 7] {
        self.order
    }

    /// The fewest columns that lead the order, if the rest follow as in [`Column::CENTRE_FIRST`].
    pub fn spare_columns(&self) -> &[Column] {
        let mut first = &self.order[..];
        while let [fewer @ .., _] = first
            && order_from(fewer) == self.order
        {
            first = fewer;
        }
        first
    }

    /// The cell to take as soon as it can be played, if there is one.
    pub fn urgent(&self) -> Option<Cell> {
        self.urgent
    }

    /// The rule with left and right exchanged.
    #[must_use]
    pub fn mirror(&self) -> Self {
        Self {
            claimed: bitboard::mirror(self.claimed),
            order: self.order.map(Column::mirror),
            urgent: self.urgent.map(|Cell { column, row }| {
                let column = column.mirror();
                Cell { column, row }
            }),
        }
    }

    /// Like [`mirror`](Self::mirror), but in the order it mirrors only the [spare
    /// columns](Self::spare_columns). The rest still follow as 4 3 5 2 6 1 7, so `eeeeoee 37`
    /// becomes `eeoeeee 51`. That is easier to remember, but needs a proof of its own.
    #[must_use]
    pub fn reflect(&self) -> Self {
        let first = Vec::from_iter(self.spare_columns().iter().map(|column| column.mirror()));
        Self {
            order: order_from(&first),
            ..self.mirror()
        }
    }

    /// The rule or its [mirror image](Self::mirror), whichever names fewer columns of its order.
    #[must_use]
    pub fn plainest_image(&self) -> Self {
        std::cmp::min_by_key(*self, self.mirror(), |rule| rule.spare_columns().len())
    }

    /// The move on `board`, where the other side has just played `last`, and the step that gives
    /// it. There is none if the game is over, or if every move is just under a threat.
    pub fn next_move(&self, board: &Board, last: Column) -> Option<(Column, Step)> {
        tactic(board, self.order).or_else(|| {
            let on_top = board.landing(last).map_or(0, Cell::bit);
            let (cell, step) = self.choose(safe_cells(board), on_top)?;
            Some((Cells::from_bits(cell).first()?.column, step))
        })
    }

    /// The cell among `safe` that the steps from [`Step::Urgent`] on choose, and the step that
    /// chooses it. `on_top` is the cell on top of the other side's last disc.
    pub(super) fn choose(&self, safe: u64, on_top: u64) -> Option<(u64, Step)> {
        let claimed = safe & self.claimed;
        let steps = [
            (safe & self.urgent.map_or(0, Cell::bit), Step::Urgent),
            (claimed & on_top, Step::FollowUp),
            (claimed, Step::Claim),
            (safe, Step::Spare),
        ];
        let (cells, step) = steps.into_iter().find(|&(cells, _)| cells != 0)?;
        let mut in_order = (self.order.iter()).map(|c| cells & bitboard::column(c.index()));
        Some((in_order.find(|&cell| cell != 0)?, step))
    }
}

/// The move on `board` by the first three steps, which all rules share. If a step gives several
/// moves, the first in `order` is taken.
pub(crate) fn tactic(board: &Board, order: [Column; 7]) -> Option<(Column, Step)> {
    let us = board.side_to_move();
    let (ours, occupied) = (board.discs(us), board.discs(us) | board.discs(!us));
    let doubles = Ones(safe_cells(board))
        .filter(|bit| is_double(threats(ours | 1 << bit, occupied), occupied | 1 << bit))
        .filter_map(|bit| Column::from_index(bit / 8));
    let steps = [
        (board.winning_moves(us), Step::Four),
        (board.winning_moves(!us), Step::Block),
        (doubles.collect(), Step::DoubleThreat),
    ];
    steps
        .into_iter()
        .find_map(|(columns, step)| Some((order.into_iter().find(|&c| columns.contains(c))?, step)))
}

/// Whether `threats` make a double threat: two are playable, or a playable one has another just
/// above it.
pub(super) fn is_double(threats: u64, occupied: u64) -> bool {
    let now = threats & playable(occupied);
    now & now.wrapping_sub(1) != 0 || (now << 1) & threats != 0
}

/// The cells that can be played on `board`, and are not just under a threat of the other side.
fn safe_cells(board: &Board) -> u64 {
    let landings = board.legal_moves().filter_map(|c| board.landing(c));
    landings.map(Cell::bit).sum::<u64>() & !(board.threats(!board.side_to_move()) >> 1)
}

/// The columns of `first`, and then the rest from the centre outwards.
fn order_from(first: &[Column]) -> [Column; 7] {
    let mut order = Column::CENTRE_FIRST;
    order.sort_by_key(|column| {
        first
            .iter()
            .position(|c| c == column)
            .unwrap_or(first.len())
    });
    order
}

impl fmt::Display for Rule {
    /// Writes text such as `eeeeoee 37 c3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let odd = self.odd_columns();
        let letters = Column::ALL.map(|column| if odd.contains(column) { 'o' } else { 'e' });
        let first = self.spare_columns();
        let mut words = vec![String::from_iter(letters)];
        words.extend((!first.is_empty()).then(|| first.iter().map(Column::to_string).collect()));
        words.extend(self.urgent.map(|cell| cell.to_string()));
        f.pad(&words.join(" "))
    }
}

impl FromStr for Rule {
    type Err = ParseRuleError;

    /// Reads what [`Display`](fmt::Display) writes.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = text.split_whitespace().peekable();
        let letters = (words.next())
            .filter(|word| word.len() == 7 && word.chars().all(|c| c == 'e' || c == 'o'))
            .ok_or(ParseRuleError)?;
        let odd = (Column::ALL.into_iter()).filter(|c| letters.as_bytes()[c.index()] == b'o');
        let digits = words.next_if(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        let first: Result<Vec<Column>, _> = (digits.unwrap_or_default().chars())
            .map(|digit| digit.to_string().parse())
            .collect();
        match (
            first,
            words.next().map(str::parse).transpose(),
            words.next(),
        ) {
            (Ok(first), Ok(urgent), None) if order_from(&first).starts_with(&first) => {
                Ok(Self::new(odd.collect(), &first, urgent))
            }
            _ => Err(ParseRuleError),
        }
    }
}

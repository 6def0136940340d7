//! How one side wins, in a person's terms. Each plan starts from an exact score, and so is true.

use connect4_core::{Board, Cell, Cells, Column, Side};

use super::hint::best_line;
use crate::driver::Query;
use crate::{Score, SolveError};

/// The most moves in which any win counts as an attack: a person can check them all.
const SHORT_MOVES: u8 = 4;
/// The most moves in a chain, which is easier to follow as it never branches.
const CHAIN_MOVES: u8 = 6;

/// How one side wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plan {
    /// By tactics, within a few moves.
    Attack(Attack),
    /// By strategy, as the board fills.
    ClosedColumn(ClosedColumn),
}

/// A win within four moves, or by a chain of up to six.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Attack {
    /// The side that wins.
    pub side: Side,
    /// The moves of both sides, from the attacker's first to the one that makes the finish.
    pub line: Vec<Column>,
    /// Whether each of the defender's moves in the line is a forced block. If not, the line is a
    /// defence that holds out longest.
    pub is_forced: bool,
    /// What the line ends in.
    pub finish: Finish,
}

/// What cannot be met. Every won game with best play ends in one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// The disc in this cell connects four.
    Four(Cell),
    /// Three in a line, with a playable threat at each end.
    OpenThree(Cells),
    /// Any other two or more playable threats.
    DoubleThreat(Cells),
    /// A playable threat with another just above it, which blocking makes playable.
    StackedThreats(Cells),
    /// Every column with room is played just under one of these threats.
    Zugzwang(Cells),
}

/// A threat that is on the board now, and that the loser has to play under in best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ClosedColumn {
    /// The side that has the threat, and wins.
    pub side: Side,
    /// The threat.
    pub threat: Cell,
    /// Whether the loser runs out of other moves. If not, a later threat just under this one forces
    /// the move.
    pub by_zugzwang: bool,
}

impl Finish {
    /// The cells of the threats, or that of the fourth disc.
    pub fn cells(self) -> Cells {
        match self {
            Self::Four(cell) => Cells::from_iter([cell]),
            Self::OpenThree(cells)
            | Self::DoubleThreat(cells)
            | Self::StackedThreats(cells)
            | Self::Zugzwang(cells) => cells,
        }
    }

    /// Why the side to move loses to the next disc whatever it does, if it does.
    pub(super) fn facing(board: &Board) -> Option<Self> {
        let attacker = !board.side_to_move();
        if board.status().is_over() || !board.winning_moves(!attacker).is_empty() {
            return None;
        }
        let (now, after) = (
            playable_threats(board, attacker),
            closing_threats(board, attacker),
        );
        let stacked = after & Cells::from_bits(now.bits() << 1);
        match now.len() {
            0 => (after.len() == board.legal_moves().len()).then_some(Self::Zugzwang(after)),
            1 => (!stacked.is_empty()).then_some(Self::StackedThreats(now | stacked)),
            _ if is_open_three(board.disc_cells(attacker), now) => Some(Self::OpenThree(now)),
            _ => Some(Self::DoubleThreat(now)),
        }
    }
}

/// The cells where the next disc can land.
fn landings(board: &Board) -> Cells {
    (board
        .legal_moves()
        .filter_map(|column| board.landing(column)))
    .collect()
}

/// The threats of `side` that can be played now.
pub(super) fn playable_threats(board: &Board, side: Side) -> Cells {
    board.threat_cells(side) & landings(board)
}

/// The threats of `side` that the next disc in their column makes playable.
pub(super) fn closing_threats(board: &Board, side: Side) -> Cells {
    board.threat_cells(side) & Cells::from_bits(landings(board).bits() << 1)
}

/// Whether the two `ends` have three of `discs` in a line between them.
fn is_open_three(discs: Cells, ends: Cells) -> bool {
    let first = ends.bits() & ends.bits().wrapping_neg();
    // The distances between neighbours' bits: falling, across and rising.
    [7, 8, 9].into_iter().any(|step| {
        let between = (1..4).all(|n| discs.bits() & first << (n * step) != 0);
        between && ends.bits() == first | first << (4 * step)
    })
}

impl Attack {
    /// The number of the attacker's moves, up to and including the four.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2) + usize::from(!matches!(self.finish, Finish::Four(_)))
    }

    /// Whether a defence with this `score` only puts the attack off. A pattern such as an open three
    /// is stopped even in a lost game, but not a win that is known only by its length.
    pub fn is_only_delayed(&self, score: Score) -> bool {
        let is_zugzwang = matches!((&self.line[..], self.finish), ([_], Finish::Zugzwang(_)));
        (!self.is_forced || is_zugzwang) && score.winner() == Some(self.side)
    }

    /// The attack of the side to move, whose fastest win takes `moves` moves. It starts with
    /// `first` if that is given, and `moves` is then the fastest win with that start.
    pub(super) fn find(
        query: &mut Query,
        board: &Board,
        first: Option<Column>,
        moves: u8,
    ) -> Result<Option<Self>, SolveError> {
        let side = board.side_to_move();
        let attack = |line, is_forced, finish| Self {
            side,
            line,
            is_forced,
            finish,
        };
        if moves <= CHAIN_MOVES
            && let Some((line, finish)) = chain(board, first, moves)
        {
            return Ok(Some(attack(line, true, finish)));
        }
        if moves > SHORT_MOVES {
            return Ok(None);
        }
        let mut line = Vec::from_iter(first);
        line.extend(best_line(query, &after(board, &line))?);
        line.truncate(line.len().saturating_sub(2));
        Ok(Finish::facing(&after(board, &line)).map(|finish| attack(line, false, finish)))
    }
}

/// A win in `moves` moves, of which all but the last two must be blocked at once.
fn chain(board: &Board, first: Option<Column>, moves: u8) -> Option<(Vec<Column>, Finish)> {
    let side = board.side_to_move();
    let mut columns = (Column::CENTRE_FIRST.into_iter()).filter(|&c| first.is_none_or(|f| f == c));
    columns.find_map(|column| {
        let child = board.play(column).ok()?;
        let finish = match moves {
            1 => child
                .status()
                .winner()
                .and(child.top(column))
                .map(Finish::Four),
            2 => Finish::facing(&child),
            _ => {
                let block = child.winning_moves(side).next()?;
                child.winning_moves(!side).is_empty().then_some(())?;
                let (rest, finish) = chain(&child.play(block).ok()?, None, moves - 1)?;
                return Some(([vec![column, block], rest].concat(), finish));
            }
        };
        Some((vec![column], finish?))
    })
}

/// The board after the legal moves of `line`.
pub(super) fn after(board: &Board, line: &[Column]) -> Board {
    (line.iter()).fold(*board, |board, &column| board.play(column).unwrap_or(board))
}

impl ClosedColumn {
    /// Whether the threat is in a row that tends to serve its side as the board fills: an odd one
    /// for X, and an even one for O.
    pub fn is_in_good_row(&self) -> bool {
        self.threat.row.index() % 2 == self.side.index()
    }

    /// The threat by which `side`, who wins `board`, does so in a best line, if it is there
    /// already.
    pub(super) fn find(
        query: &mut Query,
        board: &Board,
        side: Side,
    ) -> Result<Option<Self>, SolveError> {
        let threats = board.threat_cells(side) - landings(board);
        if threats.is_empty() {
            return Ok(None);
        }
        let line = best_line(query, board)?;
        let (closing, by_zugzwang) =
            match Finish::facing(&after(board, &line[..line.len().saturating_sub(2)])) {
                Some(Finish::Zugzwang(cells)) => (cells, true),
                Some(Finish::StackedThreats(cells)) => (cells.iter().skip(1).collect(), false),
                _ => return Ok(None),
            };
        let found = (closing & threats).iter().map(|threat| Self {
            side,
            threat,
            by_zugzwang,
        });
        Ok(found.max_by_key(Self::is_in_good_row))
    }
}

impl Plan {
    /// The plan of the side to move, whose fastest win takes `moves` moves, if it has a plain one.
    pub(super) fn find(
        query: &mut Query,
        board: &Board,
        moves: u8,
    ) -> Result<Option<Self>, SolveError> {
        Ok(match Attack::find(query, board, None, moves)? {
            Some(attack) => Some(Self::Attack(attack)),
            None => ClosedColumn::find(query, board, board.side_to_move())?.map(Self::ClosedColumn),
        })
    }
}

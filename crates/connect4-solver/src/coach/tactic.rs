//! Wins that are short enough for a person to see. Each starts from an exact score, and so is true.

use connect4_core::{Board, Column, Side};

use super::hint::best_line;
use super::threat::Threat;
use crate::driver::Query;
use crate::plan::finish::{Finish, after};
use crate::{Score, SolveError};

/// The most moves in which any win counts as a tactic: a person can check them all.
const SHORT_MOVES: u8 = 4;
/// The most moves in a tactic that is easy to follow despite its length, such as a chain of threats
/// that must be blocked, or one threat above another.
pub(super) const LONG_MOVES: u8 = 7;
/// The most moves of both sides in a line that is not a chain.
const SHORT_LINE: usize = 2 * SHORT_MOVES as usize - 3;

/// A short forced win. It takes up to four moves, or up to seven if it is a chain of threats that
/// must be blocked, or if its first three moves put one threat above another. In a review, any
/// other win in up to seven moves counts too if the winner played its first move in the game,
/// unless it ends in zugzwang.
///
/// ```
/// use connect4_core::Column;
/// use connect4_solver::{Finish, Reason, Solver};
///
/// let advice = Solver::new().explain(&"4455".parse()?, Column::C3)?.expect("it is legal");
/// let Reason::Wins(tactic) = advice.reason else { panic!() };
/// assert!(tactic.moves() == 2 && matches!(tactic.finish, Finish::OpenThree(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tactic {
    /// The side that wins.
    pub side: Side,
    /// The position in which it starts.
    pub board: Board,
    /// The moves of both sides, from the attacker's first to the one that makes the finish.
    pub line: Vec<Column>,
    /// Whether each of the defender's moves in the line is a forced block. If not, the line is a
    /// defence that holds out longest.
    pub is_forced: bool,
    /// What the line ends in. One threat above another need not be playable yet.
    pub finish: Finish,
    moves: u8,
}

impl Tactic {
    /// The number of the attacker's moves, up to and including the four.
    pub fn moves(&self) -> usize {
        self.moves.into()
    }

    /// The threats of the finish, each with its four.
    pub fn threats(&self) -> Vec<Threat> {
        let board = match self.finish {
            Finish::Four(_) => self.board,
            _ => after(&self.board, &self.line),
        };
        let cells = self.finish.cells().iter();
        Vec::from_iter(cells.filter_map(|cell| Threat::on(&board, self.side, cell)))
    }

    /// Whether a defence with this `score` delays the tactic instead of stopping it. A forcing
    /// pattern, such as an open three, counts as stopped even if the defender still loses. A win
    /// that is not forcing, or an immediate zugzwang, is only delayed if the attacker still wins.
    pub fn is_only_delayed(&self, score: Score) -> bool {
        let is_zugzwang = matches!((&self.line[..], self.finish), ([_], Finish::Zugzwang(_)));
        (!self.is_forced || is_zugzwang) && score.winner() == Some(self.side)
    }

    /// The tactic of the side to move on `board`, if its `score` is a win that is short enough. The
    /// line begins as `start` does, whose moves must be best play for that score.
    pub(super) fn find(
        query: &mut Query,
        board: &Board,
        score: Score,
        start: &[Column],
    ) -> Result<Option<Self>, SolveError> {
        Ok(Self::find_long(query, board, score, start)?.filter(Self::is_short))
    }

    /// Whether a person can check the line move by move.
    pub fn is_short(&self) -> bool {
        self.is_forced || self.line.len() <= SHORT_LINE
    }

    /// As [`find`](Self::find), but the line need not be [short](Self::is_short).
    pub(super) fn find_long(
        query: &mut Query,
        board: &Board,
        score: Score,
        start: &[Column],
    ) -> Result<Option<Self>, SolveError> {
        let side = board.side_to_move();
        let moves = score
            .moves_to_win()
            .filter(|_| score.winner() == Some(side));
        let Some(moves @ ..=LONG_MOVES) = moves else {
            return Ok(None);
        };
        let tactic = |is_forced, (line, finish)| Self {
            side,
            board: *board,
            line,
            is_forced,
            finish,
            moves,
        };
        if let Some(found) = chain(board, start, moves) {
            return Ok(Some(tactic(true, found)));
        }
        let line = [start, &best_line(query, &after(board, start))?].concat();
        let found = to_finish(board, &line).map(|found| tactic(false, found));
        Ok(found.filter(|found| found.is_short() || !matches!(found.finish, Finish::Zugzwang(_))))
    }
}

/// A chain of threats: a win in `moves` moves, of which all but the last two force a block. The
/// attacker's moves follow the line `start` as far as it goes.
fn chain(board: &Board, start: &[Column], moves: u8) -> Option<(Vec<Column>, Finish)> {
    let side = board.side_to_move();
    let fits = |column: &Column| start.first().is_none_or(|first| first == column);
    let mut columns = Column::CENTRE_FIRST.into_iter().filter(fits);
    columns.find_map(|column| {
        let child = board.play(column).ok()?;
        let finish = match moves {
            1 => (child.status().winner())
                .and(child.top(column))
                .map(Finish::Four),
            2 => Finish::facing(&child),
            _ => {
                let block = child.winning_moves(side).next()?;
                child.winning_moves(!side).is_empty().then_some(())?;
                let later = start.get(2..).unwrap_or_default();
                let (rest, finish) = chain(&child.play(block).ok()?, later, moves - 1)?;
                return Some(([vec![column, block], rest].concat(), finish));
            }
        };
        Some((vec![column], finish?))
    })
}

/// The moves of the won `line` from `board` up to the one that makes its finish.
fn to_finish(board: &Board, line: &[Column]) -> Option<(Vec<Column>, Finish)> {
    let last = line.len().checked_sub(2)?;
    let finish = Finish::facing(&after(board, &line[..last]))?;
    // Once one threat stands above another, the attacker has only to fill the column.
    let is_stacked = |length: &usize| {
        let threats = after(board, &line[..*length]).threat_cells(board.side_to_move());
        matches!(finish, Finish::StackedThreats(cells) if (cells - threats).is_empty())
    };
    let length = (1..last).step_by(2).find(is_stacked).unwrap_or(last);
    Some((line[..length].to_vec(), finish))
}

//! Why a move is good or bad.

use connect4_core::{Board, Cell, Cells, Column, Columns};

use super::hint::hint;
use super::plan::{Attack, ClosedColumn, Plan, closing_threats, playable_threats};
use crate::driver::Query;
use crate::level::evaluation;
use crate::search::analyze;
use crate::{Analysis, Score, Search, SolveError, Solver, Verdict};

/// What one move does.
///
/// ```
/// use connect4_core::Column;
/// use connect4_solver::{Finish, Plan, Reason, Solver};
///
/// let explanation = Solver::new().explain(&"4455".parse()?, Column::C3)?.expect("it is legal");
/// let Reason::Wins(Plan::Attack(attack)) = explanation.reason else { panic!() };
/// assert!(matches!(attack.finish, Finish::OpenThree(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Explanation {
    /// The move.
    pub column: Column,
    /// The score of playing it, as in an [`Analysis`].
    pub score: Score,
    /// The score of the best move.
    pub best: Score,
    /// The moves that keep the position's result, be it a win, a draw or a loss.
    pub keepers: Columns,
    /// The other side's playable threat that it blocks, if any.
    pub blocks: Option<Cell>,
    /// A best reply, unless the move ends the game.
    pub reply: Option<Column>,
    /// The plainest true thing to say of it.
    pub reason: Reason,
}

/// Why a move is good or bad. Each is checked against exact scores before it is given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It wins by this plan. An attack starts with the move.
    Wins(Plan),
    /// The other side wins by this plan. An attack starts with the reply.
    Loses(Plan),
    /// It blocks a four, so there was no choice.
    Blocks,
    /// It stops an attack that most other moves allow.
    #[non_exhaustive]
    Stops {
        /// The most natural of those moves.
        other: Column,
        /// The attack, which starts with the reply to that move.
        attack: Attack,
    },
    /// The only worse moves are those just under these threats of the other side.
    KeepsOut(Cells),
    /// It is just under this threat of its own side, which the reply then blocks.
    WastesThreat(Cell),
    /// It passes up this attack, which starts with a best move.
    Misses(Attack),
    /// There is no short reason. A best move comes with the most natural worse one, if any is
    /// worse.
    Deep(Option<Alternative>),
}

impl Reason {
    /// Whether it lies within a few moves, where a person can check it.
    pub fn is_tactical(&self) -> bool {
        match self {
            Self::Wins(plan) | Self::Loses(plan) => matches!(plan, Plan::Attack(_)),
            Self::Blocks | Self::Stops { .. } | Self::WastesThreat(_) | Self::Misses(_) => true,
            Self::KeepsOut(_) | Self::Deep(_) => false,
        }
    }
}

/// A move that looks natural, and what goes wrong after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Alternative {
    /// The move.
    pub column: Column,
    /// The score of playing it.
    pub score: Score,
    /// A best reply.
    pub reply: Column,
    /// How the other side then wins, if it does and has a plain plan.
    pub plan: Option<Plan>,
}

impl Solver {
    /// What playing `column` does, or `None` if it cannot be played. Every move that wins or loses
    /// within four moves gets an [`Attack`].
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn explain(
        &self,
        board: &Board,
        column: Column,
    ) -> Result<Option<Explanation>, SolveError> {
        self.search().explain(board, column)
    }
}

impl Search<'_> {
    /// Like [`Solver::explain`].
    ///
    /// # Errors
    /// If the search reaches a limit, or cannot allocate its table.
    pub fn explain(
        &self,
        board: &Board,
        column: Column,
    ) -> Result<Option<Explanation>, SolveError> {
        Explanation::of(&mut self.query(), board, column)
    }
}

impl Explanation {
    /// Whether the move leaves the result of best play as it was.
    pub fn keeps_result(&self) -> bool {
        self.keepers.contains(self.column)
    }

    /// The natural other move of a [`Reason::Deep`], if there is something to learn from it: it
    /// throws away the result, and not by allowing a four at once.
    pub fn pitfall(&self) -> Option<&Alternative> {
        let Reason::Deep(Some(other)) = &self.reason else {
            return None;
        };
        (!self.keepers.contains(other.column) && !loses_at_once(other.score)).then_some(other)
    }

    /// The work of [`Solver::explain`].
    pub(super) fn of(
        query: &mut Query,
        board: &Board,
        column: Column,
    ) -> Result<Option<Self>, SolveError> {
        let Ok(child) = board.play(column) else {
            return Ok(None);
        };
        let scores = analyze(query, board)?;
        let Some((score, best)) = scores.get(column).zip(scores.best()) else {
            return Ok(None);
        };
        let threats = playable_threats(board, child.side_to_move());
        let blocks = threats.iter().find(|cell| cell.column == column);
        let reply = hint(query, &child)?.map(|(reply, _)| reply);
        let choice = Choice {
            board,
            child,
            scores,
            column,
            score,
            best,
            blocks,
            reply,
        };
        let reason = match choice.tactic(query)? {
            Some(reason) => reason,
            None => choice.strategy(query)?,
        };
        // An attack is a best line too, and the reply should be the one that it shows.
        let reply = match &reason {
            Reason::Loses(Plan::Attack(attack)) => attack.line.first().copied(),
            _ => reply,
        };
        let keepers = (scores.iter()).filter(|(_, score)| score.verdict() == best.verdict());
        Ok(Some(Self {
            column,
            score,
            best,
            keepers: keepers.map(|(column, _)| column).collect(),
            blocks,
            reply,
            reason,
        }))
    }
}

/// Whether the move with this `score` allows a four.
fn loses_at_once(score: Score) -> bool {
    (score.verdict(), score.moves_to_win()) == (Verdict::Loss, Some(1))
}

/// A move among its alternatives.
struct Choice<'a> {
    board: &'a Board,
    child: Board,
    scores: Analysis,
    column: Column,
    score: Score,
    best: Score,
    blocks: Option<Cell>,
    reply: Option<Column>,
}

impl Choice<'_> {
    /// The reason, if it lies within a few moves.
    fn tactic(&self, query: &mut Query) -> Result<Option<Reason>, SolveError> {
        let &Self {
            column,
            score,
            best,
            blocks,
            ..
        } = self;
        let attack = match (score.verdict(), score.moves_to_win()) {
            (Verdict::Win, Some(moves)) => Attack::find(query, self.board, Some(column), moves)?,
            (Verdict::Loss, Some(moves)) => Attack::find(query, &self.child, None, moves)?,
            _ => None,
        };
        Ok(match attack.map(Plan::Attack) {
            Some(plan) if score.verdict() == Verdict::Win => Some(Reason::Wins(plan)),
            Some(plan) => Some(Reason::Loses(plan)),
            // Only a four of one's own is better than a block.
            None if blocks.is_some() && score == best => Some(Reason::Blocks),
            None if score.verdict() == best.verdict() => self.stopped_attack(query)?,
            None => None,
        })
    }

    /// The attack that the move stops, if most of the other safe moves allow one.
    fn stopped_attack(&self, query: &mut Query) -> Result<Option<Reason>, SolveError> {
        let (mut safe, mut allowed) = (0, Vec::new());
        for (other, child, score) in self.others() {
            let moves = score
                .moves_to_win()
                .filter(|_| score.verdict() == Verdict::Loss);
            safe += usize::from(moves != Some(1));
            if let Some(moves @ 2..) = moves.filter(|_| score < self.score)
                && let Some(attack) = Attack::find(query, &child, None, moves)?
            {
                allowed.push(Reason::Stops { other, attack });
            }
        }
        let is_most = 2 * allowed.len() > safe;
        Ok(allowed.into_iter().next().filter(|_| is_most))
    }

    /// The reason, where there is no tactic.
    fn strategy(&self, query: &mut Query) -> Result<Reason, SolveError> {
        let &Self {
            column,
            score,
            best,
            reply,
            ..
        } = self;
        let side = self.board.side_to_move();
        let closed = match score.winner() {
            Some(winner) => ClosedColumn::find(query, &self.child, winner)?,
            None => None,
        };
        let wasted = closing_threats(self.board, side)
            .iter()
            .find(|cell| cell.column == column);
        let their_threats = closing_threats(self.board, !side);
        let worse = self.others().filter(|&(_, _, other)| other < score).count();
        Ok(match (closed, wasted) {
            (Some(closed), _) if closed.side == side => Reason::Wins(Plan::ClosedColumn(closed)),
            (_, Some(cell)) if score < best && reply == Some(column) => Reason::WastesThreat(cell),
            (Some(closed), _) => Reason::Loses(Plan::ClosedColumn(closed)),
            _ if score < best => {
                (self.best_attack(query)?).map_or(Reason::Deep(None), Reason::Misses)
            }
            _ if worse > 0 && worse == their_threats.len() => Reason::KeepsOut(their_threats),
            _ => Reason::Deep(self.alternative(query)?),
        })
    }

    /// The attack that a best move starts, if one does.
    fn best_attack(&self, query: &mut Query) -> Result<Option<Attack>, SolveError> {
        match (self.best.verdict(), self.best.moves_to_win()) {
            (Verdict::Win, Some(moves)) => Attack::find(query, self.board, None, moves),
            _ => Ok(None),
        }
    }

    /// The most natural move that worsens the result or, failing that, the score. One that allows
    /// a four is the least natural.
    fn alternative(&self, query: &mut Query) -> Result<Option<Alternative>, SolveError> {
        let best = self.best;
        let worse = self.others().filter(|&(_, _, score)| score < best);
        let Some((column, child, score)) =
            worse.min_by_key(|other| (loses_at_once(other.2), other.2.verdict() == best.verdict()))
        else {
            return Ok(None);
        };
        let plan = match (score.verdict(), score.moves_to_win()) {
            (Verdict::Loss, Some(moves)) => Plan::find(query, &child, moves)?,
            _ => None,
        };
        let reply = match &plan {
            Some(Plan::Attack(attack)) => attack.line.first().copied(),
            _ => hint(query, &child)?.map(|(reply, _)| reply),
        };
        Ok(reply.map(|reply| Alternative {
            column,
            score,
            reply,
            plan,
        }))
    }

    /// The other moves with their boards and scores, the most natural first: as a player ranks them
    /// who looks only at the reply.
    fn others(&self) -> impl Iterator<Item = (Column, Board, Score)> {
        let other = |column| {
            Some((
                column,
                self.board.play(column).ok()?,
                self.scores.get(column)?,
            ))
        };
        let columns = Column::CENTRE_FIRST
            .into_iter()
            .filter(|&c| c != self.column);
        let mut others: Vec<_> = columns.filter_map(other).collect();
        others.sort_by_cached_key(|(_, child, _)| evaluation::value(child, 1));
        others.into_iter()
    }
}

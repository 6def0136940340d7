//! The mistakes that one could have seen, even in a game that is already lost in theory.

use connect4_core::{Board, Cell, Columns};

use super::plan::{Attack, Finish, playable_threats};
use super::review::ReviewedMove;
use crate::driver::Query;
use crate::{Score, SolveError, Verdict};

/// The most moves in a loss that a person can be expected to see coming.
pub(super) const VISIBLE_LOSS: u8 = 3;
/// The most moves in a win that a person can be expected to find.
pub(super) const VISIBLE_WIN: u8 = 2;

/// A move whose fault shows within a few moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mistake {
    /// The move.
    pub turn: ReviewedMove,
    /// What it overlooked.
    pub oversight: Oversight,
    /// The moves that would not have overlooked it.
    pub remedies: Columns,
}

/// What a [`Mistake`] overlooked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Oversight {
    /// This attack of the side's own. In a [`Mistake`], it has one or two moves.
    MissedWin(Attack),
    /// This playable threat of the other side, which it left open.
    NoBlock(Cell),
    /// This threat of the other side, which it made playable.
    PlayedUnder(Cell),
    /// This attack of the other side. In a [`Mistake`], it has two or three moves.
    Allowed(Attack),
}

/// A score as a person sees it: near the end exactly, and beyond that only by its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    LossAtOnce,
    VisibleLoss,
    Loss,
    Draw,
    Win,
    VisibleWin,
    WinAtOnce,
}

impl Prospect {
    /// How `score` looks to its side to move.
    fn of(score: Score) -> Self {
        match (score.verdict(), score.moves_to_win().unwrap_or(0)) {
            (Verdict::Loss, ..=1) => Self::LossAtOnce,
            (Verdict::Loss, ..=VISIBLE_LOSS) => Self::VisibleLoss,
            (Verdict::Loss, _) => Self::Loss,
            (Verdict::Draw, _) => Self::Draw,
            (Verdict::Win, ..=1) => Self::WinAtOnce,
            (Verdict::Win, ..=VISIBLE_WIN) => Self::VisibleWin,
            (Verdict::Win, _) => Self::Win,
        }
    }

    /// The prospects before `turn` and after it, for the side that played it.
    fn around(turn: &ReviewedMove) -> (Self, Self) {
        (Self::of(turn.score_before()), Self::of(played(turn)))
    }

    /// Whether the move that led to `child` keeps at least this prospect.
    fn is_kept_by(self, query: &mut Query, child: &Board) -> Result<bool, SolveError> {
        Ok(match self {
            Self::LossAtOnce => true,
            Self::VisibleLoss => !query.wins_within(child, 1)?,
            Self::Loss => !query.wins_within(child, VISIBLE_LOSS)?,
            Self::Draw => !query.reaches(child, 1)?,
            Self::Win => !query.reaches(child, 0)?,
            Self::VisibleWin => {
                child.status().winner().is_some() || Finish::facing(child).is_some()
            }
            Self::WinAtOnce => child.status().winner().is_some(),
        })
    }

    /// The moves of `board` that keep at least this prospect.
    fn keepers(self, query: &mut Query, board: &Board) -> Result<Columns, SolveError> {
        let keeps = |(column, child)| {
            self.is_kept_by(query, &child)
                .map(|k| k.then_some(column))
                .transpose()
        };
        board.children().filter_map(keeps).collect()
    }
}

/// The score of the move of `turn`, as in an analysis of the position before it.
fn played(turn: &ReviewedMove) -> Score {
    Score::new((-turn.score_after().value()).into(), &turn.board_before())
}

/// Whether `turn` chose well, or `None` if the choice did not matter: all moves had one prospect.
pub(super) fn chose_well(
    query: &mut Query,
    turn: &ReviewedMove,
) -> Result<Option<bool>, SolveError> {
    let (best, played) = Prospect::around(turn);
    if played < best {
        return Ok(Some(false));
    }
    for (_, child) in turn.board_before().children() {
        if !best.is_kept_by(query, &child)? {
            return Ok(Some(true));
        }
    }
    Ok(None)
}

impl Mistake {
    /// What `turn` overlooked, if one could have seen it. `next` is the move that followed.
    pub(super) fn find(
        query: &mut Query,
        turn: &ReviewedMove,
        next: Option<&ReviewedMove>,
    ) -> Result<Option<Self>, SolveError> {
        let (best, kept) = Prospect::around(turn);
        let (before, after) = (turn.board_before(), turn.board_after());
        let moves = |score: Score| score.moves_to_win().unwrap_or(0);
        let (oversight, wanted) = match (best, kept) {
            _ if kept == best => return Ok(None),
            (Prospect::VisibleWin | Prospect::WinAtOnce, _) => {
                let attack = Attack::find(query, &before, None, moves(turn.score_before()))?;
                (attack.map(Oversight::MissedWin), best)
            }
            (_, Prospect::LossAtOnce) => {
                let open = playable_threats(&before, !turn.side()).first();
                let opened = playable_threats(&after, !turn.side()).first();
                let oversight = open
                    .map(Oversight::NoBlock)
                    .or(opened.map(Oversight::PlayedUnder));
                (oversight, best.min(Prospect::Loss))
            }
            (_, Prospect::VisibleLoss) => {
                // Show the attack that was played, if it is as fast as any.
                let first = next
                    .filter(|next| next.better().is_none())
                    .map(ReviewedMove::played);
                let attack = Attack::find(query, &after, first, moves(played(turn)))?;
                (attack.map(Oversight::Allowed), Prospect::Loss)
            }
            _ => return Ok(None),
        };
        let (turn, remedies) = (*turn, wanted.keepers(query, &before)?);
        Ok(oversight.map(|oversight| Self {
            turn,
            oversight,
            remedies,
        }))
    }
}

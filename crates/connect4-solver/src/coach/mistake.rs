//! The mistakes that one could have seen, even in a game that is already lost in theory.

use connect4_core::{Board, Columns};

use super::choice::Choice;
use super::reason::Reason;
use super::reviewed_move::ReviewedMove;
use crate::driver::Query;
use crate::plan::finish::Finish;
use crate::{Analysis, Score, SolveError, Verdict};

/// The most moves in a loss that a person can be expected to see coming.
const VISIBLE_LOSS: u8 = 3;
/// The most moves in a win that a person can be expected to find.
pub(super) const VISIBLE_WIN: u8 = 2;

/// A move of a [`Review`](super::Review), beside better ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    /// The move.
    pub turn: ReviewedMove,
    /// The moves that avoid the mistake. In a lesson, each keeps the result too.
    pub better: Columns,
    /// What is wrong with it.
    pub reason: Reason,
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
        (Self::of(turn.score_before()), Self::of(turn.score()))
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

/// Whether `turn` kept the best [`Prospect`], or `None` if the choice did not matter because all
/// moves had the same prospect.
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
    /// The mistake of `turn`, if one could have seen it. The `later` moves followed it.
    pub(super) fn visible(
        query: &mut Query,
        turn: &ReviewedMove,
        later: &[ReviewedMove],
    ) -> Result<Option<Self>, SolveError> {
        let (best, kept) = Prospect::around(turn);
        let wanted = match (best, kept) {
            _ if kept == best => return Ok(None),
            (Prospect::VisibleWin | Prospect::WinAtOnce, _) => best,
            (_, Prospect::LossAtOnce | Prospect::VisibleLoss) => best.min(Prospect::Loss),
            _ => return Ok(None),
        };
        let better = wanted.keepers(query, &turn.board_before())?;
        Ok(Self::of(query, turn, later)?.map(|(mistake, _)| Self { better, ..mistake }))
    }

    /// `turn` as a mistake whose better moves are those that keep the result, together with the
    /// scores of all moves. The `later` moves followed it.
    pub(super) fn of(
        query: &mut Query,
        turn: &ReviewedMove,
        later: &[ReviewedMove],
    ) -> Result<Option<(Self, Analysis)>, SolveError> {
        let Some(choice) = Choice::of(query, &turn.board_before(), turn.played())? else {
            return Ok(None);
        };
        let best_play = later.iter().take_while(|turn| turn.better().is_none());
        let sequel = Vec::from_iter(best_play.map(ReviewedMove::played));
        let mistake = Self {
            turn: *turn,
            better: choice.keepers(),
            reason: choice.reason(query, &sequel)?,
        };
        Ok(Some((mistake, choice.scores)))
    }
}

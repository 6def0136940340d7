//! Which moves of a game to try again, and whether a new try is right.

use connect4_core::{Columns, Side};

use super::advice::Advice;
use super::review::Review;
use super::reviewed_move::ReviewedMove;
use crate::Verdict;

/// A move to find a better one for.
///
/// ```
/// use connect4_core::{Column, Side};
/// use connect4_solver::{Judgement, Solver};
///
/// let solver = Solver::new();
/// let retry = &solver.review(&"4455667".parse()?)?.retries(&[Side::O])[0];
/// let attempt = solver.explain(&retry.turn.board_before(), Column::C3)?.expect("it is legal");
/// assert_eq!(retry.judge(&attempt), Judgement::Right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Retry {
    /// The move.
    pub turn: ReviewedMove,
    /// The moves that avoid the mistake. This is empty unless the move is one of
    /// [`Review::mistakes`] or the lesson.
    better: Columns,
}

/// How a new try at a [`Retry`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judgement {
    /// It keeps the win or the draw. If the original move kept that too, the new one also avoids
    /// its mistake.
    Right,
    /// The game was lost already, but it avoids the mistake.
    HoldsOut,
    /// It wins but, like the original move, passes up the quick win.
    SlowWin,
    /// It avoids the mistake, but throws away the result in another way.
    StillThrows,
    /// It is no better.
    Wrong,
}

impl Review {
    /// The moves of `sides` to try again, in the order of play: the mistakes that one could have
    /// seen, the lesson's mistake, and each side's last move that threw away a result.
    pub fn retries(&self, sides: &[Side]) -> Vec<Retry> {
        let turns = self.moves();
        let last_thrown =
            |side| (turns.iter()).rfind(|t| t.side() == side && !t.quality().keeps_result());
        let retry = |turn: &ReviewedMove| {
            let mistake = self
                .mistakes()
                .iter()
                .chain(self.lesson())
                .find(|mistake| mistake.turn == *turn);
            let better = (mistake.map(|mistake| mistake.better.clone()))
                .or((last_thrown(turn.side()) == Some(turn)).then(Columns::default))?;
            Some(Retry {
                turn: *turn,
                better,
            })
        };
        let own = turns.iter().filter(|turn| sides.contains(&turn.side()));
        own.filter_map(retry).collect()
    }
}

impl Retry {
    /// Judges a new try. `attempt` must be the advice on that move in this retry's position.
    pub fn judge(&self, attempt: &Advice) -> Judgement {
        let is_better = self.better.contains(attempt.column);
        let is_enough = is_better || !self.turn.quality().keeps_result();
        match (attempt.keeps_result(), attempt.score.verdict()) {
            (true, Verdict::Loss) if is_enough => Judgement::HoldsOut,
            (true, _) if is_enough => Judgement::Right,
            (true, Verdict::Win) => Judgement::SlowWin,
            (false, _) if is_better => Judgement::StillThrows,
            _ => Judgement::Wrong,
        }
    }
}

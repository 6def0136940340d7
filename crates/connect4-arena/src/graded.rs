//! One answer beside the exact scores.

use connect4_core::{Column, Columns, Game};
use connect4_solver::{Analysis, Score};

use crate::blunder::depth;
use crate::{Blunder, Fault};

/// What a contestant did in one position, and what each move there is worth.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GradedPosition {
    /// The position, which is not over.
    pub position: Game,
    /// The legal move that it chose, or what it did instead.
    pub answer: Result<Column, Fault>,
    /// The exact score of each legal move.
    pub scores: Analysis,
}

impl GradedPosition {
    /// Whether the move has the best score.
    pub fn is_perfect(&self) -> bool {
        self.score() == self.scores.best()
    }

    /// Whether the move keeps the result: a win, a draw or a loss.
    pub fn is_good(&self) -> bool {
        self.score().map(Score::verdict) == self.scores.best().map(Score::verdict)
    }

    /// The moves that keep the result.
    pub fn good_moves(&self) -> Columns {
        let best = self.scores.best().map(Score::verdict);
        let good = (self.scores.iter()).filter(|(_, score)| Some(score.verdict()) == best);
        good.map(|(column, _)| column).collect()
    }

    /// The move as a blunder, if it was legal and not good.
    pub(crate) fn blunder(&self) -> Option<Blunder> {
        let played = self.answer.clone().ok().filter(|_| !self.is_good())?;
        Some(Blunder {
            position: self.position.clone(),
            played,
            better: self.good_moves(),
            depth: depth(self.scores.best()?, self.score()?),
        })
    }

    /// The score of the move, if there was one.
    fn score(&self) -> Option<Score> {
        self.scores.get(*self.answer.as_ref().ok()?)
    }
}

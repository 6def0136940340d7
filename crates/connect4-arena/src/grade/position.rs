//! One answer beside the exact scores.

use connect4_core::{Column, Columns, Game};
use connect4_solver::{Analysis, Score};

use super::{Group, Probabilities};
use crate::blunder::depth;
use crate::contestant::legal;
use crate::{Blunder, Fault};

/// What a contestant did in one position, and what each move there is worth.
/// [`Grader`](crate::Grader) has an example.
#[derive(Clone, Debug, PartialEq)]
pub struct GradedPosition {
    /// The position, which is not over.
    pub position: Game,
    /// The legal move that it chose, or what it did instead.
    pub answer: Result<Column, Fault>,
    /// The exact score of each legal move.
    pub scores: Analysis,
    /// The total probability that the contestant gave to good moves. If it answered with a single
    /// move, this is 1 or 0.
    pub good_probability: f64,
}

impl GradedPosition {
    /// The `answer` in `position`, whose moves have these `scores`.
    pub(super) fn of_move(position: Game, scores: Analysis, answer: Result<Column, Fault>) -> Self {
        let mut graded = Self {
            answer: answer.and_then(|column| legal(column, &position)),
            position,
            scores,
            good_probability: 0.0,
        };
        graded.good_probability = graded.is_good().into();
        graded
    }

    /// As [`of_move`](Self::of_move), for the likeliest move of `policy`.
    pub(super) fn of_probabilities(
        position: Game,
        scores: Analysis,
        policy: Probabilities,
    ) -> Self {
        let mut graded = Self::of_move(position, scores, Ok(policy.likeliest()));
        graded.good_probability = policy.of(graded.good_moves());
        graded
    }

    /// The groups that the position is in: all, its phase, and how soon a wrong move is punished.
    pub fn groups(&self) -> [Group; 3] {
        let phase = Group::phase(&self.position.board());
        [Group::All, phase, Group::punishment(&self.scores)]
    }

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
    pub(super) fn blunder(&self) -> Option<Blunder> {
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

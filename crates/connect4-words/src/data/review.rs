//! The review of a game.

use connect4_core::{Column, Side};
use connect4_solver::{Mistake, Pattern, Quality, Review, ReviewedMove};
use serde::Serialize;

use super::advice::{PositionData, kind};
use super::picture::PictureData;
use super::{number, plain};
use crate::habit::habit;
use crate::voice::LETTERS;
use crate::{Names, lesson, phrases, review, victory};

/// A [`Review`] as data.
///
/// ```
/// use connect4_words::ReviewData;
///
/// let review = ReviewData::new(&connect4_solver::Solver::new().review(&"4455667".parse()?)?);
/// assert_eq!((review.moves[3].quality, review.moves[3].winner), ("threw_win", Some(1)));
/// let mistake = review.lesson.mistake.expect("O allowed an open three");
/// assert_eq!((mistake.number, mistake.better), (4, vec![2, 5]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct ReviewData {
    /// The moves in the order of play.
    pub moves: Vec<MoveData>,
    /// How X did, and how O did.
    pub accuracy: [AccuracyData; 2],
    /// The mistakes that one could have seen, of both sides.
    pub mistakes: Vec<MistakeData>,
    /// How the game was won, if it was.
    pub victory: Option<String>,
    /// What to learn from it.
    pub lesson: LessonData,
}

/// One move of a [`ReviewData`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MoveData {
    /// Its place in the game, from 1.
    pub number: usize,
    /// The side that made it.
    pub side: usize,
    /// The column that was played.
    pub column: usize,
    /// `best`, `slower_win`, `faster_loss`, `threw_win` or `threw_draw`.
    pub quality: &'static str,
    /// The quality in words.
    pub words: &'static str,
    /// A best move, or `None` if the move that was played is one.
    pub better: Option<usize>,
    /// Its score, for its side.
    pub score: i8,
    /// The score of the best move.
    pub best_score: i8,
    /// The side that wins after it with best play, if one does.
    pub winner: Option<usize>,
    /// Where best play then leads: `X wins in 5 moves`.
    pub outlook: String,
}

/// One side's [`Accuracy`](connect4_solver::Accuracy) in a [`ReviewData`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct AccuracyData {
    /// The side.
    pub side: usize,
    /// The number of turns where its choice mattered.
    pub mattered: usize,
    /// The number of them in which it was right.
    pub right: usize,
    /// That as a percentage, if any choice mattered.
    pub percent: Option<usize>,
    /// The same in words.
    pub words: String,
}

/// A [`Mistake`] in a [`ReviewData`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct MistakeData {
    /// The move's place in the game, from 1.
    pub number: usize,
    /// The side that made it.
    pub side: usize,
    /// The column that was played.
    pub column: usize,
    /// The moves that avoid it.
    pub better: Vec<usize>,
    /// The name of its reason, as in an [`AdviceData`](super::AdviceData).
    pub kind: &'static str,
    /// What it overlooked, in one sentence.
    pub words: String,
}

/// The lesson of a [`ReviewData`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct LessonData {
    /// The side that it is for.
    pub side: usize,
    /// The whole story: the words of `ending`, `turn` and `habit`.
    pub words: String,
    /// How the game was won or how it stands, and its last board with the deciding fours.
    pub ending: PositionData,
    /// If the game was won: `unblocked`, `played_under`, `open_three`, `double_threat`,
    /// `stacked_threats` or `zugzwang`.
    pub pattern: Option<&'static str>,
    /// Where the side went wrong and what a better move does, or that it threw nothing away.
    pub turn: String,
    /// The move where it went wrong.
    pub mistake: Option<MistakeData>,
    /// The better move that the words name.
    pub better: Option<usize>,
    /// The board before the mistake, on which to try the better move.
    pub picture: Option<PictureData>,
    /// A habit for the next game. A side that has lost always gets one.
    pub habit: Option<&'static str>,
}

impl ReviewData {
    /// Converts `review` to data.
    pub fn new(review: &Review) -> Self {
        Self::named(review, LETTERS)
    }

    /// Converts `review` to data, calling the sides by these `names`.
    pub fn named(review: &Review, names: Names<'_>) -> Self {
        let accuracy = |side: Side| AccuracyData {
            side: number(side),
            mattered: review.accuracy(side).mattered,
            right: review.accuracy(side).right,
            percent: review.accuracy(side).percent(),
            words: plain(&review::accuracy(review, side, names)),
        };
        let lesson = LessonData::new(review, names);
        Self {
            moves: Vec::from_iter(review.moves().iter().map(|turn| MoveData::new(turn, names))),
            accuracy: Side::ALL.map(accuracy),
            mistakes: Vec::from_iter(review.mistakes().iter().map(|m| MistakeData::new(m, names))),
            victory: review.victory().map(|_| lesson.ending.words.clone()),
            lesson,
        }
    }
}

impl LessonData {
    /// Converts the lesson of `review` to data.
    fn new(review: &Review, names: Names<'_>) -> Self {
        let ending = victory::sentences(review, names);
        let (turn, habit) = (plain(&lesson::turn(review, names)), habit(review));
        let mut parts = vec![ending.as_str(), &turn, habit.unwrap_or_default()];
        parts.retain(|part| !part.is_empty());
        Self {
            side: number(review.learner()),
            words: plain(&parts.join(" ")),
            ending: PositionData::new(&ending, &victory::picture(review), names),
            pattern: review.victory().map(|victory| match victory.pattern {
                Pattern::Unblocked => "unblocked",
                Pattern::PlayedUnder => "played_under",
                Pattern::OpenThree => "open_three",
                Pattern::DoubleThreat => "double_threat",
                Pattern::StackedThreats => "stacked_threats",
                Pattern::Zugzwang => "zugzwang",
            }),
            turn,
            mistake: review.lesson().map(|m| MistakeData::new(m, names)),
            better: review.correction().map(|better| better.column.index()),
            picture: lesson::picture(review).map(|picture| PictureData::new(&picture, names)),
            habit,
        }
    }
}

impl MoveData {
    /// Converts `turn` to data.
    fn new(turn: &ReviewedMove, names: Names<'_>) -> Self {
        Self {
            number: turn.number(),
            side: number(turn.side()),
            column: turn.played().index(),
            quality: match turn.quality() {
                Quality::Best => "best",
                Quality::SlowerWin => "slower_win",
                Quality::FasterLoss => "faster_loss",
                Quality::ThrewWin => "threw_win",
                Quality::ThrewDraw => "threw_draw",
            },
            words: phrases::quality(turn).1,
            better: turn.better().map(Column::index),
            score: turn.score().value(),
            best_score: turn.score_before().value(),
            winner: turn.score_after().winner().map(number),
            outlook: plain(&phrases::outlook(turn.score_after(), names)),
        }
    }
}

impl MistakeData {
    /// Converts `mistake` to data.
    fn new(mistake: &Mistake, names: Names<'_>) -> Self {
        Self {
            number: mistake.turn.number(),
            side: number(mistake.turn.side()),
            column: mistake.turn.played().index(),
            better: mistake.better.clone().map(Column::index).collect(),
            kind: kind(&mistake.reason),
            words: plain(&review::overlooked(mistake, names)) + ".",
        }
    }
}

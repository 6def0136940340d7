//! The review of a game.

use connect4_core::{Column, Side};
use connect4_solver::{Mistake, Quality, Review, ReviewedMove};
use game_text::Palette;
use serde::Serialize;

use super::advice::kind;
use super::picture::PictureData;
use super::{number, plain};
use crate::{lesson, mistakes, phrases, summary};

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
    /// A best move, unless it was one.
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
    /// The move that it is about, unless that side made no mistake.
    pub mistake: Option<MistakeData>,
    /// The lesson.
    pub words: String,
    /// What comes second.
    pub notes: Vec<String>,
    /// The board before that move, with what the words speak of.
    pub picture: Option<PictureData>,
}

impl ReviewData {
    /// The form of `review`.
    pub fn new(review: &Review) -> Self {
        let accuracy = |side: Side| AccuracyData {
            side: number(side),
            mattered: review.accuracy(side).mattered,
            right: review.accuracy(side).right,
            percent: review.accuracy(side).percent(),
            words: plain(&summary::accuracy(review, side, Palette::PLAIN)),
        };
        let mut words = plain(&lesson::sentences(review, Palette::PLAIN));
        // On a screen they follow a colon.
        words[..1].make_ascii_uppercase();
        Self {
            moves: review.moves().iter().map(MoveData::new).collect(),
            accuracy: Side::ALL.map(accuracy),
            mistakes: review.mistakes().iter().map(MistakeData::new).collect(),
            victory: summary::how_won(review, Palette::PLAIN)
                .as_deref()
                .map(plain),
            lesson: LessonData {
                side: number(review.learner()),
                mistake: review.lesson().map(MistakeData::new),
                words,
                notes: lesson::notes(review, Palette::PLAIN)
                    .iter()
                    .map(|note| plain(note))
                    .collect(),
                picture: review
                    .lesson()
                    .map(|mistake| PictureData::new(&mistakes::picture(mistake))),
            },
        }
    }
}

impl MoveData {
    /// The form of `turn`.
    fn new(turn: &ReviewedMove) -> Self {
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
            outlook: phrases::outlook(turn.score_after(), Palette::PLAIN),
        }
    }
}

impl MistakeData {
    /// The form of `mistake`.
    fn new(mistake: &Mistake) -> Self {
        Self {
            number: mistake.turn.number(),
            side: number(mistake.turn.side()),
            column: mistake.turn.played().index(),
            better: mistake.better.clone().map(Column::index).collect(),
            kind: kind(&mistake.reason),
            words: plain(&mistakes::overlooked(mistake, Palette::PLAIN)) + ".",
        }
    }
}

//! A game, judged move by move, and what a person can learn from it.

use connect4_core::{Game, Side};

use super::lesson::{Correction, lesson};
use super::mistake::{Mistake, chose_well};
use super::reviewed_move::ReviewedMove;
use super::victory::Victory;
use crate::driver::Query;
use crate::{Search, SolveError, Solver};

/// The exact verdict on the moves of a game, its mistakes, and its lesson for one side.
///
/// ```
/// use connect4_core::{Column, Side};
/// use connect4_solver::{Quality, Reason, Solver};
///
/// let review = Solver::new().review(&"4455667".parse()?)?;
/// assert_eq!(review.moves()[3].quality(), Quality::ThrewWin);
/// assert_eq!(review.accuracy(Side::X).percent(), Some(75));
///
/// let lesson = review.lesson().expect("O allowed an open three");
/// assert_eq!((review.learner(), lesson.turn.number()), (Side::O, 4));
/// assert!(matches!(lesson.reason, Reason::Loses(_)));
/// assert!(lesson.better.clone().eq([Column::C3, Column::C6]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Review {
    moves: Vec<ReviewedMove>,
    mistakes: Vec<Mistake>,
    accuracy: [Accuracy; 2],
    victory: Option<Victory>,
    learner: Side,
    lesson: Option<(Mistake, Correction)>,
}

/// How one side of a [`Review`] did in the turns where its choice mattered.
///
/// A choice matters if the moves differ in their result, or in whether they win at once, win within
/// two moves, lose at once or lose within three. A move is right if none does better in those
/// terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Accuracy {
    /// The number of those turns.
    pub mattered: usize,
    /// The number of them in which it was right.
    pub right: usize,
}

impl Accuracy {
    /// The percentage that was right, rounded, if any choice mattered.
    pub fn percent(self) -> Option<usize> {
        (100 * self.right + self.mattered / 2).checked_div(self.mattered)
    }
}

impl Solver {
    /// Reviews `game`, finished or not. Its lesson is for the loser, or else for whoever last threw
    /// away a result or made a mistake.
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn review(&self, game: &Game) -> Result<Review, SolveError> {
        self.search().review(game)
    }

    /// As [`review`](Self::review), with the lesson for `learner`.
    ///
    /// # Errors
    /// If the table cannot be allocated.
    pub fn review_for(&self, game: &Game, learner: Side) -> Result<Review, SolveError> {
        Review::of(&mut self.search().query(), game, Some(learner))
    }
}

impl Search<'_> {
    /// Like [`Solver::review`]. The limits hold for the whole review.
    ///
    /// # Errors
    /// If the search reaches a limit, or cannot allocate its table.
    pub fn review(&self, game: &Game) -> Result<Review, SolveError> {
        Review::of(&mut self.query(), game, None)
    }
}

impl Review {
    /// The moves in the order of play.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The last move that threw away a win or a draw, and so settled the result.
    pub fn turning_point(&self) -> Option<&ReviewedMove> {
        (self.moves.iter()).rfind(|turn| !turn.quality().keeps_result())
    }

    /// The mistakes that one could have seen, of both sides, in the order of play.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// How `side` did where its choice mattered.
    pub fn accuracy(&self, side: Side) -> Accuracy {
        self.accuracy[side.index()]
    }

    /// How the game was won, if it was.
    pub fn victory(&self) -> Option<&Victory> {
        self.victory.as_ref()
    }

    /// The side that the lesson is for.
    pub fn learner(&self) -> Side {
        self.learner
    }

    /// Where the learner went wrong: its last mistake that a short tactic punished, or else its
    /// last move that threw away a win or a draw. A learner who did neither and has not lost gets
    /// its last mistake that one could have seen.
    pub fn lesson(&self) -> Option<&Mistake> {
        self.lesson.as_ref().map(|(mistake, _)| mistake)
    }

    /// The move to play in place of the [lesson](Self::lesson)'s, and what it does.
    pub fn correction(&self) -> Option<&Correction> {
        self.lesson.as_ref().map(|(_, correction)| correction)
    }

    /// The work of [`Solver::review`].
    fn of(query: &mut Query, game: &Game, learner: Option<Side>) -> Result<Self, SolveError> {
        let moves = ReviewedMove::all(query, game)?;
        let (mut mistakes, mut accuracy) = (Vec::new(), [Accuracy::default(); 2]);
        for (index, turn) in moves.iter().enumerate() {
            mistakes.extend(Mistake::visible(query, turn, &moves[index + 1..])?);
            if let Some(right) = chose_well(query, turn)? {
                accuracy[turn.side().index()].mattered += 1;
                accuracy[turn.side().index()].right += usize::from(right);
            }
        }
        let thrown = moves.iter().rfind(|turn| !turn.quality().keeps_result());
        let last_error = thrown.or(mistakes.last().map(|mistake| &mistake.turn));
        let learner = (learner.or(game.board().status().winner().map(|winner| !winner)))
            .or(last_error.map(ReviewedMove::side))
            .unwrap_or(Side::X);
        let victory = Victory::of(game);
        Ok(Self {
            lesson: lesson(query, &moves, &mistakes, victory.as_ref(), learner)?,
            victory,
            moves,
            mistakes,
            accuracy,
            learner,
        })
    }
}

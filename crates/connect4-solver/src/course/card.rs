//! One question to a learner.

use connect4_core::{Board, Column, Game};

use crate::plan::habit::Habit;
use crate::plan::repertoire::{Repertoire, mirrored};
use crate::plan::rule::Rule;

/// A position as one game reaches it, and the repertoire's answer there.
///
/// ```
/// use connect4_core::Column;
/// use connect4_solver::{Card, Habit};
///
/// let card = Card::at(&"44".parse()?).expect("the repertoire has it");
/// assert_eq!((card.column, card.habit()), (Column::C4, Some(Habit::OnTop)));
/// # Ok::<(), connect4_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    /// The game so far.
    pub game: Game,
    /// X's move.
    pub column: Column,
    /// The rule that wins after that move, if a plan starts here.
    pub rule: Option<Rule>,
}

impl Card {
    /// The card for where `game` stands, if the repertoire has that position.
    pub fn at(game: &Game) -> Option<Self> {
        let entry = Repertoire::built_in().get(&game.board())?;
        Some(Self {
            game: game.clone(),
            column: entry.column,
            rule: entry.rule,
        })
    }

    /// The part of the habit that gives the move, or `None` if the move is an exception to the
    /// habit.
    pub fn habit(&self) -> Option<Habit> {
        let (column, habit) = Habit::next_move(&self.game.board(), *self.game.moves().last()?)?;
        (column == self.column).then_some(habit)
    }

    /// Whether there is something to remember here: an exception, or the start of a plan.
    pub fn needs_learning(&self) -> bool {
        self.habit().is_none() || self.rule.is_some()
    }

    /// Its canonical board, which is the same for its mirror image and for any other order of
    /// moves.
    pub fn position(&self) -> Board {
        self.game.board().canonical()
    }

    /// Whether its plan is `rule`, or a mirror image of that.
    pub fn has_plan(&self, rule: &Rule) -> bool {
        let images = |rule: Rule| [rule, rule.reflect()];
        let other = images(rule.plainest_image());
        (self.rule).is_some_and(|own| {
            images(own.plainest_image())
                .iter()
                .any(|r| other.contains(r))
        })
    }

    /// The card of the mirror image.
    pub fn mirror(&self) -> Option<Self> {
        Self::at(&mirrored(&self.game))
    }

    /// The card after the move and O's `reply`. There is none once a plan has started.
    pub fn next(&self, reply: Column) -> Option<Self> {
        let mut game = self.game.clone();
        game.play(self.column).ok()?;
        game.play(reply).ok()?;
        Self::at(&game).filter(|_| self.rule.is_none())
    }

    /// Whether the [`Course`](super::Course) has its position.
    pub fn is_in_course(&self) -> bool {
        let entry = Repertoire::built_in().get(&self.game.board());
        entry.is_some_and(|entry| entry.is_in_course())
    }
}

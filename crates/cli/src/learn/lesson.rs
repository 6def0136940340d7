//! Teaches a variation, and asks for cards from memory.

use connect4_core::Column;
use connect4_solver::{Card, Variation};
use connect4_words::picture::{Mark, Picture};
use game_text::{Tone, counted};

use super::plan::{Stars, plan_of};
use super::question::Wanted;
use super::session::{Flow, Idea, Session, Stop};
use super::words;
use crate::screen::Draw;

/// X's first moves, up the centre column. Every lesson has them, so only a whole game asks for them.
const TRUNK: usize = 3;

impl Session<'_, '_> {
    /// Shows what is new in `variation`, and then asks for all of it from memory. A new plan is
    /// played out both times: with its stars, and without.
    pub(super) fn teach(&mut self, variation: &Variation) -> Flow {
        let cards = variation.cards();
        let last = &cards[cards.len() - 1];
        let first_new = cards.iter().position(|card| self.is_new(card));
        let is_new_plan = (last.rule).is_some_and(|rule| !self.progress.knows_plan(&rule));
        // A lesson that is taken again is for practice, so its plan is played too.
        let played = (is_new_plan || first_new.is_none())
            .then(|| plan_of(last))
            .flatten();
        if let Some(first) = first_new {
            let has_new_habit = |card: &Card| {
                (card.habit()).is_some_and(|habit| !self.ideas.contains(&Idea::Habit(habit)))
            };
            let first = cards[..first]
                .iter()
                .position(has_new_habit)
                .unwrap_or(first);
            // One turn earlier, O's new defence can be seen coming.
            self.go_through(&cards[first.saturating_sub(1)..], Self::introduce)?;
            if let Some(plan) = &played {
                self.play_out(last, plan, Stars::Shown)?;
            }
            if self.is_new(last) {
                self.note(last, false)?;
            }
            self.pause("Press Enter to play it from memory, or type quit: ")?;
        }
        let has_trunk = cards[0].game.board().ply() == 0 && first_new > Some(TRUNK - 1);
        let skipped = if has_trunk && played.is_none() {
            TRUNK
        } else {
            0
        };
        self.go_through(&cards[skipped..], |session, card| {
            session.recall(card).map(drop)
        })?;
        match &played {
            Some(plan) => self.play_out(last, plan, Stars::Hidden),
            None => Ok(()),
        }
    }

    /// Asks for the cards that are due or were missed, until each is right or is skipped.
    pub(super) fn review(&mut self) -> Flow {
        while let Some(card) = self.again.pop_front() {
            let title = self.console.paint(Tone::Strong, "From memory:");
            let left = counted(self.again.len() + 1, "position");
            writeln!(self.console, "\n{title} {left} to go.")?;
            match self.review_one(&card) {
                Err(Stop::Skip) => self.again.retain(|due| *due != card),
                flow => flow?,
            }
        }
        Ok(())
    }

    /// Asks for `card`. If its plan is forgotten here and known nowhere else, it is played again.
    fn review_one(&mut self, card: &Card) -> Flow {
        if self.recall(card)? {
            if card.rule.is_none() {
                writeln!(self.console, "{}", self.console.paint(Tone::Good, "Right."))?;
            }
        } else if card
            .rule
            .is_some_and(|rule| !self.progress.knows_plan(&rule))
            && let Some(plan) = plan_of(card)
        {
            writeln!(self.console, "Play it out with its stars.")?;
            self.play_out(card, &plan, Stars::Shown)?;
        }
        Ok(())
    }

    /// Does `turn` for each of `cards`, with O's replies between them.
    fn go_through(&mut self, cards: &[Card], turn: fn(&mut Self, &Card) -> Flow) -> Flow {
        for (index, card) in cards.iter().enumerate() {
            if let Some(&reply) = card.game.moves().last().filter(|_| index > 0) {
                self.announce(reply)?;
            }
            turn(self, card)?;
        }
        Ok(())
    }

    /// Shows the answer to `card` if it or its part of the habit is new, and asks for the move.
    fn introduce(&mut self, card: &Card) -> Flow {
        let habit = card
            .habit()
            .filter(|&habit| self.introduces(Idea::Habit(habit)));
        if !self.is_new(card) && habit.is_none() {
            return self.recall(card).map(drop);
        }
        if let Some(plan) = plan_of(card) {
            self.show_plan(card, &plan, habit)?;
        } else {
            let picture = Picture::of(&card.game);
            (picture.marking_moves([card.column], Mark::Good("your move"))).draw(self.console)?;
            let column = self.console.paint(Tone::Good, card.column);
            let text = match habit {
                Some(habit) => format!("{} Play {column}.", words::habit(habit)),
                None => words::exception(card, &self.answer(Wanted::Card(card))?),
            };
            self.console.say(text)?;
        }
        if let Some(sibling) = self.sibling(card) {
            self.console.say(words::sibling(self.course, &sibling))?;
        }
        self.ask_move(Wanted::Card(card), &mut |_| Ok(()))?;
        // A plan counts as met only once it has been played.
        if self.is_new(card) && card.rule.is_none() {
            self.note(card, false)?;
        }
        Ok(())
    }

    /// Asks for the move of `card` and for its rule, notes the answer, and tells whether it was right.
    fn recall(&mut self, card: &Card) -> Flow<bool> {
        let first_met = self.progress.first_met(card);
        let is_mirrored = first_met.is_some_and(|met| met.game.board() != card.game.board());
        let note = is_mirrored.then(|| "You have met its mirror image.".to_owned());
        Picture::of(&card.game)
            .with_notes(note)
            .draw(self.console)?;
        let mut is_right = true;
        self.ask_move(Wanted::Card(card), &mut |session| {
            is_right = false;
            session.note(card, false)
        })?;
        if let (Some(rule), Ok(board)) = (card.rule, card.game.board().play(card.column)) {
            if self.ask_rule(&rule, &board)? {
                let right = self.console.paint(Tone::Good, "Right");
                let name = words::plan_name(self.course, &rule);
                writeln!(self.console, "{right}: that is {name}.")?;
            } else if let Some(plan) = plan_of(card) {
                is_right = false;
                self.note(card, false)?;
                self.show_plan(card, &plan, None)?;
                self.pause("Press Enter when you have it, or type quit: ")?;
            }
        }
        // The habit's moves are kept track of only once they have been missed.
        if is_right && (card.needs_learning() || self.progress.first_met(card).is_some()) {
            self.note(card, true)?;
        }
        Ok(is_right)
    }

    /// A card that the learner knows, which differs from `card` in O's last move and in its answer.
    fn sibling(&self, card: &Card) -> Option<Card> {
        let mut before = card.game.clone();
        before.undo()?;
        let after = |reply| {
            let mut game = before.clone();
            game.play(reply).ok().and_then(|()| Card::at(&game))
        };
        (Column::ALL.into_iter().filter_map(after)).find(|other| {
            self.progress.knows(other) && (other.column, other.rule) != (card.column, card.rule)
        })
    }
}

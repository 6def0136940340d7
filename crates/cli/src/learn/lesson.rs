//! Teaches a variation, and asks for cards from memory.

use connect4_core::Column;
use connect4_solver::{Card, Variation};
use connect4_words::picture::{Mark, Picture};
use connect4_words::plans;
use game_text::{Tone, counted};

use super::plan::plan_of;
use super::question::Wanted;
use super::session::{Flow, Idea, Session, Stop};
use super::words;
use crate::screen::Draw;

/// The number of X's opening moves in the centre column. Most lessons start with them, so a lesson
/// whose new moves come later does not ask for them again.
const TRUNK: usize = 3;

impl Session<'_, '_> {
    /// Teaches `variation` unless it is skipped, and asks again for what was missed.
    pub(super) fn teach(&mut self, variation: &Variation) -> Flow {
        match self.show_and_ask(variation.cards()) {
            Err(Stop::Skip) => {
                self.again.clear();
                Ok(writeln!(self.console, "The rest of it is skipped.")?)
            }
            flow => flow.and_then(|()| self.review()),
        }
    }

    /// Asks for the cards that are due or were missed, until each is right or is skipped.
    pub(super) fn review(&mut self) -> Flow {
        while let Some(card) = self.again.pop_front() {
            let left = counted(self.again.len() + 1, "position");
            self.title(format!("\nFrom memory: {left} to go."))?;
            match self.recall(&card) {
                Err(Stop::Skip) => self.again.retain(|due| *due != card),
                Ok(true) if card.rule.is_none() => {
                    writeln!(self.console, "{}", self.console.paint(Tone::Good, "Right."))?;
                }
                flow => drop(flow?),
            }
        }
        Ok(())
    }

    /// Shows what is new in `cards`, and then asks for all of them from memory.
    fn show_and_ask(&mut self, cards: &[Card]) -> Flow {
        let first_new = cards.iter().position(|card| self.is_new(card));
        if let Some(first) = first_new {
            let has_new_habit = |card: &Card| {
                (card.habit()).is_some_and(|habit| !self.ideas.contains(&Idea::Habit(habit)))
            };
            let first = cards[..first]
                .iter()
                .position(has_new_habit)
                .unwrap_or(first);
            // Start one turn earlier, so that the learner sees O play the new defence.
            self.go_through(&cards[first.saturating_sub(1)..], Self::introduce)?;
            self.pause("Press Enter to play it from memory, or type quit: ")?;
        }
        let ends_trunk = |card: &Card| card.game.moves() == [Column::C4; 2 * (TRUNK - 1)];
        let knows_trunk = cards.get(TRUNK - 1).is_some_and(ends_trunk) && first_new >= Some(TRUNK);
        let skipped = if knows_trunk { TRUNK } else { 0 };
        self.go_through(&cards[skipped..], |session, card| {
            session.recall(card).map(drop)
        })
    }

    /// Prints the moves that lead to the first of `cards`, and then calls `turn` for each card.
    /// Between two cards, it announces O's reply.
    fn go_through(&mut self, cards: &[Card], turn: fn(&mut Self, &Card) -> Flow) -> Flow {
        for (index, card) in cards.iter().enumerate() {
            match card.game.moves().last() {
                None => {}
                Some(_) if index == 0 => self.console.say(words::so_far(&card.game))?,
                Some(&reply) => self.announce(reply)?,
            }
            turn(self, card)?;
        }
        Ok(())
    }

    /// Asks for the move of `card`. The answer is shown first if the card is new, or if the move
    /// comes from a part of the habit that is new. If a new plan starts here, the learner then
    /// plays it to a win.
    fn introduce(&mut self, card: &Card) -> Flow {
        let habit = card
            .habit()
            .filter(|&habit| self.introduces(Idea::Habit(habit)));
        if !self.is_new(card) && habit.is_none() {
            return self.recall(card).map(drop);
        }
        let plan = plan_of(card);
        let picture = match &plan {
            Some(plan) => {
                plans::with_first_move(Picture::of(&card.game), plan, self.console.palette())
            }
            None => Picture::of(&card.game).marking_moves([card.column], Mark::Good("your move")),
        };
        picture.draw(self.console)?;
        if plan.is_some() && self.introduces(Idea::Plan) {
            self.console.say(words::PLAN)?;
        }
        let lead = match habit {
            Some(habit) => Some(words::habit(habit).to_owned()),
            None => self.against_habit(card)?,
        };
        let play = match habit {
            Some(_) => format!("Play {}.", self.console.paint(Tone::Good, card.column)),
            None => self.answer(Wanted::Card(card))?,
        };
        let rule = words::plan(self.course, card).map(|rule| format!("Then follow {rule}"));
        self.console.say(words::joined([lead, Some(play), rule]))?;
        if let Some(sibling) = self.sibling(card) {
            self.console.say(words::sibling(self.course, &sibling))?;
        }
        self.ask_move(Wanted::Card(card), &mut |_| Ok(()))?;
        if let Some(plan) = plan.filter(|plan| !self.progress.knows_plan(&plan.rule())) {
            self.play_to_win(card, &plan)?;
        }
        match self.is_new(card) {
            true => self.note(card, false),
            false => Ok(()),
        }
    }

    /// Asks for the move of `card` and a few moves of its plan, notes the answer, and tells whether it
    /// was right.
    fn recall(&mut self, card: &Card) -> Flow<bool> {
        let note = self
            .progress
            .first_met(card)
            .and_then(|met| words::as_met(card, met));
        Picture::of(&card.game)
            .with_notes(note)
            .draw(self.console)?;
        let mut is_right = true;
        self.ask_move(Wanted::Card(card), &mut |session| {
            is_right = false;
            session.note(card, false)
        })?;
        if let Some(plan) = plan_of(card) {
            is_right &= self.practise(card, &plan)?;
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

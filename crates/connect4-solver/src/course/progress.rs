//! What a learner has met, and what is due.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use connect4_core::Board;

use super::card::Card;
use super::schedule::wait;
use crate::plan::rule::Rule;

/// A learner's answers, by position. As text, it is a table with a version.
///
/// What was learnt for a position counts for as long as the repertoire has the same answer there.
///
/// ```
/// use std::time::{Duration, SystemTime};
///
/// use connect4_core::Game;
/// use connect4_solver::{Card, CourseProgress};
///
/// let (mut progress, now) = (CourseProgress::default(), SystemTime::now());
/// let card = Card::at(&Game::new()).expect("the repertoire starts there");
/// progress.answer(&card, true, now);
/// assert!(progress.knows(&card) && progress.due(now).is_empty());
///
/// let saved: CourseProgress = progress.to_string().parse()?;
/// assert_eq!(saved.due(now + Duration::from_secs(24 * 60 * 60)), [card]);
/// # Ok::<(), connect4_solver::ParseProgressError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CourseProgress {
    /// By the [position](Card::position) of their cards.
    pub(super) records: BTreeMap<Board, Record>,
}

/// The standing of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    /// What was learnt.
    pub(super) card: Card,
    /// The right answers in a row, each given when it was due.
    pub(super) streak: u8,
    /// The time of the last answer that counted.
    pub(super) answered: SystemTime,
}

impl Record {
    /// Whether the repertoire still has this answer. A plan that was learnt as the [`Rule::mirror`]
    /// of a rule still counts if the repertoire now gives that rule's [`Rule::reflect`].
    fn is_current(&self) -> bool {
        Card::at(&self.card.game).is_some_and(|now| {
            let rules = [now.rule, now.rule.map(|rule| rule.reflect().mirror())];
            now.column == self.card.column && rules.contains(&self.card.rule)
        })
    }

    /// The time from `now` until it is due. An answer from the future was given under a wrong
    /// clock, so its age is unknown, and it is due.
    fn time_left(&self, now: SystemTime) -> Duration {
        let age = now.duration_since(self.answered);
        age.map_or(Duration::ZERO, |age| wait(self.streak).saturating_sub(age))
    }
}

impl CourseProgress {
    /// Notes an answer to `card` at the time `now`. A wrong one makes it due at once. A right one
    /// lengthens the wait, but only if the card was due or new: cramming earns nothing.
    pub fn answer(&mut self, card: &Card, is_right: bool, now: SystemTime) {
        let former = self.record(card);
        if is_right && former.is_some_and(|record| !record.time_left(now).is_zero()) {
            return;
        }
        let streak = former.map_or(0, |record| record.streak).saturating_add(1);
        let record = Record {
            card: former.map_or(card, |record| &record.card).clone(),
            streak: if is_right { streak } else { 0 },
            answered: now,
        };
        self.records.insert(card.position(), record);
    }

    /// The card as the learner first met its position, which may be the mirror image.
    pub fn first_met(&self, card: &Card) -> Option<&Card> {
        self.record(card).map(|record| &record.card)
    }

    /// Whether the last answer to `card` was right.
    pub fn knows(&self, card: &Card) -> bool {
        self.record(card).is_some_and(|record| record.streak > 0)
    }

    /// Whether the learner [knows](Self::knows) a position where this plan starts, or its mirror
    /// image.
    pub fn knows_plan(&self, rule: &Rule) -> bool {
        (self.current()).any(|record| record.streak > 0 && record.card.has_plan(rule))
    }

    /// The cards to ask at the time `now`, the earliest in the game first. A real game may reach a
    /// position or its mirror image, so every second repetition asks the mirror image.
    pub fn due(&self, now: SystemTime) -> Vec<Card> {
        let card = |record: &Record| match record.streak {
            2.. if record.streak.is_multiple_of(2) => record.card.mirror(),
            _ => Card::at(&record.card.game),
        };
        let due = self.current().filter(|r| r.time_left(now).is_zero());
        let mut cards = Vec::from_iter(due.filter_map(card));
        cards.sort_by_key(|card| card.game.board().ply());
        cards
    }

    /// The time from `now` until a card is due, unless none has been met.
    pub fn next_due(&self, now: SystemTime) -> Option<Duration> {
        self.current().map(|record| record.time_left(now)).min()
    }

    /// Adds `record`, unless its position has a later one.
    pub(super) fn merge(&mut self, record: Record) {
        let position = record.card.position();
        if (self.records.get(&position)).is_none_or(|own| own.answered <= record.answered) {
            self.records.insert(position, record);
        }
    }

    /// The record that counts for `card`.
    fn record(&self, card: &Card) -> Option<&Record> {
        (self.records.get(&card.position())).filter(|record| record.is_current())
    }

    /// The records that count.
    fn current(&self) -> impl Iterator<Item = &Record> {
        self.records.values().filter(|record| record.is_current())
    }
}

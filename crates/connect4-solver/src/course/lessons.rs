//! The lessons, and the share of games that they win. `make course` writes the data of both.

use std::collections::HashSet;

use connect4_core::Column;

use super::card::Card;
use super::variation::Variation;
use crate::Level;
use crate::plan::{Part, Rule};

/// A header, and then each lesson's part and O's replies.
const LESSONS: &str = include_str!("../../data/lessons.tsv");
/// A header, and then a row for each line of play. A row has O's replies and, for each of the
/// [opponents](Course::OPPONENTS), the extra share of games that a learner wins by knowing the
/// line's last card. The row `none` has the shares that are won without knowing anything.
const SHARES: &str = include_str!("../../data/shares.tsv");

/// The part of the repertoire that is worth learning, as lessons.
///
/// ```
/// use connect4_solver::{Course, Level};
///
/// let course = Course::new();
/// assert_eq!(course.lessons()[0].name, "O plays 4 4 2 2 4");
/// assert_eq!(course.shares(|_| false)[0], (Level::Perfect, 0.0));
/// ```
#[derive(Clone, Debug)]
pub struct Course {
    lessons: Vec<CourseLesson>,
    /// The distinct plans, in the order in which the lessons introduce them.
    plans: Vec<Rule>,
    /// Some cards, and the shares of games that are added by knowing all of them.
    gains: Vec<(Vec<Card>, [f64; 4])>,
}

/// A variation of the [`Course`] with something that no earlier lesson has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CourseLesson {
    /// O's moves, as in `O plays 4 4 2 2 4`.
    pub name: String,
    /// The part of the course that it is in.
    pub part: Part,
    /// The game, from the empty board to the start of a plan.
    pub variation: Variation,
}

impl Default for Course {
    /// As [`Course::new`].
    fn default() -> Self {
        Self::new()
    }
}

impl Course {
    /// The opponents that the course is chosen to beat.
    pub const OPPONENTS: [Level; 4] = [Level::Perfect, Level::Medium, Level::Hard, Level::Expert];

    /// The course of the built-in repertoire.
    #[expect(clippy::missing_panics_doc, reason = "a test reads the same data")]
    pub fn new() -> Self {
        let lessons: Option<Vec<_>> = LESSONS.lines().skip(1).map(read_lesson).collect();
        let gains: Option<_> = SHARES.lines().skip(1).map(read_gains).collect();
        let (lessons, gains) = lessons.zip(gains).expect("the course has a bad row");
        let mut plans = Vec::new();
        for card in lessons.iter().flat_map(|lesson| lesson.variation.cards()) {
            if !plans.iter().any(|rule| card.has_plan(rule)) {
                plans.extend(card.rule.as_ref().map(Rule::plainest_image));
            }
        }
        Self {
            lessons,
            plans,
            gains,
        }
    }

    /// The lessons, in their order.
    pub fn lessons(&self) -> &[CourseLesson] {
        &self.lessons
    }

    /// The index of the first lesson that has the position of `card`.
    pub fn lesson_of(&self, card: &Card) -> Option<usize> {
        let has_it = |cards: &[Card]| cards.iter().any(|own| own.position() == card.position());
        (self.lessons.iter()).position(|lesson| has_it(lesson.variation.cards()))
    }

    /// The distinct plans, in the order of the lessons. A plan and its mirror image are one.
    pub fn plans(&self) -> &[Rule] {
        &self.plans
    }

    /// The share of games, from 0 to 1, that a learner who `knows` those cards and the habit wins
    /// against each of the [opponents](Self::OPPONENTS).
    ///
    /// `Perfect` picks evenly among the longest defences here, and wins or draws unless the learner
    /// knows the whole line. The other shares are counts of seeded games, in which the learner
    /// plays as `Medium` from the first position that they do not know.
    pub fn shares(&self, knows: impl Fn(&Card) -> bool) -> [(Level, f64); 4] {
        let mut shares = Self::OPPONENTS.map(|level| (level, 0.0));
        for (_, gains) in (self.gains.iter()).filter(|(cards, _)| cards.iter().all(&knows)) {
            for ((_, share), gain) in shares.iter_mut().zip(gains) {
                *share += gain;
            }
        }
        // Rounding takes out the error of the sums, so that all games are exactly 1.
        shares.map(|(level, share)| (level, (share * 1e9).round() / 1e9))
    }

    /// The numbers of positions and of plans that `part` introduces, counting only the cards that
    /// the learner `knows`. A position counts if it must be remembered: the habit does not give its
    /// move, or a plan starts there.
    pub fn load(&self, part: Part, knows: impl Fn(&Card) -> bool) -> (usize, usize) {
        let (mut met, mut known) = (HashSet::new(), Vec::new());
        for lesson in &self.lessons {
            let new = (lesson.variation.to_learn()).filter(|card| met.insert(card.position()));
            known.extend(new.filter(|card| lesson.part == part && knows(card)));
        }
        let is_own = |rule: &&Rule| {
            let has_it = |l: &&CourseLesson| l.variation.to_learn().any(|c| c.has_plan(rule));
            self.lessons
                .iter()
                .find(has_it)
                .is_some_and(|first| first.part == part)
        };
        let plans = self.plans.iter().filter(is_own);
        let plans = plans.filter(|rule| known.iter().any(|card| card.has_plan(rule)));
        (known.len(), plans.count())
    }
}

/// The lesson in a `row` of [`LESSONS`].
fn read_lesson(row: &str) -> Option<CourseLesson> {
    let (part, replies) = row.split_once('\t')?;
    Some(CourseLesson {
        name: String::from("O plays") + &String::from_iter(replies.chars().flat_map(|c| [' ', c])),
        part: Part::read(part)?,
        variation: read_variation(replies)?,
    })
}

/// The cards to know and their gains in a `row` of [`SHARES`].
fn read_gains(row: &str) -> Option<(Vec<Card>, [f64; 4])> {
    let mut fields = row.split('\t');
    let cards = match fields.next()? {
        "none" => Vec::new(),
        replies => read_variation(replies)?.to_learn().cloned().collect(),
    };
    let gains: Vec<f64> = fields
        .map(|gain| gain.parse().ok())
        .collect::<Option<_>>()?;
    Some((cards, gains.try_into().ok()?))
}

/// The variation in which O plays the columns in `replies`, a digit for each.
fn read_variation(replies: &str) -> Option<Variation> {
    let column = |digit: char| digit.to_string().parse::<Column>().ok();
    Variation::with_replies(&replies.chars().map(column).collect::<Option<Vec<_>>>()?)
}

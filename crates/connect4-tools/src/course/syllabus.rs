//! Chooses lessons greedily: each is the line that then adds the most games won for its effort.

use std::collections::HashMap;

use connect4_core::{Board, Column};
use connect4_solver::{Card, Part, Plan, Repertoire, RepertoireEntry, Rule, Verdict};

use super::games::{Gains, variation};
use crate::Result;

/// The most positions in the whole course.
const MAX_POSITIONS: usize = 180;
/// The most plans in the whole course, which names each by a letter.
const MAX_PLANS: usize = 26;
/// The weight of a line's gain as a tie-break: of two lines with the same gain per effort, the one
/// that gains more comes first.
const TIE_BREAK: f64 = 1e-6;

/// How well a position is known, or has to be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Knowledge {
    Unknown,
    /// It is in the course, and the habit gives its move.
    ByHabit,
    /// It has been learnt, so it does not matter in which order its discs were played.
    ByHeart,
}

/// A line through the repertoire.
struct Line {
    replies: Vec<Column>,
    cards: Vec<Card>,
    /// For each card, the index of its position, and how well that has to be known.
    needs: Vec<(usize, Knowledge)>,
    gain: f64,
}

/// The lessons so far, and what they teach.
pub(super) struct Syllabus {
    /// Each lesson's part, and O's replies in it.
    pub(super) lessons: Vec<(Part, Vec<Column>)>,
    /// The index of each canonical board of the repertoire.
    indices: HashMap<Board, usize>,
    known: Vec<Knowledge>,
    /// The part that first has each canonical board of the course.
    parts: HashMap<Board, Part>,
    plans: Vec<Rule>,
}

impl Syllabus {
    /// Chooses the lessons. Part 1 covers all the lines of `longest`. Part 2 starts with a line for
    /// each first reply that part 1 lacks, and then takes the best lines of `common` that fit.
    pub(super) fn new(longest: &Gains, common: &Gains) -> Result<Self> {
        let entries = Repertoire::built_in().entries();
        let boards = entries.iter().map(|entry| entry.game.board().canonical());
        let mut syllabus = Self {
            lessons: Vec::new(),
            indices: boards.zip(0..).collect(),
            known: vec![Knowledge::Unknown; entries.len()],
            parts: HashMap::new(),
            plans: Vec::new(),
        };
        let lines = syllabus.lines(longest)?;
        let candidates = Vec::from_iter(&lines);
        for card in lines.iter().flat_map(|line| &line.cards) {
            syllabus.known[syllabus.indices[&card.position()]] = Knowledge::ByHabit;
            syllabus
                .parts
                .insert(card.position(), Part::LongestDefences);
        }
        while syllabus.add_best(Part::LongestDefences, &candidates, &lines) {}

        let lines = syllabus.lines(common)?;
        let ends_in_plan = |line: &&Line| line.cards.iter().any(|card| card.rule.is_some());
        let candidates = Vec::from_iter(lines.iter().filter(ends_in_plan));
        for first in [Column::C3, Column::C2, Column::C1] {
            let mut answers = candidates.clone();
            answers.retain(|line| line.replies.first() == Some(&first));
            syllabus.add_best(Part::CommonReplies, &answers, &lines);
        }
        while syllabus.add_best(Part::CommonReplies, &candidates, &lines) {}
        Ok(syllabus)
    }

    /// The part that has `board`.
    pub(super) fn part_of(&self, board: &Board) -> Option<Part> {
        self.parts.get(&board.canonical()).copied()
    }

    /// Whether a learner of all the lessons can play the line of `replies`.
    pub(super) fn teaches(&self, replies: &[Column]) -> Result<bool> {
        Ok(self.line(replies, 0.0)?.is_played_by(&self.known))
    }

    /// Adds to `part` the candidate with the most gain per effort, where the gain is that of all
    /// the `lines` that it makes playable. Returns false if no candidate both teaches something new
    /// and fits within the limits.
    fn add_best(&mut self, part: Part, candidates: &[&Line], lines: &[Line]) -> bool {
        let open = Vec::from_iter(lines.iter().filter(|line| !line.is_played_by(&self.known)));
        let worth = |line: &Line| {
            let known = line.added_to(&self.known);
            let won = open.iter().filter(|line| line.is_played_by(&known));
            let gain: f64 = won.map(|line| line.gain).sum();
            let positions = known.iter().filter(|&&k| k != Knowledge::Unknown).count();
            let plans =
                self.plans.len() + line.cards.iter().filter_map(|c| self.new_plan(c)).count();
            (known != self.known && positions <= MAX_POSITIONS && plans <= MAX_PLANS)
                .then(|| gain / self.effort(part, line) + TIE_BREAK * gain)
        };
        let worths = candidates
            .iter()
            .filter_map(|line| Some((line, worth(line)?)));
        let best = worths.reduce(|best, next| if next.1 > best.1 + 1e-12 { next } else { best });
        let Some((line, _)) = best else {
            return false;
        };
        // A line needs no lesson if the habit gives the move in all its new positions.
        let is_new =
            |&(index, need): &(usize, _)| need == Knowledge::ByHeart && self.known[index] < need;
        if line.needs.iter().any(is_new) {
            self.lessons.push((part, line.replies.clone()));
        }
        self.known = line.added_to(&self.known);
        for card in &line.cards {
            self.parts.entry(card.position()).or_insert(part);
            self.plans.extend(self.new_plan(card));
        }
        true
    }

    /// The effort of learning what is new in `line`.
    ///
    /// In part 1, an exception to the habit costs 1, a new plan 1, and a position where a plan
    /// starts 0.5. Part 2 has limited room, so every position costs 1, and a new plan 8 more, to
    /// keep the plans few.
    fn effort(&self, part: Part, line: &Line) -> f64 {
        let effort = |card: &Card| {
            let is_new_plan = f64::from(self.new_plan(card).is_some());
            match part {
                Part::LongestDefences => {
                    is_new_plan + f64::from(card.habit().is_none()) + card.rule.map_or(0.0, |_| 0.5)
                }
                Part::CommonReplies => 1.0 + 8.0 * is_new_plan,
            }
        };
        let cards = line.cards.iter().zip(&line.needs);
        let new = cards.filter(|&(_, &(index, need))| self.known[index] < need);
        new.map(|(card, _)| effort(card)).sum()
    }

    /// The plan of `card`, if no lesson so far has it.
    fn new_plan(&self, card: &Card) -> Option<Rule> {
        card.rule
            .filter(|_| !self.plans.iter().any(|rule| card.has_plan(rule)))
    }

    /// The lines that have `gains`.
    fn lines(&self, gains: &Gains) -> Result<Vec<Line>> {
        let line = |(line, &gain): (&Option<Vec<_>>, _)| Some(self.line(line.as_ref()?, gain));
        gains.iter().filter_map(line).collect()
    }

    /// The line of `replies`, which has this `gain`.
    fn line(&self, replies: &[Column], gain: f64) -> Result<Line> {
        let cards = variation(replies)?.cards().to_vec();
        let need = |card: &Card| match card.needs_learning() {
            true => (self.indices[&card.position()], Knowledge::ByHeart),
            false => (self.indices[&card.position()], Knowledge::ByHabit),
        };
        Ok(Line {
            replies: replies.to_vec(),
            needs: cards.iter().map(need).collect(),
            cards,
            gain,
        })
    }
}

impl Line {
    /// Whether what is `known` is enough to play it.
    fn is_played_by(&self, known: &[Knowledge]) -> bool {
        self.needs.iter().all(|&(index, need)| known[index] >= need)
    }

    /// What is known once it has been learnt too.
    fn added_to(&self, known: &[Knowledge]) -> Vec<Knowledge> {
        let mut known = known.to_vec();
        for &(index, need) in &self.needs {
            known[index] = known[index].max(need);
        }
        known
    }
}

/// Whether `entry` has a plan that also wins the mirror image with only its named columns mirrored,
/// which is easier to remember than a whole mirrored order.
pub(super) fn reflects(entry: &RepertoireEntry) -> bool {
    let (image, column) = (entry.game.board().mirror(), Some(entry.column.mirror()));
    entry.rule.is_some_and(|rule| {
        rule.reflect().reflect() == rule
            && Plan::prove(&image, column, rule.reflect(), Verdict::Win).is_some()
    })
}

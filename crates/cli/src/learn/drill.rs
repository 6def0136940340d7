//! What a run of `proj2 learn` does, and in which order.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::SystemTime;

use connect4_solver::{Card, Course, CourseProgress, Level, Solver, Variation};
use console_io::Console;
use game_text::counted;

use super::progress_file::ProgressFile;
use super::session::{Flow, Idea, Session, Stop};
use super::{status, words};
use crate::Error;

/// Teaches the course, and asks for it again before it is forgotten.
#[derive(Clone, Debug)]
pub struct Drill {
    /// Where it starts.
    pub start: Start,
    /// The seed of O's choices in a test, and in the practice of a plan.
    pub seed: u64,
    /// The file with the progress so far, where each answer is saved.
    pub file: Option<ProgressFile>,
    /// Tells the time.
    pub clock: fn() -> SystemTime,
}

/// Where a [`Drill`] starts.
#[derive(Clone, Debug)]
pub enum Start {
    /// With what is due, and then the lessons that have something new.
    Resume,
    /// At the lesson with this index.
    Lesson(usize),
    /// With the test against this level.
    Test(Level),
    /// With these variations of an opening, and not the lessons.
    Opening(Vec<Variation>),
}

impl Default for Drill {
    /// The drill of the whole course, which saves nothing.
    fn default() -> Self {
        Self {
            start: Start::Resume,
            seed: 0,
            file: None,
            clock: SystemTime::now,
        }
    }
}

impl Drill {
    /// Prints what is known, what is due, and the share of games won.
    ///
    /// # Errors
    /// If the console fails, or the progress cannot be read.
    pub fn print_status(&self, console: &mut Console<'_>) -> Result<(), Error> {
        let screen = status::screen(&Course::new(), &self.progress()?, (self.clock)());
        writeln!(console, "{screen}")?;
        if let Some(file) = &self.file {
            writeln!(console, "Progress is kept in {}", file.name())?;
        }
        Ok(console.flush()?)
    }

    /// Teaches and asks until the learner stops, the input ends or the last test is passed.
    ///
    /// # Errors
    /// If the console or the solver fails, or the progress cannot be read or saved.
    pub fn play(&self, console: &mut Console<'_>, solver: &Arc<Solver>) -> Result<(), Error> {
        let (course, progress) = (Course::new(), self.progress()?);
        let mut session = Session {
            ideas: known_ideas(&course, &progress),
            console,
            solver,
            course: &course,
            progress,
            file: self.file.as_ref(),
            clock: self.clock,
            seed: self.seed,
            again: VecDeque::new(),
        };
        let flow = match &self.start {
            Start::Resume => session.resume(),
            Start::Lesson(first) => session.give(*first..course.lessons().len()),
            Start::Test(level) => session.test_until_passed(*level),
            Start::Opening(variations) => session.drill_opening(variations),
        };
        if let Err(Stop::Failed(error)) = flow {
            return Err(error);
        }
        let due = status::what_is_due(&session.progress, (self.clock)());
        match self.file {
            Some(_) => writeln!(console, "\nYour progress is saved. {due}")?,
            None => writeln!(
                console,
                "\nNothing is saved, as this run has no progress file."
            )?,
        }
        Ok(console.flush()?)
    }

    /// The progress so far.
    fn progress(&self) -> Result<CourseProgress, Error> {
        (self.file.as_ref()).map_or(Ok(CourseProgress::default()), ProgressFile::read)
    }
}

impl Session<'_, '_> {
    /// Asks what is due, and gives the lessons that have something new.
    fn resume(&mut self) -> Flow {
        self.again.extend(self.progress.due((self.clock)()));
        if !self.again.is_empty() {
            writeln!(self.console, "First, what is due. You are X.")?;
            self.review()?;
            self.pause("That was all that was due. Press Enter to go on, or type quit: ")?;
        }
        let lessons = self.course.lessons();
        let has_new = |&index: &usize| lessons[index].variation.to_learn().any(|c| self.is_new(c));
        let left = (0..lessons.len()).filter(has_new);
        self.give(Vec::from_iter(left))
    }

    /// Gives the lessons with these `indices`. A test against `perfect` ends the first part, and one
    /// against each opponent ends the second.
    fn give(&mut self, indices: impl IntoIterator<Item = usize>) -> Flow {
        let lessons = self.course.lessons();
        for index in indices {
            let (lesson, number) = (&lessons[index], index + 1);
            self.title(format!(
                "Lesson {number} of {}: {}",
                lessons.len(),
                lesson.name
            ))?;
            if self.introduces(Idea::Part(lesson.part)) {
                self.console.say(words::part(lesson.part))?;
            }
            self.teach(&lesson.variation)?;
            let standing = words::standing(self.course, &self.progress, lesson.part);
            self.console.say(format_args!("\n{standing}"))?;
            if self.introduces(Idea::Reach) {
                self.console.say(words::MIRROR)?;
                self.console
                    .say(format_args!("{} {}", words::REACH, words::ON_YOUR_OWN))?;
            }
            if lessons
                .get(number)
                .is_some_and(|next| next.part != lesson.part)
            {
                self.pause("That ends part 1. Press Enter for its test, or type quit: ")?;
                self.test_until_passed(Level::Perfect)?;
            }
            self.pause("Press Enter to go on, or type quit: ")?;
        }
        for (index, level) in Course::OPPONENTS.into_iter().enumerate() {
            if index > 0 {
                self.pause(&format!("Press Enter to play {level}, or type quit: "))?;
            }
            self.test_until_passed(level)?;
        }
        Ok(())
    }

    /// Teaches those `variations` that have something new or, if none has, goes through them all.
    fn drill_opening(&mut self, variations: &[Variation]) -> Flow {
        let (mut met, mut left) = (HashSet::new(), Vec::new());
        for variation in variations {
            let new = variation.cards().iter().filter(|card| self.is_new(card));
            if new.filter(|card| met.insert(card.position())).count() > 0 {
                left.push(variation);
            }
        }
        if left.is_empty() {
            left.extend(variations);
        }
        self.console.say(
            match variations
                .iter()
                .flat_map(Variation::cards)
                .all(Card::is_in_course)
            {
                true => "You are X. These are the lines of the course; --all drills every defence."
                    .to_owned(),
                false => format!(
                    "You are X. These lines go beyond the course, so the habit no longer holds. {}",
                    words::ON_YOUR_OWN
                ),
            },
        )?;
        for (done, variation) in left.iter().enumerate() {
            if done > 0 {
                self.pause("Press Enter for the next, or type quit: ")?;
            }
            self.title(format!(
                "{} to go.",
                counted(left.len() - done, "variation")
            ))?;
            self.teach(variation)?;
        }
        Ok(writeln!(self.console, "\nThat was the last variation.")?)
    }
}

/// The ideas that need no explaining, because they came up in lessons that the learner has done.
fn known_ideas(course: &Course, progress: &CourseProgress) -> HashSet<Idea> {
    let mut ideas = HashSet::new();
    for lesson in course.lessons() {
        if lesson
            .variation
            .to_learn()
            .all(|card| progress.first_met(card).is_some())
        {
            let habits = lesson.variation.cards().iter().filter_map(Card::habit);
            ideas.extend(habits.map(Idea::Habit));
            ideas.extend([Idea::Part(lesson.part), Idea::Plan, Idea::Reach]);
        }
    }
    ideas
}

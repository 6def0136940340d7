//! What a run of `proj2 learn` does, and in which order.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::SystemTime;

use connect4_core::Game;
use connect4_solver::{Card, Course, CourseProgress, OpeningError, Solver, Variation};
use console_io::Console;
use game_text::{Tone, counted};

use super::progress_file::ProgressFile;
use super::session::{Flow, Idea, Session, Stop};
use super::{status, words};
use crate::Error;

/// Teaches X's way to beat perfect play. Unless told where to start, it asks what is due, and goes on
/// with the first lesson that has something new. The last lesson is a test.
///
/// ```
/// use console_io::{Console, connect4::Drill};
///
/// let mut console = Console::new("4\nquit\n".as_bytes(), std::io::sink());
/// Drill::new().starting_at(2)?.play(&mut console, &Default::default())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drill {
    course: Course,
    start: Start,
    seed: u64,
    file: Option<ProgressFile>,
    clock: fn() -> SystemTime,
}

/// Where a run starts.
#[derive(Clone, Debug)]
enum Start {
    /// Where the learner was.
    Resume,
    /// At the lesson with this index. One past the last is the test.
    Lesson(usize),
    /// With the variations of an opening, and not the course.
    Opening(Vec<Variation>),
}

/// A number that is not from 1 to this, the number of the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the lessons are 1 to {0}")]
pub struct NoSuchLesson(pub usize);

impl Default for Drill {
    /// As [`Drill::new`].
    fn default() -> Self {
        Self::new()
    }
}

impl Drill {
    /// The drill of the whole course, which saves nothing.
    pub fn new() -> Self {
        Self {
            course: Course::new(),
            start: Start::Resume,
            seed: 0,
            file: None,
            clock: SystemTime::now,
        }
    }

    /// Starts at the lesson with this `number`, counted from 1.
    ///
    /// # Errors
    /// If there is none.
    pub fn starting_at(self, number: usize) -> Result<Self, NoSuchLesson> {
        let test = self.course.lessons().len() + 1;
        let start = (1..=test)
            .contains(&number)
            .then(|| Start::Lesson(number - 1));
        let start = start.ok_or(NoSuchLesson(test))?;
        Ok(Self { start, ..self })
    }

    /// Starts at the test.
    #[must_use]
    pub fn starting_at_test(self) -> Self {
        let start = Start::Lesson(self.course.lessons().len());
        Self { start, ..self }
    }

    /// Drills the variations that go on from `opening`, against any defence, instead of the course.
    ///
    /// # Errors
    /// If the repertoire has none.
    pub fn on_opening(self, opening: &Game) -> Result<Self, OpeningError> {
        let start = Start::Opening(Variation::all_from(opening)?);
        Ok(Self { start, ..self })
    }

    /// Sets the seed of the opponent in the test.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Goes on from the progress in `file`, and saves each answer there.
    #[must_use]
    pub fn with_progress(self, file: ProgressFile) -> Self {
        let file = Some(file);
        Self { file, ..self }
    }

    /// Takes the time from `clock`, and not from the system.
    #[must_use]
    pub fn with_clock(self, clock: fn() -> SystemTime) -> Self {
        Self { clock, ..self }
    }

    /// Prints what is known, what is due, and the share of games won.
    ///
    /// # Errors
    /// If the console fails, or the progress cannot be read.
    pub fn print_status(&self, console: &mut Console<'_>) -> Result<(), Error> {
        let screen = status::screen(&self.course, &self.progress()?, (self.clock)());
        writeln!(console, "{screen}")?;
        if let Some(file) = &self.file {
            writeln!(console, "Progress is kept in {}", file.name())?;
        }
        Ok(console.flush()?)
    }

    /// Teaches and asks until the learner stops, the input ends or the test is passed.
    ///
    /// # Errors
    /// If the console or the solver fails, or the progress cannot be read or saved.
    pub fn play(&self, console: &mut Console<'_>, solver: &Arc<Solver>) -> Result<(), Error> {
        let progress = self.progress()?;
        let mut session = Session {
            ideas: known_ideas(&self.course, &progress),
            console,
            solver,
            course: &self.course,
            progress,
            file: self.file.as_ref(),
            clock: self.clock,
            again: VecDeque::new(),
        };
        let flow = match &self.start {
            Start::Resume => self.resume(&mut session),
            Start::Lesson(first) => self.give(*first..self.course.lessons().len(), &mut session),
            Start::Opening(variations) => drill_opening(variations, &mut session),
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

    /// Asks what is due, and gives the lessons that have something new.
    fn resume(&self, session: &mut Session<'_, '_>) -> Flow {
        session.again.extend(session.progress.due((self.clock)()));
        if !session.again.is_empty() {
            writeln!(session.console, "First, what is due. You are X.")?;
            session.review()?;
            self.sum_up(session)?;
            session.pause("Press Enter to go on, or type quit: ")?;
        }
        let is_new = |variation: &Variation| variation.cards().iter().any(|c| session.is_new(c));
        let lessons = self.course.lessons().iter().enumerate();
        let left = Vec::from_iter(lessons.filter_map(|(i, l)| is_new(&l.variation).then_some(i)));
        self.give(left, session)
    }

    /// Gives the lessons with these `indices`, and then the test until it is passed.
    fn give(
        &self,
        indices: impl IntoIterator<Item = usize>,
        session: &mut Session<'_, '_>,
    ) -> Flow {
        let count = self.course.lessons().len() + 1;
        let title = |number: usize, name: &str| format!("Lesson {number} of {count}: {name}");
        for index in indices {
            let lesson = &self.course.lessons()[index];
            let title = session
                .console
                .paint(Tone::Strong, title(index + 1, &lesson.name));
            writeln!(session.console, "{title}")?;
            if session.progress == CourseProgress::default() {
                writeln!(
                    session.console,
                    "You are X. O defends perfectly, but X moves first and can always win."
                )?;
            }
            teach(&lesson.variation, session)?;
            self.sum_up(session)?;
            session.pause("Press Enter for the next lesson, or type quit: ")?;
        }
        for game in 0.. {
            let title = session
                .console
                .paint(Tone::Strong, title(count, "the test"));
            writeln!(
                session.console,
                "{title}\nBeat the perfect player, without hints. It may play a mirror image."
            )?;
            if session.test(self.seed.wrapping_add(game))? {
                break;
            }
            session.pause("Press Enter to try again, or type quit: ")?;
        }
        Ok(())
    }

    /// Says what the learner can now win.
    fn sum_up(&self, session: &mut Session<'_, '_>) -> Flow {
        let wins_any = self.course.share(|card| session.progress.knows(card)) > 0.0;
        let mirror =
            (wins_any && session.introduces(Idea::Mirror)).then(|| words::MIRROR.to_owned());
        let standing = words::standing(&self.course, &session.progress);
        Ok(session.console.say(format_args!(
            "\n{}",
            words::joined([Some(standing), mirror])
        ))?)
    }
}

/// Teaches those `variations` that have something new or, if none has, goes through them all.
fn drill_opening(variations: &[Variation], session: &mut Session<'_, '_>) -> Flow {
    let has_new = |variation: &&Variation| variation.cards().iter().any(|c| session.is_new(c));
    let mut left = Vec::from_iter(variations.iter().filter(has_new));
    if left.is_empty() {
        left.extend(variations);
    }
    for (done, variation) in left.iter().enumerate() {
        if done > 0 {
            session.pause("Press Enter for the next, or type quit: ")?;
        }
        let count = counted(left.len() - done, "variation");
        let title = session
            .console
            .paint(Tone::Strong, format!("{count} to go."));
        writeln!(session.console, "{title} You are X.")?;
        teach(variation, session)?;
    }
    Ok(writeln!(session.console, "\nThat was the last variation.")?)
}

/// Teaches `variation` unless it is skipped, and asks again for what was missed.
fn teach(variation: &Variation, session: &mut Session<'_, '_>) -> Flow {
    match session.teach(variation) {
        Err(Stop::Skip) => {
            session.again.clear();
            Ok(writeln!(session.console, "The rest of it is skipped.")?)
        }
        flow => flow.and_then(|()| session.review()),
    }
}

/// The ideas of the lessons that the learner has been through.
fn known_ideas(course: &Course, progress: &CourseProgress) -> HashSet<Idea> {
    let variations = course.lessons().iter().map(|lesson| &lesson.variation);
    let done = variations.filter(|v| v.to_learn().all(|card| progress.first_met(card).is_some()));
    let ideas = |card: &Card| {
        let of_plans = card.rule.map(|_| [Idea::Plan, Idea::Mirror]);
        (of_plans.into_iter().flatten()).chain(card.habit().map(Idea::Habit))
    };
    done.flat_map(Variation::cards).flat_map(ideas).collect()
}

//! One run of the drill: what its parts share.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::SystemTime;

use connect4_solver::{Card, Course, CourseProgress, Habit, Part, Solver, Step};
use console_io::{Console, is_quit};
use game_text::Tone;

use super::progress_file::ProgressFile;
use crate::Error;
use crate::coach::exercise::ask;

/// What a part of the drill gives, unless it is cut short.
pub(super) type Flow<T = ()> = Result<T, Stop>;

/// What cuts a part of the drill short.
pub(super) enum Stop {
    /// The learner skips it.
    Skip,
    /// The learner quits, or the input has ended.
    Quit,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Stop {
    /// The failure of `error`.
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// A concept that the drill explains once, when the learner first needs it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Idea {
    Habit(Habit),
    /// What a plan is.
    Plan,
    Step(Step),
    /// That a lesson holds for its mirror image too, but not where O plays something else.
    Reach,
    /// What a part of the course is for.
    Part(Part),
}

/// The state of a run.
pub(super) struct Session<'a, 'io> {
    pub(super) console: &'a mut Console<'io>,
    pub(super) solver: &'a Arc<Solver>,
    pub(super) course: &'a Course,
    pub(super) progress: CourseProgress,
    pub(super) file: Option<&'a ProgressFile>,
    pub(super) clock: fn() -> SystemTime,
    pub(super) seed: u64,
    /// The cards to ask until they are right.
    pub(super) again: VecDeque<Card>,
    /// The ideas that need no more explaining.
    pub(super) ideas: HashSet<Idea>,
}

impl Session<'_, '_> {
    /// Notes an answer to `card`, and saves it. A card that was missed is to be asked again.
    pub(super) fn note(&mut self, card: &Card, is_right: bool) -> Flow {
        // Read the clock under the file's lock, so that no answer that another run has saved can
        // have a later time than this one.
        let clock = self.clock;
        let answer = |progress: &mut CourseProgress| progress.answer(card, is_right, clock());
        match self.file {
            Some(file) => self.progress = file.update(answer)?,
            None => answer(&mut self.progress),
        }
        self.again.retain(|due| due.position() != card.position());
        self.again.extend((!is_right).then(|| card.clone()));
        Ok(())
    }

    /// The seed for O's next game or choice.
    pub(super) fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// Shows `title` on a line of its own.
    pub(super) fn title(&mut self, title: String) -> Flow {
        Ok(writeln!(
            self.console,
            "{}",
            self.console.paint(Tone::Strong, title)
        )?)
    }

    /// Shows `prompt`, and waits for a line that is not `quit`.
    pub(super) fn pause(&mut self, prompt: &str) -> Flow {
        if is_quit(&ask(prompt, self.console)?) {
            return Err(Stop::Quit);
        }
        Ok(writeln!(self.console)?)
    }

    /// Whether `card` has something to remember that the learner has not met.
    pub(super) fn is_new(&self, card: &Card) -> bool {
        card.needs_learning() && self.progress.first_met(card).is_none()
    }

    /// Marks `idea` as explained. Returns true if it was not yet, so the caller should explain it.
    pub(super) fn introduces(&mut self, idea: Idea) -> bool {
        self.ideas.insert(idea)
    }
}

//! How the dialogues put the coach's words on the console, and wait for the solver.

use connect4_solver::SolveError;
use connect4_words::picture::Picture;
use console_io::{Console, Result};
use game_text::Palette;

/// What the dialogues add to a [`Console`].
pub(crate) trait Screen {
    /// Prints the `screen` that is made with this console's palette, and a line break.
    fn show(&mut self, screen: impl FnOnce(Palette) -> String) -> Result<()>;

    /// Waits for the solver to answer `question`. If the solver fails, this prints the cause and
    /// returns `None`, because a game can go on without the coach's answer.
    fn consult<T>(
        &mut self,
        activity: &str,
        question: impl FnOnce() -> Result<T, SolveError>,
    ) -> Result<Option<T>>;
}

impl Screen for Console<'_> {
    fn show(&mut self, screen: impl FnOnce(Palette) -> String) -> Result<()> {
        let screen = screen(self.palette());
        writeln!(self, "{screen}")
    }

    fn consult<T>(
        &mut self,
        activity: &str,
        question: impl FnOnce() -> Result<T, SolveError>,
    ) -> Result<Option<T>> {
        let answer = self.wait_for(activity, question)?;
        if let Err(error) = &answer {
            self.say(format_args!("The coach has no answer: {error}."))?;
        }
        Ok(answer.ok())
    }
}

/// What the dialogues add to a [`Picture`].
pub(crate) trait Draw {
    /// Prints the picture.
    fn draw(&self, console: &mut Console<'_>) -> Result<()>;
}

impl Draw for Picture {
    fn draw(&self, console: &mut Console<'_>) -> Result<()> {
        console.show(|palette| self.render(palette))
    }
}

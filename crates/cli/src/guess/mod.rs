//! What the solver adds to the game: the coach, advice, its own guesses and reviews.

mod advice;
mod crack;
mod explain;
mod review;
mod words;

use console_io::guess::{Coaching, Reply, run};
use console_io::{Console, Result, is_help, is_quit};
use guess_core::{Password, PasswordGuessingGame, Status};
use guess_solver::{Candidates, Solver};

use self::advice::print_best_guess;
pub use self::advice::{AdviceError, print_advice};
pub use self::crack::crack;
use self::explain::{conflict, knowledge};
pub use self::review::print_review;
use self::review::print_steps;
use self::words::{LEGEND, passwords_left};

/// The coach's commands.
const COMMANDS: &str = "  hint  show the best guess
  help  show this again
  quit  leave the game, and see the password";

/// As [`play`](console_io::guess::play), with a coach who comments on each guess, takes the commands `hint`,
/// `help` and `quit`, and ends with a review. After `quit` the returned game is still in progress.
///
/// ```
/// use cli::guess;
/// use console_io::Console;
///
/// let mut console = Console::new("Ada\nhelp\n5071\n".as_bytes(), std::io::sink());
/// assert_eq!(guess::play_coached(&mut console, "5071".parse()?)?.trials_left(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the console fails, or its input ends before the game does.
pub fn play_coached(console: &mut Console, password: Password) -> Result<PasswordGuessingGame> {
    run(console, password, Some(&mut Coach::default()))
}

/// Follows one game, knowing only what the player knows.
#[derive(Default)]
struct Coach {
    solver: Solver,
    candidates: Candidates,
}

impl Coach {
    /// Whether `guess` was as good as any other, with `trials` left. The best guess is often one
    /// that cannot be the password, and the coach should not criticise it for that.
    fn was_best(&mut self, guess: Password, trials: usize) -> bool {
        let outlook = self.solver.evaluate(&self.candidates, trials, guess);
        let both = outlook.zip(self.solver.advise(&self.candidates, trials));
        both.is_some_and(|(outlook, best)| outlook.is_as_good_as(best.outlook))
    }
}

impl Coaching for Coach {
    /// Explains the marks and the commands.
    fn introduce(&self, console: &mut Console) -> Result<()> {
        writeln!(
            console,
            "Guess four different digits. Each of them gets a mark:\n{LEGEND}"
        )?;
        writeln!(console, "These commands cost no trial:\n{COMMANDS}")
    }

    /// Carries out `line` if it is a command, in any letter case.
    fn command(
        &mut self,
        console: &mut Console,
        game: &PasswordGuessingGame,
        line: &str,
    ) -> Result<Reply> {
        match line.to_ascii_lowercase().as_str() {
            "hint" => print_best_guess(
                console,
                &mut self.solver,
                &self.candidates,
                game.trials_left(),
            )?,
            word if is_help(word) => self.introduce(console)?,
            word if is_quit(word) => return Ok(Reply::Quit),
            _ => return Ok(Reply::NotACommand),
        }
        Ok(Reply::Done)
    }

    /// Takes in the latest clue of `game`, and says what follows from it.
    fn comment(&mut self, console: &mut Console, game: &PasswordGuessingGame) -> Result<()> {
        let Some((&latest, earlier)) = game.clues().split_last() else {
            return Ok(());
        };
        let guess = latest.guess;
        if earlier.iter().any(|clue| clue.guess == guess) {
            writeln!(
                console,
                "  You had already guessed {guess}, so it told you nothing new."
            )?;
        } else if let Some(reason) = conflict(earlier, guess)
            && !self.was_best(guess, game.trials_left() + 1)
        {
            writeln!(console, "  {guess} could not be right: {reason}.")?;
        }
        if let Some(narrowed) = self.candidates.narrowed(latest) {
            self.candidates = narrowed;
        }
        if game.status() == Status::InProgress {
            writeln!(console, "  {}", passwords_left(&self.candidates))?;
            for (label, digits) in knowledge(&self.candidates) {
                writeln!(console, "    {label:<6} {digits}")?;
            }
        }
        Ok(())
    }

    /// Reviews `game`, if it has a guess to review.
    fn review(&mut self, console: &mut Console, game: &PasswordGuessingGame) -> Result<()> {
        if game.clues().is_empty() {
            return Ok(());
        }
        writeln!(console)?;
        print_steps(console, &self.solver.review(game))
    }
}

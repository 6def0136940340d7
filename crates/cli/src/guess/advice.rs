//! Advice on the next guess.

use console_io::{Console, Error, Result};
use game_text::{Tone, counted};
use guess_core::{Clue, Hint, PasswordGuessingGame};
use guess_solver::{Advice, Candidates, Contradiction, Solver};

use super::explain::impossibility;
use super::words::{passwords_left, percent, spaced};

/// The most passwords that are listed: what fits on a line.
const FEW: usize = 12;

/// Why [`print_advice`] gave no advice.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// No password fits the history.
    #[error("{contradiction}: {reason}")]
    #[non_exhaustive]
    Impossible {
        /// The first clue that cannot hold.
        contradiction: Contradiction,
        /// Why it cannot, in words.
        reason: String,
    },
    /// The console failed.
    #[error(transparent)]
    Console(#[from] Error),
}

/// Prints the best guess after `history`, the passwords left and the trials to
/// expect, or says that the game is already won or out of trials.
///
/// ```
/// use cli::guess;
/// use console_io::Console;
///
/// let clues = ["0123=OOOX".parse()?];
/// let mut screen = Vec::new();
/// guess::print_advice(&mut Console::new("".as_bytes(), &mut screen), &clues)?;
/// assert!(String::from_utf8(screen)?.starts_with("Best guess: "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no password fits `history`, or the console fails.
pub fn print_advice(console: &mut Console, history: &[Clue]) -> Result<(), AdviceError> {
    const TRIALS: usize = PasswordGuessingGame::TRIALS;
    let candidates = Candidates::from_clues(history).map_err(|contradiction| {
        let earlier = Candidates::from_clues(&history[..contradiction.index]).unwrap_or_default();
        let reason = impossibility(&earlier, contradiction.clue).unwrap_or_default();
        AdviceError::Impossible {
            contradiction,
            reason,
        }
    })?;
    let mut in_time = history.iter().take(TRIALS);
    if let Some(winner) = in_time.find(|clue| clue.hint == Hint::CRACKED) {
        writeln!(console, "Already won: the password is {}.", winner.guess)?;
    } else {
        let trials_left = TRIALS.saturating_sub(history.len());
        print_best_guess(console, &mut Solver::new(), &candidates, trials_left)?;
    }
    Ok(console.flush()?)
}

/// Prints the best guess, the passwords left and the prospects, a line each.
pub(super) fn print_best_guess(
    console: &mut Console,
    solver: &mut Solver,
    candidates: &Candidates,
    trials_left: usize,
) -> Result<()> {
    let mut left = passwords_left(candidates);
    if candidates.passwords().len() <= FEW {
        left = format!("{left}: {}", spaced(candidates.passwords()));
    }
    let Some(Advice { guess, outlook, .. }) = solver.advise(candidates, trials_left) else {
        return writeln!(console, "Out of trials: the game is lost.\n{left}");
    };

    let painted = console.paint(Tone::Strong, guess);
    writeln!(console, "Best guess: {painted}\n{left}")?;
    if outlook.is_sure() {
        let (expected, worst) = (outlook.expected_trials(), outlook.worst_trials());
        writeln!(
            console,
            "Trials to expect: {expected:.3} on average, {worst} at worst"
        )?;
    } else {
        let (trials, chance) = (counted(trials_left, "trial"), percent(outlook));
        let (cracked, of) = (outlook.cracked(), outlook.passwords());
        writeln!(
            console,
            "No win is sure with {trials} left. The best chance is {chance} ({cracked} of {of})."
        )?;
    }
    if !candidates.contains(guess) {
        writeln!(
            console,
            "{guess} cannot be right, but it tells the passwords apart best."
        )?;
    }
    Ok(())
}

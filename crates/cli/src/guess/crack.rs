//! The roles swapped: a person keeps the password, and the solver guesses.

use console_io::{Console, Result, is_help, is_quit};
use game_text::{Tone, counted};
use guess_core::{Clue, Hint, Password, PasswordGuessingGame};
use guess_solver::{Candidates, Solver};

use super::explain::impossibility;
use super::words::{LEGEND, passwords_left};

/// What the person answered to a guess.
enum Answer {
    /// A hint that some password fits.
    Hint(Hint),
    /// Take the last hint back.
    Undo,
    /// Stop playing.
    Quit,
}

/// Guesses the password that the person at `console` has in mind. Returns it,
/// or `None` if they quit.
///
/// ```
/// use cli::guess;
/// use console_io::Console;
///
/// let mut console = Console::new("OOOO\n".as_bytes(), std::io::sink());
/// assert_eq!(guess::crack(&mut console)?, Some("0123".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the console fails, or its input ends before the game does.
pub fn crack(console: &mut Console) -> Result<Option<Password>> {
    writeln!(
        console,
        "Think of a password of four different digits, and I will crack it."
    )?;
    explain_rules(console)?;
    let mut solver = Solver::new();
    let mut clues: Vec<Clue> = Vec::new();
    let mut cracked = None;
    // Only hints that fit are accepted, so there is always a guess to make.
    while let Ok(candidates) = Candidates::from_clues(&clues)
        && let Some(advice) = solver.advise(&candidates, PasswordGuessingGame::TRIALS - clues.len())
    {
        let (guess, trial) = (advice.guess, clues.len() + 1);
        let (painted, left) = (
            console.paint(Tone::Strong, guess),
            passwords_left(&candidates),
        );
        writeln!(console, "\nGuess {trial}:   {painted}   ({left})")?;
        match ask_hint(console, &candidates, guess)? {
            Answer::Hint(Hint::CRACKED) => {
                let trials = counted(trial, "trial");
                writeln!(
                    console,
                    "Your password is {guess}. I cracked it in {trials}!"
                )?;
                cracked = Some(guess);
                break;
            }
            Answer::Hint(hint) => clues.push(Clue { guess, hint }),
            Answer::Undo => match clues.pop() {
                Some(clue) => writeln!(console, "Took back {clue}.")?,
                None => writeln!(console, "There is no hint to take back.")?,
            },
            Answer::Quit => break,
        }
    }
    console.flush()?;
    Ok(cracked)
}

/// Explains the marks and the commands.
fn explain_rules(console: &mut Console) -> Result<()> {
    writeln!(
        console,
        "Answer each guess with a mark for each digit, such as X.XO:\n{LEGEND}"
    )?;
    writeln!(
        console,
        "You can also type help, quit, or undo to take back your last hint."
    )
}

/// Asks until the answer is a command, or a hint that one of `candidates` fits.
fn ask_hint(console: &mut Console, candidates: &Candidates, guess: Password) -> Result<Answer> {
    loop {
        // The prompt's width puts each mark under its digit.
        let line = console.ask("Your hint: ")?;
        match line.to_ascii_lowercase().as_str() {
            "undo" => return Ok(Answer::Undo),
            word if is_quit(word) => return Ok(Answer::Quit),
            word if is_help(word) => explain_rules(console)?,
            _ => match line.parse() {
                Err(fault) => console.say(format_args!("That is not a hint: {fault}."))?,
                Ok(hint) => {
                    let Some(reason) = impossibility(candidates, Clue { guess, hint }) else {
                        return Ok(Answer::Hint(hint));
                    };
                    console.say(format_args!("{guess}={hint} cannot be: {reason}."))?;
                    if candidates.passwords().len() < Password::COUNT {
                        writeln!(console, "If an earlier hint was wrong, type undo.")?;
                    }
                }
            },
        }
    }
}

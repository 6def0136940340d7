//! Draws the review of a game.

use console_io::guess::painted;
use console_io::{Console, Result};
use game_text::{Tone, counted};
use guess_core::{Hint, PasswordGuessingGame};
use guess_solver::{Luck, Outlook, ReviewedGuess, Solver};

use super::words::percent;

/// Prints a table of the skill and the luck in each guess of `game`, finished
/// or not, and sums them up.
///
/// ```
/// use cli::guess;
/// use console_io::Console;
///
/// let mut screen = Vec::new();
/// let mut console = Console::new("Ada\n5123\n5071\n".as_bytes(), &mut screen);
/// let game = console_io::guess::play(&mut console, "5071".parse()?)?;
/// guess::print_review(&mut console, &game)?;
/// drop(console);
/// assert!(String::from_utf8(screen)?.contains("5123"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the console fails.
pub fn print_review(console: &mut Console, game: &PasswordGuessingGame) -> Result<()> {
    print_steps(console, &Solver::new().review(game))?;
    console.flush()
}

/// Prints the table, its key and the summary.
pub(super) fn print_steps(console: &mut Console, steps: &[ReviewedGuess]) -> Result<()> {
    let Some(first) = steps.first() else {
        return writeln!(console, "There is no guess to review.");
    };
    let header = "#  Guess  Hint    Passwords  Expected  Best guess  Skill         Luck";
    writeln!(console, "{}", console.paint(Tone::Strong, header))?;
    for (number, step) in (1..).zip(steps) {
        print_row(console, number, step)?;
    }
    let all_sure = steps.iter().all(|step| step.before_hint.is_sure());
    let or_chance = if all_sure {
        ""
    } else {
        "\nA percentage is the chance of winning, where no win was sure."
    };
    console.say(format_args!(
        "Expected: the average trials from this turn on, if you then play perfectly.{or_chance}"
    ))?;

    writeln!(console, "\n{}", result(steps))?;
    if all_sure {
        let par = first.best.outlook.expected_trials();
        let wasted: f64 = steps.iter().map(ReviewedGuess::trials_wasted).sum();
        let saved: f64 = steps.iter().map(ReviewedGuess::trials_saved_by_luck).sum();
        let (effect, luck) = (
            if saved < 0.0 {
                "bad luck added"
            } else {
                "luck saved"
            },
            saved.abs(),
        );
        console.say(format_args!(
            "Perfect play averages {par:.2}. Your choices added {wasted:.2}, and {effect} {luck:.2}."
        ))?;
    } else if let Some(index) = steps.iter().position(|step| !step.before_hint.is_sure()) {
        let (number, best) = (index + 1, steps[index].best.guess);
        writeln!(
            console,
            "Guess {number} gave up a sure win, which {best} would have kept."
        )?;
    }
    Ok(())
}

/// Prints one guess.
fn print_row(console: &mut Console, number: usize, step: &ReviewedGuess) -> Result<()> {
    let (guess, hint) = (step.clue.guess, painted(console, step.clue.hint));
    let (before, after) = (step.before_hint.passwords(), step.after_hint.passwords());
    let (expected, best_expected) = (prospect(step.before_hint), prospect(step.best.outlook));
    // Naming another guess that is merely as good would suggest a mistake.
    let best = if step.is_best() {
        guess
    } else {
        step.best.guess
    };
    let (tone, skill) = skill(step);
    let skill = console.paint(tone, skill);
    let luck = match step.luck() {
        Luck::Lucky => "lucky",
        Luck::Average => "average",
        Luck::Unlucky => "unlucky",
    };
    writeln!(
        console,
        "{number}  {guess}   {hint}  {before:>4} -> {after:<3}  {expected:>8}  \
         {best} {best_expected:>5}  {skill:<12}  {luck}"
    )
}

/// The expected trials or, if no win is sure, the chance.
fn prospect(outlook: Outlook) -> String {
    if outlook.is_sure() {
        format!("{:.2}", outlook.expected_trials())
    } else {
        percent(outlook)
    }
}

/// The verdict on the choice of guess.
fn skill(step: &ReviewedGuess) -> (Tone, String) {
    if step.is_best() {
        (Tone::Good, "best".to_owned())
    } else if step.before_hint.is_sure() {
        // A guess that is not the best must not read as costing nothing.
        let wasted = step.trials_wasted().max(0.01);
        (Tone::Fair, format!("+{wasted:.2} trials"))
    } else if step.before_hint.cracked() == 0 {
        (Tone::Bad, "cannot win".to_owned())
    } else {
        (Tone::Bad, "risky".to_owned())
    }
}

/// How the game ended, and how many guesses were the best.
fn result(steps: &[ReviewedGuess]) -> String {
    let trials = counted(steps.len(), "trial");
    let ending = match steps.last() {
        Some(last) if last.clue.hint == Hint::CRACKED => "Cracked in",
        _ if steps.len() == PasswordGuessingGame::TRIALS => "Not cracked in",
        _ => "Unfinished after",
    };
    let best = steps.iter().filter(|step| step.is_best()).count();
    format!(
        "{ending} {trials}. Best guesses: {best} of {}.",
        steps.len()
    )
}

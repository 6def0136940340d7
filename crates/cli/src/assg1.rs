//! The command line of `assg1`.

use std::io;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use guess_core::{Clue, Password, PasswordGuessingGame, PasswordPanel, Player, Status};

use crate::common::{self, ConsoleFlags};
use crate::failure::{Failure, Outcome};
use crate::guess;

/// The end of `--help`.
const EXAMPLES: &str = "\
Each digit of a guess gets a mark: O for a right digit in the right position,
a dot for a right digit in the wrong position, and X for a wrong digit.

Examples:
  assg1                               Play
  assg1 --coach                       Play with hints and a review
  assg1 --seed 7                      Play the same password as a friend
  assg1 --password 1643 --echo < in   Replay a file of input as a transcript
  assg1 solve 0123=X.XO 1453=O.XO     Get help with a game played elsewhere
  assg1 crack                         Let the computer guess your password
  assg1 review 1643 0123 1453 1643    See what was skill and what was luck";

/// Crack a password of 4 different digits in 6 trials
#[derive(Debug, Parser)]
#[command(name = "assg1", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Explain each hint, give advice, and review the game
    #[arg(long)]
    coach: bool,

    #[command(flatten)]
    secret: Secret,

    #[command(flatten)]
    console: ConsoleFlags,
}

/// Where the password of a game comes from.
#[derive(Debug, Args)]
#[group(multiple = false)]
struct Secret {
    /// Use this password instead of a random one
    #[arg(long, value_name = "DIGITS")]
    password: Option<Password>,

    /// Pick the password by number, the same everywhere
    #[arg(long, value_name = "N", value_parser = common::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
}

/// The uses of `assg1` other than playing.
#[derive(Debug, Subcommand)]
enum Command {
    /// Show the best next guess in a game played elsewhere
    #[command(after_help = "Example:\n  assg1 solve 0123=X.XO 1453=O.XO")]
    Solve {
        /// The guesses so far with their hints, oldest first
        #[arg(value_name = "GUESS=HINT")]
        history: Vec<String>,
    },
    /// Think of a password, and let the computer guess it
    Crack,
    /// Show the skill and the luck in each guess of a game
    #[command(after_help = "Example:\n  assg1 review 1643 0123 1453 1643")]
    Review {
        /// The password of the game
        password: Password,
        /// The guesses, oldest first
        #[arg(value_name = "GUESS", required = true)]
        guesses: Vec<Password>,
    },
}

/// Runs `assg1` with the process's arguments.
pub fn main() -> ExitCode {
    common::main(std::env::args_os().collect(), &["solve", "review"], run)
}

/// Does what `cli` asks.
fn run(cli: Cli) -> Outcome {
    let has_game_flags = cli.coach || cli.secret.password.is_some() || cli.secret.seed.is_some();
    let console = &mut cli.console.open();
    match cli.command {
        None if cli.coach => _ = guess::play_coached(console, cli.secret.password()?)?,
        None => _ = console_io::guess::play(console, cli.secret.password()?)?,
        Some(_) if has_game_flags => {
            return Err(Failure::usage(
                "--coach, --password and --seed are for playing, not for a command",
            ));
        }
        Some(Command::Solve { history }) => guess::print_advice(console, &clues(&history)?)?,
        Some(Command::Crack) => _ = guess::crack(console)?,
        Some(Command::Review { password, guesses }) => {
            guess::print_review(console, &replay(password, &guesses)?)?;
        }
    }
    Ok(())
}

impl Secret {
    /// The given password, or the seed's, or a random one.
    fn password(&self) -> io::Result<Password> {
        match self.password {
            Some(password) => Ok(password),
            None => common::seed_or_random(self.seed).map(Password::from_seed),
        }
    }
}

/// Parses the clues in `words`, or gives a usage error. The shell splits a hint that is typed with
/// spaces, such as `0123=X . X O`, into several words, so those are joined again first.
fn clues(words: &[String]) -> Outcome<Vec<Clue>> {
    let mut texts: Vec<String> = Vec::new();
    for word in words {
        match texts.last_mut() {
            Some(text) if text.ends_with('=') || !word.starts_with(char::is_numeric) => {
                *text += word
            }
            _ => texts.push(word.clone()),
        }
    }
    let clue = |text: &String| {
        (text.parse()).map_err(|cause| Failure::usage(format!("invalid clue {text:?}: {cause}")))
    };
    texts.iter().map(clue).collect()
}

/// The game that `guesses` make, or a usage error if they go past its end.
fn replay(password: Password, guesses: &[Password]) -> Outcome<PasswordGuessingGame> {
    let player = Player::new("You").expect("the name has letters");
    let mut game = PasswordGuessingGame::new(player, PasswordPanel::new(password));
    for (number, &guess) in (1..).zip(guesses) {
        if game.guess(guess).is_err() {
            let end = match game.status() {
                Status::Won => "the password was cracked",
                _ => "the last trial",
            };
            return Err(Failure::usage(format!(
                "guess {number} ({guess}) comes after {end}"
            )));
        }
    }
    Ok(game)
}

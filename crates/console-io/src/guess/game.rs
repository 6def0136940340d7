//! The game loop, in the assignment's words.

use game_text::Tone;
use guess_core::{Hint, Mark, Password, PasswordGuessingGame, PasswordPanel, Player, Status};

use crate::{Console, Result};

/// What a coach adds to the game. Each method fails only if the console does.
#[expect(clippy::missing_errors_doc, reason = "it is said once for all")]
pub trait Coaching {
    /// Explains the marks and the commands.
    fn introduce(&self, console: &mut Console) -> Result<()>;

    /// Carries out `line` if it is a command.
    fn command(
        &mut self,
        console: &mut Console,
        game: &PasswordGuessingGame,
        line: &str,
    ) -> Result<Reply>;

    /// Takes in the latest clue of `game`, and says what follows from it.
    fn comment(&mut self, console: &mut Console, game: &PasswordGuessingGame) -> Result<()>;

    /// Reviews `game`, which is over or has been left.
    fn review(&mut self, console: &mut Console, game: &PasswordGuessingGame) -> Result<()>;
}

/// What became of a line that was not a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// It was a command, and has been answered.
    Done,
    /// The player wants to stop.
    Quit,
    /// It means nothing to the coach either.
    NotACommand,
}

/// Plays one game against `password`, exactly as the assignment words it, and
/// returns the finished game.
///
/// # Errors
/// If the console fails, or its input ends before the game does.
pub fn play(console: &mut Console, password: Password) -> Result<PasswordGuessingGame> {
    run(console, password, None)
}

/// Plays one game, with the `coach` if there is one.
///
/// # Errors
/// As [`play`].
pub fn run(
    console: &mut Console,
    password: Password,
    mut coach: Option<&mut dyn Coaching>,
) -> Result<PasswordGuessingGame> {
    const TRIALS: usize = PasswordGuessingGame::TRIALS;
    let player = ask_name(console)?;
    writeln!(
        console,
        "{player}, you have to crack a 4-digit password in {TRIALS} trials!"
    )?;
    if let Some(coach) = &coach {
        coach.introduce(console)?;
    }

    let mut game = PasswordGuessingGame::new(player, PasswordPanel::new(password));
    while game.status() == Status::InProgress {
        let Some(guess) = ask_guess(console, &game, &mut coach)? else {
            break;
        };
        if let Ok(hint) = game.guess(guess)
            && hint != Hint::CRACKED
        {
            let (hint, left) = (painted(console, hint), game.trials_left());
            writeln!(console, "{hint} (Number of trials left: {left})")?;
            if let Some(coach) = &mut coach {
                coach.comment(console, &game)?;
            }
        }
    }

    let ending = match game.status() {
        Status::Won => "you have cracked the password! Congratulations!".to_owned(),
        Status::Lost { .. } => {
            format!("you have used up all trials! The password is {password}! Game Over!")
        }
        Status::InProgress => format!("you have left the game. The password was {password}."),
    };
    writeln!(console, "{}, {ending}", game.player())?;
    if let Some(coach) = &mut coach {
        coach.review(console, &game)?;
    }
    console.flush()?;
    Ok(game)
}

/// Asks until the name is valid.
fn ask_name(console: &mut Console) -> Result<Player> {
    loop {
        if let Ok(player) = Player::new(&console.ask("Please enter your name: ")?) {
            return Ok(player);
        }
        writeln!(
            console,
            "Your input has to contain at least one alphabet character."
        )?;
    }
}

/// Asks until the guess is valid, or returns `None` if the player quits.
fn ask_guess(
    console: &mut Console,
    game: &PasswordGuessingGame,
    coach: &mut Option<&mut dyn Coaching>,
) -> Result<Option<Password>> {
    loop {
        let line = console.ask("Make a guess:\n")?;
        if let Ok(guess) = line.parse() {
            return Ok(Some(guess));
        }
        let reply = match coach {
            Some(coach) => coach.command(console, game, &line)?,
            None => Reply::NotACommand,
        };
        match reply {
            Reply::Done => {}
            Reply::Quit => return Ok(None),
            Reply::NotACommand => {
                writeln!(
                    console,
                    "Your guess should be a 4-digit number with no duplicate digits."
                )?;
                if coach.is_some() {
                    writeln!(console, "  You can also type hint, help or quit.")?;
                }
            }
        }
    }
}

/// `hint` with each mark in its colour.
pub fn painted(console: &Console, hint: Hint) -> String {
    let paint = |mark| {
        let tone = match mark {
            Mark::Placed => Tone::Good,
            Mark::Misplaced => Tone::Fair,
            Mark::Absent => Tone::Bad,
        };
        console.paint(tone, mark).to_string()
    };
    hint.marks().map(paint).concat()
}

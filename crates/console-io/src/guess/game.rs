//! The game loop, in the assignment's words.

use guess_core::{Hint, Password, PasswordGuessingGame, PasswordPanel, Player, Status};

use super::coach::{Coach, Reply};
use super::words::painted;
use crate::{Console, Result};

/// Plays one game against `password`, exactly as the assignment words it, and
/// returns the finished game.
///
/// # Errors
/// If the console fails, or its input ends before the game does.
pub fn play(console: &mut Console, password: Password) -> Result<PasswordGuessingGame> {
    run(console, password, None)
}

/// As [`play`], with a coach who comments on each guess, takes the commands
/// `hint`, `help` and `quit`, and ends with a review. After `quit` the returned
/// game is still in progress.
///
/// # Errors
/// If the console fails, or its input ends before the game does.
pub fn play_coached(console: &mut Console, password: Password) -> Result<PasswordGuessingGame> {
    run(console, password, Some(Coach::default()))
}

/// Plays one game, with the `coach` if there is one.
fn run(
    console: &mut Console,
    password: Password,
    mut coach: Option<Coach>,
) -> Result<PasswordGuessingGame> {
    const TRIALS: usize = PasswordGuessingGame::TRIALS;
    let player = ask_name(console)?;
    writeln!(
        console,
        "{player}, you have to crack a 4-digit password in {TRIALS} trials!"
    )?;
    if coach.is_some() {
        Coach::introduce(console)?;
    }

    let mut game = PasswordGuessingGame::new(player, PasswordPanel::new(password));
    while game.status() == Status::InProgress {
        let Some(guess) = ask_guess(console, &game, coach.as_mut())? else {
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
    mut coach: Option<&mut Coach>,
) -> Result<Option<Password>> {
    loop {
        let line = console.ask("Make a guess:\n")?;
        if let Ok(guess) = line.parse() {
            return Ok(Some(guess));
        }
        let reply = match &mut coach {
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

//! A password game with no terminal: a simple bot plays against every password.
//!
//! Run it with `cargo run --release -p guess-core --example no_terminal`.

use std::error::Error;

use guess_core::{Password, PasswordGuessingGame, PasswordPanel, Player, Status};

/// Plays a game by always guessing the lowest password that fits every clue.
fn play(secret: Password) -> Result<PasswordGuessingGame, Box<dyn Error>> {
    let mut game = PasswordGuessingGame::new(Player::new("Bot")?, PasswordPanel::new(secret));
    for guess in Password::all() {
        let fits = game.clues().iter().all(|clue| clue.admits(guess));
        if fits && game.status() == Status::InProgress {
            game.guess(guess)?;
        }
    }
    Ok(game)
}

/// Shows one game, then counts the bot's wins.
fn main() -> Result<(), Box<dyn Error>> {
    for clue in play("5071".parse()?)?.clues() {
        println!("{clue}");
    }
    let mut wins = 0;
    for secret in Password::all() {
        wins += usize::from(play(secret)?.status() == Status::Won);
    }
    println!("The bot cracks {wins} of {} passwords.", Password::COUNT);
    Ok(())
}

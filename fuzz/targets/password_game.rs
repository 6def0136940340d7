//! Any bytes as the input of the password game.
#![no_main]

mod screen;

use console_io::guess;
use guess_core::Status;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let secret = "5071".parse().unwrap();
    if let Ok(game) = screen::watch(input, |console| guess::play(console, secret)) {
        assert_ne!(game.status(), Status::InProgress);
        assert!(game.clues().iter().all(|clue| clue.admits(secret)));
    }
});

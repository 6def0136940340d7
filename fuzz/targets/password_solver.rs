//! Any clues, possible or not, as the history for `assg1 solve`.
#![no_main]

use cli::guess;
use console_io::Console;
use guess_core::{Clue, Mark, Password};

libfuzzer_sys::fuzz_target!(|history: Vec<(u32, [u8; 4])>| {
    let clue = |(word, marks): (u32, [u8; 4])| Clue {
        guess: Password::random(|| word / 2),
        hint: marks.map(|mark| Mark::ALL[usize::from(mark % 3)]).into(),
    };
    let clues: Vec<_> = history.into_iter().map(clue).collect();
    // The opening is the one slow search, and always the same.
    if !clues.is_empty() {
        let possible = Password::all().any(|p| clues.iter().all(|clue| clue.admits(p)));
        let mut console = Console::new(std::io::empty(), std::io::sink());
        assert_eq!(guess::print_advice(&mut console, &clues).is_ok(), possible);
    }
});

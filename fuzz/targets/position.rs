//! Any text as one position, in every notation that is read.
#![no_main]

use connect4_core::{Convention, Numbering};
use connect4_files::InputFormat;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for numbering in [Numbering::FromOne, Numbering::FromZero] {
        let convention = Convention::default().with_numbering(numbering);
        match InputFormat::default()
            .with_convention(convention)
            .read(text)
        {
            Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
            Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
        }
    }
});

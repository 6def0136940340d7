//! The screens in the manual are real.

use crate::support::{ASSG1, stdout};

/// The lines of `screen` that a person typed: whatever follows a prompt.
fn typed(screen: &str) -> String {
    let prompts = ["Please enter your name: ", "Make a guess:\n", "Your hint: "];
    let prompted = prompts
        .iter()
        .flat_map(|prompt| screen.match_indices(prompt));
    let mut starts: Vec<_> = prompted.map(|(at, prompt)| at + prompt.len()).collect();
    starts.sort();
    let line = |start: usize| screen[start..].split_inclusive('\n').next().unwrap();
    starts.into_iter().map(line).collect()
}

#[test]
fn every_screen_in_the_manual_is_what_the_program_prints() {
    let manual = include_str!("../../docs/assg1.md").replace('\r', "");
    let blocks = manual.split("```");
    let screens: Vec<_> = blocks
        .filter_map(|b| b.strip_prefix("console\n$ ./assg1 "))
        .collect();
    assert_eq!(screens.len(), 5);
    for block in screens {
        let (args, screen) = block.split_once('\n').unwrap();
        assert_eq!(
            stdout(ASSG1, &format!("{args} --echo"), typed(screen)),
            screen
        );
    }
}

//! Seeded properties of the password game's loops, driven in memory.

use std::io;

use cli::guess;
use console_io::{Console, Error};
use guess_core::{Password, Status};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// `cases` cases, the same on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Lines from `words`, mixed with lines of arbitrary bytes.
fn lines(words: &'static [&'static str]) -> impl Strategy<Value = Vec<Vec<u8>>> {
    let noise = prop::collection::vec(any::<u8>().prop_filter("one line", |&b| b != b'\n'), 0..9);
    let line = prop_oneof![3 => select(words).prop_map(Vec::from), 1 => noise];
    prop::collection::vec(line, 0..16)
}

/// `first` and then `lines`, as one input.
fn input(first: &str, lines: &[Vec<u8>]) -> Vec<u8> {
    [first.as_bytes(), b"\n", &lines.join(&b'\n')].concat()
}

/// Runs `session` with echo, and checks that nothing but text reached the screen.
fn watch<T>(
    input: &[u8],
    session: impl FnOnce(&mut Console) -> console_io::Result<T>,
) -> Option<T> {
    let mut screen = Vec::new();
    let outcome = session(&mut Console::new(input, &mut screen).with_echo(true));
    let screen = String::from_utf8(screen).unwrap();
    assert!(
        !screen.contains(|c: char| c.is_control() && c != '\n'),
        "{screen:?}"
    );
    assert!(matches!(outcome, Ok(_) | Err(Error::InputEnded)));
    outcome.ok()
}

/// The password of every game here.
fn secret() -> Password {
    "5071".parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn only_valid_guesses_spend_trials(lines in lines(&["5071", "0123", "9870", "4561", "1123", "hint"])) {
        let is_guess = |line: &&Vec<u8>| ["5071", "0123", "9870", "4561"].iter().any(|g| g.as_bytes() == *line);
        let guesses: Vec<_> = lines.iter().filter(is_guess).take(6).collect();
        let expected = match guesses.iter().position(|&guess| guess == b"5071") {
            Some(index) => Some((Status::Won, index + 1)),
            None => (guesses.len() == 6).then_some((Status::Lost { password: secret() }, 6)),
        };
        let game = watch(&input("Ada", &lines), |console| console_io::guess::play(console, secret()));
        prop_assert_eq!(game.map(|game| (game.status(), game.clues().len())), expected);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_coach_does_not_change_the_game(lines in lines(&["0123", "1032", "4567", "5071", "9870", "Hint", "help"])) {
        let input = input("Ada", &[lines, vec![b"5071".to_vec()]].concat());
        let plain = watch(&input, |console| console_io::guess::play(console, secret()));
        prop_assert!(plain.is_some());
        prop_assert_eq!(watch(&input, |console| guess::play_coached(console, secret())), plain);
    }

    #[test]
    fn crack_survives_any_answers(lines in lines(&["XXXX", "..XX", "XO.X", "XXX.", "OOO.", "undo"])) {
        let input = input("help", &[lines, vec![b"quit".to_vec()]].concat());
        prop_assert_eq!(watch(&input, guess::crack), Some(None));
    }
}

#[test]
fn a_million_invalid_guesses_cost_no_trial() {
    let input = format!("Ada\n{}5071\n", "x\n".repeat(1_000_000));
    let game =
        console_io::guess::play(&mut Console::new(input.as_bytes(), io::sink()), secret()).unwrap();
    assert_eq!((game.status(), game.trials_left()), (Status::Won, 5));
}

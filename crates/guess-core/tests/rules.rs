//! Passwords, hints and games against plain definitions of them.

use guess_core::{Clue, Hint, Password, PasswordGuessingGame, PasswordPanel, Player, Status};

fn password(text: &str) -> Password {
    text.parse().unwrap()
}

fn game(secret: &str) -> PasswordGuessingGame {
    let panel = PasswordPanel::new(password(secret));
    PasswordGuessingGame::new(Player::new("Ada").unwrap(), panel)
}

/// The numbers below 10,000 with four different digits, counting upwards.
fn naive_passwords() -> Vec<String> {
    let texts = (0..10_000).map(|number| format!("{number:04}"));
    let distinct = |text: &String| text.chars().all(|c| text.matches(c).count() == 1);
    texts.filter(distinct).collect()
}

fn naive_hint(secret: &str, guess: &str) -> String {
    let mark = |(position, digit)| match secret.find(digit) {
        Some(found) if found == position => 'O',
        Some(_) => '.',
        None => 'X',
    };
    guess.char_indices().map(mark).collect()
}

#[test]
fn all_is_every_password_in_order() {
    let all: Vec<_> = Password::all().map(|p| p.to_string()).collect();
    assert_eq!(all, naive_passwords());
    assert_eq!(all.len(), Password::COUNT);
    assert!(Password::all().is_sorted());
}

#[test]
fn hints_match_the_naive_definition() {
    // Renaming digits turns any secret into any other, so a few stand for all.
    for secret in ["0123", "9876", "5071", "2940"] {
        for guess in naive_passwords() {
            let hint = PasswordPanel::new(password(secret)).check(password(&guess));
            assert_eq!(hint.to_string(), naive_hint(secret, &guess));
            assert_eq!(hint == Hint::CRACKED, guess == secret);
        }
    }
}

#[test]
fn a_clue_admits_the_passwords_that_give_its_hint() {
    let clue: Clue = "0123=OOOX".parse().unwrap();
    let admitted: Vec<_> = Password::all().filter(|&p| clue.admits(p)).collect();
    let expected = ["0124", "0125", "0126", "0127", "0128", "0129"];
    assert_eq!(admitted, expected.map(password));
}

#[test]
fn any_run_of_5040_words_draws_each_password_once() {
    let words = 1_000_003..1_000_003 + 5040;
    let mut drawn: Vec<_> = words.map(|word| Password::random(|| word)).collect();
    drawn.sort();
    assert!(drawn.into_iter().eq(Password::all()));
}

#[test]
fn exactly_the_words_that_would_bias_the_draw_are_skipped() {
    // 2^32 = 852,176 * 5,040 + 256.
    let draw = |first| {
        let mut words = [first, 1].into_iter();
        Password::random(|| words.next().unwrap())
    };
    assert_eq!(draw(u32::MAX - 256), password("9876"));
    assert_eq!(draw(u32::MAX - 255), password("0124"));
    assert_eq!(draw(u32::MAX), password("0124"));
}

#[test]
fn the_sixth_guess_decides_and_then_the_game_is_closed() {
    let secret = password("0123");
    let lost = Status::Lost { password: secret };
    for (sixth, end) in [("0123", Status::Won), ("0132", lost)] {
        let mut game = game("0123");
        for left in (1..6).rev() {
            game.guess(password("4567")).unwrap();
            assert_eq!(
                (game.status(), game.trials_left()),
                (Status::InProgress, left)
            );
        }
        game.guess(password(sixth)).unwrap();
        assert!(game.guess(secret).is_err());
        assert_eq!((game.status(), game.trials_left()), (end, 0));
    }
}

#[test]
fn an_early_win_ends_the_game_and_keeps_its_record() {
    let mut game = game("5071");
    game.guess(password("1579")).unwrap();
    game.guess(password("5071")).unwrap();
    assert!(game.guess(password("0123")).is_err());
    let clues = ["1579=..OX", "5071=OOOO"].map(|clue| clue.parse().unwrap());
    assert_eq!(game.clues(), clues);
    assert_eq!((game.player().name(), game.trials_left()), ("Ada", 4));
}

#[test]
fn debug_output_keeps_the_secret() {
    let panel = PasswordPanel::new(password("5071"));
    assert_eq!(format!("{panel:?}"), "PasswordPanel { .. }");
}

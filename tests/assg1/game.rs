//! The assignment's game and its flags.

use std::collections::HashSet;

use predicates::str::contains;

use crate::support::{ASSG1, run, stdout};

const INPUT: &str = "007\nR2 D2\n1123\n7501\n5079\n5071\n";
const TRANSCRIPT: &str = "\
Please enter your name: 007
Your input has to contain at least one alphabet character.
Please enter your name: R2 D2
R2 D2, you have to crack a 4-digit password in 6 trials!
Make a guess:
1123
Your guess should be a 4-digit number with no duplicate digits.
Make a guess:
7501
...O (Number of trials left: 5)
Make a guess:
5079
OOOX (Number of trials left: 4)
Make a guess:
5071
R2 D2, you have cracked the password! Congratulations!
";

#[test]
fn a_piped_game_with_echo_is_the_transcript() {
    let finished = run(ASSG1, "--password 5071 --echo", INPUT);
    finished.success().stdout(TRANSCRIPT).stderr("");
}

#[test]
fn nothing_is_echoed_by_default() {
    run(ASSG1, "--password 5071", "Ada\n5071\n")
        .success()
        .stdout(
            "Please enter your name: Ada, you have to crack a 4-digit password in 6 trials!\n\
         Make a guess:\nAda, you have cracked the password! Congratulations!\n",
        );
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_transcript_in_colour_only_where_that_is_wanted() {
    use crate::support::{command, terminal::Terminal};
    for (flag, (variable, value), colored) in [
        ("", ("NO_COLOR", ""), true),
        ("", ("NO_COLOR", "1"), false),
        ("", ("TERM", "dumb"), false),
        ("--color never", ("NO_COLOR", ""), false),
        ("--color always", ("NO_COLOR", "1"), true),
    ] {
        let mut command = command(ASSG1, &format!("--password 5071 {flag}"));
        command.env(variable, value);
        let mut terminal = Terminal::start(command);
        for (index, line) in INPUT.lines().enumerate() {
            terminal.answer(if index < 2 { "name: " } else { "guess:\n" }, line);
        }
        let (screen, exit_code) = terminal.finish();
        assert_eq!(
            screen.contains('\x1b'),
            colored,
            "{flag} {variable}={value}"
        );
        assert_eq!(
            anstream::adapter::strip_str(&screen).to_string(),
            TRANSCRIPT
        );
        assert_eq!(exit_code, 0);
    }
}

#[test]
fn a_right_sixth_guess_wins() {
    let screen = stdout(
        ASSG1,
        "--password 0123",
        format!("Ada\n{}0123\n", "4567\n".repeat(5)),
    );
    let end = "left: 1)\nMake a guess:\nAda, you have cracked the password! Congratulations!\n";
    assert!(screen.ends_with(end), "{screen}");
}

#[test]
fn a_lost_game_prints_the_password_with_its_zero() {
    let screen = stdout(
        ASSG1,
        "--password 0123",
        format!("Ada\n{}", "4567\n".repeat(6)),
    );
    let end = "XXXX (Number of trials left: 0)\n\
               Ada, you have used up all trials! The password is 0123! Game Over!\n";
    assert!(screen.ends_with(end), "{screen}");
}

#[test]
fn whatever_is_not_a_guess_gets_the_message_and_costs_no_trial() {
    let bad = [
        "",
        "hint",
        "help",
        "quit",
        "123",
        "+123",
        "12345",
        "1 2 3 4",
        "１２３４",
    ];
    let input = format!("  Ada \n{}\n\t4567 \n0123\n", bad.join("\n"));
    let screen = stdout(ASSG1, "--password 0123", input);
    assert_eq!(
        screen.matches("Your guess should be a 4-digit").count(),
        bad.len()
    );
    assert!(screen.contains("XXXX (Number of trials left: 5)\nMake a guess:\nAda, you"));
}

/// The password of a game started with `args`, learnt by losing or by chance.
fn password_of(args: &str) -> String {
    let screen = stdout(ASSG1, args, format!("Ada\n{}", "4567\n".repeat(6)));
    let told = screen.split_once("The password is ");
    told.map_or("4567", |(_, rest)| &rest[..4]).to_owned()
}

#[test]
fn seeds_mean_the_same_for_ever() {
    // From a separate implementation of ChaCha8 and its seeding.
    for (seed, password) in [(0, "2360"), (1, "9835"), (42, "2758"), (u64::MAX, "0953")] {
        assert_eq!(password_of(&format!("--seed {seed}")), password);
    }
}

#[test]
fn the_password_varies_without_a_seed() {
    let passwords: HashSet<_> = (0..5).map(|_| password_of("")).collect();
    assert!(passwords.len() > 1);
}

#[test]
fn a_usage_error_exits_2_and_names_its_cause() {
    for (args, cause) in [
        ("--password 1123", "the digit 1 is repeated"),
        ("--password 123", "4 digits are needed, not 3"),
        ("--seed -1", "a whole number from 0 to"),
        ("--seed 1 --password 0123", "cannot be used with"),
        ("--color red", "auto, always, never"),
        ("--coach crack", "are for playing"),
        ("solve 0123", "such as 0123=X.XO"),
        ("solve 0123=XX0X", "the letter O"),
        ("review 0123", "<GUESS>"),
        (
            "review 0123 0123 4567",
            "guess 2 (4567) comes after the password",
        ),
        (
            &format!("review 0123{}", " 4567".repeat(7)),
            "after the last trial",
        ),
    ] {
        run(ASSG1, args, "")
            .code(2)
            .stdout("")
            .stderr(contains(cause));
    }
}

#[test]
fn help_has_examples_and_fits_the_screen() {
    let help = stdout(ASSG1, "--help", "");
    assert!(
        help.contains("Examples:") && help.lines().all(|line| line.len() < 80),
        "{help}"
    );
    let version = concat!("assg1 ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(stdout(ASSG1, "--version", ""), version);
}

//! `proj2 match`, `grade`, `bot` and `-b`, with real child processes.

mod class;
mod clock;
mod faulty;
mod helpers;
mod reports;
#[cfg(target_os = "linux")]
mod signals;
#[path = "../support/mod.rs"]
mod support;

use std::env;
use std::process::ExitCode;

use helpers::{bot, json, run_with};
use libtest_mimic::{Arguments, Trial};
use predicates::prelude::*;
use predicates::str::contains;
use support::{PROJ2, run, stdout};

macro_rules! trials {
    ($($(#[$only:meta])? $test:path,)*) => {
        vec![$($(#[$only])? Trial::test(stringify!($test), || { $test(); Ok(()) }),)*]
    };
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if arguments.len() > 2 && arguments[0] == "bot" {
        faulty::play(&arguments[1..]);
        return ExitCode::SUCCESS;
    }
    let trials = trials![
        a_level_plays_the_same_through_the_protocol,
        a_bot_takes_a_seat_in_an_ordinary_game,
        each_fault_loses_one_game_and_the_bot_is_restarted,
        a_fault_costs_one_position_of_a_grade,
        a_bot_that_is_an_answer_behind_is_noticed,
        a_bot_that_never_moves_ends_the_run_with_a_likely_cause,
        a_bot_that_only_resigns_is_reported_with_its_reason,
        a_command_is_split_but_no_shell_runs_it,
        grades_count_perfect_and_good_moves_in_any_notation,
        #[cfg(target_os = "linux")]
        signals::no_bot_outlives_the_run_and_an_interrupted_match_is_reported,
        #[cfg(target_os = "linux")]
        signals::an_ignored_signal_stays_ignored,
        #[cfg(target_os = "linux")]
        signals::two_signals_at_once_still_get_a_report,
        #[cfg(target_os = "linux")]
        signals::a_grade_that_waits_for_input_ends_at_the_first_signal,
        #[cfg(target_os = "linux")]
        signals::time_while_suspended_is_not_the_bots,
        #[cfg(target_os = "linux")]
        signals::a_bot_may_log_under_tostop,
        #[cfg(target_os = "linux")]
        signals::after_a_kill_the_record_holds_every_finished_game,
        class::four_broken_bots_of_thirty_change_no_rating,
        class::games_at_once_are_the_same_games_and_the_record_has_them,
        class::a_bot_that_is_not_asked_has_not_passed_its_trial,
        class::a_record_replaces_no_file_and_is_not_left_empty,
        class::each_bot_that_faults_gets_its_count_and_first_cause,
        #[cfg(unix)]
        class::a_large_class_needs_few_open_files,
        class::a_table_is_read_as_spreadsheets_save_it,
        clock::a_restart_gets_the_whole_start_time,
        #[cfg(unix)]
        clock::a_bot_that_exits_is_not_slow_though_its_child_holds_the_pipe,
        clock::a_bot_that_has_answered_is_told_of_move_time,
        clock::a_bot_that_asks_is_told_of_new_games_and_has_overage_in_each,
        clock::a_bot_has_its_start_time_to_save,
        clock::a_bot_that_does_not_end_is_killed_with_a_note,
        reports::three_players_get_ratings,
        reports::repeated_games_are_no_evidence,
        reports::openings_come_from_a_file,
        reports::each_opening_of_a_file_is_played_or_the_report_says_how_many,
        reports::every_mistake_is_listed_for_solve,
        #[cfg(target_os = "linux")]
        reports::running_out_of_memory_is_an_error,
        #[cfg(target_os = "linux")]
        reports::a_table_that_does_not_fit_is_an_error,
        #[cfg(unix)]
        a_long_match_shows_progress_at_a_terminal,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn a_level_plays_the_same_through_the_protocol() {
    let args = "match BOT medium --games 11 --seed 5 --json";
    let direct = json(run_with(args, "easy", "").success());
    let piped = json(run_with(args, &format!("'{PROJ2}' bot easy --seed 6"), "").success());
    assert_eq!(direct["games"], piped["games"]);
    let games = direct["games"].as_array().unwrap();
    for (key, result) in [("wins", "win"), ("draws", "draw"), ("losses", "loss")] {
        assert_eq!(
            direct[key],
            games.iter().filter(|game| game["result"] == result).count()
        );
    }
    for game in games {
        let board: connect4_core::Board = game["moves"].as_str().unwrap().parse().unwrap();
        let a_won = board
            .status()
            .winner()
            .map(|side| game["a_plays"] == side.to_string());
        assert_eq!(
            game["result"],
            a_won.map_or("draw", |won| if won { "win" } else { "loss" })
        );
    }
    assert_eq!(games.len(), 11);
    assert_eq!(stdout(PROJ2, "bot perfect", "start\r\n717171\n"), "4\n7\n");
    run(PROJ2, "bot easy", "48")
        .code(1)
        .stderr(contains("move 2 is '8'"));
    let report = stdout(PROJ2, "match zoey medium --games 20 --seed 1", "");
    assert!(
        report.contains("clear: B is stronger") && report.contains("    Better "),
        "{report}"
    );
}

fn a_bot_takes_a_seat_in_an_ordinary_game() {
    let leftmost = bot("none 0");
    let zoey = stdout(PROJ2, "-h -c", "Ada\n2\n3\n2\n5\n").replace("Zoey", &leftmost);
    run_with("-h -b BOT", &leftmost, "Ada\n2\n3\n2\n5\n")
        .success()
        .stdout(zoey);
    let grid = "_______/_______/_______/_______/_______/___X___";
    run_with(
        &format!("-h -b BOT --coach --from {grid}"),
        &leftmost,
        "Ada\nquit",
    )
    .success()
    .stdout(contains(" plays 1.").and(contains(format!("--from {grid}+1"))));
    run_with("-c -b BOT", &bot("crash 2"), "")
        .code(1)
        .stderr(contains(
            "loses the game: at 111, it ended without an answer (exit code 3)",
        ));
}

fn a_bot_that_is_an_answer_behind_is_noticed() {
    let args = "match BOT zoey --games 2 --seed 2 --move-time 30 --json";
    let report = json(run_with(args, &bot("behind 1"), "").success());
    for game in [0, 1].map(|index| &report["games"][index]) {
        let fault = game["fault"].as_str();
        assert!(fault.unwrap().contains("besides its answer"), "{game}");
    }
}

fn each_fault_loses_one_game_and_the_bot_is_restarted() {
    for (fault, cause) in [
        ("full", "which is full"),
        ("words", r#"answered "I play \u{1b}[2J"#),
        (
            "resigns",
            r#"resigned: "my \u{1b}[2Jweights are not where I left them last night""#,
        ),
        ("zero", r#"answered "0""#),
        ("twice", "besides its answer"),
        ("crash", "ended without an answer (exit code 3)"),
        ("hang", "gave no answer within"),
        ("flood", r#"answered "4444"#),
    ] {
        let time = if fault == "hang" { "0.5" } else { "30" };
        let args = format!("match BOT zoey --games 2 --seed 2 --move-time {time}");
        let faulty = bot(&format!("{fault} 2"));
        let report = json(run_with(&format!("{args} --json"), &faulty, "").success());
        for game in report["games"].as_array().unwrap() {
            assert!(game["fault"].as_str().unwrap().contains(cause), "{game}");
            assert!(game["result"] == "loss" && game["moves"].as_str().unwrap().len() > 5);
        }
        let position = format!(
            "  A: 2\n    In the first, at {}, it ",
            report["games"][0]["moves"].as_str().unwrap()
        );
        run_with(&args, &faulty, "").stdout(contains(position).and(contains("\x1b").not()));
    }
}

fn a_fault_costs_one_position_of_a_grade() {
    let report =
        json(run_with("grade BOT - --json", &bot("crash 3"), &"171717\n".repeat(7)).success());
    assert_eq!(
        [&report["positions"], &report["good"], &report["faults"]],
        [7, 5, 2]
    );
}

fn a_bot_that_never_moves_ends_the_run_with_a_likely_cause() {
    for (command, cause) in [
        (bot("zero 1"), "count columns from 0"),
        (bot("words 1"), "standard error"),
        (bot("crash 1"), "it crashed"),
        (bot("quit 1"), "must stay alive"),
        (bot("flood 1"), "not a column"),
        ("medum".to_owned(), "If a level was meant: easy, medium"),
        ("README.md".to_owned(), "needs its interpreter"),
        ("A=1 python3".to_owned(), "write 'env A=1 python3'"),
        ("~/bot".to_owned(), "not the home folder"),
        ("./absent --fast".to_owned(), "cannot start \"./absent\""),
    ] {
        for args in [
            "match BOT easy",
            "match easy BOT --games 1 --json",
            "grade BOT",
        ] {
            run_with(args, &command, "")
                .code(1)
                .stdout("")
                .stderr(contains(cause));
        }
    }
    let silent = run_with(
        "match BOT easy --games 1 --move-time 0.01 --start-time 0.1",
        &bot("hang 1"),
        "",
    );
    silent.code(1).stderr(contains("flushed"));
}

fn a_bot_that_only_resigns_is_reported_with_its_reason() {
    for args in ["match BOT easy", "grade BOT"] {
        run_with(args, &bot("resigns 1"), "")
            .code(1)
            .stdout(contains(" resigned: \"my "))
            .stderr(contains("never gave a legal move: it resigned"));
    }
}

fn a_command_is_split_but_no_shell_runs_it() {
    let path = format!("{}/$HOME `x` &", env!("CARGO_TARGET_TMPDIR"));
    let _ = std::fs::remove_file(&path);
    let quoted = path.replace('\\', "/");
    run_with(
        "match BOT zoey --games 1",
        &bot(&format!("none 0 \"{quoted}\"")),
        "",
    )
    .success();
    assert!(std::fs::exists(path).unwrap());
    run_with("match BOT zoey", "'open", "")
        .code(2)
        .stderr(contains("quote"));
}

fn grades_count_perfect_and_good_moves_in_any_notation() {
    // Column 1 wins at once; wins later; loses the first move's win.
    let grid = "445566".parse::<connect4_core::Board>().unwrap();
    let file = format!("id;position\n1;171717\n2;{grid}\n3;start\n4;7171717\n");
    for player in ["zoey".to_owned(), bot("none 0")] {
        let finished = run_with("grade BOT - --json", &player, &file);
        let report = json(
            finished
                .code(1)
                .stderr(contains("line 5: the game is over")),
        );
        assert_eq!(
            [&report["positions"], &report["perfect"], &report["good"]],
            [3, 1, 2]
        );
    }
    let card = stdout(PROJ2, "grade zoey -", "171717\n445566\nstart");
    assert!(
        card.contains("Good: 2 (66.7 %)") && card.contains("Better 4."),
        "{card}"
    );
    assert!(card.lines().all(|line| line.len() < 80));
}

#[cfg(unix)]
fn a_long_match_shows_progress_at_a_terminal() {
    let mut terminal = support::terminal::Terminal::start(support::command(
        PROJ2,
        "match hard hard --games 100000",
    ));
    terminal.wait_for(" of 100000 (");
}

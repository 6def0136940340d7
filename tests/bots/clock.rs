//! The time that a bot gets, and what is said when it runs out.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use crate::helpers::{bot, empty_file, json, run_with};

/// The fault of each game of a match that must succeed.
fn faults(args: &str, bot: &str) -> Vec<Value> {
    let report =
        json(run_with(&format!("match BOT zoey --seed 2 --json {args}"), bot, "").success());
    Vec::from_iter(
        report["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["fault"].clone()),
    )
}

pub(crate) fn a_restart_gets_the_whole_start_time() {
    // It starts at once, crashes, and then takes two seconds to load.
    let reloads = || bot(&format!("reloads 2 '{}'", empty_file("reloads")));
    let usual = faults("--games 4 --move-time 0.5", &reloads());
    assert!(
        usual[0].is_string() && usual[1..].iter().all(Value::is_null),
        "{usual:?}"
    );
    let short = faults("--games 2 --move-time 0.5 --start-time 0.5", &reloads());
    assert_eq!(short[1], "gave no answer within 1.0 s");
}

#[cfg(unix)]
pub(crate) fn a_bot_that_exits_is_not_slow_though_its_child_holds_the_pipe() {
    // After a failure nothing is waited for.
    for (code, time) in [(1, 86_400), (0, 1)] {
        let orphan = bot(&format!("orphan {}", code + 2));
        let faults = faults(&format!("--games 1 --move-time {time}"), &orphan);
        assert_eq!(
            faults[0],
            format!("ended without an answer (exit code {code})")
        );
    }
}

pub(crate) fn a_bot_that_has_answered_is_told_of_move_time() {
    let advice = || contains("--move-time").and(contains("flush").not());
    run_with(
        "match BOT zoey --games 1 --move-time 0.1",
        &bot("hang 2"),
        "",
    )
    .stdout(advice());
    run_with("grade BOT - --move-time 0.1", &bot("hang 2"), "44\n45\n").stdout(advice());
    run_with("-c -b BOT --move-time 0.1", &bot("hang 2"), "").stderr(advice());
    run_with(
        "-c -b BOT --move-time 0.1 --start-time 0.1",
        &bot("hang 1"),
        "",
    )
    .stderr(contains("flushed").and(contains("--start-time")));
}

pub(crate) fn a_bot_that_asks_is_told_of_new_games_and_has_overage_in_each() {
    // It overruns at its second move of each game, and notes its start and each new game.
    let path = empty_file("episodes");
    let notes = || std::fs::read_to_string(&path).unwrap().lines().count();
    let episodes = bot(&format!("episodes 2 '{path}'"));
    assert_eq!(
        faults("--games 3 --move-time 0.1", &episodes),
        [const { Value::Null }; 3]
    );
    assert_eq!(notes(), 3);
    // Each position is a game, even one that goes on from the last.
    run_with("grade BOT -", &episodes, "44\n4414\n").success();
    assert_eq!(notes(), 5);
}

pub(crate) fn a_bot_has_its_start_time_to_save() {
    // The shell of the last ends at once, and leaves the bot to its child.
    #[cfg(unix)]
    let launched = |bot: &str| format!(r#"sh -c "exec 3<&0; {bot} <&3 &""#);
    for (args, input, wrap) in [
        (
            "match BOT zoey --games 2",
            "",
            str::to_owned as fn(&str) -> String,
        ),
        ("grade BOT -", "44\n", str::to_owned),
        ("-c -b BOT", "", str::to_owned),
        #[cfg(unix)]
        ("match BOT zoey --games 2", "", launched),
    ] {
        // It adds a line at its start, and another a second after its input has ended.
        let path = empty_file("saves");
        run_with(args, &wrap(&bot(&format!("saves 0 '{path}'"))), input)
            .success()
            .stderr(contains("waiting up to 10 s").and(contains("killed").not()));
        assert_eq!(std::fs::read_to_string(&path).unwrap().lines().count(), 2);
    }
}

pub(crate) fn a_bot_that_does_not_end_is_killed_with_a_note() {
    run_with(
        "match BOT zoey --games 1 --start-time 0.5",
        &bot("lingers 0"),
        "",
    )
    .success()
    .stderr(contains("was killed").and(contains("--start-time")));
}

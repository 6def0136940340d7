//! Ratings, openings and the lists of mistakes.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use crate::helpers::json;
use crate::support::{PROJ2, run, stdout};

fn report(args: &str, input: &str) -> Value {
    json(run(PROJ2, &format!("{args} --json"), input).success())
}

fn list<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object[key].as_array().unwrap()
}

pub(crate) fn three_players_get_ratings() {
    let args = "match easy zoey hard --games 30 --seed 1";
    let all = report(args, "");
    let [easy, zoey, hard] = list(&all, "ratings") else {
        panic!("{all}")
    };
    assert_eq!(zoey["name"], "Zoey");
    assert!(zoey["elo"].as_f64() < easy["elo"].as_f64());
    assert!(easy["interval"][1].as_f64() < hard["interval"][0].as_f64());
    assert_eq!(list(&all, "pairings").len(), 3);
    assert_eq!(
        all["pairings"][0],
        report("match easy zoey --games 30 --seed 1", "")
    );
    run(PROJ2, "match zoey hard zoey --games 10 --seed 1", "")
        .stdout(contains("took no point").and(contains("not clear")));
    run(PROJ2, &format!("match {}", "zoey ".repeat(201)), "")
        .code(2)
        .stderr(contains("200 players"));
    run(
        PROJ2,
        &format!("match --games 52 {}", "zoey ".repeat(200)),
        "",
    )
    .code(2)
    .stderr(contains("--games 50"));
}

pub(crate) fn repeated_games_are_no_evidence() {
    let args = "match hard zoey --openings start --seed 1";
    let (many, two) = (
        report(&format!("{args} --games 40"), ""),
        report(&format!("{args} --games 2"), ""),
    );
    assert_eq!(
        [
            &many["wins"],
            &many["repeats"],
            &many["games"][0]["opening"]
        ],
        [40, 38, 0]
    );
    let low = |report: &Value| report["interval"][0].as_f64().unwrap();
    assert!((low(&many) - low(&two)).abs() < 1e-9);
    run(PROJ2, &format!("{args} --games 40"), "").stdout(
        contains("38 games repeated")
            .and(contains("not clear"))
            .and(contains("empty board")),
    );
    assert_eq!(
        report(
            "match random random --openings start --games 20 --seed 1",
            ""
        )["repeats"],
        0
    );
}

pub(crate) fn openings_come_from_a_file() {
    let args = "match zoey zoey --openings - --games 6";
    let played = report(
        args,
        "id,position\n1,445\n2,_______/_______/_______/_______/_______/______X\n",
    );
    let opening = |game: &Value| {
        game["moves"].as_str().unwrap()[..game["opening"].as_u64().unwrap() as usize].to_owned()
    };
    let openings = Vec::from_iter(list(&played, "games").iter().map(opening));
    assert_eq!(openings, ["445", "445", "7", "7", "445", "445"]);
    assert_eq!(played["repeats"], 2);
    for (input, cause) in [
        ("44\n1212121\n", "line 2: the game is over"),
        ("", "no position"),
    ] {
        run(PROJ2, args, input)
            .code(1)
            .stdout("")
            .stderr(contains(cause));
    }
}

pub(crate) fn each_opening_of_a_file_is_played_or_the_report_says_how_many() {
    let file = stdout(PROJ2, "sample 130 --seed 1 --discs 30", "");
    let args = "match zoey zoey --openings -";
    let played = report(args, &file);
    let starts = list(&played, "games").iter().map(|game| {
        let (moves, side) = (game["moves"].as_str(), game["a_plays"].as_str());
        (&moves.unwrap()[..30], side.unwrap())
    });
    assert!(starts.eq(file.lines().flat_map(|moves| [(moves, "X"), (moves, "O")])));
    run(PROJ2, args, &*file).stdout(contains("260 games from the 130 given openings"));

    let fewer = format!("{args} --games 9");
    run(PROJ2, &fewer, &*file).stdout(contains("the first 5 of the 130 given openings"));
    let counts = serde_json::json!({ "given": 130, "used": 5 });
    assert_eq!(report(&fewer, &file)["openings"], counts);
    run(PROJ2, args, "44\n".repeat(50_001))
        .code(2)
        .stderr(contains("100002 games").and(contains("--games")));
    run(PROJ2, "match zoey zoey --openings start", "").stdout(contains("200 games"));
}

pub(crate) fn every_mistake_is_listed_for_solve() {
    let played = report("match random easy --games 10 --seed 1", "");
    let blunders = Vec::from_iter(
        list(&played, "games")
            .iter()
            .flat_map(|game| list(game, "blunders")),
    );
    for who in ["a", "b"] {
        assert_eq!(
            played[who]["blunders"],
            blunders.iter().filter(|b| b["by"] == who).count()
        );
    }
    let card = report(
        "grade zoey -",
        &stdout(PROJ2, "sample 40 --seed 1 --discs 16-24", ""),
    );
    let misses = list(&card, "misses");
    assert!(misses.len() > 3 && card["good"] == 40 - misses.len());

    let mistakes = Vec::from_iter(blunders.into_iter().chain(misses));
    let lines: String = mistakes
        .iter()
        .map(|mistake| format!("{mistake}\n"))
        .collect();
    let solved = stdout(PROJ2, "solve --all --weak", lines);
    assert_eq!(solved.lines().count(), mistakes.len());
    for (mistake, row) in mistakes.iter().zip(solved.lines()) {
        let scores = Vec::from_iter(
            row.split_whitespace()
                .skip(1)
                .map(|s| s.parse::<i32>().unwrap()),
        );
        let best = (1..=7).filter(|column| Some(&scores[column - 1]) == scores.iter().max());
        assert_eq!(mistake["better"], Value::from_iter(best));
        assert!(!list(mistake, "better").contains(&mistake["played"]));
    }
}

#[cfg(target_os = "linux")]
pub(crate) fn running_out_of_memory_is_an_error() {
    let limited = |kilobytes: u32, args: &str| {
        let script = format!("ulimit -c 0; ulimit -d {kilobytes}; exec \"$0\" {args}");
        assert_cmd::Command::new("sh")
            .args(["-c", &script, PROJ2])
            .assert()
    };
    limited(2_000, "sample 100000000 --discs 12 >/dev/null")
        .code(1)
        .stderr(contains("out of memory after"));
    // A small allocation that fails ends the process, so only the record keeps the games.
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("games.csv");
    let args = "match zoey zoey --games 100000 --openings start --memory 1 --threads 1 --record";
    limited(12_000, &format!("{args} '{}'", record.display()))
        .failure()
        .stderr(contains("out of memory").or(contains("memory allocation")));
    assert!(std::fs::read_to_string(record).unwrap().lines().count() > 100);
}

#[cfg(target_os = "linux")]
pub(crate) fn a_table_that_does_not_fit_is_an_error() {
    let positions = stdout(PROJ2, "sample 8 --seed 1 --discs 14", "");
    let grade = |kilobytes: usize| {
        let script = format!("ulimit -v {kilobytes}; exec \"$0\" grade \"$1\" - --threads 2");
        assert_cmd::Command::new("sh")
            .args(["-c", &script, PROJ2, &crate::helpers::bot("none 0")])
            .write_stdin(&*positions)
            .assert()
    };
    grade(1_000_000).success();
    grade(70_000).code(1).stderr(contains("a table of 64 MB"));
}

//! A class's tournament: a table of players, broken bots, games at once, and the record.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use connect4_core::Game;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::helpers::{bot, json};
use crate::support::{PROJ2, command, stdout};

/// Runs `proj2 match` with `args` in `folder`, with `table` as its file `class.csv`.
fn play(folder: &TempDir, table: impl AsRef<[u8]>, args: &str) -> Assert {
    fs::write(folder.path().join("class.csv"), table).unwrap();
    let mut command = command(PROJ2, &format!("match --players class.csv --seed 1 {args}"));
    command.current_dir(folder);
    assert_cmd::Command::from_std(command).assert()
}

/// The rows of `count` bots that all play differently, and sign the file `pids` in `subs`.
fn students(folder: &TempDir, count: usize) -> Vec<String> {
    fs::create_dir(folder.path().join("subs")).unwrap();
    let row = |n| format!("Student {n},{},subs\n", bot(&format!("student {n} pids")));
    (0..count).map(row).collect()
}

fn table(rows: &[String]) -> String {
    format!("name,command,folder\n{}", rows.concat())
}

fn names(list: &Value) -> Vec<&str> {
    let list = list.as_array().unwrap().iter();
    list.map(|row| row["name"].as_str().unwrap()).collect()
}

/// The rows of a record, without its header.
fn record(path: &Path) -> Vec<Vec<String>> {
    let rows = csv::Reader::from_path(path).unwrap().into_deserialize();
    rows.map(Result::unwrap).collect()
}

/// The process ids of the bots that were started. None of them may be left.
fn started_and_ended(folder: &TempDir) -> usize {
    let pids = fs::read_to_string(folder.path().join("subs/pids")).unwrap();
    #[cfg(target_os = "linux")]
    assert!((pids.lines()).all(|pid| !Path::new("/proc").join(pid).exists()));
    pids.lines().count()
}

pub(crate) fn four_broken_bots_of_thirty_change_no_rating() {
    let folder = tempdir().unwrap();
    let sound = students(&folder, 26);
    let broken = [
        (
            "Syntax",
            bot("syntax 0 pids"),
            "SyntaxError: invalid syntax",
        ),
        ("Before", bot("words 1 pids"), "answered \"I play"),
        ("After", bot("twice 1 pids"), "besides its answer"),
        (
            "Missing",
            "./absent".to_owned(),
            "Cannot start \"./absent\"",
        ),
    ];
    let mut all = sound.clone();
    for (index, (name, command, _)) in broken.iter().enumerate() {
        all.insert(9 * index, format!("{name},{command},subs\n"));
    }
    // The built-in players' luck must not depend on their places in the table either.
    let args = "easy random --games 2 --move-time 60";
    let without = play(&folder, table(&sound), args).success();
    let with = play(
        &folder,
        table(&all),
        &format!("{args} --jobs 2 --record games.csv"),
    )
    .code(1)
    .stderr(contains("\"Missing\" is set aside").and(contains("4 of 32 players")));
    let [with, without] =
        [with, without].map(|run| String::from_utf8(run.get_output().stdout.clone()).unwrap());
    let (ranking, set_aside) = with.split_once("\nSet aside").unwrap();
    assert_eq!(ranking, without);
    assert!(ranking.matches("  Student ").count() == 26 && !ranking.contains("Pairing"));
    let set_aside = Vec::from_iter(set_aside.split_whitespace()).join(" ");
    for (name, _, cause) in broken {
        assert!(
            set_aside.split_once(name).unwrap().1.contains(cause),
            "{set_aside}"
        );
    }
    assert_eq!(record(&folder.path().join("games.csv")).len(), 28 * 27);
    assert!(started_and_ended(&folder) >= 2 * 26);
}

pub(crate) fn games_at_once_are_the_same_games_and_the_record_has_them() {
    let folder = tempdir().unwrap();
    let mut rows = students(&folder, 2);
    rows.push("=1+1,random\n007,easy\n\"Zoë \"\"Z\"\", Jr\",zoey\nLost,./bot,nowhere\n".into());
    let run = |args| {
        json(
            play(
                &folder,
                table(&rows),
                &format!("--games 5 --move-time 60 --json {args}"),
            )
            .code(1),
        )
    };
    let report = run("--jobs 7 --record games.csv");
    assert_eq!(report, run("--jobs 1"));
    assert_eq!(
        names(&report["ratings"])[2..],
        ["=1+1", "007", "Zoë \"Z\", Jr"]
    );
    assert_eq!(names(&report["set_aside"]), ["Lost"]);
    assert!(report["complete"] == true && report.to_string().contains("there is no folder"));

    let mut expected = Vec::new();
    for pairing in report["pairings"].as_array().unwrap() {
        for game in pairing["games"].as_array().unwrap() {
            let seats = if game["a_plays"] == "X" {
                ["a", "b"]
            } else {
                ["b", "a"]
            };
            let names = seats.map(|seat| pairing[seat]["name"].as_str().unwrap());
            let [x, o] = names.map(|name| name.replace("=1", "'=1").replace("007", "'007"));
            let game: Game = game["moves"].as_str().unwrap().parse().unwrap();
            let winner = game.board().status().winner();
            expected.push([
                x,
                o,
                winner.map_or("draw".into(), |side| side.to_string()),
                game.to_string(),
            ]);
        }
    }
    let path = folder.path().join("games.csv");
    let rows = record(&path).into_iter();
    let mut rows = Vec::from_iter(rows.map(|row| [1, 2, 3, 6].map(|index| row[index].clone())));
    for [.., moves] in &mut rows {
        assert!(moves.parse::<f64>().is_err());
        *moves = moves.replace(' ', "");
    }
    let solved = stdout(PROJ2, "solve", fs::read(&path).unwrap());
    assert!(
        (solved.lines().map(|line| line.split(' ').next().unwrap()))
            .eq(rows.iter().map(|row| &row[3]))
    );
    rows.sort();
    expected.sort();
    assert_eq!(rows, expected);
}

pub(crate) fn a_bot_that_is_not_asked_has_not_passed_its_trial() {
    // In the first game O is to move, and Zoey wins on the spot.
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("late.txt"), "7171615\n").unwrap();
    let rows = [format!("Ada,{}\n", bot("syntax 0"))];
    let args = "zoey easy --openings late.txt --games 20 --json";
    let report = json(play(&folder, table(&rows), args).code(1));
    assert!(names(&report["set_aside"]) == ["Ada"] && report["complete"] == true);
}

pub(crate) fn a_record_replaces_no_file_and_is_not_left_empty() {
    let folder = tempdir().unwrap();
    let table = "name,command\nAda,./absent\nBob,easy\n";
    play(&folder, table, "--record class.csv")
        .code(1)
        .stdout("")
        .stderr(contains("it exists"));
    assert_eq!(
        fs::read_to_string(folder.path().join("class.csv")).unwrap(),
        table
    );
    play(&folder, table, "--record games.csv")
        .code(1)
        .stderr(contains("cannot start"));
    assert!(!folder.path().join("games.csv").exists());
}

pub(crate) fn each_bot_that_faults_gets_its_count_and_first_cause() {
    let rows = [("Ada", "crash 3"), ("Bob", "zero 3")];
    let rows = rows.map(|(name, fault)| format!("{name},{}\n", bot(fault)));
    let (folder, args) = (tempdir().unwrap(), "zoey --games 6 --move-time 60");
    let report = json(play(&folder, table(&rows), &format!("{args} --json")).success());
    let games = report["pairings"].as_array().unwrap().iter();
    let games = games.flat_map(|pairing| pairing["games"].as_array().unwrap());
    for (index, (name, cause)) in [("Ada", "exit code 3"), ("Bob", "answered \"0\"")]
        .into_iter()
        .enumerate()
    {
        let count = (games.clone())
            .filter(|game| game["fault"].as_str().is_some_and(|f| f.contains(cause)))
            .count();
        let rating = &report["ratings"][index];
        assert!(count > 5 && rating["faults"] == count, "{rating}");
        assert!(
            rating["first_fault"]["fault"]
                .as_str()
                .unwrap()
                .contains(cause)
        );
        let position = rating["first_fault"]["position"].as_str().unwrap();
        play(&folder, table(&rows), args).stdout(contains(format!(
            "  {name}: {count}\n    In the first, at {position},"
        )));
    }
}

#[cfg(unix)]
pub(crate) fn a_large_class_needs_few_open_files() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("class.csv"),
        table(&students(&folder, 100)),
    )
    .unwrap();
    let args = "match --players class.csv --games 1 --jobs 4 --move-time 60";
    let limited = |files: usize| {
        let script = format!("ulimit -n {files}; exec \"$0\" {args}");
        let mut shell = assert_cmd::Command::new("sh");
        shell
            .args(["-c", &script, PROJ2])
            .current_dir(&folder)
            .assert()
    };
    limited(190)
        .success()
        .stdout(contains("4950 games").and(contains("fault").not()));
    assert!(started_and_ended(&folder) < 1000);
    // What the system refuses is no bot's fault.
    limited(40)
        .code(1)
        .stdout(contains("Set aside").not())
        .stderr(contains("this many programs"));
}

pub(crate) fn a_table_is_read_as_spreadsheets_save_it() {
    let folder = tempdir().unwrap();
    let text = "\u{FEFF}Class 7b\t\t\r\n\t\t\r\nID\t Command\tNAME\r\n1\teasy\tZoë\r\n\t\t\r\n2\tZoey\tLi, Wei ";
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for table in [
        utf16,
        "name,command\rZoë,easy\r\"Li, Wei\",zoey\r".into(),
        "sep=;\nname;command;folder\nZoë;easy;\nLi, Wei;zoey;;\n".into(),
        "\"name\",\"command\"\n\nZoë, easy\n\"Li, Wei\",zoey\n".into(),
    ] {
        play(&folder, table, "--games 1")
            .success()
            .stdout(contains("A: Zoë\nB: Li, Wei\n"));
    }
    let many = Vec::from_iter((0..201).map(|n| format!("{n},zoey\n")));
    for (table, cause) in [
        (&b"Ada,easy\nBob,hard\n"[..], "no header"),
        (b"name,command,name\n", "line 1: the header has"),
        (b"name,command\nAda,easy\n", "players, not 1"),
        (
            b"name,command\nAda,easy\nAda,hard\n",
            "line 3: an earlier row",
        ),
        (b"name,command\nAda,\n", "line 2: the command is empty"),
        (b"name,command\n,easy\n", "line 2: the name is empty"),
        (
            b"name,command\nLi, Wei,easy\n",
            "line 2: the row has more cells",
        ),
        (
            b"name,command,note\nAda,easy,\"late\nBob,hard,\n",
            "line 2: a quote",
        ),
        (
            b"name,command\nZo\xEB,easy\n",
            "line 2: the text is not UTF-8",
        ),
        (self::table(&many).as_bytes(), "line 202: the most are 200"),
    ] {
        play(&folder, table, "")
            .failure()
            .stdout("")
            .stderr(contains(cause));
    }
}

//! The three rules by which `proj2` reads a file, each as a file and through a pipe.

use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use assert_cmd::assert::{Assert, OutputAssertExt};
use connect4_core::CellOrder;
use predicates::prelude::*;
use predicates::str::contains;

use crate::layouts::{boards, cells};
use crate::support::{PROJ2, command, run, run_on};

/// The path of a file with this `text`.
fn saved(text: &str) -> PathBuf {
    let name = format!("rules {:?}", std::thread::current().id());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    path
}

/// The runs of `solve` on `file`: by its name, after `<` and in a pipe.
fn runs(flags: &str, file: &str) -> [Assert; 3] {
    let (args, path) = (format!("solve {flags}"), saved(file));
    let named = command(PROJ2, &args).arg(&path).assert();
    let redirected = run_on(PROJ2, &args, File::open(&path).unwrap(), Stdio::piped());
    [named, redirected, run(PROJ2, &args, file)]
        .map(|finished| finished.append_context("file", file[..file.len().min(500)].to_owned()))
}

/// Checks that `file` gets no output, and one message with `advice`.
pub(crate) fn assert_refused(file: &str, advice: &str) {
    for finished in runs("", file) {
        let message = contains("No row is scored").and(contains(advice));
        let one_line = contains("\n").count(1);
        finished.code(1).stdout("").stderr(message.and(one_line));
    }
}

/// Checks the last word of each line of the output, and that only an `invalid` is a failure.
pub(crate) fn assert_scores(flags: &str, file: &str, scores: &str) {
    for finished in runs(flags, file) {
        let finished = finished.code(i32::from(scores.contains("invalid")));
        let rows = String::from_utf8_lossy(&finished.get_output().stdout);
        let found = Vec::from_iter(rows.lines().flat_map(|row| row.rsplit(' ').next()));
        assert_eq!(found.join(" "), scores, "{file}");
    }
}

#[test]
fn one_row_in_another_convention_refuses_the_file_and_both_ways_out_work() {
    let file = "4455\n".repeat(99) + "606060";
    assert_refused(
        &file,
        "line 100 (606060): move 2 is '0', but columns start at 1. If columns count from 0, give \
         --zero-based. If this is a typo, mend it or give --one-based.",
    );
    assert_scores("--one-based", &file, &("18 ".repeat(99) + "invalid"));
    assert_scores("--zero-based", "3344\n606060", "18 18");
    assert_refused("?moves=3344\n?moves=606060", "--zero-based");

    let uci = |games: &[&str]| boards(games, ["b", "x", "o"], CellOrder::Columns);
    let lost_a_disc = uci(&["4455", "4455", "4455"]) + &uci(&["1727"]).replacen('x', "b", 1);
    assert_refused(&lost_a_disc, "give --first o.");
    assert_refused(&lost_a_disc, "mend it or give --first x.");
    assert_scores("--first x", &lost_a_disc, "18 18 18 invalid");

    let upside_down = "4455\n___XX__/___OO__/_______/_______/_______/_______";
    assert_refused(upside_down, "mend it or give --cell-order rows.");
    assert_scores("--cell-order rows", upside_down, "18 invalid");
}

#[test]
fn a_row_that_is_legal_under_no_convention_costs_only_itself() {
    for row in [
        "4483",
        "7700",
        "4444444",
        "44 53",
        "44 5 3",
        "3,red,4455",
        "4 4 5 3",
        "N/A",
    ] {
        assert_scores("", &format!("4455\n{row}\n44553"), "18 invalid -18");
    }
    assert_scores("", "4483\n4455", "invalid 18");
}

#[test]
fn a_pipe_stops_at_a_doubtful_row_and_tells_of_its_earlier_answers() {
    let mut talk = command(PROJ2, "solve");
    let talk = talk.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut talk = talk.stderr(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(talk.stdout.take().unwrap()).lines();
    // The input stays open, so it is the program that ends the conversation.
    let mut input = talk.stdin.take().unwrap();
    for (question, answer) in [
        ("4", Some("4 -1")),
        ("48", Some("invalid")),
        ("606060", None),
    ] {
        writeln!(input, "{question}").unwrap();
        assert_eq!(answers.next().map(Result::unwrap).as_deref(), answer);
    }
    let told = contains("--zero-based").and(contains("may have been misread"));
    let finished = talk.wait_with_output().unwrap();
    finished.assert().code(1).stderr(told);
}

#[test]
fn a_position_followed_by_words_is_a_title_or_an_error() {
    for (file, scores) in [
        ("2 easy wins\n4455\n44553", "18 -18"),
        ("100 games, sorted\n\nMade on 3 May\n4455", "18"),
        ("10 wins\n4455", "18"),
        ("Positions to learn\n4455,18", "18"),
        ("Moves to learn\n4455\n3 hard ones", "18 invalid"),
        ("#why?\n# 1, 2, 3\n4455#easy", "18"),
        ("7 games of ours\nid,moves\n1,4\n2,3", "-1 0"),
        ("game,score\n4455,18", "18"),
        ("{\"a note\": \"no game\"}\n{\"moves\": 4455}", "invalid 18"),
        (
            "4455\n44 is good\n440 too\n44 1 easy",
            "18 invalid invalid invalid",
        ),
        ("4455\nd1 d2 is good\n?pos=44 is good", "18 invalid invalid"),
        (
            "4455 win\n4455 18 WIN\n4455 # so easy\n4455,so easy",
            "18 18 18 18",
        ),
        (
            "moves\n4455\n445 5\n445 0\n44,1",
            "18 invalid invalid invalid",
        ),
        ("moves\n4 4 5 5\n4455 # a note", "18 18"),
        ("id,moves\n1,445 0\n2,4455", "invalid 18"),
        ("moves score\n4455 18\n445 5 18", "18 invalid"),
        (
            "\"moves\"\t\"n\"\n\"7\"\t\"4455\"\t4\n\"9\"\t\"44553\"\t5",
            "18 -18",
        ),
        ("\"moves\"\n\"1\" \"4455\"", "18"),
    ] {
        assert_scores("", file, scores);
    }
    for column in ["2", "moves"] {
        let table = "\"moves\" \"n\"\n\"1\" \"4455\" 4";
        assert_scores(&format!("--column {column}"), table, "18");
    }
    assert_scores("--column 1", "4455 Ada", "18");
    for finished in runs("", "4455 a trap\n44553 another") {
        finished.code(1).stdout("").stderr(contains("title"));
    }
}

#[test]
fn rows_with_notes_at_the_top_are_not_all_skipped_as_titles() {
    for file in [
        "4455 W\n44553 L\n44 draw",
        "My games\n4455 a trap\n\n?pos=44553 another\n44",
    ] {
        assert_refused(file, "Put # before a title or a note, or give --column 1.");
    }
    assert_scores("--column 1", "4455 W\n44553 L\n44 draw", "18 -18 1");
    assert_scores("", "2 easy wins\n# 3 May 2030\n4455", "18");
}

#[test]
fn best_moves_scores_and_node_counts_are_no_rivals() {
    let (game, late) = ("434434433336111166", "4344344333361111666");
    for rest in ["6 2", "2 12345 67", "2 1234567", "6 2 win"] {
        assert_scores("", &format!("{game} {rest}"), "2");
        assert_scores("", &format!("{game} {rest}\n{late} {rest}"), "2 -2");
    }
    // In the first row alone, any field could be the position.
    assert_scores("", &format!("3 0 4\n{game} 2 6"), "0 2");
    let board = cells("4455", ["0", "1", "2"], CellOrder::Rows).join(",");
    assert_scores("", &format!("{board},0,2"), "18");
}

#[test]
fn the_reader_never_chooses_among_columns() {
    let board = cells("4455", ["0", "1", "2"], CellOrder::Rows).join(",");
    let json = format!(r#"{{"board":[{board}],"moves":[1,2]}}"#);
    for (file, column, right) in [
        ("3,red,4455\n5,red,4453", "3", "18 -2"),
        ("1,red,4455\n10,red,4483", "3", "18 invalid"),
        ("4455,4453,1", "2", "-2"),
        ("Positions to learn\n12 4455", "2", "18"),
        ("4\t4455\n4\t44553", "2", "18 -18"),
        ("id,move\n1,4\n2,3", "2", "-1 0"),
        (&format!("0,{board}\n1,{board}\n2,{board}"), "2", "18 18 18"),
        (&format!("12,{board}"), "2", "18"),
        ("game,moves\n4455,4\n44553,5", "game", "18 -18"),
        ("position,moves\n1,4455\n8,4453", "moves", "18 -2"),
        (r#"{"position":3,"game":"4455"}"#, "game", "18"),
        (&json, "board", "18"),
        (&json.replace("board", "obs"), "obs", "18"),
        (&format!("state,moves\n\"{board}\",123"), "state", "18"),
    ] {
        let flag = format!("--column {column}");
        assert_refused(file, &flag);
        assert_scores(&flag, file, right);
    }
    for file in [
        // A row for each move: the game's number, the ply, the side and the column.
        "21,0,1,3\n21,1,2,4\n22,0,1,2",
        "1,red,3344\n2,red,606060",
        "1,4453.0\n2,4455.0",
        "4 4\n4 4 5\n4 4 5 3",
        "43443443 333\n4455",
    ] {
        assert_refused(file, "could each be the position");
    }
    assert_refused("id,moves\n1,4455\nmoves,id\n4455,2", "another table");
    assert_refused("4455\nid,moves\n1,44", "another table");
    let refusal = contains("could each be");
    run(PROJ2, "analyze -", json).code(2).stderr(refusal);
}

#[test]
fn output_that_is_appended_to_the_input_is_not_read() {
    let game = "4344344333361111665556554577117766";
    let path = saved(&format!("{game}\n").repeat(40_000));
    let output = OpenOptions::new().append(true).open(&path).unwrap();
    let mut solve = command(PROJ2, "solve");
    solve.arg(&path).stdout(output).assert().success();
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(text.lines().count(), 80_000);
}

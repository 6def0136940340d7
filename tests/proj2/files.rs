//! The files that `proj2 solve` reads.

use predicates::prelude::*;
use predicates::str::{contains, is_match};

use crate::support::{PROJ2, run, stdout};

/// The grid of `4455`, which X wins with its fourth disc.
pub(crate) const GRID: &str = "_______/_______/_______/_______/___OO__/___XX__";

/// The cells of `4455` row by row, with `second` for O.
pub(crate) fn cells(second: &str) -> String {
    "0,".repeat(28) + &format!("0,0,0,{second},{second},0,0,0,0,0,1,1,0,0")
}

/// The same as the UCI data set has it.
fn uci() -> String {
    "b,".repeat(18) + &"x,o,b,b,b,b,".repeat(2) + &["b"; 12].join(",")
}

/// A header of 42 numbered names.
fn names(prefix: &str) -> String {
    Vec::from_iter((0..42).map(|n| format!("{prefix}{n}"))).join(",")
}

/// Checks that `file` gives `rows` and no complaint.
fn assert_read(flags: &str, file: &str, rows: &str) {
    run(PROJ2, &format!("solve {flags}"), file)
        .append_context("file", file.to_owned())
        .success()
        .stdout(rows.to_owned())
        .stderr("");
}

#[test]
fn a_header_says_where_the_position_is() {
    // A board as NumPy prints it.
    let printed = format!(
        "[{}[0 0 0 2 2 0 0]\n [0 0 0 1 1 0 0]]",
        "[0 0 0 0 0 0 0]\n ".repeat(4)
    );
    assert_read(
        "",
        &format!("board,v\n\"{printed}\",1"),
        &format!("{GRID} 18\n"),
    );
    for (flags, file) in [
        ("", ",moves,score\n1111,4455,18"),
        ("", "moves;score\n4455;18"),
        ("", "\u{FEFF}ID\tScore\tPosition\r\n1\t18\t4455\r\n"),
        ("", "\"id\",\"Moves\"\n\"1\",\"4455\"\n,\n\"\",\"\""),
        ("", "id, note, moves\n1,\"a, \"\"b\"\"\n\n4\", 4455"),
        ("", "moves\n4455"),
        ("--column 1", "sep=;\nline;x\n4455;1"),
        ("", "moves score\n4455 18"),
        ("", "tag,moves\n#team,4455"),
        ("", "id,moves\n# 1,4455"),
        ("", "name,moves\n#Н/Д,4455"),
        ("--column 2", "# team, moves\n#team,4455"),
        ("", "\"row\nnumber\",moves\n1,4455"),
        ("", "id,note,moves\n1,\"a, b\nc, d\",4455"),
        ("", "moves,note\n4455,\"a\n\nb\""),
        ("--column 2", "\"moves\" \"score\"\n\"1\" \"4455\" 18"),
        ("", "moves,opening,state\n4455,4,ACTIVE"),
        ("", &format!("moves,board,v\n4455,\"{printed}\",1")),
        (
            "--column moves",
            &format!("moves,board,v\n4455,\"{printed}\",1"),
        ),
        ("", "moves score best\n4455 18 3"),
        ("", "id,moves\n{00C0FFEE-0000-4000-8000-000000000001},4455"),
        ("", "moves,current_player\n4455,0"),
        (
            "",
            "{\"loss\": NaN, \"low\": -Infinity, \"moves\": \"4455\"}",
        ),
        ("", "sep=;\n#;moves\n#1;4455"),
        ("", "\"#\",\"moves\"\n1,4455"),
        ("", "phase,moves\nopening,4455"),
        ("", "note,moves\n5\" disc,4455"),
        ("", "Positions,\nid,moves\n1,4455"),
        ("", "Positions,,\n,sequence,score\n1,4455,18"),
        (
            "",
            "{\"moves\":\"4455\",\"rows\":6,\"columns\":7,\"inarow\":4}",
        ),
        ("", "moves,1,2,3,4,5,6,7\n4455,1,1,1,1,1,1,1"),
        ("", "id,moves\n1,\"[4, 4, 5, 5]\""),
        ("", &format!("board,moves\n\"[{}]\",4455", cells("2"))),
        ("--column line", "moves,Line\n4,4455"),
        ("--column 2", "number,line\n4,4455"),
        ("--column 2", ",0\n0,4455"),
        ("--column 3", "3,red,4455"),
        ("--column 2", "12  4455 x"),
        ("--column 1", "d1 d2 e1 e2"),
        ("--column 2", "12 D1 D2 E1 E2"),
        ("--column 1", "d1 d2 e1 e2,c1"),
        ("--column 1", "d1d2e1e2 note"),
        ("", "https://example.org/?pos=4455,2"),
        ("", "[4455],18"),
        ("", &format!("\"4455\"{}", ", 9".repeat(45))),
        ("", "{\"id\": 1, \"moves\": \"4455\"}"),
        ("", "{\"moves\": 4455}"),
        ("", r#"{"moves": 4455, "configuration": {"moves": 1}}"#),
        ("--column p", "{\"moves\": 4, \"p\": [4, 4, 5, 5]}"),
    ] {
        assert_read(flags, file, "4455 18\n");
    }
}

#[test]
fn rows_of_cells_are_boards() {
    let reversed = |line: &str| Vec::from_iter(line.rsplit(',')).join(",");
    let books =
        Vec::from_iter(('A'..='G').flat_map(|c| (1..=6).map(move |row| format!("{c}{row}"))))
            .join(",");
    for (flags, file) in [
        ("", cells("2")),
        ("", cells("-1") + ",-1"),
        ("", cells("-1").replace(',', ".0;") + ".0"),
        ("", cells("-1").replace(',', ",0;") + ",0;18,0"),
        ("", cells("2").replace(',', ",0\t") + ",0"),
        (
            "",
            format!(
                "{}\n{},0",
                names("c").replace(',', ";"),
                cells("2").replace(',', ",0;")
            ),
        ),
        (
            "",
            cells("2").replace(',', ".000000000000000000e+00 ") + ".000000000000000000e+00",
        ),
        (
            "--column 2",
            format!("{},V42\n1,{}", names("V"), cells("2")),
        ),
        (
            "--column V1",
            format!("{},V42\n1,{}", names("V"), cells("2")),
        ),
        ("", cells("2").replace(',', " ")),
        ("", uci() + ",win"),
        (
            "",
            format!(",{}\n1,{}", reversed(&names("")), reversed(&cells("2"))),
        ),
        ("", GRID.replace('/', "")),
        ("", GRID.replace('/', "") + "|win"),
        ("", cells("2").replace(',', "") + "|1"),
        ("", cells("2").replace(',', "E+00,") + "E+00"),
        ("", cells("2").replace(',', ",00E+00;") + ",00E+00"),
        ("", GRID.replace('/', "").replace('_', ".").to_lowercase()),
        ("", format!("Game State,Best Move\n\"{}\",1", cells("2"))),
        (
            "--column board",
            format!("{{\"moves\": [1, 2, 3], \"board\": [{}]}}", cells("2")),
        ),
        ("", format!("{}\n{}", reversed(&books), reversed(&uci()))),
        (
            "",
            format!(
                "{books}\n{}",
                uci().replace('b', "0").replace('x', "1").replace('o', "2")
            ),
        ),
        (
            "",
            format!("{}\n{}", reversed(&names("c")), reversed(&cells("2"))),
        ),
        ("", format!("{},class\n{},win", names("a"), uci())),
        ("", format!(",{}\n1,{}", names(""), cells("2"))),
        ("", format!("{}\n{}", names(""), cells("2"))),
        (
            "",
            format!("Unnamed: 0,won,{}\n1,1,{}", names("pos_"), cells("2")),
        ),
        ("--column 2", format!("1,{}", cells("2"))),
        ("", format!("{{\"board\": [{}], \"mark\": 1}}", cells("2"))),
    ] {
        assert_read(flags, &file, &format!("{GRID} 18\n"));
    }
    // X has the top left cell, so this row starts like the game `1`.
    let tall = "2,0,0,0,0,0,0,1,0,0,0,0,0,0,".repeat(2) + "2,0,2,2,0,0,0,1,0,1,1,1,0,0";
    let tall = tall.replacen("2,0,0,0,0,0,0,1", "1,0,0,0,0,0,0,2", 1);
    let grid = "X______/O______/O______/X______/O_OO___/X_XXX__";
    assert_eq!(stdout(PROJ2, "solve", tall), format!("{grid} -15\n"));
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    for (file, cause) in [
        ("4,45566E+11;3", "a spreadsheet has rounded the moves"),
        (
            "moves;score\n4,45566E+11;3",
            "a spreadsheet has rounded the moves",
        ),
        ("4,45566E+11", "a spreadsheet has rounded the moves"),
        ("#7,4453", "--column 2"),
        ("id,moves\n# a note", "1 fields, but the header has 2"),
        ("moves\n#Н/Д", "neither moves"),
        ("1,0,0,0,0,0,0,0,0,0", "42 cells, not 10"),
        ("4.45566E+11,3", "a spreadsheet has rounded the moves"),
        ("4453.0,-2", "decimal number"),
        ("#SPILL!", "move 1 is '#'"),
        ("#ERROR!,1", "move 1 is '#'"),
        ("#WERT!;1", "move 1 is '#'"),
        ("id,moves\n1,#REF!", "move 1 is '#'"),
        ("|_|_|_|X|_|_|_|", "drawn over several lines"),
        ("4 | .  .  .  X  .  .  . |", "drawn over several lines"),
        ("0 0 0 2 0 0 0", "drawn over several lines"),
        ("4 1 2", "separated"),
        ("#N/A,-1", "neither moves"),
        ("id,moves\n1,N/A", "neither moves"),
        ("NaN,1", "move 1 is 'N'"),
        ("{}\r{}", "carriage return"),
        // Any capitals with a `!` may be an error value in some language.
        ("#TODO!", "move 1 is '#'"),
        ("opening,4455", "--column 2"),
        (
            "{\"moves\":\"1212\",\"rows\":4,\"columns\":5,\"inarow\":3}",
            "another game",
        ),
        ("moves,In a row\n1212,5", "another game"),
        ("4,4,5,3", "separated"),
        ("44 53", "could each be the position"),
        ("\"445,362\",1", "separated"),
        ("1,4453,-2", "--column 2"),
        (",4453", "--column 2"),
        (",x", "empty"),
        ("id,moves\n1,", "empty"),
        ("moves\n\"\"", "empty"),
        (&format!("1,{}", cells("2")), "--column 2"),
        (
            &format!("{},V42\n1,{}", names("V"), cells("2")),
            "--column 2",
        ),
        ("44 1\r45 2", "carriage return"),
        ("moves,score\n1,4453,-2", "3 fields, but the header has 2"),
        ("id,moves,score\n4453,2", "2 fields, but the header has 3"),
        ("id,moves\n1,\"4453", "quote"),
        ("d1 d3", "row 3"),
        ("[{\"moves\": 4}]", "for an array"),
        ("{\"board\": [1, 2, 1]}", "42 cells, not 3"),
        ("{\"board\": []}", "42 cells, not 0"),
        ("{\"score\": 1}", "no column board or moves"),
        ("{\"moves\": ", "one object a line"),
        (&cells("2")[2..], "42 cells, not 41"),
        (&("0,".repeat(41) + "2"), "must have moved first"),
    ] {
        run(PROJ2, "solve", file)
            .append_context("file", file.to_owned())
            .code(1)
            .stdout(is_match("^(invalid\n)?$").unwrap())
            .stderr(contains(cause));
    }
    run(PROJ2, "solve --column line", "moves\n4")
        .code(1)
        .stderr(contains("no column line"));
}

#[test]
fn a_packed_file_is_refused_at_once() {
    for start in [&b"\x1F\x8B\x08"[..], b"PK\x03\x04"] {
        run(PROJ2, "solve", [start, b"\0\r\0\n44\n"].concat())
            .code(1)
            .stdout("")
            .stderr(contains("unpack it"));
    }
}

#[test]
fn one_position_may_have_decimal_commas_too() {
    let row = cells("2").replace(',', ",0;") + ",0";
    assert_eq!(
        stdout(PROJ2, "analyze -", row),
        stdout(PROJ2, "analyze -", GRID)
    );
}

#[test]
fn comments_and_scores_are_still_passed_over() {
    let file = "#OPENINGS\n#W/D/L\n4,-1\n#NOTE! these are openings\n#IMPORTANT! keep\n# N/A\n3 0\n44 1\n4455 18 # 4453";
    run(PROJ2, "solve", file)
        .success()
        .stdout("4 -1\n3 0\n44 1\n4455 18\n")
        .stderr("");
}

#[test]
fn a_stray_quote_a_second_header_or_a_faulty_row_loses_no_other() {
    for (file, rows) in [
        ("4455\n[\n4455", "4455 18\ninvalid\n4455 18\n"),
        (
            "moves\tnote\n4455\t\"a\n44\tb\n4455\tc \"d\"\n",
            "invalid\n44 1\n4455 18\n",
        ),
        (
            "moves,note\n4455,\"a\n48,b\n44,5\"\n",
            "invalid\ninvalid\n44 1\n",
        ),
        ("note,moves\n\"a,4455\nb,48", "invalid\ninvalid\n"),
        (
            "id,moves\n1,4455\nid,moves\n2,44",
            "4455 18\ninvalid\n44 1\n",
        ),
        ("[4, 8], opening\n4455", "invalid\n4455 18\n"),
        (
            "phase,moves\nend,4455\nopening,48\nend,4455",
            "4455 18\ninvalid\n4455 18\n",
        ),
    ] {
        run(PROJ2, "solve", file).code(1).stdout(rows);
    }
}

#[test]
fn fields_and_notations_mix() {
    run(PROJ2, "solve --column 2", "a,N/A\nb,4455").stdout("invalid\n4455 18\n");
    let both = format!("{},moves\n{}1,0,0,0,4", names("c"), "0,".repeat(38));
    assert_eq!(stdout(PROJ2, "solve", both), "4 -1\n");
    let json = stdout(PROJ2, "solve --zero-based --json", "3344");
    assert_eq!(stdout(PROJ2, "solve --zero-based", json), "3344 18\n");
    assert!(stdout(PROJ2, "solve", r#"{"moves": ""}"#).ends_with("_______ 1\n"));
    assert_eq!(
        stdout(PROJ2, "solve", "https://example.org/?pos=4,4,5,5"),
        "4455 18\n"
    );
}

#[test]
fn moves_counted_from_0_need_their_flag() {
    run(PROJ2, "solve", "3344\n606060")
        .code(1)
        .stderr(contains("give --zero-based"));
    assert_eq!(
        stdout(PROJ2, "solve --zero-based", "3344\n606060"),
        "3344 18\n606060 18\n"
    );
    run(PROJ2, "solve --zero-based", "717171")
        .code(1)
        .stderr(contains("columns end at 6"));
    run(PROJ2, "solve", "4480")
        .code(1)
        .stderr(contains("--zero-based").not());
}

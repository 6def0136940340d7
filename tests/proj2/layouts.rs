//! How `proj2` decides a source's one reading, and what it says when the rows contradict it.

use cli::solve::Batch;
use connect4_core::{Board, CellOrder, Column};
use connect4_files::InputFormat;
use connect4_solver::{RandomPositions, Solver};
use predicates::prelude::*;
use predicates::str::contains;

use crate::rules::assert_refused;
use crate::support::{PROJ2, run, stdout};

/// The cells after `moves`, in the `symbols` for empty, began and followed.
pub(crate) fn cells<'a>(moves: &str, symbols: [&'a str; 3], order: CellOrder) -> Vec<&'a str> {
    let (mut cells, mut heights) = (vec![symbols[0]; 42], [0; 7]);
    for (ply, digit) in moves.bytes().enumerate() {
        let column = usize::from(digit - b'1');
        let index = match order {
            CellOrder::Rows => 7 * (5 - heights[column]) + column,
            CellOrder::Columns => 6 * column + heights[column],
        };
        cells[index] = symbols[1 + ply % 2];
        heights[column] += 1;
    }
    cells
}

/// A row of cells for each of `games`.
pub(crate) fn boards(games: &[&str], symbols: [&str; 3], order: CellOrder) -> String {
    (games
        .iter()
        .map(|moves| cells(moves, symbols, order).join(",") + "\n"))
    .collect()
}

/// Names such as `a1`, with these `letters` and numbers up to `last`.
pub(crate) fn names(letters: &str, last: u8) -> Vec<String> {
    (letters
        .chars()
        .flat_map(|c| (1..=last).map(move |n| format!("{c}{n}"))))
    .collect()
}

/// The scores that `solve` gives `file`.
fn scores(flags: &str, file: &str) -> String {
    let rows = stdout(PROJ2, &format!("solve {flags}"), file);
    Vec::from_iter(rows.lines().map(|row| row.split_once(' ').unwrap().1)).join(" ")
}

#[test]
fn a_position_and_its_scores_are_no_choice() {
    let uci = cells("4455", ["b", "x", "o"], CellOrder::Columns).join(",");
    for file in [
        "4455\n44 1\n3 0\n4455,18".to_owned(),
        "moves,value\n4455,18.0".to_owned(),
        format!("{uci},win"),
        format!("{},class\n{uci},win", names("abcdefg", 6).join(",")),
        stdout(PROJ2, "solve --all", "4455\nstart"),
        stdout(PROJ2, "solve --all --json", format!("4455\nstart\n{uci}")),
    ] {
        run(PROJ2, "solve", file).success().stderr("");
    }
}

#[test]
fn rows_that_contradict_a_default_are_refused_with_the_flag_that_reads_them() {
    use CellOrder::{Columns, Rows};

    let upside_down = |file: String, width| -> String {
        let flip = |row: &str| {
            Vec::from_iter(
                Vec::from_iter(row.split(','))
                    .rchunks(width)
                    .map(|r| r.join(",")),
            )
            .join(",")
                + "\n"
        };
        file.lines().map(flip).collect()
    };
    let header = names("abcdefg", 6).join(",") + "\n";
    let mover_is_one =
        boards(&["4453"], ["0", "1", "-1"], Rows) + &boards(&["44553"], ["0", "-1", "1"], Rows);
    for (file, flag, right) in [
        (
            header + &boards(&["4453", "4455"], ["0", "2", "1"], Columns),
            "--first 2",
            "-2 18",
        ),
        (
            boards(&["4453", "44553"], ["b", "o", "x"], Columns),
            "--first o",
            "-2 -18",
        ),
        (
            boards(&["4453", "44553"], ["0", "-1", "1"], Rows),
            "--first -1",
            "-2 -18",
        ),
        (mover_is_one, "--to-move 1", "-2 -18"),
        (
            boards(&["", "4455"], ["0", "1", "2"], Columns),
            "--cell-order columns",
            "1 18",
        ),
        (
            boards(&["", "4455"], ["b", "x", "o"], Rows),
            "--cell-order rows",
            "1 18",
        ),
        (
            upside_down(boards(&["4453", "4455"], ["0", "1", "2"], Rows), 7),
            "--cell-order rows-up",
            "-2 18",
        ),
        (
            "___XX__/___OO__/_______/_______/_______/_______".to_owned(),
            "--cell-order rows-up",
            "18",
        ),
        ("3344\n606060".to_owned(), "--zero-based", "18 18"),
    ] {
        assert_refused(&file, flag);
        assert_eq!(scores(flag, &file), right);
    }
    // No reading mends these, so none is advised.
    let floating = "0,".repeat(17) + "1" + &",0".repeat(24);
    for file in [&floating.replacen("0,0,0", "0,0,1", 1), "0000000", "48,2"] {
        run(PROJ2, "solve", file)
            .code(1)
            .stderr(contains("--").not());
    }
}

#[test]
fn a_mover_that_the_row_states_is_used() {
    let row = |moves, symbols| cells(moves, symbols, CellOrder::Rows).join(",");
    let (one, two) = (["0", "1", "2"], ["0", "2", "1"]);
    let rows = [
        (row("4453", one), 1),
        (row("4453", two), 2),
        (row("44553", one), 2),
        (row("44553", two), 1),
    ];
    let header = Vec::from_iter((0..42).map(|n| format!("c{n}"))).join(",");
    for name in ["mark", "To Move", "current_player"] {
        let table = rows.iter().map(|(row, mover)| format!("\n{row},{mover}"));
        assert_eq!(
            scores("", &format!("{header},{name}{}", String::from_iter(table))),
            "-2 -2 -18 -18"
        );
        let json = rows
            .iter()
            .map(|(row, mover)| format!("{{\"board\":[{row}],\"{name}\":{mover}}}\n"));
        assert_eq!(scores("", &String::from_iter(json)), "-2 -2 -18 -18");
    }
    let unstated = String::from_iter(rows.iter().map(|(row, _)| format!("{row}\n")));
    assert_refused(&unstated, "either side began");
    assert_eq!(
        scores("", &format!("# {header},mark\n{},2", rows[1].0)),
        "-2"
    );
    // OpenSpiel counts its players from 0.
    let counted = format!("{header},current_player\n{},0\n{},1", rows[0].0, rows[2].0);
    assert_refused(&counted, "as in --first 1");
    assert_refused(&format!("{header},mark\n{},1", rows[2].0), "mark is \"1\"");
    assert_eq!(scores("--first 1", &counted), "-2 -18");
    // Kaggle also shows the board to the agent that is waiting.
    let waiting = format!(r#"{{"board":[{}],"mark":2,"step":4}}"#, rows[0].0);
    assert_eq!(scores("", &waiting), "-2");
}

#[test]
fn grade_and_openings_share_the_rule() {
    for command in ["grade easy -", "match easy easy --openings -"] {
        run(PROJ2, command, "3344\n606060")
            .code(1)
            .stdout(contains("Good").or(contains("won")).not())
            .stderr(contains("give --zero-based"));
    }
}

#[test]
fn every_command_that_reads_cells_takes_their_flags() {
    let board = cells("44553", ["0", "2", "1"], CellOrder::Columns).join(",");
    let grid = "44553".parse::<Board>().unwrap().to_string();
    for command in ["analyze", "-c -c --from"] {
        assert_eq!(
            stdout(
                PROJ2,
                &format!("{command} {board} --first 2 --cell-order columns"),
                ""
            ),
            stdout(PROJ2, &format!("{command} {grid}"), "")
        );
        run(PROJ2, &format!("{command} {board}"), "")
            .code(2)
            .stderr(contains("reads with --cell-order columns --first 2"));
    }
    let swapped = "_______/_______/_______/_______/___XX__/__OOO__";
    assert_eq!(
        stdout(PROJ2, "solve --first O", swapped),
        format!("{grid} -18\n")
    );
    assert_eq!(
        stdout(PROJ2, &format!("review {swapped}+26 --to-move x"), ""),
        stdout(PROJ2, &format!("review {grid}+26"), "")
    );
    run(
        PROJ2,
        "grade easy - --to-move 1 --cell-order columns",
        board,
    )
    .success()
    .stdout(contains("Positions: 1\n"));
    for (flags, cause) in [
        ("solve --first 1 --to-move 1", "cannot be used with"),
        ("solve --first 0", "x, o, 1, 2 or -1"),
        ("solve --cell-order up", "rows or columns"),
        ("-h -c --first o", "--from"),
    ] {
        run(PROJ2, flags, "").code(2).stderr(contains(cause));
    }
}

#[test]
fn the_fast_path_gives_what_the_general_one_does() {
    let solver = Solver::new();
    let answer = |line: &str| {
        let (mut rows, mut said) = (Vec::new(), Vec::new());
        let tally = Batch::new(&solver).run(line.as_bytes(), &mut rows, &mut said);
        (rows, said, tally.ok())
    };
    for game in RandomPositions::new(5, 1..=8).take(60) {
        for last in (Column::ALL.map(|column| column.to_string()).into_iter())
            .chain(["".into(), "0".into()])
        {
            for rest in [
                "", " 2", ",-18", "\t0", " 21", " 22", " +3", " 44", " ", ",", " 1 2",
            ] {
                // A space before the moves keeps a line off the fast path.
                let line = format!("{game}{last}{rest}");
                let [fast, slow] = ["", " "].map(|space| answer(&format!("44\n{space}{line}")));
                assert_eq!(fast, slow, "{line}");
            }
        }
    }
}

#[test]
fn the_iterator_ends_with_the_error_that_stops_it() {
    let (format, file) = (
        InputFormat::default(),
        format!("#\n44\n{}\n45", "4".repeat(70_000)),
    );
    let lines = format
        .rows(file.as_bytes())
        .map(|row| row.ok().map(|row| row.line()));
    assert_eq!(Vec::from_iter(lines), [Some(2), None]);
}

#[test]
fn a_faulty_first_row_is_not_taken_for_a_header() {
    for row in ["opening,48", "position,4444444"] {
        let input = format!("phase,moves\n{row}\nopening,4455\n");
        run(PROJ2, "solve", input)
            .code(1)
            .stdout("invalid\n4455 18\n");
    }
}

#[test]
fn the_end_of_a_list_is_not_taken_for_a_score() {
    run(PROJ2, "solve", "[6, 2],1,-2,3,1,2,3\n")
        .code(1)
        .stdout("invalid\n");
    run(PROJ2, "solve", "[4455, 18]\n[4455],18\n")
        .code(0)
        .stdout("4455 18\n4455 18\n");
}

//! How `proj2` decides a file's layout, and what it says of that.

use connect4_core::{Board, CellOrder, Column, Convention, Game, Symbol};
use connect4_solver::{RandomPositions, Solver};
use console_io::connect4::{Batch, InputFormat, Remedy};
use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{PROJ2, run, stdout};

/// The cells after `moves`, in the `symbols` for empty, began and followed.
fn cells<'a>(moves: &str, symbols: [&'a str; 3], order: CellOrder) -> Vec<&'a str> {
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
fn boards(games: &[&str], symbols: [&str; 3], order: CellOrder) -> String {
    (games
        .iter()
        .map(|moves| cells(moves, symbols, order).join(",") + "\n"))
    .collect()
}

/// Names such as `a1`, with these `letters` and numbers up to `last`.
fn names(letters: &str, last: u8) -> Vec<String> {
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
fn a_choice_is_told_once() {
    let board = cells("4455", ["0", "1", "2"], CellOrder::Rows).join(",");
    let features = Vec::from_iter((100..142).map(|n| format!("0.{n}"))).join(",");
    let numbered = Vec::from_iter((0..43).map(|n| format!("V{n}"))).join(",");
    let first = "moves from field 1";
    for (flags, header, row, score, place) in [
        ("", "", "3,red,445566", "0", first),
        ("", "", "4455,445566,1", "18", first),
        ("", "", "4 4", "-1", first),
        ("", "", "https://example.org/?pos=4,2", "-1", first),
        ("--zero-based", "", "6 3", "2", first),
        ("", "", "1,0,0,0,0,0,0,0,0,0", "2", first),
        ("", "", &format!("\"4455\",{features}"), "18", first),
        ("", "", &format!("{board},0"), "18", "board from field 1"),
        (
            "",
            &numbered,
            &format!("{board},7"),
            "18",
            "board from field 1",
        ),
        ("", "game,moves", "4455,4", "-1", "moves from \"moves\""),
        ("", "position,moves", "1,4455", "18", "moves from \"moves\""),
        (
            "",
            "",
            r#"{"sequence":"4455","moves":4}"#,
            "-1",
            "moves from \"moves\"",
        ),
        (
            "",
            "",
            r#"{"position":3,"game":"4455"}"#,
            "0",
            "moves from \"position\"",
        ),
        (
            "",
            "",
            &format!(r#"{{"board":[{board}],"moves":[1,2]}}"#),
            "18",
            "board from \"board\"",
        ),
    ] {
        let file = format!("{header}\n{row}\n{row}");
        let note = format!("line 2: note: reading the {place}; --column picks another field\n");
        run(PROJ2, &format!("solve {flags}"), &*file)
            .success()
            .stdout(contains(format!(" {score}\n")).count(2))
            .stderr(note);
    }
    run(PROJ2, r#"analyze {"sequence":"4455","moves":4}"#, "")
        .success()
        .stderr(contains("reading the key \"moves\""));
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
fn a_later_header_takes_over() {
    let file = "id,moves\n1,4455\nmoves,id\n44553,2\nsequence;id\n4455;3";
    assert_eq!(scores("", file), "18 -18 18");
    assert_eq!(
        scores("--column id", "id,x\n4455,1\nx,id\n1,44553"),
        "18 -18"
    );
}

#[test]
fn a_wrong_layout_casts_doubt_on_the_scored_rows_and_names_its_flag() {
    use CellOrder::{Columns, Rows};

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
        ("1,red,4455\n8,red,4453".to_owned(), "--column 3", "18 -2"),
    ] {
        let refused = run(PROJ2, "solve", &*file).code(1);
        let said = String::from_utf8_lossy(&refused.get_output().stderr);
        let closing = said.lines().last().unwrap();
        assert!(
            closing.contains(flag) && closing.contains("scored are suspect"),
            "{said}"
        );
        assert_eq!(scores(flag, &file), right);
    }
    run(
        PROJ2,
        "solve",
        "___XX__/___OO__/_______/_______/_______/_______",
    )
    .stderr(contains("upside down").and(contains("suspect").not()));
    // No reading mends these, so none is advised.
    let floating = "0,".repeat(17) + "1" + &",0".repeat(24);
    for file in [&floating.replacen("0,0,0", "0,0,1", 1), "0000000", "48,2"] {
        run(PROJ2, "solve", file)
            .code(1)
            .stderr(contains("--").not());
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
            .stderr(contains("give --cell-order columns and give --first 2"));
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
fn seeded_positions_are_read_back_from_every_layout_or_get_a_remedy() {
    use CellOrder::{Columns, Rows};

    let games: Vec<Game> = RandomPositions::new(18, 1..=41).take(40).collect();
    let numbered = |prefix: &str| Vec::from_iter((0..42).map(|n| format!("{prefix}{n}")));
    let one = |name: &str| vec![name.to_owned()];
    let usual = Convention::default();
    // The header's names, the cells' symbols and order, and the convention that they need.
    let mut layouts = vec![(one("Moves"), None, usual), (vec![], None, usual)];
    for [empty, x, o] in [
        ["0", "1", "2"],
        ["0.0", "1.0", "-1.0"],
        ["b", "x", "o"],
        [".", "X", "O"],
    ] {
        for (symbols, sides) in [
            ([empty, x, o], usual),
            ([empty, o, x], usual.with_first(Symbol::O)),
        ] {
            layouts.push((names("abcdefg", 6), Some((symbols, Columns)), sides));
            layouts.push((names("abcdef", 7), Some((symbols, Rows)), sides));
            for order in [Rows, Columns] {
                for header in [vec![], one("board"), numbered("pos_"), numbered("")] {
                    layouts.push((header, Some((symbols, order)), sides.with_cell_order(order)));
                }
            }
        }
    }
    for (header, written, convention) in layouts {
        for (delimiter, before, after) in [
            (",", "", ""),
            (";", "id;", ""),
            ("\t", "", "\tnote"),
            (",", ",", ",y"),
        ] {
            if header.is_empty() && !before.is_empty() {
                continue;
            }
            let mut file = String::from("# seeded\n");
            if !header.is_empty() {
                file += &format!("{before}{}{after}\r\n", header.join(delimiter));
            }
            for (index, game) in games.iter().enumerate() {
                let moves = game.to_string();
                let fields = written.map_or(vec![&*moves], |(symbols, order)| {
                    cells(&moves, symbols, order)
                });
                let position = match header.len() {
                    1 => format!("\"{}\"", fields.join(",")),
                    _ => fields.join(delimiter),
                };
                let id = if before.is_empty() {
                    String::new()
                } else {
                    format!("{index}{delimiter}")
                };
                file += &format!("{id}{position}{after}\r\n");
            }
            let read = |convention| {
                let format = InputFormat::default().with_convention(convention);
                Vec::from_iter(
                    format
                        .rows(file.as_bytes())
                        .map(|row| row.unwrap().position()),
                )
            };
            let found = read(convention)
                .into_iter()
                .map(|position| position.expect(&file).game.board());
            assert!(found.eq(games.iter().map(Game::board)), "{file}");

            // Without the convention, each row is right, or the file has a row that tells.
            let untold = read(usual);
            let is_right = (untold.iter().zip(&games)).all(|(found, game)| {
                found
                    .as_ref()
                    .is_ok_and(|found| found.game.board() == game.board())
            });
            let remedies = Vec::from_iter(
                untold
                    .iter()
                    .filter_map(|found| Some(found.as_ref().err()?.remedy())),
            );
            assert!(is_right || !remedies.is_empty(), "{file}");
            assert!(
                remedies
                    .iter()
                    .all(|remedy| matches!(remedy, Some(Remedy::Cure(_)))),
                "{file}"
            );
        }
    }
}

#[test]
fn the_fast_path_gives_what_the_general_one_does() {
    let solver = Solver::new();
    let answer = |line: &str| {
        let (mut rows, mut said) = (Vec::new(), Vec::new());
        Batch::new(&solver)
            .run(line.as_bytes(), &mut rows, &mut said)
            .unwrap();
        (rows, said)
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
                assert_eq!(answer(&line), answer(&format!(" {line}")), "{line}");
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

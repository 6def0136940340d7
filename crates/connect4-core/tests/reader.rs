//! Positions in every notation that is read, written here without the crate's help.

use connect4_core::{Board, CellOrder, Column, Convention, Game, Numbering, ReadError, Symbol};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(text: &str) -> Result<Game, ReadError> {
    Game::read(text, Numbering::FromOne)
}

/// The rows from the top after `moves`: 0 is empty, 1 began and 2 followed.
fn rows(moves: &[Column]) -> [[usize; 7]; 6] {
    let mut rows = [[0; 7]; 6];
    for (ply, column) in moves.iter().map(|column| column.index()).enumerate() {
        rows.iter_mut().rfind(|row| row[column] == 0).unwrap()[column] = 1 + ply % 2;
    }
    rows
}

fn games() -> impl Strategy<Value = Game> {
    prop::collection::vec(0..7usize, 0..70).prop_map(|columns| {
        let mut game = Game::new();
        (columns.into_iter()).for_each(|index| _ = game.play(Column::ALL[index]));
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn moves_are_read_back_from_every_notation(game in games()) {
        let numbers = |first: usize| -> Vec<_> {
            game.moves().iter().map(|column| (column.index() + first).to_string()).collect()
        };
        let cells: Vec<_> = (game.moves().iter().enumerate())
            .map(|(ply, column)| {
                let row = game.moves()[..=ply].iter().filter(|&other| other == column).count();
                format!("{}{row}", char::from(b'a' + column.index() as u8))
            })
            .collect();
        let numbered: Vec<_> = (1..).zip(cells.chunks(2)).map(|(n, pair)| format!("{n}. {}!", pair.join(" "))).collect();
        for (first, numbering) in [(1, Numbering::FromOne), (0, Numbering::FromZero)] {
            let own = numbers(first);
            for text in [
                own.concat(),
                format!(" '{}'\r\n", own.concat()),
                own.join(" "),
                own.join("\n"),
                format!("[{}]", own.join(", ")),
                cells.join(" "),
                cells.concat().to_uppercase(),
                numbered.join(" "),
                format!("<https://example.org/?xpos=4&pos={}>", numbers(1).join(",")),
                format!("https://example.org/en/?pos={}&x=1", numbers(1).concat()),
                format!("(https://example.org/?pos={}).", numbers(1).concat()),
                format!("https://example.org/?pos={}/", numbers(1).join("%2C")),
                format!("https://example.org/play?moves={}", own.concat()),
                format!("example.org/?x=1&moves={}.", own.concat()),
            ] {
                prop_assert_eq!(Game::read(&text, numbering), Ok(game.clone()), "{}", text);
            }
        }
    }

    #[test]
    fn boards_are_read_back_from_every_notation(game in games()) {
        let rows = rows(game.moves());
        let drawn = |symbols: [&str; 3], between: &str, edge: &str, end: &str| {
            let line = |row: [usize; 7]| format!("{edge}{}{edge}", row.map(|c| symbols[c]).join(between));
            rows.map(line).join(end)
        };
        let uci: Vec<_> = (0..42).map(|i| ["b", "x", "o"][rows[5 - i % 6][i / 6]]).collect();
        for text in [
            drawn(["_", "X", "O"], "", "", "/"),
            drawn(["0", "1", "2"], ",", "", ","),
            drawn(["0", "1", "2"], "", "", ""),
            drawn(["0.0", "1.0", "-1.0"], ";", "", ";") + ";1;note",
            format!("[[{}]]", drawn(["0", "1", "2"], ", ", "", "], [")),
            format!("[[{}]]", drawn(["0.", "1.", "2."], " ", "", "]\n [")),
            uci.join(",") + ",win",
            uci.concat(),
            format!("https://example.org/?pos={}", drawn([".", "X", "O"], "", "", "%2F")),
            format!("https://example.org/?pos={}.", drawn(["_", "X", "O"], "", "", "/")),
            drawn([".", "X", "O"], "", "", "/") + "/",
            format!("1 2 3 4 5 6 7\n{}", drawn(["0", "1", "-1"], " ", "", "\n")),
            drawn([".", "x", "o"], "", "", "\r\n"),
            drawn(["0", "1", "2"], "", "", "\n"),
            drawn(["_", "X", "O"], "|", "", "\n"),
            drawn([" ", "X", "O"], "|", "|", "\n+-+-+-+-+-+-+-+\n"),
            drawn([" 0 ", " 1 ", " 2 "], "|", "|", "\n"),
            format!("Ada: {}\n 1 2 3 4 5 6 7", drawn(["<x>", "(X)", "[O]"], "", "|", "\n")),
            game.board().diagram().to_string(),
        ] {
            prop_assert_eq!(read(&text), Ok(Game::starting_at(game.board())), "{}", text);
        }
        // The empty cells tell the order, so a full board needs to be told.
        let by_rows = Convention::default().with_cell_order(CellOrder::Rows);
        let convention = if game.moves().len() < 42 { Convention::default() } else { by_rows };
        for text in [drawn([".", "X", "O"], "", "", ""), drawn(["_", "x", "o"], ",", "", ",")] {
            prop_assert_eq!(convention.read(&text), Ok(Game::starting_at(game.board())), "{}", text);
        }
        let invented = Game::leading_to(game.board());
        prop_assert_eq!(self::rows(invented.moves()), rows);
        prop_assert_eq!(invented.to_string().parse(), Ok(invented));
    }

    #[test]
    fn numbers_are_read_by_their_convention_or_get_a_cure_that_works(
        game in games(),
        second in prop::sample::select(vec![2, -1]),
        [swapped, by_columns, upside_down] in any::<[bool; 3]>(),
    ) {
        let symbols = if swapped { [0, second, 1] } else { [0, 1, second] };
        let symbol = |side: usize| symbols[side].to_string().parse::<Symbol>().unwrap();
        let rows = rows(game.moves());
        let cells: Vec<i8> = (0..42)
            .map(|i| symbols[if by_columns { rows[5 - i % 6][i / 6] } else { rows[i / 7][i % 7] }])
            .collect();
        let order = if by_columns { CellOrder::Columns } else { CellOrder::Rows };
        let ordered = Convention::default().with_cell_order(order);
        for told in [ordered.with_first(symbol(1)), ordered.with_to_move(symbol(1 + game.moves().len() % 2))] {
            prop_assert_eq!(told.read_numbers(cells.iter().copied()), Ok(game.board()));
        }

        let flip = |cells: &[i8], by_columns: bool| -> Vec<i8> {
            (0..42).map(|i| cells[if by_columns { i / 6 * 6 + 5 - i % 6 } else { (5 - i / 7) * 7 + i % 7 }]).collect()
        };
        let cells = if upside_down { flip(&cells, by_columns) } else { cells };
        if let Err(refusal) = Convention::default().read_numbers(cells.iter().copied()) {
            let cure = refusal.cure.unwrap();
            let order = cure.cell_order.unwrap_or(CellOrder::Rows);
            let cells = if cure.upside_down { flip(&cells, order == CellOrder::Columns) } else { cells };
            let ordered = Convention::default().with_cell_order(order);
            let told = cure.sides.map_or([ordered; 2], |s| [ordered.with_first(s.first), ordered.with_to_move(s.to_move)]);
            for told in told {
                prop_assert!(told.read_numbers(cells.iter().copied()).is_ok(), "{:?}", cure);
            }
        }
    }

    #[test]
    fn a_game_from_a_grid_keeps_only_its_own_moves(game in games(), cut in 1..20usize) {
        let Some((start, _)) = game.turns().nth(cut) else { return Ok(()) };
        let mut later = Game::starting_at(start);
        game.moves()[cut..].iter().for_each(|&column| later.play(column).unwrap());
        prop_assert!(later.turns().eq(game.turns().skip(cut)));
        prop_assert_eq!(later.to_string(), format!("{start}+{}", &game.to_string()[cut..]));
        prop_assert_eq!(read(&later.to_string()), Ok(later.clone()));
        while later.undo().is_some() {}
        prop_assert_eq!(later.board(), start);
    }

    #[test]
    fn a_move_string_is_read_as_its_moves_are_played(digits in "[1-7]{1,30}") {
        let mut played = Game::new();
        let columns = digits.bytes().map(|digit| Column::ALL[usize::from(digit - b'1')]);
        let is_legal = columns.into_iter().all(|column| played.play(column).is_ok());
        prop_assert_eq!(digits.parse().ok(), is_legal.then_some(played));
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_clean_line(text in r"(?s).{0,12}|[0-7 ,.\n|<>XOa-g+E/_-]{0,60}") {
        if let Err(error) = read(&text) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[test]
fn a_refusal_names_the_likely_cause() {
    let cells = |last: &str| "0,".repeat(35) + last;
    for (text, cause) in [
        ("4453.0", "decimal number"),
        ("4,45566E+11", "spreadsheet has rounded"),
        ("4.45566e11", "spreadsheet has rounded"),
        ("434434433336111000", "spreadsheet has rounded"),
        ("[", "move 1 is '['"),
        ("[4", "separated"),
        ("3]", "separated"),
        ("44 53", "separated"),
        ("44 1", "separated"),
        ("1) 4 2) 4", "separated"),
        ("[[4, 1], [4, 2]]", "separated"),
        ("4 4 0", "move 3 is '0'"),
        ("https://example.org/game/4453", "no pos= or moves="),
        ("example.org/?board=4453", "no pos= or moves="),
        ("https://example.org/?pos=4483.", "move 3 is '8'"),
        ("N/A", "neither moves"),
        ("3/14/2020", "neither moves"),
        (&"_______/".repeat(5), "6 rows joined by '/', not 5"),
        (&".".repeat(41), "42 cells, not 41"),
        (&"b".repeat(43), "42 cells, not 43"),
        (&"0".repeat(41), "42 cells, not 41"),
        (&(".".repeat(40) + "RY"), "written with X, O"),
        (&"⚪⚪⚪🔴⚪⚪⚪\n".repeat(6), "written with X, O"),
        (&"........\n".repeat(6), "6 rows of 7 cells"),
        ("d1 d3", "move 2 is not in row 3: its disc lands in row 2"),
        ("d1 h1", "move 2 is not a cell"),
        ("|_|_|_|X|_|_|_|", "6 rows of 7 cells, not 1"),
        (&".......\n".repeat(7), "6 rows of 7 cells, not 7"),
        (&cells("0,0,0,2,0,0,0"), "must have moved first"),
        (
            &("_______/".repeat(4) + "___X___/___O___"),
            "must have moved first",
        ),
        (&cells("0,0,0,1,0,0"), "42 cells, not 41"),
        (
            &format!("[{}]", cells("0,0,0,1,0,0,0,0")),
            "42 cells, not 43",
        ),
        (&cells("0,0,0,1,3,0,0"), "cell 40 is unknown"),
        (&cells("1,2,1,-1,0,0,0"), "cell 39 is unknown"),
        (&cells("0,0,0,1.5,0,0,0"), "cell 39 is unknown"),
    ] {
        let refusal = read(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
    assert_eq!(
        Game::read("3370", Numbering::FromZero),
        Err(ReadError::PastSix(3))
    );
}

#[test]
fn numbers_must_be_42_cells() {
    let cause = |cells: &[f64]| {
        Convention::default()
            .read_numbers(cells.iter().copied())
            .unwrap_err()
            .cause
    };
    assert_eq!(cause(&[0.0; 41]), ReadError::CellCount(41));
    assert_eq!(cause(&[7.0; 84]), ReadError::CellCount(84));
    for odd in [0.5, 3.0, f64::NAN] {
        assert_eq!(cause(&[odd; 42]), ReadError::UnknownCell(1));
    }
}

#[test]
fn what_proj2_prints_is_read_with_its_moves() {
    let diagram = "4453".parse::<Board>().unwrap().diagram();
    for text in [
        "4453 -2",
        "4453,0",
        &format!("{diagram}Moves: 4453 (X to move)"),
    ] {
        assert_eq!(read(text).unwrap().to_string(), "4453");
    }
    assert_eq!(read(&format!("{diagram}Moves: 4")).unwrap().moves(), []);
}

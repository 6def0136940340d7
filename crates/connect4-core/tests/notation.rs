//! Reading and writing positions.

use std::collections::HashSet;

use connect4_core::{Board, Column, Game, Grid, ParseColumnError, Side};
use proptest::{prelude::*, test_runner::RngSeed};

/// A grid with `rows` at the bottom and empty rows above.
fn grid(rows: &str) -> String {
    "_______/".repeat(6 - rows.split('/').count()) + rows
}

/// The message with which `text` is refused.
fn refusal(text: &str) -> String {
    text.parse::<Board>().unwrap_err().to_string()
}

#[test]
fn the_notations_agree() {
    let board: Board = "4453".parse().unwrap();
    let text = grid("___O___/__OXX__");
    assert_eq!(board.to_string(), text);
    assert_eq!(format!("{board:?}"), format!("Board({text})"));
    assert_eq!(text.parse(), Ok(board));
    assert_eq!(text.to_lowercase().replace('_', ".").parse(), Ok(board));
    for empty in ["start", "START", "", &grid("_______")] {
        assert_eq!(empty.parse(), Ok(Board::new()));
    }
    assert_eq!(Game::new().to_string(), "start");
}

#[test]
fn a_board_prints_as_the_assignment_draws_it() {
    let mut drawn = String::new();
    let board: Board = "4453".parse().unwrap();
    board.print_board(&mut drawn).unwrap();
    let bottom = "|_|_|_|O|_|_|_|\n|_|_|O|X|X|_|_|\n";
    assert_eq!(drawn, "|_|_|_|_|_|_|_|\n".repeat(4) + bottom);
    let moves = board.legal_moves();
    assert_eq!(format!("{moves:?}"), "{C1, C2, C3, C4, C5, C6, C7}");
}

#[test]
fn a_bad_move_string_names_the_move_at_fault() {
    for (text, cause) in [
        ("440", "move 3 is '0', but columns start at 1"),
        ("8", "move 1 is '8', but columns end at 7"),
        (
            "4\x1b",
            r"move 2 is '\u{1b}', but a column is a number from 1 to 7",
        ),
        ("4x", "move 2 is 'x', but a column is a number from 1 to 7"),
        ("4444444", "move 7 cannot be played: column 4 is full"),
        (
            "71717172",
            "move 8 cannot be played: the game is already over",
        ),
    ] {
        assert_eq!(refusal(text), cause);
    }
}

#[test]
fn a_bad_grid_names_the_cause() {
    for (text, cause) in [
        ("___X___".to_owned(), "6 rows joined by '/', not 1"),
        (grid("_______") + "/", "6 rows joined by '/', not 7"),
        (grid("___X__"), "row 6 from the top has 6 cells"),
        (grid("___X____/_______"), "row 5 from the top has 8 cells"),
        (grid("___0___"), "not '0'"),
        (grid("__O____/___X___"), "floating in column 3"),
        (grid("___O___"), "X has 0 and O has 1"),
        (grid("___XX__"), "X has 2 and O has 0"),
        (grid("OOO____/XXXX__O"), "X has a four that the last move"),
        (grid("XXX____/OOOO_XX"), "O has a four that the last move"),
        (
            grid("X______/OOXO___/XXXXO_O"),
            "X has a four that the last",
        ),
        (
            grid("X_____X/X_O___X/X_OO__X/XOO_OOX"),
            "floating in column 4",
        ),
        (
            grid("X_____X/X_____X/XOO_O_X/XOOXOOX/OXOOXXO"),
            "X has a four",
        ),
        (grid("___X___/___O___"), "no game reaches this grid"),
    ] {
        assert!(refusal(&text).contains(cause), "{text}: {}", refusal(&text));
    }
}

#[test]
fn exactly_the_reachable_grids_are_accepted() {
    /// Counts the accepted grids that add `discs` discs in the columns from `place` on.
    fn accepted(mut grid: Grid, place: usize, discs: usize) -> HashSet<Board> {
        if discs == 0 || place == 7 {
            return Board::from_grid(&grid)
                .into_iter()
                .filter(|_| discs == 0)
                .collect();
        }
        let mut boards = accepted(grid, place + 1, discs);
        if let Some(line) = (0..6).rfind(|&line| grid[line][place].is_none()) {
            for side in Side::ALL {
                grid[line][place] = Some(side);
                boards.extend(accepted(grid, place, discs - 1));
            }
        }
        boards
    }
    let counts = [0, 1, 2, 3, 4, 5, 6].map(|discs| accepted(Grid::default(), 0, discs).len());
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422]);
}

#[test]
fn columns_are_numbered_from_one() {
    for (index, column) in Column::ALL.into_iter().enumerate() {
        assert_eq!(column.to_string(), (index + 1).to_string());
        assert_eq!(column.to_string().parse(), Ok(column));
        assert_eq!(Column::from_index(index), Some(column));
    }
    assert_eq!(Column::from_index(7), None);
    for (text, cause) in [
        ("0", ParseColumnError::TooLow),
        ("-99999999999999999999", ParseColumnError::TooLow),
        ("17", ParseColumnError::TooHigh),
        ("99999999999999999999", ParseColumnError::TooHigh),
        ("four", ParseColumnError::NotANumber),
        ("", ParseColumnError::NotANumber),
    ] {
        assert_eq!(text.parse::<Column>(), Err(cause));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_in_one_clean_line_or_read_back(
        text in r"[0-8]{0,45}|(?s).{0,9}|(_{7}/){4}[_xO]{7}/[Xo.XOXO]{7}|[XO_/]{0,50}"
    ) {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

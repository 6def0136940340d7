//! `proj2 analyze`, and what `proj2 review` does without searching an opening.

use connect4_core::{Board, Side, Status};
use predicates::str::{contains, ends_with};

use crate::support::{PROJ2, run, stdout};

/// X wins in 11 moves here, and only with column 6.
const POSITION: &str = "434434433336111166";

#[test]
fn the_best_line_ends_as_announced() {
    let screen = stdout(PROJ2, &format!("analyze {POSITION}"), "");
    let (summary, line) = screen.split_once("Best line:").unwrap();
    assert!(summary.ends_with("X to move. With best play, X wins in 11 moves.\n"));
    let line: String = line.split_whitespace().collect();
    let end: Board = format!("{POSITION}{line}").parse().unwrap();
    assert_eq!((end.status(), line.len()), (Status::Won(Side::X), 21));
}

#[test]
fn a_grid_is_analysed_as_its_moves_are() {
    let grid = POSITION.parse::<Board>().unwrap().to_string();
    let unmarked = stdout(PROJ2, &format!("analyze {POSITION}"), "").replace(['(', ')'], " ");
    assert_eq!(stdout(PROJ2, &format!("analyze '{grid}'"), ""), unmarked);
}

#[test]
fn there_may_be_nothing_to_study() {
    run(PROJ2, "analyze 7171717", "").stdout(ends_with("The game is over: X has won.\n"));
    run(PROJ2, "review start", "").stdout("There are no moves to review.\n");
}

#[test]
fn a_bad_position_names_the_move_at_fault() {
    for command in ["analyze", "review"] {
        for (moves, cause) in [
            ("4403", "move 3 is '0'"),
            ("4444444", "move 7 cannot be played"),
        ] {
            run(PROJ2, &format!("{command} {moves}"), "")
                .code(2)
                .stderr(contains(cause));
        }
    }
}

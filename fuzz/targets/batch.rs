//! Files for `proj2 solve`: a table whose positions are known, and any text.
#![no_main]

use std::sync::LazyLock;

use cli::solve::Batch;
use connect4_core::{Column, Game};
use connect4_solver::{Settings, Solver};

/// Where the known positions start: late enough to be quick.
const LATE: &str = "225344533673453576212645";

/// One solver for the whole run.
static SOLVER: LazyLock<Solver> =
    LazyLock::new(|| Solver::with_settings(Settings::default().with_threads(1).unwrap()));

/// The rows for `file`. Each bad one has a complaint, which is safe to print.
fn solve(file: &str) -> String {
    let (mut output, mut complaints) = (Vec::new(), Vec::new());
    let batch = Batch::new(&SOLVER).with_weak_scores(true);
    let Ok(tally) = batch.run(file.as_bytes(), &mut output, &mut complaints) else {
        // The input is refused whole.
        return String::new();
    };
    let [output, complaints] = [output, complaints].map(|b| String::from_utf8(b).unwrap());
    let causes = complaints.lines().count() as u64;
    assert_eq!(causes, tally.invalid);
    assert_eq!(output.lines().count() as u64, tally.solved + tally.invalid);
    assert!(!(complaints + &output).contains(|c: char| c.is_control() && c != '\n'));
    output
}

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(&[u8], &str)>, &str)| {
    let (style, rows, any_text) = input;
    solve(any_text);

    // The oracle is the writer: whatever its other fields hold, a row names its own game.
    let delimiter = [",", ";", "\t"][usize::from(style % 3)];
    let (mut file, mut expected) = (["note", "Moves\n"].join(delimiter), String::new());
    for (columns, note) in rows {
        let mut game: Game = LATE.parse().unwrap();
        (columns.iter()).for_each(|&byte| _ = game.play(Column::ALL[usize::from(byte % 7)]));
        let note = note.replace('"', "\"\"").replace('\r', "");
        // A line of a note that holds a position would make its quote a stray one.
        let note = note.replace(delimiter, "");
        file += &format!("\"n{note}\"{delimiter}{game}\n");
        expected += &format!(
            "{game} {}\n",
            SOLVER.verdict(&game.board()).unwrap().value()
        );
    }
    assert_eq!(solve(&file), expected);
});

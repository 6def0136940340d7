//! Any text as the input of `proj2 solve`.
#![no_main]

// The line parser is private. It also tells which inputs are quick to solve.
#[path = "../../crates/console-io/src/connect4/batch/line.rs"]
mod line;

use std::sync::LazyLock;

use connect4_solver::{Settings, Solver};
use console_io::connect4::Batch;

/// Positions with fewer discs are only parsed, as they can take seconds.
const QUICK_PLY: usize = 22;

/// One solver for the whole run.
static SOLVER: LazyLock<Solver> =
    LazyLock::new(|| Solver::with_settings(Settings::default().with_threads(1).unwrap()));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines = text.lines().map(|line| line.trim_start_matches('\u{FEFF}'));
    let lines = lines.map(|line| line.trim_end_matches('\r'));
    let rows = lines.filter(|line| !line::is_skipped(line));
    let rows: Vec<_> = rows.map(line::position).collect();
    if rows
        .iter()
        .flatten()
        .any(|(_, board)| board.ply() < QUICK_PLY)
    {
        return;
    }

    let (mut output, mut complaints) = (Vec::new(), Vec::new());
    let batch = Batch::new(&SOLVER).run(text.as_bytes(), &mut output, &mut complaints);
    let [output, complaints] = [output, complaints].map(|b| String::from_utf8(b).unwrap());
    let answered = output.lines().map(|row| row.split(' ').next().unwrap());
    assert!(
        answered.eq(rows
            .iter()
            .map(|row| row.as_ref().map_or("invalid", |row| row.0)))
    );
    assert_eq!(complaints.lines().count() as u64, batch.unwrap().invalid);
    assert!(!complaints.contains(|c: char| c.is_control() && c != '\n'));
});

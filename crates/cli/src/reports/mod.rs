//! Bots at the console: in an ordinary game, in a match, and being graded.

mod blunders;
mod grade;
mod grade_json;
mod match_json;
mod match_report;
mod seat;
mod tournament;

use std::io::{BufWriter, Write};
use std::sync::Arc;

use connect4_arena::{self as arena, Fault, Interrupt};
use connect4_core::Game;
use connect4_solver::Solver;
use console_io::Console;
use serde::Serialize;

pub use self::seat::{BotPlayer, serve_moves};
use crate::Error;

/// Runs matches and gradings, and reports them.
///
/// ```
/// use std::sync::Arc;
///
/// use connect4_arena::{Interrupt, RandomPlayer};
/// use console_io::Console;
/// use cli::reports::Arena;
///
/// let mut console = Console::new(std::io::empty(), std::io::stdout());
/// let [mut a, mut b] = [1, 2].map(RandomPlayer::new);
/// let arena = Arena::new(Arc::default(), Interrupt::default());
/// arena.play_tournament(&mut console, vec![&mut a, &mut b], 10, 7)?;
/// # Ok::<(), cli::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arena {
    solver: Arc<Solver>,
    interrupt: Interrupt,
    json: bool,
    openings: Option<Vec<Game>>,
}

impl Arena {
    /// An arena that judges by `solver`. Once `interrupt` is raised, a run reports what it has.
    pub fn new(solver: Arc<Solver>, interrupt: Interrupt) -> Self {
        Self {
            solver,
            interrupt,
            json: false,
            openings: None,
        }
    }

    /// Sets whether a report is one JSON object, and not text for people.
    #[must_use]
    pub fn with_json(self, json: bool) -> Self {
        Self { json, ..self }
    }

    /// Makes matches start from `openings`, in turn, and not from drawn openings.
    #[must_use]
    pub fn with_openings(self, openings: Vec<Game>) -> Self {
        let openings = Some(openings);
        Self { openings, ..self }
    }
}

/// Whether a run that ends with `error` has nothing to report, as a bot never spoke the protocol.
fn voids_the_run(error: &arena::Error) -> bool {
    matches!(error, arena::Error::NeverMoved { fault, .. } if !matches!(fault, Fault::Resigned(_)))
}

/// Writes `report` as JSON, on a line of its own.
fn write_json(report: &impl Serialize, console: &mut Console<'_>) -> Result<(), Error> {
    let mut output = BufWriter::new(console.output());
    let written = serde_json::to_writer(&mut output, report).map_err(Into::into);
    let ended = written
        .and_then(|()| writeln!(output))
        .and_then(|()| output.flush());
    Ok(ended.map_err(console_io::Error::Write)?)
}

/// `part` of `whole` as a percentage with one decimal. Nothing of nothing is 0 %.
fn percent(part: f64, whole: f64) -> String {
    format!("{:.1} %", 100.0 * part / whole.max(1.0))
}

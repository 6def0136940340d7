//! Bots at the console: in an ordinary game, in a match, and being graded.

mod grade;
mod record;
mod seat;
mod tournament;

use std::io::{BufWriter, Write};
use std::path::PathBuf;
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
/// use connect4_arena::{BuiltIn, Entrant, Interrupt};
/// use console_io::Console;
/// use cli::reports::Arena;
///
/// let mut console = Console::new(std::io::empty(), std::io::stdout());
/// let entrants = ["A", "B"].map(|name| Entrant::BuiltIn(BuiltIn::Random, name.to_owned()));
/// let arena = Arena::new(Arc::default(), Interrupt::default());
/// arena.play_tournament(&mut console, entrants.into(), 10, 7)?;
/// # Ok::<(), cli::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arena {
    solver: Arc<Solver>,
    interrupt: Interrupt,
    json: bool,
    openings: Option<Vec<Game>>,
    jobs: usize,
    record: Option<PathBuf>,
}

impl Arena {
    /// An arena that judges by `solver`. Once `interrupt` is raised, a run reports what it has.
    pub fn new(solver: Arc<Solver>, interrupt: Interrupt) -> Self {
        Self {
            solver,
            interrupt,
            json: false,
            openings: None,
            jobs: 1,
            record: None,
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

    /// Makes matches play up to `jobs` games at once.
    #[must_use]
    pub fn with_jobs(self, jobs: usize) -> Self {
        Self { jobs, ..self }
    }

    /// Sets the new file, if any, to which a match writes each game as it ends.
    #[must_use]
    pub fn with_record(self, record: Option<PathBuf>) -> Self {
        Self { record, ..self }
    }
}

/// Whether a run that ends with `error` has nothing to report: a bot never spoke the protocol, or
/// the positions so far may have been misread.
fn voids_the_run(error: &Error) -> bool {
    match error {
        Error::Arena(arena::Error::NeverMoved { fault, .. }) => {
            !matches!(fault, Fault::Resigned(_))
        }
        Error::File(connect4_files::Error::Refused { .. }) => true,
        _ => false,
    }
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

//! `learn`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{ArgGroup, Args};
use connect4_solver::Solver;
use console_io::Console;
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::input::NotationFlags;
use crate::common;
use crate::failure::{Failure, Outcome};
use crate::learn::{Drill, ProgressFile, print_anki_notes, print_repertoire};

/// The end of `learn --help`.
const NOTES: &str = "\
It first asks what is due, and then teaches something new. At a terminal, each
answer is saved in your data folder; with piped input, only with --progress.

In the list, a plan has a letter for each column: e or o for the even or odd
rows that it claims. Then come the columns that lead its order, which goes on
as 4 3 5 2 6 1 7, and an urgent cell, if it has them.

Examples:
  proj2 learn              go on where you were
  proj2 learn --status     what you know, and what is due
  proj2 learn 5            the fifth lesson
  proj2 learn --from 43    the variations after X 4, O 3
  proj2 learn --list       all that it takes to beat perfect play";

/// The arguments of `learn`.
#[derive(Debug, Args)]
#[command(after_help = NOTES)]
#[command(group(ArgGroup::new("task").args(["lesson", "test", "from", "status", "list"])))]
pub(crate) struct Learn {
    /// The lesson to start with
    lesson: Option<usize>,

    /// Take the test: a game against perfect, without hints
    #[arg(long)]
    test: bool,

    /// Drill every defence that goes on from these moves
    #[arg(long, value_name = "MOVES")]
    from: Option<String>,

    /// Show what is known and due, and the share of games won
    #[arg(long)]
    status: bool,

    /// Keep the progress in this file
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,

    /// Make the opponent in the test repeat its choices
    #[arg(long, value_name = "N", value_parser = common::seed)]
    seed: Option<u64>,

    /// Print the course's moves and plans, as a table
    #[arg(long, conflicts_with_all = ["progress", "seed"])]
    list: bool,

    /// With --list: those against every defence
    #[arg(long, requires = "list", conflicts_with_all = NOT_LIST)]
    all: bool,

    /// With --list: as flash cards for Anki to import
    #[arg(long, requires = "list", conflicts_with_all = NOT_LIST)]
    anki: bool,
}

/// The other tasks. Clap waives `requires` where the required flag conflicts with one that is given.
const NOT_LIST: [&str; 6] = ["lesson", "test", "from", "status", "progress", "seed"];

impl Learn {
    /// Gives the lessons, shows the progress, or lists the repertoire.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        match (self.list, self.anki) {
            (true, true) => return Ok(print_anki_notes(console, self.all)?),
            (true, false) => return Ok(print_repertoire(console, self.all)?),
            (false, _) => {}
        }
        let mut drill = Drill::new();
        if let Some(number) = self.lesson {
            drill = drill.starting_at(number).map_err(Failure::usage)?;
        } else if let Some(moves) = &self.from {
            let opening = NotationFlags::default().read(moves)?;
            drill = drill.on_opening(&opening).map_err(Failure::usage)?;
        } else if self.test {
            drill = drill.starting_at_test();
        }
        if let Some(path) = self.progress {
            drill = drill.with_progress(ProgressFile::new(path));
        } else if self.status || console.is_interactive() {
            drill = drill.with_progress(ProgressFile::new(default_progress()?));
        }
        if self.status {
            return Ok(drill.print_status(console)?);
        }
        let seed = common::seed_or_random(self.seed)?;
        Ok(drill.with_seed(seed).play(console, solver)?)
    }
}

/// The progress file in the platform's data folder.
fn default_progress() -> Outcome<PathBuf> {
    let folders = choose_native_strategy()
        .map_err(|cause| format!("no data folder ({cause}); try --progress FILE"))?;
    Ok((folders.data_dir().join("terminal-games")).join("connect4-progress.tsv"))
}

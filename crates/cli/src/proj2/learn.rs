//! `learn`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{ArgGroup, Args};
use connect4_solver::{Course, Level, Solver, Variation};
use console_io::Console;
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::input::NotationFlags;
use crate::common;
use crate::failure::{Failure, Outcome};
use crate::learn::{Drill, ProgressFile, Start, print_anki_notes, print_repertoire};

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
  proj2 learn --test hard  a game against hard
  proj2 learn --from 43    the lines after X 4, O 3
  proj2 learn --list       every position of the course, with its answer";

/// The arguments of `learn`.
#[derive(Debug, Args)]
#[command(after_help = NOTES)]
#[command(group(ArgGroup::new("task").args(["lesson", "test", "from", "status", "list"])))]
#[command(group(ArgGroup::new("lines").args(["from", "list"])))]
pub(crate) struct Learn {
    /// The lesson to start with
    lesson: Option<usize>,

    /// Play perfect, or this level, without hints
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "perfect")]
    test: Option<Level>,

    /// Drill the lines that go on from these moves
    #[arg(long, value_name = "MOVES")]
    from: Option<String>,

    /// Show what is known and due, and the share of games won
    #[arg(long)]
    status: bool,

    /// Keep the progress in this file
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,

    /// Make O repeat its choices
    #[arg(long, value_name = "N", value_parser = common::seed)]
    seed: Option<u64>,

    /// Print the course's moves and plans, as a table
    #[arg(long, conflicts_with_all = ["progress", "seed"])]
    list: bool,

    /// With --list or --from: cover every defence
    #[arg(long, requires = "lines", conflicts_with_all = ["lesson", "test", "status"])]
    all: bool,

    /// With --list: as flash cards for Anki to import
    #[arg(long, requires = "list", conflicts_with_all = NOT_LIST)]
    anki: bool,
}

/// The arguments that conflict with `--list`, and so must conflict with `--anki` too. Clap skips
/// the check that `--anki` requires `--list` if an argument that conflicts with `--list` is given.
const NOT_LIST: [&str; 6] = ["lesson", "test", "from", "status", "progress", "seed"];

impl Learn {
    /// Gives the lessons, shows the progress, or lists the repertoire.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        match (self.list, self.anki) {
            (true, true) => return Ok(print_anki_notes(console, self.all)?),
            (true, false) => return Ok(print_repertoire(console, self.all)?),
            (false, _) => {}
        }
        let path = match &self.progress {
            None if self.status || console.is_interactive() => Some(default_progress()?),
            path => path.clone(),
        };
        let drill = Drill {
            start: self.start()?,
            seed: common::seed_or_random(self.seed)?,
            file: path.map(ProgressFile::new),
            ..Drill::default()
        };
        match self.status {
            true => Ok(drill.print_status(console)?),
            false => Ok(drill.play(console, solver)?),
        }
    }

    /// Where the drill starts.
    fn start(&self) -> Outcome<Start> {
        if let Some(number) = self.lesson {
            let count = Course::new().lessons().len();
            return match (1..=count).contains(&number) {
                true => Ok(Start::Lesson(number - 1)),
                false => Err(Failure::usage(format!("the lessons are 1 to {count}"))),
            };
        }
        let Some(moves) = &self.from else {
            return Ok(self.test.map_or(Start::Resume, Start::Test));
        };
        let opening = NotationFlags::default().read(moves)?;
        let mut variations = Variation::in_course_from(&opening);
        if self.all || variations.is_empty() {
            variations = Variation::all_from(&opening).map_err(Failure::usage)?;
        }
        Ok(Start::Opening(variations))
    }
}

/// The progress file in the platform's data folder.
fn default_progress() -> Outcome<PathBuf> {
    let folders = choose_native_strategy()
        .map_err(|cause| format!("no data folder ({cause}); try --progress FILE"))?;
    Ok((folders.data_dir().join("terminal-games")).join("connect4-progress.tsv"))
}

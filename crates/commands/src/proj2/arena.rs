//! `match`, `grade` and `bot`.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use connect4_arena::Interrupt;
use connect4_solver::Solver;
use console_io::Console;
use console_io::connect4::{Arena, serve_moves};

use super::computer::{BUILT_IN, Computer, seconds};
use super::input::{self, FormatFlags};
use super::interrupt;
use crate::common::{self, up_to};
use crate::failure::Outcome;

/// The most games in a match. All are kept for its report.
const MAX_GAMES: usize = 100_000;

/// The end of the help of `match` and `grade`.
const NOTES: &str = "\
A player is easy, medium, hard, expert, perfect, zoey, random or a command.
A command stays alive. It reads a line with the moves so far (start for none),
and writes and flushes a line with a column, 1 to 7. Its first answer gets up
to 10 seconds more, for a slow start.

Examples:
  proj2 match 'python3 bot.py' hard
  proj2 grade 'python3 bot.py'";

/// The flags of both `match` and `grade`.
#[derive(Debug, Args)]
struct RunFlags {
    /// A command's time for one move
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    move_time: Duration,

    /// Repeat a run, if the players do not vary
    #[arg(long, value_name = "S", value_parser = common::seed)]
    seed: Option<u64>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The arguments of `match`.
#[derive(Debug, Args)]
#[command(after_help = NOTES)]
pub(crate) struct Match {
    /// The player that the report is about
    #[arg(value_parser = Computer::any)]
    a: Computer,

    /// Its opponent
    #[arg(value_parser = Computer::any)]
    b: Computer,

    /// The number of games
    #[arg(long, value_name = "N", default_value = "200", value_parser = up_to(MAX_GAMES))]
    games: usize,

    #[command(flatten)]
    run: RunFlags,
}

impl Match {
    /// Plays the match.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        // A short seed is easy to type again, and survives a JSON reader that has only floats.
        let seed = self
            .run
            .seed
            .map_or_else(|| common::seed_or_random(None).map(|s| s % 1_000_000), Ok)?;
        let interrupt = interrupt::ending_the_run()?;
        let mut a =
            self.a
                .contestant(seed.wrapping_add(1), solver, self.run.move_time, &interrupt)?;
        let mut b =
            self.b
                .contestant(seed.wrapping_add(2), solver, self.run.move_time, &interrupt)?;
        let arena = Arena::new(Arc::clone(solver), interrupt).with_json(self.run.json);
        Ok(arena.play_match(console, [&mut *a, &mut *b], self.games, seed)?)
    }
}

/// The arguments of `grade`.
#[derive(Debug, Args)]
#[command(after_help = NOTES)]
pub(crate) struct Grade {
    /// The player to grade
    #[arg(value_parser = Computer::any)]
    a: Computer,

    /// Positions as solve reads them [default: 1,000 of the project's own]
    file: Option<PathBuf>,

    #[command(flatten)]
    format: FormatFlags,

    #[command(flatten)]
    run: RunFlags,
}

impl Grade {
    /// Grades the player. A bad line is a failure, once the rest are graded.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        let input = self
            .file
            .as_ref()
            .map(|file| input::open(Some(file)))
            .transpose()?;
        let interrupt = interrupt::ending_the_run()?;
        let seed = self.run.seed.unwrap_or(connect4_arena::Grader::SEED);
        let mut a = self
            .a
            .contestant(seed, solver, self.run.move_time, &interrupt)?;
        let arena = Arena::new(Arc::clone(solver), interrupt).with_json(self.run.json);
        let Some((input, _)) = input else {
            return Ok(arena.grade(console, &mut *a)?);
        };
        let tally = arena.grade_file(
            console,
            &mut *a,
            (input, &self.format.format()),
            io::stderr(),
        )?;
        self.format.verdict(tally)?;
        if tally.solved == 0 {
            return Err("the file has no position".into());
        }
        Ok(())
    }
}

/// The arguments of `bot`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  echo 4453 | proj2 bot hard")]
pub(crate) struct Serve {
    /// easy, medium, hard, expert, perfect, zoey or random
    #[arg(value_parser = |name: &str| Computer::built_in(name).or(Err(format!("give {BUILT_IN}"))))]
    level: Computer,

    /// Make it repeat its choices
    #[arg(long, value_name = "N", value_parser = common::seed)]
    seed: Option<u64>,
}

impl Serve {
    /// Answers positions until the input ends.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        let seed = common::seed_or_random(self.seed)?;
        let mut player =
            self.level
                .contestant(seed, solver, Duration::MAX, &Interrupt::default())?;
        Ok(serve_moves(console, &mut *player)?)
    }
}

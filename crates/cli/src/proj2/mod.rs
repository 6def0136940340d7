//! The command line of `proj2`. Each file here has a few related commands, or flags that they share.

mod arena;
mod computer;
mod input;
mod interrupt;
mod learn;
mod play;
mod players;
mod puzzle;
mod sample;
mod seats;
mod solve;
mod source;
mod study;

use std::process::ExitCode;
use std::sync::Arc;

use clap::{Arg, ArgAction, Args, Parser, Subcommand};
use connect4_solver::{Settings, SettingsError, Solver};

use crate::common::{self, ConsoleFlags, up_to};
use crate::failure::{Failure, Outcome};
use arena::{Grade, Match, Serve};
use learn::Learn;
use play::Play;
use puzzle::Puzzle;
use sample::Sample;
use solve::Solve;
use study::{Analyze, Review};

/// The forms of a call.
const USAGE: &str = "proj2 [SEAT SEAT] [OPTIONS]
       proj2 <COMMAND> [OPTIONS]";

/// The end of `--help`.
const EXAMPLES: &str = "\
The levels are easy, medium, hard, expert and perfect.

Examples:
  proj2                          you against medium, with the coach
  proj2 -h -h                    two humans; the first seat is X and starts
  proj2 -c=hard                  you against hard, with the coach
  proj2 -c=perfect -h --coach    perfect play against you, with hints
  proj2 -h -c --from 4453        you against Zoey, after four given moves
  proj2 learn                    how to beat perfect play
  proj2 analyze 4453             where each column leads
  proj2 review 4455667           why a game was lost
  echo 4453 | proj2 solve        the exact score, for other programs
  proj2 match ./my-bot hard      how good a bot of your own is";

/// Play Connect 4, and study it with an exact solver.
#[derive(Debug, Parser)]
#[command(name = "proj2", bin_name = "proj2", version)]
#[command(override_usage = USAGE, after_help = EXAMPLES, disable_help_flag = true)]
#[command(mut_subcommands = with_short_help)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    play: Play,

    #[command(flatten)]
    console: ConsoleFlags,

    /// Print help
    #[arg(long, global = true, action = ArgAction::Help)]
    help: (),

    #[command(flatten)]
    solver: SolverFlags,
}

/// What there is to do besides playing.
#[derive(Debug, Subcommand)]
enum Command {
    /// Learn to win as X from memory, in short lessons
    Learn(Learn),
    /// Find the move that wins, in one puzzle after another
    Puzzle(Puzzle),
    /// Show where each column of a position leads
    Analyze(Analyze),
    /// Go through a game, and find its lesson
    Review(Review),
    /// Print the exact score of one position a line
    Solve(Solve),
    /// Print different positions from varied play
    Sample(Sample),
    /// Play bots or levels against each other, and rate them
    Match(Match),
    /// Compare a bot's moves with the exact ones
    Grade(Grade),
    /// Answer each line of moves with a level's column
    Bot(Serve),
}

/// The commands that ask no questions.
const SILENT: [&str; 7] = [
    "analyze", "review", "solve", "sample", "match", "grade", "bot",
];

/// Runs `proj2` with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = std::env::args_os().flat_map(seats::split_flags).collect();
    let code = common::main(arguments, &SILENT, run);
    if interrupt::has_come() {
        interrupt::EXIT_CODE.into()
    } else {
        code
    }
}

/// Does what `cli` asks.
fn run(cli: Cli) -> Outcome {
    if cli.command.is_some() && cli.play.is_asked_for() {
        return Err(Failure::usage(
            "seats, --coach, --from and --seed are only for playing a game, or go after the command",
        ));
    }
    let solver = &Arc::new(Solver::with_settings(cli.solver.settings()?));
    let console = &mut cli.console.open();
    match cli.command {
        None => cli.play.run(solver, console),
        Some(Command::Learn(learn)) => learn.run(solver, console),
        Some(Command::Analyze(analyze)) => analyze.run(solver, console),
        Some(Command::Review(review)) => review.run(solver, console),
        Some(Command::Puzzle(puzzle)) => puzzle.run(solver, console),
        Some(Command::Solve(solve)) => solve.run(solver),
        Some(Command::Sample(sample)) => sample.run(),
        Some(Command::Match(games)) => games.run(solver, console),
        Some(Command::Grade(grade)) => grade.run(solver, console),
        Some(Command::Bot(bot)) => bot.run(solver, console),
    }
}

/// Adds `-h` for help to a subcommand. Without a subcommand, `-h` means a human player.
fn with_short_help(command: clap::Command) -> clap::Command {
    command.arg(Arg::new("h").short('h').action(ArgAction::Help).hide(true))
}

/// The flags that set up the solver.
#[derive(Debug, Args)]
#[command(next_help_heading = "Solver options")]
struct SolverFlags {
    /// Use at most this many threads [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = up_to(Settings::MAX_THREADS))]
    threads: Option<usize>,

    /// Use a table of at most this size [default: 64]
    #[arg(long, global = true, value_name = "MB")]
    #[arg(value_parser = up_to(Settings::MAX_MEMORY_MB))]
    memory: Option<usize>,

    /// Search even what the opening book knows
    #[arg(long, global = true)]
    no_book: bool,
}

impl SolverFlags {
    /// The settings that the flags ask for.
    fn settings(&self) -> Result<Settings, SettingsError> {
        let usual = Settings::default().with_book(!self.no_book);
        // More threads than cores would only cost memory.
        let cores = usual.threads();
        (usual.with_threads(self.threads.map_or(cores, |most| most.min(cores)))?)
            .with_memory_mb(self.memory.unwrap_or(usual.memory_mb()))
    }
}

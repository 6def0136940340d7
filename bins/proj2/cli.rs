//! The command line.

use std::error::Error;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgAction, Args, CommandFactory, Parser, Subcommand};
use connect4_core::{Board, Column, Game, ParseBoardError, ParseMovesError};
use connect4_solver::{Settings, SettingsError};

use crate::common::ConsoleFlags;
use crate::seats::Seats;

/// The forms of a call.
const USAGE: &str = "proj2 [SEAT SEAT] [OPTIONS]
       proj2 <COMMAND> [OPTIONS]";

/// The end of `--help`.
const EXAMPLES: &str = "\
Examples:
  proj2                          you against medium, with the coach
  proj2 -h -h                    two humans; the first seat is X and starts
  proj2 -c=perfect -h --coach    perfect play against you, with hints
  proj2 -h -c --from 4453        you against Zoey, after four given moves
  proj2 analyze 4453             where each column leads
  proj2 review 4455667           the best and worst moves of a game
  echo 4453 | proj2 solve        the exact score, for other programs";

/// The end of `solve --help`.
const SOLVE_NOTES: &str = "\
A position is a move string such as 4453, start for the empty board, or a grid:
six rows of X, O and _, the top one first, joined by /.

A score is for the side to move: 0 for a draw, and otherwise plus or minus
(22 minus the winner's number of discs at the end).

Examples:
  echo 4453 | proj2 solve
  proj2 solve --all positions.txt";

/// Play Connect 4, and study it with an exact solver.
#[derive(Debug, Parser)]
#[command(name = crate::PROGRAM, bin_name = crate::PROGRAM, version)]
#[command(override_usage = USAGE, after_help = EXAMPLES, disable_help_flag = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    #[command(flatten)]
    pub(crate) play: Play,

    #[command(flatten)]
    pub(crate) console: ConsoleFlags,

    /// Print help
    #[arg(long, global = true, action = ArgAction::Help)]
    help: (),

    #[command(flatten)]
    pub(crate) solver: SolverFlags,
}

impl Cli {
    /// Ends with a usage error if a command comes with flags that only a game takes.
    pub(crate) fn checked(self) -> Self {
        let Play {
            seats,
            coach,
            from,
            seed,
        } = &self.play;
        if self.command.is_some()
            && (seats.0.is_some() || *coach || from.is_some() || seed.is_some())
        {
            let message = "seats, --coach, --from and --seed are only for playing a game";
            <Self as CommandFactory>::command()
                .error(ErrorKind::ArgumentConflict, message)
                .exit();
        }
        self
    }
}

/// The flags of a game.
#[derive(Debug, Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub(crate) seats: Seats,

    /// Add hints, undo, analysis and a closing review
    #[arg(long)]
    pub(crate) coach: bool,

    /// Start after these moves, given as columns 1-7
    #[arg(long, value_name = "MOVES", value_parser = unfinished_game)]
    pub(crate) from: Option<Game>,

    /// Make the levels repeat their choices
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

/// What there is to do besides playing.
#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Show where each column of a position leads
    Analyze {
        /// Moves such as 4453, or six rows of X, O and _ joined by /
        #[arg(default_value = "start", value_parser = position)]
        position: (Board, Option<Column>),
    },
    /// Go through a game, move by move
    Review {
        /// The game, finished or not, as columns 1-7, such as 4455667
        #[arg(value_parser = game)]
        moves: Game,
    },
    /// Print the exact score of one position a line
    #[command(after_help = SOLVE_NOTES)]
    Solve(Solve),
}

/// The arguments of `solve`.
#[derive(Debug, Args)]
pub(crate) struct Solve {
    /// The file to read; without it, or with -, standard input
    pub(crate) file: Option<PathBuf>,

    /// Print each column's score, or -1000 if it is not playable
    #[arg(long)]
    pub(crate) all: bool,

    /// Print only 1, 0 or -1 for a win, a draw or a loss
    #[arg(long)]
    pub(crate) weak: bool,

    /// Print the nodes searched and the time on standard error
    #[arg(long)]
    pub(crate) stats: bool,
}

/// The flags that set up the solver.
#[derive(Debug, Args)]
#[command(next_help_heading = "Solver options")]
pub(crate) struct SolverFlags {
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
    pub(crate) fn settings(&self) -> Result<Settings, SettingsError> {
        let usual = Settings::default().with_book(!self.no_book);
        // More threads than cores would only cost memory.
        let cores = usual.threads();
        (usual.with_threads(self.threads.map_or(cores, |most| most.min(cores)))?)
            .with_memory_mb(self.memory.unwrap_or(usual.memory_mb()))
    }
}

/// A reader of whole numbers from 1 to `most`.
fn up_to(most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|n| (1..=most).contains(n));
        number.ok_or_else(|| format!("give a whole number from 1 to {most}"))
    }
}

/// `text` without the space and quotes around it, which a pasted position often has.
fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
}

/// Reads a position, and its last move if the notation tells it.
fn position(text: &str) -> Result<(Board, Option<Column>), ParseBoardError> {
    let last = game(text).ok().and_then(|mut game| game.undo());
    Ok((bare(text).parse()?, last))
}

/// Reads a game.
fn game(text: &str) -> Result<Game, ParseMovesError> {
    bare(text).parse()
}

/// Reads a game that can go on.
fn unfinished_game(text: &str) -> Result<Game, Box<dyn Error + Send + Sync>> {
    let game = game(text)?;
    if game.board().status().is_over() {
        let last = game.moves().len();
        return Err(format!("move {last} ends the game, so nothing is left to play").into());
    }
    Ok(game)
}

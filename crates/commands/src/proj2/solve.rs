//! `solve` and `sample`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use connect4_core::Board;
use connect4_solver::{RandomPositions, Solver};
use console_io::Error;
use console_io::connect4::Batch;

use super::input::{self, FormatFlags};
use crate::common::{self, up_to};
use crate::failure::Outcome;

/// The end of `solve --help`.
const SOLVE_NOTES: &str = "\
A position is a move string such as 4453, start for the empty board, a grid of
six rows of X, O and _ joined by /, or 42 cells. The file may be a table with a
header that names moves, position or board, or JSON lines with those keys.

A score is for the side to move: 0 for a draw, and otherwise plus or minus
(22 minus the winner's number of discs at the end).

Examples:
  echo 4453 | proj2 solve
  proj2 solve --all --column opening games.csv
  proj2 sample 1000 | proj2 solve --all --json";

/// The most positions that `sample` prints. It remembers each, in about 2 GB for this many.
const MAX_SAMPLE: usize = 100_000_000;

/// The arguments of `solve`.
#[derive(Debug, Args)]
#[command(after_help = SOLVE_NOTES)]
pub(crate) struct Solve {
    /// The file to read; without it, or with -, standard input
    file: Option<PathBuf>,

    /// Print each column's score, or -1000 if not playable
    #[arg(short, long)]
    all: bool,

    /// Print only 1, 0 or -1 for a win, a draw or a loss
    #[arg(short, long)]
    weak: bool,

    /// Print a JSON object a line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    format: FormatFlags,

    /// Print the nodes and the time on standard error
    #[arg(long)]
    stats: bool,
}

impl Solve {
    /// Solves the positions. A bad line is a failure, once the rest are solved.
    pub(crate) fn run(self, solver: &Solver) -> Outcome {
        let start = Instant::now();
        let (input, size) = input::open(self.file.as_ref())?;
        let tally = (Batch::new(solver).with_input_format(&self.format.format()))
            .with_all_columns(self.all)
            .with_weak_scores(self.weak)
            .with_json(self.json)
            .with_status(io::stderr().is_terminal())
            .with_input_size(size)
            .run(input, io::stdout(), io::stderr())?;
        if self.stats {
            let (solved, nodes) = (tally.solved, solver.nodes());
            let seconds = start.elapsed().as_secs_f64();
            writeln!(
                io::stderr(),
                "{solved} solved, {nodes} nodes, {seconds:.3} s"
            )?;
        }
        self.format.verdict(tally)
    }
}

/// The arguments of `sample`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  proj2 sample 100000 | proj2 solve --all --json")]
pub(crate) struct Sample {
    /// How many unfinished positions to print
    #[arg(value_name = "N", value_parser = up_to(MAX_SAMPLE))]
    count: usize,

    /// Repeat a sample
    #[arg(long, value_name = "S", value_parser = common::seed)]
    seed: Option<u64>,

    /// The number of discs, or a range of them
    #[arg(long, value_name = "A-B", default_value = "8-20", value_parser = discs)]
    discs: RangeInclusive<usize>,
}

impl Sample {
    /// Prints the positions. Too few to be had is a failure, once those are printed.
    pub(crate) fn run(self) -> Outcome {
        let games = RandomPositions::new(common::seed_or_random(self.seed)?, self.discs);
        let (mut output, mut printed) = (BufWriter::new(io::stdout().lock()), 0);
        for game in games.take(self.count) {
            writeln!(output, "{game}").map_err(Error::Write)?;
            printed += 1;
        }
        output.flush().map_err(Error::Write)?;
        if printed < self.count {
            let count = self.count;
            return Err(
                format!("only {printed} such positions exist, not {count}; widen --discs").into(),
            );
        }
        Ok(())
    }
}

/// Reads `8-20` or `12`.
fn discs(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most && most < Board::CELLS => Ok(least..=most),
        _ => Err("give a number from 0 to 41, or a rising range of them such as 8-20"),
    }
}

//! `solve`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use connect4_solver::Solver;

use super::input::{self, FormatFlags};
use crate::failure::Outcome;
use crate::solve::Batch;

/// The end of `solve --help`.
const SOLVE_NOTES: &str = "\
A position is a move string such as 4453, start for the empty board, a grid of
six rows of X, O and _ joined by /, or 42 cells. The file may be a table with a
header that names moves, position or board, or JSON lines with those keys.
If one row is legal only under another convention, no row is scored until a
flag states the convention.

A score is for the side to move: 0 for a draw, and otherwise plus or minus
(22 minus the winner's number of discs at the end).

Examples:
  echo 4453 | proj2 solve
  proj2 solve --all --column opening games.csv
  proj2 solve --to-move 1 alphazero-boards.csv
  proj2 sample 1000 | proj2 solve --all --json";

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
    /// Solves the positions. If there is a bad line, the command solves the rest and then fails.
    pub(crate) fn run(self, solver: &Solver) -> Outcome {
        let start = Instant::now();
        let source = self.format.open(self.file.as_deref())?;
        let tally = (Batch::new(solver).with_input_format(&source.format))
            .with_all_columns(self.all)
            .with_weak_scores(self.weak)
            .with_json(self.json)
            .with_status(io::stderr().is_terminal())
            .with_input_size(source.size)
            .run(source.input, io::stdout(), io::stderr())?;
        if self.stats {
            let (solved, nodes) = (tally.solved, solver.nodes());
            let seconds = start.elapsed().as_secs_f64();
            writeln!(
                io::stderr(),
                "{solved} solved, {nodes} nodes, {seconds:.3} s"
            )?;
        }
        input::verdict(tally)
    }
}

//! `puzzle`.

use clap::Args;
use connect4_solver::{self as solver, Puzzles, Solver};
use console_io::Console;

use crate::coach::play_puzzles;
use crate::common::{self, up_to};
use crate::failure::Outcome;

/// The most puzzles in a list.
const MAX_LIST: usize = 10_000;

/// The arguments of `puzzle`.
#[derive(Debug, Args)]
pub(crate) struct Puzzle {
    /// Only wins in N moves, 2 to 7 [default: follow how you do]
    #[arg(long, value_name = "N", value_parser = moves)]
    moves: Option<u8>,

    /// Repeat the puzzles
    #[arg(long, value_name = "S", value_parser = common::seed)]
    seed: Option<u64>,

    /// Print K puzzles as move strings, the easiest first
    #[arg(long, value_name = "K", value_parser = up_to(MAX_LIST))]
    list: Option<usize>,
}

impl Puzzle {
    /// Lets the user play puzzles, or lists them.
    pub(crate) fn run(self, solver: &Solver, console: &mut Console<'_>) -> Outcome {
        let seed = common::seed_or_random(self.seed)?;
        let Some(count) = self.list else {
            return Ok(play_puzzles(console, solver, seed, self.moves)?);
        };
        let (mut puzzles, lengths) = (
            Puzzles::new(solver, seed),
            Vec::from_iter(solver::Puzzle::MOVES),
        );
        for index in 0..count {
            let moves = self.moves.unwrap_or(lengths[index * lengths.len() / count]);
            writeln!(console, "{}", puzzles.find(moves)?.game)?;
        }
        Ok(console.flush()?)
    }
}

/// Reads the value of `--moves`.
fn moves(text: &str) -> Result<u8, &'static str> {
    let moves = text
        .parse()
        .ok()
        .filter(|moves| solver::Puzzle::MOVES.contains(moves));
    moves.ok_or("a puzzle is a win in 2 to 7 moves")
}

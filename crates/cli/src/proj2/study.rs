//! `analyze` and `review`.

use clap::Args;
use connect4_solver::Solver;
use console_io::Console;

use super::input::NotationFlags;
use crate::coach::{print_analysis, print_analysis_json, print_review};
use crate::failure::{Failure, Outcome};

/// The end of the help of both commands.
const NOTATIONS: &str = "\
Moves are written as 4453, '4 4 5 3', [4,4,5,3], 'd1 d2 e1 c1' or a link with
pos=4453. A board is six rows of X, O and _, the top one first, joined by / or
drawn over six lines; or 42 cells, as in the UCI and Kaggle data sets.";

/// The arguments of `analyze`.
#[derive(Debug, Args)]
#[command(after_help = NOTATIONS)]
pub(crate) struct Analyze {
    /// Moves or a board; - reads standard input [default: start]
    position: Vec<String>,

    /// Print the scores, the reason and any plan as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    notation: NotationFlags,
}

impl Analyze {
    /// Shows the analysis.
    pub(crate) fn run(self, solver: &Solver, console: &mut Console<'_>) -> Outcome {
        let position = self.position.join(" ");
        let game = self.notation.read_or_ask(&position, console)?;
        if self.json {
            return Ok(print_analysis_json(console, solver, &game)?);
        }
        print_analysis(console, solver, &game.board(), game.moves().last().copied())?;
        if self.position.is_empty() {
            console.say(
                "That is the empty board. For another, give its moves, as in 'proj2 analyze 4453', \
                 or pipe it into 'proj2 analyze -'.",
            )?;
        }
        Ok(console.flush()?)
    }
}

/// The arguments of `review`.
#[derive(Debug, Args)]
#[command(after_help = NOTATIONS)]
pub(crate) struct Review {
    /// The game, finished or not; - reads standard input
    #[arg(required = true)]
    moves: Vec<String>,

    #[command(flatten)]
    notation: NotationFlags,
}

impl Review {
    /// Shows the review.
    pub(crate) fn run(self, solver: &Solver, console: &mut Console<'_>) -> Outcome {
        let game = self.notation.read_or_ask(&self.moves.join(" "), console)?;
        if game.moves().is_empty() && game.start().ply() > 0 {
            return Err(Failure::usage(
                "a board does not tell which moves were played: review its moves, or analyze it",
            ));
        }
        Ok(print_review(console, solver, &game)?)
    }
}

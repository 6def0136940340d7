//! Labels positions with their exact value, as training data for an agent.
//!
//! It prints CSV: the grid, the score for the side to move, and the best columns.

use std::error::Error;
use std::io::{self, Write};

use connect4_core::{Board, Strategy};
use connect4_solver::{Level, Opponent, Solver};

/// The number of games from which a position is taken.
const GAMES: u64 = 20;

/// The number of discs in each position.
const PLY: usize = 16;

/// The position after [`PLY`] moves of a game between easy opponents, if it lasts beyond that.
fn sample(seed: u64) -> Option<Board> {
    let mut player = Opponent::new(Level::Easy, seed);
    let board = (0..PLY).try_fold(Board::new(), |board, _| {
        board.play(player.choose(&board)?).ok()
    });
    board.filter(|board| !board.status().is_over())
}

/// Prints the labelled positions.
fn main() -> Result<(), Box<dyn Error>> {
    let solver = Solver::new();
    writeln!(io::stdout(), "grid,score,best")?;
    for board in (0..GAMES).filter_map(sample) {
        let analysis = solver.analyze(&board)?;
        let score = analysis.best().ok_or("the game is over")?.value();
        let best: String = analysis.best_columns().map(|c| c.to_string()).collect();
        writeln!(io::stdout(), "{board},{score},{best}")?;
    }
    Ok(())
}

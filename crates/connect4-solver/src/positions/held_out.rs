//! The fixed positions that players are graded on. `make held-out` writes their files.

use connect4_core::{Column, Game};

use crate::{Analysis, Score};

/// A built-in set of positions to test on, with their exact scores.
///
/// [`RandomPositions`](crate::RandomPositions) never gives one of them, nor its mirror image.
///
/// ```
/// use connect4_solver::{HeldOut, Verdict};
///
/// let results = HeldOut::Value.scored().filter_map(|(_, scores)| scores.best());
/// assert_eq!(results.filter(|best| best.verdict() == Verdict::Loss).count(), 300);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HeldOut {
    /// For choices of a move: 1,000 positions of 4 to 36 discs, in each of which some move throws
    /// the result away. Few have a four to make or block, as those tell little.
    Policy,
    /// For estimates of the result: 900 positions without a four to make or block. Ten are won, ten
    /// drawn and ten lost for each number of discs from 7 to 36, so the number of discs is no clue
    /// to the result.
    Value,
}

impl HeldOut {
    /// Both sets.
    pub const ALL: [Self; 2] = [Self::Policy, Self::Value];

    /// The games that lead to the positions.
    pub fn games(self) -> Vec<Game> {
        self.scored().map(|(game, _)| game).collect()
    }

    /// Each game, with the score of each move after it.
    pub fn scored(self) -> impl Iterator<Item = (Game, Analysis)> {
        let rows = match self {
            Self::Policy => include_str!("../../data/held_out_policy.txt"),
            Self::Value => include_str!("../../data/held_out_value.txt"),
        };
        rows.lines().map(read_row)
    }
}

/// Reads moves, and then a score for each column that has room. A test reads every row.
fn read_row(row: &str) -> (Game, Analysis) {
    let mut fields = row.split(' ');
    let game: Option<Game> = fields.next().and_then(|moves| moves.parse().ok());
    let game = game.expect("a row starts with moves");
    let (board, mut scores) = (game.board(), [None; Column::ALL.len()]);
    for column in board.legal_moves() {
        let value = fields.next().and_then(|score| score.parse().ok());
        scores[column.index()] = Some(Score::new(value.expect("each move has a score"), &board));
    }
    (game, Analysis(scores))
}

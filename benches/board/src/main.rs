//! Times random playouts and perft on our board and on that of the `connect-four-ai` crate.

use std::hint::black_box;
use std::time::{Duration, Instant};

use connect_four_ai::Position;
use connect4_core::{Board, Column};

/// The number of random games in a run.
const PLAYOUTS: usize = 200_000;

/// The length of the move sequences that perft counts.
const DEPTH: u32 = 9;

/// The number of runs, of which the fastest counts.
const RUNS: usize = 7;

/// What the workloads need of a board.
trait Rules: Copy + Default {
    /// How the board names a column.
    type Move;

    /// The columns that can be played in an unfinished game, from the left.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The one of those that `draw` picks, given their number.
    fn pick(&self, draw: impl Fn(usize) -> usize) -> Self::Move;

    /// The board after a legal move, and whether that ends the game.
    fn after(&self, column: Self::Move) -> (Self, bool);
}

impl Rules for Board {
    type Move = Column;

    /// From the set of legal moves.
    fn moves(&self) -> impl Iterator<Item = Self::Move> {
        self.legal_moves()
    }

    /// Straight from the set.
    fn pick(&self, draw: impl Fn(usize) -> usize) -> Self::Move {
        let mut moves = self.legal_moves();
        moves.nth(draw(moves.len())).expect("in range")
    }

    /// Through the checked move, as there is no other.
    fn after(&self, column: Self::Move) -> (Self, bool) {
        let next = self.play(column).expect("the move is legal");
        (next, next.status().is_over())
    }
}

impl Rules for Position {
    type Move = usize;

    /// By asking about each column.
    fn moves(&self) -> impl Iterator<Item = Self::Move> {
        (0..7).filter(|&column| self.is_playable(column))
    }

    /// From a list on the stack.
    fn pick(&self, draw: impl Fn(usize) -> usize) -> Self::Move {
        let (mut moves, mut count) = ([0; 7], 0);
        for column in 0..7 {
            moves[count] = column;
            count += usize::from(self.is_playable(column));
        }
        moves[draw(count)]
    }

    /// Through the unchecked move.
    fn after(&self, column: Self::Move) -> (Self, bool) {
        let mut next = *self;
        next.play(column);
        (next, self.is_winning_move(column) || next.get_moves() == 42)
    }
}

/// Plays the same random games on any board, and returns their total length.
fn playouts<B: Rules>() -> u64 {
    let (mut random, mut length) = (black_box(1u64), 0);
    for _ in 0..PLAYOUTS {
        let (mut board, mut over) = (B::default(), false);
        while !over {
            random = random
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            let column = board.pick(|count| (((random >> 32) * count as u64) >> 32) as usize);
            (board, over) = board.after(column);
            length += 1;
        }
    }
    length
}

/// The number of games that end within `depth` more moves, or are cut off there. A finished one
/// counts twice, so that the last move has to be made and judged.
fn perft<B: Rules>(board: &B, depth: u32) -> u64 {
    let count = |column| match board.after(column) {
        (_, true) => 2,
        _ if depth == 1 => 1,
        (next, false) => perft(&next, depth - 1),
    };
    board.moves().map(count).sum()
}

/// Times our and their `runs` in turn, checks that they agree, and prints a row.
fn compare(name: &str, runs: [fn() -> u64; 2]) {
    let mut fastest = [Duration::MAX; 2];
    for _ in 0..RUNS {
        let [ours, theirs] = [0, 1].map(|i| {
            let start = Instant::now();
            let result = runs[i]();
            fastest[i] = fastest[i].min(start.elapsed());
            result
        });
        assert_eq!(ours, theirs, "the boards disagree on {name}");
    }
    let [ours, theirs] = fastest;
    let ratio = theirs.div_duration_f64(ours);
    println!("{name}: connect4-core {ours:.1?}, connect-four-ai {theirs:.1?}, {ratio:.2}x");
}

/// Runs both workloads.
fn main() {
    compare("playouts", [playouts::<Board>, playouts::<Position>]);
    compare(
        "perft",
        [
            || perft(&Board::new(), black_box(DEPTH)),
            || perft(&Position::new(), black_box(DEPTH)),
        ],
    );
}

//! Whoever can be asked for a move.

use connect4_core::{Board, Column, Game, Strategy};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Error, Fault};

/// A player in a match, or one that is graded. Every [`Strategy`] is one. Implement this instead to
/// see the moves so far, to hear of new games, or to fail.
///
/// ```
/// use connect4_arena::{Contestant, RandomPlayer};
///
/// assert!(RandomPlayer::new(1).answer(&"4453".parse()?)?.is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Contestant {
    /// The name in reports.
    fn label(&self) -> &str;

    /// Is called before each game, and before each graded position. By default it does nothing.
    fn new_game(&mut self) {}

    /// A legal move in `game`, which is not over, or the fault that it made instead.
    ///
    /// # Errors
    /// If the whole run should end, such as with an [`Error::Contestant`] of its own.
    fn answer(&mut self, game: &Game) -> Result<Result<Column, Fault>, Error>;

    /// Is called once the run is over, so that the contestant can report that its results are
    /// meaningless. By default it returns `Ok`.
    ///
    /// # Errors
    /// If the contestant was asked, and never gave a legal move.
    fn finish(&mut self) -> Result<(), Error> {
        Ok(())
    }
}

impl<S: Strategy> Contestant for S {
    /// The strategy's name.
    fn label(&self) -> &str {
        self.name()
    }

    /// The strategy's choice.
    fn answer(&mut self, game: &Game) -> Result<Result<Column, Fault>, Error> {
        let choice = self.choose(&game.board()).ok_or(Fault::NoMove);
        Ok(choice.and_then(|column| legal(column, game)))
    }
}

/// `column`, if it can be played in `game`.
pub(crate) fn legal(column: Column, game: &Game) -> Result<Column, Fault> {
    let has_room = game.board().legal_moves().contains(column);
    has_room.then_some(column).ok_or(Fault::FullColumn(column))
}

/// `game`, or some moves that lead to its position if it began from a grid.
pub(crate) fn from_empty_board(game: Game) -> Game {
    match game.start().ply() {
        0 => game,
        _ => Game::leading_to(game.board()),
    }
}

/// A contestant for whom every legal move is as likely as any other.
#[derive(Clone, Debug)]
pub struct RandomPlayer(ChaCha8Rng);

impl RandomPlayer {
    /// A player whose moves follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }
}

impl Strategy for RandomPlayer {
    /// Always `random`.
    fn name(&self) -> &str {
        "random"
    }

    /// Any legal move.
    fn choose(&mut self, board: &Board) -> Option<Column> {
        board.legal_moves().choose(&mut self.0)
    }
}

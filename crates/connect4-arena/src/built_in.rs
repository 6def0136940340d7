//! The players that need no program.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::str::FromStr;
use std::sync::Arc;

use connect4_core::{SimpleComputerPlayer, Strategy};
use connect4_solver::{Level, Opponent, Solver};

use crate::RandomPlayer;

/// A player that is known by its name: a level, `zoey` or `random`.
///
/// ```
/// use connect4_arena::BuiltIn;
/// use connect4_core::{Board, Column, Strategy};
///
/// let mut zoey = "Zoey".parse::<BuiltIn>()?.player(1, &Default::default());
/// assert_eq!(zoey.choose(&Board::new()), Some(Column::C1));
/// # Ok::<(), connect4_arena::ParseBuiltInError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltIn {
    /// An [`Opponent`] of this level.
    Level(Level),
    /// The assignment's player, who takes the leftmost column with room.
    Zoey,
    /// A [`RandomPlayer`].
    Random,
}

/// A text is not the name of a [`BuiltIn`] player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a level is {}", BuiltIn::NAMES)]
pub struct ParseBuiltInError;

impl BuiltIn {
    /// All the names, as a sentence lists them.
    pub const NAMES: &str = "easy, medium, hard, expert, perfect, zoey or random";

    /// This player, whose choices follow from `seed`. The levels that search use `solver`.
    pub fn player(self, seed: u64, solver: &Arc<Solver>) -> Box<dyn Strategy + Send> {
        match self {
            Self::Level(level) => Box::new(Opponent::new(level, seed).with_solver(solver.clone())),
            Self::Zoey => Box::new(SimpleComputerPlayer),
            Self::Random => Box::new(RandomPlayer::new(seed)),
        }
    }

    /// The seed for this player in game `number` of a schedule with `seed`, where `contestant` is
    /// the player's index. It does not depend on other games, so games can be played in any order.
    pub fn seed_in_game(self, seed: u64, contestant: usize, number: usize) -> u64 {
        let own = seed.wrapping_add(1 + contestant as u64);
        match self {
            Self::Random => {
                BuildHasherDefault::<DefaultHasher>::default().hash_one((own, number as u64))
            }
            Self::Level(_) | Self::Zoey => own,
        }
    }
}

impl FromStr for BuiltIn {
    type Err = ParseBuiltInError;

    /// Reads a name in any letter case.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "zoey" => Ok(Self::Zoey),
            "random" => Ok(Self::Random),
            level => level.parse().map(Self::Level).or(Err(ParseBuiltInError)),
        }
    }
}

//! Writes a bot, and rates it among the levels.
//!
//! The arguments are the players, such as `mine easy hard`. Without any, they are the levels.

use std::error::Error;

use connect4_arena::{Contestant, RandomPlayer, Tournament};
use connect4_core::{Board, Column, Strategy};
use connect4_solver::{Opponent, Solver};

/// The games in a pairing.
const GAMES: usize = 200;

/// The players when none is given.
const LADDER: [&str; 5] = ["easy", "medium", "hard", "expert", "perfect"];

/// A bot of our own, which plays the most central move that allows no four. Put yours here.
struct Mine;

impl Strategy for Mine {
    /// The name that an opponent sees.
    fn name(&self) -> &str {
        "Mine"
    }

    /// The most central of the safest moves.
    fn choose(&mut self, board: &Board) -> Option<Column> {
        let rival = !board.side_to_move();
        let moves = Column::CENTRE_FIRST
            .into_iter()
            .filter_map(|c| Some((c, board.play(c).ok()?)));
        let danger = |after: &Board| (!after.status().is_over(), after.winning_moves(rival).len());
        moves
            .min_by_key(|(_, after)| danger(after))
            .map(|(column, _)| column)
    }
}

/// The contestant called `name`.
fn contestant(name: &str, seed: u64) -> Result<Box<dyn Contestant>, Box<dyn Error>> {
    Ok(match name {
        "mine" => Box::new(Mine),
        "random" => Box::new(RandomPlayer::new(seed)),
        level => Box::new(Opponent::new(level.parse()?, seed)),
    })
}

/// Plays every pairing, and prints a row for each player.
fn main() -> Result<(), Box<dyn Error>> {
    let mut names: Vec<String> = std::env::args().skip(1).collect();
    if names.is_empty() {
        names = LADDER.map(String::from).into();
    }
    let players = names
        .iter()
        .zip(2..)
        .map(|(name, seed)| contestant(name, seed));
    let mut players = players.collect::<Result<Vec<_>, _>>()?;
    let players = players
        .iter_mut()
        .map(|player| &mut **player as _)
        .collect();
    let solver = Solver::new();
    let mut tournament = Tournament::new(&solver, players, GAMES, 1);
    while tournament.play_next()? {}

    println!("| Player | Elo | 95 % interval |\n|---|--:|--:|");
    for (name, rating) in names.iter().zip(tournament.ratings()) {
        let (elo, low, high) = (rating.elo, rating.interval.low, rating.interval.high);
        println!("| {name} | {elo:+.0} | {low:+.0} to {high:+.0} |");
    }
    Ok(())
}

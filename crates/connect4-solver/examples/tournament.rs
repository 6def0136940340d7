//! Writes a bot, and measures it and the levels against each other.
//!
//! Each argument is a pairing, such as `hard:medium` or `easy:random`. Without any, each level
//! plays the one below it, and `perfect` plays everyone.

use std::error::Error;
use std::time::{Duration, Instant};

use connect4_core::{Board, Column, Side, Strategy};
use connect4_solver::{Opponent, Solver};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

/// The games in a pairing. Each player starts half of them.
const GAMES: u64 = 200;

/// The pairings when none is given.
const LADDER: [&str; 7] = [
    "easy:random",
    "medium:easy",
    "hard:medium",
    "perfect:hard",
    "perfect:medium",
    "perfect:easy",
    "perfect:random",
];

/// Any error ends the tournament.
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A bot of our own, which plays any legal move. Put yours here.
struct Random(SmallRng);

impl Strategy for Random {
    /// The name that an opponent sees.
    fn name(&self) -> &str {
        "Random"
    }

    /// Any legal move.
    fn choose(&mut self, board: &Board) -> Option<Column> {
        board.legal_moves().choose(&mut self.0)
    }
}

/// How the first player of a pairing has done.
#[derive(Default)]
struct Record {
    wins: u64,
    draws: u64,
    wins_as_x: u64,
    slowest_move: Duration,
    /// Each position that it met, and the one that it left.
    moves: Vec<(Board, Board)>,
}

impl Record {
    /// Plays one game in which `player` has `side`.
    fn play(
        &mut self,
        player: &mut dyn Strategy,
        side: Side,
        rival: &mut dyn Strategy,
    ) -> Result<()> {
        let mut board = Board::new();
        while !board.status().is_over() {
            let (before, start) = (board, Instant::now());
            if board.side_to_move() == side {
                board = board.play(player.choose(&board).ok_or("no move")?)?;
                self.slowest_move = self.slowest_move.max(start.elapsed());
                self.moves.push((before, board));
            } else {
                board = board.play(rival.choose(&board).ok_or("no move")?)?;
            }
        }
        let winner = board.status().winner();
        self.wins += u64::from(winner == Some(side));
        self.wins_as_x += u64::from(winner == Some(side) && side == Side::X);
        self.draws += u64::from(winner.is_none());
        Ok(())
    }

    /// How many of the moves worsened the exact score, as told by a solver that did not play.
    fn worsening_moves(&self) -> Result<usize> {
        let (judge, mut count) = (Solver::new(), 0);
        for (before, after) in self.moves.iter().rev() {
            count += usize::from(-judge.score(after)?.value() != judge.score(before)?.value());
        }
        Ok(count)
    }
}

/// The player called `name`. It starts with an empty table, as in a real game.
fn player(name: &str, seed: u64) -> Result<Box<dyn Strategy>> {
    Ok(match name {
        "random" => Box::new(Random(SmallRng::seed_from_u64(seed))),
        level => Box::new(Opponent::new(level.parse()?, seed)),
    })
}

/// Plays a pairing, and prints its row of the table.
fn run(pairing: &str) -> Result<()> {
    let (name, rival) = pairing
        .split_once(':')
        .ok_or("a pairing looks like hard:medium")?;
    let mut record = Record::default();
    for game in 0..GAMES {
        let (mut first, mut second) = (player(name, game)?, player(rival, GAMES + game)?);
        record.play(&mut first, Side::ALL[game as usize % 2], &mut second)?;
    }
    let Record {
        wins,
        draws,
        wins_as_x,
        slowest_move,
        ..
    } = record;
    let losses = GAMES - wins - draws;
    let points = (100 * wins + 50 * draws) as f64 / GAMES as f64;
    let slowest = slowest_move.as_secs_f64() * 1000.0;
    println!(
        "| {name} | {rival} | {wins} | {draws} | {losses} | {points:.1} % | {wins_as_x} | {slowest:.0} ms |"
    );
    if name == "perfect" && record.worsening_moves()? > 0 {
        return Err("perfect worsened its exact score".into());
    }
    Ok(())
}

/// Plays the pairings.
fn main() -> Result<()> {
    let mut pairings: Vec<String> = std::env::args().skip(1).collect();
    if pairings.is_empty() {
        pairings = LADDER.map(String::from).into();
    }
    println!("| Level | Against | Won | Drawn | Lost | Points | Won of 100 as X | Slowest move |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    pairings.iter().try_for_each(|pairing| run(pairing))?;
    if pairings
        .iter()
        .any(|pairing| pairing.starts_with("perfect:"))
    {
        println!("\nNo move of perfect worsened its exact score.");
    }
    Ok(())
}

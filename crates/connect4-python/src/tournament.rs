//! A tournament's results, as dictionaries.

use std::sync::Arc;

use connect4_arena::{Conclusion, Pairing, Tournament};
use connect4_solver::{Solver, Verdict};
use pyo3::prelude::*;

use crate::player::Player;
use crate::position::side_number;
use crate::work::{Watch, exception};

/// All that a tournament has shown.
#[derive(IntoPyObject)]
pub(crate) struct Standings {
    pairings: Vec<Results>,
    /// Each player's Elo, and its interval.
    ratings: Vec<(f64, (f64, f64))>,
    has_unmeasured_gap: bool,
}

/// One pairing's games, for its first player.
#[derive(IntoPyObject)]
struct Results {
    wins: usize,
    draws: usize,
    losses: usize,
    points: f64,
    interval: (f64, f64),
    /// 0 for the first player and 1 for the second, if either is clearly stronger.
    stronger: Option<usize>,
    /// The moves, the opening's length, the side, the result, and whether a fault ended the game.
    games: Vec<(String, usize, i8, i8, bool)>,
}

impl From<&Pairing> for Results {
    /// Copies the figures.
    fn from(Pairing { summary, .. }: &Pairing) -> Self {
        let interval = summary.interval();
        let games = summary.games().iter().map(|record| {
            (
                record.game.to_string(),
                record.opening,
                side_number(record.a_plays),
                record.result().value(),
                record.fault.is_some(),
            )
        });
        Self {
            wins: summary.count(Verdict::Win),
            draws: summary.count(Verdict::Draw),
            losses: summary.count(Verdict::Loss),
            points: summary.points().unwrap_or_default(),
            interval: (interval.low, interval.high),
            stronger: match summary.conclusion() {
                Conclusion::AIsStronger => Some(0),
                Conclusion::BIsStronger => Some(1),
                Conclusion::NotClear => None,
            },
            games: games.collect(),
        }
    }
}

/// Plays `games` games between every two of `players`, who are seeded as in `proj2 match`.
pub(crate) fn play(
    solver: &Arc<Solver>,
    players: &[Player],
    games: usize,
    seed: u64,
    watch: &Watch<'_>,
) -> PyResult<Standings> {
    let seat =
        |(number, player): (u64, _)| Player::contestant(player, seed.wrapping_add(number), solver);
    let mut contestants = Vec::from_iter((1..).zip(players).map(seat));
    let contestants = contestants.iter_mut().map(|c| &mut **c as _).collect();
    let mut tournament = Tournament::new(solver, contestants, games, seed);
    while tournament.play_next().map_err(exception)? {
        watch.poll(tournament.progress().0)?;
    }
    let ratings = tournament.ratings().into_iter();
    Ok(Standings {
        pairings: tournament.pairings().iter().map(Results::from).collect(),
        ratings: (ratings.map(|r| (r.elo, (r.interval.low, r.interval.high)))).collect(),
        has_unmeasured_gap: tournament.has_unmeasured_gap(),
    })
}

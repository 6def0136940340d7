//! What the games of a match add up to.

use std::collections::TryReserveError;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use connect4_solver::Verdict;

use super::{GameRecord, Interval};
use crate::Blunder;
use crate::blunder::keep_plainest;

/// The games of a match so far, and their statistics, all for the contestant A. The
/// [crate's front page](crate) has an example.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Summary {
    games: Vec<GameRecord>,
}

/// What a match shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Conclusion {
    /// The whole [interval](Summary::interval) is above half of the points.
    AIsStronger,
    /// The whole interval is below half.
    BIsStronger,
    /// The difference could be chance.
    NotClear,
}

impl From<Interval> for Conclusion {
    /// What an interval of A's share of the points shows.
    fn from(Interval { low, high }: Interval) -> Self {
        if low > 0.5 {
            Self::AIsStronger
        } else if high < 0.5 {
            Self::BIsStronger
        } else {
            Self::NotClear
        }
    }
}

impl Summary {
    /// Adds the [`Referee`](crate::Referee)'s next game.
    pub fn add(&mut self, record: GameRecord) {
        self.games.push(record);
    }

    /// The games, in the order of play.
    pub fn games(&self) -> &[GameRecord] {
        &self.games
    }

    /// How many games had this `result`.
    pub fn count(&self, result: Verdict) -> usize {
        self.games
            .iter()
            .filter(|game| game.result() == result)
            .count()
    }

    /// The share of the points, from 0 to 1, if there was a game. A draw is half a point.
    pub fn points(&self) -> Option<f64> {
        (!self.games.is_empty()).then(|| self.each_game().sum::<f64>() / self.games.len() as f64)
    }

    /// The 95 % confidence interval for the share of the points. Each pair of games from one
    /// opening counts as one trial, and [repeats](Self::repeats) do not make the interval narrower.
    pub fn interval(&self) -> Interval {
        Interval::of_pairs(&Vec::from_iter(self.each_game()), self.weight())
    }

    /// Who is stronger, if that is clear.
    pub fn conclusion(&self) -> Conclusion {
        self.interval().into()
    }

    /// How many games repeat an earlier one: the same position to start from, the same colours and
    /// the same moves.
    pub fn repeats(&self) -> usize {
        let hash = |record: &GameRecord| {
            let turns = Vec::from_iter(record.game.turns().skip(record.opening));
            let game = (turns, record.game.board(), record.a_plays);
            BuildHasherDefault::<DefaultHasher>::default().hash_one(game)
        };
        let mut hashes = Vec::from_iter(self.games.iter().map(hash));
        hashes.sort_unstable();
        hashes.windows(2).filter(|two| two[0] == two[1]).count()
    }

    /// How many moves A chose, and how many B.
    pub fn moves(&self) -> [usize; 2] {
        let mut counts = [0; 2];
        for record in &self.games {
            for (board, _) in record.game.turns().skip(record.opening) {
                counts[record.seat_of(board.side_to_move())] += 1;
            }
        }
        counts
    }

    /// How many of those were blunders, if they were [asked for](crate::Tournament::with_blunders).
    pub fn blunders(&self) -> Option<[usize; 2]> {
        let are_known = self.games.iter().all(|record| record.blunders.is_some());
        are_known.then(|| [0, 1].map(|seat| self.blunders_of(seat).count()))
    }

    /// A few of A's blunders, those that needed the least foresight.
    pub fn plainest_blunders(&self) -> Vec<Blunder> {
        let mut plainest = Vec::new();
        (self.blunders_of(0)).for_each(|blunder| keep_plainest(&mut plainest, blunder));
        plainest
    }

    /// The known blunders of whoever has `seat`.
    fn blunders_of(&self, seat: usize) -> impl Iterator<Item = &Blunder> {
        self.games.iter().flat_map(move |record| {
            let blunders = record.blunders.iter().flatten();
            blunders.filter(move |b| record.seat_of(b.position.board().side_to_move()) == seat)
        })
    }

    /// The weight of each game, chosen so that the weights add up to the number of distinct games.
    /// Dropping the repeats instead would favour whoever wins the rare games.
    pub(super) fn weight(&self) -> f64 {
        1.0 - self.repeats() as f64 / self.games.len().max(1) as f64
    }

    /// Makes room for `more` games.
    pub(super) fn try_reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.games.try_reserve(more)
    }

    /// The points of each game.
    pub(super) fn each_game(&self) -> impl Iterator<Item = f64> {
        (self.games.iter()).map(|game| f64::from(game.result().value() + 1) / 2.0)
    }
}

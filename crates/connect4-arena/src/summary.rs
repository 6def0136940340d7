//! What the games of a match add up to.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use connect4_solver::Verdict;

use crate::blunder::keep_plainest;
use crate::memory::make_room;
use crate::{Blunder, Error, GameRecord, Interval};

/// The games of a match so far, and their statistics, all for the contestant A.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Summary {
    games: Vec<GameRecord>,
    /// Those of A and of B.
    moves: [MoveCount; 2],
    plainest: Vec<Blunder>,
}

/// The moves that one contestant chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveCount {
    /// How many there were.
    pub moves: usize,
    /// How many of them threw away a win or a draw.
    pub blunders: usize,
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

impl Summary {
    /// Adds the [`Referee`](crate::Referee)'s next game.
    pub fn add(&mut self, record: GameRecord) {
        for (board, _) in record.game.turns().skip(record.opening) {
            self.moves[usize::from(board.side_to_move() != record.a_plays)].moves += 1;
        }
        for blunder in &record.blunders {
            let is_by_a = blunder.position.board().side_to_move() == record.a_plays;
            self.moves[usize::from(!is_by_a)].blunders += 1;
            if is_by_a {
                keep_plainest(&mut self.plainest, blunder);
            }
        }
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

    /// Where the share of the points would lie after endless games. It counts each pair of games
    /// from one opening as one trial, and is only as narrow as the games that are no
    /// [repeats](Self::repeats) make it.
    pub fn interval(&self) -> Interval {
        Interval::of_pairs(&Vec::from_iter(self.each_game()), self.weight())
    }

    /// Who is stronger, if that is clear.
    pub fn conclusion(&self) -> Conclusion {
        let Interval { low, high } = self.interval();
        if low > 0.5 {
            Conclusion::AIsStronger
        } else if high < 0.5 {
            Conclusion::BIsStronger
        } else {
            Conclusion::NotClear
        }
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

    /// The moves of A, and those of B.
    pub fn moves(&self) -> [MoveCount; 2] {
        self.moves
    }

    /// A few of A's blunders, those that needed the least foresight.
    pub fn plainest_blunders(&self) -> &[Blunder] {
        &self.plainest
    }

    /// What one game counts as, so that all add up to the number of different ones. To drop the
    /// repeats instead would favour whoever wins the rare games.
    pub(crate) fn weight(&self) -> f64 {
        1.0 - self.repeats() as f64 / self.games.len().max(1) as f64
    }

    /// Makes sure that another game can be played and added.
    pub(crate) fn make_room(&mut self) -> Result<(), Error> {
        make_room(&mut self.games, 1)
    }

    /// The points of each game.
    pub(crate) fn each_game(&self) -> impl Iterator<Item = f64> {
        (self.games.iter()).map(|game| f64::from(game.result().value() + 1) / 2.0)
    }
}

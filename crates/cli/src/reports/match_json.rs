//! The report of a match or a tournament, for programs.

use connect4_arena::{GameRecord, Interval, Pairing};
use connect4_solver::Verdict;
use console_io::Console;
use serde::{Serialize, Serializer};

use super::blunders::{MissJson, PlainestJson};
use super::match_report::{Report, openings_used};
use super::write_json;
use crate::Error;

/// More than two contestants.
#[derive(Serialize)]
struct TournamentJson<'a> {
    seed: u64,
    complete: bool,
    ratings: Vec<RatingJson<'a>>,
    pairings: Vec<MatchJson<'a>>,
}

/// One contestant's rating.
#[derive(Serialize)]
struct RatingJson<'a> {
    name: &'a str,
    elo: f64,
    interval: [f64; 2],
}

/// One pairing, for its A.
#[derive(Serialize)]
struct MatchJson<'a> {
    a: SeatJson<'a>,
    b: SeatJson<'a>,
    seed: u64,
    complete: bool,
    wins: usize,
    draws: usize,
    losses: usize,
    points: Option<f64>,
    interval: [f64; 2],
    repeats: usize,
    openings: Option<OpeningsJson>,
    plainest_blunders: Vec<PlainestJson>,
    #[serde(serialize_with = "one_by_one")]
    games: &'a [GameRecord],
}

/// The openings that the user gave.
#[derive(Serialize)]
struct OpeningsJson {
    given: usize,
    used: usize,
}

/// A or B.
#[derive(Serialize)]
struct SeatJson<'a> {
    name: &'a str,
    moves: usize,
    blunders: usize,
}

/// One game.
#[derive(Serialize)]
struct GameJson {
    moves: String,
    opening: usize,
    a_plays: String,
    result: String,
    fault: Option<String>,
    blunders: Vec<BlunderJson>,
}

/// A blunder in a game, and who made it.
#[derive(Serialize)]
struct BlunderJson {
    #[serde(flatten)]
    miss: MissJson,
    by: char,
}

impl Report<'_> {
    /// Writes one object on one line.
    pub(super) fn write_json(
        &self,
        complete: bool,
        console: &mut Console<'_>,
    ) -> Result<(), Error> {
        let pairings = self.schedule.pairings().iter();
        let pairings = pairings.map(|pairing| self.match_json(pairing, complete));
        let pairings = pairings.collect::<Result<Vec<_>, _>>()?;
        if let [only] = &pairings[..] {
            return write_json(only, console);
        }
        let ratings = self.names.iter().zip(self.schedule.ratings());
        let ratings = ratings.map(|(name, rating)| RatingJson {
            name,
            elo: rating.elo,
            interval: ends(rating.interval),
        });
        let tournament = TournamentJson {
            seed: self.seed,
            complete,
            ratings: ratings.collect(),
            pairings,
        };
        write_json(&tournament, console)
    }

    /// All that is said of `pairing`.
    fn match_json<'a>(
        &'a self,
        pairing: &'a Pairing,
        complete: bool,
    ) -> Result<MatchJson<'a>, Error> {
        let summary = &pairing.summary;
        let (moves, blunders) = (summary.moves(), summary.blunders().unwrap_or_default());
        let [a, b] = [0, 1].map(|seat| SeatJson {
            name: &self.names[pairing.contestants[seat]],
            moves: moves[seat],
            blunders: blunders[seat],
        });
        Ok(MatchJson {
            a,
            b,
            seed: self.seed,
            complete,
            wins: summary.count(Verdict::Win),
            draws: summary.count(Verdict::Draw),
            losses: summary.count(Verdict::Loss),
            points: summary.points(),
            interval: ends(summary.interval()),
            repeats: summary.repeats(),
            openings: self.arena.openings.as_ref().map(|given| OpeningsJson {
                given: given.len(),
                used: openings_used(given, summary),
            }),
            plainest_blunders: self.arena.plainest_json(&summary.plainest_blunders())?,
            games: summary.games(),
        })
    }
}

impl From<&GameRecord> for GameJson {
    /// Puts the game into text.
    fn from(record: &GameRecord) -> Self {
        let blunders = record.blunders.iter().flatten().map(|blunder| BlunderJson {
            miss: MissJson::new(
                &blunder.position,
                Some(blunder.played),
                blunder.better.clone(),
            ),
            by: ['a', 'b'][record.seat_of(blunder.position.board().side_to_move())],
        });
        Self {
            moves: record.game.to_string(),
            opening: record.opening,
            a_plays: record.a_plays.to_string(),
            result: record.result().to_string(),
            fault: record.fault.as_ref().map(ToString::to_string),
            blunders: blunders.collect(),
        }
    }
}

/// Writes `games` without holding all their text, for which there may be no memory.
fn one_by_one<S: Serializer>(games: &[GameRecord], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().map(GameJson::from))
}

/// The lower end of `interval`, and the upper.
fn ends(interval: Interval) -> [f64; 2] {
    [interval.low, interval.high]
}

//! A match or a tournament as data. It is the JSON of `proj2 match`, and the text is made from it.
//!
//! The Python package keeps a result as attributes. To print the result, it sends them back as this
//! JSON, without the fields that the text does not need.

use std::collections::BTreeMap;

use connect4_arena::{GameRecord, Pairing, Rating, Schedule, SetAside, Summary};
use connect4_core::Game;
use connect4_solver::{SolveError, Solver, Verdict};
use serde::{Deserialize, Serialize, Serializer};

use super::blunders::{FaultData, MissData, PlainestData, plainest_data};

/// The games that were played, and what else a report of them says.
#[derive(Debug)]
pub struct Run<'a> {
    /// The games.
    pub schedule: &'a Schedule,
    /// The names of its contestants.
    pub names: Vec<&'a str>,
    /// The seed that repeats it.
    pub seed: u64,
    /// The openings that the user gave, if any.
    pub openings: Option<&'a [Game]>,
    /// Whether it ran to its end.
    pub complete: bool,
}

/// A tournament of more than two players.
#[derive(Debug, Deserialize, Serialize)]
pub struct TournamentData<'a> {
    pub(super) seed: u64,
    #[serde(skip_deserializing)]
    complete: bool,
    pub(super) ratings: Vec<RatingData>,
    pub(super) has_unmeasured_gap: bool,
    #[serde(skip_deserializing, serialize_with = "names_and_causes")]
    pub(super) set_aside: &'a [SetAside],
    pub(super) pairings: Vec<MatchData<'a>>,
}

/// One player of a tournament.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct RatingData {
    #[serde(flatten)]
    pub(super) player: PlayerData,
    #[serde(flatten)]
    pub(super) rating: RatingFigures,
}

/// A [`Rating`].
#[derive(Debug, Deserialize, Serialize)]
pub struct RatingFigures {
    pub(super) elo: f64,
    pub(super) interval: [f64; 2],
}

/// A match, or one pairing of a tournament.
#[derive(Debug, Deserialize, Serialize)]
pub struct MatchData<'a> {
    pub(super) a: SeatData,
    pub(super) b: SeatData,
    pub(super) seed: u64,
    #[serde(skip_deserializing)]
    complete: bool,
    #[serde(flatten)]
    pub(super) figures: MatchFigures,
    pub(super) openings: Option<OpeningsData>,
    #[serde(skip_deserializing)]
    plainest_blunders: Vec<PlainestData>,
    #[serde(skip_deserializing, serialize_with = "one_by_one")]
    games: &'a [GameRecord],
}

/// What the games of a match add up to, for A.
#[derive(Debug, Deserialize, Serialize)]
pub struct MatchFigures {
    pub(super) wins: usize,
    pub(super) draws: usize,
    pub(super) losses: usize,
    pub(super) points: Option<f64>,
    pub(super) interval: [f64; 2],
    pub(super) repeats: usize,
}

/// The openings that the user gave.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct OpeningsData {
    pub(super) given: usize,
    pub(super) used: usize,
    #[serde(skip)]
    pub(super) is_empty_board: bool,
}

/// A player, and the games that it lost by a fault.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct PlayerData {
    pub(super) name: String,
    pub(super) faults: usize,
    pub(super) first_fault: Option<FaultData>,
}

/// A or B. Its counts are missing if nobody looked for blunders.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct SeatData {
    #[serde(flatten)]
    pub(super) player: PlayerData,
    pub(super) moves: Option<usize>,
    pub(super) blunders: Option<usize>,
}

/// One game.
#[derive(Serialize)]
struct GameData {
    moves: String,
    opening: usize,
    a_plays: String,
    result: String,
    fault: Option<String>,
    blunders: Vec<BlunderData>,
}

/// A blunder in a game, and who made it.
#[derive(Serialize)]
struct BlunderData {
    #[serde(flatten)]
    miss: MissData,
    by: char,
}

impl<'a> Run<'a> {
    /// The data of all pairings, with the ratings and the bots that were `set_aside`.
    ///
    /// # Errors
    /// If the solver cannot allocate its table.
    pub fn tournament(
        &self,
        set_aside: &'a [SetAside],
        solver: &Solver,
    ) -> Result<TournamentData<'a>, SolveError> {
        let pairings = self.schedule.pairings();
        let ratings = self.schedule.ratings().into_iter().enumerate();
        let ratings = ratings.map(|(index, rating)| RatingData {
            player: self.player(index, pairings),
            rating: rating.into(),
        });
        let pairings = pairings.iter().map(|pairing| self.pairing(pairing, solver));
        Ok(TournamentData {
            seed: self.seed,
            complete: self.complete,
            ratings: ratings.collect(),
            has_unmeasured_gap: self.schedule.has_unmeasured_gap(),
            set_aside,
            pairings: pairings.collect::<Result<_, _>>()?,
        })
    }

    /// The data of one `pairing`.
    ///
    /// # Errors
    /// If the solver cannot allocate its table.
    pub fn pairing(
        &self,
        pairing: &'a Pairing,
        solver: &Solver,
    ) -> Result<MatchData<'a>, SolveError> {
        let summary = &pairing.summary;
        let [a, b] = [0, 1].map(|seat| SeatData {
            player: self.player(pairing.contestants[seat], std::slice::from_ref(pairing)),
            moves: summary.blunders().map(|_| summary.moves()[seat]),
            blunders: summary.blunders().map(|blunders| blunders[seat]),
        });
        Ok(MatchData {
            a,
            b,
            seed: self.seed,
            complete: self.complete,
            figures: summary.into(),
            openings: self.openings.map(|given| OpeningsData {
                given: given.len(),
                used: given.len().min(summary.games().len().div_ceil(2)),
                is_empty_board: given == [Game::new()],
            }),
            plainest_blunders: plainest_data(&summary.plainest_blunders(), solver)?,
            games: summary.games(),
        })
    }

    /// The contestant with this `index`, and its faults in `pairings`.
    fn player(&self, index: usize, pairings: &[Pairing]) -> PlayerData {
        let own = (pairings.iter()).filter(|pairing| pairing.contestants.contains(&index));
        let faults = own.flat_map(|pairing| {
            pairing.summary.games().iter().filter_map(move |record| {
                let to_move =
                    pairing.contestants[record.seat_of(record.game.board().side_to_move())];
                Some((
                    &record.game,
                    record.fault.as_ref().filter(|_| to_move == index)?,
                ))
            })
        });
        PlayerData {
            name: self.names[index].to_owned(),
            faults: faults.clone().count(),
            first_fault: (faults.clone().next()).map(|(game, fault)| FaultData::new(game, fault)),
        }
    }
}

impl From<Rating> for RatingFigures {
    /// Copies the figures.
    fn from(Rating { elo, interval }: Rating) -> Self {
        let interval = [interval.low, interval.high];
        Self { elo, interval }
    }
}

impl From<&Summary> for MatchFigures {
    /// Counts the games.
    fn from(summary: &Summary) -> Self {
        let interval = summary.interval();
        Self {
            wins: summary.count(Verdict::Win),
            draws: summary.count(Verdict::Draw),
            losses: summary.count(Verdict::Loss),
            points: summary.points(),
            interval: [interval.low, interval.high],
            repeats: summary.repeats(),
        }
    }
}

impl From<&GameRecord> for GameData {
    /// Puts the game into text.
    fn from(record: &GameRecord) -> Self {
        let blunders = record.blunders.iter().flatten().map(|blunder| BlunderData {
            miss: MissData::new(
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

/// Writes each of `bots` as an object.
fn names_and_causes<S: Serializer>(bots: &[SetAside], serializer: S) -> Result<S::Ok, S::Error> {
    let object =
        |bot: &SetAside| BTreeMap::from([("name", bot.name.clone()), ("cause", bot.cause.clone())]);
    serializer.collect_seq(bots.iter().map(object))
}

/// Serialises `games` one at a time, because the text of all of them might not fit in memory.
fn one_by_one<S: Serializer>(games: &[GameRecord], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().map(GameData::from))
}

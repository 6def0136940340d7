//! The games of a round robin, in which Python finds its own policies' moves.

use std::sync::Arc;

use connect4_arena::{GameRecord, Pairing, Questions, Schedule};
use connect4_core::{Board, Game};
use connect4_solver::Solver;
use connect4_words::reports::{MatchData, MatchFigures, RatingFigures, TournamentData};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::json;

use crate::engine::Engine;
use crate::player::BuiltIn;
use crate::position::{columns, side_number};
use crate::positions::Positions;
use crate::work::released;

/// The number of finished games, the player whose moves are needed next, and its positions.
type Step = (usize, Option<usize>, Positions);

/// The fields of Python's `Game`.
type Record = (String, usize, i8, i8, bool);

/// A [`Schedule`], and those of its players that are built in.
#[pyclass(module = "connect4_solver._native")]
#[derive(Debug)]
pub(crate) struct Tournament {
    solver: Arc<Solver>,
    schedule: Schedule,
    players: Vec<Option<BuiltIn>>,
    seed: u64,
}

#[pymethods]
impl Tournament {
    /// `games` games between every two of `players`, up to `in_step` at once.
    #[new]
    fn new(
        py: Python<'_>,
        engine: &Engine,
        players: Vec<Option<BuiltIn>>,
        games: usize,
        seed: u64,
        openings: Option<&Positions>,
        in_step: usize,
    ) -> PyResult<Self> {
        let schedule = Schedule::new(players.len(), games, seed).in_step(in_step);
        let schedule = released(py, None, |_| match openings {
            Some(Positions(boards)) => {
                let used = boards.iter().take(games).copied();
                Ok(schedule.with_openings(used.map(Game::starting_at).collect())?)
            }
            None => Ok(schedule),
        })?;
        Ok(Self {
            solver: Arc::clone(&engine.0),
            schedule,
            players,
            seed,
        })
    }

    /// Plays the `answers` to the last step, and goes on until one of Python's players is to move
    /// or it is time to report. There is no step once all games are over.
    fn advance(&mut self, py: Python<'_>, answers: &[u8]) -> PyResult<Option<Step>> {
        self.schedule.answer(columns(answers)?.into_iter().map(Ok));
        released(py, None, |watch| {
            while let Some(questions) = self.schedule.next_questions(&self.solver)? {
                let Questions {
                    contestant,
                    boards,
                    game_numbers,
                } = questions;
                let Some(player) = self.players[contestant] else {
                    return Ok(Some(self.step(Some(contestant), boards)));
                };
                let seed = |number| player.0.seed_in_game(self.seed, contestant, number);
                let seeds = game_numbers.into_iter().map(seed);
                let boards = Vec::from_iter(boards.into_iter().zip(seeds));
                let columns = player.choose(&self.solver, &boards, watch)?;
                self.schedule.answer(columns.into_iter().map(Ok));
                if watch.is_long() {
                    return Ok(Some(self.step(None, Vec::new())));
                }
            }
            Ok(None)
        })
    }

    /// The default number of games in each pairing, when there are this many `players`.
    #[staticmethod]
    fn usual_games(players: usize) -> usize {
        Schedule::usual_games(players)
    }

    /// The figures of each pairing and the rating of each player, as JSON.
    fn results(&self) -> String {
        let pairings = self.schedule.pairings().iter();
        let ratings = self.schedule.ratings().into_iter();
        let results = json!({
            "pairings": Vec::from_iter(pairings.map(|p| MatchFigures::from(&p.summary))),
            "ratings": Vec::from_iter(ratings.map(RatingFigures::from)),
            "has_unmeasured_gap": self.schedule.has_unmeasured_gap(),
        });
        results.to_string()
    }

    /// The games of each pairing.
    fn games(&self) -> Vec<Vec<Record>> {
        let games = |pairing: &Pairing| pairing.summary.games().iter().map(record).collect();
        self.schedule.pairings().iter().map(games).collect()
    }
}

impl Tournament {
    /// The step that asks `player` about `boards`.
    fn step(&self, player: Option<usize>, boards: Vec<Board>) -> Step {
        (self.schedule.progress().0, player, Positions(boards))
    }
}

/// `game` for Python.
fn record(game: &GameRecord) -> Record {
    let (side, result) = (side_number(game.a_plays), game.result().value());
    (
        game.game.to_string(),
        game.opening,
        side,
        result,
        game.fault.is_some(),
    )
}

/// The report of the match whose data is `json`.
#[pyfunction]
pub(crate) fn match_text(json: &str) -> PyResult<String> {
    text(serde_json::from_str::<MatchData<'_>>(json))
}

/// The report of the tournament whose data is `json`.
#[pyfunction]
pub(crate) fn tournament_text(json: &str) -> PyResult<String> {
    text(serde_json::from_str::<TournamentData<'_>>(json))
}

/// The report of `data`, if that could be read.
fn text(data: serde_json::Result<impl ToString>) -> PyResult<String> {
    let data = data.map_err(|cause| PyValueError::new_err(cause.to_string()))?;
    Ok(data.to_string().trim_end().to_owned())
}

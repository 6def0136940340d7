//! `match`, `grade` and `bot`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use connect4_arena::{BuiltIn, Clock, Grader, Schedule};
use connect4_core::Game;
use connect4_files::Tally;
use connect4_solver::{HeldOut, Solver};
use console_io::Console;

use super::computer::{Computer, seconds};
use super::input::{self, FormatFlags};
use super::{interrupt, players};
use crate::common::{self, up_to};
use crate::failure::{Failure, Outcome};
use crate::reports::{Arena, serve_moves};

/// The most games in a match. All are kept for its report.
const MAX_GAMES: usize = 100_000;
/// The most games at once. Their bots must not hold more than the usual 1,024 files open.
const MAX_JOBS: usize = 128;

/// The end of the help of `match` and `grade`.
const NOTES: &str = "\
A player is easy, medium, hard, expert, perfect, zoey, random or a command.
A command stays alive. It reads a line with the moves so far (start for none),
and writes and flushes a line with a column, 1 to 7.

Examples:
  proj2 match 'python3 bot.py' hard
  proj2 match 'python3 new.py' 'python3 old.py' medium hard
  proj2 match --players class.csv --games 20 --jobs 4 --record games.csv
  proj2 grade 'python3 bot.py'";

/// The flags of both `match` and `grade`.
#[derive(Debug, Args)]
struct RunFlags {
    /// A command's time for one move
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    move_time: Duration,

    /// A command's time to load or save
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    start_time: Duration,

    /// Repeat a run, if the players do not vary
    #[arg(long, value_name = "S", value_parser = common::seed)]
    seed: Option<u64>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl RunFlags {
    /// The time that the flags give a bot.
    fn clock(&self) -> Clock {
        Clock {
            start_time: self.start_time,
            move_time: self.move_time,
        }
    }
}

/// The arguments of `match`.
#[derive(Debug, Args)]
#[command(after_help = NOTES)]
pub(crate) struct Match {
    /// Two players for a match, or more to rate them all
    #[arg(value_name = "PLAYER", value_parser = Computer::any, required_unless_present = "players")]
    computers: Vec<Computer>,

    /// A CSV table of players: name, command and folder
    #[arg(long, value_name = "FILE")]
    players: Option<PathBuf>,

    /// Games a pairing [default: 200, or all of FILE]
    #[arg(long, value_name = "N", value_parser = up_to(MAX_GAMES))]
    games: Option<usize>,

    /// Play from the empty board, or a file's positions
    #[arg(long, value_name = "start|FILE")]
    openings: Option<PathBuf>,

    /// Play this many games at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = up_to(MAX_JOBS))]
    jobs: usize,

    /// Write each game to a new CSV file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    #[command(flatten)]
    run: RunFlags,

    #[command(flatten, next_help_heading = "Options for a file of openings")]
    format: FormatFlags,
}

impl Match {
    /// Plays the match.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        let players = self.players(solver)?;
        let openings = (self.openings.as_ref()).map(|path| self.read_openings(path));
        let openings = openings.transpose()?;
        let games = self.games(players.len(), openings.as_deref())?;
        // A short seed is easy to type again, and survives a JSON reader that has only floats.
        let seed = self
            .run
            .seed
            .map_or_else(|| common::seed_or_random(None).map(|s| s % 1_000_000), Ok)?;
        let interrupt = interrupt::ending_the_run()?;
        let entrant =
            |(name, player): (_, Computer)| player.entrant(name, self.run.clock(), &interrupt);
        let entrants = players.into_iter().map(entrant).collect();
        let mut arena = (Arena::new(Arc::clone(solver), interrupt).with_json(self.run.json))
            .with_jobs(self.jobs)
            .with_record(self.record);
        if let Some(openings) = openings {
            arena = arena.with_openings(openings);
        }
        Ok(arena.play_tournament(console, entrants, games, seed)?)
    }

    /// The players of the table and then those of the command line, each with its name.
    fn players(&self, solver: &Arc<Solver>) -> Outcome<Vec<(String, Computer)>> {
        let table = self.players.as_deref().map(players::read).transpose()?;
        let mut players = table.unwrap_or_default();
        let (count, most) = (
            players.len() + self.computers.len(),
            Schedule::MAX_CONTESTANTS,
        );
        if !(2..=most).contains(&count) {
            return Err(Failure::usage(format_args!(
                "a match takes from 2 to {most} players, not {count}"
            )));
        }
        for computer in &self.computers {
            let mut name = computer.name(solver);
            // A record has nothing but their names to tell two players apart.
            if self.record.is_some() && players.iter().any(|(earlier, _)| *earlier == name) {
                name += &format!(" (player {})", players.len() + 1);
            }
            players.push((name, computer.clone()));
        }
        Ok(players)
    }

    /// The games in each pairing of so many `players`, or else a usage error.
    fn games(&self, players: usize, openings: Option<&[Game]>) -> Outcome<usize> {
        let file = openings.filter(|_| self.openings.as_deref() != Some(Path::new("start")));
        let usual = Schedule::usual_games(players);
        let games = (self.games).unwrap_or(file.map_or(usual, |openings| 2 * openings.len()));
        if games > MAX_GAMES {
            return Err(Failure::usage(format_args!(
                "the file's openings make {games} games, and the most are {MAX_GAMES}; give \
                 --games to play only the first of them"
            )));
        }
        let (pairings, most) = (players * (players - 1) / 2, Schedule::MAX_GAMES);
        if games > most / pairings {
            return Err(Failure::usage(format_args!(
                "{players} players would play {} games, and the most are {most}; give --games {} \
                 or fewer",
                games * pairings,
                most / pairings
            )));
        }
        Ok(games)
    }

    /// The openings that `path` names. A bad line is a failure, before any game is played.
    fn read_openings(&self, path: &Path) -> Outcome<Vec<Game>> {
        if path == Path::new("start") {
            return Ok(vec![Game::new()]);
        }
        let (source, mut tally) = (self.format.open(Some(path))?, Tally::default());
        let mut openings = Vec::new();
        for game in (source.format).playable(source.input, io::stderr(), &mut tally) {
            (openings.try_reserve(1)).or(Err(connect4_arena::Error::OutOfMemory))?;
            openings.push(game?);
        }
        input::verdict(tally)?;
        if openings.is_empty() {
            return Err("the file of openings has no position".into());
        }
        Ok(openings)
    }
}

/// The arguments of `grade`.
#[derive(Debug, Args)]
#[command(after_help = NOTES)]
pub(crate) struct Grade {
    /// The player to grade
    #[arg(value_parser = Computer::any)]
    a: Computer,

    /// Positions as solve reads them [default: 1,000 of the project's own]
    file: Option<PathBuf>,

    #[command(flatten)]
    format: FormatFlags,

    #[command(flatten)]
    run: RunFlags,
}

impl Grade {
    /// Grades the player. If the file has a bad line, the command grades the rest and then fails.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        let source = self
            .file
            .as_deref()
            .map(|file| self.format.open(Some(file)));
        let source = source.transpose()?;
        let interrupt = interrupt::ending_the_run()?;
        let seed = self.run.seed.unwrap_or(Grader::SEED);
        let mut a = self
            .a
            .contestant(seed, solver, self.run.clock(), &interrupt)?;
        let arena = Arena::new(Arc::clone(solver), interrupt).with_json(self.run.json);
        let Some(source) = source else {
            let games = HeldOut::Policy.games();
            let total = Some(games.len() as u64);
            return Ok(arena.grade(console, &mut *a, games.into_iter().map(Ok), total)?);
        };
        let mut tally = Tally::default();
        let positions = (source.format).playable(source.input, io::stderr(), &mut tally);
        arena.grade(console, &mut *a, positions.map(|game| Ok(game?)), None)?;
        input::verdict(tally)?;
        if tally.solved == 0 {
            return Err("the file has no position".into());
        }
        Ok(())
    }
}

/// The arguments of `bot`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  echo 4453 | proj2 bot hard")]
pub(crate) struct Serve {
    #[arg(help = BuiltIn::NAMES)]
    level: BuiltIn,

    /// Make it repeat its choices
    #[arg(long, value_name = "N", value_parser = common::seed)]
    seed: Option<u64>,
}

impl Serve {
    /// Answers positions until the input ends.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        let seed = common::seed_or_random(self.seed)?;
        Ok(serve_moves(console, &mut self.level.player(seed, solver))?)
    }
}

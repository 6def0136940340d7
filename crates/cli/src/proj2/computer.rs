//! Who plays, when it is not a human: at a seat, in a match, or for a grade.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use connect4_arena::{
    Bot, BotCommand, Clock, Contestant, Interrupt, ParseCommandError, RandomPlayer,
};
use connect4_core::SimpleComputerPlayer;
use connect4_solver::{Level, Opponent, ParseLevelError, Solver};
use console_io::connect4::Player;

use super::interrupt;
use crate::failure::Outcome;
use crate::reports::BotPlayer;

/// The players that need no command.
pub(crate) const BUILT_IN: &str = "easy, medium, hard, expert, perfect, zoey or random";

/// A computer player.
#[derive(Clone, Debug)]
pub(crate) enum Computer {
    Level(Level),
    Zoey,
    Random,
    Bot(BotCommand),
}

impl Computer {
    /// Reads a player that needs no command.
    pub(crate) fn built_in(text: &str) -> Result<Self, ParseLevelError> {
        match text.to_ascii_lowercase().as_str() {
            "zoey" => Ok(Self::Zoey),
            "random" => Ok(Self::Random),
            level => level.parse().map(Self::Level),
        }
    }

    /// Reads any player.
    pub(crate) fn any(text: &str) -> Result<Self, ParseCommandError> {
        Self::built_in(text).or_else(|_| text.parse().map(Self::Bot))
    }

    /// This player in the arena. A bot is started, and plays by `clock`.
    pub(crate) fn contestant(
        &self,
        seed: u64,
        solver: &Arc<Solver>,
        clock: Clock,
        interrupt: &Interrupt,
    ) -> Outcome<Box<dyn Contestant>> {
        Ok(match self {
            Self::Level(level) => Box::new(opponent(*level, seed, solver)),
            Self::Zoey => Box::new(SimpleComputerPlayer),
            Self::Random => Box::new(RandomPlayer::new(seed)),
            Self::Bot(command) => Box::new(start(command, clock, interrupt)?),
        })
    }

    /// This player at the console. A bot is started, and plays by `clock`.
    pub(crate) fn player(
        &self,
        seed: u64,
        solver: &Arc<Solver>,
        clock: Clock,
    ) -> Outcome<Box<dyn Player>> {
        Ok(match self {
            Self::Level(level) => Box::new(opponent(*level, seed, solver)),
            Self::Zoey => Box::new(SimpleComputerPlayer),
            Self::Random => Box::new(RandomPlayer::new(seed)),
            Self::Bot(command) => {
                let interrupt = interrupt::ending_the_process()?;
                Box::new(BotPlayer::new(start(command, clock, &interrupt)?))
            }
        })
    }
}

/// The opponent of `level`, which shares `solver`.
fn opponent(level: Level, seed: u64, solver: &Arc<Solver>) -> Opponent {
    Opponent::new(level, seed).with_solver(Arc::clone(solver))
}

/// Starts a bot. If that fails, the error says what may have been meant.
fn start(command: &BotCommand, clock: Clock, interrupt: &Interrupt) -> Outcome<Bot> {
    let tell = |name: &str, shutdown| _ = writeln!(io::stderr(), "proj2: {name:?} {shutdown}");
    let bot = Bot::start(command.clone(), clock, interrupt).map(|bot| bot.on_shutdown(tell));
    bot.map_err(|error| {
        let connect4_arena::Error::Start { program, source } = &error else {
            return error.into();
        };
        let tip = if Path::new(program).is_file() {
            format!("A script needs its interpreter, as in 'python3 {command}'")
        } else if program.contains('=') {
            format!("No shell runs a command: to set a variable, write 'env {command}'")
        } else if program.starts_with('~') {
            "No shell runs a command, so ~ is not the home folder".to_owned()
        } else if *program == command.to_string() {
            format!("If a level was meant: {BUILT_IN}")
        } else {
            return error.into();
        };
        format!("{error}: {source}. {tip}").into()
    })
}

/// Reads a time for one move, or for a start.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 86400")
}

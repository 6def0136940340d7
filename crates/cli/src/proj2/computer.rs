//! Who plays, when it is not a human: at a seat, in a match, or for a grade.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use connect4_arena::{
    Bot, BotCommand, BuiltIn, Clock, Contestant, Entrant, Interrupt, ParseCommandError, Shutdown,
};
use connect4_solver::Solver;
use console_io::connect4::Player;

use super::interrupt;
use crate::failure::Outcome;
use crate::reports::BotPlayer;

/// A computer player.
#[derive(Clone, Debug)]
pub(crate) enum Computer {
    BuiltIn(BuiltIn),
    Bot(BotCommand),
}

impl Computer {
    /// Reads the name of a built-in player, or else a command.
    pub(crate) fn any(text: &str) -> Result<Self, ParseCommandError> {
        (text.parse().map(Self::BuiltIn)).or_else(|_| text.parse().map(Self::Bot))
    }

    /// What a report calls this player, unless a table names it.
    pub(crate) fn name(&self, solver: &Arc<Solver>) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.player(0, solver).label().to_owned(),
            Self::Bot(command) => command.to_string(),
        }
    }

    /// This player in a match, under `name`. A bot plays by `clock`.
    pub(crate) fn entrant(self, name: String, clock: Clock, interrupt: &Interrupt) -> Entrant {
        match self {
            Self::BuiltIn(built_in) => Entrant::BuiltIn(built_in, name),
            Self::Bot(command) => Entrant::Bot(
                Bot::new(command, clock, interrupt)
                    .named(name)
                    .on_shutdown(tell),
            ),
        }
    }

    /// This player, to be graded. A bot is started, and plays by `clock`.
    pub(crate) fn contestant(
        &self,
        seed: u64,
        solver: &Arc<Solver>,
        clock: Clock,
        interrupt: &Interrupt,
    ) -> Outcome<Box<dyn Contestant>> {
        Ok(match self {
            Self::BuiltIn(built_in) => Box::new(built_in.player(seed, solver)),
            Self::Bot(command) => {
                Box::new(Bot::start(command.clone(), clock, interrupt)?.on_shutdown(tell))
            }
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
            Self::BuiltIn(built_in) => Box::new(built_in.player(seed, solver)),
            Self::Bot(command) => {
                let bot = Bot::start(command.clone(), clock, &interrupt::ending_the_process()?)?;
                Box::new(BotPlayer::new(bot.on_shutdown(tell)))
            }
        })
    }
}

/// Tells the user that the bot `name` is slow to end.
fn tell(name: &str, shutdown: Shutdown) {
    let _ = writeln!(io::stderr(), "proj2: {name:?} {shutdown}");
}

/// Parses the value of `--move-time` or `--start-time`.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 86400")
}

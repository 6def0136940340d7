//! A game.

use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use connect4_arena::{BuiltIn, Clock};
use connect4_core::Game;
use connect4_solver::{Level, Solver};
use console_io::Error::{CarriageReturn, InputEnded};
use console_io::connect4::{HumanPlayer, Match, Player};
use console_io::{Console, connect4};

use super::computer::{Computer, seconds};
use super::input::NotationFlags;
use super::interrupt;
use super::seats::{self, Seats};
use crate::coach::Coach;
use crate::common;
use crate::failure::{Failure, Outcome};

/// A bot's default time for one move. It is long, because only one game is played, and a bot that
/// runs out of time forfeits it.
const MOVE_TIME: Duration = Duration::from_secs(10);

/// The flags of a game.
#[derive(Debug, Args)]
pub(crate) struct Play {
    #[command(flatten)]
    seats: Seats,

    /// Add hints, undo, analysis and a closing review
    #[arg(long)]
    coach: bool,

    /// Start after moves such as 4453, or from a board
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,

    #[command(flatten)]
    notation: NotationFlags,

    /// Make the levels repeat their choices
    #[arg(long, value_name = "N", value_parser = common::seed)]
    seed: Option<u64>,

    /// A program's time for one move [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_time: Option<Duration>,

    /// A program's time to load [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    start_time: Option<Duration>,
}

impl Play {
    /// Whether any of the flags was given.
    pub(crate) fn is_asked_for(&self) -> bool {
        let has_values = !matches!(self.seats, Seats::Coached(None))
            || self.from.is_some()
            || self.start_time.is_some()
            || self.seed.is_some();
        has_values || self.move_time.is_some() || self.coach || self.notation.are_given()
    }

    /// Plays the game. At a terminal, a coached one leads on to practice.
    pub(crate) fn run(self, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
        let ([x, o], coached) = match self.seats.clone() {
            Seats::Coached(level) => (
                [
                    None,
                    Some(Computer::BuiltIn(BuiltIn::Level(
                        level.unwrap_or(Level::Medium),
                    ))),
                ],
                true,
            ),
            Seats::Both(seats) => (seats, self.coach),
        };
        let seed = common::seed_or_random(self.seed)?;
        let (start, move_time) = (self.start()?, self.move_time.unwrap_or(MOVE_TIME));
        let mut clock = Clock::per_move(move_time);
        clock.start_time = self.start_time.unwrap_or(clock.start_time);
        let player = |seat: &Option<Computer>| match seat {
            None => Ok(Box::new(HumanPlayer::new()) as Box<dyn Player>),
            Some(computer) => computer.player(seed, solver, clock),
        };
        let mut game = Match::new(player(&x)?, player(&o)?).starting_from(start);
        if coached {
            let [x, o] = [&x, &o].map(|seat| seats::flag(seat.as_ref()));
            let seed = self.seed.map_or(String::new(), |n| format!(" --seed {n}"));
            let times = [("move", self.move_time), ("start", self.start_time)];
            let time: String = (times.iter())
                .filter_map(|&(of, time)| Some(format!(" --{of}-time {}", time?.as_secs_f64())))
                .collect();
            let coach = Coach::new(solver)
                .with_bookmark(interrupt::bookmark()?)
                .with_command_line(&common::program(), &format!("{x} {o} --coach{seed}{time}"))
                .with_swapped_arguments(&format!("{o} {x} --coach{seed}{time}"));
            game = game.with_coach(coach);
        }
        let outcome = game
            .play(console)
            .and_then(|_| match console.is_interactive() {
                true => game.practise(console),
                false => Ok(()),
            });
        match outcome {
            Ok(()) => Ok(()),
            Err(connect4::Error::Console(ended @ (InputEnded | CarriageReturn))) => {
                Err(format!("{ended}; resume with --from {}", game.game()).into())
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The game to go on with, or else a usage error.
    fn start(&self) -> Outcome<Game> {
        if self.from.is_none() && self.notation.describe_a_board() {
            return Err(Failure::usage(
                "--first, --to-move and --cell-order describe a board given by --from; the first seat starts",
            ));
        }
        let game = self
            .notation
            .read(self.from.as_deref().unwrap_or("start"))?;
        if game.board().status().is_over() {
            let last = game.board().ply();
            return Err(Failure::usage(format_args!(
                "move {last} ends the game, so nothing is left to play"
            )));
        }
        Ok(game)
    }
}

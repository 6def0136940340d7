//! Wires each command to the libraries.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use connect4_solver::{Level, Solver};
use console_io::Console;
use console_io::connect4::{self, Batch, Coach, Match, print_analysis, print_review};
use rand::TryRngCore;
use rand::rngs::OsRng;

use crate::cli::{Cli, Command, Play, Solve};
use crate::seats::Seat;

/// The outcome of a command.
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Does what `cli` asks.
pub(crate) fn run(cli: Cli) -> Outcome {
    let solver = Arc::new(Solver::with_settings(cli.solver.settings()?));
    let console = &mut cli.console.open();
    match cli.command {
        None => play(cli.play, &solver, console)?,
        Some(Command::Analyze {
            position: (board, last),
        }) => print_analysis(console, &solver, &board, last)?,
        Some(Command::Review { moves }) => print_review(console, &solver, &moves)?,
        Some(Command::Solve(arguments)) => solve(&arguments, &solver)?,
    }
    Ok(())
}

/// Plays a game. Without seats it is a human against the medium level, with the coach.
fn play(flags: Play, solver: &Arc<Solver>, console: &mut Console<'_>) -> Outcome {
    let [x, o] = (flags.seats.0).unwrap_or([Seat::Human, Seat::Computer(Level::Medium)]);
    let seed = flags.seed.map_or_else(|| OsRng.try_next_u64(), Ok)?;
    let mut game = Match::new(x.player(seed, solver), o.player(seed, solver))
        .starting_from(flags.from.unwrap_or_default());
    if flags.coach || flags.seats.0.is_none() {
        let seed = flags.seed.map_or(String::new(), |n| format!(" --seed {n}"));
        let arguments = format!("{x} {o} --coach{seed}");
        game = game.with_coach(Coach::new(solver).with_command_line(&program(), &arguments));
    }
    match game.play(console) {
        Ok(_) => Ok(()),
        Err(connect4::Error::Console(ended @ console_io::Error::InputEnded)) => {
            Err(format!("{ended}; resume with --from {}", game.game()).into())
        }
        Err(error) => Err(error.into()),
    }
}

/// This program as it was typed, such as `./proj2`.
fn program() -> String {
    let typed = std::env::args_os().next();
    (typed.and_then(|path| path.into_string().ok())).unwrap_or_else(|| crate::PROGRAM.to_owned())
}

/// Solves a batch of positions. A bad line is a failure, once the rest are solved.
fn solve(arguments: &Solve, solver: &Solver) -> Outcome {
    let start = Instant::now();
    let (input, size) = open(arguments.file.as_deref())?;
    let tally = (Batch::new(solver).with_input_size(size))
        .with_all_columns(arguments.all)
        .with_weak_scores(arguments.weak)
        .run(input, io::stdout(), io::stderr())?;
    if arguments.stats {
        let (solved, nodes, seconds) =
            (tally.solved, solver.nodes(), start.elapsed().as_secs_f64());
        writeln!(
            io::stderr(),
            "{solved} solved, {nodes} nodes, {seconds:.3} s"
        )?;
    }
    match tally.invalid {
        0 => Ok(()),
        1 => Err("1 line is invalid".into()),
        count => Err(format!("{count} lines are invalid").into()),
    }
}

/// The file at `path` or standard input, and its size if that is known.
fn open(path: Option<&Path>) -> Outcome<(Box<dyn Read + Send>, Option<u64>)> {
    let Some(path) = path.filter(|&path| path != "-") else {
        return Ok((Box::new(io::stdin()), None));
    };
    let file = File::open(path).map_err(|error| {
        let name = path.display().to_string();
        let tip = match name.parse::<connect4_core::Board>() {
            Ok(_) => format!("; for one position, use: echo {name} | proj2 solve"),
            Err(_) => String::new(),
        };
        format!("cannot open {name}: {error}{tip}")
    })?;
    let size = file.metadata().ok().map(|about| about.len());
    Ok((Box::new(file), size.filter(|&size| size > 0)))
}

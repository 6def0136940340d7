//! What is said to a bot's program, and how long it may take to answer.

use std::io::{self, PipeWriter};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use connect4_core::{Column, Game};

use super::interrupt::lock;
use super::process::{GRACE, Process, quoted};
use super::trial::Strikes;
use super::{BotCommand, Clock, Interrupt, Shutdown};
use crate::contestant::{from_empty_board, legal};
use crate::{Contestant, Error, Fault};

/// The shortest time for which a bot is watched for extra output, to check that its answers are not
/// one question behind.
const LEAST_PAUSE: Duration = Duration::from_millis(20);
/// The first line of a program that wants to be told of each new game.
const WANTS_NEW_GAMES: &str = "new-games";
/// The line that tells it.
const NEW_GAME: &str = "new";
/// The start of an answer that gives a reason for having no move.
const RESIGN: &str = "resign ";

/// A program that plays. It reads a line with the moves so far (`start` for none), and writes a
/// line with a column, 1 to 7, or `resign` and a reason. Its standard error is this process's.
///
/// It stays alive from move to move, and is started again after a [`Fault`]. The first answer after
/// each start gets the start time on top of the move time. Its environment has both in seconds, as
/// `CONNECT4_START_TIME` and `CONNECT4_MOVE_TIME`. When the bot is dropped, the program's input
/// ends, and it has the start time to save and exit.
///
/// A program whose first line is `new-games` is sent the line `new` before each later
/// [game](Contestant::new_game). It gets the start time in every game, to spend on any moves.
///
/// On Unix the program has a process group of its own, so `stty tostop` would suspend it when it
/// logs to the terminal. To prevent that, ignore `SIGTTOU` before starting it.
///
/// ```no_run
/// use std::time::Duration;
///
/// use connect4_arena::{Bot, Clock, Contestant, Interrupt};
///
/// let clock = Clock::per_move(Duration::from_secs(2));
/// let mut bot = Bot::start("python3 bot.py".parse()?, clock, &Interrupt::default())?;
/// println!("{}", bot.answer(&"4453".parse()?)??);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Bot {
    name: String,
    command: BotCommand,
    clock: Clock,
    interrupt: Interrupt,
    on_shutdown: fn(&str, Shutdown),
    /// Where the program's standard error goes, if not to this process's.
    pub(super) errors: Option<PipeWriter>,
    run: Option<Box<Run>>,
    history: Arc<Mutex<History>>,
}

/// What a bot and its [copies](Bot::copy) have done so far.
#[derive(Debug, Default)]
struct History {
    has_moved: bool,
    strikes: Strikes,
    /// Whether the program has been seen to write nothing but its answers.
    is_in_step: bool,
}

/// A bot's program, from a start to a fault.
#[derive(Debug)]
struct Run {
    process: Process,
    has_answered: bool,
    wants_new_games: bool,
    /// The time that the next answer gets on top of the move time.
    overage: Duration,
}

impl Bot {
    /// A bot that starts `command` when it is first asked for a move. It plays by `clock`, and is
    /// killed by `interrupt`.
    pub fn new(command: BotCommand, clock: Clock, interrupt: &Interrupt) -> Self {
        Self {
            name: command.to_string(),
            command,
            clock,
            interrupt: interrupt.clone(),
            on_shutdown: |_, _| (),
            errors: None,
            run: None,
            history: Arc::default(),
        }
    }

    /// As [`new`](Self::new), but the program starts at once.
    ///
    /// # Errors
    /// If the program cannot be started.
    pub fn start(command: BotCommand, clock: Clock, interrupt: &Interrupt) -> Result<Self, Error> {
        let mut bot = Self::new(command, clock, interrupt);
        bot.run = Some(bot.new_run()?);
        Ok(bot)
    }

    /// Makes reports show `name`, and not the command.
    #[must_use]
    pub fn named(mut self, name: String) -> Self {
        self.name = name;
        self
    }

    /// Makes the bot call `tell` with its name, if it is slow to end when it is dropped.
    #[must_use]
    pub fn on_shutdown(mut self, tell: fn(&str, Shutdown)) -> Self {
        self.on_shutdown = tell;
        self
    }

    /// The same bot with a process of its own, so that both can play at once.
    pub(crate) fn copy(&self) -> Self {
        let mut copy = Self::new(self.command.clone(), self.clock, &self.interrupt);
        copy.history = Arc::clone(&self.history);
        copy.named(self.name.clone()).on_shutdown(self.on_shutdown)
    }

    /// Whether the bot, or a copy of it, has ever given a legal move.
    pub(super) fn has_moved(&self) -> bool {
        lock(&self.history).has_moved
    }

    /// What most often leads to `fault`, given whether this bot has ever moved.
    pub fn likely_cause(&self, fault: &Fault) -> &'static str {
        match self.has_moved() {
            true => fault.likely_cause(),
            false => fault.likely_cause_at_start(),
        }
    }

    /// Starts the program.
    fn new_run(&self) -> Result<Box<Run>, Error> {
        let process = self
            .spawn()
            .map_err(|cause| match self.interrupt.is_raised() {
                true => Error::Interrupted,
                false => self.command.failure(cause),
            })?;
        Ok(Box::new(Run {
            process,
            has_answered: false,
            wants_new_games: false,
            overage: self.clock.start_time,
        }))
    }

    /// The program's process, with the clock in its environment.
    fn spawn(&self) -> io::Result<Process> {
        let mut command = self.command.prepared()?;
        let seconds = |time: Duration| time.as_secs_f64().to_string();
        command.env("CONNECT4_MOVE_TIME", seconds(self.clock.move_time));
        command.env("CONNECT4_START_TIME", seconds(self.clock.start_time));
        if let Some(errors) = &self.errors {
            command.stderr(errors.try_clone()?);
        }
        Process::start(&mut command, &self.interrupt)
    }

    /// The move of `run` in `game`, within the time that it has.
    fn ask(&mut self, run: &mut Run, game: &Game) -> Result<Column, Fault> {
        let is_first = !std::mem::replace(&mut run.has_answered, true);
        if !is_first {
            run.process.expect_silence(Duration::ZERO)?;
        }
        run.process.send(from_empty_board(game.clone()).to_string());
        let (mut used, limit) = (
            Duration::ZERO,
            self.clock.move_time.saturating_add(run.overage),
        );
        let mut line = run.process.receive(&mut used, limit)?;
        if is_first && line == WANTS_NEW_GAMES {
            run.wants_new_games = true;
            line = run.process.receive(&mut used, limit)?;
        }
        run.overage = match run.wants_new_games {
            true => run.overage.min(limit - used),
            false => Duration::ZERO,
        };
        if let Some(reason) = line.strip_prefix(RESIGN) {
            return Err(Fault::Resigned(reason.to_owned()));
        }
        let column = line.parse().map_err(|_| Fault::NotAColumn(quoted(&line)))?;
        // A stray digit printed at startup passes for the first answer, and puts each later answer
        // one question behind. To detect that, pause once and see if another line arrives.
        if !is_first && !lock(&self.history).is_in_step {
            (run.process).expect_silence((3 * used + LEAST_PAUSE).min(self.clock.move_time))?;
            lock(&self.history).is_in_step = true;
        }
        legal(column, game)
    }
}

impl Contestant for Bot {
    /// The command, unless the bot was [named](Self::named).
    fn label(&self) -> &str {
        &self.name
    }

    /// Tells the program, if it asked to be told.
    fn new_game(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|run| run.wants_new_games) {
            run.process.send(NEW_GAME.to_owned());
            run.overage = self.clock.start_time;
        }
    }

    /// Asks the program for a move. After a fault the program is killed, and the next question
    /// starts it again.
    fn answer(&mut self, game: &Game) -> Result<Result<Column, Fault>, Error> {
        let mut run = self.run.take().map_or_else(|| self.new_run(), Ok)?;
        let answer = self.ask(&mut run, game);
        self.interrupt.check()?;
        match &answer {
            Ok(_) => (self.run, lock(&self.history).has_moved) = (Some(run), true),
            Err(fault) => {
                let is_out = lock(&self.history).strikes.add(fault);
                if is_out {
                    self.finish()?;
                }
            }
        }
        Ok(answer)
    }

    /// Fails if the program has made faults and no move.
    fn finish(&mut self) -> Result<(), Error> {
        let history = lock(&self.history);
        match history.strikes.latest.clone() {
            Some(fault) if !history.has_moved => {
                let name = self.name.clone();
                Err(Error::NeverMoved { name, fault })
            }
            _ => Ok(()),
        }
    }
}

impl Drop for Bot {
    /// Lets the program end by itself before it is killed.
    fn drop(&mut self) {
        let Some(mut process) = self.run.take().map(|run| run.process) else {
            return;
        };
        let time = self.clock.start_time;
        if !process.ends_within(GRACE, &self.interrupt) {
            (self.on_shutdown)(&self.name, Shutdown::Waiting(time));
            if !process.ends_within(time.saturating_sub(GRACE), &self.interrupt) {
                (self.on_shutdown)(&self.name, Shutdown::Killed(time));
            }
        }
    }
}

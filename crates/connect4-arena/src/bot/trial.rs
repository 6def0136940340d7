//! Finds out whether a bot can play at all, and if not, why.

use std::io::{self, BufReader};
use std::sync::mpsc;
use std::{iter, thread};

use connect4_core::SimpleComputerPlayer;

use super::process::{GRACE, next_line};
use crate::{Bot, Contestant, Error, Fault, GameRecord};

/// The number of faults after which a bot fails its trial, or ends the run if it has never moved.
const STRIKES: usize = 6;
/// A timeout counts as this many faults, because each one takes a long time.
const STRIKES_PER_TIMEOUT: usize = 3;
/// The number of legal moves in a row that pass a trial. It takes two, because extra output after
/// an answer is detected only when the next move is asked for.
const MOVES: usize = 2;

/// A bot's faults so far.
#[derive(Debug, Default)]
pub(super) struct Strikes {
    count: usize,
    pub(super) latest: Option<Fault>,
}

impl Strikes {
    /// Counts `fault`, and returns whether the bot has now had all its chances.
    pub(super) fn add(&mut self, fault: &Fault) -> bool {
        self.count += match fault {
            Fault::Timeout(_) => STRIKES_PER_TIMEOUT,
            _ => 1,
        };
        self.latest = Some(fault.clone());
        self.count >= STRIKES
    }
}

impl Bot {
    /// The different games that a trial needs.
    pub(crate) const TRIAL_GAMES: usize = STRIKES;

    /// Tries the bot in `games`, which have just begun, until it makes its first moves in one of
    /// them without a fault. If it never does, this gives the cause as a sentence.
    pub(crate) fn try_out(&mut self, games: &[GameRecord]) -> Result<Option<String>, Error> {
        let mut strikes = Strikes::default();
        for (index, game) in games.iter().cycle().enumerate() {
            // The first try's standard error goes to the user. In later tries it is captured, so
            // that its last line can be quoted.
            let outcome = match index {
                0 => (self.first_fault(game.clone())).map(|fault| (fault, None)),
                _ => self.copy().first_fault_and_last_error(game.clone()),
            };
            match outcome {
                // After a long opening, the game may end before the bot has moved. The trial then
                // goes on to the next game, in which the bot moves first.
                Ok((None, _)) if self.has_moved() => break,
                Ok((Some(fault), line)) if strikes.add(&fault) => {
                    return Ok(Some(self.cause(&fault, line)));
                }
                Ok(_) => {}
                Err(Error::Start { program, source }) => {
                    return Ok(Some(format!("Cannot start {program:?}: {source}.")));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    /// The fault, if any, in the bot's first [`MOVES`] moves of `record`. Zoey plays the other side.
    fn first_fault(&mut self, mut record: GameRecord) -> Result<Option<Fault>, Error> {
        self.new_game();
        for _ in 0..2 * MOVES {
            let answer = match record.seat_to_move() {
                Some(0) => self.answer(&record.game),
                Some(_) => SimpleComputerPlayer.answer(&record.game),
                None => break,
            };
            match answer {
                Err(Error::NeverMoved { fault, .. }) => return Ok(Some(fault)),
                answer => record.take(answer?),
            }
        }
        Ok(record.fault)
    }

    /// As [`first_fault`](Self::first_fault), with the last line of the program's standard error.
    fn first_fault_and_last_error(
        mut self,
        record: GameRecord,
    ) -> Result<(Option<Fault>, Option<String>), Error> {
        let (reader, writer) = io::pipe().map_err(Error::Overloaded)?;
        let (mut reader, (sender, last)) = (BufReader::new(reader), mpsc::channel());
        let read = move || sender.send(iter::from_fn(|| next_line(&mut reader)).last());
        (thread::Builder::new().spawn(read)).map_err(Error::Overloaded)?;
        self.errors = Some(writer);
        let fault = self.first_fault(record)?;
        // This closes the pipe, unless the program has left a child outside its process group.
        drop(self);
        Ok((fault, last.recv_timeout(GRACE).ok().flatten()))
    }

    /// Why the bot failed its trial. A program that ends by itself often says why in `last_error`.
    fn cause(&self, fault: &Fault, last_error: Option<String>) -> String {
        match (fault, last_error) {
            (Fault::Ended(_), Some(line)) => format!("It {fault}. Its standard error ends: {line}"),
            _ => format!("It {fault}. Likely cause: {}.", self.likely_cause(fault)),
        }
    }
}

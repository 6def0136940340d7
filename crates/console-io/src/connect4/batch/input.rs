//! Cuts the input of a batch into rounds: the lines that can be had without waiting.
//!
//! Each round is answered before more is read. So the other end of a pipe gets every answer without
//! sending more, and memory does not grow with the input.

use std::cell::RefCell;
use std::io::{self, BufReader, Read};

use crate::connect4::Error;
use crate::lines::Lines;

/// The most input that is read at once.
const ROUND_BYTES: usize = 64 * 1024;

/// Calls `answer` with each round of the lines of `input`, until either fails.
pub(super) fn for_each_round(
    input: impl Read,
    mut answer: impl FnMut(&[String]) -> Result<(), Error>,
) -> Result<(), Error> {
    let (round, mut outcome, mut count) = (RefCell::new(Vec::new()), Ok(()), 0);
    let mut settle = || {
        if outcome.is_ok() {
            outcome = answer(&round.take());
        }
        outcome.is_ok()
    };
    let before_read = &mut settle;
    let mut lines = Lines::new(BufReader::with_capacity(
        ROUND_BYTES,
        Hooked { input, before_read },
    ));
    let end = loop {
        count += 1;
        match lines.read() {
            Ok(Some(line)) => round.borrow_mut().push(line),
            Ok(None) => break Ok(()),
            Err(source) => {
                break Err(Error::Unreadable {
                    line: count,
                    source,
                });
            }
        }
    };
    settle();
    outcome.and(end)
}

/// A reader that calls a function before each read, and ends if that returns false.
struct Hooked<R, F> {
    input: R,
    before_read: F,
}

impl<R: Read, F: FnMut() -> bool> Read for Hooked<R, F> {
    /// Reads if the function allows it.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if (self.before_read)() {
            self.input.read(buffer)
        } else {
            Ok(0)
        }
    }
}

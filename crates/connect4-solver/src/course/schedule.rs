//! When to ask again: SM-2, from P. A. Wozniak's *Optimization of learning* (1990).
//!
//! SM-2 has six grades. An answer at the board is right, which is grade 4, or wrong, which is under
//! 3 and starts the repetitions again. Neither changes the easiness, so the wait depends only on
//! the number of right answers in a row.

use std::time::Duration;

/// The days to wait after the first right answer, and after the second.
const FIRST_WAITS: [f64; 2] = [1.0, 6.0];
/// How many times longer each later wait is.
const EASINESS: f64 = 2.5;
/// The most days to wait.
const LONGEST_WAIT: f64 = 365.0;
/// The seconds in a day.
const DAY: f64 = 86_400.0;

/// The time until a card is due, after this `streak` of right answers. A day counts once half of it
/// has passed, so that what is learnt in the evening is due the next morning, in any time zone.
pub(super) fn wait(streak: u8) -> Duration {
    let days = match streak {
        0 => return Duration::ZERO,
        1 => FIRST_WAITS[0],
        _ => (2..streak).fold(FIRST_WAITS[1], |days, _| (days * EASINESS).ceil()),
    };
    Duration::from_secs_f64((days.min(LONGEST_WAIT) - 0.5) * DAY)
}

//! Exact branch and bound over every guess.
//!
//! One number serves both objectives. The cost of a strategy is the trials it
//! uses, summed over all candidates, plus [`MISS`] for each that it fails to
//! crack. So the cheapest strategy misses as few as possible, and if it misses
//! none, it is the quickest of the sure ones.
//!
//! Every slice of passwords here holds all that fit some clues, in ascending
//! order, which is what makes its [`Shape`] a sound key.

use std::collections::HashMap;

use guess_core::{Hint, Password};

use crate::DigitFacts;
use crate::symmetry::{Shape, distinct_guesses};

/// The price of a password left uncracked: more than any total of trials.
const MISS: usize = 1 << 16;

/// How many strings of four marks there are.
const HINTS: usize = 81;

/// The hint's place among the [`HINTS`]; the last is that of a right guess.
fn number(hint: Hint) -> usize {
    let marks = hint.marks().into_iter();
    marks.fold(0, |number, mark| number * 3 + mark as usize)
}

/// The groups of `passwords` that a wrong `guess` cannot tell apart.
pub(crate) fn split(passwords: &[Password], guess: Password) -> Vec<Vec<Password>> {
    let mut groups = vec![Vec::new(); HINTS];
    for &password in passwords.iter().filter(|&&password| password != guess) {
        groups[number(password.hint_for(guess))].push(password);
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// A cost that no strategy for `count` passwords can beat: one is cracked by
/// the first trial, and at best all the others by the second.
fn floor(count: usize, trials: usize) -> usize {
    match (count, trials) {
        (0, _) | (_, 0) => count * MISS,
        (_, 1) => count + (count - 1) * MISS,
        _ => 2 * count - 1,
    }
}

/// A cost that no strategy opening with `guess` can beat, or `None` if the
/// guess would tell nothing.
fn floor_after(passwords: &[Password], trials: usize, guess: Password) -> Option<usize> {
    let mut sizes = [0u16; HINTS];
    for password in passwords {
        sizes[number(password.hint_for(guess))] += 1;
    }
    let wrong = sizes[..HINTS - 1].iter().map(|&size| usize::from(size));
    let rest: usize = wrong.clone().map(|size| floor(size, trials - 1)).sum();
    let tells = wrong.max() < Some(passwords.len());
    tells.then_some(passwords.len() + rest)
}

/// The search, and the exact costs that it has found.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    costs: HashMap<(Shape, usize), usize>,
}

impl Search {
    /// The optimal guess: a candidate if one is optimal, and then the lowest.
    /// There must be a password and a trial.
    pub(crate) fn best_guess(&mut self, passwords: &[Password], trials: usize) -> Password {
        let cost = self.cost(passwords, trials);
        // Where some miss is unavoidable, only the number of misses counts.
        let limit = if cost < MISS {
            cost + 1
        } else {
            (cost / MISS + 1) * MISS
        };
        let mut is_optimal = |&guess: &Password| {
            floor_after(passwords, trials, guess)
                .and_then(|floor| self.cost_below(limit, passwords, trials, guess, floor))
                .is_some()
        };
        let candidate = passwords.iter().copied().find(&mut is_optimal);
        let others = || distinct_guesses(DigitFacts::of(passwords)).into_iter();
        candidate
            .or_else(|| others().find(is_optimal))
            .expect("some guess has the least cost")
    }

    /// The least cost of any strategy.
    fn cost(&mut self, passwords: &[Password], trials: usize) -> usize {
        if passwords.len() <= 2 || trials <= 1 {
            return floor(passwords.len(), trials);
        }
        let facts = DigitFacts::of(passwords);
        let key = (Shape::of(facts), trials);
        if let Some(&cost) = self.costs.get(&key) {
            return cost;
        }

        let mut guesses: Vec<_> = distinct_guesses(facts)
            .into_iter()
            .filter_map(|guess| Some((floor_after(passwords, trials, guess)?, guess)))
            .collect();
        guesses.sort_unstable();
        let mut best = usize::MAX;
        for (floor, guess) in guesses {
            let cheaper = self.cost_below(best, passwords, trials, guess, floor);
            best = cheaper.unwrap_or(best);
        }
        self.costs.insert(key, best);
        best
    }

    /// The least cost of opening with `guess`, if that is below `limit`.
    /// `bound` is the guess's [`floor_after`], which is raised group by group.
    fn cost_below(
        &mut self,
        limit: usize,
        passwords: &[Password],
        trials: usize,
        guess: Password,
        mut bound: usize,
    ) -> Option<usize> {
        if bound >= limit {
            return None;
        }
        for group in split(passwords, guess) {
            bound += self.cost(&group, trials - 1) - floor(group.len(), trials - 1);
            if bound >= limit {
                return None;
            }
        }
        Some(bound)
    }
}

//! Elo ratings: the Bradley-Terry model, with errors that are clustered by opening.
//!
//! A *strength* is a rating in natural units: a lead of `d` expects `1 / (1 + e^-d)` of the points.

mod matrix;
#[cfg(test)]
mod tests;

use std::f64::consts::LN_10;

use self::matrix::Matrix;
use super::interval::{Interval, Z};

/// The Elo points in one unit of strength.
const ELO: f64 = 400.0 / LN_10;
/// The expected variance of this many extra games per pairing is added to the observed variance.
/// Otherwise a few openings that happen to end alike would give too narrow an interval.
const DOUBTED_GAMES: f64 = 4.0;
/// The most steps of Newton's method.
const STEPS: usize = 60;

/// How strong a contestant is among those of a [`Tournament`](crate::Tournament).
///
/// The ratings are those that best explain all games at once. Each contestant is given half a win
/// and half a loss besides, so that a clean sweep has a finite rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The lead over the contestants' average. A lead of 400 expects ten points for each one lost.
    pub elo: f64,
    /// The 95 % confidence interval for `elo`. All games from one opening count as one trial.
    pub interval: Interval,
}

/// The games between two players.
#[derive(Debug)]
pub(super) struct Results {
    pub(super) players: [usize; 2],
    /// The first player's points in each game. Consecutive pairs of games share an opening, and all
    /// pairings play the same openings in the same order.
    pub(super) points: Vec<f64>,
    /// What one game counts as.
    pub(super) weight: f64,
}

impl Results {
    /// The share of the points that `strengths` expect for the first player.
    fn expected(&self, strengths: &[f64]) -> f64 {
        let [a, b] = self.players;
        1.0 / (1.0 + (strengths[b] - strengths[a]).exp())
    }

    /// Adds `points` to the first player's total, and takes them from the second's.
    fn credit(&self, points: f64, totals: &mut [f64]) {
        totals[self.players[0]] += points;
        totals[self.players[1]] -= points;
    }
}

/// The ratings of `count` players, given the results of every pairing.
pub(super) fn fit(count: usize, pairings: &[Results]) -> Vec<Rating> {
    // As a prior, each player gets one imagined game, half won and half lost. It is spread evenly
    // over the player's pairings, and this is one pairing's part of it.
    let prior = 1.0 / (count as f64 - 1.0);
    let totals = Vec::from_iter(pairings.iter().map(|results| {
        let (points, games) = (
            results.points.iter().sum::<f64>(),
            results.points.len() as f64,
        );
        (
            results.weight * points + prior / 2.0,
            results.weight * games + prior,
        )
    }));
    // `response` is the inverse of the information matrix. It maps each player's surplus (actual
    // minus expected points) to the change in strengths that would account for it.
    let (mut strengths, mut response) = (vec![0.0; count], Matrix::filled(count, 0.0));
    for _ in 0..STEPS {
        // The games fix only the differences between strengths. Starting from a matrix of ones
        // makes `information` invertible, and keeps the average strength at 0.
        let (mut surplus, mut information) = (vec![0.0; count], Matrix::filled(count, 1.0));
        for (results, (points, games)) in pairings.iter().zip(&totals) {
            let share = results.expected(&strengths);
            results.credit(points - games * share, &mut surplus);
            information.link(results.players, games * share * (1.0 - share));
        }
        response = information.inverse();
        let step = response.times(&surplus);
        let length = step.iter().fold(0.0, |most, change| change.abs().max(most));
        if length < 1e-9 {
            break;
        }
        for (strength, change) in strengths.iter_mut().zip(step) {
            // A long step could overshoot.
            *strength += change / length.max(1.0);
        }
    }
    let variances = variances(pairings, &strengths, &response, prior);
    // The prior pulls each rating towards the average, so its interval is extended by that much
    // away from the average.
    let mut pull = vec![0.0; count];
    for results in pairings {
        results.credit(prior * (0.5 - results.expected(&strengths)), &mut pull);
    }
    let pull = response.times(&pull);
    let rating = |player: usize| {
        let (strength, margin) = (strengths[player], Z * variances[player].sqrt());
        let low = ELO * (strength - margin - pull[player].max(0.0));
        let high = ELO * (strength + margin - pull[player].min(0.0));
        Rating {
            elo: ELO * strength,
            interval: Interval { low, high },
        }
    };
    (0..count).map(rating).collect()
}

/// The variance of each of `strengths`: the sum of the squares of how far each trial moves it.
fn variances(pairings: &[Results], strengths: &[f64], response: &Matrix, prior: f64) -> Vec<f64> {
    let mut variances = vec![0.0; strengths.len()];
    let mut add_trial = |surplus: &[f64]| {
        for (variance, shift) in variances.iter_mut().zip(response.times(surplus)) {
            *variance += shift * shift;
        }
    };
    let openings = pairings
        .iter()
        .map(|results| results.points.len().div_ceil(2));
    for opening in 0..openings.max().unwrap_or(0) {
        let mut surplus = vec![0.0; strengths.len()];
        for results in pairings {
            let share = results.expected(strengths);
            for points in results.points.iter().skip(2 * opening).take(2) {
                results.credit(results.weight.sqrt() * (points - share), &mut surplus);
            }
        }
        add_trial(&surplus);
    }
    for results in pairings {
        let (mut surplus, won) = (vec![0.0; strengths.len()], results.expected(strengths));
        let lost = 1.0 - won;
        let imagined = prior * (won * won + lost * lost) / 2.0 + DOUBTED_GAMES * won * lost;
        results.credit(imagined.sqrt(), &mut surplus);
        add_trial(&surplus);
    }
    variances
}

/// Whether each of `count` players took points from every other, directly or through a chain: if A
/// took points from B, and B from C, that counts for A against C.
pub(super) fn is_connected(count: usize, pairings: &[Results]) -> bool {
    let mut scored = vec![vec![false; count]; count];
    for Results {
        players, points, ..
    } in pairings
    {
        let [a, b] = *players;
        scored[a][b] = points.iter().any(|&points| points > 0.0);
        scored[b][a] = points.iter().any(|&points| points < 1.0);
    }
    let pairs = (0..count).flat_map(|a| (0..count).map(move |b| (a, b)));
    for via in 0..count {
        for (a, b) in pairs.clone() {
            scored[a][b] |= a == b || scored[a][via] && scored[via][b];
        }
    }
    scored.iter().flatten().all(|&did| did)
}

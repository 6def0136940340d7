//! How sure a match's result is.

/// The normal distribution has 95 % within this many standard deviations.
pub(super) const Z: f64 = 1.96;

/// A 95 % confidence interval for a share of the points, from 0 to 1, or for a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// Its lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Interval {
    /// The interval for the games' `points`. The games come in consecutive pairs that share an
    /// opening, and each game counts as `weight` games.
    ///
    /// Such games are not independent: an opening that suits X gives each contestant a win. So the
    /// unit is the pair, and a last lone game counts as half of one. As in the Agresti-Coull
    /// interval, about two won and two lost pairs are added, so that a few games or a clean sweep
    /// claim no certainty.
    pub(super) fn of_pairs(points: &[f64], weight: f64) -> Self {
        let weighed = |games: &[f64]| {
            (
                games.iter().sum::<f64>() / games.len() as f64,
                weight * games.len() as f64 / 2.0,
            )
        };
        let pairs = (points.chunks(2).map(weighed)).chain([(0.0, Z * Z / 2.0), (1.0, Z * Z / 2.0)]);
        let total = |term: &dyn Fn(f64) -> f64| -> f64 {
            pairs
                .clone()
                .map(|(share, weight)| weight * term(share))
                .sum()
        };
        let count = total(&|_| 1.0);
        let mean = total(&|share| share) / count;
        let margin = Z * total(&|share| (share - mean).powi(2)).sqrt() / count;
        Self {
            low: (mean - margin).max(0.0),
            high: (mean + margin).min(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// The share of 4,000 matches of 200 games whose interval holds the true share. With
    /// probability `bound`, the second game of a pair scores `bind` of the first game's points.
    /// Otherwise the two are independent.
    fn coverage(win: f64, draw: f64, bound: f64, bind: fn(f64) -> f64) -> f64 {
        let mut rng = ChaCha8Rng::seed_from_u64(15);
        let game = |rng: &mut ChaCha8Rng| match rng.random::<f64>() {
            luck if luck < win => 1.0,
            luck if luck < win + draw => 0.5,
            _ => 0.0,
        };
        let single = win + draw / 2.0;
        let truth = (single + bound * bind(single) + (1.0 - bound) * single) / 2.0;
        let mut holds = |_: &u32| {
            let mut pair = |_| {
                let first = game(&mut rng);
                [
                    first,
                    if rng.random_bool(bound) {
                        bind(first)
                    } else {
                        game(&mut rng)
                    },
                ]
            };
            let interval = Interval::of_pairs(&Vec::from_iter((0..100).flat_map(&mut pair)), 1.0);
            (interval.low..=interval.high).contains(&truth)
        };
        (0..4000).filter(&mut holds).count() as f64 / 4000.0
    }

    #[test]
    fn the_interval_holds_the_true_share_about_95_times_in_100() {
        let [alike, opposite]: [fn(f64) -> f64; 2] = [|points| points, |points| 1.0 - points];
        let cases = [
            (0.45, 0.1, 0.0, alike),
            (0.25, 0.2, 0.0, alike),
            (0.85, 0.05, 0.0, alike),
            (0.6, 0.1, 0.9, alike),
            (0.6, 0.1, 0.4, opposite),
        ];
        for (win, draw, bound, bind) in cases {
            let coverage = coverage(win, draw, bound, bind);
            assert!(
                (0.935..0.975).contains(&coverage),
                "{win} {draw} {bound}: {coverage}"
            );
        }
    }

    #[test]
    fn a_few_games_claim_little() {
        assert!(Interval::of_pairs(&[1.0; 4], 1.0).low < 0.5);
        assert!((0.9..1.0).contains(&Interval::of_pairs(&[1.0; 200], 1.0).low));
        assert!(
            Interval::of_pairs(&[], 1.0).low < 0.02 && Interval::of_pairs(&[], 1.0).high > 0.98
        );
    }
}

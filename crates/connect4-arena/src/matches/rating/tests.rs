//! Ratings against simulated players of known strength.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// Simulates a tournament between players of these `elos`. With probability `bound`, all games of
/// an opening share one random number. If `alike` it favours the same player with both colours, and
/// otherwise each player once.
fn simulate(
    elos: &[f64],
    games: usize,
    (bound, alike): (f64, bool),
    rng: &mut ChaCha8Rng,
) -> Vec<Results> {
    let openings = (0..games / 2).map(|_| rng.random_bool(bound).then(|| rng.random::<f64>()));
    let openings = Vec::from_iter(openings);
    let mut pairings = Vec::new();
    for b in 0..elos.len() {
        for a in 0..b {
            let share = 1.0 / (1.0 + 10_f64.powf((elos[b] - elos[a]) / 400.0));
            let draws = 0.3 * share.min(1.0 - share);
            let points = (0..games).map(|game| {
                let luck = match openings[game / 2] {
                    Some(luck) if alike || game % 2 == 0 => luck,
                    Some(luck) => 1.0 - luck,
                    None => rng.random(),
                };
                (f64::from(luck < share - draws) + f64::from(luck < share + draws)) / 2.0
            });
            pairings.push(Results {
                players: [a, b],
                points: points.collect(),
                weight: 1.0,
            });
        }
    }
    pairings
}

#[test]
fn the_intervals_hold_the_true_ratings_about_95_times_in_100() {
    let (close, ladder) = (
        &[-60.0, 0.0, 60.0][..],
        &[-800.0, -300.0, 50.0, 350.0, 700.0][..],
    );
    let (mut rng, mut coverages) = (ChaCha8Rng::seed_from_u64(19), Vec::new());
    for (elos, games, luck) in [
        (close, 200, (0.0, true)),
        (close, 200, (0.9, true)),
        (close, 200, (0.5, false)),
        (close, 20, (0.0, true)),
        (ladder, 200, (0.0, true)),
        (ladder, 200, (0.5, true)),
        (ladder, 40, (0.0, true)),
        // The last player wins every game in more than a third of these.
        (&[-300.0, -250.0, 550.0], 100, (0.0, true)),
    ] {
        let mut held = 0;
        for _ in 0..500 {
            let ratings = fit(elos.len(), &simulate(elos, games, luck, &mut rng));
            let holds =
                |(r, elo): &(&Rating, &f64)| (r.interval.low..=r.interval.high).contains(*elo);
            held += ratings.iter().zip(elos).filter(holds).count();
        }
        coverages.push(held as f64 / (500 * elos.len()) as f64);
    }
    println!("{coverages:.3?}");
    assert!(
        coverages.iter().all(|share| (0.93..0.985).contains(share)),
        "{coverages:?}"
    );
}

fn results(players: [usize; 2], points: &[f64], times: usize) -> Results {
    Results {
        players,
        points: points.repeat(times),
        weight: 1.0,
    }
}

#[test]
fn three_points_in_four_are_191_elo() {
    let ratings = fit(2, &[results([0, 1], &[1.0, 0.5], 5000)]);
    assert!((ratings[0].elo - ratings[1].elo - 190.85).abs() < 0.1);
    assert!((ratings[0].elo + ratings[1].elo).abs() < 1e-6);
}

#[test]
fn a_clean_sweep_is_clear_finite_and_known_as_one() {
    let mut pairings = [
        results([0, 1], &[1.0], 40),
        results([0, 2], &[1.0], 40),
        results([1, 2], &[1.0, 0.0], 20),
    ];
    let ratings = fit(3, &pairings);
    assert!(
        ratings[0].interval.low > ratings[1].interval.high && ratings[0].interval.high < 2000.0
    );
    assert!(!is_connected(3, &pairings));
    pairings[0].points[0] = 0.5;
    assert!(is_connected(3, &pairings));
}

#[test]
fn repeated_games_count_once() {
    let once = fit(2, &[results([0, 1], &[1.0, 0.5, 1.0, 1.0], 1)]);
    let often = Results {
        weight: 0.02,
        ..results([0, 1], &[1.0, 0.5, 1.0, 1.0], 50)
    };
    assert!((fit(2, &[often])[0].interval.low - once[0].interval.low).abs() < 1e-6);
}

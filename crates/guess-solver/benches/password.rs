//! Times the solver on one core, with a new solver for every answer.

use std::hint::black_box;
use std::time::{Duration, Instant};

use guess_core::{Password, PasswordGuessingGame, PasswordPanel, Player};
use guess_solver::{Candidates, Solver};
use rand::{Rng, RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A game of up to `length` guesses. In every other game each guess merely
/// swaps two digits of the last, which wastes trials and leaves big sets.
fn random_game(rng: &mut ChaCha8Rng, length: usize) -> PasswordGuessingGame {
    let panel = PasswordPanel::new(Password::random(|| rng.next_u32()));
    let mut game = PasswordGuessingGame::new(Player::new("Bench").unwrap(), panel);
    let wasteful = rng.random_bool(0.5);
    for _ in 0..length {
        let guess = match game.clues().last() {
            Some(last) if wasteful => {
                let mut digits = last.guess.digits();
                digits.swap(rng.random_range(0..4), rng.random_range(0..4));
                digits.try_into().unwrap()
            }
            _ => Password::random(|| rng.next_u32()),
        };
        if game.guess(guess).is_err() {
            break;
        }
    }
    game
}

/// Prints the median and the longest time that `work` takes over `inputs`.
fn report<I, O>(name: &str, inputs: impl Iterator<Item = I>, work: impl Fn(I) -> O) {
    let time = |input| {
        let start = Instant::now();
        black_box(work(input));
        start.elapsed()
    };
    let mut times: Vec<Duration> = inputs.map(time).collect();
    times.sort();
    let runs = times.len();
    let (median, longest) = (times[runs / 2], times[runs - 1]);
    println!("{name:<16} {runs:>5} runs   median {median:>9.2?}   longest {longest:>9.2?}");
}

/// Times the whole strategy, advice and reviews.
fn main() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    report("whole strategy", 0..11, |_| {
        let advice = Solver::new().advise(&Candidates::all(), PasswordGuessingGame::TRIALS);
        assert_eq!(advice.unwrap().outlook.total_trials(), 19_290);
    });
    let histories = (0..1000).map(|n| random_game(&mut rng, 1 + n % 5));
    report("advice", histories, |game| {
        let candidates = Candidates::from_clues(game.clues()).unwrap();
        Solver::new().advise(&candidates, game.trials_left())
    });
    let games = (0..50).map(|_| random_game(&mut rng, PasswordGuessingGame::TRIALS));
    report("review", games, |game| Solver::new().review(&game));
}

//! The solver against known totals, the real game and a plain exhaustive search.

use std::collections::{BTreeMap, HashMap};

use guess_core::{Clue, Hint, Password, PasswordGuessingGame, PasswordPanel, Player, Status};
use guess_solver::{Candidates, Solver};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn candidates(history: &str) -> Candidates {
    let clues: Vec<Clue> = history.split(' ').map(|c| c.parse().unwrap()).collect();
    Candidates::from_clues(&clues).unwrap()
}

#[test]
fn all_5040_games_take_19290_trials_and_none_more_than_5() {
    let mut solver = Solver::new();
    let mut advised: HashMap<Vec<Clue>, Password> = HashMap::new();
    let mut trials = Vec::new();
    for secret in Password::all() {
        let player = Player::new("Solver").unwrap();
        let mut game = PasswordGuessingGame::new(player, PasswordPanel::new(secret));
        while game.status() == Status::InProgress {
            let guess = *advised.entry(game.clues().to_vec()).or_insert_with(|| {
                let candidates = Candidates::from_clues(game.clues()).unwrap();
                solver
                    .advise(&candidates, game.trials_left())
                    .unwrap()
                    .guess
            });
            game.guess(guess).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
        trials.push(game.clues().len());
    }
    assert_eq!(trials.iter().sum::<usize>(), 19_290);
    assert_eq!(trials.iter().max(), Some(&5));

    let promised = solver.advise(&Candidates::all(), 6).unwrap().outlook;
    assert_eq!(
        (promised.total_trials(), promised.worst_trials()),
        (19_290, 5)
    );
    assert!(
        !solver
            .advise(&Candidates::all(), 4)
            .unwrap()
            .outlook
            .is_sure()
    );
}

#[test]
fn totals_match_an_independent_search() {
    for (history, trials, total, passwords) in [
        ("0123=XXXX", 5, 1056, 360),
        ("0123=.XXX", 5, 1070, 360),
        ("0123=OOOX", 5, 13, 6),
        ("0123=X.XO 3210=.X.X", 4, 72, 30),
    ] {
        let advice = Solver::new().advise(&candidates(history), trials).unwrap();
        let outlook = advice.outlook;
        assert!(outlook.is_sure());
        assert_eq!(
            (outlook.total_trials(), outlook.passwords()),
            (total, passwords)
        );
    }
}

#[test]
fn the_best_chance_in_three_trials_matches_an_independent_search() {
    let wasteful = candidates("0123=XXXX 0132=XXXX 0213=XXXX");
    let outlook = Solver::new().advise(&wasteful, 3).unwrap().outlook;
    assert_eq!((outlook.cracked(), outlook.passwords()), (315, 360));
    assert_eq!((outlook.is_sure(), outlook.worst_trials()), (false, 3));
}

#[test]
fn no_trials_give_no_advice_and_endless_trials_are_fine() {
    let (mut solver, six) = (Solver::new(), candidates("0123=OOOX"));
    assert_eq!(solver.advise(&six, 0), None);
    assert_eq!(solver.evaluate(&six, 0, six.passwords()[0]), None);
    assert_eq!(solver.advise(&six, usize::MAX), solver.advise(&six, 5));
}

/// How a strategy fares: the passwords it misses, then its total of trials.
type Score = (usize, usize);

/// Tries all 5,040 guesses at every turn, with no symmetry and no bound.
#[derive(Default)]
struct Exhaustive(HashMap<(Vec<Password>, usize), Score>);

impl Exhaustive {
    fn best(&mut self, set: Vec<Password>, trials: usize) -> Score {
        match (set.len(), trials) {
            (count, 0) => return (count, 0),
            (count, 1) | (count @ 1, _) => return (count - 1, count),
            (2, _) => return (0, 3),
            _ => {}
        }
        let key = (set, trials);
        if !self.0.contains_key(&key) {
            let scores = Password::all().map(|guess| self.after(&key.0, trials, guess));
            let best = scores.min().unwrap();
            self.0.insert(key.clone(), best);
        }
        self.0[&key]
    }

    fn after(&mut self, set: &[Password], trials: usize, guess: Password) -> Score {
        let mut groups: BTreeMap<Hint, Vec<Password>> = BTreeMap::new();
        for &secret in set.iter().filter(|&&secret| secret != guess) {
            groups
                .entry(secret.hint_for(guess))
                .or_default()
                .push(secret);
        }
        let scores = groups.into_values().map(|g| self.best(g, trials - 1));
        scores.fold((0, set.len()), |sum, s| (sum.0 + s.0, sum.1 + s.1))
    }
}

/// Drops the total where a miss makes it irrelevant.
fn objective((misses, total): Score) -> Score {
    (misses, if misses == 0 { total } else { 0 })
}

/// The candidates after random guesses, once their number is within `sizes`.
fn random_set(rng: &mut ChaCha8Rng, sizes: &std::ops::Range<usize>) -> Candidates {
    loop {
        let secret = Password::random(|| rng.next_u32());
        let mut set = Candidates::all();
        while set.passwords().len() >= sizes.end {
            let guess = Password::random(|| rng.next_u32());
            let hint = secret.hint_for(guess);
            set = set.narrowed(Clue { guess, hint }).unwrap();
        }
        if sizes.contains(&set.passwords().len()) {
            return set;
        }
    }
}

#[test]
fn advice_and_values_agree_with_an_exhaustive_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    // One solver for all, so that a shape shared by mistake would show.
    let mut solver = Solver::new();
    let (mut sure, mut unsure) = (0, 0);
    for (trials, sizes, sets) in [(1, 2..9, 3), (2, 3..70, 40), (3, 4..11, 15), (4, 3..7, 5)] {
        for _ in 0..sets {
            let set = random_set(&mut rng, &sizes);
            let mut exhaustive = Exhaustive::default();
            let mut score = |guess| objective(exhaustive.after(set.passwords(), trials, guess));
            let best = Password::all().min_by_key(|&g| (score(g), !set.contains(g), g));

            let advice = solver.advise(&set, trials).unwrap();
            assert_eq!(Some(advice.guess), best, "{set:?} in {trials}");
            let other = Password::random(|| rng.next_u32());
            let valued = solver.evaluate(&set, trials, other).unwrap();
            for (guess, outlook) in [(advice.guess, advice.outlook), (other, valued)] {
                let misses = outlook.passwords() - outlook.cracked();
                assert_eq!(objective((misses, outlook.total_trials())), score(guess));
            }
            *if advice.outlook.is_sure() {
                &mut sure
            } else {
                &mut unsure
            } += 1;
        }
    }
    assert!(sure >= 20 && unsure >= 20, "{sure} sure, {unsure} not");
}

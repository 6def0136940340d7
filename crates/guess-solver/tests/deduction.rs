//! What is deduced from clues, and how a review shares out skill and luck.

use guess_core::{Clue, PasswordGuessingGame, PasswordPanel, Player};
use guess_solver::{Candidates, Luck, ReviewedGuess, Solver};

fn clues(history: &str) -> Vec<Clue> {
    history.split(' ').map(|c| c.parse().unwrap()).collect()
}

fn review(secret: &str, guesses: &str) -> Vec<ReviewedGuess> {
    let panel = PasswordPanel::new(secret.parse().unwrap());
    let mut game = PasswordGuessingGame::new(Player::new("Ada").unwrap(), panel);
    for guess in guesses.split(' ') {
        game.guess(guess.parse().unwrap()).unwrap();
    }
    Solver::new().review(&game)
}

#[test]
fn the_first_impossible_clue_is_named() {
    for (history, index) in [("0123=OOO.", 0), ("0123=XXXX 4567=XXXX 0189=OXXX", 1)] {
        let history = clues(history);
        let contradiction = Candidates::from_clues(&history).unwrap_err();
        assert_eq!(
            (contradiction.index, contradiction.clue),
            (index, history[index])
        );
    }
}

#[test]
fn digits_that_were_never_guessed_are_deduced() {
    // With six digits out, the other four are all in.
    let digits = Candidates::from_clues(&clues("0123=XXXX 4567=XX.O"))
        .unwrap()
        .digits();
    let positions = |digit: usize| digits[digit].positions().collect::<Vec<_>>();
    assert!(
        digits[..6]
            .iter()
            .all(|d| d.is_ruled_out() && !d.is_certain())
    );
    assert!(
        digits[6..]
            .iter()
            .all(|d| d.is_certain() && !d.is_ruled_out())
    );
    assert_eq!(
        [6, 7, 8].map(positions),
        [vec![0, 1], vec![3], vec![0, 1, 2]]
    );
}

#[test]
fn skill_and_luck_add_up_to_the_trials_used() {
    let steps = review("0129", "0123 0124 5678 0129");
    let left: Vec<_> = steps.iter().map(|s| s.after_hint.passwords()).collect();
    assert_eq!(left, [6, 5, 1, 1]);
    let verdicts: Vec<_> = steps.iter().map(|s| (s.is_best(), s.luck())).collect();
    assert_eq!(verdicts[0], (true, Luck::Lucky));
    assert_eq!(verdicts[1], (false, Luck::Unlucky));
    assert_eq!(verdicts[3], (true, Luck::Average));

    let net = |step: &ReviewedGuess| step.trials_wasted() - step.trials_saved_by_luck();
    let explained = 19_290.0 / 5040.0 + steps.iter().map(net).sum::<f64>();
    assert!((explained - 4.0).abs() < 1e-9, "{explained}");
}

#[test]
fn a_last_gamble_is_judged_by_its_chance() {
    // The fifth guess leaves 0128 and 0129.
    for (last, best, luck) in [
        ("0129", true, Luck::Lucky),
        ("0128", true, Luck::Unlucky),
        ("0127", false, Luck::Average),
    ] {
        let steps = review("0129", &format!("0123 0124 0125 0126 0127 {last}"));
        assert_eq!(steps[5].best.outlook.chance(), 0.5);
        assert_eq!((steps[5].is_best(), steps[5].luck()), (best, luck));
    }
}

//! `assg1 solve`.

use predicates::str::starts_with;

use crate::support::{ASSG1, run, stdout};

fn solve(history: &str) -> String {
    stdout(ASSG1, &format!("solve {history}"), "")
}

#[test]
fn the_best_guess_may_be_one_that_cannot_be_right() {
    // 4567 names the last digit unless it is 8 or 9: 13 trials over 6 passwords.
    let expected = "Best guess: 4567\n\
                    6 passwords left: 0124 0125 0126 0127 0128 0129\n\
                    Trials to expect: 2.167 on average, 3 at worst\n\
                    4567 cannot be right, but it tells the passwords apart best.\n";
    assert_eq!(solve("0123=OOOX"), expected);
    assert_eq!(solve("0123=ooox"), expected);
}

#[test]
fn no_history_is_the_start_of_a_game() {
    let expected = "Best guess: 0123\n5040 passwords left\n\
                    Trials to expect: 3.827 on average, 5 at worst\n";
    assert_eq!(solve(""), expected);
}

#[test]
fn without_a_sure_win_it_gives_the_chance() {
    let chance = "No win is sure with 3 trials left. The best chance is 87.5% (315 of 360).\n";
    assert!(solve("0123=XXXX 0132=XXXX 0213=XXXX").ends_with(chance));
}

#[test]
fn a_finished_game_says_so() {
    let misses = |count| "0123=XXXX ".repeat(count);
    let won = "Already won: the password is 4567.\n";
    assert_eq!(solve(&(misses(5) + "4567=OOOO")), won);
    assert_eq!(
        solve(&misses(6)),
        "Out of trials: the game is lost.\n360 passwords left\n"
    );
    assert!(solve(&(misses(6) + "4567=OOOO")).starts_with("Out of trials"));
}

#[test]
fn an_impossible_history_exits_1_and_names_the_first_bad_clue() {
    let refused = run(ASSG1, "solve 0123=XXXX 0456=OXXX 0123=OOOO", "");
    let message = starts_with("assg1: no password fits clue 2 (0456=OXXX): ");
    refused.code(1).stdout("").stderr(message);
}

#[test]
fn solve_and_crack_take_the_same_spellings_of_a_hint() {
    let crack = |hint| stdout(ASSG1, "crack", format!("{hint}\nquit"));
    for hint in ["X . X O", "bybg", "B Y B G", "⬛🟨⬜\u{FE0F}🟩", "⬛🟦⬜🟧"] {
        assert_eq!(
            solve(&format!("0123={hint} 1453=O.XO")),
            solve("0123=X.XO 1453=O.XO")
        );
        assert_eq!(crack(hint), crack("X.XO"));
    }
    let counts = "by position, not counts";
    assert!(crack("1A2B").contains(counts));
    run(ASSG1, "solve 0123=1A2B", "")
        .code(2)
        .stderr(predicates::str::contains(counts));
}

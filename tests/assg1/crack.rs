//! `assg1 crack`.

use crate::support::{ASSG1, stdout};

#[test]
fn a_bad_hint_is_explained_and_asked_again() {
    // The password is 0129.
    let input = "OOO\nOO0X\nOOO.\no o o x\nOXXX\nXXXX\nOOOX\nOOOO\n";
    let screen = stdout(ASSG1, "crack", input);
    for said in [
        "4 marks are needed, not 3",
        "'0' is not one of the marks",
        "0123=OOO. cannot be",
        "4567=OXXX cannot be: by the earlier hints, the digit 4 must get 'X' or '.'.",
        "Your password is 0129. I cracked it in 4 trials!",
    ] {
        assert!(screen.contains(said), "{said} in {screen}");
    }
}

#[test]
fn undo_takes_back_one_hint() {
    let screen = stdout(ASSG1, "crack --echo", "undo\nXXXX\nUNDO\nOOOO\n");
    assert!(screen.contains("There is no hint to take back."));
    let end = "Took back 0123=XXXX.\n\nGuess 1:   0123   (5040 passwords left)\n\
               Your hint: OOOO\nYour password is 0123. I cracked it in 1 trial!\n";
    assert!(screen.ends_with(end), "{screen}");
}

#[test]
fn help_repeats_the_rules_and_quit_exits_0() {
    let screen = stdout(ASSG1, "crack", "help\nquit\n");
    assert_eq!(screen.matches("Answer each guess").count(), 2);
}

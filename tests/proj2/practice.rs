//! Puzzles, and what ends or follows a coached game at a terminal.

use connect4_core::{Board, Game};
use connect4_solver::{Solver, Verdict};

use crate::support::{PROJ2, run, stdout};

#[test]
fn a_list_is_different_wins_in_that_many_moves() {
    let (solver, list) = (
        Solver::new(),
        stdout(PROJ2, "puzzle --list 12 --seed 1", ""),
    );
    let moves = |line: &str| {
        solver
            .score(&line.parse().unwrap())
            .unwrap()
            .moves_to_win()
            .unwrap()
    };
    assert!(
        list.lines()
            .map(moves)
            .eq([2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7])
    );
    assert!(
        stdout(PROJ2, "puzzle --list 3 --moves 4", "")
            .lines()
            .map(moves)
            .eq([4; 3])
    );
    run(PROJ2, "puzzle --moves 8", "").code(2);
}

#[test]
fn puzzles_follow_how_the_player_does() {
    let solver = Solver::new();
    let screen = |input: &str| stdout(PROJ2, "puzzle --seed 2 --echo", input);
    let latest = |input: &str| -> Board {
        let screen = screen(input);
        let moves = screen
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix("Moves: "));
        moves.unwrap().parse::<Game>().unwrap().board()
    };
    // A puzzle's defence is the solver's hint, so its best line solves it.
    let solution = |board: Board| -> String {
        (solver.best_line(&board).unwrap().iter().step_by(2))
            .map(|column| format!("{column}\n"))
            .collect()
    };
    let mut input = solution(latest(""));
    let second = latest(&input);
    let scores = solver.analyze(&second).unwrap();
    let (wrong, _) = scores
        .iter()
        .find(|(_, score)| score.verdict() != Verdict::Win)
        .unwrap();
    input += &format!("{wrong}\nanswer\n{}", solution(second));
    let screen = screen(&input);
    let lengths = screen
        .lines()
        .filter_map(|line| line.split_once("and win in "))
        .map(|(_, rest)| &rest[..1]);
    assert!(lengths.eq(["2", "3", "2"]), "{screen}");
    assert!(screen.contains(&format!("\n{wrong} does not win. ")) && screen.contains("\nPlay "));
    assert!(
        screen.ends_with("You solved 1 of 2 puzzles unaided. The longest was a win in 2 moves.\n")
    );
}

#[test]
fn a_slower_win_is_not_called_wrong() {
    let solver = Solver::new();
    let slower = (1..40).find_map(|seed| {
        let board: Board = stdout(
            PROJ2,
            &format!("puzzle --moves 2 --list 1 --seed {seed}"),
            "",
        )
        .trim()
        .parse()
        .unwrap();
        let line = solver.best_line(&board).unwrap();
        let scores = solver
            .analyze(&board.play(line[0]).unwrap().play(line[1]).unwrap())
            .unwrap();
        let (slow, _) = scores
            .iter()
            .find(|&(_, s)| s.verdict() == Verdict::Win && Some(s) != scores.best())?;
        Some(stdout(
            PROJ2,
            &format!("puzzle --moves 2 --seed {seed}"),
            format!("{}\n{slow}\n", line[0]),
        ))
    });
    assert!(slower.is_some_and(
        |screen| screen.contains("That still wins") && !screen.contains("does not win")
    ));
}

#[cfg(unix)]
#[test]
fn a_game_at_a_terminal_leads_on_to_practice() {
    use crate::support::{command, terminal::Terminal};

    let (turn, menu, retry) = ("between 1 and 7: ", "Enter to stop: ", "quit): ");
    let mut terminal = Terminal::start(command(
        PROJ2,
        "-c=perfect -h --coach --from 445 --color never",
    ));
    terminal.answer("Two, Please enter your name: ", "Ada");
    for (prompt, line) in [
        (turn, "5"),
        (turn, "1"),
        (menu, "retry"),
        (retry, "1"),
        (retry, "why 7"),
        (retry, "threats"),
        (retry, "plan"),
        (retry, "6"),
        (menu, "review"),
        (menu, "from 4"),
        (turn, "5"),
        (turn, "1"),
        (menu, "swap"),
        (turn, "quit"),
    ] {
        terminal.answer(prompt, line);
    }
    let (screen, code) = terminal.finish();
    for said in [
        "Type retry (1 mistake), from 4, swap, review, help, or Enter to stop: ",
        "Mistake 1 of 1: at move 4, O played 5.",
        "Not 1. It lets X play c1",
        "7 throws away the win",
        "Neither side has a threat",
        "O has no plan here",
        "Right. It stops an open three.",
        "Move  Played  Quality",
        "Ada is now X, and Computer (perfect) is O.",
        " -h -c=perfect --coach --from start",
    ] {
        assert!(screen.contains(said), "{said} in {screen}");
    }
    assert_eq!(
        (screen.matches("Moves: 445 (O to move)").count(), code),
        (2, 0)
    );
}

#[cfg(unix)]
#[test]
fn a_retry_is_right_only_if_it_keeps_the_result() {
    use crate::support::{command, terminal::Terminal};

    let (menu, retry) = ("Enter to stop: ", "quit): ");
    let args = "-h -h --coach --from 3144566243625 --color never";
    let mut terminal = Terminal::start(command(PROJ2, args));
    terminal.answer("name: ", "Ada");
    terminal.answer("name: ", "Bo");
    terminal.answer("between 1 and 7: ", "1");
    terminal.answer(menu, "retry");
    // At move 11, each of 5, 1 and 2 stops an open three, but they lose, draw and win.
    for line in ["skip", "skip", "skip", "5", "1", "2"] {
        terminal.answer(retry, line);
    }
    terminal.answer(menu, "");
    let (screen, _) = terminal.finish();
    for said in [
        "5\nBetter, but 5 still throws away the win.",
        "1\nBetter, but 1 still throws away the win.",
        "2\nRight.",
    ] {
        assert!(screen.contains(said), "{said} in {screen}");
    }
}

#[test]
fn a_first_hint_gives_the_idea_and_a_second_the_move() {
    let first = stdout(PROJ2, "puzzle --seed 1", "hint\n");
    assert!(first.contains("Idea: look for one threat above another.") && !first.contains("Play "));
    let second = stdout(PROJ2, "puzzle --seed 1", "hint\nhint\n4\n5\n");
    assert!(
        second.contains("Play 4. ") && second.contains("You solved 0 of 1 puzzle"),
        "{second}"
    );
}

#[test]
fn a_missed_four_is_called_that() {
    let screen = stdout(PROJ2, "puzzle --seed 1", "4\n5\n4\n5\n2\n");
    assert!(
        screen.contains("2 does not win. It misses a four."),
        "{screen}"
    );
}

#[test]
fn a_skipped_puzzle_shows_its_answer() {
    let screen = stdout(PROJ2, "puzzle --seed 1", "skip\n");
    let (first, _) = screen.split_once("Puzzle 2:").unwrap();
    assert!(
        first.contains("The answer is 4. It leaves one threat above another"),
        "{screen}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_command_that_resumes_the_game() {
    use crate::support::{command, terminal::Terminal};

    let (name, turn, menu) = ("your name: ", "between 1 and 7: ", "Enter to stop: ");
    let won = [(name, "Ada"), (turn, "7")];
    for (from, answers, prompt, resumes) in [
        ("44", &[][..], name, Some("-h -c --coach --from 44")),
        (
            "44",
            &[(name, "Ada"), (turn, "5"), (turn, "6"), (turn, "undo")],
            turn,
            Some("-h -c --coach --from 4451"),
        ),
        ("717171", &won, menu, None),
        (
            "717171",
            &[won[0], won[1], (menu, "swap")],
            turn,
            Some("-c -h --coach --from 1"),
        ),
    ] {
        // `setsid` makes the terminal the controlling one, so that the key sends the signal.
        let mut game = command("env", "--default-signal=INT setsid --ctty --wait");
        game.args([PROJ2, "-h", "-c", "--coach", "--from", from]);
        let mut terminal = Terminal::start(game);
        for (prompt, line) in answers {
            terminal.answer(prompt, line);
        }
        terminal.press(prompt, "\x03");
        let (screen, code) = terminal.finish();
        let said = screen.split_once("\nTo resume this game, run:\n");
        let said = said.map(|(_, rest)| {
            rest.split_once(" -")
                .unwrap()
                .1
                .trim_end_matches(['\n', '^', 'C'])
        });
        assert_eq!(
            (said, code),
            (resumes.map(|args| &args[1..]), 130),
            "{screen}"
        );
    }
}

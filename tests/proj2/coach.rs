//! `proj2 --coach`.

use crate::support::{PROJ2, PROJ2_NAME, stdout};
use crate::{coached, typed, unwrapped};

/// A game in which the lead changes often.
const GAME: &str = "4344344333361111665556554577117766";

/// The rest of each line of `screen` that starts with `label`.
fn after<'a>(label: &str, screen: &'a str) -> Vec<&'a str> {
    screen
        .lines()
        .filter_map(|line| line.strip_prefix(label))
        .collect()
}

#[test]
fn no_seats_means_a_coached_game_against_medium() {
    let screen = stdout(PROJ2, "--echo", typed("Ada HELP Quit"));
    assert!(screen.contains(&format!(
        "\nType help at your turn for hints and undo. Other games: {PROJ2_NAME} --help\n"
    )));
    assert!(screen.contains("Player Two, Please enter your name: Computer (medium)\n"));
    for command in [
        "hint", "plan", "why", "try", "back", "threats", "analyze", "guard", "undo", "quit",
    ] {
        assert_eq!(after(&format!("  {command} "), &screen).len(), 1);
    }
    assert!(screen.ends_with(" -h -c=medium --coach --from start\n"));
}

#[test]
fn undo_goes_back_to_the_previous_turn_of_whoever_asks() {
    for (args, words, boards) in [
        ("-h -c", "Ada 4 undo undo", "start 4 41 start"),
        (
            "-c -h",
            "Ada undo 4 5 UNDO undo undo",
            "start 1 14 141 1415 14151 141 1",
        ),
        ("-h -h", "Ada Bo 4 undo 5 6 undo", "start 4 45 456 4"),
        (
            "-h -c --from 4453",
            "Ada 7 undo undo undo undo",
            "4453 44537 445371 4453 44 start",
        ),
    ] {
        let screen = coached(args, &format!("{words} quit"));
        let shown = after("Moves: ", &screen);
        assert!(
            shown
                .iter()
                .map(|line| line.split(' ').next().unwrap())
                .eq(boards.split(' ')),
            "{screen}"
        );
        let (taken, refused) = (
            after("Took back", &screen),
            after("You have nothing to take back.", &screen),
        );
        assert_eq!(
            taken.len() + refused.len(),
            words.to_lowercase().matches("undo").count()
        );
    }
    let rows = (1..=6)
        .rev()
        .map(|row| format!("{row} | .  .  .  .  .  .  . |\n"));
    let empty = "    a  b  c  d  e  f  g\n".to_owned()
        + &String::from_iter(rows)
        + "    1  2  3  4  5  6  7\nMoves: start (X to move)\n";
    assert_eq!(
        coached("-h -c=hard", "Ada 4 undo undo quit")
            .matches(&empty)
            .count(),
        2
    );
}

#[test]
fn the_resume_command_resumes() {
    let args = "-c=easy -h --seed 3";
    let (unbroken, broken) = (
        coached(args, "Ada 1 2 7 undo undo quit"),
        coached(args, "Ada 1 2 quit"),
    );
    let (program, resume) = broken.lines().last().unwrap().split_once(" -c").unwrap();
    let resume = format!("-c{resume} --echo");
    let resumed = stdout(
        program.trim_matches(['&', ' ', '\'']),
        &resume,
        typed("Ada 7 undo undo quit"),
    );
    let (_, from_its_first_board) = resumed.split_once("name: Ada\n").unwrap();
    assert!(unbroken.ends_with(from_its_first_board), "{resumed}");
}

#[cfg(unix)]
#[test]
fn a_shell_reads_the_resume_command_as_text() {
    use std::os::unix::process::CommandExt;

    for path in [
        "my games/p",
        "c$(echo x)/p",
        "`echo x`/p",
        "$HOME/p",
        "a\"b'c/p",
        "a\\b/p",
        "a=b/p",
    ] {
        let mut command = crate::support::command(PROJ2, "");
        command.arg0(path);
        let finished = assert_cmd::Command::from_std(command)
            .write_stdin("Ada\nq")
            .unwrap();
        let screen = String::from_utf8(finished.stdout).unwrap();
        let script = format!("printf '%s|' {}", screen.lines().last().unwrap());
        let words = assert_cmd::Command::new("sh")
            .args(["-c", &script])
            .assert();
        words.stdout(format!("{path}|-h|-c=medium|--coach|--from|start|"));
    }
}

#[test]
fn a_hint_keeps_the_result_and_says_so_if_it_is_not_the_fastest() {
    let moves = GAME[16..].replace("", " hint ");
    let screen = coached(
        &format!("-h -h --from {}", &GAME[..16]),
        &format!("Ada Bo{moves}"),
    );
    let positions: String = (16..GAME.len())
        .map(|n| format!("{}\n", &GAME[..n]))
        .collect();
    let (hints, rows) = (
        after("Hint: play ", &screen),
        stdout(PROJ2, "solve --all", positions),
    );
    assert_eq!(hints.len(), rows.lines().count());
    for (hint, row) in hints.iter().zip(rows.lines()) {
        let scores: Vec<i16> = row.split(' ').skip(1).map(|s| s.parse().unwrap()).collect();
        let column: usize = hint[..1].parse().unwrap();
        let (score, best) = (scores[column - 1], *scores.iter().max().unwrap());
        assert_eq!(score.signum(), best.signum(), "{row}");
        let has_excuse = hint.contains("wins sooner") || hint.contains("keeps to the plan");
        assert!(score == best || score > 0 && has_excuse, "{hint} for {row}");
    }
    assert!(screen.lines().all(|line| line.len() < 80) && !screen.contains('\x1b'));
}

#[test]
fn a_hint_says_why() {
    for (moves, hint) in [
        ("717171", "7. It connects four and wins."),
        (
            "4455",
            "3. It makes an open three, with threats at b1 and f1.",
        ),
        (
            "44553",
            "2. It blocks a four, but that is not enough. It fails to block f1, where X connects c1-d1-e1-f1.",
        ),
        ("445", "3. It stops an open three. After "),
        ("41414", "4. It blocks X's four"),
        (
            "start",
            "only 4 keeps the win. With best play, X wins in 21 moves. After 3 instead, O answers 4",
        ),
        (
            "4344433346636624217377",
            "O's threat at e2 (c4-d3-e2-f1) then wins by zugzwang",
        ),
        // Moves that lose keep X's threat too, so that is not the reason.
        (
            "4365553445",
            "4. No short tactic decides it: 1, 4, 5 and 7 keep the win.",
        ),
        (
            "34446362545",
            "4. Another move wins sooner, in 6 moves, but this win is easier to follow.",
        ),
    ] {
        let screen = unwrapped(&coached(
            &format!("-h -h --from {moves}"),
            "Ada Bo hint quit",
        ));
        assert!(
            screen.split_once("Hint: play ").unwrap().1.contains(hint),
            "{screen}"
        );
    }
}

#[test]
fn why_and_threats_show_what_the_board_does_not() {
    let screen = stdout(
        PROJ2,
        "-h -h --coach --from 445",
        "Ada\nBo\nwhy 5\nwhy\nWHY 9\nthreats\n5\n6\nthreats\nq",
    );
    for said in [
        "5 throws away the win: with the best move, O wins in 19 moves. It lets X play c1, which makes an open three",
        "as in: why 3",
        "columns end at 7",
        "Neither side has a threat",
        "| .  .  .  X  X (X) . |",
        "| .  . <x> X  X (X)<x>|",
        "X threatens c1 (playable now) and g1 (playable now).",
    ] {
        assert!(unwrapped(&screen).contains(said), "{said} in {screen}");
    }
}

#[test]
fn a_level_alone_is_a_coached_game_in_which_it_moves_in_few_words() {
    let screen = stdout(PROJ2, "-c=hard --from 71717 --echo", typed("Ada quit"));
    assert!(
        screen.contains("\nComputer (hard) plays 7.\n") && screen.contains("-h -c=hard --coach")
    );
}

#[test]
fn why_names_a_missed_win_and_does_not_call_a_delay_a_stop() {
    for (moves, column, said) in [
        (
            "554463",
            1,
            "with the best move, X wins in 1 move. It misses a four",
        ),
        ("5544", 1, "It misses an open three"),
        // X could block column 2, but could also connect four in column 1.
        ("121212", 2, "It misses a four"),
        ("345355155171", 1, "It delays a win in"),
    ] {
        let args = format!("-h -h --coach --from {moves}");
        let screen = unwrapped(&stdout(PROJ2, &args, format!("Ada\nBo\nwhy {column}\nq")));
        assert!(screen.contains(said), "{screen}");
    }
}

#[test]
fn a_finished_game_shows_its_four() {
    let screen = coached("-h -h --from 717171", "Ada Bo 2 1");
    let (_, end) = screen.split_once("Bo Connected Four and Wins!\n").unwrap();
    assert!(screen.contains("| O (X) .  .  .  .  X |"), "{screen}");
    for said in ["1 |[O] X  .  .  .  .  X |", "connects g1-g2-g3-g4."] {
        assert!(end.contains(said), "{screen}");
    }
    assert!(screen.ends_with(&format!("Move by move: {PROJ2_NAME} review 71717121\n")));
}

#[test]
fn try_and_back_step_through_a_line_and_leave_the_game_alone() {
    let input = "Ada\nBo\nback\ntry 7\ntry 3\nthreats\nback\nback\ntry\ntry 1\n3\nback\nquit";
    let screen = stdout(PROJ2, "-h -h --coach --echo --from 444444", input);
    let tried: Vec<_> = after("Trying: ", &screen)
        .iter()
        .map(|line| line.split('.').next().unwrap())
        .collect();
    let reply = |moves: &str| {
        let solver = connect4_solver::Solver::new();
        solver.hint(&moves.parse().unwrap()).unwrap().unwrap().0
    };
    let first = format!("X 7, O {}", reply("4444447"));
    let second = format!(
        "{first}, X 3, O {}",
        reply(&format!("4444447{}3", reply("4444447")))
    );
    assert_eq!(tried[..3], [&first, &second, &first]);
    assert_eq!(after("No move is being tried.", &screen).len(), 2);
    assert_eq!(after("This is the game again.", &screen).len(), 1);
    assert!(screen.contains("as in: try 3") && screen.ends_with("--from 4444443\n"));
    let full = stdout(
        PROJ2,
        "-h -h --coach --echo --from 444444",
        "A\nB\ntry 4\nwhy 4\nd6\nq",
    );
    assert_eq!(after("Column 4 is full.", &full).len(), 3);
}

#[test]
fn the_guard_asks_only_before_a_move_that_throws_away_the_result() {
    // X has a win with 4 alone. O is lost after it, and has not asked for the guard anyway.
    let screen = coached("-h -h", "Ada Bo guard 1 no 3 n 4 4 1 yes 7 guard 7 quit");
    let asked: Vec<_> = after("Careful: ", &screen)
        .iter()
        .map(|line| &line[..22])
        .collect();
    assert_eq!(
        asked,
        ["1", "3", "1"].map(|c| format!("{c} throws away the win."))
    );
    assert!(screen.ends_with("--from 44177\n") && screen.contains("The guard is off."));
}

#[test]
fn a_cell_names_a_move_only_where_the_disc_lands() {
    let screen = coached("-h -h", "Ada Bo d1 D3 d2 quit");
    assert!(
        screen.contains("Cannot play d3: a disc there lands on d2.")
            && screen.ends_with("--from 44\n")
    );
}

#[test]
fn why_gives_the_key_cell_and_calls_no_odd_move_natural() {
    let why = |moves: &str, column: u8| {
        let args = format!("-h -h --coach --from {moves}");
        stdout(PROJ2, &args, format!("Ada\nBo\nwhy {column}\nq"))
    };
    let screen = why("6426", 6);
    assert!(unwrapped(&screen).contains("It leaves d2 free, and O wins only by taking that cell."));
    assert!(screen.contains("2 | .  .  . <k> .  O  . |"), "{screen}");
    let screen = unwrapped(&why("344423433", 5));
    assert!(screen.contains("Every move but 1 keeps the draw.") && !screen.contains("natural"));
}

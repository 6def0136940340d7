//! The assignment's game.

use predicates::prelude::*;
use predicates::str::{contains, ends_with};

use crate::support::{PROJ2, run, stdout};
use crate::typed;

/// What follows a name when its owner is to move.
const TURN: &str = "'s turn, Please enter an integer between 1 and 7: ";

/// The assignment's board after `moves`, drawn without the program's help.
fn board(moves: &str) -> String {
    let mut rows = [['_'; 7]; 6];
    for (digit, disc) in moves.bytes().zip(['X', 'O'].into_iter().cycle()) {
        let place = usize::from(digit - b'1');
        rows.iter_mut().rfind(|row| row[place] == '_').unwrap()[place] = disc;
    }
    let draw = |row: [char; 7]| row.map(|disc| format!("|{disc}")).concat() + "|\n";
    rows.map(draw).concat()
}

/// The terminal's screen for a game of `moves`, of which the first `given` came from `--from`.
fn transcript(names: [&str; 2], moves: &str, given: usize, result: &str) -> String {
    let [one, two] = names;
    let mut screen = format!(
        "Let's Start a Game of Connect 4\n\n\
         Player One, Please enter your name: {one}\n\
         Player Two, Please enter your name: {two}\n{}",
        board(&moves[..given])
    );
    for (i, column) in moves.char_indices().skip(given) {
        screen += &format!("{}{TURN}{column}\n{}", names[i % 2], board(&moves[..=i]));
    }
    format!("{screen}\n{result}\n")
}

#[test]
fn two_humans_play_to_every_kind_of_ending() {
    let (x_wins, o_wins) = (
        "Mary Ann Connected Four and Wins!",
        "李 Connected Four and Wins!",
    );
    for (moves, result) in [
        ("242436417642466154675732125513352675117337", o_wins),
        (
            "225344533673453576212645522737771141641166",
            "The board is full, it is a draw!",
        ),
        ("76655454414", x_wins),
        ("7171717", x_wins),
        ("112244553", x_wins),
    ] {
        let input = "Mary Ann\n李\n".to_owned() + &moves.replace("", "\n")[1..];
        let screen = transcript(["Mary Ann", "李"], moves, 0, result);
        assert_eq!(stdout(PROJ2, "-h -h --echo", input), screen);
    }
}

#[test]
fn the_first_seat_moves_first() {
    for (seats, input, names, moves, winner) in [
        ("-h -c", "Ada 5 5 5 5", ["Ada", "Zoey"], "5151515", "Ada"),
        ("-c -h", "Ada 2 3 4", ["Zoey", "Ada"], "1213141", "Zoey"),
        ("-c -c", "", ["Zoey", "Zoey"], "1111112222223333334", "Zoey"),
    ] {
        let screen = transcript(
            names,
            moves,
            0,
            &format!("{winner} Connected Four and Wins!"),
        );
        assert_eq!(
            stdout(PROJ2, &format!("{seats} --echo"), typed(input)),
            screen
        );
    }
}

#[test]
fn without_echo_nothing_typed_is_printed() {
    let screen = transcript(
        ["Ada", "Zoey"],
        "5151515",
        0,
        "Ada Connected Four and Wins!",
    );
    let silent = screen.replace(": Ada\n", ": ").replace(": 5\n", ": ");
    assert_eq!(stdout(PROJ2, "-h -c", typed("Ada 5 5 5 5")), silent);
    // Blank lines, and the ways in which Windows saves a file, change nothing.
    let untidy = "\u{FEFF}\r\n Ada \r\n5\r\n\r\n \r\n 5\r\n5\t\r\n5";
    assert_eq!(stdout(PROJ2, "-h -c", untidy), silent);
}

#[test]
fn from_draws_its_board_first() {
    let screen = transcript(["Ada", "Bo"], "4455663", 5, "Ada Connected Four and Wins!");
    assert_eq!(
        stdout(PROJ2, "-h -h --from 44556 --echo", typed("Ada Bo 6 3")),
        screen
    );
}

#[test]
fn a_wrong_answer_gets_its_cause_and_another_try() {
    for (answer, complaint) in [
        ("1", "Column 1 is full."),
        ("0", "Cannot play \"0\": columns start at 1."),
        ("8", "Cannot play \"8\": columns end at 7."),
        ("17", "Cannot play \"17\": columns end at 7."),
        (
            "hint",
            "Cannot play \"hint\": a column is a number from 1 to 7. Hints need --coach.",
        ),
        (
            "in-the-middle",
            "Cannot play \"in-the-mid...\": a column is a number from 1 to 7.",
        ),
    ] {
        let input = typed(&format!("Ada {answer} 4"));
        run(PROJ2, "-h -c --from 111111222222333333 --echo", input)
            .success()
            .stdout(contains(format!(
                "Ada{TURN}{answer}\n{complaint}\nAda{TURN}4\n|"
            )));
    }
}

#[test]
fn a_wrong_call_is_a_usage_error() {
    for (args, cause) in [
        ("-h", "two seats, not 1, as in 'proj2 -h -c'"),
        ("-h -c -h", "two seats, not 3, as in 'proj2 -h -c'"),
        (
            "-h -c=master",
            "easy, medium, hard, expert, perfect, zoey or random",
        ),
        ("-c", "two seats, not 1"),
        ("-h -h --from 4480", "move 3 is '8'"),
        (
            "-h -h --from 4444444",
            "move 7 cannot be played: column 4 is full",
        ),
        ("-h -h --from 7171717", "move 7 ends the game"),
        ("-h -h --from 71717172", "move 8 cannot be played"),
        ("--coach solve", "only for playing"),
    ] {
        let message = contains(cause).and(contains("--help"));
        run(PROJ2, args, "").code(2).stdout("").stderr(message);
    }
}

#[test]
fn help_has_examples_and_fits_the_screen() {
    for args in ["--help", "solve --help"] {
        let help = stdout(PROJ2, args, "");
        assert!(help.contains("Examples:") && help.lines().all(|line| line.len() < 80));
    }
    let version = concat!("proj2 ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(stdout(PROJ2, "--version", ""), version);
}

#[test]
fn a_level_is_named_and_its_games_vary_with_the_seed_alone() {
    let game = |flags| stdout(PROJ2, &format!("-c=easy -c=MEDIUM {flags}"), "");
    assert!(game("").contains(&format!("Computer (medium){TURN}")));
    assert_eq!(game("--seed 5"), game("--seed 5 --threads 1"));
    assert_ne!(game("--seed 5"), game("--seed 6"));
    let first = game("");
    assert!((0..5).any(|_| game("") != first));
    run(PROJ2, "-c=perfect -c=hard --from 434434433336111166", "")
        .stdout(contains(
            "Player One, Please enter your name: Computer (perfect)\n",
        ))
        .stdout(ends_with("\nComputer (perfect) Connected Four and Wins!\n"));
}

#[test]
fn colour_leaves_the_text_as_it_is() {
    let colored = stdout(PROJ2, "-c -c --color always", "");
    let mut pieces = colored.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    let text = pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1);
    assert_ne!(text, colored);
    assert_eq!(text, stdout(PROJ2, "-c -c", ""));
}

#[cfg(unix)]
#[test]
fn a_game_at_a_terminal_shows_each_prompt_before_reading() {
    use crate::support::{command, terminal::Terminal};

    let mut terminal = Terminal::start(command(PROJ2, "-c -h --color never"));
    terminal.answer("Player Two, Please enter your name: ", "Ada");
    for line in ["2", "", "3", "4"] {
        terminal.answer(&format!("Ada{TURN}"), line);
    }
    let screen = transcript(
        ["Zoey", "Ada"],
        "1213141",
        0,
        "Zoey Connected Four and Wins!",
    );
    let asked_again = screen.replace(": 3\n", &format!(": \nAda{TURN}3\n"));
    assert_eq!(terminal.finish(), (asked_again, 0));
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_colour_unless_it_declines() {
    use crate::support::{command, terminal::Terminal};

    for (variables, colored) in [
        ("TERM=xterm", true),
        ("TERM=xterm CI=true", true),
        ("TERM=dumb", false),
        ("TERM=dumb CI=true", false),
        ("TERM=dumb CLICOLOR=1", false),
        ("TERM=dumb CLICOLOR_FORCE=1", true),
        ("CLICOLOR=0", false),
        ("NO_COLOR=1", false),
        ("NO_COLOR=1 CI=true", false),
        ("NO_COLOR=1 CLICOLOR_FORCE=1", false),
    ] {
        let mut command = command(PROJ2, "-c -c");
        command.envs(variables.split(' ').map(|v| v.split_once('=').unwrap()));
        let (screen, _) = Terminal::start(command).finish();
        assert_eq!(screen.contains('\x1b'), colored, "{variables}");
    }
}

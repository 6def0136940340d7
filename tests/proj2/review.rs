//! The lesson at the end of a review and of a coached game.

use std::sync::Arc;

use cli::coach::Coach;
use connect4_core::{Game, Strategy};
use connect4_solver::{Level, Opponent, Solver};
use console_io::Console;
use console_io::connect4::{HumanPlayer, Match, Player};

use crate::support::{PROJ2, stdout};
use crate::{coached, unwrapped};

#[test]
fn the_lesson_is_about_the_move_that_lost_the_game() {
    for (game, said, unsaid) in [
        (
            "4142434",
            "at move 6, O played column 3, in a position that was already lost",
            "threw away",
        ),
        (
            "4455667",
            "That let X play 6, which makes an open three",
            "plan",
        ),
        (
            "4444455552522121224353",
            "at move 15, X played column 2 and threw away the win",
            "afford",
        ),
        // Column 6 was right at move 11, and wrong at move 13.
        (
            "7553443545546433436766",
            "at move 13, X played column 6 and threw away the win. That let O start a plan",
            "at move 8",
        ),
        (
            "444445215552717117547725762221133",
            "a threat, at c2 (even) and f3 (odd)",
            "mistake",
        ),
        (
            "3345214443433565553415171117777766",
            "a threat, at b3 and f3 (odd rows)",
            "mistake",
        ),
        (
            "65443445214326",
            "In theory the game had turned at move 1, which threw away the win",
            "only delays",
        ),
        (
            "65443445214326",
            "at move 11, X played column 4, in a position that was already lost",
            "only delays",
        ),
        (
            "44444333363764666537622112222111177575",
            "That let O connect four by playing 5.",
            "Also",
        ),
        (
            "444443333156635552223666456577222177771111",
            "this is a position to remember: 4 and 6 keep the win",
            "decided",
        ),
        ("4453", "at move 3, X played column 5", "repertoire"),
        (
            "43444333466366242173777676712221",
            "c5 is in 1 four that O can still make, and 6 of X's. With 3, X takes c5 first",
            "remember",
        ),
        (
            "544444666335563366451137377755711117222222",
            "With 4, O wins by a plan, whatever X does.",
            "Why",
        ),
        (
            "54553444756554737733334666",
            "the four c4-d4-e4-f4 from move",
            "from move 18",
        ),
        ("1233565355626336211444", "Lesson: at move 1,", "in 4 moves"),
        ("45233235513321211", "Lesson: at move 16,", "Best play goes"),
        ("23443443134562322525", "Lesson: at move", "best cell"),
        (
            "13143526",
            "Lesson: at move 5, X played column 3",
            "remember",
        ),
        (
            "464447251326533",
            "That passes up the best cell, d5",
            "remember",
        ),
        (
            "54144445452552117757777112222133",
            "O took d2, and threatened the four a4-b3-c2-d1 from move 26, at c2.",
            "example",
        ),
        (
            "64266442445646255265252513331133",
            "d2 decides it: the move leaves it free, and O wins only by taking it.",
            "example",
        ),
        (
            "71672627225454557444666542257373333",
            "b6 decides it: the move makes it playable",
            "plan",
        ),
        (
            "452334433555535774147743621222111217766",
            "X took g3, and threatened the four d3-e3-f3-g3 from move 21, at f3. O ran out of other moves",
            "remember",
        ),
        (
            "454413543374452225532335777227711111",
            "from move 28, at a6.",
            ", at f2",
        ),
        (
            "44444333311664366667355117555775171722",
            "With 6, X takes f1 first",
            "better moves",
        ),
        (
            "32363346663121222311276644444177777155",
            "That let O make a lasting threat at e2 (even row)",
            "plan",
        ),
        (
            "54476664474776264772256223335521331",
            "The last move makes two threats at once",
            "remember",
        ),
        (
            "45255441242252333",
            "at move 10, O played column 4, in a position that was already lost",
            "nothing",
        ),
        (
            "345355155171527244",
            "a win in 3 moves, which 1, 4 or 7 would have delayed",
            "stopped",
        ),
        (
            "3443434433676431555555661222226211",
            "O won at a4, which X played under",
            "Also",
        ),
    ] {
        let screen = stdout(PROJ2, &format!("review {game}"), "");
        let end = unwrapped(screen.split_once("X accuracy").unwrap().1);
        assert!(end.contains(said) && !end.contains(unsaid), "{screen}");
        assert!(screen.lines().all(|line| line.len() < 80));
    }
}

#[test]
fn against_the_computer_the_lesson_is_about_the_human_also_after_a_win() {
    // Zoey plays the leftmost column, and so loses. Ada's first move throws away the win.
    let screen = unwrapped(&coached("-h -c", "Ada 3 4 5 1 6"));
    let (_, end) = screen.split_once("Ada Connected Four and Wins!").unwrap();
    assert!(
        end.contains("X played") && !end.contains("O played"),
        "{screen}"
    );
    let screen = unwrapped(&coached("-h -c", "Ada 4 4 4 4"));
    assert!(
        screen.contains("X accuracy") && !screen.contains("O accuracy"),
        "{screen}"
    );
}

#[test]
fn the_last_board_the_result_and_the_lesson_share_one_screen() {
    let solver = Arc::new(Solver::new());
    for seed in 0..48 {
        let levels = [seed % 4, seed / 4 % 4].map(|index| Level::ALL[index]);
        let mut players = levels.map(|l| Opponent::new(l, seed as u64).with_solver(solver.clone()));
        let mut game = Game::new();
        while let Some(column) = players[game.moves().len() % 2].choose(&game.board()) {
            game.play(column).unwrap();
        }
        let (input, mut screen) = (format!("Ada\nBo\n{}\n\n", game.undo().unwrap()), Vec::new());
        let mut console = Console::new(input.as_bytes(), &mut screen)
            .with_interactive(true)
            .with_echo(true);
        let [x, o] = [0, 1].map(|_| Box::new(HumanPlayer::new()) as Box<dyn Player>);
        let mut played = Match::new(x, o)
            .starting_from(game)
            .with_coach(Coach::new(&solver));
        played.play(&mut console).unwrap();
        played.practise(&mut console).unwrap();
        drop(console);
        let screen = String::from_utf8(screen).unwrap();
        let (_, end) = screen.rsplit_once("between 1 and 7: ").unwrap();
        let from_top_row = end.lines().skip_while(|line| !line.starts_with("6 |"));
        assert!(
            from_top_row.count() <= 24 && end.contains("Lesson:"),
            "{end}"
        );
        assert!(end.lines().all(|line| line.len() < 80), "{end}");
    }
}

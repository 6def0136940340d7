//! The lesson at the end of a review and of a coached game.

use std::sync::Arc;

use cli::coach::Coach;
use connect4_core::{Game, Strategy};
use connect4_solver::{Level, Opponent, Solver};
use connect4_words::lesson_text;
use console_io::Console;
use console_io::connect4::{HumanPlayer, Match, Player};

use crate::support::{PROJ2, stdout};
use crate::{coached, unwrapped};

#[test]
fn a_review_ends_in_the_lesson_that_the_library_gives() {
    for game in ["4455667", "4453", "43644764664333433227226651111227755"] {
        let review = Solver::new().review(&game.parse().unwrap()).unwrap();
        let screen = stdout(PROJ2, &format!("review {game}"), "");
        assert!(
            screen.trim_end().ends_with(&lesson_text(&review)),
            "{screen}"
        );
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
        let is_result = |line: &&str| line.contains("Wins!") || line.contains("it is a draw!");
        let from_result = end.lines().skip_while(|line| !is_result(line));
        assert!(
            (10..=24).contains(&from_result.count()) && end.contains("Lesson:"),
            "{end}"
        );
        assert!(end.lines().all(|line| line.len() < 80), "{end}");
    }
}

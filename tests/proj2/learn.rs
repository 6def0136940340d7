//! `proj2 learn`.

use std::collections::HashSet;

use connect4_core::{Board, Game, Strategy};
use connect4_solver::{Level, Opponent, Repertoire, Solver, Stage};
use predicates::str::contains;

use crate::support::{PROJ2, run, stdout};
use crate::{typed, unwrapped};

/// The screen of `learn` with `args`, in which `words` are typed.
fn learned(args: &str, words: &str) -> String {
    stdout(PROJ2, &format!("learn {args} --echo"), typed(words))
}

/// X's moves by the repertoire from `game` on, against the moves of `defence`.
fn moves_against(
    mut game: Game,
    mut defence: impl FnMut(&Board) -> Option<connect4_core::Column>,
) -> String {
    let (solver, mut plan, mut words) = (Solver::new(), None, String::new());
    while !game.board().status().is_over() {
        plan = plan.or_else(|| solver.plan(&game.board()).unwrap());
        let column = match &plan {
            Some(plan) => plan.next_move(&game).unwrap(),
            None => Repertoire::built_in().get(&game.board()).unwrap().column,
        };
        words += &format!("{column} ");
        game.play(column).unwrap();
        if let Some(reply) = defence(&game.board()) {
            game.play(reply).unwrap();
        }
    }
    words
}

#[test]
fn the_course_brings_in_each_position_once_and_those_of_perfect_first() {
    let repertoire = Repertoire::built_in();
    let (mut taught, mut is_after_test) = (HashSet::new(), false);
    for stage in repertoire.course() {
        match stage {
            Stage::Basics(plans) => assert!(plans.len() == 3 && taught.is_empty()),
            Stage::Test => is_after_test = true,
            Stage::Line(line) => {
                assert!(line.game.board().ply() < line.new_from + 10);
                let boards = line
                    .game
                    .turns()
                    .map(|(board, _)| board)
                    .chain([line.game.board()]);
                for board in boards.step_by(2) {
                    let is_new = taught.insert(board.canonical());
                    assert_eq!(
                        is_new,
                        board.ply() >= line.new_from,
                        "{board} in {}",
                        line.game
                    );
                    assert!(
                        !is_new || repertoire.get(&board).unwrap().against_perfect != is_after_test
                    );
                }
            }
        }
    }
    assert_eq!(taught.len(), repertoire.entries().len());
}

#[test]
fn the_first_lesson_is_played_to_its_end_and_names_the_next() {
    let (solver, course) = (Solver::new(), Repertoire::built_in().course());
    let Stage::Basics(plans) = &course[0] else {
        panic!()
    };
    let mut words = String::new();
    for (_, plan) in plans {
        let mut game = Game::starting_at(plan.board());
        while let Some(column) = plan.next_move(&game) {
            words += &format!("{column} ");
            game.play(column).unwrap();
            if let Some((reply, _)) = solver.hint(&game.board()).unwrap() {
                game.play(reply).unwrap();
            }
        }
    }
    let screen = learned("", &(words + "quit"));
    assert_eq!(screen.matches("You have connected four.").count(), 3);
    for idea in ["Answering on top.", "Odd threats.", "Spare moves."] {
        assert!(screen.contains(idea));
    }
    assert!(
        screen.ends_with(" learn 2\n") && screen.lines().all(|line| line.len() < 80),
        "{screen}"
    );
}

#[test]
fn a_missed_position_comes_back_until_it_is_right() {
    // One new position, whose plan starts with 3. `skip` leaves the plan unplayed.
    let screen = learned("--from 444444326555553672", "skip 7 3 hint hint 3 3");
    assert_eq!(screen.matches("From memory:").count(), 3, "{screen}");
    assert!(screen.contains(
        "Not 7: it throws away the win. After 7, O plays 3, which connects four.\nPlay 3."
    ));
    assert!(screen.ends_with("You found 1 of 3 moves unaided.\nThat was the last lesson.\n"));
}

#[test]
fn another_win_is_right_but_is_taken_back_and_a_mirror_image_is_just_right() {
    let screen = unwrapped(&learned("--from 444441566661", "1 quit"));
    assert!(
        screen.contains(
            "Right, 1 wins too. But it leaves the repertoire, so there would be more to learn"
        ),
        "{screen}"
    );
    let screen = unwrapped(&learned("--from 444444", "5 quit"));
    assert!(screen.contains("Right. The lesson goes on with its mirror image, 3."));
    assert!(screen.ends_with("learn 1 --from 444444 "));
}

#[test]
fn the_test_is_a_real_game_without_hints_and_only_a_win_passes() {
    let test = 1 + Repertoire::built_in()
        .course()
        .iter()
        .position(|s| *s == Stage::Test)
        .unwrap();
    let mut perfect = Opponent::new(Level::Perfect, 3);
    let words = moves_against(Game::new(), |board| perfect.choose(board));
    let won = learned(&format!("{test} --seed 3"), &format!("hint {words}quit"));
    assert!(won.contains("The test has no help.") && won.contains("You have beaten perfect play."));
    assert!(won.ends_with(&format!(" learn {}\n", test + 1)), "{won}");
    let lost = learned(&format!("{test} --seed 3"), "1 7 1 7 2 6 2 6 quit");
    assert!(
        lost.contains("The perfect player wins") && lost.ends_with(&format!(" learn {test}\n")),
        "{lost}"
    );
}

#[test]
fn solve_reads_the_list_and_finds_every_position_won() {
    let (part, all) = (
        stdout(PROJ2, "learn --list", ""),
        stdout(PROJ2, "learn --list --all", ""),
    );
    assert!(part.starts_with("position\tcolumn\tplan\nstart\t4\t\n") && all.starts_with(&part));
    let scores = stdout(PROJ2, "solve --weak", all.clone());
    assert_eq!(
        scores.lines().filter(|row| row.ends_with(" 1")).count(),
        all.lines().count() - 1
    );
}

#[test]
fn a_wrong_lesson_or_opening_names_its_cause() {
    for (args, cause) in [
        ("0", "the lessons are 1 to"),
        ("99999", "the lessons are 1 to"),
        ("--from 445", "which at 44 plays 4"),
        (
            "--from 44444156666161",
            "the repertoire ends at 444441566661, with a plan",
        ),
        ("--from 48", "move 2"),
        ("--all", "--list"),
        ("3 --list", "cannot be used"),
    ] {
        run(PROJ2, &format!("learn {args}"), "")
            .code(2)
            .stderr(contains(cause));
    }
}

//! `proj2 learn`. No test here reads or writes the real data folder.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::process::Command;

use assert_cmd::assert::Assert;
use cli::learn::Drill;
use connect4_core::{Game, Numbering, Strategy};
use connect4_solver::{Card, Course, CourseProgress, Level, Opponent, Plan, Repertoire, Verdict};
use predicates::str::contains;

use crate::learner::sit;
use crate::support::{PROJ2, command, run, stdout};
use crate::{typed, unwrapped};

/// The screen of `learn` with `args`, in which `words` are typed. `_` is an empty line.
fn learned(args: &str, words: &str) -> String {
    let input = typed(words).replace('_', "");
    stdout(PROJ2, &format!("learn {args} --echo"), input)
}

/// `learn` with `args`, and its progress in `file`.
pub(crate) fn with_progress(args: &str, file: &Path) -> Command {
    let mut command = command(PROJ2, &format!("learn {args} --echo --progress"));
    command.arg(file);
    command
}

/// Runs `command` to its end, with `words` typed.
pub(crate) fn finish(command: Command, words: &str) -> Assert {
    let mut command = assert_cmd::Command::from_std(command);
    command.write_stdin(typed(words).replace('_', "")).assert()
}

#[test]
fn the_first_lesson_starts_at_once_and_wins_with_the_stars_and_then_without() {
    let screen = sit(&RefCell::default(), &Drill::new(), 1);
    assert!(screen.split("Your move").next().unwrap().lines().count() <= 12);
    let (shown, recalled) = screen.split_once("play it from memory").unwrap();
    for game in [shown, recalled] {
        assert_eq!(game.matches("You have connected four.").count(), 1);
    }
    assert!(shown.contains(" * ") && !recalled.contains(" * ") && !recalled.contains("Play "));
    println!(
        "{} moves to the first win",
        shown.matches("Your move").count()
    );
    assert!(screen.matches("Your move").count() < 50);
    assert!(unwrapped(recalled).contains("% of games against perfect play."));
}

#[test]
fn a_plan_or_a_position_that_looks_like_a_known_one_is_told_apart() {
    let screen = sit(&RefCell::default(), &Drill::new(), 100);
    println!("{} moves in all", screen.matches("Your move").count());
    let prose = unwrapped(&screen);
    assert!(prose.contains("It looks like plan ") && prose.contains("Mind O's last disc"));
    assert!(prose.contains("win 100 %") && prose.contains("You have beaten perfect play."));
    for idea in [
        "One habit gives",
        "the tallest one",
        "to block a four",
        "From here a plan",
    ] {
        assert_eq!(prose.matches(idea).count(), 1, "{idea}");
    }
    assert!(!prose.contains("throws away") && !prose.contains("when you have it"));
}

#[test]
fn a_missed_position_comes_back_until_it_is_right() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress");
    finish(with_progress("", &file), "4").success();
    let run = finish(with_progress("", &file), "1 4 hint hint 4 4 quit").success();
    let screen = String::from_utf8_lossy(&run.get_output().stdout);
    assert_eq!(screen.matches("From memory:").count(), 3, "{screen}");
    assert!(screen.contains("Not 1: it throws away the win.") && screen.contains("\nPlay 4.\n"));
    assert!(screen.contains("Idea: the habit does not give this move."));
    assert!(screen.ends_with("saved. The next review is due in 12 hours.\n"));
}

#[test]
fn another_win_is_taken_back_and_a_mirror_image_is_right() {
    let screen = learned("--from 444443", "3 quit");
    assert!(
        screen.contains("3 wins too, but leaves the repertoire"),
        "{screen}"
    );
    assert!(!screen.contains("Lesson"));
    let screen = learned("--from 444444", "5 quit");
    assert!(screen.contains("The lesson goes on with 3, its mirror image."));
}

#[test]
fn a_rule_is_asked_for_in_parts_and_shown_again_if_one_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut progress) = (folder.path().join("progress"), CourseProgress::default());
    let course = Course::new();
    let card = course.lessons()[0].variation.cards().last().unwrap();
    progress.answer(card, false, std::time::UNIX_EPOCH);
    let rule = card.rule.unwrap();
    let odd = Vec::from_iter(rule.odd_columns().map(|c| c.to_string())).join(",");
    let first = String::from_iter(rule.spare_columns().iter().map(|c| c.to_string()));
    for (words, response) in [
        (format!("{odd} {first}"), "Right: that is plan A."),
        (format!("8 {odd} 11 {first}"), "Type column numbers"),
        (format!("{odd} 76"), "That is not it."),
        ("none".to_owned(), "That is not it."),
        ("hint _".to_owned(), "Play it out with its stars."),
    ] {
        fs::write(&file, progress.to_string()).unwrap();
        let words = format!("{} {words}", card.column);
        finish(with_progress("", &file), &words).stdout(contains(response));
    }
}

#[test]
fn a_position_missed_in_the_test_is_named_with_its_lesson_and_becomes_due() {
    let folder = tempfile::tempdir().unwrap();
    let (file, course) = (folder.path().join("progress"), Course::new());
    let name = &course.lessons()[0].name;
    let test = course.lessons().len() + 1;
    finish(
        with_progress(&format!("{test} --seed 1"), &file),
        "hint 4 4 1",
    )
    .stdout(contains("The test has no help."))
    .stdout(contains("1 throws away the win"))
    .stdout(contains(format!(
        "At move 5, your 1 left lesson 1 ({name})."
    )))
    .stdout(contains("Due now: 1 position."));
    finish(with_progress("--status", &file), "")
        .stdout(contains(format!(" 1 due   {name}")))
        .stdout(contains("You know 1 of "));
    finish(with_progress("", &file), "4").stdout(contains("First, what is due."));
}

#[test]
fn in_the_test_a_plan_may_start_on_either_side_of_a_symmetric_position() {
    for seed in 0..200 {
        let (mut perfect, mut game) = (Opponent::new(Level::Perfect, seed), Game::new());
        let (mut words, mut plan, mut is_symmetric) = (String::new(), None, false);
        while !game.board().status().is_over() {
            let board = game.board();
            if let (
                None,
                Some(Card {
                    column,
                    rule: Some(rule),
                    ..
                }),
            ) = (&plan, Card::at(&game))
            {
                is_symmetric = board == board.mirror();
                if !is_symmetric {
                    break;
                }
                plan = Plan::prove(&board, Some(column.mirror()), rule.reflect(), Verdict::Win);
            }
            let by_plan = plan.as_ref().and_then(|plan| plan.next_move(&game));
            let column = by_plan.unwrap_or_else(|| Card::at(&game).unwrap().column);
            words += &format!("{column} ");
            game.play(column).unwrap();
            perfect.choose(&game.board()).map(|reply| game.play(reply));
        }
        if is_symmetric {
            let screen = learned(&format!("--test --seed {seed}"), &words);
            assert!(
                screen.contains("You have beaten") && !screen.contains(" left "),
                "{screen}"
            );
            return;
        }
    }
    panic!("no game reaches such a position");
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
fn the_notes_for_anki_have_headers_and_then_a_board_and_its_answer_on_each_line() {
    let text = stdout(PROJ2, "learn --list --all --anki", "");
    let (headers, notes) = text.split_once("#columns:Front\tBack\n").unwrap();
    assert!(
        headers
            .lines()
            .all(|line| line.starts_with('#') && line.contains(':'))
    );
    assert!(!notes.contains(['#', '"', '&']));
    for note in notes.lines().skip(1) {
        let (front, back) = note.split_once("</pre>\t").unwrap();
        let picture = front.split_once('>').unwrap().1.replace("<br>", "\n");
        let game = Game::read(&picture, Numbering::FromOne).unwrap();
        let entry = Repertoire::built_in().get(&game.board()).unwrap();
        assert!(back.starts_with(&format!("Play {}.", entry.column)) && !back.contains('\t'));
        assert_eq!(back.contains("It claims"), entry.rule.is_some());
    }
    assert_eq!(
        notes.lines().count(),
        1 + Repertoire::built_in().entries().len()
    );
}

#[test]
fn a_wrong_lesson_or_opening_names_its_cause() {
    let course = Course::new();
    let plan = course.lessons()[0].variation.cards().last().unwrap();
    let past_plan = format!("--from {}{}11", plan.game, plan.column);
    for (args, cause) in [
        ("0", "the lessons are 1 to"),
        ("99999", "the lessons are 1 to"),
        ("--from 445", "which at 44 plays 4"),
        (&past_plan, &format!("ends at {}, with a plan", plan.game)),
        ("--from 48", "move 2"),
        ("--all", "--list"),
        ("--anki", "--list"),
        ("3 --all", "cannot be used"),
        ("3 --list", "cannot be used"),
        ("3 --from 43", "cannot be used"),
    ] {
        run(PROJ2, &format!("learn {args}"), "")
            .code(2)
            .stderr(contains(cause));
    }
}

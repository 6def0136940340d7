//! `proj2 learn`. No test here reads or writes the real data folder.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use assert_cmd::assert::Assert;
use cli::learn::Drill;
use connect4_core::{Game, Strategy};
use connect4_solver::{
    Card, Course, CourseProgress, Level, Opponent, Plan, Repertoire, Solver, Verdict,
};
use game_text::Palette;
use predicates::str::contains;

use crate::learner::{naive, sit};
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
fn the_first_lesson_wins_with_the_stars_practises_without_them_and_says_how_far_it_reaches() {
    let screen = sit(&RefCell::default(), &Drill::default(), 1);
    assert!(screen.split("Your move").next().unwrap().lines().count() <= 12);
    let (shown, recalled) = screen.split_once("play it from memory").unwrap();
    assert_eq!(shown.matches("You have connected four.").count(), 1);
    assert!(shown.contains(" * ") && !recalled.contains(" * ") && !recalled.contains("Play "));
    assert!(screen.matches("Your move").count() < 35);
    assert!(shown.contains("2 Make a double threat"));
    assert!(unwrapped(shown).contains("A double threat is two that you can play at once"));
    for sentence in [
        "Right: that is plan A.",
        "9 % of games against perfect, which always holds out longest",
        "first move is 1, 3, 5 or 7, answering on top throws away the win",
    ] {
        assert!(unwrapped(recalled).contains(sentence), "{recalled}");
    }
}

#[test]
fn a_learner_who_reads_the_screens_gets_through_both_parts_without_a_mistake() {
    let screen = sit(&RefCell::default(), &Drill::default(), 100);
    println!("{} moves in all", screen.matches("Your move").count());
    let prose = unwrapped(&screen);
    assert!(prose.contains("Mind O's last disc") && prose.contains("win 100 %"));
    assert_eq!(prose.matches("You have beaten perfect.").count(), 2);
    for idea in [
        "One habit gives",
        "the tallest one",
        "to block a four",
        "From here a plan",
        "In part 2",
    ] {
        assert_eq!(prose.matches(idea).count(), 1, "{idea}");
    }
    for mistake in ["it throws away", "taken back", "From memory:"] {
        let before = prose.find(mistake).map(|at| &prose[at - 1500..at]);
        assert_eq!(before, None, "{mistake}");
    }
}

#[test]
fn a_lesson_opens_with_its_moves_and_is_named_by_those_of_o() {
    let course = Course::new();
    let last = course.lessons()[32].variation.cards().last().unwrap();
    let (folder, mut progress) = (tempfile::tempdir().unwrap(), CourseProgress::default());
    for card in course.lessons()[..32]
        .iter()
        .flat_map(|l| l.variation.to_learn())
    {
        progress.answer(card, true, SystemTime::now());
    }
    let file = folder.path().join("progress");
    fs::write(&file, progress.to_string()).unwrap();
    let run = finish(with_progress("33", &file), "quit");
    let screen = unwrapped(str::from_utf8(&run.get_output().stdout).unwrap());
    let digits = |after: &str, until: char| {
        let text = screen
            .split_once(after)
            .unwrap()
            .1
            .split(until)
            .next()
            .unwrap();
        String::from_iter(text.chars().filter(char::is_ascii_digit))
    };
    let (moves, game) = (digits("The moves so far", '.'), last.game.to_string());
    assert!(moves.len() >= 12 && game.starts_with(&moves), "{screen}");
    assert_eq!(
        digits(": O plays", 'T'),
        String::from_iter(game.chars().skip(1).step_by(2))
    );
}

#[test]
fn each_first_reply_is_taught_with_what_the_habit_would_do() {
    for reply in [1, 3, 5, 7] {
        let screen = unwrapped(&learned(&format!("--from 4{reply}"), "quit"));
        let warning = format!("The habit's move, {reply}, would throw away the win.");
        assert!(screen.contains(&warning), "{screen}");
    }
}

#[test]
fn a_new_move_gets_the_reason_that_the_coach_has() {
    let (course, solver) = (Course::new(), Solver::new());
    let cards = course.lessons().iter().flat_map(|l| l.variation.to_learn());
    let reasons = cards
        .filter(|card| card.habit().is_none())
        .filter_map(|card| {
            let advice = solver.explain(&card.game.board(), card.column).unwrap()?;
            Some((
                card,
                connect4_words::reasons::cause(&advice, Palette::PLAIN)?,
            ))
        });
    let reasons = Vec::from_iter(reasons.take(3));
    assert_eq!(reasons.len(), 3);
    for (card, reason) in reasons {
        let screen = unwrapped(&learned(&format!("--from {}", card.game), "quit"));
        assert!(
            screen.contains(&unwrapped(&format!("Play {}. {reason}", card.column))),
            "{screen}"
        );
    }
}

#[test]
fn an_opening_is_drilled_within_the_course_unless_all_is_asked_for() {
    let count = |args: &str| {
        let screen = unwrapped(&learned(args, "quit"));
        let before = screen.split_once(" variation").unwrap().0;
        let count: usize = before.rsplit(' ').next().unwrap().parse().unwrap();
        (count, screen.contains("the habit no longer holds"))
    };
    let (course, all) = (count("--from 43"), count("--from 43 --all"));
    assert!(
        course.0 * 10 < all.0 && !course.1 && all.1,
        "{course:?} {all:?}"
    );
    let mut others = Repertoire::built_in().entries().iter();
    let other = others.find(|entry| !entry.is_in_course()).unwrap();
    assert!(count(&format!("--from {}", other.game)).1);
}

#[test]
fn a_test_says_when_o_leaves_the_course_and_then_goes_on_to_the_end() {
    let leaving = |seed| {
        let (mut medium, mut words) = (Opponent::new(Level::Medium, seed), String::new());
        let mut card = Card::at(&Game::new())?;
        while card.is_in_course() {
            words += &format!("{} ", card.column);
            card = card.next(medium.choose(&card.game.board().play(card.column).ok()?)?)?;
        }
        Some((seed, words))
    };
    let (seed, words) = (0..).find_map(leaving).unwrap();
    let args = format!("--test medium --seed {seed}");
    let (before, after) = words.trim().rsplit_once(' ').unwrap();
    assert!(!learned(&args, before).contains("O has left"));
    let careless = "1 2 3 4 5 6 7 ".repeat(6);
    let screen = unwrapped(&learned(&args, &format!("{before} {after} {careless}")));
    let game = screen.split_once("You did not win").unwrap().0;
    assert_eq!(
        game.matches("O has left the course, so the habit no longer holds.")
            .count(),
        1
    );
    assert!(game.contains("look for a double threat") && !game.contains("test ends here"));
}

#[test]
fn a_missed_position_comes_back_until_it_is_right() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress");
    finish(with_progress("", &file), "4").success();
    let run = finish(with_progress("", &file), "1 4 hint hint 4 4 quit").success();
    let screen = String::from_utf8_lossy(&run.get_output().stdout);
    assert_eq!(screen.matches("From memory:").count(), 3, "{screen}");
    assert!(screen.contains("Not 1: it throws away the win.") && screen.contains("\nPlay 4. It"));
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
fn a_plan_that_is_due_is_played_for_four_moves_in_either_mirror_image() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress");
    let header = CourseProgress::default().to_string();
    for (streak, moves, name) in [
        (1, "4444422224", "plan A."),
        (2, "4444466664", "plan A mirrored."),
    ] {
        let row = format!("{header}4444422224\t2\toeoeoee 51\t{streak}\t2020-01-01T00:00:00Z\n");
        let screen_after = |words: &str| {
            fs::write(&file, &row).unwrap();
            let run = finish(with_progress("--seed 1", &file), words).success();
            String::from_utf8(run.get_output().stdout.clone()).unwrap()
        };
        let card = Card::at(&moves.parse().unwrap()).unwrap();
        let rule = naive::Rule::parse(&card.rule.unwrap().to_string());
        let mut grid = naive::Grid::of(&card.game).play(card.column.index());
        let mut words = card.column.to_string();
        for _ in 0..4 {
            let screen = screen_after(&words);
            assert!(
                !screen.contains("Right") && !screen.contains(" * "),
                "{screen}"
            );
            let reply: usize = screen.rsplit_once("O plays ").unwrap().1[..1]
                .parse()
                .unwrap();
            grid = grid.play(reply - 1);
            let right = rule.moves(&grid)[0];
            let wrong = grid.open_columns().find(|&c| c != right).unwrap();
            let missed = screen_after(&format!("{words} {}", wrong + 1));
            assert!(
                missed.contains("This is plan A") && missed.ends_with("Due now: 1 position.\n")
            );
            grid = grid.play(right);
            words += &format!(" {}", right + 1);
        }
        let screen = screen_after(&words);
        assert!(
            screen.contains(&format!("Right: that is {name}")),
            "{screen}"
        );
        assert!(screen.contains("The next review is due"));
    }
}

#[test]
fn a_position_missed_in_the_test_is_named_with_its_lesson_and_becomes_due() {
    let folder = tempfile::tempdir().unwrap();
    let (file, course) = (folder.path().join("progress"), Course::new());
    let name = &course.lessons()[0].name;
    finish(with_progress("--test --seed 1", &file), "hint 4 4 1")
        .stdout(contains("The test has no help."))
        .stdout(contains("1 throws away the win"))
        .stdout(contains(format!(
            "At move 5, your 1 left lesson 1 ({name})."
        )))
        .stdout(contains("Due now: 1 position."));
    finish(with_progress("--status", &file), "")
        .stdout(contains("Known: none."))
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
        ("--test best", "a level is"),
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

//! Every sentence of a lesson is read back, and what it claims is checked on a naive board. A sentence
//! that has no check fails the test.

mod cases;
mod ending;
mod grid;
mod prose;
mod tactics;
mod turn;

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use connect4_core::{Game, Strategy};
use connect4_solver::{Level, Opponent, Solver};
use connect4_words::{AdviceData, LessonData, ReviewData, lesson_text, reasons};
use game_text::Palette;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::ending::Ending;
use crate::turn::Turn;

/// The games with these `seeds`, which go through every pairing of the levels in turn.
fn games(solver: &Arc<Solver>, seeds: Range<usize>) -> impl Iterator<Item = Game> {
    seeds.map(move |seed| {
        let levels = [seed, seed / Level::ALL.len()].map(|n| Level::ALL[n % Level::ALL.len()]);
        let mut players = levels.map(|l| Opponent::new(l, seed as u64).with_solver(solver.clone()));
        let mut game = Game::new();
        while let Some(column) = players[game.moves().len() % 2].choose(&game.board()) {
            game.play(column).unwrap();
        }
        game
    })
}

fn columns(game: &Game) -> Vec<usize> {
    game.moves().iter().map(|column| column.index()).collect()
}

/// The lesson of the finished `game`, once all its claims have been checked.
fn checked_lesson(solver: &Solver, game: &Game) -> LessonData {
    let (review, moves) = (solver.review(game).unwrap(), columns(game));
    let (lesson, screen) = (ReviewData::new(&review).lesson, lesson_text(&review));
    println!("{game}\n{screen}");
    let is_won = game.board().status().winner().is_some();
    let ending = is_won.then(|| Ending::check(&moves, &lesson.ending.words));
    assert!(is_won || lesson.ending.words == "The game is over: it is a draw.");
    Turn::check(solver, &moves, ending.as_ref(), &lesson.turn);
    assert!(!is_won || lesson.habit.is_some());

    // The fours to draw are those that the words name.
    let drawn = lesson.ending.picture.fours.iter();
    let drawn = drawn.map(|four| Vec::from_iter(four.cells.iter().map(|c| (c.column, 5 - c.row))));
    let named = ending.map(|ending| ending.fours).unwrap_or_default();
    assert!(drawn.len() == named.len() && drawn.into_iter().all(|four| named.contains(&four)));

    // The terminal has the same words, and leaves room for a game's result and a prompt.
    let is_board = |line: &str| line.starts_with(' ') || line[1..].starts_with(" |");
    let beside = screen.lines().map(|l| {
        if is_board(l) {
            l.get(27..).unwrap_or("")
        } else {
            l
        }
    });
    let words = beside
        .filter(|line| !line.starts_with("<->"))
        .flat_map(str::split_whitespace);
    assert_eq!(
        Vec::from_iter(words).join(" "),
        format!("Lesson: {}", lesson.words)
    );
    assert!(screen.lines().count() <= 22 && screen.lines().all(|line| line.len() < 80));
    lesson
}

/// With `--nocapture`, this prints each lesson, and how often each pattern and reason comes up.
#[test]
fn every_claim_in_the_lessons_of_500_games_is_true() {
    let (solver, mut counts) = (Arc::new(Solver::new()), BTreeMap::new());
    for game in games(&solver, 0..500) {
        let lesson = checked_lesson(&solver, &game);
        let kind = match lesson.turn.contains("Nothing short") {
            true => "unexplained",
            false => lesson.mistake.map_or("faultless", |mistake| mistake.kind),
        };
        for key in [lesson.pattern.unwrap_or("drawn"), kind] {
            *counts.entry(key).or_insert(0) += 1;
        }
    }
    println!("{counts:?}");
    // The levels always block, so no game of theirs is won by an unblocked three.
    let patterns = [
        "played_under",
        "open_three",
        "double_threat",
        "stacked_threats",
        "zugzwang",
    ];
    assert!(patterns.iter().all(|pattern| counts[pattern] >= 10));
    assert!(5 * counts["unexplained"] <= 500);
}

#[test]
fn the_lessons_of_careless_games_pass_the_same_checks() {
    let (solver, mut rng) = (Solver::new(), ChaCha8Rng::seed_from_u64(36));
    let mut unblocked = 0;
    for seed in 0..150 {
        let (mut game, mut player) = (Game::new(), Opponent::new(Level::Medium, seed));
        while let Some(column) = player.choose(&game.board()) {
            let any = game.board().legal_moves().choose(&mut rng).unwrap();
            game.play(if rng.random_ratio(1, 3) { any } else { column })
                .unwrap();
        }
        unblocked += usize::from(checked_lesson(&solver, &game).pattern == Some("unblocked"));
    }
    assert!(unblocked >= 10);
}

#[test]
fn the_lessons_for_the_other_side_pass_the_same_checks() {
    let solver = Arc::new(Solver::new());
    for game in games(&solver, 0..100) {
        let (moves, loser) = (columns(&game), solver.review(&game).unwrap().learner());
        let lesson = ReviewData::new(&solver.review_for(&game, !loser).unwrap()).lesson;
        println!("{game}: {}", lesson.turn);
        let ending = (lesson.pattern).map(|_| Ending::check(&moves, &lesson.ending.words));
        Turn::check(&solver, &moves, ending.as_ref(), &lesson.turn);
    }
}

#[test]
fn the_checks_refuse_a_lesson_with_one_word_changed() {
    let (solver, game) = (
        Solver::new(),
        "5455443353433421455377771167711122".parse().unwrap(),
    );
    let (lesson, moves) = (checked_lesson(&solver, &game), columns(&game));
    for (right, wrong) in [
        ("move 10", "move 12"),
        ("b3-c3-d3-e3", "a3-b3-c3-d3"),
        ("leaving 32", "leaving 30"),
        (" Without b3 and f3, O would still have won, at f5.", ""),
        ("move 7", "move 9"),
        ("Only column 4, the centre,", "Only column 5"),
    ] {
        assert!(lesson.words.contains(right), "{right}");
        let check = || {
            let ending = Ending::check(&moves, &lesson.ending.words.replace(right, wrong));
            Turn::check(
                &solver,
                &moves,
                Some(&ending),
                &lesson.turn.replace(right, wrong),
            );
        };
        assert!(catch_unwind(AssertUnwindSafe(check)).is_err(), "{wrong}");
    }
}

#[test]
fn why_a_move_throws_away_the_result_passes_the_same_checks() {
    let (solver, mut kinds) = (Arc::new(Solver::new()), BTreeMap::new());
    for game in games(&solver, 500..525) {
        for (discs, (board, _)) in game.turns().enumerate().skip(8) {
            for column in board.legal_moves() {
                let advice = solver.explain(&board, column).unwrap().unwrap();
                if let Some(words) =
                    reasons::cause(&advice, Palette::PLAIN).filter(|_| !advice.keeps_result())
                {
                    let moves = [&columns(&game)[..discs], &[column.index()]].concat();
                    println!("{moves:?}: {words}");
                    Turn::check(&solver, &moves, None, &words.replace('\u{A0}', " "));
                    *kinds.entry(AdviceData::new(&advice).kind).or_insert(0) += 1;
                }
            }
        }
    }
    assert!(kinds.into_keys().eq([
        "closed_column",
        "gives_key_cell",
        "loses",
        "misses",
        "wastes_threat"
    ]));
}

//! The course against exact scores and a naive board, and in games against the levels.

mod naive;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use connect4_core::{Board, Column, Game, Side, Strategy};
use connect4_solver::{Card, Course, Level, Opponent, Part, Repertoire, Solver, Variation};
use naive::{Cells, Goal, Grid, Rule, prove};

/// What the lessons tell a learner, by position: a column, and perhaps a rule's text.
type Notes = HashMap<Cells, (usize, Option<String>)>;

/// The text of a rule as a learner mirrors it: its letters, and only the columns that it names.
fn reflected(text: &str) -> String {
    let swap = |c: char| match c {
        '1'..='7' => char::from(b'8' - c as u8 + b'0'),
        'a'..='g' => char::from(b'g' - c as u8 + b'a'),
        _ => c,
    };
    (text[..7].chars().rev().chain(text[7..].chars().map(swap))).collect()
}

/// The cards that need learning in the first `lessons`, and their mirror images.
fn notes(course: &Course, lessons: usize) -> Notes {
    let mut notes = Notes::new();
    for card in (course.lessons()[..lessons].iter()).flat_map(|l| l.variation.to_learn()) {
        let (mut cells, rule) = (Grid::of(&card.game).cells, card.rule.map(|r| r.to_string()));
        cells.reverse();
        let image = rule.as_deref().map(reflected);
        notes.insert(cells, (6 - card.column.index(), image));
        cells.reverse();
        notes.insert(cells, (card.column.index(), rule));
    }
    notes
}

/// A learner with the notes of the first lessons, against every longest defence.
struct Walk<'a> {
    solver: &'a Solver,
    /// The notes of the whole first part, which say where the habit is not enough.
    all: &'a Notes,
    known: &'a Notes,
    /// The positions met, each with its mirror image.
    met: HashSet<Cells>,
    /// Those of them where the habit is not enough.
    recognised: HashSet<Cells>,
}

impl Walk<'_> {
    /// The share of games won from `game` on, if O picks evenly among its longest defences.
    fn share(&mut self, game: &Game) -> f64 {
        let grid = Grid::of(game);
        if grid.has_finish() {
            return 1.0;
        }
        let mut image = grid.cells;
        image.reverse();
        self.met.insert(grid.cells.min(image));
        let (column, rule) = match self.all.get(&grid.cells) {
            Some(_) if !self.known.contains_key(&grid.cells) => return 0.0,
            Some(note) => note.clone(),
            None => (grid.habit().expect("no note and no habit"), None),
        };
        if grid.habit() != Some(column) || rule.is_some() {
            self.recognised.insert(grid.cells.min(image));
        }
        let mut game = game.clone();
        game.play(Column::ALL[column]).unwrap();
        if rule.is_some() {
            return 1.0;
        }
        let longest = Vec::from_iter(self.solver.analyze(&game.board()).unwrap().best_columns());
        let after = |&reply: &Column| {
            let mut game = game.clone();
            game.play(reply).unwrap();
            self.share(&game)
        };
        longest.iter().map(after).sum::<f64>() / longest.len() as f64
    }
}

/// The number of lessons in the first part.
fn first_part(course: &Course) -> usize {
    (course.lessons()).partition_point(|lesson| lesson.part == Part::LongestDefences)
}

/// With `--nocapture`, this prints the figures of `docs/plans.md`.
#[test]
fn the_first_part_and_the_habit_meet_every_longest_defence_and_win_the_shares_that_they_claim() {
    let (course, solver) = (Course::new(), Solver::new());
    let count = first_part(&course);
    let (all, mut before) = (notes(&course, count), 0.0);
    for lessons in 1..=count {
        let known = notes(&course, lessons);
        let mut walk = Walk {
            solver: &solver,
            all: &all,
            known: &known,
            met: HashSet::new(),
            recognised: HashSet::new(),
        };
        let share = walk.share(&Game::new());
        let knows = |card: &Card| known.contains_key(&Grid::of(&card.game).cells);
        assert!((share - course.shares(knows)[0].1).abs() < 1e-8 && share > before);
        before = share;

        let rules = known.values().filter_map(|(_, rule)| rule.as_deref());
        let plans = HashSet::<_>::from_iter(rules.map(|r| reflected(r).min(r.to_owned()))).len();
        let positions = walk.recognised.len();
        println!("{lessons}: {positions} positions, {plans} plans, {share:.4}");
        assert_eq!(
            course.load(Part::LongestDefences, knows),
            (positions, plans)
        );
        if lessons == count {
            let entries = Repertoire::built_in().entries().iter();
            let rows = entries.filter(|e| e.part == Some(Part::LongestDefences));
            assert_eq!(walk.met.len(), rows.count());
            assert_eq!(course.shares(knows)[0], (Level::Perfect, 1.0));
            assert_eq!((positions, plans), (46, 5), "the README states this load");
        }
    }
}

/// The share of the games of `seeds` that X wins against `level`. X plays the card that `recall`
/// gives for a game, and as `medium` where there is none. A plan is proven, so its start is a win.
fn share_won(level: Level, seeds: Range<u64>, recall: impl Fn(&Game) -> Option<Card>) -> f64 {
    let (solver, games) = (Arc::new(Solver::new()), seeds.end - seeds.start);
    let wins = |&seed: &u64| {
        let mut medium = Opponent::new(Level::Medium, seed);
        let mut opponent = Opponent::new(level, seed).with_solver(solver.clone());
        let mut game = Game::new();
        while !game.board().status().is_over() {
            let column = match recall(&game) {
                Some(Card { rule: Some(_), .. }) => return true,
                Some(card) => card.column,
                None => medium.choose(&game.board()).unwrap(),
            };
            game.play(column).unwrap();
            if let Some(reply) = opponent.choose(&game.board()) {
                game.play(reply).unwrap();
            }
        }
        game.board().status().winner() == Some(Side::X)
    };
    seeds.filter(wins).count() as f64 / games as f64
}

/// With `--nocapture`, this prints the figures of `docs/plans.md`. The seeds took no part in
/// choosing the course.
#[test]
fn a_graduate_who_plays_as_medium_elsewhere_wins_three_games_in_four_and_all_against_perfect() {
    for level in Course::OPPONENTS {
        let recall = |game: &Game| Card::at(game).filter(Card::is_in_course);
        let share = share_won(level, 3_000_000..3_001_000, recall);
        println!("{level}: {share}");
        assert!(share >= if level == Level::Perfect { 1.0 } else { 0.75 });
    }
}

/// This plays again the games that `make course` counted. Run that if a level has changed.
#[test]
fn the_shares_against_the_levels_are_those_of_real_games() {
    let course = Course::new();
    let (first, all) = (first_part(&course), course.lessons().len());
    for (lessons, level, games) in [
        (first, Level::Medium, 10_000),
        (all, Level::Medium, 10_000),
        (all, Level::Hard, 1_000),
        (all, Level::Expert, 1_000),
    ] {
        let learnt = course.lessons()[..lessons]
            .iter()
            .flat_map(|l| l.variation.to_learn());
        let learnt = HashSet::<Board>::from_iter(learnt.map(Card::position));
        let knows = |card: &Card| learnt.contains(&card.position());
        // The learner's memory ends with the first position that it lacks.
        let recall = |game: &Game| {
            let replies = Vec::from_iter(game.moves().iter().copied().skip(1).step_by(2));
            let line = Variation::with_replies(&replies)?;
            let is_known =
                line.cards().iter().all(Card::is_in_course) && line.to_learn().all(knows);
            line.cards()
                .last()
                .filter(|card| is_known && card.game == *game)
                .cloned()
        };
        let won = share_won(level, 1_000_000..1_000_000 + games, recall);
        let shares = course.shares(knows);
        assert!(shares.contains(&(level, won)), "{level}: {won}, {shares:?}");
    }
}

#[test]
fn each_plan_of_the_course_wins_on_a_naive_board_as_it_is_taught_in_either_mirror_image() {
    let repertoire = Repertoire::built_in();
    for entry in repertoire.entries().iter().filter(|e| e.is_in_course()) {
        let image = repertoire.get(&entry.game.board().mirror()).unwrap();
        let Some((rule, mirrored)) = entry.rule.zip(image.rule) else {
            continue;
        };
        if entry.part == Some(Part::LongestDefences) && image != *entry {
            assert_eq!(mirrored.to_string(), reflected(&rule.to_string()));
        }
        for (entry, rule) in [(entry, rule), (&image, mirrored)] {
            let grid = Grid::of(&entry.game).play(entry.column.index());
            assert!(prove(&grid, &Rule::parse(&rule.to_string()), Goal::Win).is_some());
        }
    }
}

#[test]
fn the_second_part_answers_every_first_reply_within_180_positions() {
    let course = Course::new();
    let entries = Repertoire::built_in().entries().iter();
    assert!(entries.filter(|entry| entry.is_in_course()).count() <= 180);
    for reply in 1..=7 {
        let card = Card::at(&format!("4{reply}").parse().unwrap()).unwrap();
        assert!(course.lesson_of(&card).unwrap() < first_part(&course) + 3);
    }
}

#[test]
fn each_lesson_is_named_by_the_moves_of_o_has_something_new_and_ends_in_a_lettered_plan() {
    let (course, mut met) = (Course::new(), HashSet::new());
    for lesson in course.lessons() {
        let last = lesson.variation.cards().last().unwrap();
        let replies = last.game.moves().iter().skip(1).step_by(2);
        let replies = Vec::from_iter(replies.map(Column::to_string)).join(" ");
        assert_eq!(lesson.name, format!("O plays {replies}"));
        assert!(lesson.variation.cards().iter().all(Card::is_in_course));
        let new = lesson
            .variation
            .to_learn()
            .filter(|c| met.insert(c.position()));
        assert!(new.count() > 0);
        assert_eq!(
            course
                .plans()
                .iter()
                .take(26)
                .filter(|rule| last.has_plan(rule))
                .count(),
            1
        );
    }
}

#[test]
fn the_variations_from_the_start_have_the_whole_repertoire() {
    let variations = Variation::all_from(&Game::new()).unwrap();
    let cards = variations.iter().flat_map(Variation::cards);
    let positions = HashSet::<_>::from_iter(cards.map(Card::position));
    assert_eq!(positions.len(), Repertoire::built_in().entries().len());
}

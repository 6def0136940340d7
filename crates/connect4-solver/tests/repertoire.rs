//! The repertoire, used as `docs/plans.md` says to, on a naive board.

mod naive;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use connect4_core::{Column, Game, Side, Strategy};
use connect4_solver::{Level, Opponent, Part, Repertoire, RepertoireEntry, Solver};
use naive::{Cells, Goal, Grid, Rule, prove};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// An entry, or its mirror image.
struct Row {
    /// The entry's index.
    number: usize,
    game: Game,
    column: usize,
    rule: Option<Rule>,
}

type Table = HashMap<Cells, Row>;

/// `game` with a move in the column of index `column`.
fn then(mut game: Game, column: usize) -> Game {
    game.play(Column::from_index(column).unwrap()).unwrap();
    game
}

/// The `wanted` entries and their mirror images, by position. No position may be there twice.
fn table(wanted: fn(&RepertoireEntry) -> bool) -> Table {
    let (repertoire, mut table) = (Repertoire::built_in(), Table::new());
    let entries = repertoire.entries().iter().filter(|entry| wanted(entry));
    for (number, entry) in entries.enumerate() {
        let row = Row {
            number,
            game: entry.game.clone(),
            column: entry.column.index(),
            rule: entry.rule.map(|rule| Rule::parse(&rule.to_string())),
        };
        let mirrored_moves = row.game.moves().iter().map(|column| 6 - column.index());
        let image = Row {
            number,
            game: mirrored_moves.fold(Game::new(), then),
            column: 6 - row.column,
            rule: row.rule.as_ref().map(Rule::mirror),
        };
        // The entry comes last, so that it stands for a symmetric position.
        for row in [image, row] {
            let old = table.insert(Grid::of(&row.game).cells, row);
            assert!(old.is_none_or(|old| old.number == number), "{}", entry.game);
        }
    }
    table
}

/// Checks that X, to move in `game`, wins by `table`. It adds the entries that it uses to `used`, and
/// returns the number of positions in their play-outs.
fn check_win(table: &Table, game: &Game, used: &mut HashSet<usize>) -> usize {
    let grid = Grid::of(game);
    assert!(!grid.is_won, "O wins {game}");
    let Some(row) = table.get(&grid.cells) else {
        assert!(grid.has_finish(), "no row for {game}");
        // Fours, blocks and double threats are the same in every rule.
        let any_rule = Rule::parse("eeeeeee");
        let finish = |c| prove(&grid.play(c), &any_rule, Goal::Win).expect("a finish wins");
        return grid.tactics().into_iter().map(finish).sum();
    };
    if !used.insert(row.number) {
        return 0;
    }
    assert!(!grid.has_finish(), "{game} needs no row");
    let next = grid.play(row.column);
    if let Some(rule) = &row.rule {
        return prove(&next, rule, Goal::Win).unwrap_or_else(|| panic!("{rule:?} fails {game}"));
    }
    assert!(next.open_columns().count() > 0, "{game} is drawn");
    let game = then(game.clone(), row.column);
    let defend = |defence| check_win(table, &then(game.clone(), defence), used);
    next.open_columns().map(defend).sum()
}

/// With `--nocapture`, this prints the size of the proof.
#[test]
fn the_entries_are_a_whole_proof_that_x_wins_with_none_to_spare() {
    let mut used = HashSet::new();
    let positions = check_win(&table(|_| true), &Game::new(), &mut used);
    let repertoire = Repertoire::built_in();
    let entries = repertoire.entries();
    let in_course = entries.iter().filter(|e| e.is_in_course()).count();
    let all = entries.len();
    println!("{all} entries, {in_course} in the course, {positions} positions");
    assert_eq!(used.len(), all);
    assert!(in_course <= 180 && all <= 2500);
}

/// Checks that an X who knows only `table` and the steps beats `level` in each of `games` games.
fn check_beats(table: &Table, level: Level, games: u64) {
    let solver = Arc::new(Solver::new());
    for seed in 0..games {
        let mut opponent = Opponent::new(level, seed).with_solver(solver.clone());
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (mut game, mut plan) = (Game::new(), None::<&Rule>);
        while !game.board().status().is_over() {
            let grid = Grid::of(&game);
            let moves = if let Some(rule) = plan {
                rule.moves(&grid)
            } else if let Some(row) = table.get(&grid.cells) {
                plan = row.rule.as_ref();
                vec![row.column]
            } else {
                assert!(grid.has_finish(), "no row for {game} against {level}");
                grid.tactics()
            };
            game = then(game, *moves.choose(&mut rng).unwrap());
            if let Some(reply) = opponent.choose(&game.board()) {
                game.play(reply).unwrap();
            }
        }
        assert_eq!(game.board().status().winner(), Some(Side::X), "{game}");
    }
}

#[test]
fn the_first_part_beats_perfect_in_200_games_of_200() {
    check_beats(
        &table(|entry| entry.part == Some(Part::LongestDefences)),
        Level::Perfect,
        200,
    );
}

#[test]
fn the_whole_beats_every_level() {
    let table = table(|_| true);
    for &level in Level::ALL {
        check_beats(&table, level, 20);
    }
}

#[test]
fn the_hint_is_the_move_of_the_repertoire_in_a_position_and_its_mirror_image() {
    let (solver, table) = (Solver::new(), table(|_| true));
    let sample = Vec::from_iter(table.values().filter(|row| row.number % 12 == 0));
    assert!(sample.len() > 200);
    for row in sample {
        let advice = solver.advise(&row.game.board(), None).unwrap().unwrap();
        assert_eq!(advice.column.index(), row.column, "{}", row.game);
    }
}

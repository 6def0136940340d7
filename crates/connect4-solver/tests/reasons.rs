//! Every reason, mistake and puzzle against the rules, a plain search, or exact scores. The tests of
//! `connect4-words` check victories, lessons and the cells that they name.

mod games;

use std::collections::HashSet;
use std::sync::Arc;

use connect4_core::{Board, Cell, Column, Game, Side, Strategy};
use connect4_solver::{
    Advice, Finish, Level, Opponent, Puzzle, Puzzles, Reason, Solver, Tactic, Verdict,
};
use games::games;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Whether the side to move can force a four within `moves` moves, by trying everything.
fn wins_within(board: &Board, moves: usize) -> bool {
    let wins_at_once = board
        .children()
        .any(|(_, child)| child.status().winner().is_some());
    moves > 0
        && (wins_at_once || moves > 1 && board.children().any(|(_, c)| loses_within(&c, moves - 1)))
}

/// Whether every move lets the other side force a four within `moves` moves.
fn loses_within(board: &Board, moves: usize) -> bool {
    !board.status().is_over()
        && board
            .children()
            .all(|(_, child)| wins_within(&child, moves))
}

fn is_playable(board: &Board, cell: Cell) -> bool {
    board.landing(cell.column) == Some(cell)
}

/// Checks that `finish` is what the side to move faces on `board`.
fn check_finish(board: &Board, finish: Finish) {
    let (cells, attacker) = (finish.cells(), !board.side_to_move());
    let playable = cells
        .iter()
        .filter(|&cell| is_playable(board, cell))
        .count();
    let spots: Vec<_> = cells
        .iter()
        .map(|c| (c.column.index(), c.row.index()))
        .collect();
    assert!(
        loses_within(board, 1) && (cells - board.threat_cells(attacker)).is_empty(),
        "{board}"
    );
    match (finish, &spots[..]) {
        (Finish::OpenThree(_), &[(left, from), (right, to)]) => {
            assert!(playable == 2 && right == left + 4);
            let between = |n: usize| board.grid()[5 - (from * (4 - n) + to * n) / 4][left + n];
            assert!(from.abs_diff(to) % 4 == 0 && (1..4).all(|n| between(n) == Some(attacker)));
        }
        (Finish::DoubleThreat(_), _) => assert!(playable >= 2 && playable == cells.len()),
        (Finish::StackedThreats(_), &[lower, upper]) => {
            assert!(playable == 1 && upper == (lower.0, lower.1 + 1))
        }
        (Finish::Zugzwang(_), _) => {
            assert!(playable == 0 && board.winning_moves(attacker).is_empty())
        }
        _ => panic!("{finish:?} on {board}"),
    }
}

/// Checks a tactic of the side to move on `board`.
fn check_tactic(board: &Board, tactic: &Tactic) {
    assert_eq!(tactic.side, board.side_to_move());
    let mut board = *board;
    for (index, &column) in tactic.line.iter().enumerate() {
        let (next, left) = (board.play(column).unwrap(), tactic.moves() - 1 - index / 2);
        if index % 2 == 1 && tactic.is_forced {
            assert!(board.winning_moves(tactic.side).eq([column]), "{board}");
            assert!(!wins_within(&board, 1));
        } else if index % 2 == 1 && left < 4 {
            assert!(
                loses_within(&board, left) && !wins_within(&next, left - 1),
                "{board}"
            );
        }
        board = next;
    }
    match tactic.finish {
        Finish::Four(cell) => {
            assert!(board.winning_line().is_some() && board.top(tactic.line[0]) == Some(cell))
        }
        Finish::StackedThreats(cells) if !loses_within(&board, 1) => {
            assert!(cells.len() == 2 && cells.bits() & cells.bits() << 1 != 0);
            assert!((cells - board.threat_cells(tactic.side)).is_empty());
        }
        finish => check_finish(&board, finish),
    }
}

/// Checks `advice`, and returns the name of its kind of reason.
fn check(solver: &Solver, board: &Board, advice: &Advice) -> &'static str {
    let (column, us) = (advice.column, board.side_to_move());
    let (child, scores) = (board.play(column).unwrap(), solver.analyze(board).unwrap());
    let score = scores.get(column).unwrap();
    assert_eq!((advice.score, Some(advice.best)), (score, scores.best()));
    let blocks = board.winning_moves(!us).contains(column) && child.status().winner().is_none();
    assert_eq!(advice.blocks(), blocks);
    match (score.moves_to_win(), &advice.reason) {
        (Some(moves), Reason::Wins(tactic) | Reason::Loses(tactic)) => {
            assert_eq!(tactic.moves(), usize::from(moves));
        }
        (Some(..=4), Reason::Misses(_)) => assert!(wins_within(board, 2)),
        (Some(..=4), reason) => panic!("{reason:?} on {board}"),
        _ => {}
    }
    match &advice.reason {
        Reason::Wins(tactic) => {
            assert_eq!(tactic.line[0], column);
            check_tactic(board, tactic);
            if tactic.is_forced && tactic.line.len() > 1 {
                "chain"
            } else {
                "tactic"
            }
        }
        Reason::Loses(tactic) => {
            assert_eq!(score.winner(), Some(!us));
            check_tactic(&child, tactic);
            "loses"
        }
        Reason::ClosedColumn(victory) => {
            let standing = victory.cells() & child.threat_cells(victory.side);
            assert!(score.winner() == Some(victory.side) && loses_within(&victory.board, 1));
            assert!(standing.iter().any(|cell| !is_playable(&child, cell)));
            "closed column"
        }
        Reason::Blocks => {
            assert!(board.winning_moves(!us).eq([column]) && !wins_within(&child, 1));
            assert!(!wins_within(board, 1), "there was a choice on {board}");
            "blocks"
        }
        Reason::Stops { other, tactic, .. } => {
            check_tactic(&board.play(*other).unwrap(), tactic);
            assert!(score > scores.get(*other).unwrap());
            assert!(!wins_within(&child, tactic.moves().min(3)));
            "stops"
        }
        Reason::WastesThreat(cell) => {
            assert!(board.threat_cells(us).contains(*cell) && is_playable(&child, *cell));
            assert!(score < advice.best && advice.reply == Some(column));
            "wastes"
        }
        Reason::Misses(tactic) => {
            check_tactic(board, tactic);
            assert!(score < advice.best && scores.get(tactic.line[0]) == scores.best());
            "misses"
        }
        Reason::GivesKeyCell(_) => {
            assert!(score.verdict() < advice.best.verdict());
            "gives a cell"
        }
        Reason::Deep(Some(other)) | Reason::TakesKeyCell(other) => {
            let after = board.play(other.column).unwrap();
            assert!(scores.get(other.column) == Some(other.score) && other.score < score);
            assert!(
                solver
                    .analyze(&after)
                    .unwrap()
                    .best_columns()
                    .any(|best| best == other.reply)
            );
            if let Reason::TakesKeyCell(_) = advice.reason {
                let replies = solver.analyze(&after).unwrap();
                let result = replies.best().unwrap().verdict();
                let mut punishing = replies.iter().filter(|(_, s)| s.verdict() == result);
                assert!(other.reply == column && advice.keepers.clone().eq([column]));
                assert!(punishing.all(|(reply, _)| [column, other.column].contains(&reply)));
            }
            other
                .tactic
                .iter()
                .for_each(|tactic| check_tactic(&after, tactic));
            "deep"
        }
        Reason::Deep(None) => {
            let is_near = advice.best.moves_to_win().is_some_and(|moves| moves <= 4);
            assert!(!is_near, "{column} on {board}");
            if scores.iter().all(|(_, other)| other == score) {
                "all alike"
            } else {
                "deep"
            }
        }
        _ => unreachable!(),
    }
}

/// With `--nocapture`, this prints how often a hint has each kind of reason.
#[test]
fn every_reason_in_200_games_is_true() {
    let (solver, mut rng) = (Arc::new(Solver::new()), ChaCha8Rng::seed_from_u64(14));
    let (mut hints, mut kinds) = (std::collections::BTreeMap::new(), HashSet::new());
    for game in games(&solver, Level::ALL, 0..200) {
        for (board, _) in Vec::from_iter(game.turns()).into_iter().rev() {
            let (best, any) = (
                solver.hint(&board).unwrap().unwrap().0,
                board.legal_moves().choose(&mut rng),
            );
            let [best, any] = [best, any.unwrap()].map(|column| {
                check(
                    &solver,
                    &board,
                    &solver.explain(&board, column).unwrap().unwrap(),
                )
            });
            *hints.entry(best).or_insert(0) += 1;
            kinds.extend([best, any]);
        }
    }
    println!("{hints:?}");
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}

#[test]
fn the_mistakes_of_200_games_are_those_that_one_could_have_seen() {
    let solver = Arc::new(Solver::new());
    for game in games(&solver, Level::ALL, 0..200) {
        let (review, turns) = (solver.review(&game).unwrap(), Vec::from_iter(game.turns()));
        for (number, (board, column)) in (1..).zip(turns) {
            let child = board.play(column).unwrap();
            let safe = |moves| {
                board
                    .children()
                    .filter(move |(_, c)| !wins_within(c, moves))
                    .map(|(c, _)| c)
            };
            let is_mistake = [1, 2].into_iter().any(|n| {
                wins_within(&board, n)
                    && child.status().winner().is_none()
                    && (n == 1 || !loses_within(&child, 1))
            }) || [1, 3]
                .into_iter()
                .any(|n| wins_within(&child, n) && safe(n).count() > 0);
            let mistake = review
                .mistakes()
                .iter()
                .find(|mistake| mistake.turn.number() == number);
            assert_eq!(mistake.is_some(), is_mistake, "move {number} of {game}");
            let Some(mistake) = mistake else { continue };
            assert!(!mistake.better.is_empty() && !mistake.better.contains(column));
            match &mistake.reason {
                Reason::Misses(tactic) => check_tactic(&board, tactic),
                Reason::Loses(tactic) => {
                    check_tactic(&child, tactic);
                    match tactic.finish {
                        Finish::Four(cell) => {
                            assert!(is_playable(&board, cell) || cell.column == column)
                        }
                        _ => assert!(mistake.better.clone().eq(safe(3))),
                    }
                }
                _ => unreachable!(),
            }
        }
    }
}

#[test]
fn random_moves_against_perfect_play_are_seldom_accurate() {
    let (solver, mut rng) = (Arc::new(Solver::new()), ChaCha8Rng::seed_from_u64(1));
    let accuracy = |seed: u64| {
        let (mut game, side) = (Game::new(), Side::ALL[seed as usize % 2]);
        let mut perfect = Opponent::new(Level::Perfect, seed).with_solver(solver.clone());
        while let Some(best) = perfect.choose(&game.board()) {
            let any = game.board().legal_moves().choose(&mut rng).unwrap();
            game.play(if game.board().side_to_move() == side {
                any
            } else {
                best
            })
            .unwrap();
        }
        let review = solver.review(&game).unwrap();
        assert!(
            review
                .accuracy(!side)
                .percent()
                .is_none_or(|accuracy| accuracy == 100)
        );
        review.accuracy(side).percent()
    };
    let all: Vec<_> = (0..200).filter_map(accuracy).collect();
    let mean = all.iter().sum::<usize>() as f64 / all.len() as f64;
    println!("{mean:.1} % over {} games", all.len());
    assert!(mean < 35.0 && all.len() > 150, "{mean}");
}

#[test]
fn a_puzzle_has_one_winning_move_which_is_no_four_and_no_block() {
    let (solver, judge, mut seen) = (Solver::new(), Solver::new(), HashSet::new());
    let mut puzzles = Puzzles::new(&solver, 3);
    for moves in Puzzle::MOVES.cycle().take(60) {
        let puzzle = puzzles.find(moves).unwrap();
        let board = puzzle.game.board();
        let scores = judge.analyze(&board).unwrap();
        let wins = scores
            .iter()
            .filter(|(_, score)| score.verdict() == Verdict::Win);
        let wins: Vec<(Column, _)> = wins
            .map(|(column, score)| (column, score.moves_to_win()))
            .collect();
        assert_eq!(wins, [(puzzle.solution, Some(moves))]);
        assert!(
            Side::ALL
                .iter()
                .all(|&side| board.winning_moves(side).is_empty())
        );
        assert!(seen.insert(board));
    }
    assert_eq!(
        Puzzles::new(&solver, 4).find(5),
        Puzzles::new(&judge, 4).find(5)
    );
}

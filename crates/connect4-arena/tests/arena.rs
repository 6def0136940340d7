//! The referee and the grader, with strategies as contestants.

use std::collections::HashSet;
use std::sync::Arc;

use connect4_arena::{
    Contestant, Error, Fault, Grader, Group, RandomPlayer, Referee, Summary, Tournament,
    standard_positions,
};
use connect4_core::{Board, Column, Game, Side, SimpleComputerPlayer, Strategy};
use connect4_solver::{Level, Opponent, Solver, Verdict};

fn summary(a: &mut impl Strategy, b: &mut impl Strategy, games: usize, seed: u64) -> Summary {
    let mut summary = Summary::default();
    (Referee::new(&Solver::new(), a, b, seed).take(games))
        .for_each(|game| summary.add(game.unwrap()));
    summary
}

#[test]
fn each_drawn_opening_is_played_once_with_each_colour() {
    let (solver, mut seen) = (Solver::new(), HashSet::new());
    let play = |seed| {
        summary(
            &mut SimpleComputerPlayer,
            &mut SimpleComputerPlayer,
            300,
            seed,
        )
    };
    let played = play(1);
    for pair in played.games().chunks(2) {
        let (board, _) = pair[0].game.turns().nth(pair[0].opening).unwrap();
        assert_eq!(solver.score(&board).unwrap().value(), 0);
        assert!(board.ply() <= 6 && seen.insert(board.min(board.mirror())));
        assert_eq!(
            (pair[0].a_plays, pair[1].a_plays, &pair[0].game),
            (Side::X, Side::O, &pair[1].game)
        );
    }
    assert_eq!(played.points(), Some(0.5));
    assert_eq!(played, play(1));
    assert_ne!(played, play(2));
}

#[test]
fn blunders_are_the_moves_that_a_review_says_threw_the_result_away() {
    let solver = Solver::new();
    let played = summary(
        &mut RandomPlayer::new(1),
        &mut Opponent::new(Level::Easy, 1),
        20,
        3,
    );
    let (mut moves, mut thrown) = ([0; 2], [0; 2]);
    for record in played.games() {
        for turn in &solver.review(&record.game).unwrap().moves()[record.opening..] {
            let who = usize::from(turn.side() != record.a_plays);
            moves[who] += 1;
            thrown[who] += usize::from(!turn.grade().keeps_result());
        }
    }
    assert_eq!(played.moves().map(|count| count.moves), moves);
    assert_eq!(played.moves().map(|count| count.blunders), thrown);
    assert!(
        thrown[0] > 10
            && played
                .plainest_blunders()
                .is_sorted_by_key(|blunder| blunder.depth)
    );
}

struct Stubborn;

impl Strategy for Stubborn {
    fn name(&self) -> &str {
        "Stubborn"
    }
    fn choose(&mut self, _: &Board) -> Option<Column> {
        Some(Column::C1)
    }
}

#[test]
fn an_illegal_move_loses_the_game() {
    let played = summary(&mut Stubborn, &mut SimpleComputerPlayer, 10, 1);
    let faulty = || {
        played
            .games()
            .iter()
            .filter(|record| record.fault.is_some())
    };
    assert!(faulty().count() >= 5);
    assert!(
        faulty()
            .all(|r| r.fault == Some(Fault::FullColumn(Column::C1)) && r.result() == Verdict::Loss)
    );
}

#[test]
fn a_move_is_perfect_good_or_neither() {
    // Column 1 wins at once; wins later; loses the first move's win; is full; comes after the end.
    let positions = ["171717", "445566", "start", "111111", "7171717"]
        .map(|moves| moves.parse::<Game>().unwrap());
    let mut grader = Grader::new(Arc::default());
    grader.grade(&mut Stubborn, &positions).unwrap();
    let card = grader.report_card();
    let marks = card.marks(Group::All);
    assert_eq!((marks.positions, marks.perfect, marks.good), (4, 1, 2));
    assert_eq!(card.faults().0, 1);
    assert_eq!(card.level_marks(Level::Perfect, Group::All).perfect, 4);
    assert_eq!(
        card.groups()
            .map(|group| card.marks(group).positions)
            .sum::<u64>(),
        3 * 4
    );
}

/// Grades are compared over time, so the positions must not change by accident.
#[test]
fn the_standard_positions_are_fixed_and_each_has_a_wrong_move() {
    let solver = Solver::new();
    let positions: Vec<_> = standard_positions(&solver).map(Result::unwrap).collect();
    for game in &positions[..60] {
        let signs = game
            .board()
            .children()
            .map(|(_, child)| solver.verdict(&child).unwrap());
        assert!(HashSet::<_>::from_iter(signs).len() > 1);
    }
    assert_eq!(positions[59].to_string(), "232142626");
    // FNV-1a of the move strings, one a line, as `fa4c741` sends them to a bot.
    let text: String = positions.iter().map(|game| format!("{game}\n")).collect();
    let hash = (text.bytes()).fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    assert_eq!((positions.len(), hash), (1000, 0x79f3_4c2d_1af2_48c8));
}

#[test]
fn a_batch_of_answers_is_graded_position_by_position() {
    let answers = ["171717", "445566", "start", "111111", "7171717"]
        .map(|moves| (moves.parse().unwrap(), Ok(Column::C1)));
    let graded = Grader::new(Arc::default()).grade_answers(answers).unwrap();
    let marks = Vec::from_iter(graded.iter().map(|g| (g.is_perfect(), g.is_good())));
    assert_eq!(
        marks,
        [(true, true), (false, true), (false, false), (false, false)]
    );
    assert_eq!(Vec::from_iter(graded[2].good_moves()), [Column::C4]);
    assert_eq!(graded[3].answer, Err(Fault::FullColumn(Column::C1)));
}

#[test]
fn a_tournament_of_two_plays_the_referees_games() {
    let (solver, mut a, mut b) = (Solver::new(), RandomPlayer::new(1), RandomPlayer::new(2));
    let expected = summary(&mut a.clone(), &mut b.clone(), 7, 3);
    let mut tournament = Tournament::new(&solver, vec![&mut a, &mut b], 7, 3);
    while tournament.play_next().unwrap() {}
    assert_eq!(tournament.pairings()[0].summary, expected);
}

#[test]
fn too_few_contestants_or_openings_do_not_panic() {
    let (solver, mut alone) = (Solver::new(), Stubborn);
    let mut tournament = Tournament::new(&solver, vec![&mut alone], 2, 1);
    assert!(!tournament.play_next().unwrap() && tournament.ratings()[0].elo == 0.0);
    for openings in [vec![], vec!["1212121".parse().unwrap()]] {
        let outcome = Tournament::new(&solver, vec![], 2, 1).with_openings(openings);
        assert!(matches!(outcome, Err(Error::UnplayableOpenings)));
    }
}

struct Failing;

impl Contestant for Failing {
    fn label(&self) -> &str {
        "Failing"
    }
    fn answer(&mut self, _: &Game) -> Result<Result<Column, Fault>, Error> {
        Err(Error::Contestant(std::fmt::Error.into()))
    }
}

#[test]
fn a_contestants_own_error_reaches_the_caller() {
    let (solver, mut a, mut b) = (Solver::new(), Stubborn, Failing);
    let outcome = Tournament::new(&solver, vec![&mut a, &mut b], 2, 1).play_next();
    assert!(matches!(outcome, Err(Error::Contestant(own)) if own.is::<std::fmt::Error>()));
}

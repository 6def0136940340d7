//! The referee and the grader, with strategies as contestants.

use std::collections::HashSet;
use std::sync::Arc;

use connect4_arena::{
    Contestant, Entrant, Error, Fault, Field, Grader, Group, Probabilities, ProbabilitiesError,
    RandomPlayer, Referee, Schedule, Summary, Tournament, ValueGrader,
};
use connect4_core::{Board, Column, Game, Side, SimpleComputerPlayer, Strategy};
use connect4_solver::{HeldOut, Level, Opponent, Solver, Verdict};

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
    let (mut a, mut b) = (RandomPlayer::new(1), Opponent::new(Level::Easy, 1));
    assert_eq!(summary(&mut a, &mut b, 2, 3).blunders(), None);
    let mut tournament = Tournament::new(&solver, vec![&mut a, &mut b], 20, 3).with_blunders();
    while tournament.play_next().unwrap() {}
    let played = &tournament.schedule().pairings()[0].summary;
    let (mut moves, mut thrown) = ([0; 2], [0; 2]);
    for record in played.games() {
        for turn in &solver.review(&record.game).unwrap().moves()[record.opening..] {
            let who = usize::from(turn.side() != record.a_plays);
            moves[who] += 1;
            thrown[who] += usize::from(!turn.quality().keeps_result());
        }
    }
    assert_eq!(played.moves(), moves);
    assert_eq!(played.blunders(), Some(thrown));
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
    let mut grader = Grader::new(Arc::default()).with_levels();
    grader.grade(&mut Stubborn, &positions).unwrap();
    let card = grader.total();
    let marks = card.marks(Group::All);
    assert_eq!((marks.positions, marks.perfect, marks.good), (4, 1, 2));
    assert_eq!(card.faults().0, 1);
    assert_eq!(
        card.level_marks(Level::Perfect, Group::All)
            .unwrap()
            .perfect,
        4
    );
    assert_eq!(
        card.groups()
            .map(|group| card.marks(group).positions)
            .sum::<u64>(),
        3 * 4
    );
}

#[test]
fn a_batch_of_answers_is_graded_position_by_position() {
    let answers = ["171717", "445566", "start", "111111", "7171717"]
        .map(|moves| (moves.parse().unwrap(), Ok(Column::C1)));
    let graded = Grader::new(Arc::default()).grade_moves(answers).unwrap();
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
    assert_eq!(tournament.schedule().pairings()[0].summary, expected);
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

#[test]
fn games_in_step_are_the_games_of_a_tournament() {
    let solver = Solver::new();
    let given = ["start", "111111", "4453"].map(|moves| moves.parse::<Game>().unwrap());
    for (openings, step) in [
        (None, 1),
        (None, 7),
        (None, usize::MAX),
        (Some(given), usize::MAX),
    ] {
        let [mut a, mut b] = [1, 2].map(|seed| Opponent::new(Level::Easy, seed));
        let mut contestants: [&mut dyn Contestant; 3] = [&mut a, &mut Stubborn, &mut b];
        let mut schedule = Schedule::new(3, 21, 5).in_step(step);
        if let Some(openings) = &openings {
            schedule = schedule.with_openings(openings.to_vec()).unwrap();
        }
        let mut calls = [0; 3];
        while let Some(questions) = schedule.next_questions(&solver).unwrap() {
            calls[questions.contestant] += 1;
            let contestant = &mut contestants[questions.contestant];
            let games = questions.boards.into_iter().map(Game::starting_at);
            schedule.answer(games.map(|game| contestant.answer(&game).unwrap()));
        }
        assert!(
            step < 63 || calls.iter().all(|&calls| calls <= 21),
            "{calls:?}"
        );

        let contestants = contestants.map(|contestant| contestant as _).into();
        let mut tournament = Tournament::new(&solver, contestants, 21, 5);
        if let Some(openings) = &openings {
            tournament = tournament.with_openings(openings.to_vec()).unwrap();
        }
        while tournament.play_next().unwrap() {}
        assert_eq!(schedule.progress(), (63, 63));
        assert_eq!(schedule.pairings(), tournament.schedule().pairings());
        assert_eq!(schedule.ratings(), tournament.ratings());
    }
}

#[test]
fn the_held_out_positions_are_graded_without_a_search() {
    let solver = Arc::new(Solver::new());
    let mut grader = Grader::new(Arc::clone(&solver));
    grader
        .grade(&mut Stubborn, &HeldOut::Policy.games())
        .unwrap();
    let estimates = Vec::from_iter(
        HeldOut::Value
            .games()
            .iter()
            .map(|game| (game.board(), 0.0)),
    );
    ValueGrader::new(Arc::clone(&solver))
        .grade(&estimates)
        .unwrap();
    assert_eq!(solver.nodes(), 0);
    assert_eq!(grader.total().level_marks(Level::Easy, Group::All), None);
}

#[test]
fn a_policy_is_graded_by_its_probability_on_good_moves() {
    // Only column 4 wins the first, and only column 7 the second, where column 4 is full.
    let games = ["start", "444444216", "444444216"].map(|moves| moves.parse::<Game>().unwrap());
    let (weights, only_full) = ([1., 0., 0., 6., 0., 0., 3.], [0., 0., 0., 1., 0., 0., 0.]);
    let logits = weights.map(|weight: f64| weight.ln() + 1000.0);
    let policies = [
        Probabilities::new(&games[0].board(), weights),
        Probabilities::from_logits(&games[1].board(), logits),
        Probabilities::new(&games[2].board(), only_full),
    ];
    let mut grader = Grader::new(Arc::default());
    let answers = games.into_iter().zip(policies.map(Result::unwrap));
    let graded = grader.grade_probabilities(answers).unwrap();
    let expected = [
        (Ok(Column::C4), 0.6),
        (Ok(Column::C7), 0.75),
        (Err(Fault::FullColumn(Column::C4)), 0.0),
    ];
    for (graded, (answer, probability)) in graded.iter().zip(expected) {
        assert_eq!(graded.answer, answer);
        assert!(
            (graded.good_probability - probability).abs() < 1e-9,
            "{graded:?}"
        );
    }
    let marks = grader.total().marks(Group::All);
    assert!(marks.good == 2 && (marks.good_probability - 1.35).abs() < 1e-9);
}

#[test]
fn numbers_that_are_no_probabilities_are_refused() {
    let board = Board::new();
    for bad in [f64::NAN, f64::INFINITY] {
        assert!(Probabilities::new(&board, [bad; 7]).is_err());
        assert!(Probabilities::from_logits(&board, [bad; 7]).is_err());
        let outcome = ValueGrader::new(Arc::default()).grade(&[(board, bad)]);
        assert!(matches!(outcome, Err(Error::NotAValue(_))));
    }
    let refusal = |weight| Probabilities::new(&board, [weight; 7]).unwrap_err();
    assert_eq!(refusal(-1.0), ProbabilitiesError::NotAProbability(-1.0));
    assert_eq!(refusal(0.0), ProbabilitiesError::AllZero);
    assert_eq!(
        Probabilities::new(&board, [1.0; 7]).unwrap().likeliest(),
        Column::C1
    );
}

#[test]
fn a_value_head_is_graded_against_the_exact_results() {
    // The first move wins in column 4, draws in column 3, and loses in column 1.
    let estimates = [("4", -0.75), ("4", -0.25), ("3", 0.25), ("1", -1.0)];
    let estimates = estimates.map(|(moves, value)| (moves.parse().unwrap(), value));
    let mut grader = ValueGrader::new(Arc::default());
    let results = grader.grade(&estimates).unwrap();
    assert_eq!(
        results,
        [Verdict::Loss, Verdict::Loss, Verdict::Draw, Verdict::Win]
    );
    assert!(grader.groups().eq([Group::All, Group::Opening]));
    let marks = grader.marks(Group::All);
    let counts = [
        marks.positions(),
        marks.right(),
        marks.decided(),
        marks.right_sign(),
    ];
    assert_eq!(counts, [4, 2, 3, 2]);
    assert_eq!(marks.count(Verdict::Win, Verdict::Loss), 1);
    assert_eq!(
        marks.mean_squared_error(),
        (0.0625 + 0.5625 + 0.0625 + 4.0) / 4.0
    );
}

#[test]
fn the_game_after_which_a_field_is_stopped_is_kept() {
    let entrant = |name: &str| Entrant::BuiltIn(name.parse().unwrap(), name.to_owned());
    let mut field = Field::new(
        Default::default(),
        ["zoey", "random"].map(entrant).into(),
        7,
    );
    let mut shown = 0;
    let outcome = field.play(10, |_, _| {
        shown += 1;
        match shown {
            3 => Err(Error::Interrupted),
            _ => Ok(()),
        }
    });
    assert!(outcome.is_err());
    assert_eq!(field.schedule().progress(), (3, 10));
}

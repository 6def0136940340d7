//! Plans, against the rule of `docs/plans.md` on a naive board, and against exact scores.

mod naive;

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, LazyLock};

use connect4_core::{Game, Side, Strategy};
use connect4_solver::{Level, Opponent, Part, Plan, Repertoire, Score, Solver, Verdict};
use naive::{Goal, Grid, Rule, prove};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// A position of a game, and what the solver says of it.
struct Case {
    game: Game,
    score: Score,
    plan: Option<Plan>,
}

static SOLVER: LazyLock<Arc<Solver>> = LazyLock::new(Arc::default);

/// Each position of 90 games that has 6 discs or more, and no win within four moves. To save time,
/// those under 12 discs, where a search that fails takes longest, and lost ones come from 27 of the games.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let (mut cases, mut seen) = (Vec::new(), HashSet::new());
    for seed in 0..90 {
        let levels = [seed, seed / 3].map(|i| [Level::Medium, Level::Hard, Level::Expert][i % 3]);
        let mut players = levels.map(|l| Opponent::new(l, seed as u64).with_solver(SOLVER.clone()));
        let mut game = Game::new();
        while let Some(column) = players[game.moves().len() % 2].choose(&game.board()) {
            let board = game.board();
            let score = SOLVER.score(&board).unwrap();
            let is_costly = board.ply() < 12 || score.verdict() == Verdict::Loss;
            if board.ply() >= 6
                && score.moves_to_win().is_none_or(|moves| moves > 4)
                && (!is_costly || seed < 27)
                && seen.insert(board)
            {
                let (game, plan) = (game.clone(), SOLVER.plan(&board).unwrap());
                cases.push(Case { game, score, plan });
            }
            game.play(column).unwrap();
        }
    }
    cases
});

/// The cases that have a plan.
fn plans() -> impl Iterator<Item = (&'static Case, &'static Plan)> {
    CASES
        .iter()
        .filter_map(|case| Some((case, case.plan.as_ref()?)))
}

/// The game after the plan's move if it has one, the rule as its text reads, and its goal.
fn read(case: &Case, plan: &Plan) -> (Game, Rule, Goal) {
    let mut game = case.game.clone();
    if let Some(column) = plan.column() {
        game.play(column).unwrap();
    }
    let goal = match plan.verdict() {
        Verdict::Win => Goal::Win,
        Verdict::Draw => Goal::AtLeastDraw,
        Verdict::Loss => panic!("a plan to lose {game}"),
    };
    (game, Rule::parse(&plan.rule().to_string()), goal)
}

/// With `--nocapture`, this prints how many won and drawn positions have a plan.
#[test]
fn most_won_positions_have_a_plan() {
    let floors = [
        (6..=11, 30),
        (12..=17, 65),
        (18..=41, 90),
        (18..=23, 0),
        (24..=41, 0),
    ];
    for (discs, percent) in floors {
        let [won, drawn] = [Verdict::Win, Verdict::Draw].map(|verdict| {
            let cases = CASES.iter().filter(|case| {
                case.score.verdict() == verdict && discs.contains(&case.game.moves().len())
            });
            (
                cases.clone().filter(|case| case.plan.is_some()).count(),
                cases.count(),
            )
        });
        println!("{discs:?} discs, (with a plan, all): won {won:?}, drawn {drawn:?}");
        assert!(won.1 >= 50 && 100 * won.0 >= percent * won.1, "{discs:?}");
    }
}

/// With `--nocapture`, this prints how many plans there are of each kind.
#[test]
fn every_plan_holds_against_every_defence() {
    let (mut kinds, mut urgent, mut positions) = (BTreeMap::new(), 0, 0);
    for (case, plan) in plans() {
        let (game, rule, goal) = read(case, plan);
        let proof = prove(&Grid::of(&game), &rule, goal);
        positions += proof.unwrap_or_else(|| panic!("{} fails {game}", plan.rule()));
        urgent += usize::from(rule.urgent.is_some());
        let kind = format!("{} in a {:?}", plan.side(), case.score.verdict());
        *kinds.entry(kind).or_insert(0) += 1;
    }
    println!("{kinds:?}, {urgent} with an urgent cell, {positions} positions");
    assert!(kinds.len() == 6 && kinds.values().all(|&count| count >= 20) && urgent >= 5);
}

#[test]
fn a_plan_keeps_the_exact_result() {
    for (case, plan) in plans() {
        let (game, _, goal) = read(case, plan);
        let winner: Option<Side> = (goal == Goal::Win).then_some(plan.side());
        assert_eq!(case.score.winner(), winner, "{game}");
        assert_eq!(
            SOLVER.score(&game.board()).unwrap().winner(),
            winner,
            "{game}"
        );
        assert_eq!(game.board().side_to_move(), !plan.side(), "{game}");
        assert_eq!(
            plan.column().is_none(),
            case.score.verdict() == Verdict::Loss
        );
    }
}

#[test]
fn the_next_move_is_one_that_the_rule_allows() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (case, plan) in plans().flat_map(|plan| [plan; 10]) {
        assert_eq!(plan.next_move(&case.game), plan.column(), "{}", case.game);
        let (mut game, rule, _) = read(case, plan);
        while !game.board().status().is_over() {
            let board = game.board();
            let column = if board.side_to_move() == plan.side() {
                let column = plan.next_move(&game).unwrap();
                let allowed = rule.moves(&Grid::of(&game));
                assert!(
                    allowed.contains(&column.index()),
                    "{} in {game}",
                    plan.rule()
                );
                column
            } else {
                // A defence that blocks lasts long enough to meet every step.
                let block = board.winning_moves(plan.side()).next();
                block.or(board.legal_moves().choose(&mut rng)).unwrap()
            };
            game.play(column).unwrap();
        }
    }
}

#[test]
fn a_fresh_solver_gives_the_same_plan() {
    for case in CASES.iter().step_by(40) {
        let plan = Solver::new().plan(&case.game.board()).unwrap();
        assert_eq!(plan, case.plan, "{}", case.game);
    }
}

#[test]
fn the_naive_rule_reads_the_example_of_the_manual() {
    let rule = Rule::parse("eeeeoee 37 c3");
    assert_eq!(rule.claims_odd, [1, 2, 3, 4, 5, 6, 7].map(|n| n == 5));
    assert_eq!(rule.order.map(|column| column + 1), [3, 7, 4, 5, 2, 6, 1]);
    assert_eq!(rule.urgent, Some((2, 2)));
    assert_eq!(rule.mirror(), Rule::parse("eeoeeee 5143627 e3"));
}

/// The plan given is the simplest, so it needs each of its exceptions. That leaves out part 1,
/// whose plans are chosen to be shared, and mirror images of the repertoire, which get its plan.
#[test]
fn the_naive_proof_refutes_a_rule_with_an_exception_less() {
    let (repertoire, mut refuted) = (Repertoire::built_in(), 0);
    let entries = repertoire.entries().iter();
    let mut images: HashSet<_> = entries.clone().map(|e| e.game.board().mirror()).collect();
    images.extend(
        entries
            .filter(|e| e.part == Some(Part::LongestDefences))
            .map(|e| e.game.board()),
    );
    for (case, plan) in plans().filter(|(case, _)| !images.contains(&case.game.board())) {
        let (game, rule, goal) = read(case, plan);
        let mut simpler = vec![rule.clone(); 9];
        (0..7).for_each(|column| simpler[column].claims_odd[column] = false);
        simpler[7].order = Rule::parse("eeeeeee").order;
        simpler[8].urgent = None;
        for altered in simpler.iter().filter(|&altered| *altered != rule) {
            let proof = prove(&Grid::of(&game), altered, goal);
            assert_eq!(proof, None, "{altered:?} for {} in {game}", plan.rule());
            refuted += 1;
        }
    }
    println!("{refuted} altered rules");
    assert!(refuted >= 200);
}

#[test]
fn the_naive_proof_refutes_a_rule_after_a_move_that_falls_short_of_its_goal() {
    let mut refuted = 0;
    for (case, plan) in plans()
        .filter(|(_, plan)| plan.column().is_some())
        .step_by(3)
    {
        let (grid, rule) = (Grid::of(&case.game), read(case, plan).1);
        for (column, score) in SOLVER.analyze(&case.game.board()).unwrap().iter() {
            let too_much = match score.verdict() {
                Verdict::Win => continue,
                Verdict::Draw => Goal::Win,
                Verdict::Loss => Goal::AtLeastDraw,
            };
            let proof = prove(&grid.play(column.index()), &rule, too_much);
            assert_eq!(proof, None, "{column} in {}", case.game);
            refuted += 1;
        }
    }
    println!("{refuted} moves");
    assert!(refuted >= 200);
}

//! The coach's advice, against exact scores.

mod games;

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::Arc;

use connect4_solver::{Level, Reason, Repertoire, Solver};
use games::games;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

#[test]
fn advice_keeps_the_result_and_its_grounds_fit_the_scores() {
    let (solver, mut rng, mut kinds) = (
        Arc::new(Solver::new()),
        ChaCha8Rng::seed_from_u64(20),
        HashSet::new(),
    );
    for (board, _) in
        games(&solver, &Level::ALL[..4], 0..16).flat_map(|game| Vec::from_iter(game.turns()))
    {
        let scores = solver.analyze(&board).unwrap();
        let best = scores.best().unwrap();
        let hint = solver.advise(&board, None).unwrap().unwrap();
        let own = scores.get(hint.column).unwrap();
        assert_eq!(own.verdict(), best.verdict(), "{board}");
        assert!(
            own == best
                || matches!(hint.reason, Reason::Plan(_))
                || Repertoire::built_in().get(&board).is_some(),
            "{board}"
        );

        let any = board.legal_moves().choose(&mut rng).unwrap();
        for advice in [hint, solver.advise_on(&board, any, None).unwrap().unwrap()] {
            let (column, us) = (advice.column, board.side_to_move());
            let score = scores.get(column).unwrap();
            let keepers = scores.iter().filter(|(_, s)| s.verdict() == best.verdict());
            assert!(keepers.map(|(c, _)| c).eq(advice.keepers.clone()));
            kinds.insert(discriminant(&advice.reason));
            let is_true = match &advice.reason {
                Reason::Plan(plan) => {
                    (plan.side(), plan.column(), plan.verdict())
                        == (us, Some(column), best.verdict())
                        && score.verdict() == best.verdict()
                }
                Reason::AllowsPlan(plan) => {
                    plan.side() != us
                        && score.verdict() < best.verdict()
                        && plan.verdict().value() == -score.verdict().value()
                }
                Reason::Misses(tactic) => score < best && scores.get(tactic.line[0]) == Some(best),
                _ => true,
            };
            assert!(is_true, "{advice:?}");
            if let Reason::Deep(Some(other)) | Reason::TakesKeyCell(other) = &advice.reason {
                let after = board.play(other.column).unwrap();
                assert!(
                    other.score.verdict() < best.verdict() && after.winning_moves(!us).is_empty()
                );
            }
        }
    }
    assert_eq!(kinds.len(), 12);
}

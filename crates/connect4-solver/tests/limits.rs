//! Budgets, cancelling, progress and settings.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use connect4_core::{Board, Game};
use connect4_solver::{Progress, Search, Settings, SettingsError, SolveError, Solver};

type Question<'a> = &'a dyn Fn(Search) -> Option<SolveError>;

fn solver(threads: usize) -> Solver {
    let settings = Settings::default().with_book(false).with_memory_mb(4);
    Solver::with_settings(settings.unwrap().with_threads(threads).unwrap())
}

#[test]
fn a_budget_stops_the_search_near_its_size() {
    let solver = solver(1);
    let answer = solver.search().node_budget(50_000).analyze(&Board::new());
    assert_eq!(answer, Err(SolveError::BudgetSpent));
    assert!(
        (50_000..51_000).contains(&solver.nodes()),
        "{}",
        solver.nodes()
    );
}

#[test]
fn abandoned_searches_leave_only_true_knowledge() {
    let board = "226744515337".parse().unwrap();
    for threads in [1, 3] {
        let solver = solver(threads);
        let attempts = (1..).map(|n| solver.search().node_budget(300 * n).score(&board));
        let (failures, score) = attempts
            .enumerate()
            .find(|(_, score)| score.is_ok())
            .unwrap();
        assert!(failures > 0);
        assert_eq!(score.unwrap().value(), 7);
    }
}

#[test]
fn progress_rises_until_the_search_is_cancelled() {
    for threads in [1, 3] {
        let (solver, cancel, seen) = (
            solver(threads),
            AtomicBool::new(false),
            RefCell::new(vec![]),
        );
        let report = |progress: Progress| {
            seen.borrow_mut().push(progress.nodes);
            cancel.store(seen.borrow().len() >= 5, Relaxed);
        };
        let search = solver.search().cancel_on(&cancel).on_progress(&report);
        assert_eq!(search.score(&Board::new()), Err(SolveError::Cancelled));
        let seen = seen.into_inner();
        assert_eq!(seen.len(), 5);
        assert!(seen.is_sorted_by(|a, b| a < b) && seen[4] <= solver.nodes());
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let settings = Settings::default();
    for threads in [0, Settings::MAX_THREADS + 1] {
        assert_eq!(
            settings.with_threads(threads),
            Err(SettingsError::Threads(threads))
        );
    }
    for megabytes in [0, Settings::MAX_MEMORY_MB + 1] {
        assert_eq!(
            settings.with_memory_mb(megabytes),
            Err(SettingsError::Memory(megabytes))
        );
    }
    assert_eq!((settings.memory_mb(), settings.book()), (64, true));
}

#[test]
fn a_time_limit_ends_a_long_search_but_not_a_short_one() {
    let solver = solver(1);
    let within = |limit| solver.search().time_limit(limit);
    let answer = within(Duration::from_millis(5)).analyze(&Board::new());
    assert_eq!(answer, Err(SolveError::TimeUp));
    let score = within(Duration::MAX).score(&"226744515337".parse().unwrap());
    assert_eq!(score.unwrap().value(), 7);
}

#[test]
fn one_budget_covers_a_whole_hint_line_or_review() {
    let game: Game = "4344433346".parse().unwrap();
    let questions: [Question; 3] = [
        &|search| search.hint(&game.board()).err(),
        &|search| search.best_line(&game.board()).err(),
        &|search| search.review(&game).err(),
    ];
    for question in questions {
        let (solver, cancel) = (solver(1), AtomicBool::new(true));
        let spent = question(solver.search().node_budget(20_000));
        assert_eq!(spent, Some(SolveError::BudgetSpent));
        assert!((20_000..21_000).contains(&solver.nodes()));
        let cancelled = question(solver.search().cancel_on(&cancel));
        assert_eq!(cancelled, Some(SolveError::Cancelled));
    }
}

#[test]
fn progress_is_reported_through_many_short_searches() {
    let (solver, seen) = (solver(1), RefCell::new(vec![0]));
    let report = |progress: Progress| seen.borrow_mut().push(progress.nodes);
    let board = "4344433346".parse().unwrap();
    (solver.search().on_progress(&report).best_line(&board)).unwrap();
    let mut seen = seen.into_inner();
    seen.push(solver.nodes());
    assert!(seen.len() > 5 && seen.windows(2).all(|pair| pair[1] - pair[0] < 9000));
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn the_largest_table_is_reserved_without_being_committed() {
    let settings = Settings::default()
        .with_book(false)
        .with_memory_mb(Settings::MAX_MEMORY_MB);
    let board = "4344433346".parse().unwrap();
    let answer = Solver::with_settings(settings.unwrap()).score(&board);
    // In mode 2, Linux commits every mapping.
    let is_strict =
        std::fs::read("/proc/sys/vm/overcommit_memory").is_ok_and(|mode| mode[0] == b'2');
    assert!(answer == solver(1).score(&board) || is_strict, "{answer:?}");
}

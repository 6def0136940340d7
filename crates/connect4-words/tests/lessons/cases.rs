//! Games whose lessons once misled, and the rarer shapes of a lesson.

use connect4_core::{Column, Game, Side};
use connect4_solver::Solver;
use connect4_words::{AdviceData, PlanData, PositionData, ReviewData};
use serde_json::json;

use crate::checked_lesson;

/// Checks the lesson of the game with these `moves`, and that it has all of `said` and none of `unsaid`.
fn assert_lesson(moves: &str, said: &[&str], unsaid: &[&str]) {
    let words = checked_lesson(&Solver::new(), &moves.parse().unwrap()).words;
    assert!(said.iter().all(|part| words.contains(part)), "{words}");
    assert!(!unsaid.iter().any(|part| words.contains(part)), "{words}");
}

/// What `why` says of `column` after `moves`.
fn why(moves: &str, column: Column) -> AdviceData {
    let advice = Solver::new().advise_on(&moves.parse().unwrap(), column, None);
    AdviceData::new(&advice.unwrap().unwrap())
}

#[test]
fn a_cell_is_not_blamed_because_the_winner_used_it_much_later() {
    let said = [
        "lasting threat at d2",
        "move 1, where X played b1",
        "Nothing short shows why",
    ];
    assert_lesson(
        "231332623221573355565266665777771441",
        &said,
        &["takes d1", "took d1"],
    );
    let said = ["X had a threat at e3", "Columns 4, 5 and 7 keep the win"];
    assert_lesson(
        "433434334141116566764317662222227177755",
        &said,
        &["takes g1", "took g1"],
    );
}

#[test]
fn a_row_is_not_called_odd_or_even_for_a_threat_that_does_not_last() {
    assert_lesson(
        "3145454455433361666",
        &["move 12", "at f3 and f4"],
        &["odd", "even", "d4"],
    );
}

#[test]
fn a_tactic_is_given_in_place_of_a_count_of_fours() {
    let said = ["both made by b4 at move 21", "move 20", "takes b4 first"];
    assert_lesson("66274513433442513621211", &said, &["fours"]);
    assert!(!why("47446344", Column::C3).words.contains("fours"));
}

#[test]
fn a_move_is_joined_only_to_a_four_that_it_is_in() {
    assert_lesson(
        "2446554454553333222",
        &["(b4-c3-d2-e1), both made by c3"],
        &["took d3"],
    );
}

#[test]
fn three_threats_are_not_called_two() {
    assert_lesson(
        "2414644266742714762722655537",
        &["three threats at once"],
        &["two threats"],
    );
}

#[test]
fn a_loser_who_threw_nothing_away_learns_how_it_was_won_and_a_habit() {
    let said = [
        "e3 (c3-d3-e3-f3, made by c3 at move 13)",
        "odd rows",
        "O threw nothing away",
        "row 3 or 5",
    ];
    assert_lesson("43644764664333433227226651111227755", &said, &[]);
}

#[test]
fn a_tactic_that_was_punished_comes_before_the_first_move() {
    assert_lesson(
        "14646443664253233555",
        &["mistake came at move 11", "at e3 and e4"],
        &[],
    );
    assert_lesson(
        "2344344373656266422255",
        &["mistake came at move 9", "at e2 and e3"],
        &[],
    );
}

#[test]
fn two_closed_columns_are_both_named_and_counted() {
    let said = [
        "5 cells in column 1 and 5 cells in column 5",
        "two cancel out",
        "stop a second",
    ];
    assert_lesson("4423344334537666376412222767776211", &said, &[]);
}

#[test]
fn a_four_that_the_last_block_made_playable_is_named() {
    let said = ["also made the threat at f4 (c1-d2-e3-f4) playable"];
    assert_lesson("5441443117477177335366566", &said, &[]);
}

#[test]
fn the_better_move_and_the_habit_answer_the_tactic() {
    let said = ["leaves c2 out of reach", "the cell above"];
    assert_lesson("1624566554465455433", &said, &["zugzwang"]);
    assert_lesson("46232546352244355", &["take a cell of that chain"], &[]);
    // O's mistake was in the top row, and O only later played under one of the two threats.
    assert_lesson(
        "34444434337363655",
        &["two of the other side's lines meet"],
        &["the cell above"],
    );
}

#[test]
fn a_three_that_was_not_blocked_is_the_lesson() {
    assert_lesson(
        "4142434",
        &["did not block it at move 6", "Column 4 blocks d4"],
        &[],
    );
}

#[test]
fn a_move_that_loses_at_once_names_the_four() {
    let words = why("65155245762576272236624513", Column::C1).words;
    assert!(
        words.contains("It fails to block d3, where O connects b1-c2-d3-e4"),
        "{words}"
    );
}

#[test]
fn a_move_that_connects_four_is_not_called_a_block() {
    // Both sides would connect four at d1.
    let (solver, board) = (Solver::new(), "152637".parse().unwrap());
    let advice = solver.advise(&board, None).unwrap().unwrap();
    let plan = PlanData::new(&solver.plan(&board).unwrap().unwrap());
    for words in [AdviceData::new(&advice).words, plan.words] {
        assert!(
            words.contains("connects four") && !words.contains("block"),
            "{words}"
        );
    }
    assert!(!advice.blocks());
}

#[test]
fn a_winner_an_unfinished_game_and_no_game_get_lessons_too() {
    let lesson = |moves: &str, side| {
        let game: Game = moves.parse().unwrap();
        ReviewData::new(&Solver::new().review_for(&game, side).unwrap())
            .lesson
            .words
    };
    assert!(lesson("4455667", Side::X).contains("X's last slip was move 3, where X played e1"));
    assert!(lesson("4142434", Side::X).starts_with("X won"));
    assert!(lesson("4453", Side::X).starts_with("The game is not over"));
    assert_eq!(lesson("", Side::X), "There are no moves to review.");
}

#[test]
fn the_callers_names_stand_for_the_sides_everywhere_and_stay_as_they_are() {
    let (solver, names) = (
        std::sync::Arc::new(Solver::new()),
        ["red * <!>", "yellow  {0}"],
    );
    let check = |named: serde_json::Value, plain: serde_json::Value| {
        let (named, mut plain) = (named.to_string(), plain.to_string());
        for (letter, name) in [r"\bX\b", r"\bO\b"].into_iter().zip(names) {
            // A board is no text, and keeps its letters.
            let outside_board =
                regex::Regex::new(&format!(r#"("board":"[^"]*")|{letter}"#)).unwrap();
            let rename = |found: &regex::Captures| {
                found.get(1).map_or(name, |board| board.as_str()).to_owned()
            };
            plain = outside_board.replace_all(&plain, rename).into_owned();
        }
        assert_eq!(named, plain);
    };
    for game in crate::games(&solver, 0..12) {
        let review = solver.review(&game).unwrap();
        check(
            json!(ReviewData::named(&review, names)),
            json!(ReviewData::new(&review)),
        );
        for (board, column) in game.turns().skip(10) {
            let advice = solver.advise_on(&board, column, None).unwrap().unwrap();
            check(
                json!(AdviceData::named(&advice, names)),
                json!(AdviceData::new(&advice)),
            );
            check(
                json!(PositionData::threats_named(&board, names)),
                json!(PositionData::threats(&board)),
            );
            let [named, plain] = [
                PositionData::no_plan_named(&board, advice.best, names),
                PositionData::no_plan(&board, advice.best),
            ];
            check(json!(named), json!(plain));
        }
    }
}

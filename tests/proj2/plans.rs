//! Plans on the screen, in JSON and as strings.

use std::sync::Arc;

use connect4_core::{Board, Column, Game, Strategy};
use connect4_solver::{Level, Opponent, Plan, Solver};
use connect4_words::{
    AdviceData, CellData, PlanData, ReviewData, advice_text, lesson_text, plan_text, reason_text,
};
use serde_json::{Value, json};

use crate::support::{PROJ2, stdout};
use crate::{coached, unwrapped};

/// X wins here by a plan, with no threat on the board.
const EARLY: &str = "1664544744";

#[test]
fn hints_stay_with_a_plan_to_the_win() {
    let (solver, mut game) = (Arc::new(Solver::new()), EARLY.parse::<Game>().unwrap());
    let plan = solver.plan(&game.board()).unwrap().unwrap();
    let (mut perfect, mut words, mut moves) = (
        Opponent::new(Level::Perfect, 5),
        "Ada".to_owned(),
        Vec::new(),
    );
    while let Some(column) = plan.next_move(&game) {
        words += &format!(" hint {column}");
        moves.push(column.to_string());
        game.play(column).unwrap();
        if let Some(reply) = perfect.choose(&game.board()) {
            game.play(reply).unwrap();
        }
    }
    let screen = coached(&format!("-h -c=perfect --seed 5 --from {EARLY}"), &words);
    let hints = screen
        .lines()
        .filter_map(|line| line.strip_prefix("Hint: play ")?.get(..1));
    assert!(
        hints.eq(&moves) && screen.contains("Ada Connected Four"),
        "{screen}"
    );
    assert_eq!(screen.matches("It starts a plan.").count(), 1);
    // Each later board of X's shows the steps again.
    assert_eq!(
        screen.matches("By the plan, X never plays").count(),
        moves.len() - 1
    );
}

#[test]
fn plan_shows_whoever_has_one_and_says_when_there_is_none() {
    for (moves, said) in [
        (
            EARLY,
            "X wins, whatever O does: play 6, then claim the even rows, but the odd ones in",
        ),
        (
            "16645447446",
            "X wins, whatever O does: claim the even rows",
        ),
        ("3345214443", "X holds the draw, whatever O does: play 3"),
        ("start", "X has no plan here"),
        ("4", "X has no plan here"),
        ("4455", "This takes tactics, not a plan. Play 3."),
    ] {
        let screen = coached(&format!("-h -h --from {moves}"), "Ada Bo plan quit");
        assert!(unwrapped(&screen).contains(said), "{screen}");
    }
}

#[test]
fn a_plan_takes_five_lines_and_a_board_that_can_be_read_back() {
    let (solver, mut count) = (Arc::new(Solver::new()), 0);
    for seed in 0..20 {
        let mut player = Opponent::new(Level::Hard, seed).with_solver(solver.clone());
        let mut game = Game::new();
        while let Some(column) = player.choose(&game.board()) {
            game.play(column).unwrap();
            if game.moves().len() >= 12
                && let Some(plan) = solver.plan(&game.board()).unwrap()
            {
                let text = plan_text(&plan);
                assert!(
                    text.lines().count() <= 5 + 8 && text.lines().all(|line| line.len() < 80),
                    "{text}"
                );
                let read = connect4_files::InputFormat::default().read(&text);
                assert_eq!(read.unwrap().board(), game.board(), "{text}");
                count += 1;
            }
        }
    }
    assert!(count > 200, "{count}");
}

#[test]
fn json_has_the_scores_of_solve_the_reason_and_the_plan() {
    let object = |args: &str, input: &str| -> Value {
        serde_json::from_str(&stdout(PROJ2, args, input)).unwrap()
    };
    for moves in [EARLY, "16645447446", "start", "7171717"] {
        let (analysed, solved) = (
            object(&format!("analyze --json {moves}"), ""),
            object("solve --all --json", moves),
        );
        assert!(
            solved
                .as_object()
                .unwrap()
                .iter()
                .all(|(key, value)| analysed[key] == *value)
        );
        assert_eq!(analysed["reason"].is_string(), moves != "7171717");
        assert_eq!(analysed["plan"].is_null(), moves != EARLY);
        assert_eq!(analysed["opponent_plan"].is_null(), moves != "16645447446");
    }
    let expected = json!({
        "result": "win", "column": 6, "rule": "eeoeoeo 7", "urgent": null,
        "claims": ["even", "even", "odd", "even", "odd", "even", "odd"], "order": [7, 4, 3, 5, 2, 6, 1],
    });
    assert_eq!(
        object(&format!("analyze --json --color always {EARLY}"), "")["plan"],
        expected
    );
}

#[test]
fn libraries_get_the_words_of_the_screen() {
    let (solver, game) = (Solver::new(), "4455667".parse::<Game>().unwrap());
    let lesson = lesson_text(&solver.review(&game).unwrap());
    assert!(stdout(PROJ2, "review 4455667", "").ends_with(&(lesson + "\n")));
    let board = "41414".parse().unwrap();
    let advice = solver.advise(&board, None).unwrap().unwrap();
    assert!(reason_text(&board, &advice).starts_with("It blocks X's four"));
    assert!(advice_text(&advice).starts_with("Column 4. It blocks X's four"));
}

#[test]
fn leaving_a_plan_is_said_and_undo_returns_to_it() {
    let screen = coached(
        &format!("-h -h --from {EARLY}"),
        "Ada Bo plan 6 2 1 7 undo 2 quit",
    );
    let said = "That leaves the plan, whose move was 2. It takes the * on top of O's last disc.";
    assert_eq!(
        unwrapped(&screen).matches("That leaves the plan").count(),
        1
    );
    assert!(
        unwrapped(&screen).contains(said) && screen.matches("By the plan, X").count() == 2,
        "{screen}"
    );
}

#[test]
fn data_counts_from_zero_and_names_none_of_the_terminals_marks() {
    let (solver, mut game) = (Solver::new(), EARLY.parse::<Game>().unwrap());
    let plan = solver.plan(&game.board()).unwrap().unwrap();
    let mut answers = Vec::new();
    while let Some(now) = plan.continued(&game) {
        let data = PlanData::new(&now);
        let rule = data.rule.parse().unwrap();
        let rebuilt = Plan::prove(&game.board(), now.column(), rule, now.verdict());
        assert_eq!(rebuilt.unwrap().next_move(&game), now.column());
        for column in game.board().legal_moves() {
            let advice = solver.advise_on(&game.board(), column, Some(&now));
            let data = AdviceData::new(&advice.unwrap().unwrap());
            assert_eq!(Column::ALL[data.column], column);
            for picture in data.picture.iter() {
                let grid = picture.board.parse::<Board>().unwrap().grid();
                for CellData { name, column, row } in picture.marks.iter().map(|mark| &mark.cell) {
                    assert_eq!(grid[*row][*column], None);
                    assert_eq!(*name, format!("{}{}", b"abcdefg"[*column] as char, 6 - row));
                }
            }
            answers.push(json!(data));
        }
        let reply = || solver.hint(&game.board()).unwrap().unwrap().0;
        game.play(data.column.map_or_else(reply, |index| Column::ALL[index]))
            .unwrap();
    }
    assert_eq!(game.board().status().winner(), Some(plan.side()));
    answers.push(json!(ReviewData::new(&solver.review(&game).unwrap())));
    for answer in answers.iter().map(Value::to_string) {
        assert!(!answer.contains(['*', '<', '\u{A0}', '\\']), "{answer}");
    }
}

#[test]
fn leaving_a_plan_at_its_first_move_is_said_too() {
    let screen = coached(&format!("-h -h --from {EARLY}"), "Ada Bo plan 1 quit");
    assert!(
        unwrapped(&screen)
            .contains("That leaves the plan, whose move was 6. Its stars no longer hold."),
        "{screen}"
    );
}

#[test]
fn a_plan_says_why_only_where_a_threat_on_the_board_shows_it() {
    let text = |moves: &str| {
        unwrapped(&plan_text(
            &Solver::new()
                .plan(&moves.parse().unwrap())
                .unwrap()
                .unwrap(),
        ))
    };
    assert!(text("34446362545").contains("Why: O threatens e4 (even row)."));
    assert!(!text("44444333366634").contains("Why") && !text("344423433").contains("Why"));
}

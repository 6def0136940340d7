//! The questions that may take a search, and so run in a worker.

use std::sync::Arc;

use connect4_core::{Board, Column, Game, Strategy};
use connect4_solver::{Opponent, Plan, Score, Settings, Solver, Verdict};
use connect4_words::{AdviceData, PlanData, PositionData, ReviewData};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{self, Result, board, game, json, pair};

/// A solver.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Engine(Arc<Solver>);

/// The data from which a plan can be proven again, so that another worker can continue it.
#[derive(Deserialize)]
struct Followed {
    board: String,
    column: Option<usize>,
    rule: String,
    result: Verdict,
}

/// Gives every engine the value network, from the `bytes` of its file.
#[wasm_bindgen(js_name = loadValueNetwork)]
pub fn load_value_network(bytes: Vec<u8>) {
    Solver::load_value_network(bytes);
}

#[wasm_bindgen]
impl Engine {
    /// A solver with a table of `memory_mb`, and with the book's `first_plies` or no book.
    #[wasm_bindgen(constructor)]
    pub fn new(memory_mb: usize, first_plies: bool) -> Result<Self> {
        let mut solver = Solver::with_settings(Settings::default().with_memory_mb(memory_mb)?);
        if first_plies {
            solver.use_first_plies();
        }
        Ok(Self(Arc::new(solver)))
    }

    /// Takes the whole book from the `bytes` of its file.
    #[wasm_bindgen(js_name = loadBook)]
    pub fn load_book(&mut self, bytes: Vec<u8>) -> Result<()> {
        let solver = Arc::get_mut(&mut self.0).expect("an opponent lives for one move only");
        Ok(solver.load_book(bytes)?)
    }

    /// The name of the instruction set that the search uses.
    #[wasm_bindgen(js_name = instructionSet)]
    pub fn instruction_set(&self) -> String {
        self.0.instruction_set().to_owned()
    }

    /// The nodes visited so far.
    pub fn nodes(&self) -> f64 {
        self.0.nodes() as f64
    }

    /// The score of `position`, or if `weak` its sign.
    pub fn score(&self, position: &str, weak: bool) -> Result<String> {
        let board = board(position)?;
        json(&if weak {
            self.0.verdict(&board)?.value()
        } else {
            self.0.score(&board)?.value()
        })
    }

    /// The score of playing each column, or if `weak` its sign; null where there is no move.
    pub fn scores(&self, position: &str, weak: bool) -> Result<String> {
        let board = board(position)?;
        json(&if weak {
            let verdicts = self.0.analyze_weak(&board)?;
            Column::ALL.map(|column| verdicts.get(column).map(Verdict::value))
        } else {
            let scores = self.0.analyze(&board)?;
            Column::ALL.map(|column| scores.get(column).map(Score::value))
        })
    }

    /// Where playing each column leads.
    pub fn analyze(&self, position: &str) -> Result<String> {
        let scores = self.0.analyze(&board(position)?)?;
        let outcome = |score: Score| json!({ "score": score.value(), "result": score.verdict(), "moves": score.moves_to_win() });
        json(&Column::ALL.map(|column| scores.get(column).map(outcome)))
    }

    /// The move of the opponent at `level`.
    pub fn choose(&self, position: &str, level: &str, seed: u64) -> Result<String> {
        let mut opponent = Opponent::new(level.parse()?, seed).with_solver(Arc::clone(&self.0));
        let column = opponent.choose(&board(position)?).ok_or_else(game_over)?;
        json(&column.index())
    }

    /// The advice on playing `column`, or else a hint, which keeps to the plan in `following`.
    pub fn explain(
        &self,
        position: &str,
        column: Option<usize>,
        following: Option<String>,
        names: Vec<String>,
    ) -> Result<String> {
        let game = game(position)?;
        let plan = following.map(|plan| continued(&plan, &game)).transpose()?;
        let (board, plan) = (game.board(), plan.flatten());
        let advice = match column.map(convert::column).transpose()? {
            Some(column) => {
                board.play(column)?;
                self.0.advise_on(&board, column, plan.as_ref())?
            }
            None => self.0.advise(&board, plan.as_ref())?,
        };
        json(&AdviceData::named(
            &advice.ok_or_else(game_over)?,
            pair(&names),
        ))
    }

    /// The plan that either side has, or null.
    pub fn plan(&self, position: &str, names: Vec<String>) -> Result<String> {
        let plan = self.0.plan(&board(position)?)?;
        json(&plan.map(|plan| PlanData::named(&plan, pair(&names))))
    }

    /// What to say of a position that has no plan.
    #[wasm_bindgen(js_name = noPlan)]
    pub fn no_plan(&self, position: &str, names: Vec<String>) -> Result<String> {
        let board = board(position)?;
        let score = self.0.score(&board)?;
        json(&PositionData::no_plan_named(&board, score, pair(&names)))
    }

    /// `plan` where the game in `position` now stands, or null if that has left it or is over.
    pub fn follow(&self, plan: &str, position: &str, names: Vec<String>) -> Result<String> {
        let plan = continued(plan, &game(position)?)?;
        json(&plan.map(|plan| PlanData::named(&plan, pair(&names))))
    }

    /// The review of the game in `position`, with a lesson for `side`, or else for the loser.
    pub fn review(
        &self,
        position: &str,
        side: Option<usize>,
        names: Vec<String>,
    ) -> Result<String> {
        let game = game(position)?;
        let review = match side {
            Some(side) => self.0.review_for(&game, convert::side(side)?)?,
            None => self.0.review(&game)?,
        };
        json(&ReviewData::named(&review, pair(&names)))
    }
}

/// The plan whose [`Followed`] is the JSON `plan`, continued to where `game` stands.
fn continued(plan: &str, game: &Game) -> Result<Option<Plan>> {
    let plan: Followed = serde_json::from_str(plan)?;
    let start: Board = plan.board.parse()?;
    let column = plan.column.map(convert::column).transpose()?;
    let proven = Plan::prove(&start, column, plan.rule.parse()?, plan.result);
    Ok((proven.ok_or_else(|| JsError::new("the plan does not hold"))?).continued(game))
}

/// The error for a question that needs a move.
fn game_over() -> JsError {
    JsError::new("the game is over")
}

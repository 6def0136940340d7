//! The analysis of one position as JSON. Programs read it, so its format must stay compatible.

use connect4_core::Game;
use connect4_solver::{Plan, SolveError, Solver};
use connect4_words::{AdviceData, PlanData, advice};
use console_io::Console;
use serde::Serialize;

use crate::Error;
use crate::solve::rows::{Scores, Solved};

/// The whole object.
#[derive(Serialize)]
struct Analysed {
    #[serde(flatten)]
    scores: Solved,
    column: Option<usize>,
    reason: Option<String>,
    plan: Option<PlanJson>,
    opponent_plan: Option<PlanJson>,
}

/// A plan, with its rule both as text and in parts.
#[derive(Serialize)]
struct PlanJson {
    result: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    rule: String,
    claims: [&'static str; 7],
    order: [usize; 7],
    urgent: Option<String>,
}

/// Prints one line of JSON for where `game` stands: the scores as in a
/// [`Batch`](crate::solve::Batch), the coach's move, its reason in words, and any plan.
///
/// ```
/// use cli::coach;
/// use console_io::Console;
///
/// let solver = connect4_solver::Solver::new();
/// let game = "4455".parse()?;
/// let mut screen = Vec::new();
/// coach::print_analysis_json(&mut Console::new("".as_bytes(), &mut screen), &solver, &game)?;
/// assert!(String::from_utf8(screen)?.contains(r#""score":18"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the console or the solver fails.
pub fn print_analysis_json(
    console: &mut Console<'_>,
    solver: &Solver,
    game: &Game,
) -> Result<(), Error> {
    let object = console.wait_for("Thinking", || Analysed::of(solver, game))??;
    let line =
        serde_json::to_string(&object).map_err(|error| console_io::Error::Write(error.into()))?;
    writeln!(console, "{line}")?;
    Ok(console.flush()?)
}

impl Analysed {
    /// Asks `solver` about `game`.
    fn of(solver: &Solver, game: &Game) -> Result<Self, SolveError> {
        let board = game.board();
        let hint = solver.advise(&board, None)?;
        let plan = match &hint {
            Some(hint) => solver.plan_behind(hint)?,
            None => None,
        };
        let plan_of = |side| {
            plan.as_ref()
                .filter(|plan| plan.side() == side)
                .map(PlanJson::of)
        };
        let reason = hint.as_ref().map(|hint| {
            let words = format!(
                "{} {}",
                advice::trade_off(hint),
                AdviceData::new(hint).words
            );
            words.trim_start().to_owned()
        });
        Ok(Self {
            scores: Solved::new(game, &Scores::of(&board, &solver.search(), true, false)?),
            column: hint.map(|hint| hint.column.index() + 1),
            reason,
            plan: plan_of(board.side_to_move()),
            opponent_plan: plan_of(!board.side_to_move()),
        })
    }
}

impl PlanJson {
    /// Converts `plan` for the JSON output, in which columns count from 1.
    fn of(plan: &Plan) -> Self {
        let plan = PlanData::new(plan);
        Self {
            result: plan.result,
            column: plan.column.map(|index| index + 1),
            rule: plan.rule,
            claims: plan.claims,
            order: plan.order.map(|index| index + 1),
            urgent: plan.urgent.map(|cell| cell.name),
        }
    }
}

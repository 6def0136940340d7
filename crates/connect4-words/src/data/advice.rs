//! Advice, plans and threats.

use connect4_core::{Board, Column, Side};
use connect4_solver::{Advice, Plan, Reason, Score, Step};
use serde::Serialize;

use super::picture::{CellData, PictureData};
use super::{number, plain};
use crate::picture::Picture;
use crate::voice::LETTERS;
use crate::{Names, Voice, advice, analysis, plans, reasons};

/// An [`Advice`] as data.
///
/// ```
/// use connect4_words::AdviceData;
///
/// let advice = connect4_solver::Solver::new().advise(&"4455".parse()?, None)?.expect("X can move");
/// let data = AdviceData::new(&advice);
/// assert_eq!((data.column, data.kind), (2, "wins"));
/// assert!(data.words.starts_with("It makes an open three"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AdviceData {
    /// The move.
    pub column: usize,
    /// The score of playing it.
    pub score: i8,
    /// What it gets with best play: `win`, `draw` or `loss`.
    pub result: String,
    /// The score of the best move.
    pub best_score: i8,
    /// The moves that keep the position's result.
    pub keepers: Vec<usize>,
    /// The name of its [`Reason`], in snake case.
    pub kind: &'static str,
    /// A sentence that compares it with the best move, which is not named.
    pub comparison: String,
    /// Its reason, and where it leads.
    pub words: String,
    /// The board with the cells that the words mention, if they mention more than the move.
    pub picture: Option<PictureData>,
    /// The plan that it starts or goes on with.
    pub plan: Option<PlanData>,
}

/// A [`Plan`] as data. To follow a plan, keep the `Plan`, and at each turn convert the result of
/// [`Plan::continued`] to a new `PlanData`.
///
/// ```
/// use connect4_words::PlanData;
///
/// let plan = connect4_solver::Solver::new().plan(&"1664544744".parse()?)?.expect("X has one");
/// assert_eq!(PlanData::new(&plan).column, Some(5));
///
/// let later = PlanData::new(&plan.continued(&"166454474462".parse()?).expect("X has kept to it"));
/// assert_eq!(later.column, Some(1));
/// assert!(later.step.is_some_and(|step| later.steps[step].contains("on top of O's last disc")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct PlanData {
    /// Whose plan it is.
    pub side: usize,
    /// What it gets at least: `win` or `draw`.
    pub result: String,
    /// The move to play now, unless it is the other side's turn.
    pub column: Option<usize>,
    /// The [`Rule`](connect4_solver::Rule) for the later moves, as text.
    pub rule: String,
    /// The rows that it claims in each column: `even` or `odd`.
    pub claims: [&'static str; 7],
    /// The columns, the preferred one first.
    pub order: [usize; 7],
    /// The cell to take as soon as it can be played.
    pub urgent: Option<CellData>,
    /// The claimed cells that are still empty.
    pub claimed: Vec<CellData>,
    /// The rule's steps in words. At each turn, the first that gives a move counts.
    pub steps: Vec<String>,
    /// The index of the step that gives `column`, after the plan's first move.
    pub step: Option<usize>,
    /// What it achieves, its move and its rule.
    pub words: String,
    /// Its board, with its move, the threats, and the cells that it wants.
    pub picture: PictureData,
}

/// Words on a whole position, and its board with what they speak of.
///
/// ```
/// let threats = connect4_words::PositionData::threats(&"445566".parse()?);
/// assert!(threats.words.starts_with("X threatens c1") && threats.picture.marks.len() == 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct PositionData {
    /// The words.
    pub words: String,
    /// The board.
    pub picture: PictureData,
}

impl AdviceData {
    /// Converts `advice` to data.
    pub fn new(advice: &Advice) -> Self {
        Self::named(advice, LETTERS)
    }

    /// Converts `advice` to data, calling the sides by these `names`.
    pub fn named(advice: &Advice, names: Names<'_>) -> Self {
        let plan = match &advice.reason {
            Reason::Plan(plan) => Some(PlanData::named(plan, names)),
            _ => None,
        };
        Self {
            column: advice.column.index(),
            score: advice.score.value(),
            result: advice.score.verdict().to_string(),
            best_score: advice.best.value(),
            keepers: advice.keepers.clone().map(Column::index).collect(),
            kind: kind(&advice.reason),
            comparison: plain(&advice::comparison(advice, names)),
            words: plain(&reasons::sentences(advice, names)),
            picture: advice::picture(advice, names)
                .map(|picture| PictureData::new(&picture, names)),
            plan,
        }
    }
}

impl PlanData {
    /// Converts `plan` to data.
    pub fn new(plan: &Plan) -> Self {
        Self::named(plan, LETTERS)
    }

    /// Converts `plan` to data, calling the sides by these `names`.
    pub fn named(plan: &Plan, names: Names<'_>) -> Self {
        let (rule, board, steps) = (plan.rule(), plan.board(), steps(plan, names));
        let claim = |column| {
            if rule.odd_columns().contains(column) {
                "odd"
            } else {
                "even"
            }
        };
        let empty = rule.claimed() - board.disc_cells(Side::X) - board.disc_cells(Side::O);
        let picture = plans::with_first_move(Picture::new(board, None), plan, names);
        Self {
            side: number(plan.side()),
            result: plan.verdict().to_string(),
            column: plan.column().map(Column::index),
            rule: rule.to_string(),
            claims: Column::ALL.map(claim),
            order: rule.order().map(Column::index),
            urgent: rule.urgent().map(CellData::new),
            claimed: empty.iter().map(CellData::new).collect(),
            step: steps
                .iter()
                .position(|&(step, _)| Some(step) == plan.step()),
            steps: steps.iter().map(|(_, words)| plain(words)).collect(),
            words: plain(&plans::sentences(plan, names)),
            picture: PictureData::new(&picture, names),
        }
    }
}

impl PositionData {
    /// The threats on `board`.
    pub fn threats(board: &Board) -> Self {
        Self::threats_named(board, LETTERS)
    }

    /// The threats on `board`, in words that call the sides by these `names`.
    pub fn threats_named(board: &Board, names: Names<'_>) -> Self {
        let picture = Picture::new(*board, None).with_threats(board);
        Self::new(&analysis::threats(board, names), &picture, names)
    }

    /// Says that the coach finds no plan for `board`, which has this `score`.
    pub fn no_plan(board: &Board, score: Score) -> Self {
        Self::no_plan_named(board, score, LETTERS)
    }

    /// As [`no_plan`](Self::no_plan), in words that call the sides by these `names`.
    pub fn no_plan_named(board: &Board, score: Score, names: Names<'_>) -> Self {
        let picture = Picture::new(*board, None).with_threats(board);
        Self::new(&analysis::no_plan(board, score, names), &picture, names)
    }

    /// `words` beside `picture`.
    pub(super) fn new(words: &str, picture: &Picture, names: Names<'_>) -> Self {
        Self {
            words: plain(words),
            picture: PictureData::new(picture, names),
        }
    }
}

/// The steps of `plan` that can still apply, in words that need no board beside them.
fn steps(plan: &Plan, names: Names<'_>) -> Vec<(Step, String)> {
    let (them, order) = (names.name(!plan.side()), plans::order(plan));
    let urgent = plan
        .rule()
        .urgent()
        .filter(|&cell| plan.board().get(cell).is_none());
    let mut steps = vec![
        (Step::Four, "Connect four.".to_owned()),
        (Step::Block, "Block a four.".to_owned()),
        (
            Step::DoubleThreat,
            format!(
                "Make a double threat. From this step on, never play just under a threat of {them}."
            ),
        ),
    ];
    steps.extend(urgent.map(|cell| (Step::Urgent, format!("Take {cell}."))));
    steps.extend([
        (
            Step::FollowUp,
            format!("Take a claimed cell on top of {them}'s last disc."),
        ),
        (
            Step::Claim,
            format!("Take a playable claimed cell, in the order {order}."),
        ),
        (
            Step::Spare,
            "Play any column, in that same order.".to_owned(),
        ),
    ]);
    steps
}

/// The name of `reason`.
pub(crate) fn kind(reason: &Reason) -> &'static str {
    match reason {
        Reason::Wins(_) => "wins",
        Reason::Loses(_) => "loses",
        Reason::Misses(_) => "misses",
        Reason::Blocks => "blocks",
        Reason::Stops { .. } => "stops",
        Reason::ClosedColumn(_) => "closed_column",
        Reason::WastesThreat(_) => "wastes_threat",
        Reason::Plan(_) => "plan",
        Reason::AllowsPlan(_) => "allows_plan",
        Reason::GivesKeyCell(_) => "gives_key_cell",
        Reason::TakesKeyCell(_) => "takes_key_cell",
        Reason::Deep(_) => "deep",
    }
}

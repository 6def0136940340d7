//! What the choice of a repertoire rests on: winning moves, longest defences and plans.

use connect4_core::{Board, Column, Columns};
use connect4_solver::{Plan, Rule, Solver, Step, Verdict};

use crate::Result;
use crate::draft::Draft;

/// The solver, and a draft of the slow work so far.
pub(super) struct Facts {
    pub(super) solver: Solver,
    pub(super) draft: Draft,
}

impl Facts {
    /// O's moves on `board` that hold out longest.
    pub(super) fn longest_defences(&mut self, board: &Board) -> Result<Columns> {
        let work = || Ok(self.solver.analyze(board)?.best_columns().collect());
        let defences = self.draft.recall(question("defences", board), work)?;
        Ok(defences.into_iter().collect())
    }
}

/// What the draft calls the work on this `topic` and `board`.
pub(super) fn question(topic: &str, board: &Board) -> String {
    format!("{topic} {}", board.key())
}

/// X's winning moves on `board`, from the centre outwards. Of two mirror images, only the left one
/// is there.
pub(super) fn wins(solver: &Solver, board: &Board) -> Result<Vec<Column>> {
    let verdicts = solver.analyze_weak(board)?;
    let is_twin = |column: Column| *board == board.mirror() && column > Column::C4;
    Ok((Column::CENTRE_FIRST.into_iter())
        .filter(|&column| verdicts.get(column) == Some(Verdict::Win) && !is_twin(column))
        .collect())
}

/// X's simplest plan on `board`.
pub(super) fn plan(solver: &Solver, board: &Board) -> Result<Option<(Column, Rule)>> {
    let plan = Plan::starting_with(board, &wins(solver, board)?, Verdict::Win);
    Ok(plan.and_then(|plan| Some((plan.column()?, plan.rule()))))
}

/// Those of O's `replies` on `board` that X needs to know an answer to, and where they lead, from
/// the centre outwards. After the others, X can connect four or make a double threat.
pub(super) fn to_answer(board: &Board, replies: &Columns) -> Vec<(Column, Board)> {
    let any_rule: Rule = "eeeeeee".parse().expect("that is a rule");
    let wins_at_once = |child: &Board, reply| {
        let step = any_rule.next_move(child, reply).map(|(_, step)| step);
        matches!(step, Some(Step::Four | Step::DoubleThreat))
    };
    (Column::CENTRE_FIRST.into_iter())
        .filter(|&column| replies.contains(column))
        .filter_map(|column| Some((column, board.play(column).ok()?)))
        .filter(|(reply, child)| !wins_at_once(child, *reply))
        .collect()
}

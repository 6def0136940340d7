//! Blunders and faults, as the reports of matches and grades both show them.

use connect4_arena::{Blunder, Fault};
use connect4_core::{Column, Columns, Game};
use connect4_solver::{SolveError, Solver};
use game_text::{Palette, wrap};
use serde::{Deserialize, Serialize};

use crate::reasons;

/// A blunder or a fault, as an object that `proj2 solve` reads.
#[derive(Serialize)]
pub(super) struct MissData {
    position: String,
    played: Option<usize>,
    better: Vec<usize>,
}

/// One of the plainest blunders, with the move that the coach advises.
#[derive(Debug, Serialize)]
pub(super) struct PlainestData {
    position: String,
    played: usize,
    better: Option<usize>,
}

/// A position in which a player gave no legal move.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct FaultData {
    pub(super) position: String,
    pub(super) fault: String,
    pub(super) likely_cause: Option<String>,
}

impl MissData {
    /// The move that was `played` in `position`, if any, and those that keep the result.
    pub(super) fn new(position: &Game, played: Option<Column>, better: Columns) -> Self {
        Self {
            position: position.to_string(),
            played: played.map(number),
            better: better.map(number).collect(),
        }
    }
}

impl FaultData {
    /// The `fault` that was made in `position`.
    pub(super) fn new(position: &Game, fault: &Fault) -> Self {
        Self {
            position: position.to_string(),
            fault: fault.to_string(),
            likely_cause: Some(fault.likely_cause().to_owned()),
        }
    }
}

/// `blunders` under `title`, each with the better move and the coach's reason. Without a blunder,
/// the text is empty.
///
/// # Errors
/// If the solver cannot allocate its table.
pub fn blunders_text(
    title: &str,
    blunders: &[Blunder],
    solver: &Solver,
    palette: Palette,
) -> Result<String, SolveError> {
    let mut text = String::new();
    if !blunders.is_empty() {
        text = format!("\n{title}, for proj2 analyze:\n");
    }
    for blunder in blunders {
        let Some([played, better]) = blunder.explain(solver)? else {
            continue;
        };
        let [why_not, why] = [&played, &better].map(|advice| reasons::sentences(advice, palette));
        text += &wrap(&format!(
            "  {}\n    Played {}. {why_not}\n    Better {}. {why}\n",
            blunder.position, played.column, better.column
        ));
    }
    Ok(text)
}

/// The plainest `blunders`, for programs.
pub(super) fn plainest_data(
    blunders: &[Blunder],
    solver: &Solver,
) -> Result<Vec<PlainestData>, SolveError> {
    let object = |blunder: &Blunder| {
        let better = solver.hint(&blunder.position.board())?;
        Ok(PlainestData {
            position: blunder.position.to_string(),
            played: number(blunder.played),
            better: better.map(|(column, _)| number(column)),
        })
    };
    blunders.iter().map(object).collect()
}

/// `column`, counted from 1.
fn number(column: Column) -> usize {
    column.index() + 1
}

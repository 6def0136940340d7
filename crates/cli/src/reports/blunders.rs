//! Blunders, as the reports of matches and grades both show them.

use connect4_arena::Blunder;
use connect4_core::{Column, Columns, Game};
use connect4_words::reasons;
use console_io::Console;
use serde::Serialize;

use super::Arena;
use crate::Error;

/// A blunder or a fault, as an object that `proj2 solve` reads.
#[derive(Serialize)]
pub(super) struct MissJson {
    position: String,
    played: Option<usize>,
    better: Vec<usize>,
}

/// One of the plainest blunders, with the move that the coach advises.
#[derive(Serialize)]
pub(super) struct PlainestJson {
    position: String,
    played: usize,
    better: Option<usize>,
}

impl MissJson {
    /// The move that was `played` in `position`, if any, and those that keep the result.
    pub(super) fn new(position: &Game, played: Option<Column>, better: Columns) -> Self {
        Self {
            position: position.to_string(),
            played: played.map(number),
            better: better.map(number).collect(),
        }
    }
}

impl Arena {
    /// Prints `blunders` under `title`, each with the better move and the coach's reason.
    pub(super) fn print_blunders(
        &self,
        title: &str,
        blunders: &[Blunder],
        console: &mut Console<'_>,
    ) -> Result<(), Error> {
        if !blunders.is_empty() {
            writeln!(console, "\n{title}, for proj2 analyze:")?;
        }
        for blunder in blunders {
            let Some([played, better]) = blunder.explain(&self.solver)? else {
                continue;
            };
            writeln!(console, "  {}", blunder.position)?;
            let (why_not, why) = (
                reasons::sentences(&played, console.palette()),
                reasons::sentences(&better, console.palette()),
            );
            console.say(format_args!(
                "    Played {}. {why_not}\n    Better {}. {why}",
                played.column, better.column
            ))?;
        }
        Ok(())
    }

    /// The plainest `blunders`, for programs.
    pub(super) fn plainest_json(&self, blunders: &[Blunder]) -> Result<Vec<PlainestJson>, Error> {
        let object = |blunder: &Blunder| {
            let better = self.solver.hint(&blunder.position.board())?;
            Ok(PlainestJson {
                position: blunder.position.to_string(),
                played: number(blunder.played),
                better: better.map(|(column, _)| number(column)),
            })
        };
        blunders.iter().map(object).collect()
    }
}

/// `column`, counted from 1.
fn number(column: Column) -> usize {
    column.index() + 1
}

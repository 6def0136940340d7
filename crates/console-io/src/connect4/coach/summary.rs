//! A game in a few sentences: how well a side played, and how the game was won.

use connect4_core::{Cells, Side};
use connect4_solver::{Finish, Lesson};

use super::tactics::finish_name;
use crate::Console;
use crate::connect4::words::{columns, side, threats};
use crate::text::{counted, listed};

/// The accuracy of `player`, with the counts behind it.
pub(super) fn accuracy(lesson: &Lesson, player: Side, console: &Console<'_>) -> String {
    let (choices, player) = (lesson.choices(player), side(player, console));
    let (right, turns) = (choices.right, counted(choices.mattered, "turn"));
    match choices.accuracy() {
        Some(accuracy) => {
            format!(
                "{player} accuracy {accuracy:>3}%: right in {right} of {turns} where the choice mattered"
            )
        }
        None => format!("{player} had no turn where the choice mattered"),
    }
}

/// The threats that decided the game and why they could not be met, if it was won.
pub(super) fn how_won(lesson: &Lesson, console: &Console<'_>) -> Option<String> {
    let victory = lesson.victory.as_ref()?;
    let (us, them) = (side(victory.side, console), side(!victory.side, console));
    let (cells, last_two) = (victory.finish.cells(), lesson.review.moves().last_chunk());
    let place = listed(cells, "and");
    let ending = match victory.finish {
        Finish::Zugzwang(_) => {
            format!(
                "by zugzwang: {them} could only play just under a threat, at {}",
                threats(cells)
            )
        }
        Finish::Four(_)
            if last_two.is_some_and(|[under, four]| under.played() == four.played()) =>
        {
            format!("at {place}, which {them} played under")
        }
        Finish::Four(_) => format!("at {place}"),
        finish => format!("with {}, at {place}", finish_name(finish)),
    };
    let mut text = format!("{us} won {ending}.");
    if !victory.closing.is_empty() {
        let closing: Cells = victory.closing.iter().map(|threat| threat.cell).collect();
        text += &format!(
            " By then, {} kept {them} out of {}.",
            threats(closing),
            columns(closing)
        );
    }
    Some(text)
}

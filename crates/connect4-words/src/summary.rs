//! A game in a few sentences: how well a side played, and how the game was won.

use connect4_core::{Board, Side};
use connect4_solver::{Finish, Review};
use game_text::{Palette, counted, listed};

use crate::phrases::{columns, side, threats};
use crate::tactics::finish_name;

/// The accuracy of `player`, with the counts behind it.
pub fn accuracy(review: &Review, player: Side, palette: Palette) -> String {
    let (choices, player) = (review.accuracy(player), side(player, palette));
    let (right, turns) = (choices.right, counted(choices.mattered, "turn"));
    match choices.percent() {
        Some(accuracy) => {
            format!(
                "{player} accuracy {accuracy:>3}%: right in {right} of {turns} where the choice mattered"
            )
        }
        None => format!("{player} had no turn where the choice mattered"),
    }
}

/// The threats that decided the game and why they could not be met, if it was won.
pub fn how_won(review: &Review, palette: Palette) -> Option<String> {
    let victory = review.victory()?;
    let (us, them) = (side(victory.side, palette), side(!victory.side, palette));
    let (cells, last_two) = (victory.finish.cells(), review.moves().last_chunk());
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
        let closing = victory.closing;
        text += &format!(
            " By then, {} kept {them} out of {}.",
            threats(closing),
            columns(closing)
        );
    }
    let is_last_column =
        last_two.is_some_and(|[under, _]| under.board_before().legal_moves().len() == 1);
    if is_last_column && matches!(victory.finish, Finish::Zugzwang(_)) {
        let rows = ["odd", "even"][victory.side.index()];
        text += &format!(
            " Six full columns hold an even number of discs, so the last one's {rows} rows fall to {us}."
        );
    }
    Some(text)
}

/// The story of the four that won the game, if one did, in words that follow the winner's name.
pub(crate) fn how_built(review: &Review, palette: Palette) -> Option<String> {
    let (victory, [.., reply, last]) = (review.victory()?, review.moves()) else {
        return None;
    };
    let (them, threat) = (
        side(!victory.side, palette),
        last.board_after().top(last.played())?,
    );
    let has_it = |board: Board| (victory.four - board.disc_cells(victory.side)).len() <= 1;
    let made = review
        .moves()
        .iter()
        .find(|turn| has_it(turn.board_after()));
    let when = (made.filter(|turn| !has_it(turn.board_before()))).map_or(String::new(), |turn| {
        format!(" from move\u{A0}{}", turn.number())
    });
    let four = Vec::from_iter(victory.four.iter().map(|cell| cell.to_string())).join("-");
    let (others, is_under) = (
        victory.finish.cells() - victory.four,
        reply.played() == last.played(),
    );
    let end = match victory.finish {
        Finish::Zugzwang(_) => "ran out of other moves, and had to play under it".to_owned(),
        Finish::StackedThreats(_) if is_under => {
            format!("had to block {}, just under it", listed(others, "and"))
        }
        Finish::Four(_) if is_under => "played just under it".to_owned(),
        _ if others.is_empty() => "did not block it".to_owned(),
        _ => format!("could not block both that and {}", listed(others, "and")),
    };
    Some(format!(
        "threatened the four {four}{when}, at {threat}. {them} {end}."
    ))
}

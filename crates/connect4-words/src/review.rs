//! The screen that goes through a game, move by move.

use connect4_core::Side;
use connect4_solver::{Mistake, Reason, Review, ReviewedMove};

use crate::phrases::{outlook, quality, side};
use crate::{Voice, lesson, tactics};
use game_text::Palette;
use game_text::{counted, listed, wrap};

/// The most mistakes that are listed.
const LISTED: usize = 5;

/// All of `review`, ending in its lesson.
pub fn screen(review: &Review, palette: Palette) -> String {
    if review.moves().is_empty() {
        return "There are no moves to review.".to_owned();
    }
    format!(
        "{}\n\n{}",
        move_by_move(review, palette),
        lesson::screen(review, palette)
    )
}

/// All of `review` that comes before its lesson.
pub fn move_by_move(review: &Review, palette: Palette) -> String {
    let mut lines =
        vec!["Move  Played  Quality              Better  Then, with best play".to_owned()];
    lines.extend(review.moves().iter().map(|turn| row(turn, review, palette)));
    lines.push(String::new());
    lines.extend(chart(review.moves(), palette));
    lines.extend(Side::ALL.map(|side| accuracy(review, side, palette)));
    lines.extend(mistakes(review, palette));
    lines.join("\n")
}

/// The accuracy of `player`, with the counts behind it.
pub fn accuracy<V: Voice>(review: &Review, player: Side, voice: V) -> String {
    let width = if V::IS_TERMINAL { 3 } else { 0 };
    let (choices, player) = (review.accuracy(player), voice.name(player));
    let (right, turns) = (choices.right, counted(choices.mattered, "turn"));
    match choices.percent() {
        Some(accuracy) => {
            format!(
                "{player} accuracy {accuracy:>width$}%: right in {right} of {turns} where the choice mattered"
            )
        }
        None => format!("{player} had no turn where the choice mattered"),
    }
}

/// The table's row for `turn` of `review`. Its better move agrees with the lesson.
fn row(turn: &ReviewedMove, review: &Review, palette: Palette) -> String {
    let (number, side, column) = (turn.number(), side(turn.side(), palette), turn.played());
    let (tone, quality) = quality(turn);
    let quality = palette.paint(tone, quality);
    let is_lesson = review.lesson().is_some_and(|lesson| lesson.turn == *turn);
    let correction = review.correction().filter(|_| is_lesson);
    let better = correction.map(|better| better.column).or(turn.better());
    let better = better.map_or(String::new(), |column| column.to_string());
    let outlook = outlook(turn.score_after(), palette);
    format!("{number:>4}  {side} {column}     {quality:<21}{better:<8}{outlook}")
}

/// The lines that chart who stood to win after each of `moves`, one character a move.
fn chart(moves: &[ReviewedMove], palette: Palette) -> [String; 4] {
    let line = |label: &str, winner: Option<Side>| {
        let mark = winner.map_or("=".to_owned(), |winner| side(winner, palette).to_string());
        let marks = moves
            .iter()
            .map(|turn| match turn.score_after().winner() == winner {
                true => mark.as_str(),
                false => ".",
            });
        format!("{label:<12}{}", String::from_iter(marks))
    };
    let mut axis = String::new();
    for (offset, turn) in moves.iter().enumerate() {
        if offset == 0 || turn.number() % 5 == 0 && offset > axis.len() {
            axis = format!("{axis:<offset$}{}", turn.number());
        }
    }
    [
        line("X wins", Some(Side::X)),
        line("Draw", None),
        line("O wins", Some(Side::O)),
        format!("After move  {axis}"),
    ]
}

/// The lines that list the latest mistakes that one could have seen.
fn mistakes(review: &Review, palette: Palette) -> Vec<String> {
    let count = review.mistakes().len();
    let mut lines = vec![match count {
        0 => return Vec::new(),
        1..=LISTED => "Mistakes that one could have seen:".to_owned(),
        _ => format!("Mistakes that one could have seen (the last {LISTED} of {count}):"),
    }];
    for mistake in &review.mistakes()[count.saturating_sub(LISTED)..] {
        let (number, what) = (mistake.turn.number(), overlooked(mistake, palette));
        lines.push(wrap(&format!("  Move {number}: {what}.")));
    }
    lines
}

/// What `mistake` overlooked, in one clause.
pub(crate) fn overlooked(mistake: &Mistake, voice: impl Voice) -> String {
    let (us, better) = (
        voice.name(mistake.turn.side()),
        listed(mistake.better.clone(), "or"),
    );
    let fault = match &mistake.reason {
        Reason::Misses(tactic) => format!("missed {}", tactics::name(tactic)),
        Reason::Loses(tactic) => format!("allowed {}", tactics::name(tactic)),
        _ => quality(&mistake.turn).1.to_owned(),
    };
    format!("{us} {fault}; column {better} was better")
}

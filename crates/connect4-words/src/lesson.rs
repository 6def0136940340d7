//! The lesson of a game: how it was won, where it was lost, and one habit.

use connect4_core::{Board, Column};
use connect4_solver::{Correction, Effect, Finish, Mistake, Quality, Reason, Review, Verdict};
use game_text::{Palette, Tone, counted, listed, wrap};

use crate::habit::habit;
use crate::phrases::{four, quality};
use crate::picture::{Mark, Picture};
use crate::{Voice, reasons, tactics, victory};

/// The lesson of `review`, beside the last board and the board of its mistake.
pub fn screen(review: &Review, palette: Palette) -> String {
    let title = palette.paint(Tone::Strong, "Lesson:");
    let ending = format!("{title} {}", victory::sentences(review, palette));
    let turn = turn(review, palette);
    let mut parts = vec![
        (victory::picture(review).with_key(vec![ending])).render(palette),
        match picture(review) {
            Some(picture) => {
                let key = picture.short_key();
                picture.with_key(vec![turn, key]).render(palette)
            }
            None => wrap(&turn),
        },
    ];
    parts.extend(habit(review).map(wrap));
    parts.join("\n")
}

/// Where the learner of `review` went wrong, and what a better move does.
pub(crate) fn turn(review: &Review, voice: impl Voice) -> String {
    let Some((mistake, correction)) = review.lesson().zip(review.correction()) else {
        return faultless(review, voice);
    };
    let turn = &mistake.turn;
    let (board, column) = (turn.board_before(), turn.played());
    let cause = reasons::of(&mistake.reason, &board, column, turn.score(), voice);
    let gift = gift(review, mistake, correction, voice);
    let is_unexplained = cause.is_none() && gift.is_none() && !makes_threat(correction, &board);
    let sentences = [
        opening(review, mistake, voice),
        cause,
        gift,
        detour(review, mistake, voice),
        is_unexplained.then(|| "Nothing short shows why.".to_owned()),
        remedy(mistake, correction, voice),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// The move of `mistake`, and what it cost.
fn opening(review: &Review, mistake: &Mistake, voice: impl Voice) -> Option<String> {
    let turn = &mistake.turn;
    let (us, cell) = (
        voice.name(turn.side()),
        turn.board_after().top(turn.played())?,
    );
    let played = format!("move\u{A0}{}, where {us} played {cell}", turn.number());
    Some(match turn.quality() {
        Quality::FasterLoss => {
            let mut earlier = review.moves().iter().filter(|t| t.number() < turn.number());
            let since = match earlier.rfind(|turn| !turn.quality().keeps_result()) {
                Some(thrown) => format!("move\u{A0}{}", thrown.number()),
                None => "the start".to_owned(),
            };
            format!("In theory {us} was lost from {since}, but the plain mistake came at {played}.")
        }
        Quality::SlowerWin | Quality::Best => format!("There was a faster win at {played}."),
        _ if review.turning_point() == Some(turn) => {
            format!("The game turned at {played} and {}.", quality(turn).1)
        }
        _ => format!("{us}'s last slip was {played} and {}.", quality(turn).1),
    })
}

/// Says that the winner answered `mistake` by taking a cell of a deciding four, if the mistake
/// handed that cell over.
fn gift(
    review: &Review,
    mistake: &Mistake,
    correction: &Correction,
    voice: impl Voice,
) -> Option<String> {
    let (cell, victory) = (correction.gift?, review.victory()?);
    let threat = victory.threats.iter().find(|t| t.four.contains(cell))?;
    let (them, four) = (voice.name(victory.side), four(threat.four));
    match mistake.reason {
        Reason::Loses(_) | Reason::Misses(_) => None,
        _ if threat.since == Some(mistake.turn.number() + 1) => Some(format!(
            "{them} then took {cell}, which made the threat at {}.",
            threat.cell
        )),
        _ => Some(format!("{them} then took {cell}, for the four {four}.")),
    }
}

/// If `mistake` allowed a tactic but the opponent went on to win in another way, this says so.
fn detour(review: &Review, mistake: &Mistake, voice: impl Voice) -> Option<String> {
    let Reason::Loses(tactic) = &mistake.reason else {
        return None;
    };
    let them = voice.name(tactic.side);
    match review
        .victory()
        .filter(|victory| victory.side == tactic.side)
    {
        Some(victory) if (victory.cells() & tactic.finish.cells()).is_empty() => {
            Some(format!("In the game, {them} won in another way."))
        }
        _ => None,
    }
}

/// What the better move does, and what it gets.
fn remedy(mistake: &Mistake, correction: &Correction, voice: impl Voice) -> Option<String> {
    let (board, column) = (mistake.turn.board_before(), correction.column);
    let (verdict, them) = (correction.score.verdict(), voice.name(!mistake.turn.side()));
    let gets = match verdict {
        Verdict::Loss => format!(
            "{them} then needs {} to win, not {}",
            counted(correction.score.moves_to_win()?.into(), "move"),
            mistake.turn.score().moves_to_win()?
        ),
        _ => format!("keeps the {verdict}"),
    };
    let Some(effect) = &correction.effect else {
        let better = listed(mistake.better.clone(), "and");
        return Some(match (verdict, mistake.better.len()) {
            (Verdict::Loss, _) => format!("Column {column} holds out longer, and {gets}."),
            (_, 1) if column == Column::C4 => format!("Only column 4, the centre, {gets}."),
            (_, 1) => format!("Only column {column} {gets}."),
            _ => format!("Columns {better} keep the {verdict}."),
        });
    };
    let does = match (effect, &mistake.reason) {
        (Effect::Wins(tactic), _) => {
            return Some(format!("Column {column} {}.", tactics::deed(tactic, voice)));
        }
        (Effect::Builds(victory), _) => {
            let (threats, end) = reasons::foreseen(victory, &board);
            let us = voice.name(victory.side);
            return Some(match makes_threat(correction, &board) {
                true => format!("Column {column} gives {us} the {threats}, which {end}."),
                false => format!("Column {column} keeps {us}'s {threats}, which {end}."),
            });
        }
        (Effect::Takes(cell), Reason::Loses(tactic)) => {
            let threat = tactic
                .threats()
                .into_iter()
                .find(|t| t.four.contains(*cell));
            match (threat, tactic.finish) {
                (_, Finish::Four(_)) if tactic.line[0] == column => format!("blocks {cell}"),
                (Some(threat), _) if tactic.line[0] != column => {
                    format!("takes {cell}, which breaks {}", four(threat.four))
                }
                _ => format!("takes {cell} first"),
            }
        }
        (Effect::Takes(cell), _) => format!("takes {cell} first"),
        (Effect::Withholds(cell), _) => format!("leaves {cell} out of reach"),
    };
    Some(format!("Column {column} {does}, and {gets}."))
}

/// Whether `correction` makes a new threat on `board` that goes on to win with best play.
fn makes_threat(correction: &Correction, board: &Board) -> bool {
    matches!(&correction.effect, Some(Effect::Builds(victory))
        if victory.threats.iter().any(|threat| threat.since == Some(board.ply() + 1)))
}

/// What there is to say to a learner who made no mistake.
fn faultless(review: &Review, voice: impl Voice) -> String {
    let [us, them] = voice.names(review.learner());
    let Some(first) = review.moves().first() else {
        return String::new();
    };
    let course = match (review.turning_point(), first.score_before().winner()) {
        (Some(turn), _) => format!(
            "The game turned at move {}, where {them} played {} and {}.",
            turn.number(),
            listed(turn.board_after().top(turn.played()), "and"),
            quality(turn).1
        ),
        (None, Some(winner)) if winner == review.learner() => {
            format!("{us} has kept the win from the start.")
        }
        (None, Some(_)) if first.board_before().ply() == 0 => format!(
            "The side that moves first can always force a win, and {them} never let it slip."
        ),
        (None, Some(_)) => format!("{them} had the win from the start, and never let it slip."),
        (None, None) => "It has been a draw with best play all along.".to_owned(),
    };
    format!("{us} threw nothing away. {course}")
}

/// The board before the mistake of `review`, with that move, the better one, and what follows.
pub(crate) fn picture(review: &Review) -> Option<Picture> {
    let (mistake, correction) = review.lesson().zip(review.correction())?;
    let (board, us) = (mistake.turn.board_before(), mistake.turn.side());
    let picture = Picture::new(board, None)
        .marking_moves([mistake.turn.played()], Mark::Played)
        .marking_moves([correction.column], Mark::Good("the better move"));
    Some(match (&mistake.reason, &correction.effect) {
        (Reason::Misses(_), Some(Effect::Wins(tactic))) | (Reason::Loses(tactic), _) => picture
            .with_line(tactic.board, reasons::steps(tactic))
            .with_finish(tactic),
        (Reason::GivesKeyCell(key), _) => picture.marking(key.cells(), Mark::Key),
        (_, Some(Effect::Builds(victory))) => {
            let standing = (victory.threats.iter()).filter(|t| t.since <= Some(board.ply() + 1));
            picture.with_fours(us, standing.copied())
        }
        _ => picture.marking(correction.gift, Mark::Step(1, !us)),
    })
}

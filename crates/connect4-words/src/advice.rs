//! Puts the coach's advice into words, above its board.

use connect4_solver::{Advice, Reason, Verdict};

use crate::phrases::outlook;
use crate::picture::Picture;
use crate::{Voice, plans, reasons, tactics};
use game_text::Palette;
use game_text::{counted, wrap};

/// `opening` and what the move of `advice` does, above a board if that helps.
pub fn screen(opening: &str, advice: &Advice, palette: Palette) -> String {
    let prose = format!("{opening} {}", reasons::sentences(advice, palette));
    let picture = match &advice.reason {
        // The board above shows the plan already.
        Reason::Plan(plan) if plan.step().is_some() => None,
        _ => picture(advice, palette),
    };
    picture.map_or_else(|| wrap(&prose), |picture| picture.under(&prose, palette))
}

/// The board that the reason of `advice` speaks of, if that adds to the words.
pub(crate) fn picture(advice: &Advice, voice: impl Voice) -> Option<Picture> {
    match &advice.reason {
        Reason::AllowsPlan(plan) => {
            let picture = Picture::new(plan.board(), Some(advice.column));
            Some(plans::with_first_move(picture, plan, voice))
        }
        _ => marked(Picture::new(advice.board, None), advice, voice),
    }
}

/// How the move of `advice` compares with the best one, which is not named.
pub fn comparison(advice: &Advice, voice: impl Voice) -> String {
    let &Advice {
        column,
        score,
        best,
        ..
    } = advice;
    let outlook = outlook(best, voice);
    match advice.keeps_result() {
        _ if score == best => format!("{column} is a best move."),
        true => format!("{column} is not best: with the best move, {outlook}."),
        false => format!(
            "{column} throws away the {}: with the best move, {outlook}.",
            best.verdict()
        ),
    }
}

/// Says that another move wins sooner than the move of `advice`, or is empty if there is nothing to
/// say. The text starts with a space, so that it can be appended to a sentence.
pub fn trade_off(advice: &Advice) -> String {
    let (score, best) = (advice.score, advice.best);
    match (&advice.reason, best.moves_to_win()) {
        (Reason::Plan(plan), _) if plan.step().is_some() => String::new(),
        (_, Some(moves)) if score < best => {
            let moves = counted(moves.into(), "move");
            format!(" Another move wins sooner, in {moves}, but this win is easier to follow.")
        }
        _ => String::new(),
    }
}

/// Marks the cells that `advice` mentions on `picture`. Returns `None` if the marks would add
/// nothing to the words.
pub(crate) fn marked(picture: Picture, advice: &Advice, voice: impl Voice) -> Option<Picture> {
    match &advice.reason {
        Reason::Plan(plan) => Some(plans::with_first_move(picture, plan, voice)),
        _ => Some(reasons::marked(picture, advice))
            .filter(Picture::is_telling)
            .map(|picture| picture.with_threats(&advice.board)),
    }
}

/// What to look for in order to find the move of `advice`, which is not named.
pub fn idea(advice: &Advice, voice: impl Voice) -> String {
    let them = voice.name(!advice.board.side_to_move());
    match &advice.reason {
        Reason::Plan(plan) => match plan.step() {
            Some(step) => format!("follow the plan. {}", plans::step(plan, step, voice)),
            None => format!(
                "look for a move that starts a plan.{}",
                plans::why(plan, voice)
            ),
        },
        Reason::Wins(tactic) if tactic.line.len() > 1 => {
            let start = if tactic.is_forced {
                "threats that must be blocked"
            } else {
                "a line in which not every move is forced"
            };
            format!(
                "look for {start}, ending in {}.",
                tactics::finish_name(tactic.finish)
            )
        }
        Reason::Wins(tactic) => {
            format!("look for {}.", tactics::finish_name(tactic.finish))
        }
        Reason::TakesKeyCell(_) => {
            format!("look for the cell that {them} wants most, and take it first.")
        }
        Reason::Blocks => format!("{them} is about to connect four."),
        Reason::Stops { tactic, .. } => {
            format!("{them} is after {}, so defend.", tactics::name(tactic))
        }
        _ => match advice.best.verdict() {
            Verdict::Loss => {
                "the game is lost, so look for the move that holds out longest.".to_owned()
            }
            verdict => {
                let (count, all) = (advice.keepers.len(), advice.board.legal_moves().len());
                format!(
                    "there is no short tactic. The {verdict} is kept by {count} of the {all} moves."
                )
            }
        },
    }
}

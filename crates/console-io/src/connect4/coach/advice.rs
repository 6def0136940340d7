//! Puts the coach's advice into words, and draws it.

use connect4_solver::{Advice, Basis, Plan, Reason, Verdict};

use super::picture::Picture;
use super::{plans, reasons, tactics};
use crate::connect4::words::{keepers, outlook, side};
use crate::text::counted;
use crate::{Console, Result};

/// Says `opening` and what the move of `advice` does, and draws that if it helps.
pub(in crate::connect4) fn print(
    opening: &str,
    advice: &Advice,
    console: &mut Console<'_>,
) -> Result<()> {
    console.say(format_args!("{opening} {}", sentences(advice, console)))?;
    let picture = match &advice.basis {
        // The board above shows the plan already.
        Basis::Plan(plan) if plan.step().is_some() => None,
        Basis::AllowsPlan(plan) => {
            let picture = Picture::new(plan.board(), Some(advice.explanation.column));
            Some(plans::with_first_move(picture, plan, console))
        }
        _ => marked(Picture::new(advice.board, None), advice, console),
    };
    picture.map_or(Ok(()), |picture| picture.draw(console))
}

/// What the move of `advice` does, and where that leads.
pub(super) fn sentences(advice: &Advice, console: &Console<'_>) -> String {
    let Advice {
        board, explanation, ..
    } = advice;
    let end = format!("With best play, {}.", outlook(explanation.score, console));
    match &advice.basis {
        Basis::Plan(plan) => match plan.step() {
            Some(step) => format!(
                "That keeps to the plan. {}",
                plans::step(plan, step, console)
            ),
            None => format!("It starts a plan.\n{}", plans::sentences(plan, console)),
        },
        Basis::Repertoire => format!(
            "It is the repertoire's move, one to know by heart: {}. {end}",
            keepers(&explanation.keepers, Verdict::Win)
        ),
        Basis::MissesWin(attack) => format!("It misses {}. {end}", tactics::name(attack)),
        Basis::AllowsPlan(plan) => {
            let them = side(plan.side(), console);
            format!(
                "It lets {them} start a plan.\n{}",
                plans::sentences(plan, console)
            )
        }
        Basis::MissesPlan(plan) => format!("It passes up a plan that {}. {end}", plans::aim(plan)),
        _ => reasons::sentences(board, explanation, console),
    }
}

/// That a faster win was passed over for the move of `advice`, if one was, as a sentence after a
/// space.
pub(super) fn trade_off(advice: &Advice) -> String {
    let (score, best) = (advice.explanation.score, advice.explanation.best);
    match (&advice.basis, best.moves_to_win()) {
        (Basis::Plan(plan), _) if plan.step().is_some() => String::new(),
        (_, Some(moves)) if score < best => {
            let moves = counted(moves.into(), "move");
            format!(" Another move wins sooner, in {moves}, but this win is easier to follow.")
        }
        _ => String::new(),
    }
}

/// `picture` of the board of `advice` with what it speaks of, if that adds to the words.
pub(super) fn marked(picture: Picture, advice: &Advice, console: &Console<'_>) -> Option<Picture> {
    match &advice.basis {
        Basis::Plan(plan) => Some(plans::with_first_move(picture, plan, console)),
        Basis::Reason => Some(reasons::marked(picture, &advice.board, &advice.explanation))
            .filter(Picture::is_telling)
            .map(|picture| picture.with_threats(&advice.board)),
        _ => None,
    }
}

/// What to look for in order to find the move of `advice`, which is not named.
pub(super) fn idea(advice: &Advice, console: &Console<'_>) -> String {
    let them = side(!advice.board.side_to_move(), console);
    match (&advice.basis, &advice.explanation.reason) {
        (Basis::Plan(plan), _) => match plan.step() {
            Some(step) => format!("follow the plan. {}", plans::step(plan, step, console)),
            None => format!(
                "look for a move that starts a plan. {}",
                plans::ending(plan, console)
            ),
        },
        (_, Reason::Wins(Plan::Attack(attack))) if attack.line.len() > 1 => {
            let start = if attack.is_forced {
                "threats that must be blocked"
            } else {
                "a line in which not every move is forced"
            };
            format!(
                "look for {start}, ending in {}.",
                tactics::finish_name(attack.finish)
            )
        }
        (_, Reason::Wins(Plan::Attack(attack))) => {
            format!("look for {}.", tactics::finish_name(attack.finish))
        }
        (_, Reason::Blocks) => format!("{them} is about to connect four."),
        (_, Reason::Stops { attack, .. }) => {
            format!("{them} is after {}, so defend.", tactics::name(attack))
        }
        _ => match advice.explanation.best.verdict() {
            Verdict::Loss => {
                "the game is lost, so look for the move that holds out longest.".to_owned()
            }
            verdict => {
                let (count, all) = (
                    advice.explanation.keepers.len(),
                    advice.board.legal_moves().len(),
                );
                format!(
                    "there is no short tactic. The {verdict} is kept by {count} of the {all} moves."
                )
            }
        },
    }
}

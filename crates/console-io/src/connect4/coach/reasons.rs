//! Puts the solver's reasons into words, and marks them on the board.

use connect4_core::{Board, Cells};
use connect4_solver::{Alternative, ClosedColumn, Explanation, Plan, Reason, Verdict};

use super::picture::{Mark, Picture};
use super::tactics::{deed, name};
use crate::Console;
use crate::connect4::words::{columns, keepers, outlook, side, threats};

/// What the move of `explanation` does on `board`, and where that leads.
pub(in crate::connect4) fn sentences(
    board: &Board,
    explanation: &Explanation,
    console: &Console<'_>,
) -> String {
    let (us, them) = (
        side(board.side_to_move(), console),
        side(!board.side_to_move(), console),
    );
    let &Explanation {
        column,
        score,
        best,
        ..
    } = explanation;
    let blocks = explanation.blocks.map_or("", |_| "blocks a four and ");
    let end = format!("With best play, {}.", outlook(score, console));
    match &explanation.reason {
        Reason::Wins(Plan::Attack(attack)) if attack.moves() == 1 => {
            "It connects four and wins.".to_owned()
        }
        Reason::Wins(Plan::Attack(attack)) => {
            format!("It {blocks}{}. {end}", deed(attack, console))
        }
        Reason::Loses(Plan::Attack(attack)) => {
            let lead = match explanation.blocks {
                Some(_) => "It blocks a four, but".to_owned(),
                None if score == best => "Nothing holds out longer, but".to_owned(),
                None => format!("After {column},"),
            };
            let reply = format!(
                "{lead} {them} plays {}, which {}.",
                attack.line[0],
                deed(attack, console)
            );
            if attack.moves() == 1 {
                reply
            } else {
                format!("{reply} {end}")
            }
        }
        Reason::Wins(Plan::ClosedColumn(closed)) | Reason::Loses(Plan::ClosedColumn(closed)) => {
            let lead = match explanation.blocks {
                Some(_) => "It blocks a four.".to_owned(),
                None => standing(board, explanation),
            };
            format!("{lead} {end} {}", closed_column(closed, console))
        }
        Reason::Blocks => format!("It blocks {them}'s four, so there is no choice. {end}"),
        Reason::Stops { other, attack, .. } => format!(
            "It {} {}. After {other} instead, {them} plays {}, which {}. After {column}, with best play, {}.",
            if attack.is_only_delayed(score) {
                "delays"
            } else {
                "stops"
            },
            name(attack),
            attack.line[0],
            deed(attack, console),
            outlook(score, console),
        ),
        Reason::KeepsOut(threats) => format!(
            "It keeps out of {}, where {them} would connect four on top. Any other move is as good. {end}",
            columns(*threats)
        ),
        Reason::WastesThreat(threat) => {
            format!(
                "It is just under {us}'s own threat at {threat}, which {them} then blocks. {end}"
            )
        }
        // The attack's move is not named, as a puzzle or a retry is still asking for it.
        Reason::Misses(attack) => format!("It misses {}. {end}", name(attack)),
        Reason::Deep(_) => {
            let pitfall = explanation
                .pitfall()
                .map(|other| pitfall(other, board, console));
            format!(
                "{} {end}{}",
                standing(board, explanation),
                pitfall.unwrap_or_default()
            )
        }
        _ => end,
    }
}

/// How a move with no tactic stands among the others. A wrong move does not give the right ones away.
fn standing(board: &Board, explanation: &Explanation) -> String {
    let verdict = explanation.best.verdict();
    match verdict {
        _ if board.legal_moves().len() == 1 => "It is the only move.".to_owned(),
        Verdict::Loss if explanation.score == explanation.best => {
            "Every move loses, and none holds out longer.".to_owned()
        }
        Verdict::Loss => "Every move loses, but another holds out longer.".to_owned(),
        _ if !explanation.keeps_result() => "No short tactic shows why.".to_owned(),
        _ if explanation.keepers == board.legal_moves() => {
            format!("Every move keeps the {verdict}.")
        }
        _ => format!(
            "There is no short reason: {}.",
            keepers(&explanation.keepers, verdict)
        ),
    }
}

/// What goes wrong after a natural move on `board`, as a sentence after a space.
fn pitfall(other: &Alternative, board: &Board, console: &Console<'_>) -> String {
    let them = side(!board.side_to_move(), console);
    let end = match &other.plan {
        Some(Plan::Attack(attack)) => format!("which {}", deed(attack, console)),
        _ => format!("and {}", outlook(other.score, console)),
    };
    format!(
        " After the natural {} instead, {them} answers {}, {end}.",
        other.column, other.reply
    )
}

/// How one best line ends, where a threat on the board decides it.
fn closed_column(closed: &ClosedColumn, console: &Console<'_>) -> String {
    let (us, them) = (side(closed.side, console), side(!closed.side, console));
    let cause = match closed.by_zugzwang {
        true => format!("{them} runs out of spare moves and has"),
        false => format!("a second threat forces {them}"),
    };
    let threat = threats(Cells::from_iter([closed.threat]));
    format!("In one such line, {cause} to play under {us}'s threat at {threat}.")
}

/// `picture` of `board`, with the move of `explanation` and what its reason speaks of.
pub(super) fn marked(picture: Picture, board: &Board, explanation: &Explanation) -> Picture {
    let (column, us) = (explanation.column, board.side_to_move());
    let answered = |first, attack: &connect4_solver::Attack| {
        let line = [&[first], &attack.line[..]].concat();
        (picture.clone()).with_line(*board, &line, !us, attack.finish.cells())
    };
    let (owner, cells) = match &explanation.reason {
        Reason::Wins(Plan::Attack(attack)) => {
            return picture.with_line(*board, &attack.line, us, attack.finish.cells());
        }
        Reason::Loses(Plan::Attack(attack)) => return answered(column, attack),
        Reason::Stops { other, attack, .. } => {
            return answered(*other, attack)
                .with_notes([format!("This is the line after {other}.")]);
        }
        Reason::Wins(Plan::ClosedColumn(closed)) | Reason::Loses(Plan::ClosedColumn(closed)) => {
            (closed.side, Cells::from_iter([closed.threat]))
        }
        Reason::KeepsOut(threats) => (!us, *threats),
        Reason::WastesThreat(threat) => (us, Cells::from_iter([*threat])),
        _ => (us, Cells::default()),
    };
    (picture.with_line(*board, &[column], owner, Cells::default()))
        .marking(cells, Mark::Threat(owner))
}

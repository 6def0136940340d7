//! Puts the solver's reasons into words, and marks them on the board.

use connect4_core::{Board, Cells, Columns};
use connect4_solver::{Advice, Alternative, ClosedColumn, Reason, Tactic, Verdict};
use game_text::{Palette, listed};

use crate::phrases::{columns, keepers, outlook, side, threats};
use crate::picture::{Mark, Picture};
use crate::tactics::{deed, name};
use crate::{key_cell, plans};

/// What the move of `advice` does, and where that leads.
pub fn sentences(advice: &Advice, palette: Palette) -> String {
    let board = &advice.board;
    let (us, them) = (
        side(board.side_to_move(), palette),
        side(!board.side_to_move(), palette),
    );
    let &Advice {
        column,
        score,
        best,
        ..
    } = advice;
    let blocks = if advice.blocks() {
        "blocks a four and "
    } else {
        ""
    };
    let end = format!("With best play, {}.", outlook(score, palette));
    match &advice.reason {
        Reason::Wins(tactic) if tactic.moves() == 1 => "It connects four and wins.".to_owned(),
        Reason::Wins(tactic) => {
            format!("It {blocks}{}. {end}", deed(tactic, palette))
        }
        Reason::Loses(tactic) => {
            let lead = match advice.blocks() {
                true => "It blocks a four, but".to_owned(),
                false if score == best => "Nothing holds out longer, but".to_owned(),
                false => format!("After {column},"),
            };
            let reply = format!(
                "{lead} {them} plays {}, which {}.",
                tactic.line[0],
                deed(tactic, palette)
            );
            if tactic.moves() == 1 {
                reply
            } else {
                format!("{reply} {end}")
            }
        }
        Reason::ClosedColumn(closed) => {
            let lead = match advice.blocks() {
                true => "It blocks a four.".to_owned(),
                false => standing(advice),
            };
            format!("{lead} {end} {}", closed_column(closed, palette))
        }
        Reason::Blocks => format!("It blocks {them}'s four, so there is no choice. {end}"),
        Reason::Stops { other, tactic } => format!(
            "It {} {}. After {other} instead, {them} plays {}, which {}. After {column}, with best play, {}.",
            if tactic.is_only_delayed(score) {
                "delays"
            } else {
                "stops"
            },
            name(tactic),
            tactic.line[0],
            deed(tactic, palette),
            outlook(score, palette),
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
        // The tactic's move is not named, as a puzzle or a retry is still asking for it.
        Reason::Misses(tactic) => format!("It misses {}. {end}", name(tactic)),
        Reason::GivesKeyCell(key) => format!(
            "{} {} {end}",
            key_cell::handed_over(board, *key, score, palette),
            key_cell::worth(board, &board.play(column).unwrap_or(*board), key.cell(), !board.side_to_move(), palette),
        ),
        Reason::TakesKeyCell(other) => board.landing(column).map_or(end.clone(), |cell| format!(
            "It takes {cell}, the key cell: {}. After {} instead, {them} takes it and {}. {} After {column}, with best play, {}.",
            keepers(&advice.keepers, best.verdict()),
            other.column,
            key_cell::gains(other.score),
            key_cell::worth(board, board, cell, board.side_to_move(), palette),
            outlook(score, palette),
        )),
        Reason::Deep(other) => {
            let pitfall = other.as_ref().map(|other| pitfall(other, board, palette));
            format!("{} {end}{}", standing(advice), pitfall.unwrap_or_default())
        }
        Reason::LeavesBestCell(cell) => format!("{} {end}", key_cell::best_left(board, column, *cell)),
        Reason::LeavesWinningCell(cell) => format!("It leaves {cell} to {them}. {end}"),
        Reason::AllowsThreat(cell) => format!("It lets {them} make a threat at {cell}. {end}"),
        Reason::Plan(plan) => match plan.step() {
            Some(step) => format!(
                "That keeps to the plan. {}",
                plans::step(plan, step, palette)
            ),
            None => format!("It starts a plan.\n{}", plans::sentences(plan, palette)),
        },
        Reason::AllowsPlan(plan) => format!(
            "It lets {them} start a plan.\n{}",
            plans::sentences(plan, palette)
        ),
        Reason::MissesPlan(plan) => format!("It passes up a plan that {}. {end}", plans::aim(plan)),
    }
}

/// How a move with no tactic stands among the others. A wrong move does not give the right ones away.
fn standing(advice: &Advice) -> String {
    let board = &advice.board;
    let verdict = advice.best.verdict();
    let others: Columns = board
        .legal_moves()
        .filter(|&c| !advice.keepers.contains(c))
        .collect();
    match verdict {
        _ if board.legal_moves().len() == 1 => "It is the only move.".to_owned(),
        Verdict::Loss if advice.score == advice.best => {
            "Every move loses, and none holds out longer.".to_owned()
        }
        Verdict::Loss => "Every move loses, but another holds out longer.".to_owned(),
        _ if !advice.keeps_result() => "No short tactic shows why.".to_owned(),
        _ if others.is_empty() => {
            format!("Every move keeps the {verdict}.")
        }
        _ if others.len() == 1 && advice.keepers.len() > 2 => format!(
            "Every move but {} keeps the {verdict}.",
            listed(others, "and")
        ),
        _ => format!(
            "There is no short reason: {}.",
            keepers(&advice.keepers, verdict)
        ),
    }
}

/// What goes wrong after a natural move on `board`, as a sentence after a space.
fn pitfall(other: &Alternative, board: &Board, palette: Palette) -> String {
    let them = side(!board.side_to_move(), palette);
    let end = match &other.tactic {
        Some(tactic) => format!("which {}", deed(tactic, palette)),
        _ => format!("and {}", outlook(other.score, palette)),
    };
    format!(
        " After {} instead, {them} answers {}, {end}.",
        other.column, other.reply
    )
}

/// How one best line ends, where a threat on the board decides it.
fn closed_column(closed: &ClosedColumn, palette: Palette) -> String {
    let (us, them) = (side(closed.side, palette), side(!closed.side, palette));
    let cause = match closed.by_zugzwang {
        true => format!("{them} runs out of spare moves and has"),
        false => format!("a second threat forces {them}"),
    };
    let threat = threats(Cells::from_iter([closed.threat]));
    format!("In one such line, {cause} to play under {us}'s threat at {threat}.")
}

/// `picture` of the board of `advice`, with its move and what its reason speaks of.
pub(crate) fn marked(picture: Picture, advice: &Advice) -> Picture {
    let board = &advice.board;
    let (column, us) = (advice.column, board.side_to_move());
    let answered = |first, tactic: &Tactic| {
        let line = [&[first], &tactic.line[..]].concat();
        (picture.clone()).with_line(*board, &line, !us, tactic.finish.cells())
    };
    let (owner, cells) = match &advice.reason {
        Reason::Wins(tactic) => {
            return picture.with_line(*board, &tactic.line, us, tactic.finish.cells());
        }
        Reason::Loses(tactic) => return answered(column, tactic),
        Reason::Stops { other, tactic } => {
            return answered(*other, tactic)
                .with_notes([format!("This is the line after {other}.")]);
        }
        Reason::GivesKeyCell(key) => {
            let picture = picture.with_line(*board, &[column], us, Cells::default());
            let picture = picture
                .marking(key_cell::cells(*key), Mark::Key)
                .with_threats(board);
            return key_cell::with_fours(
                picture,
                &board.play(column).unwrap_or(*board),
                key.cell(),
                !us,
            );
        }
        Reason::LeavesBestCell(cell) => {
            let picture = picture
                .with_line(*board, &[column], us, Cells::default())
                .marking([*cell], Mark::Key);
            return key_cell::with_fours(
                picture,
                &board.play(column).unwrap_or(*board),
                *cell,
                !us,
            );
        }
        Reason::TakesKeyCell(_) => {
            let picture = picture.marking_moves([column], Mark::Key);
            return board
                .landing(column)
                .into_iter()
                .fold(picture, |picture, cell| {
                    key_cell::with_fours(picture, board, cell, us)
                });
        }
        Reason::ClosedColumn(closed) => (closed.side, Cells::from_iter([closed.threat])),
        Reason::KeepsOut(threats) => (!us, *threats),
        Reason::WastesThreat(threat) => (us, Cells::from_iter([*threat])),
        _ => (us, Cells::default()),
    };
    (picture.with_line(*board, &[column], owner, Cells::default()))
        .marking(cells, Mark::Threat(owner))
}

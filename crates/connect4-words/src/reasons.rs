//! Puts the solver's reasons into words, and marks them on the board.

use connect4_core::{Board, Cells, Column, Columns};
use connect4_solver::{
    Advice, Alternative, KeyCell, Pattern, Reason, Score, Tactic, Threat, Verdict, Victory,
};
use game_text::listed;

use crate::phrases::{four, keepers, outlook, threat};
use crate::picture::{Mark, Picture};
use crate::tactics::{deed, name};
use crate::{Voice, plans};

/// What the move of `advice` does, and where that leads.
pub fn sentences(advice: &Advice, voice: impl Voice) -> String {
    let words = cause(advice, voice).unwrap_or_else(|| standing(advice));
    let outlook = outlook(advice.score, voice);
    match &advice.reason {
        Reason::Wins(tactic) | Reason::Loses(tactic) if tactic.moves() == 1 => words,
        Reason::Plan(_) | Reason::AllowsPlan(_) => words,
        Reason::Stops { .. } | Reason::TakesKeyCell(_) => {
            format!(
                "{words} After {}, with best play, {outlook}.",
                advice.column
            )
        }
        Reason::Deep(Some(other)) => {
            let pitfall = pitfall(other, &advice.board, voice);
            format!("{words} With best play, {outlook}. {pitfall}")
        }
        _ => format!("{words} With best play, {outlook}."),
    }
}

/// What the move of `advice` does, or `None` if nothing short shows why it is good or bad.
pub fn cause(advice: &Advice, voice: impl Voice) -> Option<String> {
    let (board, column) = (&advice.board, advice.column);
    let words = of(&advice.reason, board, column, advice.score, voice)?;
    Some(match &advice.reason {
        Reason::Loses(_) if advice.blocks() => {
            format!("It blocks a four, but that is not enough. {words}")
        }
        Reason::Wins(_) | Reason::ClosedColumn(_) if advice.blocks() => {
            format!("It blocks a four. {words}")
        }
        Reason::Loses(_) if advice.score == advice.best => {
            format!("Nothing holds out longer. {words}")
        }
        Reason::ClosedColumn(_) if advice.keeps_result() => format!("{} {words}", standing(advice)),
        _ => words,
    })
}

/// `reason` in words, for playing `column` on `board` with this `score`. Hints and lessons share them.
pub(crate) fn of(
    reason: &Reason,
    board: &Board,
    column: Column,
    score: Score,
    voice: impl Voice,
) -> Option<String> {
    let [us, them] = voice.names(board.side_to_move());
    Some(match reason {
        Reason::Wins(tactic) if tactic.moves() == 1 => "It connects four and wins.".to_owned(),
        Reason::Wins(tactic) => format!("It {}.", deed(tactic, voice)),
        Reason::Loses(tactic) if tactic.moves() == 1 => {
            loss_at_once(board, column, tactic.finish.cells(), voice)?
        }
        Reason::Loses(tactic) => {
            let reply = tactic.board.landing(tactic.line[0])?;
            let on_top = if reply.column == column {
                " on top of it"
            } else {
                ""
            };
            format!(
                "It lets {them} play {reply}{on_top}, which {}.",
                deed(tactic, voice)
            )
        }
        // The tactic's move is not named, as a puzzle or a retry is still asking for it.
        Reason::Misses(tactic) => {
            let threats = board.threat_cells(!board.side_to_move());
            let loss = loss_at_once(board, column, threats, voice);
            let loss = loss.map(|loss| format!(" {loss}")).unwrap_or_default();
            format!("It misses {}.{loss}", name(tactic))
        }
        Reason::Blocks => format!("It blocks {them}'s four, so there is no choice."),
        Reason::Stops { other, tactic } => format!(
            "It {} {}. After {other} instead, {them} plays {}, which {}.",
            if tactic.is_only_delayed(score) {
                "delays"
            } else {
                "stops"
            },
            name(tactic),
            tactic.board.landing(tactic.line[0])?,
            deed(tactic, voice),
        ),
        Reason::ClosedColumn(victory) => {
            let (standing, end) = foreseen(victory, board);
            format!("{}'s {standing} then {end}.", voice.name(victory.side))
        }
        Reason::WastesThreat(cell) => format!(
            "It is just under {us}'s own threat at {}, so {them} can block it.",
            threat(&Threat::on(board, board.side_to_move(), *cell)?)
        ),
        Reason::GivesKeyCell(key) => {
            let (deed, it) = match key {
                KeyCell::Left(cell) => (format!("leaves {cell} free"), "that cell"),
                KeyCell::Opened(cell) => (format!("makes {cell} playable"), "that cell"),
                KeyCell::Either { left, opened } => (
                    format!("leaves {left} free and makes {opened} playable"),
                    "one of them",
                ),
            };
            format!(
                "It {deed}, and {them} {} only by taking {it}.",
                gains(score)
            )
        }
        Reason::TakesKeyCell(other) => format!(
            "It takes the key cell, {}, as the one move that keeps the {}. After {} instead, {them} takes it and {}.",
            board.landing(column)?,
            score.verdict(),
            other.column,
            gains(other.score),
        ),
        Reason::Plan(plan) => match plan.step() {
            Some(step) => format!("That keeps to the plan. {}", plans::step(plan, step, voice)),
            None => format!("It starts a plan.\n{}", plans::sentences(plan, voice)),
        },
        Reason::AllowsPlan(plan) => {
            format!(
                "It lets {them} start a plan.\n{}",
                plans::sentences(plan, voice)
            )
        }
        Reason::Deep(_) => return None,
    })
}

/// If playing `column` on `board` lets the other side win at once at one of its `threats`, this
/// gives the sentence that says so and names the four.
fn loss_at_once(
    board: &Board,
    column: Column,
    threats: Cells,
    voice: impl Voice,
) -> Option<String> {
    let after = board.play(column).ok()?;
    let cell = (threats.iter()).find(|&cell| after.landing(cell.column) == Some(cell))?;
    let four = four(Threat::on(&after, after.side_to_move(), cell)?.four);
    let them = voice.name(after.side_to_move());
    Some(match cell.column == column {
        true => format!("It lets {them} play {cell} on top of it, which connects {four}."),
        false => format!("It fails to block {cell}, where {them} connects {four}."),
    })
}

/// Two phrases about the `victory` in which best play ends. The first names the threats that exist
/// once the next move on `board` is played, as in `threat at e2 (…)`. The second says what comes of
/// them, as in `wins by zugzwang in best play`.
pub(crate) fn foreseen(victory: &Victory, board: &Board) -> (String, String) {
    let (standing, later): (Vec<&Threat>, _) =
        (victory.threats.iter()).partition(|threat| threat.since <= Some(board.ply() + 1));
    let (noun, wins) = match standing.len() {
        1 => ("threat", "wins"),
        _ => ("threats", "win"),
    };
    let how = match (victory.pattern, later.is_empty()) {
        (Pattern::Zugzwang, _) => " by zugzwang",
        (_, true) => " as one above another",
        (_, false) => "",
    };
    let help = match listed(later.iter().map(|threat| threat.cell), "and") {
        cells if cells.is_empty() => cells,
        cells => format!(", with {cells} to come"),
    };
    (
        format!(
            "{noun} at {}",
            listed(standing.into_iter().map(threat), "and")
        ),
        format!("{wins}{how} in best play{help}"),
    )
}

/// What the other side gets after a move with this `score`.
fn gains(score: Score) -> &'static str {
    score.winner().map_or("holds the draw", |_| "wins")
}

/// How a move with no tactic compares with the other moves. If the move is wrong, the words do not
/// reveal the right ones.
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
        _ if others.is_empty() => format!("Every move keeps the {verdict}."),
        _ if others.len() == 1 && advice.keepers.len() > 2 => {
            format!(
                "Every move but {} keeps the {verdict}.",
                listed(others, "and")
            )
        }
        _ => format!(
            "No short tactic decides it: {}.",
            keepers(&advice.keepers, verdict)
        ),
    }
}

/// What goes wrong after a natural move on `board`.
fn pitfall(other: &Alternative, board: &Board, voice: impl Voice) -> String {
    let them = voice.name(!board.side_to_move());
    let end = match &other.tactic {
        Some(tactic) => format!("which {}", deed(tactic, voice)),
        _ => format!("and {}", outlook(other.score, voice)),
    };
    format!(
        "After {} instead, {them} answers {}, {end}.",
        other.column, other.reply
    )
}

/// The moves of `tactic` that get a number on the board. A four is marked as a threat instead.
pub(crate) fn steps(tactic: &Tactic) -> &[Column] {
    if tactic.moves() == 1 {
        &[]
    } else {
        &tactic.line
    }
}

/// Marks the move of `advice` on `picture`, along with the cells that its reason mentions.
pub(crate) fn marked(picture: Picture, advice: &Advice) -> Picture {
    let (board, us) = (&advice.board, advice.board.side_to_move());
    let answered = |picture: Picture, first, tactic: &Tactic| {
        let line = [&[first], steps(tactic)].concat();
        picture.with_line(*board, &line).with_finish(tactic)
    };
    let played = picture.clone().with_line(*board, &[advice.column]);
    match &advice.reason {
        Reason::Wins(tactic) => picture.with_line(*board, &tactic.line).with_finish(tactic),
        Reason::Loses(tactic) => answered(picture, advice.column, tactic),
        Reason::Stops { other, tactic } => answered(picture, *other, tactic)
            .with_notes([format!("This is the line after {other}.")]),
        Reason::GivesKeyCell(key) => played.marking(key.cells(), Mark::Key),
        Reason::ClosedColumn(victory) => {
            let standing = (victory.threats.iter()).filter(|t| t.since <= Some(board.ply() + 1));
            played.with_fours(victory.side, standing.copied())
        }
        Reason::WastesThreat(cell) => played.with_fours(us, Threat::on(board, us, *cell)),
        _ => played,
    }
}

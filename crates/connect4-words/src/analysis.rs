//! What is said of a whole position: where each column leads, its threats, and that it has no plan.

use std::fmt::Display;

use connect4_core::{Board, Cell, Column, Side};
use connect4_solver::{Advice, Analysis, Score, Verdict};

use crate::phrases::{outlook, parity, side};
use crate::picture::Picture;
use crate::{Voice, advice, reasons};
use game_text::Palette;
use game_text::Tone;
use game_text::{listed, wrap};

/// The analysis screen: `picture`, the verdict from `columns` under each column, and then the move
/// of `hint` with its reason. `picture` must show the board of `hint`.
pub fn screen(picture: Picture, columns: &Analysis, hint: &Advice, palette: Palette) -> String {
    let picture = picture.wide();
    let picture =
        advice::marked(picture.clone(), hint, palette).unwrap_or(picture.with_threats(&hint.board));
    let us = side(hint.board.side_to_move(), palette);
    let scores = Column::ALL.map(|column| columns.get(column));
    let verdicts = scores.map(|score| match score.map(Score::verdict) {
        Some(Verdict::Win) => palette.paint(Tone::Good, "win"),
        Some(Verdict::Draw) => palette.paint(Tone::Fair, "draw"),
        Some(Verdict::Loss) => palette.paint(Tone::Bad, "loss"),
        None => palette.paint(Tone::Strong, "full"),
    });
    let mut lines = vec![
        picture.render(palette),
        format!("{}   for {us}", under_columns(verdicts)),
    ];

    let distances = scores.map(|score| score.and_then(Score::moves_to_win));
    if distances.iter().any(Option::is_some) {
        let distances = distances.map(|moves| moves.map_or(String::new(), |m| format!("{m} ")));
        lines.push(format!("{}   in this many moves", under_columns(distances)));
    }
    let marks = scores.map(|score| if score == Some(hint.best) { "best" } else { "" });
    lines.push(under_columns(marks).trim_end().to_owned());
    lines.push(format!(
        "{us} to move. With best play, {}.",
        outlook(hint.best, palette)
    ));
    let (trade_off, reason) = (advice::trade_off(hint), reasons::sentences(hint, palette));
    lines.push(wrap(&format!("Play {}.{trade_off} {reason}", hint.column)));
    lines.join("\n")
}

/// A line with one word of up to four letters under each column of a wide [`Picture`].
fn under_columns(words: [impl Display; 7]) -> String {
    "  ".to_owned() + &words.map(|word| format!(" {word:>4}")).concat()
}

/// Lists the threats on `board`, with one line for each side, or a single line if there are none.
pub fn threats(board: &Board, voice: impl Voice) -> String {
    if Side::ALL
        .iter()
        .all(|&side| board.threat_cells(side).is_empty())
    {
        return "Neither side has a threat: an empty cell that would connect four.".to_owned();
    }
    let place = |cell: Cell| match board.landing(cell.column) == Some(cell) {
        true => format!("{cell} (playable now)"),
        false => format!("{cell} ({} row)", parity(cell)),
    };
    let line = |owner: Side| {
        let (cells, owner) = (board.threat_cells(owner), voice.name(owner));
        match cells.is_empty() {
            true => format!("{owner} has no threat."),
            false => format!(
                "{owner} threatens {}.",
                listed(cells.iter().map(place), "and")
            ),
        }
    };
    Side::ALL.map(line).join("\n")
}

/// Says that the coach finds no plan for `board`, and where its `score` leads.
pub fn no_plan(board: &Board, score: Score, voice: impl Voice) -> String {
    format!(
        "{} has no plan here: the coach finds no simple rule that beats or holds every defence. \
         With best play, {}. There may be one in a move or two.",
        voice.name(score.winner().unwrap_or(board.side_to_move())),
        outlook(score, voice),
    )
}

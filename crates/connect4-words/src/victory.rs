//! The first part of a lesson: how the game was won.

use connect4_core::{Board, Cell, Row};
use connect4_solver::{Pattern, Review, Threat, Victory};
use game_text::listed;

use crate::Voice;
use crate::phrases::{four, outlook, parity, threat};
use crate::picture::Picture;
use crate::tactics::at_once;

/// How the game of `review` was won, or else how it stands.
pub(crate) fn sentences(review: &Review, voice: impl Voice) -> String {
    let Some(last) = review.moves().last() else {
        return "There are no moves to review.".to_owned();
    };
    let outlook = outlook(last.score_after(), voice);
    match review.victory() {
        Some(victory) => how_won(review, victory, voice),
        None if last.board_after().status().is_over() => format!("The game is over: {outlook}."),
        None => format!("The game is not over. With best play, {outlook}."),
    }
}

/// The last board of `review`, with the fours that decided the game.
pub(crate) fn picture(review: &Review) -> Picture {
    let last = review.moves().last();
    let picture = last.map_or(Picture::new(Board::new(), None), |last| {
        Picture::new(last.board_after(), Some(last.played()))
    });
    match review.victory() {
        Some(victory) => picture.with_fours(victory.side, victory.threats.iter().copied()),
        None => picture,
    }
}

/// The pattern of `victory`, its threats, and why they could not be met.
fn how_won(review: &Review, victory: &Victory, voice: impl Voice) -> String {
    let [us, them] = voice.names(victory.side);
    let (threats, number) = (origins(review, &victory.threats), victory.board.ply() + 1);
    let (a_threat, it) = match victory.threats.len() {
        1 => ("a threat", "it"),
        _ => ("threats", "them"),
    };
    let (lasting, second): (Vec<Threat>, _) =
        (victory.threats.iter()).partition(|threat| Some(threat.cell) == victory.lasting);
    let story = match victory.pattern {
        _ if !lasting.is_empty() => format!(
            "with a lasting threat at {}. {them} could not play just under it, and was running out of safe moves. {} {us} ended it sooner, by also threatening {}.",
            origins(review, &lasting),
            last_column(lasting[0].cell, &us),
            origins(review, &second),
        ),
        Pattern::Unblocked => {
            format!("with {a_threat} at {threats}. {them} did not block {it} at move {number}.")
        }
        Pattern::PlayedUnder => {
            format!("with {a_threat} at {threats}. {them} played just under it at move {number}.")
        }
        Pattern::OpenThree => {
            format!("with an open three: threats at {threats}. {them} could block only one.")
        }
        Pattern::DoubleThreat => format!(
            "with {}, at {threats}. {them} could block only one.",
            at_once(victory.threats.len())
        ),
        Pattern::StackedThreats => format!(
            "with one threat above another, at {threats}. {them} had to block the lower one, which makes the upper one playable."
        ),
        Pattern::Zugzwang => format!(
            "by zugzwang: {them} ran out of safe moves. {us} had {a_threat} at {threats}. {them} could not play just under {it}, and had no other move left at move {number}. {}",
            count(victory, voice)
        ),
    };
    let reserves = victory.reserves.iter();
    let opened = reserves.filter_map(|cell| Threat::on(&victory.board, victory.side, cell));
    let more = match victory.pattern {
        _ if victory.reserves.is_empty() => String::new(),
        Pattern::Zugzwang => format!(
            " Without {}, {us} would still have won, at {}.",
            listed(victory.cells(), "and"),
            listed(victory.reserves, "or")
        ),
        _ => format!(
            " {them}'s move also made the threat at {} playable.",
            listed(opened.map(|opened| threat(&opened)), "and")
        ),
    };
    format!("{us} won {story}{more}")
}

/// `threats` with their fours, and the moves of `review` that made them.
fn origins(review: &Review, threats: &[Threat]) -> String {
    let maker = |threat: &Threat| {
        let turn = (review.moves().iter()).find(|turn| Some(turn.number()) == threat.since)?;
        let cell = turn.board_after().top(turn.played())?;
        Some(format!("made by {cell} at move\u{A0}{}", turn.number()))
    };
    if let [first, _, ..] = threats
        && threats.iter().all(|threat| threat.since == first.since)
        && let Some(made) = maker(first)
    {
        let all = if threats.len() == 2 { "both" } else { "all" };
        return format!(
            "{}, {all} {made}",
            listed(threats.iter().map(threat), "and")
        );
    }
    let each = threats.iter().map(|one| match maker(one) {
        Some(made) => format!("{} ({}, {made})", one.cell, four(one.four)),
        None => threat(one),
    });
    listed(each, "and")
}

/// Why it was the loser who ran out of moves in the zugzwang of `victory`.
fn count(victory: &Victory, voice: impl Voice) -> String {
    let [us, them] = voice.names(victory.side);
    if let [only] = victory.threats[..] {
        return last_column(only.cell, &us);
    }
    // A threat closes the cell under it, itself, and those above.
    let closed = victory.cells().iter().map(|cell| {
        let count = Row::ALL.len() + 1 - cell.row.index();
        format!("{count} cells in column\u{A0}{}", cell.column)
    });
    let rows = match odd_threats(victory)[..] {
        [] => " Threats in even rows keep the count even.".to_owned(),
        [cell] => format!(" The count is odd because {cell} is in an odd row."),
        [_, _] => {
            " One threat in an odd row would make the count odd, but two cancel out.".to_owned()
        }
        _ => String::new(),
    };
    let played = victory.board.ply();
    format!(
        "The threats shut off {}, leaving {played} safe ones. That is {}, so {them}, who moved {}, ran out first.{rows}",
        listed(closed, "and"),
        ["even", "odd"][played % 2],
        ["first", "second"][played % 2],
    )
}

/// The sentence that explains why the side called `name` gets `cell` if its column is the last to
/// fill: the parity of the row decides.
fn last_column(cell: Cell, name: &str) -> String {
    format!(
        "The other six columns hold 36 discs, an even number, so the {} rows of the last one fall to {name}, and {cell} is in row\u{A0}{}.",
        parity(cell),
        cell.row,
    )
}

/// The threats of `victory` that are in odd rows.
pub(crate) fn odd_threats(victory: &Victory) -> Vec<Cell> {
    Vec::from_iter((victory.cells().iter()).filter(|&cell| parity(cell) == "odd"))
}

//! Puts a key cell into words, and shows what it is worth.

use std::collections::HashSet;

use connect4_core::{Board, Cell, Cells, Column, Side};
use connect4_solver::{KeyCell, Score, open_fours};
use game_text::{Palette, counted};

use crate::phrases::{side, threats};
use crate::picture::{Mark, Picture};

/// What decides a move on `board` that hands over `key`, and has this `score`.
pub fn handed_over(board: &Board, key: KeyCell, score: Score, palette: Palette) -> String {
    let (them, gains) = (side(!board.side_to_move(), palette), gains(score));
    match key {
        KeyCell::Left(cell) => format!(
            "{cell} decides it: the move leaves it free, and {them} {gains} only by taking it."
        ),
        KeyCell::Opened(cell) => format!(
            "{cell} decides it: the move makes it playable, and {them} {gains} only by taking it."
        ),
        KeyCell::Either { left, opened } => format!(
            "The move leaves {left} free, and makes {opened} playable. Those two decide it: {them} {gains} by taking one, and in no other way."
        ),
    }
}

/// That playing `column` on `board` leaves the `best` cell, and what each is worth.
pub(crate) fn best_left(board: &Board, column: Column, best: Cell) -> String {
    let played = board.landing(column).unwrap_or(best);
    let count = |cell| {
        let fours = Side::ALL.map(|side| open_fours(board, cell, side)).concat();
        HashSet::<Cells>::from_iter(fours).len()
    };
    format!(
        "That passes up the best cell, {best}: {} of the fours that are still possible run through it, and {} through {played}.",
        count(best),
        count(played)
    )
}

/// What the other side gets after a move with this `score`.
pub(crate) fn gains(score: Score) -> &'static str {
    score.winner().map_or("holds the draw", |_| "wins")
}

/// What `cell` is worth, first to `taker`: the threats that it makes, or else its fours. The other side's
/// move from `before` to `board` does not count for that side, if it could have taken the cell instead.
pub(crate) fn worth(
    before: &Board,
    board: &Board,
    cell: Cell,
    taker: Side,
    palette: Palette,
) -> String {
    let could_take = before.landing(cell.column) == Some(cell);
    let made = |owner: Side| {
        let board = if could_take && owner != taker {
            before
        } else {
            board
        };
        threats_through(board, cell, owner) - board.threat_cells(owner)
    };
    let [first, second] = [taker, !taker].map(|owner| side(owner, palette));
    let [ours, theirs] = [taker, !taker].map(|owner| open_fours(board, cell, owner).len());
    match (made(taker), made(!taker)) {
        (cells, _) if !cells.is_empty() => {
            format!("With {cell}, {first} threatens {}.", threats(cells))
        }
        (_, cells) if !cells.is_empty() => {
            format!("With {cell}, {second} would threaten {}.", threats(cells))
        }
        _ if ours == 0 => format!(
            "With {cell}, {first} blocks {} that {second} could make.",
            counted(theirs, "four")
        ),
        _ => format!(
            "{cell} is in {} that {first} can still make, and {theirs} of {second}'s.",
            counted(ours, "four")
        ),
    }
}

/// The threats that a disc of `owner` in `cell` is part of on `board`.
fn threats_through(board: &Board, cell: Cell, owner: Side) -> Cells {
    let fours = open_fours(board, cell, owner).into_iter();
    let missing = fours.map(|four| missing(board, four, cell, owner));
    missing.filter(|cells| cells.len() == 1).flatten().collect()
}

/// The cells of `four` that `owner` lacks on `board` once it has `cell`.
fn missing(board: &Board, four: Cells, cell: Cell, owner: Side) -> Cells {
    four - board.disc_cells(owner) - Cells::from_iter([cell])
}

/// The cells of `key`.
pub(crate) fn cells(key: KeyCell) -> Cells {
    match key {
        KeyCell::Either { left, opened } => Cells::from_iter([left, opened]),
        _ => Cells::from_iter([key.cell()]),
    }
}

/// `picture` with the fours through `cell` that `taker` is nearest to on `board`, if it has begun any.
pub(crate) fn with_fours(picture: Picture, board: &Board, cell: Cell, taker: Side) -> Picture {
    let fours = open_fours(board, cell, taker);
    let missing = fours.iter().map(|&four| missing(board, four, cell, taker));
    let fewest = missing
        .clone()
        .map(Cells::len)
        .min()
        .filter(|&cells| cells < 3);
    picture.marking(
        missing
            .filter(|cells| Some(cells.len()) == fewest)
            .flatten(),
        Mark::Four(taker),
    )
}

//! Cells, and boards with marks.

use connect4_core::{Cell, Row, Side};
use serde::Serialize;

use super::number;
use crate::picture::{Mark, Picture};

/// A cell, by its name and its place in an array of six rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct CellData {
    /// Its name in words, such as `e3`.
    pub name: String,
    /// 0 for the left column, up to 6.
    pub column: usize,
    /// 0 for the top row, down to 5.
    pub row: usize,
}

/// A board, with marks on the empty cells that some words speak of.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct PictureData {
    /// The position, as a grid that [`Board`](connect4_core::Board) parses.
    pub board: String,
    /// The marks, at most one for a cell.
    pub marks: Vec<MarkData>,
}

/// What a [`PictureData`] says of an empty cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct MarkData {
    /// The cell.
    #[serde(flatten)]
    pub cell: CellData,
    /// `better`, `played`, `step`, `threat`, `urgent`, `claim`, `key` or `line`.
    pub kind: &'static str,
    /// Whose step, threat, claim or line it is. A threat of both sides has none.
    pub side: Option<usize>,
    /// A step's place in its line, from 1.
    pub number: Option<usize>,
    /// The mark in a few words, for a legend.
    pub meaning: String,
}

impl CellData {
    /// The form of `cell`.
    pub(super) fn new(cell: Cell) -> Self {
        Self {
            name: cell.to_string(),
            column: cell.column.index(),
            row: Row::ALL.len() - 1 - cell.row.index(),
        }
    }
}

impl PictureData {
    /// The form of `picture`.
    pub(super) fn new(picture: &Picture) -> Self {
        let mark = |(cell, mark): (Cell, Mark)| {
            let is_threat_now = |side| picture.board().threat_cells(side).contains(cell);
            let (kind, side, meaning): (_, Option<Side>, _) = match mark {
                Mark::Good(meaning) => ("better", None, meaning.to_owned()),
                Mark::Played => ("played", None, "the move played".to_owned()),
                Mark::Step(_, side) => ("step", Some(side), "the next moves, in order".to_owned()),
                Mark::SharedThreat => ("threat", None, "a threat of both sides".to_owned()),
                Mark::Threat(side) if is_threat_now(side) => (
                    "threat",
                    Some(side),
                    format!("{side} would connect four here"),
                ),
                Mark::Threat(side) => (
                    "threat",
                    Some(side),
                    format!("{side}'s threat, after the marked moves"),
                ),
                Mark::Key => ("key", None, "the key cell".to_owned()),
                Mark::Four(side) => (
                    "line",
                    Some(side),
                    format!("part of a four for {side} through the key cell"),
                ),
                Mark::Urgent => (
                    "urgent",
                    None,
                    "to be taken as soon as it can be".to_owned(),
                ),
                Mark::Claim(side) => ("claim", Some(side), format!("claimed by {side}")),
            };
            MarkData {
                cell: CellData::new(cell),
                kind,
                side: side.map(number),
                number: if let Mark::Step(step, _) = mark {
                    Some(step)
                } else {
                    None
                },
                meaning,
            }
        };
        Self {
            board: picture.board().to_string(),
            marks: picture.marks().map(mark).collect(),
        }
    }
}

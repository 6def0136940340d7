//! Cells, and boards with marks.

use connect4_core::{Cell, Row, Side};
use connect4_solver::Threat;
use serde::Serialize;

use super::{number, plain};
use crate::Names;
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
    /// The fours that the words speak of.
    pub fours: Vec<FourData>,
}

/// A threat and its four. Some cells of the four may still be empty, and a later disc may have
/// blocked the threat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct FourData {
    /// Whose four it is.
    pub side: usize,
    /// Its cells, in order along the line.
    pub cells: Vec<CellData>,
    /// The one of them that completes it.
    pub threat: CellData,
}

/// What a [`PictureData`] says of an empty cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct MarkData {
    /// The cell.
    #[serde(flatten)]
    pub cell: CellData,
    /// `better`, `played`, `step`, `threat`, `urgent`, `claim` or `key`.
    pub kind: &'static str,
    /// Whose step, threat or claim it is. A threat of both sides has none.
    pub side: Option<usize>,
    /// A step's place in its line, from 1.
    pub number: Option<usize>,
    /// The mark in a few words, for a legend.
    pub meaning: String,
}

impl CellData {
    /// Converts `cell` to data.
    pub(crate) fn new(cell: Cell) -> Self {
        Self {
            name: cell.to_string(),
            column: cell.column.index(),
            row: Row::ALL.len() - 1 - cell.row.index(),
        }
    }
}

impl PictureData {
    /// Converts `picture` to data.
    pub(crate) fn new(picture: &Picture, names: Names<'_>) -> Self {
        let mark = |(cell, mark): (Cell, Mark)| {
            let (kind, side, step) = match mark {
                Mark::Good(_) => ("better", None, None),
                Mark::Played => ("played", None, None),
                Mark::Step(step, side) => ("step", Some(side), Some(step)),
                Mark::Threat(side) => ("threat", Some(side), None),
                Mark::SharedThreat => ("threat", None, None),
                Mark::Key => ("key", None, None),
                Mark::Urgent => ("urgent", None, None),
                Mark::Claim(side) => ("claim", Some(side), None),
            };
            MarkData {
                cell: CellData::new(cell),
                kind,
                side: side.map(number),
                number: step,
                meaning: plain(&picture.meaning(mark, names)),
            }
        };
        let four = |&(side, threat): &(Side, Threat)| FourData {
            side: number(side),
            cells: threat.four.iter().map(CellData::new).collect(),
            threat: CellData::new(threat.cell),
        };
        Self {
            fours: picture.fours().iter().map(four).collect(),
            board: picture.board().to_string(),
            marks: picture.marks().map(mark).collect(),
        }
    }
}

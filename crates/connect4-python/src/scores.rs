//! Scores as the numbers that go into arrays.

use connect4_core::{Board, Column};
use connect4_solver::{Analysis, Search, SolveError};

/// The score of a column that cannot be played, as in Kaggle's data.
const UNPLAYABLE: i8 = -99;

/// The score of `board`, or if `weak` its sign.
pub(crate) fn score(search: &Search<'_>, board: &Board, weak: bool) -> Result<i8, SolveError> {
    match weak {
        true => search.verdict(board).map(i8::from),
        false => search.score(board).map(i8::from),
    }
}

/// As [`score`], for each column.
pub(crate) fn scores(
    search: &Search<'_>,
    board: &Board,
    weak: bool,
) -> Result<[i8; 7], SolveError> {
    match weak {
        true => search.analyze_weak(board).map(row),
        false => search.analyze(board).map(row),
    }
}

/// The seven numbers of `analysis`.
pub(crate) fn row<T: Copy + Ord + Into<i8>>(analysis: Analysis<T>) -> [i8; 7] {
    Column::ALL.map(|column| analysis.get(column).map_or(UNPLAYABLE, T::into))
}

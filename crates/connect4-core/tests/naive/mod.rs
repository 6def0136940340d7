//! The rules written the obvious way, on an array, for the real board to be compared with.

use connect4_core::{Grid, Side, Status};

/// A cell as `(line, place)`: its row counted from the top, and its column.
pub(crate) type Spot = (usize, usize);

/// Every line of four cells.
pub(crate) fn lines() -> Vec<[Spot; 4]> {
    let mut lines = Vec::new();
    for (line, place) in (0..6).flat_map(|line| (0..7).map(move |place| (line, place))) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let spots = [0, 1, 2, 3].map(|i| (line + i * down, place + i * right));
            if spots[3].0 < 6 && (0..7).contains(&spots[3].1) {
                lines.push(spots.map(|(line, place)| (line as usize, place as usize)));
            }
        }
    }
    lines
}

/// Whether `side` fills a line.
pub(crate) fn has_four(grid: &Grid, side: Side) -> bool {
    let filled = |spots: &[Spot; 4]| spots.iter().all(|&(l, p)| grid[l][p] == Some(side));
    lines().iter().any(filled)
}

/// The state of the game on `grid`.
pub(crate) fn status(grid: &Grid) -> Status {
    match Side::ALL.into_iter().find(|&side| has_four(grid, side)) {
        Some(side) => Status::Won(side),
        None if grid[0].contains(&None) => Status::InProgress,
        None => Status::Draw,
    }
}

/// `grid` with a disc of `side` at `spot`.
pub(crate) fn put(mut grid: Grid, (line, place): Spot, side: Side) -> Grid {
    grid[line][place] = Some(side);
    grid
}

/// Where a disc dropped at `place` lands, if there is room.
pub(crate) fn landing(grid: &Grid, place: usize) -> Option<Spot> {
    let line = (0..6).rfind(|&line| grid[line][place].is_none())?;
    Some((line, place))
}

/// The documented bits of the cells for which `wanted` holds.
pub(crate) fn bits(wanted: impl Fn(Spot) -> bool) -> u64 {
    (0..42)
        .map(|i| (i / 7, i % 7))
        .filter(|&spot| wanted(spot))
        .map(|(line, place)| 1 << (8 * place + 5 - line))
        .sum()
}

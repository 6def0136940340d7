//! Grids without floating discs, which get past the first checks.
#![no_main]

use connect4_core::{Board, Side};

libfuzzer_sys::fuzz_target!(|columns: [(u8, u8); 7]| {
    let mut grid = [[None; 7]; 6];
    for (column, (height, owners)) in columns.into_iter().enumerate() {
        for row in 0..usize::from(height % 7) {
            grid[5 - row][column] = Some(Side::ALL[usize::from(owners >> row & 1)]);
        }
    }
    let symbol = |cell: Option<Side>| cell.map_or(".".to_owned(), |side| side.to_string());
    let text = grid.map(|row| row.map(symbol).concat()).join("/");

    let board = Board::from_grid(&grid).ok();
    assert_eq!(text.parse().ok(), board);
    grid.iter_mut().for_each(|row| row.reverse());
    assert_eq!(Board::from_grid(&grid).ok(), board.map(|b| b.mirror()));
    if let Some(board) = board {
        assert_eq!(board.mirror().grid(), grid);
    }
});

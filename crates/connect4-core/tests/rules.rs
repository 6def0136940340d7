//! The board against independent truth: a naive grid, published counts and known games.

mod naive;

use std::collections::{HashMap, HashSet};

use connect4_core::*;
use proptest::{prelude::*, strategy::Strategy as _, test_runner::RngSeed};

/// The same few cases on every run.
fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Attempts at moves, some of them illegal.
fn attempts() -> impl proptest::strategy::Strategy<Value = Vec<Column>> {
    prop::collection::vec((0..7usize).prop_map(|i| Column::ALL[i]), 0..70)
}

/// The cell as the naive rules name it.
fn spot(cell: Cell) -> naive::Spot {
    (5 - cell.row.index(), cell.column.index())
}

/// Checks everything that `board` tells against `grid`.
fn assert_same(board: &Board, grid: &Grid) {
    let status = naive::status(grid);
    assert_eq!((board.grid(), board.status()), (*grid, status));
    assert_eq!(Board::from_grid(grid), Ok(*board));
    assert_eq!(board.ply(), grid.iter().flatten().flatten().count());

    let landing = |column: &Column| naive::landing(grid, column.index());
    let legal: Vec<_> = (Column::ALL.into_iter())
        .filter(|column| status == Status::InProgress && landing(column).is_some())
        .collect();
    let moves = board.legal_moves();
    assert_eq!(
        (moves.len(), moves.is_empty()),
        (legal.len(), legal.is_empty())
    );
    assert!(board.children().map(|(column, _)| column).eq(legal.clone()));
    for n in (0..8).chain([200, usize::MAX]) {
        let (mut rest, mut expected) = (moves.clone(), legal.iter().copied());
        assert_eq!(rest.nth(n), expected.nth(n));
        assert!(rest.eq(expected));
    }
    for column in Column::ALL {
        assert_eq!(moves.contains(column), legal.contains(&column));
        let top = (0..6).find(|&line| grid[line][column.index()].is_some());
        assert_eq!(
            board.top(column).map(spot),
            top.map(|l| (l, column.index()))
        );
    }

    let lines = naive::lines();
    for side in Side::ALL {
        let owned = |(line, place): naive::Spot| grid[line][place] == Some(side);
        let threat = |at: naive::Spot| {
            let completes = |spots: &[_; 4]| {
                spots.contains(&at) && spots.iter().all(|&spot| spot == at || owned(spot))
            };
            grid[at.0][at.1].is_none() && lines.iter().any(completes)
        };
        assert_eq!(board.discs(side), naive::bits(owned));
        assert_eq!(board.threats(side), naive::bits(threat));
        let wins = legal.iter().filter(|c| landing(c).is_some_and(threat));
        assert!(board.winning_moves(side).eq(wins.copied()));
    }

    let mirrored = grid.map(|row| std::array::from_fn(|place| row[6 - place]));
    assert_eq!(Board::from_grid(&mirrored), Ok(board.mirror()));
    assert!([*grid, mirrored].contains(&board.canonical().grid()));
    assert_eq!(board.canonical(), board.mirror().canonical());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn games_match_a_naive_grid(attempts in attempts()) {
        let (mut board, mut grid, mut side) = (Board::new(), Grid::default(), Side::X);
        for column in attempts {
            if naive::status(&grid) != Status::InProgress {
                prop_assert_eq!(board.play(column), Err(PlayError::GameOver));
            } else if let Some(spot) = naive::landing(&grid, column.index()) {
                prop_assert_eq!(board.side_to_move(), side);
                prop_assert_eq!(board.play(column).map(|b| b.mirror()), board.mirror().play(column.mirror()));
                (board, grid, side) = (board.play(column)?, naive::put(grid, spot, side), !side);
                assert_same(&board, &grid);
            } else {
                prop_assert_eq!(board.play(column), Err(PlayError::ColumnFull(column)));
            }
        }
    }

    #[test]
    fn undo_retraces_a_game(attempts in attempts()) {
        let (mut game, mut history) = (Game::new(), Vec::new());
        for column in attempts {
            let before = game.clone();
            match game.play(column) {
                Ok(()) => history.push((before, column)),
                Err(_) => prop_assert_eq!(&game, &before),
            }
        }
        prop_assert!(game.turns().eq(history.iter().map(|(game, column)| (game.board(), *column))));
        prop_assert!(game.moves().iter().eq(history.iter().map(|(_, column)| column)));
        for (before, column) in history.into_iter().rev() {
            prop_assert_eq!(game.to_string().parse(), Ok(game.clone()));
            prop_assert_eq!(game.undo(), Some(column));
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.undo(), None);
    }
}

#[test]
fn all_69_lines_win_for_both_sides() {
    let mut unseen: HashSet<_> = (naive::lines().into_iter())
        .flat_map(|mut line| {
            line.sort();
            Side::ALL.map(|side| (side, line))
        })
        .collect();
    assert_eq!(unseen.len(), 2 * 69);
    // Random games that put off winning reach even the lines of the top row.
    let mut rng = proptest::test_runner::TestRng::deterministic_rng(Default::default());
    for _ in 0..2000 {
        let mut board = Board::new();
        loop {
            let (won, open): (Vec<_>, Vec<_>) = (board.children().map(|(_, child)| child))
                .partition(|child| child.status().winner().is_some());
            for child in won {
                let mut line = child.winning_line().unwrap().map(spot);
                line.sort();
                let (side, grid) = (board.side_to_move(), child.grid());
                assert_eq!(child.status(), Status::Won(side));
                assert!(line.iter().all(|&(l, p)| grid[l][p] == Some(side)));
                unseen.remove(&(side, line));
            }
            let Some(next) = open.get(rng.next_u32() as usize % open.len().max(1)) else {
                break;
            };
            assert_eq!(next.winning_line(), None);
            board = *next;
        }
    }
    assert_eq!(unseen, HashSet::new());
}

#[test]
fn positions_per_ply_match_the_published_counts() {
    let mut positions = HashMap::from([(Board::new().key(), Board::new())]);
    for count in [7, 49, 238, 1120, 4263, 16422, 54859, 184275] {
        positions = (positions.values().flat_map(Board::children))
            .map(|(_, child)| (child.key(), child))
            .collect();
        assert_eq!(positions.len(), count);
    }
}

#[test]
fn keys_are_as_documented() {
    assert_eq!(Board::new().key(), 0x01_01_01_01_01_01_01);
    let board: Board = "4453".parse().unwrap();
    assert_eq!(board.key(), 0x01_01_03_05_02_01_01);
}

#[test]
fn known_games_end_as_they_should() {
    for (moves, winner) in [
        ("242436417642466154675732125513352675117337", Some(Side::O)),
        ("225344533673453576212645522737771141641166", None),
        ("76655454414", Some(Side::X)),
        ("7171717", Some(Side::X)),
        ("112244553", Some(Side::X)),
    ] {
        let board: Board = moves.parse().unwrap();
        assert_eq!(board.status(), winner.map_or(Status::Draw, Status::Won));
        assert_eq!(board.status().winner(), winner);
        assert_eq!(board.play(Column::C1), Err(PlayError::GameOver));
        assert_same(&board, &board.grid());
    }
}

#[test]
fn zoey_fills_the_leftmost_column_with_room() {
    let mut zoey = Box::new(SimpleComputerPlayer);
    let mut game = Game::new();
    while let Some(column) = connect4_core::Strategy::choose(&mut zoey, &game.board()) {
        game.play(column).unwrap();
    }
    assert_eq!(connect4_core::Strategy::name(&zoey), "Zoey");
    assert_eq!(game.to_string(), "1111112222223333334");
}

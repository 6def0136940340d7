//! Random positions in every convention and layout are read rightly, or not at all.

use connect4_core::{Board, CellOrder, Convention, Game, Numbering, Symbol};
use connect4_files::InputFormat;
use connect4_solver::RandomPositions;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::layouts::{cells, names};

/// Which symbol is the first of an alphabet's two.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sides {
    Began,
    Followed,
    ToMove,
    JustMoved,
    Either,
}

/// How a source writes a position.
#[derive(Clone, Copy, Debug)]
enum Notation {
    Moves(Numbering),
    Cells([&'static str; 3], CellOrder, bool, Sides),
}

/// Where it puts the position in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Alone,
    ThenScore,
    AfterId,
    Table,
    OneColumn,
    Json,
}

impl Notation {
    fn all() -> Vec<Self> {
        let mut all = vec![
            Self::Moves(Numbering::FromOne),
            Self::Moves(Numbering::FromZero),
        ];
        for symbols in [
            ["0", "1", "2"],
            ["0.0", "1.0", "-1.0"],
            ["b", "x", "o"],
            [".", "X", "O"],
        ] {
            for order in [CellOrder::Rows, CellOrder::Columns] {
                for upside_down in [false, true] {
                    let sides = [
                        Sides::Began,
                        Sides::Followed,
                        Sides::ToMove,
                        Sides::JustMoved,
                        Sides::Either,
                    ];
                    all.extend(sides.map(|sides| Self::Cells(symbols, order, upside_down, sides)));
                }
            }
        }
        all
    }

    /// The fields of `game`.
    fn write(self, game: &Game, random: &mut ChaCha8Rng) -> Vec<String> {
        let moves = game.to_string();
        let Self::Cells([empty, a, b], order, upside_down, sides) = self else {
            let shift = u8::from(matches!(self, Self::Moves(Numbering::FromZero)));
            return vec![
                moves
                    .bytes()
                    .map(|digit| char::from(digit - shift))
                    .collect(),
            ];
        };
        let has_begun = match sides {
            Sides::Began => true,
            Sides::Followed => false,
            Sides::ToMove => moves.len().is_multiple_of(2),
            Sides::JustMoved => moves.len() % 2 == 1,
            Sides::Either => random.random(),
        };
        let mut cells = cells(
            &moves,
            if has_begun {
                [empty, a, b]
            } else {
                [empty, b, a]
            },
            order,
        );
        match (upside_down, order) {
            (false, _) => {}
            (true, CellOrder::Rows) => cells = cells.rchunks(7).flatten().copied().collect(),
            (true, CellOrder::Columns) => cells.chunks_mut(6).for_each(<[_]>::reverse),
        }
        cells.into_iter().map(str::to_owned).collect()
    }

    /// The convention that states it, if one does.
    fn convention(self) -> Option<Convention> {
        let usual = Convention::default();
        let (order, upside_down, sides) = match self {
            Self::Moves(numbering) => return Some(usual.with_numbering(numbering)),
            Self::Cells(_, order, upside_down, sides) => (order, upside_down, sides),
        };
        let arranged = usual.with_cell_order(order).with_upside_down(upside_down);
        Some(match sides {
            Sides::Began => arranged.with_first(Symbol::X),
            Sides::Followed => arranged.with_first(Symbol::O),
            Sides::ToMove => arranged.with_to_move(Symbol::X),
            Sides::JustMoved => arranged.with_to_move(Symbol::O),
            Sides::Either => return None,
        })
    }
}

/// A file of `games`.
fn file(games: &[Game], notation: Notation, layout: Layout, random: &mut ChaCha8Rng) -> String {
    let gap = *[",", ";", "\t"].choose(random).unwrap();
    let header = match (notation, random.random()) {
        (Notation::Moves(_), _) => vec!["Moves".to_owned()],
        (Notation::Cells(_, CellOrder::Columns, ..), true) => names("abcdefg", 6),
        (Notation::Cells(_, CellOrder::Rows, ..), true) => names("abcdef", 7),
        (_, false) => Vec::from_iter((0..42).map(|n| format!("pos_{n}"))),
    };
    let mut file = match layout {
        Layout::Table => format!("# seeded\n{gap}{}{gap}y\r\n", header.join(gap)),
        Layout::OneColumn => format!("id{gap}position\n"),
        _ => String::new(),
    };
    for (id, game) in games.iter().enumerate() {
        let (fields, score) = (notation.write(game, random), random.random_range(-3..=3));
        let (spread, joined) = (fields.join(gap), fields.join(","));
        file += &match layout {
            Layout::Alone => format!("{spread}\n"),
            Layout::ThenScore => format!("{spread}{gap}{score}\n"),
            Layout::AfterId => format!("{id}{gap}{spread}\n"),
            Layout::Table => format!("{id}{gap}{spread}{gap}{score}\r\n"),
            Layout::OneColumn => format!("{id}{gap}\"{joined}\"\n"),
            Layout::Json => format!("{{\"id\": {id}, \"state\": \"{joined}\"}}\n"),
        };
    }
    file
}

/// The board of each row of `file` that has one.
fn boards(file: &str, format: &InputFormat) -> Vec<Option<Board>> {
    let rows = format.rows(file.as_bytes());
    rows.map(|row| Some(row.unwrap().position().ok()?.game.board()))
        .collect()
}

#[test]
fn a_source_is_read_with_its_flags_and_without_them_rightly_or_not_at_all() {
    use Layout::*;

    let mut random = ChaCha8Rng::seed_from_u64(27);
    let layouts = [Alone, ThenScore, AfterId, Table, OneColumn, Json];
    for (seed, notation) in (0..).zip(Notation::all()) {
        let games = Vec::from_iter(RandomPositions::new(seed, 1..=41).take(100));
        let right = Vec::from_iter(games.iter().map(|game| Some(game.board())));
        let (is_usual, is_near) = match notation {
            Notation::Moves(numbering) => (numbering == Numbering::FromOne, true),
            Notation::Cells([empty, ..], order, upside_down, sides) => {
                let is_near = (order == CellOrder::Columns) == (empty == "b") && !upside_down;
                (is_near && sides == Sides::Began, is_near)
            }
        };
        // A wrong order fails on nearly every row, so one layout shows as much as all.
        let count = if is_near { layouts.len() } else { 1 };
        for &layout in layouts.choose_multiple(&mut random, count) {
            let (file, case) = (
                file(&games, notation, layout, &mut random),
                (notation, layout),
            );
            let untold = boards(&file, &InputFormat::default());
            let is_refused = untold == vec![None; games.len()];
            // Nearly every board with an even number of discs is legal with its sides exchanged, so
            // in this convention alone, 100 rows may all be legal under the default too.
            let is_untellable = matches!(notation, Notation::Cells(.., Sides::JustMoved))
                && !untold.contains(&None);
            let needs_flags = !is_usual || layout == AfterId;
            assert!(
                untold == right || is_refused && needs_flags || is_untellable,
                "{case:?}"
            );
            if let Some(convention) = notation.convention() {
                let column = (layout == AfterId).then(|| "2".to_owned());
                let told = InputFormat::default()
                    .with_convention(convention)
                    .with_column(column);
                assert!(boards(&file, &told) == right, "{case:?}");
            }
        }
    }
}

//! Random positions in every convention and layout are read rightly, or not at all.

use connect4_core::{Board, CellOrder, Convention, Game, Numbering, Symbol};
use connect4_files::{InputFormat, Record};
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

/// The board of each row of `file` that has one, or `None` if the file is refused.
fn boards(file: &str, format: &InputFormat) -> Option<Vec<Option<Board>>> {
    let format = format.check(file.as_bytes()).ok()?;
    let board = |row: Result<Record, _>| Some(row.unwrap().game().ok()?.board());
    Some(format.rows(file.as_bytes()).map(board).collect())
}

/// Whether `fields` are a legal position under the defaults.
fn is_legal(fields: &[String]) -> bool {
    Convention::default().read(&fields.join(",")).is_ok()
}

#[test]
fn a_source_is_read_with_its_flags_and_without_them_rightly_or_not_at_all() {
    use Layout::*;

    let mut random = ChaCha8Rng::seed_from_u64(27);
    let layouts = [Alone, ThenScore, AfterId, Table, OneColumn, Json];
    for (seed, notation) in (0..).zip(Notation::all()) {
        let length = *[1, 2, 3, 10, 100].choose(&mut random).unwrap();
        let games = Vec::from_iter(RandomPositions::new(seed, 5..=41).take(length));
        let right = Some(Vec::from_iter(games.iter().map(|game| Some(game.board()))));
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
            let is_refused = untold.iter().flatten().all(Option::is_none);
            let needs_flags = !is_usual || layout == AfterId;
            // Where every row is legal under the defaults too, nothing shows the true convention.
            // That befalls a few rows by chance, and 100 only if the second symbol is to move.
            let is_untellable = needs_flags
                && untold.as_ref().is_some_and(|all| !all.contains(&None))
                && (length < 100 || matches!(notation, Notation::Cells(.., Sides::JustMoved)));
            assert!(
                untold == right || is_refused && needs_flags || is_untellable,
                "{case:?}\n{file}"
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

#[test]
fn no_row_is_given_once_any_row_contradicts_the_reading() {
    let mut random = ChaCha8Rng::seed_from_u64(34);
    let games = Vec::from_iter(RandomPositions::new(34, 5..=41).take(200));
    for notation in Notation::all() {
        // The rows that this convention writes, by whether the defaults read them too.
        let rows = games.iter().map(|game| notation.write(game, &mut random));
        let (mut silent, telling): (Vec<_>, Vec<_>) = rows.partition(|fields| is_legal(fields));
        let Some(telling) = telling.choose(&mut random) else {
            continue;
        };
        silent.push(vec!["start".to_owned()]);
        let is_moves = matches!(notation, Notation::Moves(_));
        let long: &[usize] = if is_moves { &[1001, 70_000] } else { &[] };
        for &length in [0, 1, 2, 9, 51].iter().chain(long) {
            let mut rows = Vec::from_iter(silent.iter().cycle().take(length).map(|r| r.join(",")));
            let at = *[0, length, random.random_range(0..=length)]
                .choose(&mut random)
                .unwrap();
            rows.insert(at, telling.join(","));
            let (file, format) = (rows.join("\n") + "\n", InputFormat::default());
            assert_eq!(
                boards(&file, &format),
                None,
                "{notation:?}, row {at} of {length}"
            );
            // A pipe may have given earlier rows, but neither this row nor a later one.
            let piped = Vec::from_iter(format.rows(file.as_bytes()));
            assert!(piped.len() <= at + 1 && piped.last().unwrap().is_err());
        }
    }
}

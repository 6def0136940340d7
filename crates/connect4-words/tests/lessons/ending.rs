//! Checks each sentence on how a game was won.

use crate::grid::{Cell, Grid};
use crate::prose::{cell, cells, number, read, sentences, side, threats};

/// Checks that the side to move on `grid` has nothing but moves just under the threats at `cells`,
/// and would not lose without those and the `reserves`.
pub(crate) fn check_zugzwang(grid: &Grid, cells: &[Cell], reserves: &[Cell]) {
    let winner = 1 - grid.mover();
    let above = grid.playable().into_iter().map(|(c, row)| (c, row + 1));
    assert_eq!(Vec::from_iter(above), cells);
    assert!(grid.wins(winner, 2, &[]) && grid.wins(winner, 42, &grid_but(grid, cells)));
    assert!(!grid.wins(winner, 42, &[cells, reserves].concat()));
    for &reserve in reserves {
        let mut void = [cells, reserves].concat();
        void.retain(|&cell| cell != reserve);
        assert!(grid.wins(winner, 42, &void));
    }
}

/// The empty cells of `grid` other than `cells`.
fn grid_but(grid: &Grid, cells: &[Cell]) -> Vec<Cell> {
    Vec::from_iter(
        grid.empty()
            .into_iter()
            .filter(|cell| !cells.contains(cell)),
    )
}

/// Checks that the threats at `cells` make the pattern with this `name` for the side that has just
/// moved on `grid`.
pub(crate) fn check_pattern(name: &str, grid: &Grid, cells: &[Cell]) {
    let side = 1 - grid.mover();
    assert!(cells.iter().all(|&cell| grid.threatens(side, cell, &[])));
    match (name, cells) {
        ("one threat above another", &[lower, upper]) => assert_eq!(upper, (lower.0, lower.1 + 1)),
        ("an open three", &[(left, from), (right, to)]) => {
            assert!(grid.fours(side) == cells && right == left + 4 && from.abs_diff(to) % 4 == 0);
            assert!(
                (1..4).all(|n| grid.get((left + n, (from * (4 - n) + to * n) / 4)) == Some(side))
            );
        }
        ("two threats at once", [_, _])
        | ("three threats at once", [_, _, _])
        | ("several threats at once", [_, _, _, _, ..]) => assert_eq!(grid.fours(side), cells),
        _ => panic!("{cells:?} are not {name}"),
    }
}

/// A won game, and the threats that its lesson has named so far.
pub(crate) struct Ending<'a> {
    moves: &'a [usize],
    /// The position at the loser's last turn.
    last_turn: Grid,
    winner: usize,
    pub(crate) named: Vec<Cell>,
    pub(crate) fours: Vec<Vec<Cell>>,
    reserves: Vec<Cell>,
    is_zugzwang: bool,
}

impl<'a> Ending<'a> {
    /// Checks `text` on how the game with these `moves` was won.
    pub(crate) fn check(moves: &'a [usize], text: &str) -> Self {
        let last_turn = Grid::after(&moves[..moves.len() - 2]);
        let mut ending = Self {
            moves,
            winner: 1 - last_turn.mover(),
            last_turn,
            named: Vec::new(),
            fours: Vec::new(),
            reserves: Vec::new(),
            is_zugzwang: false,
        };
        sentences(text).into_iter().for_each(|s| ending.sentence(s));

        // Without the threats that the lesson names, the winner would not have won that ending.
        let void = [&ending.named[..], &ending.reserves].concat();
        let before_four = Grid::after(&moves[..moves.len() - 1]);
        assert!(before_four.wins(ending.winner, 1, &[]));
        assert!(!before_four.wins(ending.winner, 1, &void));
        assert!(!ending.last_turn.wins(ending.winner, 2, &void));
        if ending.is_zugzwang {
            check_zugzwang(&ending.last_turn, &ending.named, &ending.reserves);
        }
        ending
    }

    /// Checks a list of threats, with their fours and the moves that made them.
    fn name(&mut self, text: &str) {
        let shared = read(r"_\), (both|all) made by _ at move _", text).map(|[_, by, at]| [by, at]);
        for (threat, four, rest) in threats(text, &self.last_turn, self.winner) {
            let [by, at] = shared
                .or_else(|| read(", made by _ at move _", rest))
                .unwrap();
            let (before, column) = (
                Grid::after(&self.moves[..number(at) - 1]),
                self.moves[number(at) - 1],
            );
            assert_eq!(
                (before.mover(), before.landing(column)),
                (self.winner, cell(by))
            );
            assert!(!before.threatens(self.winner, threat, &[]));
            assert!(before.play(column).completes(self.winner, threat, &four));
            self.named.push(threat);
            self.fours.push(four);
        }
    }

    fn sentence(&mut self, text: &str) {
        let (grid, winner, played) = (
            &self.last_turn.clone(),
            self.winner,
            self.moves[self.moves.len() - 2],
        );
        let is_loser_at = |name, at| side(name) != winner && number(at) == grid.discs() + 1;
        let odd_rows = Vec::from_iter(self.named.iter().copied().filter(|cell| cell.1 % 2 == 0));
        let under = |&(column, row): &Cell| grid.landing(column).1 + 1 == row;

        if let Some([us, them]) = read("_ won by zugzwang: _ ran out of safe moves", text) {
            assert!(side(us) == winner && side(them) != winner);
            self.is_zugzwang = true;
        } else if let Some([us, list]) = read("_ had (a threat|threats) at _", text) {
            assert_eq!(side(us), winner);
            self.name(list);
        } else if let Some([us, list]) = read("_ won with a lasting threat at _", text) {
            assert_eq!(side(us), winner);
            self.name(list);
        } else if let Some([us, list]) = read("_ won with (a threat|threats) at _", text) {
            assert!(side(us) == winner && !grid.wins(winner, 2, &[]));
            self.name(list);
        } else if let Some([us, pattern, list]) = read("_ won with _(: threats|,) at _", text) {
            self.name(list);
            assert!(side(us) == winner && grid.wins(winner, 2, &[]));
            check_pattern(pattern, grid, &self.named);
        } else if let Some([them, at]) = read("_ did not block (it|them) at move _", text) {
            assert!(is_loser_at(them, at));
            assert!((self.named.iter()).all(|c| grid.playable().contains(c) && c.0 != played));
        } else if let Some([them, at]) = read("_ played just under it at move _", text) {
            assert!(is_loser_at(them, at) && self.named == [grid.play(played).landing(played)]);
        } else if let Some([them]) = read("_ could block only one", text) {
            assert!(side(them) != winner && grid.fours(winner).len() > 1);
        } else if let Some([them]) = read(
            "_ had to block the lower one, which makes the upper one playable",
            text,
        ) {
            assert!(side(them) != winner && grid.fours(winner) == self.named[..1]);
            assert!(
                grid.playable().len() > 1,
                "a block in the last column is a zugzwang"
            );
        } else if let Some([them, at]) = read(
            "_ could not play just under (it|them), and had no other move left at move _",
            text,
        ) {
            assert!(is_loser_at(them, at) && self.named.iter().all(under));
        } else if let Some([them]) = read(
            "_ could not play just under it, and was running out of safe moves",
            text,
        ) {
            let earlier = Grid::after(&self.moves[..self.moves.len() - 4]);
            assert!(side(them) != winner && !earlier.playable().contains(&self.named[0]));
            assert!(earlier.threatens(winner, self.named[0], &[]));
            assert!(earlier.wins(winner, 42, &grid_but(&earlier, &self.named)));
        } else if let Some([us, list]) = read("_ ended it sooner, by also threatening _", text) {
            assert!(side(us) == winner && grid.playable().len() > 1 && grid.wins(winner, 2, &[]));
            self.name(list);
        } else if let Some([rows, us, threat, row]) = read(
            "The other six columns hold 36 discs, an even number, so the _ rows of the last one fall to _, and _ is in row _",
            text,
        ) {
            assert!(self.named == [cell(threat)] && cell(threat).1 + 1 == number(row));
            // After 36 discs X is to move, and takes row 1.
            assert_eq!((rows, side(us)), [("even", 1), ("odd", 0)][number(row) % 2]);
            assert_eq!(side(us), winner);
        } else if let Some([list, left]) = read("The threats shut off _, leaving _ safe ones", text)
        {
            let counts = list.split([',', ' ']).filter_map(|word| word.parse().ok());
            let truth = grid
                .playable()
                .into_iter()
                .flat_map(|(c, row)| [6 - row, c + 1]);
            assert!(
                counts.collect::<Vec<usize>>() == Vec::from_iter(truth)
                    && number(left) == grid.discs()
            );
        } else if let Some(words) = read("That is _, so _, who moved _, ran out first", text) {
            assert_eq!(
                words,
                [["even", "X", "first"], ["odd", "O", "second"]][grid.discs() % 2]
            );
        } else if let Some([]) = read("Threats in even rows keep the count even", text) {
            assert!(odd_rows.is_empty() && grid.discs() % 2 == 0);
        } else if let Some([threat]) = read("The count is odd because _ is in an odd row", text) {
            assert!(odd_rows == [cell(threat)] && grid.discs() % 2 == 1);
        } else if let Some([]) = read(
            "One threat in an odd row would make the count odd, but two cancel out",
            text,
        ) {
            assert!(odd_rows.len() == 2 && grid.discs() % 2 == 0);
        } else if let Some([named, us, list]) =
            read("Without _, _ would still have won, at _", text)
        {
            assert!(self.is_zugzwang && cells(named) == self.named && side(us) == winner);
            self.reserves = cells(list);
        } else if let Some([them, list]) = read("_'s move also made the threat at _ playable", text)
        {
            self.reserves =
                Vec::from_iter(threats(list, grid, winner).iter().map(|threat| threat.0));
            assert!(side(them) != winner && self.reserves == [grid.play(played).landing(played)]);
        } else {
            panic!("no check for: {text}");
        }
    }
}

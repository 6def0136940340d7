//! Checks what is said to follow from a move: a tactic, or the end of a best line.

use connect4_core::{Board, Column};
use connect4_solver::{Score, Solver};

use crate::ending::{check_pattern, check_zugzwang};
use crate::grid::{Cell, Grid};
use crate::prose::{cells, number, read, side, threats};

/// A position, as the moves that lead to it. Only its exact scores come from the solver.
#[derive(Clone)]
pub(crate) struct Line<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) moves: Vec<usize>,
}

impl Line<'_> {
    pub(crate) fn play(&self, column: usize) -> Self {
        let moves = [&self.moves[..], &[column]].concat();
        Self { moves, ..*self }
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid::after(&self.moves)
    }

    pub(crate) fn board(&self) -> Board {
        (self.moves.iter()).fold(Board::new(), |board, &c| {
            board.play(Column::ALL[c]).unwrap()
        })
    }

    pub(crate) fn score(&self) -> Score {
        self.solver.score(&self.board()).unwrap()
    }

    /// The side that wins with best play.
    pub(crate) fn winner(&self) -> Option<usize> {
        self.score().winner().map(|side| side.index())
    }

    /// The number of moves in which it does.
    pub(crate) fn distance(&self) -> usize {
        self.score().moves_to_win().unwrap().into()
    }

    /// The columns that keep the result.
    pub(crate) fn keepers(&self) -> Vec<usize> {
        let (columns, winner) = (
            self.grid().playable().into_iter().map(|c| c.0),
            self.winner(),
        );
        columns
            .filter(|&c| self.play(c).winner() == winner)
            .collect()
    }

    /// Checks the `deed` of playing `column`, with its further sentences, and gives the threats in which
    /// it ends.
    pub(crate) fn check_deed(&self, column: usize, deed: &str) -> Vec<Cell> {
        let (us, next) = (self.grid().mover(), self.play(column));
        assert_eq!(next.winner(), Some(us));
        let chain = read(
            r"starts a chain of threats that _ must block: _\. The last move _",
            deed,
        );
        let quiet = read(
            r"leaves _ no defence\. Best play goes _\. The last move _",
            deed,
        );
        if let Some([them, line, end]) = chain.or(quiet) {
            assert!(side(them) != us && cells(line)[0].0 == column);
            let mut at = self.clone();
            for (index, step) in line.split(", ").enumerate() {
                let (grid, cell) = (at.grid(), cells(step)[0]);
                assert!(side(&step[..1]) == grid.mover() && grid.playable().contains(&cell));
                if index % 2 == 1 && chain.is_some() {
                    assert!(grid.fours(us) == [cell] && grid.fours(1 - us).is_empty());
                } else if index > 0 {
                    assert_eq!(at.play(cell.0).score().value(), -at.score().value());
                }
                at = at.play(cell.0);
            }
            return check_finish(&at.grid(), end);
        }
        if let Some([moves, _, list]) =
            read("wins by force in _ moves: best play ends in _, at _", deed)
        {
            assert_eq!(next.distance() + 1, number(moves));
            assert!(next.can_end_in(deed), "no best line ends so");
            return cells(list);
        }
        check_finish(&next.grid(), deed)
    }

    /// Whether some best line ends in the pattern that `deed` names.
    fn can_end_in(&self, deed: &str) -> bool {
        let [_, pattern, list] =
            read("wins by force in _ moves: best play ends in _, at _", deed).unwrap();
        let (grid, winner, cells) = (self.grid(), self.winner().unwrap(), cells(list));
        if cells.iter().any(|&cell| grid.get(cell).is_some()) {
            return false;
        }
        if self.distance() == 1 {
            let mut threats = grid.fours(winner);
            if let [(column, row)] = threats[..]
                && grid.threatens(winner, (column, row + 1), &[])
            {
                threats.push((column, row + 1));
            }
            return grid.mover() != winner && threats == cells && {
                check_pattern(pattern, &grid, &cells);
                true
            };
        }
        let scores = self.solver.analyze(&self.board()).unwrap();
        scores
            .best_columns()
            .any(|best| self.play(best.index()).can_end_in(deed))
    }

    /// Checks that the threats in `list` stand, and win in best play in the way that `how` says.
    pub(crate) fn check_foreseen(&self, us: usize, list: &str, how: &str) {
        let standing = threats(list, &self.grid(), us);
        let mut named = [Vec::from_iter(standing.iter().map(|t| t.0)), cells(how)].concat();
        named.sort();
        let best = self.solver.best_line(&self.board()).unwrap();
        let last_turn = (best[..best.len() - 2].iter()).fold(self.grid(), |g, c| g.play(c.index()));
        assert!(self.winner() == Some(us) && last_turn.wins(us, 2, &[]));
        if how.contains("by zugzwang") {
            check_zugzwang(&last_turn, &named, &[]);
        } else {
            check_pattern("one threat above another", &last_turn, &named);
            assert!(!last_turn.wins(us, 2, &named));
        }
    }
}

/// Checks what the move that led to `grid` is said to do, and gives its threats.
fn check_finish(grid: &Grid, text: &str) -> Vec<Cell> {
    let us = 1 - grid.mover();
    if let Some([four]) = read("connects _", text) {
        assert!(
            crate::prose::four(four)
                .iter()
                .all(|&cell| grid.get(cell) == Some(us))
        );
    } else if let Some([them, list]) = read("leaves _ no move but under a threat, at _", text) {
        let above = grid.playable().into_iter().map(|(c, row)| (c, row + 1));
        assert!(side(them) != us && Vec::from_iter(above) == cells(list) && grid.wins(us, 2, &[]));
    } else {
        let [pattern, list] = read("(makes|leaves) _,( with threats)? at _", text).expect(text);
        check_pattern(pattern, grid, &cells(list));
    }
    cells(text)
}

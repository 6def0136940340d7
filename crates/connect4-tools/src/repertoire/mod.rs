//! Makes the repertoire's text.
//!
//! It starts with part 1 of the course, against the longest defences: [`graph`] lays out every way
//! to meet them, and [`annealing`] picks the way that leaves the least to remember. Then
//! [`chooser`] adds the fewest positions that meet the other defences.

mod annealing;
mod chooser;
mod facts;
mod graph;

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use connect4_core::{Board, Column, Game};
use connect4_solver::{Rule, Solver};

use self::chooser::Chooser;
use self::facts::{Facts, plan, to_answer};
use self::graph::Graph;
use crate::draft::Draft;
use crate::{Files, Result};

/// The first line of the file.
pub(crate) const HEADER: &str = "position\tcolumn\tplan\tpart\treflects";
/// For each round, the percentage of its guessed cost that an unexplored move is taken to cost.
/// Each round explores about a third more positions, and shrinks the repertoire by a few per cent.
const ROUNDS: [u32; 7] = [100, 50, 35, 25, 18, 13, 10];

/// X's move on each canonical board of the course, and the rule if a plan starts there.
type Rows = HashMap<Board, (Column, Option<Rule>)>;

/// The file of the repertoire. The number of positions is reported after each round.
pub(crate) fn make(draft: Draft) -> Result<Files> {
    let solver = Solver::new();
    let mut facts = Facts { solver, draft };
    let report = |size| eprintln!("{size} positions");
    let course = annealing::choose(&Graph::new(&mut facts)?);
    report(course.len());
    let mut chooser = Chooser::new(&mut facts, &course)?;
    for percent in ROUNDS {
        report(chooser.round(percent)?);
    }
    let mut table = Table {
        moves: chooser.moves(),
        course,
        facts,
        listed: HashSet::new(),
        text: format!("{HEADER}\n"),
    };
    for only_longest in [true, false] {
        table.list(&Game::new(), only_longest, &mut HashSet::new())?;
    }
    Ok(vec![("repertoire.tsv", table.text)])
}

/// The repertoire, as it is written out.
struct Table {
    facts: Facts,
    course: Rows,
    /// The move on each canonical board that has no plan.
    moves: HashMap<Board, Column>,
    /// The canonical boards that have a row.
    listed: HashSet<Board>,
    text: String,
}

impl Table {
    /// Adds the rows that are missing from `game` on, depth first: against all defences, or
    /// `only_longest`.
    fn list(&mut self, game: &Game, only_longest: bool, walked: &mut HashSet<Board>) -> Result<()> {
        let board = game.board();
        if !walked.insert(board.canonical()) {
            return Ok(());
        }
        let (column, rule) = self.row(&board)?;
        let mut moved = game.clone();
        moved.play(column).expect("a winning move is legal");
        let replies = match only_longest {
            true => self.facts.longest_defences(&moved.board())?,
            false => moved.board().legal_moves(),
        };
        if self.listed.insert(board.canonical()) {
            let plan = rule.map_or(String::new(), |rule| rule.to_string());
            let reflects = if only_longest && rule.is_some() {
                "yes"
            } else {
                ""
            };
            let part = if only_longest { "1" } else { "" };
            let _ = writeln!(self.text, "{game}\t{column}\t{plan}\t{part}\t{reflects}");
        }
        if rule.is_none() {
            for (reply, _) in to_answer(&moved.board(), &replies) {
                let mut game = moved.clone();
                game.play(reply).expect("a defence is legal");
                self.list(&game, only_longest, walked)?;
            }
        }
        Ok(())
    }

    /// X's move on `board`, and the rule if a plan starts there.
    fn row(&self, board: &Board) -> Result<(Column, Option<Rule>)> {
        let canonical = board.canonical();
        let move_alone = || Some((*self.moves.get(&canonical)?, None));
        if let Some((column, rule)) = self.course.get(&canonical).copied().or_else(move_alone) {
            return Ok(match *board == canonical {
                true => (column, rule),
                false => (column.mirror(), rule.map(|rule| rule.reflect())),
            });
        }
        // The default order of the columns prefers left to right, so the search may find a plan for
        // only one of two mirror images.
        let mirrored = |(column, rule): (Column, Rule)| (column.mirror(), rule.mirror());
        let found = match plan(&self.facts.solver, board)? {
            None => plan(&self.facts.solver, &canonical)?.map(mirrored),
            found => found,
        };
        let (column, rule) = found.expect("the draft is from this search for plans");
        Ok((column, Some(rule)))
    }
}

//! The graph of X's winning moves against the longest defences, with the rules that win after each.

use std::collections::HashMap;

use connect4_core::{Board, Column};
use connect4_solver::{Habit, Plan, Rule};

use super::facts::{Facts, question, to_answer, wins};
use crate::Result;

/// With fewer discs than this, X also tries playing on past a plan, to reach one that more
/// positions share.
const PAST_PLANS: usize = 16;
/// The candidate rules are the simplest rules of the positions with at most this many discs. Each
/// candidate is then tried in every position.
const RULES_FROM: usize = 20;
/// With this many discs, X has to have a plan.
const LAST: usize = 22;

/// The positions with X to move, each before those that it leads to.
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// The candidates. Each is followed by its [reflection](Rule::reflect), which is the same thing
    /// to remember.
    pub(super) rules: Vec<Rule>,
}

/// A canonical board, and X's winning moves there.
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) moves: Vec<Move>,
}

/// A winning move.
pub(super) struct Move {
    pub(super) column: Column,
    /// The indices of the rules that win after it.
    pub(super) rules: Vec<usize>,
    /// The longest defences, if X may play on without a plan.
    pub(super) replies: Option<Vec<Reply>>,
}

/// A longest defence.
pub(super) struct Reply {
    /// The index of the node that it leads to.
    pub(super) node: usize,
    /// The habit's move on that node's board.
    pub(super) habit: Option<Column>,
}

impl Graph {
    /// The whole graph, from the empty board.
    pub(super) fn new(facts: &mut Facts) -> Result<Self> {
        let mut graph = Self {
            nodes: Vec::new(),
            rules: Vec::new(),
        };
        let mut boards = Boards::default();
        boards.index(Board::new());
        while let Some(&board) = boards.list.get(graph.nodes.len()) {
            graph.add(board, &mut boards, facts)?;
        }
        for Node { board, moves } in &mut graph.nodes {
            for Move { column, rules, .. } in moves {
                let child = board.play(*column).expect("a winning move is legal");
                let work = || Ok(both_ways(&child, &graph.rules));
                *rules = facts.draft.recall(question("rules", &child), work)?;
            }
        }
        Ok(graph)
    }

    /// Adds the node of `board` and its rules, and adds to `boards` those that it leads to.
    fn add(&mut self, board: Board, boards: &mut Boards, facts: &mut Facts) -> Result<()> {
        let (wins, mut has_plan) = (wins(&facts.solver, &board)?, false);
        for &column in wins.iter().filter(|_| board.ply() <= RULES_FROM) {
            let child = board.play(column)?;
            let rule = || {
                Ok(Vec::from_iter(
                    Plan::of_last_mover(&child).map(|plan| plan.rule()),
                ))
            };
            for rule in facts.draft.recall(question("simplest", &child), rule)? {
                has_plan = true;
                if !self.rules.contains(&rule) && rule.reflect().reflect() == rule {
                    self.rules.extend([rule, rule.reflect()]);
                }
            }
        }
        let goes_on = board.ply() < if has_plan { PAST_PLANS } else { LAST };
        let mut moves = Vec::new();
        for column in wins {
            let (child, mut replies) = (board.play(column)?, None);
            if goes_on {
                let defences = to_answer(&child, &facts.longest_defences(&child)?);
                let reply = |(last, next)| boards.reply(last, next);
                replies = Some(defences.into_iter().map(reply).collect());
            }
            moves.push(Move {
                column,
                rules: Vec::new(),
                replies,
            });
        }
        self.nodes.push(Node { board, moves });
        Ok(())
    }
}

/// The canonical boards that have been reached, in that order.
#[derive(Default)]
struct Boards {
    list: Vec<Board>,
    indices: HashMap<Board, usize>,
}

impl Boards {
    /// The index of `board`, which is added if it is new.
    fn index(&mut self, board: Board) -> usize {
        *self.indices.entry(board).or_insert_with(|| {
            self.list.push(board);
            self.list.len() - 1
        })
    }

    /// The defence in the column `last`, which leads to `board`.
    fn reply(&mut self, last: Column, board: Board) -> Reply {
        let canonical = board.canonical();
        let last = if board == canonical {
            last
        } else {
            last.mirror()
        };
        Reply {
            node: self.index(canonical),
            habit: Habit::next_move(&canonical, last).map(|(column, _)| column),
        }
    }
}

/// The indices of the `rules` that win on `board`, and whose reflections win on its mirror image.
/// So a learner mirrors the columns that a plan names, and never the rest of its order.
fn both_ways(board: &Board, rules: &[Rule]) -> Vec<usize> {
    let here = Plan::winning_rules(board, rules);
    let reflections = Vec::from_iter(here.iter().map(|&index| rules[index].reflect()));
    let there = Plan::winning_rules(&board.mirror(), &reflections);
    there.into_iter().map(|index| here[index]).collect()
}

//! Chooses X's moves outside the course, so that the repertoire has the fewest positions.
//!
//! The positions form an AND/OR graph: X needs one move, and then an answer to every reply. AO*
//! finds a small solution of it, but counts a transposition once for each way that leads there. So
//! each position of the solution is then solved again, at no cost for the positions that the rest
//! of the solution already needs.

use std::collections::HashMap;

use connect4_core::{Board, Column, Side};

use super::Rows;
use super::facts::{Facts, plan, question, to_answer, wins};
use crate::Result;

/// The index of the empty board's node.
const ROOT: usize = 0;

/// A position with X to move.
struct Node {
    board: Board,
    /// X's candidate moves. This is empty if the position has a plan.
    moves: Vec<Move>,
    /// The index of its move in the solution.
    chosen: usize,
    /// The number of moves in the solution that lead here.
    uses: u32,
}

/// A winning move.
struct Move {
    column: Column,
    guess: u32,
    /// The nodes after O's replies, once they have been looked at.
    children: Option<Vec<usize>>,
}

/// For some nodes, the index of the cheapest move and its cost in hundredths of a position.
type Costs = HashMap<usize, (usize, u32)>;

/// The graph so far, and a solution within it.
pub(super) struct Chooser<'a> {
    facts: &'a mut Facts,
    course: &'a Rows,
    nodes: Vec<Node>,
    indices: HashMap<Board, usize>,
    /// The number of nodes in use.
    size: usize,
}

impl<'a> Chooser<'a> {
    /// A graph of the empty board alone, with no solution yet.
    pub(super) fn new(facts: &'a mut Facts, course: &'a Rows) -> Result<Self> {
        let mut chooser = Self {
            facts,
            course,
            nodes: Vec::new(),
            indices: HashMap::new(),
            size: 0,
        };
        chooser.node(Board::new())?;
        Ok(chooser)
    }

    /// Finds a new solution, and gives its size. A move that is not yet explored is taken to cost
    /// `percent` of its guess: the lower that is, the more are explored.
    pub(super) fn round(&mut self, percent: u32) -> Result<usize> {
        if self.size > 0 {
            self.release(ROOT);
        }
        self.solve(ROOT, percent)?;
        self.acquire(ROOT);
        loop {
            let before = self.size;
            self.improve(percent)?;
            if self.size == before {
                return Ok(before);
            }
        }
    }

    /// The move in each position of the solution that has no plan.
    pub(super) fn moves(&self) -> HashMap<Board, Column> {
        (self.nodes.iter().filter(|node| node.uses > 0))
            .filter_map(|node| Some((node.board, node.moves.get(node.chosen)?.column)))
            .collect()
    }

    /// Solves each position of the solution again, and keeps what does not make the whole larger.
    fn improve(&mut self, percent: u32) -> Result<()> {
        let mut order: Vec<_> = (0..self.nodes.len())
            .filter(|&n| self.nodes[n].uses > 0)
            .collect();
        order.sort_by_key(|&n| self.nodes[n].board.ply());
        for n in order {
            if self.nodes[n].uses == 0 || self.nodes[n].moves.is_empty() {
                continue;
            }
            let before = self.size;
            self.for_children(n, Self::release);
            let former = self.solve(n, percent)?;
            self.for_children(n, Self::acquire);
            if self.size > before {
                self.for_children(n, Self::release);
                for (node, chosen) in former {
                    self.nodes[node].chosen = chosen;
                }
                self.for_children(n, Self::acquire);
            }
        }
        Ok(())
    }

    /// AO*: explores the moves that look cheapest from `root`, until the cheapest solution has no
    /// unexplored move. Then chooses its moves, and returns each node's former choice for undoing.
    fn solve(&mut self, root: usize, percent: u32) -> Result<Vec<(usize, usize)>> {
        loop {
            let mut costs = Costs::new();
            self.cost(root, percent, &mut costs);
            let (mut open, mut cheapest) = (vec![root], Vec::new());
            while let Some(n) = open.pop() {
                if let Some((index, _)) = costs.remove(&n) {
                    cheapest.push((n, index));
                    open.extend(self.nodes[n].moves[index].children.iter().flatten());
                }
            }
            let mut is_solved = true;
            for &(n, index) in &cheapest {
                is_solved &= !self.explore(n, index)?;
            }
            if is_solved {
                for (n, index) in &mut cheapest {
                    std::mem::swap(&mut self.nodes[*n].chosen, index);
                }
                return Ok(cheapest);
            }
        }
    }

    /// What node `n`, which has no plan, adds to the solution at best.
    fn cost(&self, n: usize, percent: u32, costs: &mut Costs) -> u32 {
        if let Some(&(_, cost)) = costs.get(&n) {
            return cost;
        }
        let mut best = (0, u32::MAX);
        for (
            index,
            Move {
                guess, children, ..
            },
        ) in self.nodes[n].moves.iter().enumerate()
        {
            let mut child_cost = |&child: &usize| match &self.nodes[child] {
                Node { uses: 1.., .. } => 0,
                Node { moves, .. } if moves.is_empty() => 100,
                _ => self.cost(child, percent, costs),
            };
            let cost = match children {
                Some(children) => 100 + children.iter().map(&mut child_cost).sum::<u32>(),
                None => 100 + guess * percent,
            };
            if cost < best.1 {
                best = (index, cost);
            }
        }
        costs.insert(n, best);
        best.1
    }

    /// Looks at the replies to a move of node `n`, and tells whether that was new.
    fn explore(&mut self, n: usize, index: usize) -> Result<bool> {
        let Node { board, moves, .. } = &self.nodes[n];
        let (None, Ok(after)) = (&moves[index].children, board.play(moves[index].column)) else {
            return Ok(false);
        };
        let defences = to_answer(&after, &after.legal_moves());
        let mut replies = Vec::from_iter(defences.iter().map(|(_, child)| child.canonical()));
        replies.sort();
        replies.dedup();
        let children: Result<_> = replies.into_iter().map(|board| self.node(board)).collect();
        self.nodes[n].moves[index].children = Some(children?);
        Ok(true)
    }

    /// The index of the node of `board`, which is added if it is new.
    fn node(&mut self, board: Board) -> Result<usize> {
        if let Some(&index) = self.indices.get(&board) {
            return Ok(index);
        }
        let moves = self.unexplored_moves(&board)?;
        self.indices.insert(board, self.nodes.len());
        self.nodes.push(Node {
            board,
            moves,
            chosen: 0,
            uses: 0,
        });
        Ok(self.nodes.len() - 1)
    }

    /// X's winning moves on `board`, or only that of the course. There are none if it has a plan.
    fn unexplored_moves(&mut self, board: &Board) -> Result<Vec<Move>> {
        let unexplored = |column, guess| Move {
            column,
            guess,
            children: None,
        };
        match self.course.get(board) {
            Some(&(column, None)) => return Ok(vec![unexplored(column, 0)]),
            Some((_, Some(_))) => return Ok(Vec::new()),
            None => {}
        }
        let Facts { solver, draft } = self.facts;
        // The score of each column, with 0 for a full one.
        let scores: Vec<i8> = draft.recall(question("scores", board), || {
            if plan(solver, board)?.is_some() {
                return Ok(Vec::new());
            }
            let scores = solver.analyze(board)?;
            Ok(Vec::from(
                Column::ALL.map(|c| scores.get(c).map_or(0, |s| s.value())),
            ))
        })?;
        if scores.is_empty() {
            return Ok(Vec::new());
        }
        let guessed = |c: Column| Ok(unexplored(c, guess(&board.play(c)?, scores[c.index()])));
        wins(solver, board)?.into_iter().map(guessed).collect()
    }

    /// Adds a use of node `n`. On the first use, the node and those that follow its chosen move
    /// join the solution.
    fn acquire(&mut self, n: usize) {
        self.nodes[n].uses += 1;
        if self.nodes[n].uses == 1 {
            self.size += 1;
            self.for_children(n, Self::acquire);
        }
    }

    /// Undoes [`acquire`](Self::acquire).
    fn release(&mut self, n: usize) {
        self.nodes[n].uses -= 1;
        if self.nodes[n].uses == 0 {
            self.size -= 1;
            self.for_children(n, Self::release);
        }
    }

    /// Does `action` to the nodes that follow the chosen move of node `n`.
    fn for_children(&mut self, n: usize, action: fn(&mut Self, usize)) {
        let Node { moves, chosen, .. } = &self.nodes[n];
        for child in moves
            .get(*chosen)
            .and_then(|m| m.children.clone())
            .unwrap_or_default()
        {
            action(self, child);
        }
    }
}

/// A rough guess at the number of positions to learn after X has moved to `board` with `score`. The
/// guess shrinks by about a third for each disc on the board, and by about a fifth for each move by
/// which X wins before its last disc.
fn guess(board: &Board, score: i8) -> u32 {
    let replies = match board.winning_moves(Side::X).is_empty() {
        true => board.legal_moves().len() as u32,
        false => 1,
    };
    let hundredths = (1..board.ply()).fold(30_000, |size, _| size * 2 / 3);
    let hundredths = (1..score).fold(hundredths, |size, _| size * 4 / 5);
    replies * (100 + hundredths) / 100
}

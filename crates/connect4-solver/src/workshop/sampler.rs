//! Makes lessons from the positions that real searches meet.

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;

use connect4_core::Board;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::{Sample, Syllabus};
use crate::engine::bits::Ones;
use crate::engine::children::lane;
use crate::engine::expand::expand;
use crate::engine::memory::Memory;
use crate::engine::network::Judge;
use crate::engine::node::{Glance, Node, win_at};
use crate::engine::searcher::Searcher;
use crate::engine::simd::Portable;
use crate::engine::table::{MIN_BYTES, Table};
use crate::prober::{Limits, Prober};
use crate::{Settings, Solver};

/// The most nodes that one move of a lesson may cost.
const MAX_COST: u64 = 200_000;
/// A move is cut off at this many times the cost of the cheapest one so far.
const PATIENCE: u64 = 2;

/// Solves positions from random play, walks down their proofs at random, and
/// measures the moves of the nodes on the way with an empty table.
#[derive(Debug)]
pub struct Sampler {
    syllabus: Syllabus,
    rng: SmallRng,
    /// Keeps the proofs, so that walking them is nearly free.
    solver: Solver,
    /// The table that is emptied before each measurement.
    scratch: Memory,
}

impl Sampler {
    /// A sampler whose lessons follow from `seed` and the built-in weights.
    pub fn new(syllabus: Syllabus, seed: u64) -> Option<Self> {
        let settings = Settings::default().with_book(false).with_threads(1).ok()?;
        Some(Self {
            syllabus,
            rng: SmallRng::seed_from_u64(seed),
            solver: Solver::with_settings(settings),
            scratch: Memory::zeroed(scratch_words(2 * PATIENCE * MAX_COST) * 8)?,
        })
    }

    /// The lessons from one more random position.
    pub fn next_batch(&mut self) -> Vec<Sample> {
        let (board, root) = self.random_position();
        let before = self.solver.nodes();
        let search = self.solver.search().node_budget(self.syllabus.root_budget);
        let Ok(score) = search.score(&board) else {
            return Vec::new();
        };
        let walks = 1 + (self.solver.nodes() - before) / self.syllabus.nodes_per_walk;
        let (mut samples, mut seen) = (Vec::new(), HashSet::new());
        for _ in 0..walks {
            // The two probes that pin the score down are the costly ones.
            let offset = [0, 0, 0, 1, 1, 1, -1, 2, -3, 4][self.rng.random_range(0..10)];
            let mut next = Some((root, i32::from(score.value()) + offset));
            while let Some((node, target)) = next {
                next = self.step(&node, target, |sampler, moves| {
                    if node.depth(target) >= sampler.syllabus.min_depth
                        && seen.insert((node.key(), target))
                    {
                        samples.extend(sampler.measure(&node, target, moves));
                    }
                });
            }
        }
        samples
    }

    /// An undecided position after some random moves.
    fn random_position(&mut self) -> (Board, Node) {
        loop {
            let mut board = Board::new();
            for _ in 0..self.rng.random_range(self.syllabus.plies.clone()) {
                let open = |child: &Board| matches!(Glance::at(child), Glance::Open(_));
                let children = board.children().map(|(_, child)| child);
                board = children.filter(open).choose(&mut self.rng).unwrap_or(board);
            }
            if let Glance::Open(node) = Glance::at(&board) {
                return (board, node);
            }
        }
    }

    /// One step down a proof. If `node` reaches its target and has a choice,
    /// `teach` is given its moves.
    fn step(
        &mut self,
        node: &Node,
        target: i32,
        teach: impl FnOnce(&mut Self, &[(usize, Node)]),
    ) -> Option<(Node, i32)> {
        let moves = ordered_moves(node, target)?;
        let mut prober = Prober::new(&self.solver.resources, Limits::default());
        let mut refutes = |child| prober.probe(child, 1 - target).is_ok_and(|b| -b >= target);
        let first_good = moves.iter().position(|(_, child)| refutes(child));
        drop(prober);
        if first_good.is_some() && moves.len() > 1 {
            teach(self, &moves);
        }
        let tried = first_good.map_or(moves.len(), |index| index + 1);
        Some((moves[self.rng.random_range(0..tried)].1, 1 - target))
    }

    /// The lesson of `node`, unless it costs too much. The limit is drawn so
    /// that lessons of each order of magnitude get a similar share of the time.
    fn measure(&mut self, node: &Node, target: i32, moves: &[(usize, Node)]) -> Option<Sample> {
        let limit = (self.syllabus.min_limit / self.rng.random::<f64>().powf(1.3)) as u64;
        let mut limit = limit.min(MAX_COST);
        let (mut costs, mut solved) = ([0; 7], false);
        for (cell, child) in moves {
            let (nodes, bound) = self.cold_probe(child, 1 - target, limit);
            let good = bound.is_some_and(|bound| -bound >= target);
            if bound.is_none() && !solved {
                return None;
            }
            if good {
                let patience = PATIENCE * nodes + 4;
                limit = if solved {
                    limit.min(patience)
                } else {
                    patience
                };
                solved = true;
            }
            costs[lane(*cell)] = if good { nodes as i32 } else { -(nodes as i32) };
        }
        Some(Sample::new(node, target, costs))
    }

    /// The cost of a probe with an empty table, and its result if that came within `limit`.
    fn cold_probe(&self, node: &Node, target: i32, limit: u64) -> (u64, Option<i32>) {
        let words = &self.scratch.words()[..scratch_words(limit)];
        words.iter().for_each(|word| word.store(0, Relaxed));
        let (table, mut go_on) = (Table::in_words(words), |_| false);
        let mut searcher = Searcher::new(table, table, None, &mut go_on);
        searcher.next_poll = limit;
        let bound = searcher.probe(self.solver.resources.instructions, node, target);
        (searcher.nodes().max(1), bound.ok())
    }
}

/// The size of a table that suits a search of `nodes` nodes.
fn scratch_words(nodes: u64) -> usize {
    (nodes as usize).max(MIN_BYTES / 8)
}

/// The moves that the search would try at `node`, in its order, with their
/// children; `None` if it would try none.
fn ordered_moves(node: &Node, target: i32) -> Option<Vec<(usize, Node)>> {
    if target <= -win_at(node.ply + 3) {
        return None;
    }
    let moves = expand(Portable, node, target).continue_value()?;
    let judge = Judge::of(Portable, node, target);
    let mut ordered: Vec<_> = Ones(node.moves)
        .map(|cell| (cell, moves.follow(node, cell)))
        .collect();
    ordered.sort_by_cached_key(|&(cell, _)| !judge.rate(node, target, &moves, cell));
    Some(ordered)
}

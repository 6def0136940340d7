//! Chooses the course: the moves and plans against the longest defences that leave the least to
//! remember.
//!
//! Lines share positions and plans, so the total cost is not the sum of the lines' costs. Simulated
//! annealing changes a few choices at a time, and then computes the total again.

use std::collections::HashMap;

use connect4_core::{Board, Column};
use connect4_solver::Rule;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::graph::{Graph, Move};

/// The cost of a thing to remember: a plan, or a move that the habit does not give.
const THING: u64 = 100;
/// The cost of a position where a plan starts, as the learner must remember which plan it is.
const START: u64 = 50;
/// The cost of each detail of a plan's rule: a column that claims its odd rows, or a spare column.
/// An urgent cell counts as three.
const DETAIL: u64 = 4;
/// The cost of any position.
const POSITION: u64 = 2;

/// The runs, each from the same start, and the changes that each tries.
const RUNS: usize = 10;
const STEPS: u64 = 400_000;
/// The most that a change may add to the cost at the start of a run. It falls evenly to nothing.
const HEAT: u64 = 2 * THING;

/// The seed that gave the built-in repertoire.
const SEED: u64 = 0xe220_a839_7b1d_cdaf;

/// Random numbers that are the same on every platform.
struct Random(SplitMix64);

impl Random {
    /// A number from 0 up to, but not including, `limit`.
    fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit as u64) as usize
    }
}

/// What X does at a node: the index of a move, and that of a rule if a plan starts there.
#[derive(Clone, Copy, Default)]
struct Choice {
    play: usize,
    rule: Option<usize>,
}

/// A choice at each node, and the nodes that those choices reach.
#[derive(Clone)]
struct Solution {
    choices: Vec<Choice>,
    reached: Vec<usize>,
    cost: u64,
}

/// The state of the search.
struct Annealer<'a> {
    graph: &'a Graph,
    /// For each node, the choices after which every line can end in a plan. A choice that starts a
    /// plan holds just one of its winning rules, as a placeholder.
    options: Vec<Vec<Choice>>,
    random: Random,
}

/// The move in each position of the cheapest course found, and the rule if a plan starts there.
pub(super) fn choose(graph: &Graph) -> HashMap<Board, (Column, Option<Rule>)> {
    let (mut annealer, start) = Annealer::new(graph);
    let runs = (0..RUNS).map(|_| annealer.run(start.clone()));
    let best = runs.min_by_key(|run| run.cost).unwrap_or(start);
    let row = |&n: &usize| {
        let (node, Choice { play, rule }) = (&graph.nodes[n], best.choices[n]);
        let rule = rule.map(|index| graph.rules[index]);
        (node.board, (node.moves[play].column, rule))
    };
    best.reached.iter().map(row).collect()
}

impl<'a> Annealer<'a> {
    /// The search of `graph`, and the solution with the smallest tree.
    fn new(graph: &'a Graph) -> (Self, Solution) {
        let count = graph.nodes.len();
        let (mut options, mut choices) = (vec![Vec::new(); count], vec![Choice::default(); count]);
        let mut sizes: Vec<Option<u64>> = vec![None; count];
        for (n, node) in graph.nodes.iter().enumerate().rev() {
            for (play, Move { rules, replies, .. }) in node.moves.iter().enumerate() {
                let planned = rules.first().map(|&rule| (Some(rule), 0));
                let below = (replies.as_ref())
                    .and_then(|replies| replies.iter().map(|reply| sizes[reply.node]).sum());
                for (rule, size) in planned.into_iter().chain(below.map(|size| (None, size))) {
                    options[n].push(Choice { play, rule });
                    if sizes[n].is_none_or(|least| size + 1 < least) {
                        (sizes[n], choices[n]) = (Some(size + 1), Choice { play, rule });
                    }
                }
            }
        }
        let annealer = Self {
            graph,
            options,
            random: Random(SplitMix64::seed_from_u64(SEED)),
        };
        let (reached, cost) = annealer.count(&choices);
        let start = Solution {
            choices,
            reached,
            cost,
        };
        (annealer, start)
    }

    /// One run from `solution`.
    fn run(&mut self, mut solution: Solution) -> Solution {
        for step in 0..STEPS {
            let node = solution.reached[self.random.below(solution.reached.len())];
            let mut changes = match self.random.below(3) {
                0 => self.share_a_rule(node, &solution),
                _ => self.change_a_line(node, &solution),
            };
            for (node, choice) in &mut changes {
                std::mem::swap(&mut solution.choices[*node], choice);
            }
            let (reached, cost) = self.count(&solution.choices);
            let heat = HEAT * (STEPS - step) / STEPS;
            if cost <= solution.cost + self.random.below(heat as usize + 1) as u64 {
                (solution.reached, solution.cost) = (reached, cost);
            } else {
                for &(node, former) in changes.iter().rev() {
                    solution.choices[node] = former;
                }
            }
        }
        solution
    }

    /// The nodes that `choices` reach, and their cost.
    fn count(&self, choices: &[Choice]) -> (Vec<usize>, u64) {
        let mut is_reached = vec![false; choices.len()];
        let (mut reached, mut exceptions, mut plans) = (vec![0], vec![0], Vec::new());
        let mut next = 0;
        while let Some(&n) = reached.get(next) {
            next += 1;
            if let Some(rule) = choices[n].rule {
                plans.push(rule / 2);
                continue;
            }
            for reply in self.played(n, choices[n]).replies.iter().flatten() {
                if !std::mem::replace(&mut is_reached[reply.node], true) {
                    reached.push(reply.node);
                }
                if reply.habit != Some(self.played(reply.node, choices[reply.node]).column) {
                    exceptions.push(reply.node);
                }
            }
        }
        let mut cost = START * plans.len() as u64 + POSITION * reached.len() as u64;
        for things in [&mut exceptions, &mut plans] {
            things.sort_unstable();
            things.dedup();
            cost += THING * things.len() as u64;
        }
        for plan in plans {
            let rule = &self.graph.rules[2 * plan];
            let columns = rule.odd_columns().len() + rule.spare_columns().len();
            cost += DETAIL * (columns + 3 * usize::from(rule.urgent().is_some())) as u64;
        }
        (reached, cost)
    }

    /// Proposes changes that make more nodes share a plan. It picks a rule that wins at `node`, and
    /// puts it wherever it also wins: in place of any plan of `solution`, or, half the time, only
    /// of the plan that `node` has.
    fn share_a_rule(&mut self, node: usize, solution: &Solution) -> Vec<(usize, Choice)> {
        let moves = &self.graph.nodes[node].moves;
        let rules = &moves[self.random.below(moves.len())].rules;
        let plan_at = |n: usize| solution.choices[n].rule.map(|rule| rule / 2);
        if rules.is_empty() || plan_at(node).is_none() {
            return Vec::new();
        }
        let (plan, everywhere) = (
            rules[self.random.below(rules.len())] / 2,
            self.random.below(2) == 0,
        );
        let change = |&n: &usize| {
            let mut plays =
                std::iter::once(solution.choices[n].play).chain(0..self.graph.nodes[n].moves.len());
            Some((n, plays.find_map(|play| self.with_plan(n, play, plan))?))
        };
        (solution.reached.iter())
            .filter(|&&n| plan_at(n).is_some() && (everywhere || plan_at(n) == plan_at(node)))
            .filter_map(change)
            .collect()
    }

    /// Proposes a random choice at `node`, and at about a quarter of the nodes that this newly
    /// reaches. Where a plan starts, it reuses a plan of `solution` if one wins there.
    fn change_a_line(&mut self, node: usize, solution: &Solution) -> Vec<(usize, Choice)> {
        let rules = (solution.reached.iter()).filter_map(|&n| solution.choices[n].rule);
        let mut plans = Vec::from_iter(rules.map(|rule| rule / 2));
        let turn = self.random.below(plans.len());
        plans.rotate_left(turn);
        let (mut open, mut changes) = (vec![node], Vec::new());
        while let Some(n) = open.pop() {
            let mut choice = solution.choices[n];
            if n == node || self.random.below(4) == 0 {
                let index = self.random.below(self.options[n].len());
                choice = self.options[n][index];
            }
            if choice.rule.is_some() {
                let known = (plans.iter()).find_map(|&plan| self.with_plan(n, choice.play, plan));
                let rules = &self.played(n, choice).rules;
                choice.rule = Some(rules[self.random.below(rules.len())]);
                choice = known.unwrap_or(choice);
            } else {
                let replies = self.played(n, choice).replies.iter().flatten();
                let nodes = replies.map(|reply| reply.node);
                open.extend(nodes.filter(|n| !solution.reached.contains(n)));
            }
            changes.push((n, choice));
        }
        changes
    }

    /// The choice of the move `play` at node `n` and then `plan`, a rule or its reflection, if that
    /// wins.
    fn with_plan(&self, n: usize, play: usize, plan: usize) -> Option<Choice> {
        let rules = &self.graph.nodes[n].moves[play].rules;
        let wins = |rule: &usize| rules.binary_search(rule).is_ok();
        let rule = Some([2 * plan, 2 * plan + 1].into_iter().find(wins)?);
        Some(Choice { play, rule })
    }

    /// The move of `choice` at node `n`.
    fn played(&self, n: usize, choice: Choice) -> &'a Move {
        &self.graph.nodes[n].moves[choice.play]
    }
}

//! The top of the tree: nodes whose subtrees the [`value`](crate::engine::value) network expects to
//! be costly. They are few, and a wrong first move here wastes the most, so their moves are also
//! ordered by their children's estimates. It is here too that threads split the work.

use super::{Interrupted, Searcher};
use crate::engine::bitboard::Ones;
use crate::engine::bounds::expand;
use crate::engine::children::{Moves, lane};
use crate::engine::cutoff::MoveBounds;
use crate::engine::node::Node;
use crate::engine::ordering::history::Contexts;
use crate::engine::ordering::move_picker::MovePicker;
use crate::engine::ordering::policy::{Policy, RATING_UNIT};
use crate::engine::simd::Simd;
use crate::engine::transposition::Slot;
use crate::engine::value::network::Evaluator;
use crate::engine::value::{ProofNumbers, log2};

/// A costly node has at least this depth. Below it, estimates take more time than they save.
const MIN_DEPTH: i32 = 24;
/// It is also estimated to take at least this many nodes.
const MIN_COST: f32 = 30.0;
/// A move that the policy rates within this of the best is plausible, and worth an estimate.
const PLAUSIBLE: i32 = 2 * RATING_UNIT;
/// What a move's rating loses each time that the cost of its cutoff doubles.
const PER_DOUBLING: f32 = RATING_UNIT as f32;
/// How many times its parent's proof number an implausible move's cutoff is taken to cost.
const IMPLAUSIBLE_COST: f32 = 256.0;

/// The estimate of each child that has one, by column.
type Estimates = [Option<ProofNumbers>; 8];

impl<'a, const RULES: bool> Searcher<'a, RULES> {
    /// Searches `node`, and stores the result in its `slot`, but takes another thread's result if
    /// that comes first. `estimate` is the node's, if its parent has made it.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn visit_shared<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        beta: i32,
        slot: Slot<'a>,
        estimate: Option<ProofNumbers>,
    ) -> Result<i32, Interrupted> {
        loop {
            if let Some(bound) = slot.bounds().cutoff(beta) {
                return Ok(bound);
            }
            let Some(busy) = self.busy else {
                return self.visit_by_cost(simd, node, beta, slot, estimate);
            };
            self.path.push((slot, beta));
            busy.enter(slot.hash());
            let result = self.visit_by_cost(simd, node, beta, slot, estimate);
            busy.leave(slot.hash());
            self.path.pop();
            // An interruption that no ancestor accounts for means that this node has its result
            // in the table, where the next turn of the loop reads it. If that has been
            // overwritten by then, it searches again.
            if result.is_ok() || self.should_unwind() {
                return result;
            }
        }
    }

    /// Like [`visit`](Self::visit), but searches a costly node as such.
    fn visit_by_cost<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        beta: i32,
        slot: Slot<'a>,
        estimate: Option<ProofNumbers>,
    ) -> Result<i32, Interrupted> {
        if node.depth(beta) < MIN_DEPTH {
            return self.visit(simd, node, beta, slot);
        }
        let estimate = estimate.or_else(|| self.estimate(simd, node, beta));
        let Some(estimate) = estimate.filter(|estimate| estimate.cost() >= MIN_COST) else {
            return self.visit(simd, node, beta, slot);
        };
        let before = self.nodes;
        let bound = simd.enable(
            #[cfg_attr(optimized, inline(always))]
            || self.search_costly(simd, node, beta, estimate),
        )?;
        slot.store(beta, bound, self.nodes - before);
        Ok(bound)
    }

    /// The work at a costly node with this `estimate`.
    #[cfg_attr(optimized, inline(always))]
    fn search_costly<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        beta: i32,
        estimate: ProofNumbers,
    ) -> Result<i32, Interrupted> {
        self.count_node()?;
        let slots = self.tables.shared.prefetch_children(simd, node);
        let moves = &mut Moves::blank(node);
        if let Some(bound) = expand::<RULES, S>(simd, node, beta, moves) {
            return Ok(bound);
        }
        if node.moves.is_power_of_two() {
            let cell = node.moves.trailing_zeros() as usize;
            let (child, estimate) = (moves.follow(node, cell), Some(estimate.swap_if(true)));
            return Ok(-self.visit_shared(simd, &child, 1 - beta, slots[lane(cell)], estimate)?);
        }
        let policy = Policy::of(simd, node, beta);
        let bounds = MoveBounds::of(node, beta, &slots);
        if bounds.lower >= beta {
            return Ok(bounds.lower);
        }

        let contexts = Contexts::of(node);
        let mut ratings = [i32::MIN; 8];
        for cell in Ones(bounds.unresolved) {
            ratings[lane(cell)] =
                policy.rating(node, beta, moves, cell) + self.bonus(&contexts, beta, &bounds, cell);
        }
        let estimates = self.estimate_plausible(simd, node, beta, moves, &ratings);
        let mut picker = MovePicker::EMPTY;
        for cell in Ones(bounds.unresolved) {
            let cost = match estimates[lane(cell)] {
                Some(child) => child.disproof,
                None => estimate.proof * IMPLAUSIBLE_COST,
            };
            picker.push(
                cell,
                ratings[lane(cell)] - (PER_DOUBLING * log2(cost)) as i32,
            );
        }

        let (mut best, mut failed, mut deferred) = (bounds.fail_low, 0, 0_u64);
        while let Some(cell) = picker.next() {
            let slot = slots[lane(cell)];
            // ABDADA: after the first move, one that another thread is searching is deferred,
            // once, until the others are done.
            let may_defer = failed != 0 && deferred >> cell & 1 == 0;
            if may_defer && self.busy.is_some_and(|busy| busy.contains(slot.hash())) {
                deferred |= 1 << cell;
                picker.defer(cell, deferred.count_ones());
                continue;
            }
            let child = moves.follow(node, cell);
            let bound = -self.visit_shared(simd, &child, 1 - beta, slot, estimates[lane(cell)])?;
            if bound >= beta {
                self.history.update(&contexts, cell, failed);
                return Ok(bound);
            }
            best = best.max(bound);
            failed |= 1 << cell;
        }
        Ok(best)
    }

    /// The estimate for `node`, unless the value network is yet to be loaded.
    fn estimate<S: Simd>(&mut self, simd: S, node: &Node, beta: i32) -> Option<ProofNumbers> {
        let evaluator = match &mut self.evaluator {
            Some(evaluator) => evaluator,
            vacant => vacant.insert(Box::new(Evaluator::trained()?)),
        };
        Some(evaluator.estimate(simd, node, beta))
    }

    /// The estimates of the children whose `ratings` are plausible, unless there is only one.
    #[cfg_attr(optimized, inline(always))]
    fn estimate_plausible<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        beta: i32,
        moves: &Moves,
        ratings: &[i32; 8],
    ) -> Estimates {
        let best = ratings.iter().fold(i32::MIN + PLAUSIBLE, |a, &b| a.max(b));
        let plausible = Ones(node.moves).filter(|&cell| ratings[lane(cell)] > best - PLAUSIBLE);
        let mut estimates = Estimates::default();
        if plausible.clone().count() > 1 {
            for cell in plausible {
                let child = moves.follow(node, cell);
                estimates[lane(cell)] = self.estimate(simd, &child, 1 - beta);
            }
        }
        estimates
    }
}

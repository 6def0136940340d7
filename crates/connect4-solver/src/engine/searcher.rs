//! The search: can the mover reach a target score?

use std::ops::ControlFlow;

use super::bits::Ones;
use super::children::{Moves, lane};
use super::expand::expand;
use super::history::History;
use super::known::Known;
use super::network::{Judge, RATING_UNIT, rate_quickly};
use super::node::{Node, win_at};
use super::queue::Queue;
use super::simd::{InstructionSet, Simd};
use super::table::{Hash, Slot, Table};
use super::team::Claims;

/// Nodes this close to their horizon are cheaper to search than to look up.
const NO_TABLE_DEPTH: i32 = 5;
/// Nodes at least this far from their horizon repay the network's work.
pub(crate) const NETWORK_DEPTH: i32 = 12;
/// Nodes this close to their horizon keep their children in the small table.
const SMALL_TABLE_DEPTH: i32 = 12;
/// Nodes at least this far from their horizon add to the history.
const HISTORY_DEPTH: i32 = 10;
/// Threads divide the moves of nodes at least this far from their horizon.
const SPLIT_DEPTH: i32 = 18;
/// The nodes between two looks up from the search.
const POLL_INTERVAL: u64 = 256;

/// The search was abandoned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interrupted;

/// One thread's search.
pub(crate) struct Searcher<'a> {
    /// The table that all threads share.
    large: Table<'a>,
    /// This thread's own table for short searches, which stays in its cache.
    small: Table<'a>,
    /// Where the team's threads are, if this one is not alone.
    claims: Option<&'a Claims>,
    /// Told the node count now and then; it answers whether to go on.
    poll: &'a mut dyn FnMut(u64) -> bool,
    /// Whether `poll` has said no.
    stopped: bool,
    /// The open questions that a teammate may answer first, outermost first.
    path: Vec<(Slot<'a>, i32)>,
    history: History,
    nodes: u64,
    /// The node count at which `poll` is next called.
    pub(crate) next_poll: u64,
}

impl<'a> Searcher<'a> {
    /// A searcher that has visited no node.
    pub(crate) fn new(
        large: Table<'a>,
        small: Table<'a>,
        claims: Option<&'a Claims>,
        poll: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self {
            large,
            small,
            claims,
            poll,
            stopped: false,
            path: Vec::new(),
            history: History::BLANK,
            nodes: 0,
            next_poll: POLL_INTERVAL,
        }
    }

    /// The nodes visited so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A bound on the score of `node`: a lower one that is at least `target`,
    /// or an upper one below it.
    pub(crate) fn probe(
        &mut self,
        instructions: InstructionSet,
        node: &Node,
        target: i32,
    ) -> Result<i32, Interrupted> {
        let worst = -win_at(node.ply + 3);
        if target <= worst {
            return Ok(worst);
        }
        let slot = self
            .table(node.depth(target) + 1)
            .slot(Hash::of(node.key()));
        match instructions {
            InstructionSet::Portable(simd) => self.visit_shared(simd, node, target, slot),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(simd) => self.visit_shared(simd, node, target, slot),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(simd) => self.visit_shared(simd, node, target, slot),
        }
    }

    /// The table for the children of a node `depth` plies from its horizon.
    #[inline(always)]
    fn table(&self, depth: i32) -> Table<'a> {
        if depth <= SMALL_TABLE_DEPTH {
            self.small
        } else {
            self.large
        }
    }

    /// Searches `node`. This is the recursion's one real call, into code that is
    /// compiled for `simd`.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, node: &Node, target: i32) -> Result<i32, Interrupted> {
        simd.enable(
            #[inline(always)]
            || self.search(simd, node, target),
        )
    }

    /// Searches `node`, and records the result in its `slot`.
    #[inline(always)]
    fn visit<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        target: i32,
        slot: Slot<'a>,
    ) -> Result<i32, Interrupted> {
        let before = self.nodes;
        let bound = self.descend(simd, node, target)?;
        slot.record(target, bound, self.nodes - before);
        Ok(bound)
    }

    /// Like [`visit`](Self::visit), but takes a teammate's answer if that comes first.
    fn visit_shared<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        target: i32,
        slot: Slot<'a>,
    ) -> Result<i32, Interrupted> {
        loop {
            if let Some(bound) = slot.bounds().settle(target) {
                return Ok(bound);
            }
            let Some(claims) = self.claims else {
                return self.visit(simd, node, target, slot);
            };
            self.path.push((slot, target));
            claims.enter(slot.hash());
            let result = self.visit(simd, node, target, slot);
            claims.leave(slot.hash());
            self.path.pop();
            if result.is_ok() || self.is_overtaken() {
                return result;
            }
        }
    }

    /// Whether the work in hand is no longer wanted.
    fn is_overtaken(&self) -> bool {
        let answered = |&(slot, target): &(Slot, i32)| slot.bounds().settle(target).is_some();
        self.stopped || self.path.iter().any(answered)
    }

    /// Asks whether to go on.
    #[cold]
    fn look_up(&mut self) -> Result<(), Interrupted> {
        self.next_poll = self.nodes + POLL_INTERVAL;
        self.stopped = self.stopped || !(self.poll)(self.nodes);
        if self.is_overtaken() {
            Err(Interrupted)
        } else {
            Ok(())
        }
    }

    /// The work of [`probe`](Self::probe) at one node.
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, node: &Node, target: i32) -> Result<i32, Interrupted> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.look_up()?;
        }

        let expansion = expand(simd, node, target);
        let moves = match &expansion {
            ControlFlow::Break(bound) => return Ok(*bound),
            ControlFlow::Continue(moves) => moves,
        };
        if node.depth(target) <= NO_TABLE_DEPTH {
            self.search_shallow(simd, node, target, moves)
        } else if node.moves.is_power_of_two() {
            self.search_forced(simd, node, target, moves)
        } else {
            self.search_choice(simd, node, target, moves)
        }
    }

    /// Searches the moves of a node near its horizon, without a table.
    #[inline(always)]
    fn search_shallow<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        target: i32,
        moves: &Moves,
    ) -> Result<i32, Interrupted> {
        let mut queue = Queue::EMPTY;
        for cell in Ones(node.moves) {
            queue.push(cell, rate_quickly(node, target, moves, cell));
        }
        let mut best = i32::MIN;
        for cell in &mut queue {
            best = best.max(-self.descend(simd, &moves.follow(node, cell), 1 - target)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }

    /// Searches the only move of a node.
    #[inline(always)]
    fn search_forced<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        target: i32,
        moves: &Moves,
    ) -> Result<i32, Interrupted> {
        let child = moves.follow(node, node.moves.trailing_zeros() as usize);
        let slot = self.table(node.depth(target)).slot(Hash::of(child.key()));
        Ok(-match slot.bounds().settle(1 - target) {
            Some(bound) => bound,
            None => self.visit(simd, &child, 1 - target, slot)?,
        })
    }

    /// Looks up every child of a node, then searches the others, best first.
    #[inline(always)]
    fn search_choice<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        target: i32,
        moves: &Moves,
    ) -> Result<i32, Interrupted> {
        let depth = node.depth(target);
        let table = self.table(depth);
        let mut slots = [table.slot(Hash::default()); 8];
        for cell in Ones(node.moves) {
            slots[lane(cell)] = table.slot(Hash::of(node.key_after(cell)));
            slots[lane(cell)].prefetch(simd);
        }
        // The network's work hides the wait for the table.
        let judge = if depth >= NETWORK_DEPTH {
            Some(Judge::of(simd, node, target))
        } else {
            None
        };
        let known = Known::of(node, target, &slots);
        if known.floor >= target {
            return Ok(known.floor);
        }

        let mut queue = Queue::EMPTY;
        for cell in Ones(known.open) {
            let rating = match &judge {
                Some(judge) => {
                    judge.rate(node, target, moves, cell)
                        + self.history.bonus(node, target, cell)
                        + (known.close >> cell & 1) as i32 * RATING_UNIT
                }
                None => rate_quickly(node, target, moves, cell),
            };
            queue.push(cell, rating);
        }

        let claims = self.claims.filter(|_| depth >= SPLIT_DEPTH);
        let (mut best, mut failed, mut put_off) = (known.best_failure, 0, 0);
        while let Some(cell) = queue.next() {
            let (child, slot) = (moves.follow(node, cell), slots[lane(cell)]);
            let bound = -match claims {
                None => self.visit(simd, &child, 1 - target, slot)?,
                // Once a move has failed, all are likely to be needed, so one that
                // a teammate is searching waits until the others are done (ABDADA).
                Some(claims)
                    if failed != 0 && put_off >> cell & 1 == 0 && claims.is_taken(slot.hash()) =>
                {
                    put_off |= 1_u64 << cell;
                    queue.push_last(cell, put_off.count_ones());
                    continue;
                }
                Some(_) => self.visit_shared(simd, &child, 1 - target, slot)?,
            };
            if bound >= target {
                if depth >= HISTORY_DEPTH {
                    self.history.learn(node, cell, failed);
                }
                return Ok(bound);
            }
            best = best.max(bound);
            failed |= 1 << cell;
        }
        Ok(best)
    }
}

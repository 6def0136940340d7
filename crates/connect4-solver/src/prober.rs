//! Runs yes-or-no searches within a user's limits, on as many cores as are free.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use crate::engine::node::Node;
use crate::engine::searcher::{Interrupted, Searcher};
use crate::engine::team::Claims;
use crate::resources::{Resources, Seat};
use crate::{Progress, SolveError};

/// The nodes between two progress reports: about a millisecond.
const REPORT_INTERVAL: u64 = 8192;
/// The nodes that a question takes before it is worth using the large table for.
const WORTH_THE_TABLE: u64 = 16_384;
/// The nodes that a probe takes before it is worth starting threads for.
const WORTH_A_TEAM: u64 = 4096;

/// What a user has asked of a search, apart from the question.
#[derive(Clone, Copy, Default)]
pub(crate) struct Limits<'a> {
    pub(crate) node_budget: Option<u64>,
    pub(crate) cancel: Option<&'a AtomicBool>,
    pub(crate) report: Option<&'a dyn Fn(Progress)>,
}

impl Limits<'_> {
    /// Whether a search may go on after `nodes` nodes.
    fn check(&self, nodes: u64) -> Result<(), SolveError> {
        if self.cancel.is_some_and(|flag| flag.load(Relaxed)) {
            Err(SolveError::Cancelled)
        } else if self.node_budget.is_some_and(|budget| nodes >= budget) {
            Err(SolveError::BudgetSpent)
        } else {
            Ok(())
        }
    }
}

/// Runs the probes for one question.
pub(crate) struct Prober<'a> {
    resources: &'a Resources,
    limits: Limits<'a>,
    /// The asking thread's seat, from its first probe on.
    seat: Option<Seat<'a>>,
    /// The nodes spent on the question by all threads.
    nodes: AtomicU64,
}

impl<'a> Prober<'a> {
    /// A prober that has taken no resources yet.
    pub(crate) fn new(resources: &'a Resources, limits: Limits<'a>) -> Self {
        Self {
            resources,
            limits,
            seat: None,
            nodes: AtomicU64::new(0),
        }
    }

    /// A bound on the score of `node`: a lower one that is at least `target`,
    /// or an upper one below it.
    pub(crate) fn probe(&mut self, node: &Node, target: i32) -> Result<i32, SolveError> {
        let seat = match &mut self.seat {
            Some(seat) => seat,
            vacant => vacant.insert(self.resources.seat()?),
        };
        let job = Job {
            resources: self.resources,
            nodes: &self.nodes,
            node,
            target,
        };
        // A search that turns out long starts again, with the large table and any
        // free cores. It loses little, because the tables keep what it has done.
        let mut helpers = 0;
        let mut patience = WORTH_A_TEAM;
        loop {
            self.limits.check(self.nodes.load(Relaxed))?;
            let cramped = !self.resources.large_in_use();
            let mut reported = 0;
            let mut go_on = |own_nodes| {
                let nodes = job.nodes.load(Relaxed);
                if let Some(report) = self.limits.report
                    && own_nodes >= reported + REPORT_INTERVAL
                {
                    reported = own_nodes;
                    report(Progress { nodes });
                }
                let wants_more = if cramped {
                    nodes >= WORTH_THE_TABLE
                } else {
                    own_nodes >= patience && job.resources.free_seats() > 0
                };
                !wants_more && self.limits.check(nodes).is_ok()
            };
            let result = match helpers {
                0 => job.run(seat, None, &mut go_on),
                _ => job.run_with_helpers(seat, helpers, &mut go_on),
            };
            if let Ok(bound) = result {
                return Ok(bound);
            }
            self.resources.use_large();
            helpers = self.resources.free_seats().max(0);
            // The search must finish even if the system refuses every thread.
            patience = patience.saturating_mul(2);
        }
    }
}

/// One probe, as each of its threads sees it.
#[derive(Clone, Copy)]
struct Job<'a> {
    resources: &'a Resources,
    /// The question's node count.
    nodes: &'a AtomicU64,
    node: &'a Node,
    target: i32,
}

impl Job<'_> {
    /// Searches on this thread, while `go_on` agrees to its node count.
    fn run(
        self,
        seat: &Seat,
        claims: Option<&Claims>,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<i32, Interrupted> {
        let mut counted = 0;
        let mut count = |nodes| {
            self.nodes.fetch_add(nodes - counted, Relaxed);
            self.resources.count(nodes - counted);
            counted = nodes;
        };
        let mut poll = |nodes| {
            count(nodes);
            go_on(nodes)
        };
        let (large, small) = seat.tables();
        let mut searcher = Searcher::new(large, small, claims, &mut poll);
        let result = searcher.probe(self.resources.instructions, self.node, self.target);
        let nodes = searcher.nodes();
        count(nodes);
        result
    }

    /// Like [`run`](Self::run), with up to `helpers` more threads. Their results
    /// arrive through the table, so a thread that cannot be had only costs time.
    fn run_with_helpers(
        self,
        seat: &Seat,
        helpers: isize,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<i32, Interrupted> {
        let (claims, done) = (&*Claims::new(), &AtomicBool::new(false));
        thread::scope(|scope| {
            // Also dismisses the helpers if the user's progress callback panics.
            let _dismiss = SetOnDrop(done);
            for seat in (0..helpers).map_while(|_| self.resources.seat().ok()) {
                // A helper gives way to callers who bring questions of their own.
                let mut is_wanted =
                    move |_| !done.load(Relaxed) && self.resources.free_seats() >= 0;
                let help = move || self.run(&seat, Some(claims), &mut is_wanted);
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            self.run(seat, Some(claims), go_on)
        })
    }
}

/// Sets a flag when it goes out of scope.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    /// Sets the flag.
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

//! Runs one null-window search, on the asking thread and on helper threads.
//!
//! Helpers search the same root, and pass their results on through the shared table alone; see
//! [`abdada`](crate::engine::abdada). So a helper that cannot be started, or leaves early, only
//! costs time.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::state::Worker;
use crate::engine::abdada::BusyNodes;
use crate::engine::negamax::{Interrupted, Searcher};
use crate::engine::node::Node;

/// One null-window search, as each of its threads sees it.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) root: &'a Node,
    pub(super) beta: i32,
    /// The query's node count, to which every thread adds.
    pub(super) nodes: &'a AtomicU64,
}

impl Job<'_> {
    /// Searches on this thread and on up to `helpers` more. It calls `go_on` regularly with this
    /// thread's node count, and stops if that returns false.
    pub(super) fn run(
        self,
        worker: &Worker,
        helpers: usize,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<i32, Interrupted> {
        if helpers == 0 {
            return self.search(worker, None, go_on);
        }
        let (busy, done) = (&*BusyNodes::new(), &AtomicBool::new(false));
        thread::scope(|scope| {
            // This also dismisses the helpers if the user's progress callback panics.
            let _dismiss = SetOnDrop(done);
            for helper in (0..helpers).map_while(|_| worker.state.worker().ok()) {
                let help = move || self.help(&helper, busy, done);
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            self.search(worker, Some(busy), go_on)
        })
    }

    /// Searches until the job is `done`, or a user's thread needs the core for its own query.
    fn help(self, helper: &Worker, busy: &BusyNodes, done: &AtomicBool) {
        let _ = self.search(helper, Some(busy), &mut |_| {
            #[cfg(test)]
            (helper.state.helper_nodes).fetch_add(crate::engine::negamax::POLL_INTERVAL, Relaxed);
            !done.load(Relaxed) && helper.state.free_threads() >= 0
        });
    }

    /// Searches on this thread alone, and keeps the node counts up to date.
    fn search(
        self,
        worker: &Worker,
        busy: Option<&BusyNodes>,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<i32, Interrupted> {
        let mut counted = 0;
        let mut count = |nodes| {
            self.nodes.fetch_add(nodes - counted, Relaxed);
            worker.state.count(nodes - counted);
            counted = nodes;
        };
        let mut poll = |nodes| {
            count(nodes);
            go_on(nodes)
        };
        let mut searcher = <Searcher>::new(worker.tables(), busy, &mut poll);
        let result = searcher.null_window(worker.state.instructions, self.root, self.beta);
        let nodes = searcher.nodes();
        count(nodes);
        result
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

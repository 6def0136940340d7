//! Shares a batch of questions among threads.
//!
//! The threads last for one call only, so a process can safely fork between calls. A library's
//! thread pool would survive neither a fork nor the system's refusal to start a thread.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Search, SolveError, Solver};

/// The time between two calls of the `receive` callback of [`Solver::map_in_parts`].
const INTERVAL: Duration = Duration::from_millis(10);
/// `wasm32-unknown-unknown` has no clock.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// An item's index, and its answer.
type Answered<T> = (usize, Result<T, SolveError>);

impl Solver {
    /// The `answer` for each of `items`, in their order, worked out on up to
    /// [`Settings::threads`](crate::Settings::threads) threads.
    ///
    /// ```
    /// use connect4_core::Board;
    ///
    /// let boards: [Board; 2] = ["4455".parse()?, "44553".parse()?];
    /// let scores = connect4_solver::Solver::new().map(&boards, |search, board| search.score(board))?;
    /// assert_eq!([scores[0].value(), scores[1].value()], [18, -18]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `answer` fails for any item. The error is that of the first such item.
    pub fn map<I: Sync, T: Send>(
        &self,
        items: &[I],
        answer: impl Fn(&Search<'_>, &I) -> Result<T, SolveError> + Sync,
    ) -> Result<Vec<T>, SolveError> {
        let mut answers = Vec::with_capacity(items.len());
        self.map_in_parts(items, answer, |part| {
            answers.extend(part);
            Ok(())
        })?;
        Ok(answers)
    }

    /// Like [`map`](Self::map), but hands the answers to `receive` as they come, in order.
    ///
    /// `receive` runs on the calling thread, every 10 ms and once more at the end, even during a
    /// long search and with no new answers. So it can also show progress, or cancel the work by
    /// returning an error. Without a clock, as on `wasm32-unknown-unknown`, it runs only at the
    /// end.
    ///
    /// # Errors
    /// If `receive` or `answer` fails. `receive` still gets the answers before the one that failed.
    pub fn map_in_parts<I: Sync, T: Send, E: From<SolveError>>(
        &self,
        items: &[I],
        answer: impl Fn(&Search<'_>, &I) -> Result<T, SolveError> + Sync,
        receive: impl FnMut(Vec<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
        let answer_next = |search: &Search<'_>| {
            let index = next.fetch_add(1, Relaxed);
            let item = items.get(index).filter(|_| !stop.load(Relaxed))?;
            Some((index, answer(search, item)))
        };
        thread::scope(|scope| {
            let (sender, helpers) = mpsc::channel();
            for _ in 1..self.settings().threads().min(items.len()) {
                let (sender, answer_next, stop) = (sender.clone(), &answer_next, &stop);
                // If a thread cannot be had, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    let search = self.search().cancel_on(stop);
                    std::iter::from_fn(|| answer_next(&search))
                        .try_for_each(|answered| sender.send(answered).ok());
                });
            }
            drop(sender);
            let outbox = RefCell::new(Outbox::new(helpers, receive, &stop));
            let on_progress = |_| outbox.borrow_mut().deliver_if_due();
            let search = self.search().cancel_on(&stop).on_progress(&on_progress);
            while let Some(answered) = answer_next(&search) {
                let mut outbox = outbox.borrow_mut();
                outbox.insert(answered);
                outbox.deliver_if_due();
            }
            outbox.into_inner().finish()
        })
    }
}

/// The calling thread's side of a batch: it puts the answers in order, and passes them on.
struct Outbox<'a, T, E, R> {
    helpers: Receiver<Answered<T>>,
    receive: R,
    /// Cancels the searches. It is raised when `outcome` becomes an error.
    stop: &'a AtomicBool,
    outcome: Result<(), E>,
    /// How many answers have been passed on.
    delivered: usize,
    /// The answers not yet passed on, in order, with `None` for each that is still being worked
    /// out.
    waiting: VecDeque<Option<Result<T, SolveError>>>,
    last_delivery: Option<Instant>,
}

impl<'a, T, E: From<SolveError>, R: FnMut(Vec<T>) -> Result<(), E>> Outbox<'a, T, E, R> {
    /// An outbox that has no answer yet.
    fn new(helpers: Receiver<Answered<T>>, receive: R, stop: &'a AtomicBool) -> Self {
        Self {
            helpers,
            receive,
            stop,
            outcome: Ok(()),
            delivered: 0,
            waiting: VecDeque::new(),
            last_delivery: HAS_CLOCK.then(Instant::now),
        }
    }

    /// Puts an answer in its place.
    fn insert(&mut self, (index, answer): Answered<T>) {
        let place = index - self.delivered;
        if place >= self.waiting.len() {
            self.waiting.resize_with(place + 1, || None);
        }
        self.waiting[place] = Some(answer);
    }

    /// Delivers, if the [`INTERVAL`] has passed.
    fn deliver_if_due(&mut self) {
        if (self.last_delivery).is_some_and(|last| last.elapsed() >= INTERVAL) {
            self.deliver();
            self.last_delivery = Some(Instant::now());
        }
    }

    /// Passes on the answers up to the first gap or failure.
    fn deliver(&mut self) {
        if self.outcome.is_err() {
            return;
        }
        while let Ok(answered) = self.helpers.try_recv() {
            self.insert(answered);
        }
        let is_answered = |slot: &&Option<_>| matches!(slot, Some(Ok(_)));
        let ready = self.waiting.iter().take_while(is_answered).count();
        let part = self.waiting.drain(..ready).flatten().flatten().collect();
        self.delivered += ready;
        self.outcome = (self.receive)(part).and_then(|()| match self.waiting.front() {
            Some(&Some(Err(error))) => Err(error.into()),
            _ => Ok(()),
        });
        self.stop.store(self.outcome.is_err(), Relaxed);
    }

    /// Waits for the helpers, and delivers the rest.
    fn finish(mut self) -> Result<(), E> {
        // WebAssembly has neither helpers nor a clock, and `recv_timeout` would read the clock.
        while self.last_delivery.is_some() {
            match self.helpers.recv_timeout(INTERVAL) {
                Ok(answered) => self.insert(answered),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            self.deliver_if_due();
        }
        self.deliver();
        self.outcome
    }
}

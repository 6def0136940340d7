//! A line on standard error that shows that work is going on.

use std::cell::RefCell;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// How long work goes on before the line appears, so that quick work does not flicker.
const DELAY: Duration = Duration::from_millis(350);

/// A status line, which is cleared when it is dropped.
#[derive(Debug)]
pub struct StatusLine {
    total: Option<u64>,
    /// The line of the work in hand, unless that is paused.
    bar: RefCell<Option<ProgressBar>>,
}

impl StatusLine {
    /// A line that is not yet showing. It has a bar if the `total` of the work is known.
    pub fn new(total: Option<u64>) -> Self {
        let bar = RefCell::new(None);
        Self { total, bar }
    }

    /// Shows that `done` of the total is done, once the work has lasted a moment.
    #[expect(clippy::missing_panics_doc, reason = "the template is fixed")]
    pub fn update(&self, done: u64, message: String) {
        let mut bar = self.bar.borrow_mut();
        let bar = bar.get_or_insert_with(|| {
            let bar = if self.total.is_some() {
                "[{bar:30}] "
            } else {
                ""
            };
            let template = format!("{{spinner}} {bar}{{msg}} ({{elapsed}})");
            let style = ProgressStyle::with_template(&template).expect("the template is valid");
            ProgressBar::with_draw_target(self.total, ProgressDrawTarget::hidden())
                .with_style(style.tick_chars(r"|/-\ ").progress_chars("#-"))
        });
        if bar.is_hidden() && bar.elapsed() >= DELAY {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.set_position(done);
        bar.set_message(message);
    }

    /// Clears the line, for a wait for input. It returns once new work has lasted a moment. If the
    /// total is known, the line stays, because such work never has to wait for input.
    pub fn pause(&self) {
        if self.total.is_none() {
            self.bar.take();
        }
    }

    /// Runs `print` with the line out of the way.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        match &*self.bar.borrow() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

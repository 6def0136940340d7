//! One run of a bot's program: starting it, exchanging lines with it, and making sure that it ends.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::interrupt::{Interrupt, kill, lock};
use crate::Fault;

/// The most of an answer that is read, so that endless output costs no memory.
const MAX_ANSWER_BYTES: u64 = 1024;
/// The most of a stray line that is quoted.
const QUOTED_CHARS: usize = 40;
/// How long a program that has nothing left to do may take to end.
pub(super) const GRACE: Duration = Duration::from_millis(300);
/// A program's time is counted in waits of at most this length. If a wait overruns, as when this
/// process is suspended, the program is charged for only one tick.
const TICK: Duration = Duration::from_millis(50);
/// The time between two looks at whether a program has exited.
const POLL: Duration = Duration::from_millis(1);

/// A running program. Dropping it ends the program, and on Unix all that it started.
#[derive(Debug)]
pub(super) struct Process {
    child: Arc<Mutex<Child>>,
    /// Lines for the thread that writes to it. Dropping this closes the program's input.
    questions: Option<Sender<String>>,
    lines: Receiver<Line>,
    /// Any further output that arrived together with the latest answer.
    unasked: String,
}

/// A line of a program's output that is not blank.
#[derive(Debug)]
struct Line {
    text: String,
    /// What had arrived after it.
    rest: String,
}

impl Process {
    /// Starts `command`, unless `interrupt` is raised.
    pub(super) fn start(command: &mut Command, interrupt: &Interrupt) -> io::Result<Self> {
        let child = interrupt.spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let input = lock(&child).stdin.take();
        let pipes = input.zip(lock(&child).stdout.take());
        let (input, output) = pipes.expect("both streams are piped");
        // The channel of lines is unbuffered, so endless output stays in the pipe and not in
        // memory.
        let ((questions, asked), (written, lines)) = (mpsc::channel(), mpsc::sync_channel(0));
        let process = Self {
            child,
            questions: Some(questions),
            lines,
            unasked: String::new(),
        };
        // A write can block as well as a read, so each has a thread.
        thread::Builder::new().spawn(move || write_questions(input, &asked))?;
        thread::Builder::new().spawn(move || read_lines(output, &written))?;
        Ok(process)
    }

    /// Sends `line`. If the program has gone, [`receive`](Self::receive) says so.
    pub(super) fn send(&self, line: String) {
        if let Some(questions) = &self.questions {
            let _ = questions.send(line);
        }
    }

    /// Waits for a line, and adds the wait to `used`, until that reaches `limit`.
    pub(super) fn receive(
        &mut self,
        used: &mut Duration,
        limit: Duration,
    ) -> Result<String, Fault> {
        loop {
            // Check for an exit before waiting, so that a line written just before it is still
            // read.
            let exit = self.exit_status();
            let (start, tick) = (Instant::now(), TICK.min(limit.saturating_sub(*used)));
            let line = self.lines.recv_timeout(tick);
            *used += start.elapsed().min(tick);
            match (line, exit) {
                (Ok(Line { text, rest }), _) => {
                    self.unasked = rest;
                    return Ok(text);
                }
                (Err(RecvTimeoutError::Disconnected), _) => {
                    return Err(Fault::Ended(self.exit_code()));
                }
                // The program has exited, but a child of it holds the output open. After a clean
                // exit, that child may be the real bot, so it gets until the time limit.
                (_, Some(status)) if !status.success() || *used >= limit => {
                    return Err(Fault::Ended(status.code()));
                }
                _ if *used >= limit => return Err(Fault::Timeout(limit)),
                _ => {}
            }
        }
    }

    /// Fails if the program has written anything since its answer, or does so within `wait`. That
    /// would be taken for the next answer.
    pub(super) fn expect_silence(&self, wait: Duration) -> Result<(), Fault> {
        let unasked = Some(self.unasked.clone()).filter(|text| !text.is_empty());
        let unasked = unasked.or_else(|| Some(self.lines.recv_timeout(wait).ok()?.text));
        unasked.map_or(Ok(()), |text| Err(Fault::ExtraOutput(quoted(&text))))
    }

    /// Closes the program's input, and waits up to `limit` for it to end, unless `interrupt` is
    /// raised. It has not ended while its output is open, as it may have left its work to a child.
    pub(super) fn ends_within(&mut self, limit: Duration, interrupt: &Interrupt) -> bool {
        self.questions = None;
        let mut used = Duration::ZERO;
        while !interrupt.is_raised() {
            let start = Instant::now();
            // Keep draining the output, so that a full pipe does not stop the program from exiting.
            if let Err(RecvTimeoutError::Disconnected) = self.lines.recv_timeout(TICK) {
                if self.exit_status().is_some() {
                    break;
                }
                thread::sleep(POLL);
            }
            used += start.elapsed().min(TICK);
            if used >= limit {
                return false;
            }
        }
        true
    }

    /// The exit code, if the program has one within the [`GRACE`].
    fn exit_code(&self) -> Option<i32> {
        let start = Instant::now();
        while start.elapsed() < GRACE {
            if let Some(status) = self.exit_status() {
                return status.code();
            }
            thread::sleep(POLL);
        }
        None
    }

    /// How the program ended, if it has.
    fn exit_status(&self) -> Option<ExitStatus> {
        lock(&self.child).try_wait().ok()?
    }
}

impl Drop for Process {
    /// Kills the program, and waits until it has gone.
    fn drop(&mut self) {
        let mut child = lock(&self.child);
        kill(&mut child);
        let _ = child.wait();
    }
}

/// Writes each question to the program. A failed write is ignored: a program that has ended may
/// have written its reason first, and the reading side reports that or the exit.
fn write_questions(mut input: ChildStdin, asked: &Receiver<String>) {
    for question in asked {
        let _ = input.write_all((question + "\n").as_bytes());
    }
}

/// Passes on each line that the program writes, until either side ends.
fn read_lines(output: ChildStdout, written: &SyncSender<Line>) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        let text = next_line(&mut output)?;
        let rest = trimmed(output.buffer());
        written.send(Line { text, rest }).ok()?;
    }
}

/// The next line of `output` that is not blank. A very long line comes in parts.
pub(super) fn next_line(output: &mut impl BufRead) -> Option<String> {
    loop {
        let mut line = Vec::new();
        let length = (output.by_ref().take(MAX_ANSWER_BYTES)).read_until(b'\n', &mut line);
        length.ok().filter(|&length| length > 0)?;
        let text = trimmed(&line);
        if !text.is_empty() {
            return Some(text);
        }
    }
}

/// `bytes` as text, without the space around it.
fn trimmed(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim().to_owned()
}

/// The start of `text`, for a fault.
pub(super) fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}

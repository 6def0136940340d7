//! Makes the opening book on all cores; `make book` runs it.
//!
//! ```text
//! book DRAFT FOLDER TABLE_MB
//! ```
//!
//! The work so far is saved in DRAFT every few seconds, and a new run goes on from it.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, thread};

use connect4_solver::tools::Draft;
use connect4_solver::{Settings, SolveError, Solver};

/// The neighbouring positions that a thread takes at a time.
const CHUNK: usize = 256;
/// The time between two saves.
const SAVE_INTERVAL: Duration = Duration::from_secs(10);

/// Solves what the draft lacks, and writes the book and its first plies.
fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [draft_path, folder, table_mb] = &arguments[..] else {
        return Err("usage: book DRAFT FOLDER TABLE_MB".into());
    };
    let saved = match fs::read(draft_path) {
        Ok(bytes) => Some(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(format!("cannot read {draft_path}: {error}").into()),
    };
    let draft = Draft::new(saved).ok_or(format!("{draft_path} is not a draft"))?;
    let settings = Settings::default().with_book(false);
    let solver = Solver::with_settings(settings.with_memory_mb(table_mb.parse()?)?);

    let (next, start) = (AtomicUsize::new(0), Instant::now());
    let work = || -> Result<(), SolveError> {
        let chunks = std::iter::repeat_with(|| next.fetch_add(CHUNK, Relaxed));
        let indices = chunks.flat_map(|first| first..first + CHUNK);
        for index in indices.take_while(|&index| index < draft.leaves()) {
            if let Some(leaf) = draft.unsolved(index) {
                draft.record(index, solver.score(leaf)?.value());
            }
        }
        Ok(())
    };
    thread::scope(|scope| -> Result<(), Box<dyn Error>> {
        let workers: Vec<_> = (0..settings.threads()).map(|_| scope.spawn(work)).collect();
        while !workers.iter().all(|worker| worker.is_finished()) {
            thread::sleep(SAVE_INTERVAL);
            // Hours of work are better held in memory than dropped over a failed save.
            if let Err(error) = save(draft_path, &draft.to_bytes()) {
                eprintln!("cannot save {draft_path}: {error}");
            }
            report(&draft, solver.nodes(), start);
        }
        for worker in workers {
            worker.join().map_err(|_| "a thread panicked")??;
        }
        Ok(())
    })?;
    let [book, first_plies] = draft.finish()?;
    save(&format!("{folder}/book.bin"), &book)?;
    Ok(save(&format!("{folder}/first_plies.bin"), &first_plies)?)
}

/// Replaces the file at `path` in one step, so that a kill never leaves half of it.
fn save(path: &str, bytes: &[u8]) -> io::Result<()> {
    let temporary = format!("{path}.new");
    fs::write(&temporary, bytes)?;
    fs::rename(temporary, path)
}

/// Prints a line of progress.
fn report(draft: &Draft, nodes: u64, start: Instant) {
    let solved = draft
        .to_bytes()
        .into_iter()
        .filter(|&byte| byte != 0)
        .count();
    eprintln!(
        "{solved} of {} positions solved; {} million nodes in {} s",
        draft.leaves(),
        nodes / 1_000_000,
        start.elapsed().as_secs()
    );
}

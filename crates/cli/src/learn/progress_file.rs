//! Keeps a learner's progress in a file, so that no crash and no second run loses an answer.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use connect4_solver::{CourseProgress, ParseProgressError};
use game_text::harmless;
use tempfile::NamedTempFile;

use crate::Error;

/// The largest file that is read. Every position of the repertoire fits in a tenth of it.
const MAX_BYTES: u64 = 1 << 20;

/// The file that stores a [`CourseProgress`]. An empty lock file, with `.lock` added to the name,
/// is left beside it.
#[derive(Clone, Debug)]
pub struct ProgressFile(PathBuf);

impl ProgressFile {
    /// The file at `path`. It and its folder are made when the first answer is saved.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The progress so far, which is none if there is no file yet.
    ///
    /// # Errors
    /// If the file cannot be read, or holds no progress that this release knows.
    pub fn read(&self) -> Result<CourseProgress, Error> {
        let failed = |cause| self.error("read", cause);
        match fs::metadata(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(CourseProgress::default());
            }
            // Saving would put a file in the place of a device or a pipe.
            Ok(file) if !file.is_file() => {
                return Err(failed(io::Error::other("it is not a regular file")));
            }
            _ => {}
        }
        let path = fs::canonicalize(&self.0).map_err(failed)?;
        // On Windows, another run's save fails while this one has the file open.
        let _turn = match lock(&path) {
            // In a read-only folder no run can be saving, so it is safe to read without the lock.
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem
                ) =>
            {
                None
            }
            turn => Some(turn.map_err(failed)?),
        };
        parse(&path).map_err(failed)
    }

    /// Reads the file, applies `change`, saves the result and returns it. The lock is held
    /// throughout, so two runs at once cannot overwrite each other's answers.
    pub(super) fn update(
        &self,
        change: impl FnOnce(&mut CourseProgress),
    ) -> Result<CourseProgress, Error> {
        let failed = |cause| self.error("save", cause);
        let path = create(&self.0).map_err(failed)?;
        let _turn = lock(&path).map_err(failed)?;
        let mut progress = parse(&path).map_err(|cause| self.error("read", cause))?;
        change(&mut progress);
        replace(&path, &progress.to_string()).map_err(failed)?;
        Ok(progress)
    }

    /// The failure to do `action` to it.
    fn error(&self, action: &'static str, source: io::Error) -> Error {
        let file = self.name();
        Error::Progress {
            action,
            file,
            source,
        }
    }

    /// Its path, fit to print.
    pub(super) fn name(&self) -> String {
        harmless(&self.0.to_string_lossy())
    }
}

/// The progress in the file at `path`. If that is damaged, the error says how to go on.
fn parse(path: &Path) -> io::Result<CourseProgress> {
    let refusal = |cause: &dyn Display, cure| io::Error::other(format!("{cause}. {cure}"));
    let start_again = "Give another file with --progress, or move this one away to start again.";
    if fs::metadata(path)?.len() > MAX_BYTES {
        return Err(refusal(&"it is over 1 MiB", start_again));
    }
    let text = String::from_utf8(fs::read(path)?);
    let text = text.map_err(|_| refusal(&"it is not UTF-8 text", start_again))?;
    text.parse().map_err(|error| match error {
        ParseProgressError::NoTitle => refusal(&error, start_again),
        ParseProgressError::Newer(_) => refusal(
            &error,
            "Use that release, or give another file with --progress.",
        ),
        ParseProgressError::Damaged { .. } => refusal(
            &error,
            "Mend or delete that line, and the other answers will still count.",
        ),
    })
}

/// Creates the file at `path` if it is missing, and returns its canonical path. Saving to that path
/// leaves a symbolic link intact, and makes the link and its target share one lock.
fn create(path: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    if !path.exists() {
        File::options().create(true).append(true).open(path)?;
    }
    fs::canonicalize(path)
}

/// Waits for the lock on `path`, which is held until the result is dropped. The lock is on a
/// separate `.lock` file, because each save replaces the file at `path`.
fn lock(path: &Path) -> io::Result<File> {
    let mut name = path.as_os_str().to_owned();
    name.push(".lock");
    let file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(name)?;
    file.lock()?;
    Ok(file)
}

/// Replaces the contents of the file at the absolute `path` with `text`, atomically: after a
/// failure, the file is as it was.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file()
        .set_permissions(fs::metadata(path)?.permissions())?;
    file.as_file().sync_all()?;
    // Windows refuses the rename while any program has the file open, even a virus scanner or
    // another run that is looking for the lock. So try again for up to two seconds.
    let deadline = Instant::now() + Duration::from_secs(2);
    while let Err(refusal) = file.persist(path) {
        if !cfg!(windows) || Instant::now() > deadline {
            return Err(refusal.error);
        }
        file = refusal.file;
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}

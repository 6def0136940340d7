//! Keeps a learner's progress in a file, so that no crash and no second run loses an answer.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use connect4_solver::CourseProgress;
use game_text::harmless;
use tempfile::NamedTempFile;

use crate::Error;

/// The largest file that is read. Every position of the repertoire fits in a tenth of it.
const MAX_BYTES: u64 = 1 << 20;

/// The file of a [`CourseProgress`]. Beside it stays an empty one that ends in `.lock`.
///
/// ```no_run
/// use cli::learn::ProgressFile;
///
/// let due = ProgressFile::new("progress.tsv").read()?.due(std::time::SystemTime::now());
/// # Ok::<(), cli::Error>(())
/// ```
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
        let text = match fs::metadata(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            // Saving would put a file in the place of a device or a pipe.
            Ok(file) if !file.is_file() => Err(io::Error::other("it is not a regular file")),
            Ok(file) if file.len() > MAX_BYTES => Err(io::Error::other("it is over 1 MiB")),
            _ => fs::read_to_string(&self.0),
        };
        let progress = text.and_then(|text| text.parse().map_err(io::Error::other));
        progress.map_err(|cause| self.error("read", cause))
    }

    /// Makes `change` to what the file holds now, and returns the result. Runs take turns at this,
    /// so each keeps the others' answers.
    pub(super) fn update(
        &self,
        change: impl FnOnce(&mut CourseProgress),
    ) -> Result<CourseProgress, Error> {
        let failed = |cause| self.error("save", cause);
        let path = create(&self.0).map_err(failed)?;
        let _turn = lock(&path).map_err(failed)?;
        let mut progress = self.read()?;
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

/// Makes the file at `path` if it is missing, and returns where it really is. So a link stays a
/// link, and shares the lock of its target.
fn create(path: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::options().create(true).append(true).open(path)?;
    fs::canonicalize(path)
}

/// Waits for the lock on `path`, which is held until the result is dropped. It is on a
/// second file, as each save replaces the first.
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

/// Gives the absolute `path` all of `text`, or leaves it as it was.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file()
        .set_permissions(fs::metadata(path)?.permissions())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

//! Opens a file or a pipe of positions. As much of the input as possible is checked before the
//! first answer: all of a file, and whatever has arrived on a pipe.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use connect4_core::Board;
use connect4_files::InputFormat;

use super::interrupt;
use crate::failure::Outcome;

/// An input, and how to read it.
pub(crate) struct Source {
    pub(crate) input: Box<dyn Read>,
    pub(crate) format: InputFormat,
    /// Its size in bytes, unless it is a pipe.
    pub(crate) size: Option<u64>,
}

impl Source {
    /// The file at `path`, or else standard input. A file is checked whole.
    pub(super) fn open(path: Option<&Path>, format: InputFormat) -> Outcome<Self> {
        let file = match path.filter(|&path| path != Path::new("-")) {
            Some(path) => Some(open(path)?),
            None => redirected_stdin(),
        };
        let pipe: Box<dyn Read + Send> = match file {
            Some(mut file) if is_regular(&file) => {
                let start = file.stream_position()?;
                let length = file.metadata()?.len();
                let format = format.check(&file)?;
                let size = file.stream_position()?.max(length) - start;
                file.seek(SeekFrom::Start(start))?;
                // Read no further than the present end of the file. Anything appended later has not
                // been checked, and with `>> FILE` it would be our own output.
                let (input, size) = (Box::new(file.take(size)), Some(size));
                return Ok(Self {
                    input,
                    format,
                    size,
                });
            }
            Some(file) => Box::new(file),
            None => Box::new(io::stdin()),
        };
        let (input, size) = (Box::new(Pipe::new(pipe)?), None);
        Ok(Self {
            input,
            format,
            size,
        })
    }
}

/// The file at `path`.
fn open(path: &Path) -> Result<File, String> {
    File::open(path).map_err(|error| {
        let name = path.display().to_string();
        let tip = match name.parse::<Board>() {
            Ok(_) => format!("; for one position, use: echo {name} | proj2 solve"),
            Err(_) => String::new(),
        };
        format!("cannot open {name}: {error}{tip}")
    })
}

/// Whether `file` can be read twice.
fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|about| about.is_file())
}

/// Standard input as a file, if it is one, as after `< FILE`.
fn redirected_stdin() -> Option<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let mut file = File::from(copy.ok()?);
    (is_regular(&file) && file.stream_position().is_ok()).then_some(file)
}

/// The smallest output buffer that a program is expected to have. A chunk of this size is taken for
/// part of a longer stream. A shorter one may be a question whose sender waits for the answer.
const BLOCK_BYTES: usize = 4096;
/// How long one read waits.
const PATIENCE: Duration = Duration::from_millis(20);

/// A reader of a pipe, which returns all the input that has arrived, and fails once a signal has
/// come. A separate thread does the blocking reads.
struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
}

impl Pipe {
    /// Starts to read `input`.
    fn new(mut input: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = (input.read(&mut buffer)).map(|length| buffer[..length].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() {
                    break;
                }
            }
        })?;
        let chunk = Cursor::default();
        Ok(Self { chunks, chunk })
    }
}

impl Read for Pipe {
    /// Waits up to `PATIENCE` for input, and reads on while the chunks have at least `BLOCK_BYTES`.
    /// If nothing arrives, it fails with `ErrorKind::Interrupted`, so that the caller tries again.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut length = self.chunk.read(buffer)?;
        while length < buffer.len() && (length == 0 || self.chunk.get_ref().len() >= BLOCK_BYTES) {
            if interrupt::has_come() {
                return Err(io::Error::other(connect4_arena::Error::Interrupted));
            }
            match self.chunks.recv_timeout(PATIENCE) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) if length == 0 => {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                Err(_) => break,
            }
            length += self.chunk.read(&mut buffer[length..])?;
        }
        Ok(length)
    }
}

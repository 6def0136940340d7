//! The command line of a bot.

use std::path::{self, Path};
use std::process::Command;
use std::str::FromStr;
use std::{fmt, io};

use crate::{BuiltIn, Error};

/// A command line, split into words as a POSIX shell would. No shell runs it, so `$`, `*` and `|`
/// are plain text.
///
/// ```
/// use connect4_arena::BotCommand;
///
/// assert!("python3 'my bot.py'".parse::<BotCommand>().is_ok());
/// assert!("python3 'my bot.py".parse::<BotCommand>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BotCommand {
    text: String,
    program: String,
    arguments: Vec<String>,
    folder: Option<Box<Path>>,
}

/// Why a text is not a [`BotCommand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ParseCommandError {
    /// It has no word.
    #[error("the command is empty")]
    Empty,
    /// A quote is not closed.
    #[error("a quote in the command is not closed")]
    OpenQuote,
}

impl BotCommand {
    /// Makes the command run as if it were typed in `folder`.
    #[must_use]
    pub fn in_folder(self, folder: &Path) -> Self {
        let folder = Some(folder.into());
        Self { folder, ..self }
    }

    /// The command, ready to be started.
    pub(super) fn prepared(&self) -> io::Result<Command> {
        let mut command = Command::new(&self.program);
        if let Some(folder) = &self.folder {
            // Systems differ on whether a program's relative path starts from our working folder or
            // from the child's.
            if self.program.contains(path::is_separator) {
                command = Command::new(path::absolute(folder.join(&self.program))?);
            }
            command.current_dir(folder);
        }
        command.args(&self.arguments);
        Ok(command)
    }

    /// The error for a start that failed with `cause`. It says what may have been meant.
    pub(super) fn failure(&self, cause: io::Error) -> Error {
        use io::ErrorKind::{OutOfMemory, WouldBlock};
        /// `ENFILE` and `EMFILE`, which have no kind of their own.
        const TOO_MANY_FILES: [Option<i32>; 2] = [Some(23), Some(24)];

        if matches!(cause.kind(), OutOfMemory | WouldBlock)
            || cfg!(unix) && TOO_MANY_FILES.contains(&cause.raw_os_error())
        {
            return Error::Overloaded(cause);
        }
        let program = self.program.clone();
        let folder = self.folder.as_deref().unwrap_or(Path::new("."));
        let text = if !folder.is_dir() {
            format!("there is no folder {folder:?}")
        } else if folder.join(&program).is_file() {
            format!("{cause}. A script needs its interpreter, as in 'python3 {self}'")
        } else if program.contains('=') {
            format!("{cause}. No shell runs a command: to set a variable, write 'env {self}'")
        } else if program.starts_with('~') {
            format!("{cause}. No shell runs a command, so ~ is not the home folder")
        } else if program == self.text && !program.contains(path::is_separator) {
            format!("{cause}. If a level was meant: {}", BuiltIn::NAMES)
        } else {
            cause.to_string()
        };
        let source = io::Error::new(cause.kind(), text);
        Error::Start { program, source }
    }
}

impl FromStr for BotCommand {
    type Err = ParseCommandError;

    /// Splits `text` into a program and its arguments.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = shell_words::split(text)
            .or(Err(ParseCommandError::OpenQuote))?
            .into_iter();
        Ok(Self {
            text: text.to_owned(),
            program: words.next().ok_or(ParseCommandError::Empty)?,
            arguments: words.collect(),
            folder: None,
        })
    }
}

impl fmt::Display for BotCommand {
    /// Writes the command as it was given.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

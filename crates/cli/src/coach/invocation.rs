//! The command lines that the coach suggests.

use std::path::Path;

use connect4_core::Game;
use os_display::Quotable;

/// The longest program path, in characters, with which a suggested command still fits in 80
/// columns.
const BRIEF_CHARS: usize = 14;

/// How a match was started, by a program that has the command line of `proj2`.
#[derive(Clone, Debug)]
pub(super) struct Invocation {
    pub(super) program: String,
    pub(super) arguments: String,
    /// The arguments with the seats swapped, if they are known.
    pub(super) swapped_arguments: Option<String>,
}

impl Invocation {
    /// How the match with the seats swapped is started, if that is known.
    pub(super) fn swapped(self) -> Option<Self> {
        Some(Self {
            arguments: self.swapped_arguments?,
            swapped_arguments: Some(self.arguments),
            ..self
        })
    }

    /// The command that lists the other games.
    pub(super) fn help(&self) -> String {
        format!("{} --help", self.brief_program())
    }

    /// The command that goes through `game`.
    pub(super) fn review(&self, game: &Game) -> String {
        format!("{} review {game}", self.brief_program())
    }

    /// The command that resumes `game`. It must work as it stands, however long it is.
    pub(super) fn resume(&self, game: &Game) -> String {
        format!("{} {} --from {game}", quoted(&self.program), self.arguments)
    }

    /// The program, without its folder if that is long.
    fn brief_program(&self) -> String {
        let name = Path::new(&self.program).file_name();
        match name.filter(|_| self.program.chars().count() > BRIEF_CHARS) {
            Some(name) => quoted(&name.to_string_lossy()),
            None => quoted(&self.program),
        }
    }
}

/// The command that runs the program at `path`: for PowerShell on Windows, and else for `sh`.
pub(crate) fn quoted(path: &str) -> String {
    let word = path.maybe_quote().to_string();
    // PowerShell takes a quoted word for a string, unless it follows the call operator.
    let call = if cfg!(windows) && word != path {
        "& "
    } else {
        ""
    };
    format!("{call}{word}")
}

//! When to use colour.

use std::io;

use anstream::AutoStream;
use anstyle_query::{clicolor_force, term_supports_color};

/// When standard output is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ColorChoice {
    /// Only at a terminal, and not if `CLICOLOR` is `0`, `TERM` is `dumb`, or `TERM` is unset on
    /// Unix. `CLICOLOR_FORCE` turns colour on for any output, and `NO_COLOR` always turns it off.
    #[default]
    Auto,
    /// Even into a pipe or a file.
    Always,
    /// Not at all.
    Never,
}

impl ColorChoice {
    /// Whether this process should colour its standard output.
    pub(crate) fn colors_stdout(self) -> bool {
        match self {
            Self::Always => true,
            Self::Never => false,
            // By itself, anstream colours even a dumb terminal if `CI` or `CLICOLOR` is set. That
            // would put escape codes in the transcript that an autograder compares.
            Self::Auto => {
                AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
                    && (term_supports_color() || clicolor_force())
            }
        }
    }
}

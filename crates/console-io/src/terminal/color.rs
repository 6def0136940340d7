//! When to use colour.

use std::io;

use anstream::AutoStream;
use anstyle_query::{clicolor_force, term_supports_color};

/// When standard output is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ColorChoice {
    /// At a terminal, unless `CLICOLOR` is `0`, or `TERM` is `dumb` or, on Unix, unset; anywhere
    /// with `CLICOLOR_FORCE`; and nowhere with `NO_COLOR`.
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

//! What the two command lines have in common.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser};
use console_io::{ColorChoice, Console, Error};

/// The flags that set up the console.
#[derive(Debug, Args)]
pub(crate) struct ConsoleFlags {
    /// Print each line read, so a piped game looks typed
    #[arg(long, global = true)]
    echo: bool,

    /// Use colour: auto (the default), always or never
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    color: clap::ColorChoice,
}

impl ConsoleFlags {
    /// The console on standard input and output that the flags ask for.
    pub(crate) fn open(&self) -> Console<'static> {
        let color = match self.color {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        };
        Console::stdio(color).with_echo(self.echo)
    }
}

/// Parses the command line, or prints the help, version or usage error and
/// returns the exit code. Unlike clap's own exit, it notices a failed write.
pub(crate) fn parse<Cli: Parser>(program: &str) -> Result<Cli, ExitCode> {
    Cli::try_parse().map_err(|message| {
        let printed = message.print().and_then(|()| io::stdout().flush());
        if message.use_stderr() {
            ExitCode::from(2)
        } else {
            console_io::exit_code(program, printed.map_err(Error::Write))
        }
    })
}

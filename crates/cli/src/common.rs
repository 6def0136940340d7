//! What the two command lines have in common.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Args, Parser};
use console_io::{ColorChoice, Console, Error};
use game_text::harmless;
use rand::TryRngCore;
use rand::rngs::OsRng;

use crate::failure::{Failure, Outcome};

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

/// Parses `arguments`, does what they ask with `run`, and gives the exit code. The commands in
/// `silent` ask no questions.
pub(crate) fn main<Cli: Parser>(
    arguments: Vec<OsString>,
    silent: &[&str],
    run: impl FnOnce(Cli) -> Outcome,
) -> ExitCode {
    let mut command = Cli::command().color(color_in(&arguments));
    for name in silent {
        // These commands accept `--echo` and ignore it, so their help leaves it out.
        let echo = Arg::new("echo").long("echo").action(ArgAction::SetTrue);
        command = command.mut_subcommand(name, |command| command.arg(echo.hide(true)));
    }
    let matches = command.try_get_matches_from_mut(arguments);
    let cli = matches.and_then(|matches| {
        Cli::from_arg_matches(&matches).map_err(|error| error.format(&mut command))
    });
    let message = match cli.map(run) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(Failure::Run(error))) => {
            return console_io::exit_code(command.get_name(), Err(error));
        }
        Ok(Err(Failure::Usage(cause))) => command.error(ErrorKind::InvalidValue, cause),
        Err(help_or_error) => made_harmless(help_or_error),
    };
    // Unlike clap's own exit, this notices a failed write.
    let printed = message.print().and_then(|()| io::stdout().flush());
    if message.use_stderr() {
        ExitCode::from(2)
    } else {
        console_io::exit_code(command.get_name(), printed.map_err(Error::Write))
    }
}

/// The value of `--color`. Clap needs it before parsing, to colour its help and errors.
fn color_in(arguments: &[OsString]) -> clap::ColorChoice {
    let words = arguments.iter().filter_map(|argument| argument.to_str());
    let mut words = words.flat_map(|word| word.splitn(2, '='));
    let value = words.find(|&word| word == "--color").and(words.next());
    value.and_then(|when| when.parse().ok()).unwrap_or_default()
}

/// `error` without the control characters of the arguments that it quotes.
fn made_harmless(mut error: clap::Error) -> clap::Error {
    for kind in [
        ContextKind::InvalidArg,
        ContextKind::InvalidSubcommand,
        ContextKind::InvalidValue,
    ] {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && harmless(text) != *text
        {
            error.insert(kind, ContextValue::String(harmless(text)));
            // Clap's tip also quotes the argument. The tip is dropped instead of cleaned, because
            // cleaning would also destroy clap's own colour codes in it.
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

/// Reads a seed, naming the range if `text` is not one.
pub(crate) fn seed(text: &str) -> Result<u64, String> {
    (text.parse()).map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// The seed that was `given`, or else a random one.
pub(crate) fn seed_or_random(given: Option<u64>) -> io::Result<u64> {
    (given.map_or_else(|| OsRng.try_next_u64(), Ok))
        .map_err(|cause| io::Error::other(format!("no randomness ({cause}); try --seed N")))
}

/// Returns a parser for a flag whose value is a whole number from 1 to `most`.
pub(crate) fn up_to(most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|n| (1..=most).contains(n));
        number.ok_or_else(|| format!("give a whole number from 1 to {most}"))
    }
}

/// This program as it was typed, such as `./proj2`.
pub(crate) fn program() -> String {
    let typed = std::env::args_os().next();
    (typed.and_then(|path| path.into_string().ok())).unwrap_or_else(|| "proj2".to_owned())
}

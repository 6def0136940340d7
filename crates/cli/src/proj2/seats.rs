//! The `-h`, `-c` and `-b` flags, whose order says who moves first.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use connect4_arena::BuiltIn;
use connect4_solver::Level;
use os_display::Quotable;

use super::computer::Computer;

/// The flag that seats `computer`, such as `-c=hard`. For `None`, it is `-h`, for a human.
pub(crate) fn flag(computer: Option<&Computer>) -> String {
    match computer {
        None => "-h".to_owned(),
        Some(Computer::BuiltIn(BuiltIn::Zoey)) => "-c".to_owned(),
        Some(Computer::BuiltIn(BuiltIn::Random)) => "-c=random".to_owned(),
        Some(Computer::BuiltIn(BuiltIn::Level(level))) => format!("-c={level}"),
        Some(Computer::Bot(command)) => format!("-b {}", command.to_string().maybe_quote()),
    }
}

/// Splits an `argument` such as `-ch` into `-c` and `-h`, and leaves any other as it is. Clap would
/// otherwise read the `h` as the level of `-c`.
pub(crate) fn split_flags(argument: OsString) -> Vec<OsString> {
    let second = argument.to_str().and_then(|text| text.strip_prefix("-c"));
    match second.filter(|rest| matches!(rest.split('=').next(), Some("h" | "c" | "b"))) {
        Some(second) => vec!["-c".into(), format!("-{second}").into()],
        None => vec![argument],
    }
}

/// The seats that were given.
#[derive(Clone, Debug)]
pub(crate) enum Seats {
    /// No seat was given, or only a level. A human plays the computer, with the coach.
    Coached(Option<Level>),
    /// Those of X and O. A seat without a computer is a human's.
    Both([Option<Computer>; 2]),
}

impl Args for Seats {
    /// Adds the flags. Even `-h` stores a value each time that it is used, because clap tells the
    /// position on the command line only for values, and the order of the seats matters.
    fn augment_args(command: Command) -> Command {
        let human = (Arg::new("human").short('h').action(ArgAction::Append))
            .num_args(0)
            .default_missing_value("human")
            .value_parser(|_: &str| Ok::<_, String>(None::<Computer>))
            .help("A seat for a human");
        let computer = (Arg::new("computer").short('c').action(ArgAction::Append))
            .num_args(0..=1)
            .default_missing_value("zoey")
            .value_parser(|name: &str| name.parse().map(Computer::BuiltIn).map(Some))
            .value_name("LEVEL")
            .help("A seat for Zoey or, as -c=hard, for a level");
        let bot = (Arg::new("bot").short('b').action(ArgAction::Append))
            .value_parser(|command: &str| command.parse().map(Computer::Bot).map(Some))
            .value_name("COMMAND")
            .help("A seat for a program; see 'proj2 match --help'");
        command.args([human, computer, bot])
    }

    /// The same flags.
    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Seats {
    /// Merges the uses of the flags in the order given.
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let uses = |id| {
            matches
                .indices_of(id)
                .zip(matches.get_many::<Option<Computer>>(id))
        };
        let mut seats: Vec<_> = (["human", "computer", "bot"].into_iter().filter_map(uses))
            .flat_map(|(places, seats)| places.zip(seats))
            .collect();
        seats.sort_by_key(|&(place, _)| place);
        match seats[..] {
            [] => Ok(Self::Coached(None)),
            [(_, &Some(Computer::BuiltIn(BuiltIn::Level(level))))] => {
                Ok(Self::Coached(Some(level)))
            }
            [(_, x), (_, o)] => Ok(Self::Both([x.clone(), o.clone()])),
            _ => Err(clap::Error::raw(
                ErrorKind::WrongNumberOfValues,
                format!(
                    "a game needs two seats, not {}, as in 'proj2 -h -c' (human, computer)",
                    seats.len()
                ),
            )),
        }
    }

    /// Replaces the seats.
    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|seats| *self = seats)
    }
}

//! Ways to run `proj2` with a bot.

use std::env;
use std::process::Command;

use assert_cmd::assert::Assert;
use serde_json::Value;

use crate::support::{PROJ2, command};

/// The command for this executable as a bot with these `arguments`.
pub(crate) fn bot(arguments: &str) -> String {
    format!(
        "'{}' bot {arguments}",
        env::current_exe().unwrap().display()
    )
}

/// `proj2` with `args`, in which `BOT` stands for `bot`.
pub(crate) fn with_bot(args: &str, bot: &str) -> Command {
    let mut command = command(PROJ2, "");
    command.args(
        args.split(' ')
            .map(|arg| if arg == "BOT" { bot } else { arg }),
    );
    command
}

pub(crate) fn run_with(args: &str, bot: &str, input: &str) -> Assert {
    assert_cmd::Command::from_std(with_bot(args, bot))
        .write_stdin(input)
        .assert()
}

pub(crate) fn json(finished: Assert) -> Value {
    serde_json::from_slice(&finished.get_output().stdout).unwrap()
}

/// The path of a new, empty file.
pub(crate) fn empty_file(name: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "").unwrap();
    path
}

//! Connect 4.

mod cli;
mod commands;
#[path = "../common.rs"]
mod common;
mod seats;

use std::process::ExitCode;

/// The name in messages.
const PROGRAM: &str = "proj2";

/// Does what the command line asks.
fn main() -> ExitCode {
    match common::parse::<cli::Cli>(PROGRAM) {
        Ok(cli) => console_io::exit_code(PROGRAM, commands::run(cli.checked())),
        Err(code) => code,
    }
}

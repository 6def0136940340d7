//! The password game.

/// Does what the command line asks.
fn main() -> std::process::ExitCode {
    commands::assg1::main()
}

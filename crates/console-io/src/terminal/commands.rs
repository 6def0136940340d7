//! The words that mean the same at every prompt.

/// Whether `line` asks to stop, in any letter case.
pub fn is_quit(line: &str) -> bool {
    (["quit", "exit", "q"].iter()).any(|word| line.eq_ignore_ascii_case(word))
}

/// Whether `line` asks for help, in any letter case.
pub fn is_help(line: &str) -> bool {
    line == "?" || line.eq_ignore_ascii_case("help")
}

//! What must hold of any session at a console.

use console_io::Console;

/// Runs `session` on `input` with echo, and checks that only text was printed.
pub fn watch<T>(input: &[u8], session: impl FnOnce(&mut Console) -> T) -> T {
    let mut screen = Vec::new();
    let outcome = session(&mut Console::new(input, &mut screen).with_echo(true));
    let screen = String::from_utf8(screen).expect("the output is UTF-8");
    assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));
    outcome
}

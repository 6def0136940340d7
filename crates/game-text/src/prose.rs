//! Makes text fit for a screen.

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

/// The widest line of prose. A full 80 makes some terminals add a blank line.
pub const WIDTH: usize = 79;

/// `text` with each tab as a space, and U+FFFD for each other character that
/// would steer a terminal or reorder the rest of its line.
///
/// ```
/// assert_eq!(game_text::harmless("a\x1b[2Jb"), "a\u{FFFD}[2Jb");
/// ```
pub fn harmless(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}

/// `a`, `a or b`, `a, b or c`, with `conjunction` for the "or".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1 trial`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Breaks each line of `text` at spaces to fit the screen, keeping its indent.
pub fn wrap(text: &str) -> String {
    wrap_to(text, WIDTH)
}

/// As [`wrap`], for lines of at most `limit` characters. Colour codes take no room, and a no-break
/// space becomes a plain one.
pub fn wrap_to(text: &str, limit: usize) -> String {
    let lines = text.split('\n').map(|line| {
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        let options = (Options::new(limit).subsequent_indent(indent))
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation)
            // Set these two explicitly, because their defaults change if another crate enables
            // features of `textwrap`.
            .word_separator(WordSeparator::AsciiSpace)
            .wrap_algorithm(WrapAlgorithm::FirstFit);
        textwrap::fill(line, options)
    });
    Vec::from_iter(lines).join("\n").replace('\u{A0}', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_replaced_and_scripts_are_kept() {
        assert_eq!(harmless("a\x1b[2J\tb\r\u{9B}\u{202E}"), "a�[2J b���");
        assert_eq!(harmless("李 Zoë علي"), "李 Zoë علي");
    }

    #[test]
    fn wrapping_keeps_the_indent_and_does_not_count_colour() {
        let full = format!("  {} \x1b[1mb\x1b[0m", "a".repeat(75));
        assert_eq!(wrap(&full), full);
        assert_eq!(wrap(&format!("{full} c\nd")), format!("{full}\n  c\nd"));
    }
}

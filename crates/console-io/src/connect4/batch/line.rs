//! Finds the position in a line of a file as people keep them.

use connect4_core::{Board, ParseBoardError};

/// The marks that editors and spreadsheets put around a field.
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// What spreadsheets write for a failed formula. These are rows, though they look like comments.
const ERROR_VALUES: [&str; 7] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// The best score that any position has.
const MAX_SCORE: u8 = 18;

/// Why a line has no position.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum LineError {
    #[error(transparent)]
    Position(#[from] ParseBoardError),
    #[error("the moves seem to be separated: write them together, as in 4453")]
    SeparatedMoves,
    #[error("the first field is empty: the empty board is written as start")]
    EmptyField,
    #[error("a carriage return is inside the line: save the file with LF or CRLF line endings")]
    CarriageReturn,
    #[error("{0} is a spreadsheet's error value, not a position")]
    ErrorValue(&'static str),
}

/// Whether `line` is blank, an empty row of a table or a comment.
pub(super) fn is_skipped(line: &str) -> bool {
    let content = line.trim_start_matches(is_framing);
    let is_comment = || !content.contains('\r') && error_value(line).is_none();
    content.is_empty() || content.starts_with('#') && is_comment()
}

/// The error value that `line` starts with, if any.
fn error_value(line: &str) -> Option<&'static str> {
    let first = line.split(is_framing).find(|field| !field.is_empty())?;
    ERROR_VALUES.into_iter().find(|&value| value == first)
}

/// The position in the first field of `line`, as written and as a board.
pub(super) fn position(line: &str) -> Result<(&str, Board), LineError> {
    let line = line.trim();
    if line.contains('\r') {
        return Err(LineError::CarriageReturn);
    }
    if let Some(value) = error_value(line) {
        return Err(LineError::ErrorValue(value));
    }
    let content = line.split('#').next().unwrap_or(line);
    let mut fields = (content.trim_start_matches(QUOTES).trim_start())
        .split(is_separator)
        .map(|field| field.trim_matches(QUOTES));
    let first = fields.next().filter(|field| !field.is_empty());
    let first = first.ok_or(LineError::EmptyField)?;
    if goes_on(first, fields.filter(|field| !field.is_empty())) {
        return Err(LineError::SeparatedMoves);
    }
    Ok((first, first.parse()?))
}

/// Whether `c` ends a field.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Whether `c` stands around or between fields.
fn is_framing(c: char) -> bool {
    is_separator(c) || QUOTES.contains(&c)
}

/// Whether the fields after `first` look like more of its moves, as in `4 4 5 3`, in `44 53` or in
/// a spreadsheet's `445,362`, and not like a score.
fn goes_on<'a>(first: &str, rest: impl Iterator<Item = &'a str>) -> bool {
    if first.len() > 3 {
        return false;
    }
    let is_moves = |field: &&str| field.bytes().all(|byte| matches!(byte, b'1'..=b'7'));
    let more: Vec<_> = rest.take_while(is_moves).take(2).collect();
    match (first, &more[..]) {
        // The last two are the only winning scores, exact or weak, after a single move.
        (_, []) | ("1" | "7", ["1" | "2"]) | ("2" | "6", ["1"]) => false,
        _ => {
            first.len() == 1
                || more
                    .iter()
                    .any(|field| !matches!(field.parse(), Ok(1..=MAX_SCORE)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_position_is_the_first_field() {
        for line in [
            "4453",
            " 4453\t",
            "4453 -2",
            "4453\t1",
            "4453,2,x",
            "4453;2",
            "4453# note",
            "\"4453\",\"2\"",
            "'4453'",
            "“4453”",
            "\" 4453 \"",
            "\"4453 2\"",
            "4453\u{A0}",
        ] {
            assert!(!is_skipped(line));
            assert_eq!(
                position(line),
                Ok(("4453", "4453".parse().unwrap())),
                "{line}"
            );
        }
    }

    #[test]
    fn separated_moves_are_refused_but_a_score_is_not() {
        for line in [
            "4 4 5 3",
            "4,4,5,3",
            "4, 4",
            "\"4\";\"1\"",
            "1 2 1",
            "2 2",
            "1,4453,-2",
            "44 53",
            "44 11 53",
            "\"445,362\",1",
        ] {
            assert_eq!(position(line), Err(LineError::SeparatedMoves), "{line}");
        }
        for line in [
            "1 2", "2 1", "3 0", "4 -1", "6,1", "7 1", "7 2 edge", "4 # 4 5",
        ] {
            assert_eq!(position(line).unwrap().0, &line[..1]);
        }
        assert_eq!(position("44 17 1 2").unwrap().0, "44");
    }

    #[test]
    fn only_lines_without_content_are_skipped() {
        for line in ["", " \t", "# 4453", " #", ",,", "\"\";\"\"", "\"# note\""] {
            assert!(is_skipped(line), "{line}");
        }
        for (line, cause) in [
            (",4453", LineError::EmptyField),
            ("\"\",1", LineError::EmptyField),
            ("44 1\r45 2", LineError::CarriageReturn),
            ("# note\r45", LineError::CarriageReturn),
            ("#N/A,-1", LineError::ErrorValue("#N/A")),
            ("\"#REF!\"", LineError::ErrorValue("#REF!")),
        ] {
            assert!(!is_skipped(line));
            assert_eq!(position(line), Err(cause));
        }
    }
}

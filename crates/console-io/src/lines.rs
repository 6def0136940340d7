//! Cuts a stream of bytes into lines of text, in bounded memory.

use std::io::{BufRead, Read};

use crate::{Error, Result};

/// The longest line that is accepted, not counting its ending.
pub(crate) const MAX_LINE_BYTES: usize = 64 * 1024;

/// Room beyond the limit for a byte order mark and CRLF, in any encoding.
const FRAMING_BYTES: usize = 8;

/// How the input spells its characters.
#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    /// With the function that joins two bytes in the input's order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// The encoding of an input that begins with `start`.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, ..] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }

    /// The text of `bytes`, with U+FFFD for whatever is malformed.
    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16(unit) => {
                let units = bytes.as_chunks().0.iter().copied().map(unit);
                String::from_utf16_lossy(&units.collect::<Vec<_>>())
            }
        }
    }
}

/// The lines of UTF-8 text, or of UTF-16 with a byte order mark, without
/// their endings. It never waits for more than the line it returns.
#[derive(Debug)]
pub(crate) struct Lines<R> {
    input: R,
    encoding: Option<Encoding>,
    bytes: Vec<u8>,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `input`.
    pub(crate) fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            bytes: Vec::new(),
        }
    }

    /// The next line, or `None` at the end of the input.
    pub(crate) fn read(&mut self) -> Result<Option<String>> {
        self.bytes.clear();
        self.read_to_newline_byte(MAX_LINE_BYTES + FRAMING_BYTES)?;
        if self.bytes.is_empty() {
            return Ok(None);
        }
        let encoding = *self.encoding.get_or_insert(Encoding::of(&self.bytes));
        if let Encoding::Utf16(unit) = encoding {
            self.finish_utf16_line(unit)?;
        }
        let text = encoding.decode(&self.bytes);
        let line = text.trim_start_matches('\u{FEFF}');
        let line = line.trim_end_matches(['\r', '\n']);
        // Decoding can shrink a line (UTF-16) or grow it (U+FFFD).
        if self.bytes.len() >= MAX_LINE_BYTES + FRAMING_BYTES
            || line.len().min(self.bytes.len()) > MAX_LINE_BYTES
        {
            return Err(Error::LineTooLong);
        }
        Ok(Some(line.to_owned()))
    }

    /// Reads on to a real newline: in UTF-16 its byte is half of a character.
    fn finish_utf16_line(&mut self, unit: fn([u8; 2]) -> u16) -> Result<()> {
        loop {
            let room = match self.bytes.as_chunks() {
                ([.., last], []) if unit(*last) == u16::from(b'\n') => 0,
                (_, []) => (MAX_LINE_BYTES + FRAMING_BYTES).saturating_sub(self.bytes.len()),
                _ => 1,
            };
            if self.read_to_newline_byte(room)? == 0 {
                return Ok(());
            }
        }
    }

    /// Appends at most `room` bytes, and returns how many.
    fn read_to_newline_byte(&mut self, room: usize) -> Result<usize> {
        let mut input = self.input.by_ref().take(room as u64);
        input
            .read_until(b'\n', &mut self.bytes)
            .map_err(Error::Read)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, BufReader};
    use std::iter;

    use super::*;

    /// Reads a byte at a time, as from the slowest pipe.
    fn lines(input: impl Read) -> Result<Vec<String>> {
        let mut lines = Lines::new(BufReader::with_capacity(1, input));
        iter::from_fn(|| lines.read().transpose()).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        // U+010A and U+0A05 each hold a newline's byte in UTF-16.
        let text = "\u{FEFF}one\r\n\n \u{10A}\u{A05}😀 \nlast";
        for bytes in [
            text.as_bytes().to_vec(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            let expected = ["one", "", " \u{10A}\u{A05}😀 ", "last"];
            assert_eq!(lines(&bytes[..]).unwrap(), expected);
        }
    }

    #[test]
    fn invalid_utf8_is_replaced() {
        assert_eq!(lines(&b"Zo\xEB\n"[..]).unwrap(), ["Zo\u{FFFD}"]);
    }

    #[test]
    fn the_limit_is_64_kib_without_the_framing() {
        let framed = |length| format!("\u{FEFF}{}\r\n", "a".repeat(length));
        assert_eq!(lines(framed(65_536).as_bytes()).unwrap()[0].len(), 65_536);
        let refused = lines(framed(65_537).as_bytes());
        assert!(matches!(refused, Err(Error::LineTooLong)));
    }

    #[test]
    fn an_endless_line_is_refused() {
        for start in [&b""[..], b"\xFF\xFE"] {
            for filler in [0, b'\r', 0xFF] {
                let refused = lines(start.chain(io::repeat(filler)));
                assert!(matches!(refused, Err(Error::LineTooLong)));
            }
        }
    }
}

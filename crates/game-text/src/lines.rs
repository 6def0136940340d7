//! Cuts a stream of bytes into lines of text, in bounded memory.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::{fmt, mem};

use encoding_rs::{Decoder, UTF_8};

/// The longest line that is accepted, not counting its ending.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// What to tell someone whose lines end in a carriage return alone.
pub const CARRIAGE_RETURN: &str =
    "a carriage return is inside the line: save the file with LF or CRLF line endings";

/// Why the next line cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// The line was over 64 KiB. The rest of it has not been read.
    #[error("a line of input is longer than {} KiB", MAX_LINE_BYTES / 1024)]
    TooLong,
    /// The reader failed.
    #[error("cannot read the input")]
    Read(#[source] io::Error),
}

type Result<T> = std::result::Result<T, LineError>;

/// Reads the lines of UTF-8 text, or of UTF-16 with a byte order mark, without their endings. It
/// never waits for input beyond the line that it returns. The ready-made readers for `encoding_rs`
/// wait for three bytes to detect the encoding, so they would hang on `4` and Enter.
pub struct Lines<R> {
    input: R,
    decoder: Decoder,
    /// What has been decoded and not yet returned.
    text: String,
    /// The bytes that `text` has gained by decoding: each malformed byte becomes U+FFFD, which
    /// takes three. They do not count towards the limit on a line's length.
    growth: usize,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `input`.
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            growth: 0,
        }
    }

    /// The next line, or `None` at the end of the input.
    ///
    /// # Errors
    /// If the line is over 64 KiB, or the reader fails.
    pub fn read(&mut self) -> Result<Option<String>> {
        loop {
            match self.advance() {
                Ok(Some(line)) => return Ok(line),
                Ok(None) => {}
                Err(LineError::Read(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Decodes more of the input. If that completes a line or reaches the end of the input, it
    /// returns `Some` of what [`read`](Self::read) should return. Otherwise it returns `None`.
    fn advance(&mut self) -> Result<Option<Option<String>>> {
        match self.input.fill_buf().map_err(LineError::Read)? {
            [] => self.finish().map(Some),
            _ => Ok(self.decode()?.map(Some)),
        }
    }

    /// Decodes the buffered bytes up to the first that may be a newline, and returns the line if
    /// that completes one. The rest stays with the input, whose owner may want it.
    fn decode(&mut self) -> Result<Option<String>> {
        let bytes = self.input.fill_buf().map_err(LineError::Read)?;
        let bytes = &bytes[..bytes.len().min(MAX_LINE_BYTES)];
        let bytes = bytes
            .split_inclusive(|&byte| byte == b'\n')
            .next()
            .unwrap_or(bytes);
        let old = self.text.len();
        // Reserve for the worst case, in which every byte becomes a three-byte U+FFFD. That
        // includes any bytes that the decoder held back from the last call.
        self.text.reserve(3 * (bytes.len() + 4));
        let (_, used, malformed) = self.decoder.decode_to_string(bytes, &mut self.text, false);
        self.input.consume(used);
        if malformed {
            self.growth += 2 * self.text[old..].matches('\u{FFFD}').count();
        }
        match self.text[old..].find('\n') {
            Some(at) => self.take_line(old + at + 1).map(Some),
            // One byte more may be the carriage return of the ending.
            None if self.text.len() > MAX_LINE_BYTES + self.growth + 1 => Err(LineError::TooLong),
            None => Ok(None),
        }
    }

    /// Returns the last line, if the input ended without a newline. It also resets the decoder,
    /// because a terminal can give more input after an end of file (Ctrl-D).
    fn finish(&mut self) -> Result<Option<String>> {
        let fresh = self.decoder.encoding().new_decoder();
        self.text.reserve(16);
        let _ = mem::replace(&mut self.decoder, fresh).decode_to_string(&[], &mut self.text, true);
        let length = self.text.len();
        (length > 0).then(|| self.take_line(length)).transpose()
    }

    /// Removes the first `length` bytes of the text, and returns them as a line.
    fn take_line(&mut self, length: usize) -> Result<String> {
        // Files that were joined end to end have a byte order mark each.
        let line = self.text[..length].trim_start_matches('\u{FEFF}');
        let line = line.trim_end_matches(['\r', '\n']).to_owned();
        self.text.drain(..length);
        if line.len() > MAX_LINE_BYTES + mem::take(&mut self.growth) {
            return Err(LineError::TooLong);
        }
        Ok(line)
    }
}

impl<R> fmt::Debug for Lines<R> {
    /// Shows no field, as a stream cannot be shown.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").finish_non_exhaustive()
    }
}

impl<R: Read> Lines<BufReader<R>> {
    /// Returns the next line if part of it has already arrived, and otherwise `None`. It waits for
    /// the rest of that line, but returns `None` if the reader says with [`ErrorKind::Interrupted`]
    /// that no more has come yet.
    ///
    /// # Errors
    /// If the line is over 64 KiB, or the reader fails.
    pub fn read_if_begun(&mut self) -> Result<Option<String>> {
        while !self.input.buffer().is_empty() || !self.text.is_empty() {
            match self.advance() {
                Ok(Some(line)) => return Ok(line),
                Ok(None) => {}
                Err(LineError::Read(error)) if error.kind() == ErrorKind::Interrupted => break,
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    /// Calls `take` with whole lines that are already in the buffer, and never waits. This is much
    /// quicker than reading them one by one. It may give no lines at all, and for UTF-16 it never
    /// gives any.
    pub fn read_buffered(&mut self, take: impl FnMut(&str)) {
        // No line in so few bytes can be too long.
        let bytes = self.input.buffer();
        let bytes = &bytes[..bytes.len().min(MAX_LINE_BYTES)];
        let end = bytes.iter().rposition(|&byte| byte == b'\n');
        if let Some(end) = end.filter(|_| self.decoder.encoding() == UTF_8 && self.text.is_empty())
        {
            let (text, _) = UTF_8.decode_without_bom_handling(&bytes[..end]);
            (text.split('\n'))
                .map(|line| line.trim_start_matches('\u{FEFF}').trim_end_matches('\r'))
                .for_each(take);
            self.input.consume(end + 1);
        }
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
    fn buffered_lines_are_those_that_come_one_by_one() {
        let text = b"one\r\n\n\xEF\xBB\xBFZo\xEB\r\n\r\nlast\nno end";
        let (mut input, mut all) = (Lines::new(BufReader::new(&text[..])), Vec::new());
        all.extend(input.read().unwrap());
        input.read_buffered(|line| all.push(line.to_owned()));
        assert_eq!(all.len(), 5);
        all.extend(input.read().unwrap());
        assert_eq!(all, lines(&text[..]).unwrap());
    }

    #[test]
    fn a_short_first_line_needs_no_further_byte() {
        let mut input = &b"4\nrest"[..];
        assert_eq!(Lines::new(&mut input).read().unwrap().unwrap(), "4");
        assert_eq!(input, b"rest");
    }

    #[test]
    fn invalid_utf8_is_replaced() {
        assert_eq!(
            lines(&[0xEB; 60_000][..]).unwrap(),
            ["\u{FFFD}".repeat(60_000)]
        );
        assert_eq!(lines(&b"Zo\xEB\n"[..]).unwrap(), ["Zo\u{FFFD}"]);
    }

    #[test]
    fn the_limit_is_64_kib_without_the_framing() {
        let framed = |length| format!("\u{FEFF}{}\r\n", "a".repeat(length));
        assert_eq!(lines(framed(65_536).as_bytes()).unwrap()[0].len(), 65_536);
        let refused = lines(framed(65_537).as_bytes());
        assert!(matches!(refused, Err(LineError::TooLong)));
    }

    #[test]
    fn an_endless_line_is_refused() {
        for start in [&b""[..], b"\xFF\xFE"] {
            for filler in [0, b'\r', 0xFF] {
                let refused = lines(start.chain(io::repeat(filler)));
                assert!(matches!(refused, Err(LineError::TooLong)));
            }
        }
    }
}

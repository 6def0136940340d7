//! A line-based terminal over any reader and writer.

use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, IsTerminal, Write};

use anstream::AutoStream;
use game_text::{Lines, Palette, Tone, harmless, wrap};

use crate::{ColorChoice, Error, Result};

/// Asks questions and prints answers. Write to it with [`write!`] and
/// [`writeln!`].
pub struct Console<'io> {
    input: Lines<Box<dyn BufRead + 'io>>,
    output: Box<dyn Write + 'io>,
    echo: bool,
    colored: bool,
    interactive: bool,
    /// Whether the latest line had a carriage return inside it.
    had_carriage_return: bool,
    /// Whether long work shows a status line on the process's standard error.
    pub(crate) shows_status: bool,
}

impl<'io> Console<'io> {
    /// A console that behaves as over pipes: no colour, no echo and no status line.
    pub fn new(input: impl BufRead + 'io, output: impl Write + 'io) -> Self {
        Self {
            input: Lines::new(Box::new(input)),
            output: Box::new(output),
            echo: false,
            colored: false,
            interactive: false,
            had_carriage_return: false,
            shows_status: false,
        }
    }

    /// A console on standard input and standard output. If standard error is a terminal, work that
    /// takes more than a moment shows a status line there.
    pub fn stdio(color: ColorChoice) -> Self {
        let input = BufReader::new(io::stdin());
        let console = if color.colors_stdout() {
            // This turns the colour codes into what a Windows console needs.
            Self::new(input, AutoStream::always(io::stdout())).with_color(true)
        } else {
            Self::new(input, io::stdout())
        };
        Self {
            interactive: io::stdin().is_terminal(),
            shows_status: io::stderr().is_terminal(),
            ..console
        }
    }

    /// Sets whether each line read is printed, as a terminal would show it.
    #[must_use]
    pub fn with_echo(self, echo: bool) -> Self {
        Self { echo, ..self }
    }

    /// Sets whether [`paint`](Self::paint) adds colour codes.
    #[must_use]
    pub fn with_color(self, colored: bool) -> Self {
        Self { colored, ..self }
    }

    /// Sets whether a person types the input as it is asked for.
    #[must_use]
    pub fn with_interactive(self, interactive: bool) -> Self {
        Self {
            interactive,
            ..self
        }
    }

    /// Whether a person types the input as it is asked for.
    pub fn is_interactive(&self) -> bool {
        self.interactive
    }

    /// Whether a line that is read appears after its prompt.
    pub fn shows_typing(&self) -> bool {
        self.interactive || self.echo
    }

    /// `text` in `tone`, if this console shows colour.
    pub fn paint<T: Display>(&self, tone: Tone, text: T) -> impl Display + use<T> {
        self.palette().paint(tone, text)
    }

    /// This console's palette, for code that builds coloured text without access to the console.
    pub fn palette(&self) -> Palette {
        Palette::new(self.colored)
    }

    /// Prints `prompt`, and reads the answer.
    ///
    /// # Errors
    /// As [`read_line`](Self::read_line).
    pub fn ask(&mut self, prompt: impl Display) -> Result<String> {
        write!(self, "{prompt}")?;
        self.read_line()
    }

    /// Flushes the output, and reads a line without the space around it.
    ///
    /// The line is safe to print: U+FFFD stands for each control character and
    /// malformed byte.
    ///
    /// # Errors
    /// If the input has ended, the line is over 64 KiB, or either stream fails.
    pub fn read_line(&mut self) -> Result<String> {
        self.flush()?;
        let Some(line) = self.input.read()? else {
            if self.shows_typing() {
                // Leave the prompt's line, as Enter would have.
                writeln!(self)?;
            }
            return Err(match self.had_carriage_return {
                true => Error::CarriageReturn,
                false => Error::InputEnded,
            });
        };
        self.had_carriage_return = line.trim().contains('\r');
        let line = harmless(&line);
        if self.echo {
            writeln!(self, "{line}")?;
        }
        Ok(line.trim().to_owned())
    }

    /// Reads all the lines that are left, as they are, or `None` if they come to over `max_bytes`.
    ///
    /// # Errors
    /// If a line is over 64 KiB, or the reader fails.
    pub fn read_to_end(&mut self, max_bytes: usize) -> Result<Option<String>> {
        let mut text = String::new();
        while let Some(line) = self.input.read()? {
            text.extend([&line, "\n"]);
            if text.len() > max_bytes {
                return Ok(None);
            }
        }
        Ok(Some(text))
    }

    /// Prints `prose` and a newline, wrapped to fit 80 columns.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn say(&mut self, prose: impl Display) -> Result<()> {
        writeln!(self, "{}", wrap(&prose.to_string()))
    }

    /// Prints `text` as it is. This is what [`write!`] and [`writeln!`] call.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<()> {
        self.output.write_fmt(text).map_err(Error::Write)
    }

    /// The writer, for a library that formats by itself.
    pub fn output(&mut self) -> &mut dyn Write {
        &mut self.output
    }

    /// Sends on whatever the writer still holds.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn flush(&mut self) -> Result<()> {
        self.output.flush().map_err(Error::Write)
    }
}

impl fmt::Debug for Console<'_> {
    /// Shows the settings, as the streams cannot be shown.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console")
            .field("echo", &self.echo)
            .field("colored", &self.colored)
            .field("interactive", &self.interactive)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_echo_prints_the_line_and_it_keeps_the_spaces() {
        for (echo, expected) in [(false, "? "), (true, "?  a�b \n")] {
            let mut screen = Vec::new();
            let answer = Console::new(&b" a\x07b \r\n"[..], &mut screen)
                .with_echo(echo)
                .ask("? ");
            assert_eq!(answer.unwrap(), "a�b");
            assert_eq!(String::from_utf8(screen).unwrap(), expected);
        }
    }
}

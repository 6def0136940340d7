//! The colours of text, by what the text means.

use std::fmt::{self, Display};

use anstyle::{Ansi256Color, Style};

/// What a piece of text means, which decides its colour.
///
/// ```
/// use game_text::{Palette, Tone};
///
/// assert_eq!(Palette::PLAIN.paint(Tone::Good, "best").to_string(), "best");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    /// Player One's discs: red.
    PlayerOne,
    /// Player Two's discs: blue.
    PlayerTwo,
    /// Right, or best: green.
    Good,
    /// Partly right: amber.
    Fair,
    /// Wrong: red.
    Bad,
    /// Worth a look: bold.
    Strong,
}

impl Tone {
    /// The style of this tone. The colours are mid-tones of the 256-colour palette, which are
    /// legible on both dark and light backgrounds.
    fn style(self) -> Style {
        let color = match self {
            Self::PlayerOne | Self::Bad => 196,
            Self::PlayerTwo => 33,
            Self::Good => 34,
            Self::Fair => 172,
            Self::Strong => return Style::new().bold(),
        };
        Ansi256Color(color).on_default().bold()
    }
}

/// Whether text gets colour codes. Code that builds text takes this, so that it needs no console.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    colored: bool,
}

impl Palette {
    /// No colour.
    pub const PLAIN: Self = Self::new(false);

    /// A palette that paints only if `colored`.
    pub const fn new(colored: bool) -> Self {
        Self { colored }
    }

    /// `text` in `tone`. A width in the format string pads the text alone, so columns line up with
    /// colour and without.
    pub fn paint<T: Display>(self, tone: Tone, text: T) -> impl Display + use<T> {
        let style = if self.colored {
            tone.style()
        } else {
            Style::new()
        };
        Painted { text, style }
    }
}

/// A text between the codes that start and end its style.
struct Painted<T> {
    text: T,
    style: Style,
}

impl<T: Display> Display for Painted<T> {
    /// Passes the formatter's width on to the text alone.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.style)?;
        self.text.fmt(f)?;
        write!(f, "{:#}", self.style)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_ignores_the_escape_codes() {
        let padded = |colored| format!("{:>3}", Palette::new(colored).paint(Tone::Strong, "a"));
        assert_eq!(padded(false), "  a");
        assert_eq!(padded(true), "\x1b[1m  a\x1b[0m");
    }
}

//! Whom the words are for: a terminal, or a program that shows them in its own way.

use connect4_core::Side;
use game_text::{Palette, Tone};

/// How the words refer to the sides. Every sentence gets a side's name from here.
pub trait Voice: Copy {
    /// Whether the words are for a terminal, where they can line up and point to a board's marks.
    const IS_TERMINAL: bool;

    /// The name of `side`.
    fn name(self, side: Side) -> String;

    /// The name of `side`, and that of the other side.
    fn names(self, side: Side) -> [String; 2] {
        [self.name(side), self.name(!side)]
    }
}

/// A terminal says `X` and `O`, in their colours.
impl Voice for Palette {
    const IS_TERMINAL: bool = true;

    fn name(self, side: Side) -> String {
        self.paint(tone(side), side).to_string()
    }
}

/// A caller's names for the first and the second player, such as `["Red", "Yellow"]`. A name takes
/// a singular verb. It is used unchanged, except that line breaks and no-break spaces become plain
/// spaces.
pub type Names<'a> = [&'a str; 2];

/// The names that the sides have unless a caller gives others.
pub(crate) const LETTERS: Names<'static> = ["X", "O"];

impl Voice for Names<'_> {
    const IS_TERMINAL: bool = false;

    fn name(self, side: Side) -> String {
        self[side.index()].to_owned()
    }
}

/// The colour of `side`.
pub(crate) fn tone(side: Side) -> Tone {
    match side {
        Side::X => Tone::PlayerOne,
        Side::O => Tone::PlayerTwo,
    }
}

//! X's repertoire: moves and plans that beat every defence, chosen to leave little to remember.

use std::collections::HashMap;
use std::fmt;

use connect4_core::{Board, Column, Game};
use once_cell::race::OnceBox;

use crate::plan::rule::Rule;

/// The [`HEADER`], the rows of the course, and the other rows.
const TEXT: &str = include_str!("../../data/repertoire.tsv");
/// The first line of the data.
pub(super) const HEADER: &str = "position\tcolumn\tplan\tpart\treflects";

/// A proof that X wins from the empty board, small enough to learn. It has X's move against every
/// defence, until there is a plan, or X can connect four or make a double threat.
///
/// A later release may choose other moves.
///
/// ```
/// use connect4_core::{Board, Column};
/// use connect4_solver::Repertoire;
///
/// let entry = Repertoire::built_in().get(&Board::new()).expect("it starts there");
/// assert_eq!((entry.column, entry.rule), (Column::C4, None));
/// ```
#[derive(Debug)]
pub struct Repertoire {
    entries: Vec<RepertoireEntry>,
    /// The index of each canonical board's entry.
    indices: HashMap<Board, usize>,
}

/// A position of the [`Repertoire`], with X to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RepertoireEntry {
    /// One game that leads to it.
    pub game: Game,
    /// X's move.
    pub column: Column,
    /// The rule that wins after that move, if this is a plan.
    pub rule: Option<Rule>,
    /// The part of the [`Course`](crate::Course) that teaches it, if one does.
    pub part: Option<Part>,
    /// Whether the mirror image of the position is proven to be won by [`Rule::reflect`]. If not,
    /// it uses [`Rule::mirror`].
    reflects: bool,
}

/// A part of the [`Course`](crate::Course). As text it is its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The answer to every defence that always holds out longest.
    LongestDefences = 1,
    /// The answer to each first reply, and to what `medium`, `hard` and `expert` play most.
    CommonReplies = 2,
}

impl Part {
    /// The part with this `number`.
    pub(crate) fn read(number: &str) -> Option<Self> {
        let mut parts = [Self::LongestDefences, Self::CommonReplies].into_iter();
        parts.find(|part| part.to_string() == number)
    }
}

impl fmt::Display for Part {
    /// Writes 1 or 2.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

impl Repertoire {
    /// The repertoire that comes with the library.
    #[expect(clippy::missing_panics_doc, reason = "a test reads the same data")]
    pub fn built_in() -> &'static Self {
        // No thread waits for a `OnceBox`, so a `fork` cannot copy it locked.
        static BUILT_IN: OnceBox<Repertoire> = OnceBox::new();
        BUILT_IN.get_or_init(|| Box::new(Self::read(TEXT).expect("the repertoire has a bad row")))
    }

    /// The repertoire in `text`, or else its first row that is bad or repeats a position.
    pub(super) fn read(text: &str) -> Result<Self, &str> {
        let (mut entries, mut indices) = (Vec::new(), HashMap::new());
        for row in text
            .strip_prefix(HEADER)
            .unwrap_or(text)
            .trim_start()
            .lines()
        {
            let entry = RepertoireEntry::read(row).ok_or(row)?;
            if (indices.insert(entry.game.board().canonical(), entries.len())).is_some() {
                return Err(row);
            }
            entries.push(entry);
        }
        Ok(Self { entries, indices })
    }

    /// The positions, one variation after another, with those of the course first. A position is
    /// listed once, whatever its mirror image or order of moves.
    pub fn entries(&self) -> &[RepertoireEntry] {
        &self.entries
    }

    /// The entry for `board`, mirrored if its mirror image is the one that is listed.
    pub fn get(&self, board: &Board) -> Option<RepertoireEntry> {
        let entry = &self.entries[*self.indices.get(&board.canonical())?];
        Some(match entry.game.board() == *board {
            true => entry.clone(),
            false => entry.mirror(),
        })
    }
}

impl RepertoireEntry {
    /// Whether it is in the [`Course`](crate::Course).
    pub fn is_in_course(&self) -> bool {
        self.part.is_some()
    }

    /// The entry in a `row` of the data.
    fn read(row: &str) -> Option<Self> {
        let [game, column, rule, part, reflects] = Vec::from_iter(row.split('\t'))[..] else {
            return None;
        };
        let entry = Self {
            game: game.parse().ok()?,
            column: column.parse().ok()?,
            rule: (!rule.is_empty()).then(|| rule.parse()).transpose().ok()?,
            part: match part {
                "" => None,
                number => Some(Part::read(number)?),
            },
            reflects: reflects == "yes",
        };
        entry.game.board().play(entry.column).ok().and(Some(entry))
    }

    /// The entry with left and right exchanged.
    fn mirror(&self) -> Self {
        let image = match self.reflects {
            true => Rule::reflect,
            false => Rule::mirror,
        };
        Self {
            game: mirrored(&self.game),
            column: self.column.mirror(),
            rule: self.rule.as_ref().map(image),
            ..*self
        }
    }
}

/// `game` with left and right exchanged.
pub(crate) fn mirrored(game: &Game) -> Game {
    let mut image = Game::starting_at(game.start().mirror());
    for column in game.moves() {
        (image.play(column.mirror())).expect("the mirror image of a legal move is legal");
    }
    image
}

//! What a source of positions leaves unsaid: how it counts columns, orders cells and names sides.

use core::{fmt, str::FromStr};

use super::error::Cure;
use crate::Side;

/// The number of the leftmost column in a text's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// Columns are 1 to 7, as people count them.
    #[default]
    FromOne,
    /// Columns are 0 to 6, as programs often count them.
    FromZero,
}

impl Numbering {
    /// The digits of the columns, from left to right.
    pub const fn digits(self) -> &'static str {
        match self {
            Self::FromOne => "1234567",
            Self::FromZero => "0123456",
        }
    }
}

/// The order in which 42 cells are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellOrder {
    /// Row by row from the top, each from the left, as on Kaggle.
    Rows,
    /// Column by column from the left, each from the bottom, as in the UCI data set.
    Columns,
}

/// How a source writes one side's discs. As an option, `X` and `1` mean the same side, and so do
/// `O`, `2` and `-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// `x`, in either letter case.
    X,
    /// `o`, in either letter case.
    O,
    /// `1`.
    One,
    /// `2`.
    Two,
    /// `-1`.
    MinusOne,
}

/// A text is no [`Symbol`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a side's symbol is x, o, 1, 2 or -1")]
pub struct ParseSymbolError;

impl Symbol {
    /// The side that the symbol usually stands for.
    const fn side(self) -> Side {
        match self {
            Self::X | Self::One => Side::X,
            Self::O | Self::Two | Self::MinusOne => Side::O,
        }
    }

    /// The symbol's text.
    const fn as_str(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
            Self::One => "1",
            Self::Two => "2",
            Self::MinusOne => "-1",
        }
    }
}

impl FromStr for Symbol {
    type Err = ParseSymbolError;

    /// Reads `x`, `o`, `1`, `2` or `-1`, in either letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        ([Self::X, Self::O, Self::One, Self::Two, Self::MinusOne].into_iter())
            .find(|symbol| symbol.as_str().eq_ignore_ascii_case(text))
            .ok_or(ParseSymbolError)
    }
}

impl fmt::Display for Symbol {
    /// Writes what [`from_str`](Self::from_str) reads.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What a source says of one symbol, which is given as its usual side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    First(Side),
    ToMove(Side),
}

/// How a source writes its positions. By default columns count from 1, `x` or `1` began, and the
/// order of cells goes by [their symbols](Self::read_cells).
///
/// Whichever symbol began is X on the [`Board`](crate::Board) that is read.
///
/// ```
/// use connect4_core::{Convention, Symbol};
///
/// let mut cells = [0; 42];
/// cells[38] = -1;
/// let alpha_zero = Convention::default().with_to_move(Symbol::One);
/// assert_eq!(alpha_zero.read_numbers(cells)?, "4".parse()?);
///
/// cells.reverse();
/// let refusal = alpha_zero.read_numbers(cells).unwrap_err();
/// assert!(refusal.cure.is_some_and(|cure| cure.upside_down));
/// assert_eq!(alpha_zero.with_upside_down(true).read_numbers(cells)?, "4".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Convention {
    numbering: Option<Numbering>,
    pub(super) cell_order: Option<CellOrder>,
    pub(super) upside_down: bool,
    turn: Option<Turn>,
}

impl Convention {
    /// Sets how moves count the columns.
    #[must_use]
    pub const fn with_numbering(self, numbering: Numbering) -> Self {
        let numbering = Some(numbering);
        Self { numbering, ..self }
    }

    /// Sets the order of 42 cells. A grid or a drawing shows its own.
    #[must_use]
    pub const fn with_cell_order(self, order: CellOrder) -> Self {
        let cell_order = Some(order);
        Self { cell_order, ..self }
    }

    /// Sets whether the top and the bottom of a board are exchanged, as in an array whose row 0 is
    /// the bottom one.
    #[must_use]
    pub const fn with_upside_down(self, upside_down: bool) -> Self {
        Self {
            upside_down,
            ..self
        }
    }

    /// Sets the symbol that began, in place of [`with_to_move`](Self::with_to_move).
    #[must_use]
    pub const fn with_first(self, symbol: Symbol) -> Self {
        let turn = Some(Turn::First(symbol.side()));
        Self { turn, ..self }
    }

    /// Sets the symbol that moves next on every board, as in AlphaZero's, in place of
    /// [`with_first`](Self::with_first).
    #[must_use]
    pub const fn with_to_move(self, symbol: Symbol) -> Self {
        let turn = Some(Turn::ToMove(symbol.side()));
        Self { turn, ..self }
    }

    /// How moves count the columns.
    pub const fn numbering(self) -> Numbering {
        match self.numbering {
            Some(numbering) => numbering,
            None => Numbering::FromOne,
        }
    }

    /// Whether the numbering has been set, and is not just the default.
    pub const fn has_numbering(self) -> bool {
        self.numbering.is_some()
    }

    /// Whether the symbol that began, or the one to move, has been set.
    pub const fn has_sides(self) -> bool {
        self.turn.is_some()
    }

    /// The order of 42 cells, if one is set.
    pub const fn cell_order(self) -> Option<CellOrder> {
        self.cell_order
    }

    /// Whether `cure` changes only what this convention leaves to a default. The refused position
    /// then casts doubt on that default, and so on every other position from the same source.
    ///
    /// ```
    /// use connect4_core::{Convention, Numbering};
    ///
    /// let unstated = Convention::default();
    /// let cure = unstated.read("3302").unwrap_err().cure.unwrap();
    /// assert!(unstated.allows(&cure));
    /// assert!(!unstated.with_numbering(Numbering::FromOne).allows(&cure));
    /// ```
    pub const fn allows(self, cure: &Cure) -> bool {
        let rearranges = cure.cell_order.is_some() || cure.upside_down;
        !(cure.numbering.is_some() && self.has_numbering()
            || cure.sides.is_some() && self.has_sides()
            || rearranges && (self.cell_order.is_some() || self.upside_down))
    }

    /// The usual side of the symbol that began a board with this many `discs`.
    pub(super) fn first(self, discs: usize) -> Side {
        match self.turn {
            None => Side::X,
            Some(Turn::First(side)) => side,
            Some(Turn::ToMove(side)) => [side, !side][discs % 2],
        }
    }
}

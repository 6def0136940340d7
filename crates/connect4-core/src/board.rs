//! A position and the rules that change it.

use core::{array, fmt};

use crate::{Cell, Cells, Column, Columns, Side, Status, bits};

/// A position that a legal game can reach, finished or not.
///
/// [`play`](Self::play) returns a new board, so a search keeps the old one and has nothing to undo.
/// A board can be read from any of three notations, and is displayed as the last:
///
/// | Notation | Example |
/// |---|---|
/// | The columns played, 1 to 7 | `4453` |
/// | The empty board | `start`, or no moves at all |
/// | Six rows of `X`, `O` and `_` or `.`, top row first | `_______/_______/_______/_______/___O___/__OXX__` |
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The discs of the side that moved last.
    waiting: u64,
    /// The discs of both sides.
    occupied: u64,
    /// The number of discs, which is slow to count on processors without an instruction for it.
    ply: u8,
    /// Whether the last move connected four.
    won: bool,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum PlayError {
    /// The column has six discs.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The game is won or drawn.
    #[error("the game is already over")]
    GameOver,
}

impl Board {
    /// The number of cells, and so the length of the longest game.
    pub const CELLS: usize = 42;

    /// The empty board, with X to move.
    #[inline]
    pub const fn new() -> Self {
        Self {
            waiting: 0,
            occupied: 0,
            ply: 0,
            won: false,
        }
    }

    /// The number of discs on the board.
    #[inline]
    pub const fn ply(&self) -> usize {
        self.ply as usize
    }

    /// The side whose turn it is, or would be if the game were not over.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        Side::ALL[self.ply() % 2]
    }

    /// Whether the game goes on, and how it ended.
    #[inline]
    pub fn status(&self) -> Status {
        if self.won {
            Status::Won(!self.side_to_move())
        } else if self.ply() == Self::CELLS {
            Status::Draw
        } else {
            Status::InProgress
        }
    }

    /// The board after the side to move drops a disc into `column`.
    ///
    /// # Errors
    ///
    /// If the game is over or the column is full.
    #[inline]
    pub fn play(&self, column: Column) -> Result<Self, PlayError> {
        let disc = self.playable_cells() & bits::column(column);
        if disc == 0 {
            return Err(if self.status().is_over() {
                PlayError::GameOver
            } else {
                PlayError::ColumnFull(column)
            });
        }
        let occupied = self.occupied + disc;
        let waiting = occupied - self.waiting;
        Ok(Self {
            waiting,
            occupied,
            ply: self.ply + 1,
            won: bits::has_four(waiting),
        })
    }

    /// The columns that can be played: none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> Columns {
        if self.won {
            return Columns::default();
        }
        // Usually no column is full. A branch lets a playout run ahead on that guess.
        if self.occupied & bits::TOP == 0 {
            return Columns::ALL;
        }
        Self::open_columns(self.occupied)
    }

    /// The columns with room. It is cold so that the compiler keeps the caller's branch.
    #[cold]
    #[inline]
    fn open_columns(occupied: u64) -> Columns {
        Columns::of(bits::TOP & !occupied)
    }

    /// Each legal move from left to right, with the board that it leads to.
    #[inline]
    pub fn children(&self) -> impl Iterator<Item = (Column, Self)> + use<> {
        let board = *self;
        (board.legal_moves()).filter_map(move |column| Some((column, board.play(column).ok()?)))
    }

    /// The legal moves that would connect four for `side`, if it were that side's turn.
    #[inline]
    pub fn winning_moves(&self, side: Side) -> Columns {
        Columns::of(self.threats(side) & self.playable_cells())
    }

    /// The empty cells, playable yet or not, where a disc would connect four for `side`, as the
    /// bits of [`discs`](Self::discs).
    #[inline]
    pub fn threats(&self, side: Side) -> u64 {
        bits::completions(self.discs(side)) & !self.occupied
    }

    /// The discs of `side`. A cell is bit `8 * column + row`, both counted from 0:
    ///
    /// ```text
    /// 5 13 21 29 37 45 53
    /// 4 12 20 28 36 44 52
    /// 3 11 19 27 35 43 51
    /// 2 10 18 26 34 42 50
    /// 1  9 17 25 33 41 49
    /// 0  8 16 24 32 40 48
    /// ```
    #[inline]
    pub fn discs(&self, side: Side) -> u64 {
        if side == self.side_to_move() {
            self.occupied - self.waiting
        } else {
            self.waiting
        }
    }

    /// The [`discs`](Self::discs) of `side`, as a set.
    #[inline]
    pub fn disc_cells(&self, side: Side) -> Cells {
        Cells::from_bits(self.discs(side))
    }

    /// The [`threats`](Self::threats) of `side`, as a set.
    #[inline]
    pub fn threat_cells(&self, side: Side) -> Cells {
        Cells::from_bits(self.threats(side))
    }

    /// The lowest empty cell of `column`, where its next disc lands, unless it is full.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        Cells::from_bits(bits::landing_cells(self.occupied) & bits::column(column)).first()
    }

    /// The side whose disc is in `cell`, if any.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Side> {
        (Side::ALL.into_iter()).find(|&side| self.discs(side) & cell.bit() != 0)
    }

    /// The cell of the highest disc in `column`, if it has one.
    pub fn top(&self, column: Column) -> Option<Cell> {
        let discs = self.occupied & bits::column(column);
        (discs != 0).then(|| Cell::first_of(discs & !(discs >> 1)))
    }

    /// A number below 2<sup>56</sup> that no other position has, the same in every release: X's
    /// [`discs`](Self::discs), and the bit above the highest disc of each column.
    #[inline]
    pub fn key(&self) -> u64 {
        self.discs(Side::X) + self.occupied + bits::BOTTOM
    }

    /// The position with left and right exchanged.
    #[inline]
    #[must_use]
    pub const fn mirror(&self) -> Self {
        Self {
            waiting: bits::mirror(self.waiting),
            occupied: bits::mirror(self.occupied),
            ..*self
        }
    }

    /// The position or its [`mirror`](Self::mirror), whichever is less. Two boards have the same
    /// canonical form just if they are equal or mirror images.
    #[inline]
    #[must_use]
    pub fn canonical(&self) -> Self {
        self.mirror().min(*self)
    }

    /// The four cells that won the game, if it is won. If the last disc made several fours, this
    /// is one of them.
    pub fn winning_line(&self) -> Option<[Cell; 4]> {
        bits::STEPS.into_iter().find_map(|step| {
            let starts = bits::four_starts(self.waiting, step);
            (starts != 0).then(|| array::from_fn(|i| Cell::first_of(starts << (i as u32 * step))))
        })
    }

    /// Draws the board as six lines such as `|_|_|O|X|X|_|_|`, the top row first. For a file or a
    /// stream, write the [`diagram`](Self::diagram).
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn print_board(&self, out: &mut (impl fmt::Write + ?Sized)) -> fmt::Result {
        for row in self.grid() {
            for disc in row {
                match disc {
                    Some(side) => write!(out, "|{side}")?,
                    None => out.write_str("|_")?,
                }
            }
            out.write_str("|\n")?;
        }
        Ok(())
    }

    /// What [`print_board`](Self::print_board) draws, as a value that any writer takes.
    ///
    /// ```
    /// use std::io::Write;
    ///
    /// let mut file = Vec::new();
    /// write!(file, "{}", "43".parse::<connect4_core::Board>()?.diagram())?;
    /// assert!(file.ends_with(b"|_|_|_|_|_|_|_|\n|_|_|O|X|_|_|_|\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagram(&self) -> impl fmt::Display + use<> {
        Diagram(*self)
    }

    /// The board after `columns`, if each is a legal move and nobody has four. It looks for a four
    /// only at the end, which is much quicker than [`play`](Self::play) for each.
    pub(crate) fn after_without_four(
        mut self,
        columns: impl Iterator<Item = Option<Column>>,
    ) -> Option<Self> {
        for column in columns {
            let disc = self.playable_cells() & bits::column(column?);
            if disc == 0 {
                return None;
            }
            self.occupied += disc;
            self.waiting = self.occupied - self.waiting;
            self.ply += 1;
        }
        let sides = [self.waiting, self.occupied - self.waiting];
        (!sides.into_iter().any(bits::has_four)).then_some(self)
    }

    /// The cells where the next disc can land.
    #[inline]
    const fn playable_cells(&self) -> u64 {
        if self.won {
            0
        } else {
            bits::landing_cells(self.occupied)
        }
    }
}

/// A board that is displayed over six lines.
struct Diagram(Board);

impl fmt::Display for Diagram {
    /// As [`Board::print_board`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.print_board(f)
    }
}

impl fmt::Debug for Board {
    /// Writes the grid, which says more than the bits do.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

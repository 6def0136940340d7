//! The threats that cannot be met, in which every plan and every tactic ends.

use connect4_core::{Board, Cell, Cells, Column, Side};

/// A four, or threats that the defender cannot stop. Every won game with best play ends in one of
/// these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// The disc in this cell connects four.
    Four(Cell),
    /// Three in a line, with a playable threat at each end.
    OpenThree(Cells),
    /// Any other two or more playable threats.
    DoubleThreat(Cells),
    /// A playable threat with another just above it, which blocking makes playable.
    StackedThreats(Cells),
    /// Every legal move is just under one of these threats.
    Zugzwang(Cells),
}

impl Finish {
    /// The cells of the threats, or that of the fourth disc.
    pub fn cells(self) -> Cells {
        match self {
            Self::Four(cell) => Cells::from_iter([cell]),
            Self::OpenThree(cells)
            | Self::DoubleThreat(cells)
            | Self::StackedThreats(cells)
            | Self::Zugzwang(cells) => cells,
        }
    }

    /// Why the side to move loses to the next disc whatever it does, if it does.
    pub(crate) fn facing(board: &Board) -> Option<Self> {
        let attacker = !board.side_to_move();
        if board.status().is_over() || !board.winning_moves(!attacker).is_empty() {
            return None;
        }
        let (now, after) = (
            playable_threats(board, attacker),
            closing_threats(board, attacker),
        );
        let stacked = after & Cells::from_bits(now.bits() << 1);
        match now.len() {
            0 => (after.len() == board.legal_moves().len()).then_some(Self::Zugzwang(after)),
            1 => (!stacked.is_empty()).then_some(Self::StackedThreats(now | stacked)),
            _ if is_open_three(board.disc_cells(attacker), now) => Some(Self::OpenThree(now)),
            _ => Some(Self::DoubleThreat(now)),
        }
    }
}

/// The cells where the next disc can land.
pub(crate) fn landings(board: &Board) -> Cells {
    (board
        .legal_moves()
        .filter_map(|column| board.landing(column)))
    .collect()
}

/// The threats of `side` that can be played now.
pub(crate) fn playable_threats(board: &Board, side: Side) -> Cells {
    board.threat_cells(side) & landings(board)
}

/// The threats of `side` that the next disc in their column makes playable.
pub(crate) fn closing_threats(board: &Board, side: Side) -> Cells {
    board.threat_cells(side) & Cells::from_bits(landings(board).bits() << 1)
}

/// Whether the two `ends` have three of `discs` in a line between them.
fn is_open_three(discs: Cells, ends: Cells) -> bool {
    let first = ends.bits() & ends.bits().wrapping_neg();
    // The distances between neighbours' bits: falling, across and rising.
    [7, 8, 9].into_iter().any(|step| {
        let between = (1..4).all(|n| discs.bits() & first << (n * step) != 0);
        between && ends.bits() == first | first << (4 * step)
    })
}

/// The board after the legal moves of `line`.
pub(crate) fn after(board: &Board, line: &[Column]) -> Board {
    (line.iter()).fold(*board, |board, &column| board.play(column).unwrap_or(board))
}

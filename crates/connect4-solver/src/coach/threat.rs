//! Threats with their fours, and whether an ending can be won without some of them.

use std::collections::HashMap;

use connect4_core::{Board, Cell, Cells, Side};

/// The distances between the bits of neighbours: upwards, falling, across and rising.
const STEPS: [u32; 4] = [1, 7, 8, 9];
/// The lowest cell of each column.
const BOTTOM_ROW: u64 = 0x0001_0101_0101_0101;

/// An empty cell in which a side would connect four.
///
/// ```
/// use connect4_core::Side;
///
/// let threat = connect4_solver::Threat::on(&"41414".parse()?, Side::X, "d4".parse()?);
/// assert!(threat.expect("X has three in column 4").four.contains("d1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Threat {
    /// The cell.
    pub cell: Cell,
    /// The four that a disc there would complete.
    pub four: Cells,
    /// The number of the move that made the threat, if that is known.
    pub since: Option<usize>,
}

impl Threat {
    /// The threat that `side` has at `cell` on `board`, if it has one there.
    pub fn on(board: &Board, side: Side, cell: Cell) -> Option<Self> {
        let discs = board.discs(side) | cell.bit();
        let four = fours_through(cell).find(|four| four.bits() & !discs == 0)?;
        board.get(cell).is_none().then_some(Self {
            cell,
            four,
            since: None,
        })
    }
}

/// Every line of four cells that has `cell`.
fn fours_through(cell: Cell) -> impl Iterator<Item = Cells> {
    let lines = STEPS.into_iter().flat_map(move |step| {
        (0..4).map(move |before| {
            let first = cell.bit() >> (before * step);
            Cells::from_bits((0..4).map(|n| first << (n * step)).sum())
        })
    });
    // A line that runs off the board has lost a cell.
    lines.filter(|line| line.len() == 4)
}

/// Whether `attacker` can force a four from `board` that uses none of the `void` cells. It may
/// still play in those cells. This is plain minimax, which is enough for the few cells that a
/// zugzwang leaves.
pub(super) fn wins_without(board: &Board, attacker: Side, void: Cells) -> bool {
    let mut ending = Ending {
        attacker,
        void,
        known: HashMap::new(),
    };
    ending.is_won(Side::ALL.map(|s| board.discs(s)), board.side_to_move())
}

/// The search of [`wins_without`]. A [`Board`] will not do, as it stops at every four.
struct Ending {
    attacker: Side,
    void: Cells,
    known: HashMap<[u64; 2], bool>,
}

impl Ending {
    /// Whether the attacker wins where X and O have these `discs`, and `mover` is to move.
    fn is_won(&mut self, discs: [u64; 2], mover: Side) -> bool {
        if let Some(&is_won) = self.known.get(&discs) {
            return is_won;
        }
        let is_attacking = mover == self.attacker;
        let void = if is_attacking { self.void.bits() } else { 0 };
        let landings = Cells::from_bits((discs[0] | discs[1]) + BOTTOM_ROW);
        let mut outcomes = landings.iter().map(|cell| {
            let mut next = discs;
            next[mover.index()] |= cell.bit();
            let counted = next[mover.index()] & !void;
            match fours_through(cell).any(|four| four.bits() & !counted == 0) {
                true => is_attacking,
                false => self.is_won(next, !mover),
            }
        });
        let is_won = match is_attacking {
            true => outcomes.any(|is_won| is_won),
            false => !landings.is_empty() && outcomes.all(|is_won| is_won),
        };
        self.known.insert(discs, is_won);
        is_won
    }
}

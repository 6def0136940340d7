//! Plays a rule against every defence. No solver takes part, so a proof stands on the rules of the
//! game alone.

use connect4_core::{Board, Cell, Cells, Column};

use super::rule::{Rule, is_double};
use crate::engine::bitboard::{
    self, ACROSS, BOTTOM, CELLS, Ones, UP, diagonal_fours, fours, playable, threats,
};

/// The table of proven positions has two to this power entries.
const TABLE_BITS: u32 = 16;

/// What a rule has to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    Win,
    /// A draw or a win.
    Hold,
}

/// One turn at which the rule chose among several moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    /// The cells that it chose from.
    pub(super) safe: u64,
    /// The cell on top of the defender's last disc.
    pub(super) on_top: u64,
    pub(super) chosen: Cell,
}

/// Why a rule is not proven.
#[derive(Debug)]
pub(crate) enum Failure {
    /// A defence beats it, in a game with these choices.
    Refuted(Vec<Choice>),
    /// The positions that may be visited are used up.
    OutOfNodes,
}

/// Proves one rule after another, within one budget for all.
pub(crate) struct Prover {
    goal: Goal,
    /// The positions that may still be visited.
    pub(super) nodes_left: u64,
    /// A hash table of the positions in which the rule succeeds. Each entry is a position's key,
    /// tagged with the [`stamp`](Self::stamp) of its proof. A lost entry only costs time.
    proven: Vec<u64>,
    /// The number of the current proof. Entries with another stamp are ignored, so the table need
    /// not be cleared for each proof.
    stamp: u8,
    /// The cells filled since the start.
    line: Vec<u64>,
    /// The longest line to a position in which the defender cannot stop a four.
    longest: Vec<u64>,
}

impl Prover {
    /// A prover of `goal` that visits at most `nodes` positions in all.
    pub(crate) fn new(goal: Goal, nodes: u64) -> Self {
        Self {
            goal,
            nodes_left: nodes,
            proven: vec![0; 1 << TABLE_BITS],
            stamp: 0,
            line: Vec::new(),
            longest: Vec::new(),
        }
    }

    /// Proves `rule` for the side that has just moved on `board`, and gives the longest defence:
    /// the moves until the defender cannot stop a four.
    pub(crate) fn prove(&mut self, rule: &Rule, board: &Board) -> Result<Vec<Column>, Failure> {
        if self.stamp == u8::MAX {
            self.proven.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        self.line.clear();
        self.longest.clear();
        let them = board.side_to_move();
        if !board.winning_moves(them).is_empty() {
            return Err(Failure::Refuted(Vec::new()));
        }
        if board.status().winner().is_none() {
            let (ours, theirs) = (board.discs(!them), board.discs(them));
            self.against_all(rule, ours, theirs, board.threats(!them))?;
        }
        let cells = (self.longest.iter()).filter_map(|&cell| Cells::from_bits(cell).first());
        Ok(cells.map(|cell| cell.column).collect())
    }

    /// Proves `rule` against each move of the defender, who cannot connect four now. The rule's
    /// side has the discs `ours`, and `our_threats`.
    fn against_all(
        &mut self,
        rule: &Rule,
        ours: u64,
        theirs: u64,
        our_threats: u64,
    ) -> Result<(), Failure> {
        let occupied = ours | theirs;
        let key = ours + occupied + BOTTOM;
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let entry = key | u64::from(self.stamp) << 56;
        if self.proven[slot] == entry {
            return Ok(());
        }
        self.nodes_left = (self.nodes_left.checked_sub(1)).ok_or(Failure::OutOfNodes)?;
        // We cannot win if every possible four has a disc of theirs. This also covers a full board.
        if self.goal == Goal::Win && !has_four(CELLS & !theirs) {
            return Err(Failure::Refuted(Vec::new()));
        }
        let replies = safe_moves(our_threats, occupied);
        if replies == 0 && occupied != CELLS && self.line.len() > self.longest.len() {
            self.longest.clone_from(&self.line);
        }
        for column in Column::CENTRE_FIRST {
            let reply = replies & bitboard::column(column.index());
            if reply != 0 {
                self.answer(rule, ours, theirs | reply, reply)?;
            }
        }
        self.proven[slot] = entry;
        Ok(())
    }

    /// Makes the rule's move after the defender's `reply`, which allows no four, and goes on.
    fn answer(&mut self, rule: &Rule, ours: u64, theirs: u64, reply: u64) -> Result<(), Failure> {
        let occupied = ours | theirs;
        let (safe, on_top) = (safe_moves(threats(theirs, occupied), occupied), reply << 1);
        let threats_after = |cell: u64| threats(ours | cell, occupied);
        let double = (Ones(safe).map(|bit| 1 << bit))
            .find(|&cell| is_double(threats_after(cell), occupied | cell));
        let Some(cell) = double.or_else(|| Some(rule.choose(safe, on_top)?.0)) else {
            return match (self.goal, occupied) {
                (Goal::Hold, CELLS) => Ok(()),
                _ => Err(Failure::Refuted(Vec::new())),
            };
        };
        self.line.extend([reply, cell]);
        let mut outcome = self.against_all(rule, ours | cell, theirs, threats_after(cell));
        self.line.truncate(self.line.len() - 2);
        if let Err(Failure::Refuted(choices)) = &mut outcome
            && safe != cell
            && let Some(chosen) = Cells::from_bits(cell).first()
        {
            choices.push(Choice {
                safe,
                on_top,
                chosen,
            });
        }
        outcome
    }
}

/// The moves after which none of the other side's `threats` can be played.
fn safe_moves(threats: u64, occupied: u64) -> u64 {
    let moves = playable(occupied);
    let candidates = match threats & moves {
        0 => moves,
        block if block.is_power_of_two() => block,
        _ => 0,
    };
    candidates & !(threats >> 1)
}

/// Whether `cells` hold four in a line.
fn has_four(cells: u64) -> bool {
    fours(cells, UP) | fours(cells, ACROSS) | diagonal_fours(cells) != 0
}

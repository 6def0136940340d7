//! Finds the simplest rule that can be proven.
//!
//! The plainest rule claims the even rows, and plays from the centre outwards. Others make
//! **exceptions**: a column claims its odd rows, or is spare, and so comes first in the order.
//! Rules are tried by their number of exceptions. Most need no proof, as a game that refuted one
//! rule refutes every rule that makes the same choices in it.

use connect4_core::{Board, Cell, Cells, Column};
use once_cell::race::OnceBox;

use super::proof::{Choice, Failure, Goal, Prover};
use super::rule::Rule;
use crate::engine::bitboard::{CELLS, EVEN_ROWS, ODD_ROWS};

/// The most exceptions in a rule. More would find few plans, and be hard to remember.
const MAX_EXCEPTIONS: usize = 6;
/// The exceptions that an urgent cell counts as.
const URGENT_EXCEPTIONS: usize = 3;
/// The positions that one search may visit: under 0.1 s. Unlike a time limit, this gives the same
/// plan on every machine.
const NODE_BUDGET: u64 = 250_000;

/// What a rule says of one column: bit 0 is set if it claims the odd rows, and bit 1 if it is
/// spare.
#[derive(Clone, Copy)]
struct Style(u32);

/// A set of [`Style`]s for each column, in four bits a column. The styles of a single rule have
/// exactly one bit set in each column.
#[derive(Clone, Copy, Default)]
struct Styles(u32);

/// The styles of all rules with this many `exceptions`.
fn styles_with(exceptions: usize) -> &'static [Styles] {
    // No thread waits for a `OnceBox`, so a `fork` cannot copy it locked.
    static LISTS: OnceBox<[Vec<Styles>; MAX_EXCEPTIONS + 1]> = OnceBox::new();
    let styles = |number: u32| {
        let style = |column: Column| Style(number >> (2 * column.index()) & 3).bit(column);
        Styles(Column::ALL.map(style).iter().sum())
    };
    let list = |count| {
        let numbers = (0_u32..1 << 14).filter(|number| number.count_ones() as usize == count);
        numbers.map(styles).collect()
    };
    &LISTS.get_or_init(|| Box::new(std::array::from_fn(list)))[exceptions]
}

impl Style {
    /// Whether the column's odd rows are claimed, and not its even ones.
    fn is_odd(self) -> bool {
        self.0 & 1 != 0
    }

    /// Whether the column comes before the others in the order.
    fn is_spare(self) -> bool {
        self.0 & 2 != 0
    }

    /// Its bit in [`Styles`].
    fn bit(self, column: Column) -> u32 {
        1 << (4 * column.index() as u32 + self.0)
    }

    /// The priority of `cell` for a rule that has this style in the cell's column. Urgent cells
    /// aside, [`Rule::choose`] takes the cell with the highest priority.
    fn appeal(self, cell: Cell, on_top: u64) -> impl Ord {
        let claimed = cell.bit() & if self.is_odd() { ODD_ROWS } else { EVEN_ROWS };
        let is_follow_up = claimed & on_top != 0;
        let centrality = (Column::CENTRE_FIRST.iter().rev()).position(|&c| c == cell.column);
        let is_early = is_follow_up || self.is_spare();
        (is_follow_up, claimed != 0, is_early, centrality)
    }
}

impl Styles {
    /// A rule's style in `column`.
    fn of(self, column: Column) -> Style {
        Style((self.0 >> (4 * column.index())).trailing_zeros())
    }

    /// The rule with these styles.
    fn rule(self, urgent: Option<Cell>) -> Rule {
        let odd = Column::ALL.into_iter().filter(|&c| self.of(c).is_odd());
        let spare = (Column::CENTRE_FIRST.into_iter()).filter(|&c| self.of(c).is_spare());
        Rule::new(odd.collect(), &Vec::from_iter(spare), urgent)
    }
}

/// A game that beat a rule. It is stored as the ways in which another rule could choose differently
/// in that game, as a rule that has none of them is beaten too.
#[derive(Default)]
struct Refutation {
    /// Any of these styles changes a choice.
    styles: Styles,
    /// So does making any of these cells urgent.
    passed_over: u64,
    /// So does not making this cell urgent.
    taken_urgently: Option<Cell>,
}

impl Refutation {
    /// The refutation in which the rule of `styles` and `urgent` made `choices`.
    fn new(styles: Styles, urgent: Option<Cell>, choices: &[Choice]) -> Self {
        let mut refutation = Self::default();
        for &Choice {
            safe,
            on_top,
            chosen,
        } in choices
        {
            if Some(chosen) == urgent {
                refutation.taken_urgently = urgent;
                continue;
            }
            refutation.passed_over |= safe & !chosen.bit();
            let bar = styles.of(chosen.column).appeal(chosen, on_top);
            for cell in Cells::from_bits(safe) {
                let changes = |style: &Style| match style.appeal(cell, on_top) {
                    appeal if cell == chosen => appeal < bar,
                    appeal => appeal > bar,
                };
                for style in (0..4).map(Style).filter(changes) {
                    refutation.styles.0 |= style.bit(cell.column);
                }
            }
        }
        refutation
    }

    /// Whether the game can refute rules with this `urgent` cell. It cannot if the cell alone may
    /// change one of the choices.
    fn applies_to(&self, urgent: Option<Cell>) -> bool {
        urgent.map_or(0, Cell::bit) & self.passed_over == 0
            && (self.taken_urgently.is_none() || self.taken_urgently == urgent)
    }
}

/// The simplest rule that reaches `goal` for the side that has just moved on one of `boards`, with
/// that board's index. Of equally simple ones, it is for the earliest board.
pub(crate) fn simplest(boards: &[Board], goal: Goal) -> Option<(usize, Rule)> {
    let mut prover = Prover::new(goal, NODE_BUDGET);
    let mut refutations = Vec::from_iter(boards.iter().map(|_| Vec::<Refutation>::new()));
    for exceptions in 0..=MAX_EXCEPTIONS {
        for (index, (board, refutations)) in boards.iter().zip(&mut refutations).enumerate() {
            for (urgent, candidates) in families(board, exceptions) {
                let relevant = refutations.iter().filter(|game| game.applies_to(urgent));
                let mut escapes = Vec::from_iter(relevant.map(|game| game.styles));
                for &styles in candidates {
                    if escapes.iter().any(|escape| escape.0 & styles.0 == 0) {
                        continue;
                    }
                    let rule = styles.rule(urgent);
                    match prover.prove(&rule, board) {
                        Ok(_) => return Some((index, rule)),
                        Err(Failure::OutOfNodes) => return None,
                        Err(Failure::Refuted(choices)) => {
                            let refutation = Refutation::new(styles, urgent, &choices);
                            escapes.push(refutation.styles);
                            refutations.push(refutation);
                        }
                    }
                }
            }
        }
    }
    None
}

/// The indices of those `rules` that win for the side that has just moved on `board`, each within
/// the budget of one search.
pub(super) fn holding(board: &Board, rules: &[Rule]) -> Vec<usize> {
    let (mut prover, mut indices) = (Prover::new(Goal::Win, NODE_BUDGET), Vec::new());
    let mut refutations: Vec<Vec<Choice>> = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        let is_alike = |choice: &Choice| {
            let chosen = rule.choose(choice.safe, choice.on_top);
            chosen.is_some_and(|(cell, _)| cell == choice.chosen.bit())
        };
        if refutations.iter().any(|game| game.iter().all(is_alike)) {
            continue;
        }
        prover.nodes_left = NODE_BUDGET;
        match prover.prove(rule, board) {
            Ok(_) => indices.push(index),
            Err(Failure::Refuted(choices)) => refutations.push(choices),
            Err(Failure::OutOfNodes) => {}
        }
    }
    indices
}

/// The rules for `board` with this many `exceptions`, by their urgent cell.
fn families(
    board: &Board,
    exceptions: usize,
) -> impl Iterator<Item = (Option<Cell>, &'static [Styles])> + use<> {
    let us = board.side_to_move();
    let empty = Cells::from_bits(CELLS & !(board.discs(us) | board.discs(!us)));
    let urgent = empty.into_iter().filter_map(move |cell| {
        let others = exceptions.checked_sub(URGENT_EXCEPTIONS)?;
        Some((Some(cell), styles_with(others)))
    });
    std::iter::once((None, styles_with(exceptions))).chain(urgent)
}

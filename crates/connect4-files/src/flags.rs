//! The flags that could be added to those given, and so the other readings of a source.

use connect4_core::{CellOrder, Convention, Numbering, Symbol};

use super::error::Cause;

/// The values of `--cell-order`, and whether each is upside down.
const ORDERS: [(&str, CellOrder, bool); 4] = [
    ("rows", CellOrder::Rows, false),
    ("columns", CellOrder::Columns, false),
    ("rows-up", CellOrder::Rows, true),
    ("columns-down", CellOrder::Columns, true),
];

/// A convention, and the flags that make it of the given one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flags {
    pub(crate) convention: Convention,
    pub(crate) zero_based: bool,
    order: Option<&'static str>,
    /// `--first` or `--to-move`, and whether it names the second of the two symbols.
    sides: Option<(&'static str, bool)>,
}

impl Flags {
    /// No flag at all, and then each way to state what `given` leaves to a default.
    pub(crate) fn beyond(given: Convention) -> Vec<Self> {
        let none = Self {
            convention: given,
            zero_based: false,
            order: None,
            sides: None,
        };
        let mut all = vec![none];
        for (name, order, upside_down) in
            ORDERS.into_iter().filter(|_| given.cell_order().is_none())
        {
            let convention = given.with_cell_order(order).with_upside_down(upside_down);
            all.push(Self {
                convention,
                order: Some(name),
                ..none
            });
        }
        for flags in all.clone().into_iter().filter(|_| !given.has_sides()) {
            let convention = flags.convention;
            all.extend(
                [
                    ("--first", false, convention.with_first(Symbol::X)),
                    ("--first", true, convention.with_first(Symbol::O)),
                    ("--to-move", false, convention.with_to_move(Symbol::X)),
                    ("--to-move", true, convention.with_to_move(Symbol::O)),
                ]
                .map(|(flag, is_second, convention)| Self {
                    convention,
                    sides: Some((flag, is_second)),
                    ..flags
                }),
            );
        }
        if !given.has_numbering() {
            let convention = given.with_numbering(Numbering::FromZero);
            all.push(Self {
                convention,
                zero_based: true,
                ..none
            });
        }
        all
    }

    /// Whether all that they say is who is who.
    pub(crate) fn are_about_sides(&self) -> bool {
        self.sides.is_some() && self.order.is_none()
    }

    /// The flags as they are typed, in the symbols of a row that had this `fault`.
    pub(crate) fn words(&self, fault: &Cause) -> impl Iterator<Item = String> + use<> {
        let sides = match fault {
            Cause::Position(fault) => fault.cure.and_then(|cure| cure.sides),
            _ => None,
        };
        let symbols = match sides.map(|sides| sides.first) {
            Some(Symbol::X | Symbol::O) => [Symbol::X, Symbol::O],
            Some(Symbol::MinusOne) => [Symbol::One, Symbol::MinusOne],
            _ => [Symbol::One, Symbol::Two],
        };
        let words = [
            self.zero_based.then(|| "--zero-based".to_owned()),
            self.order.map(|order| format!("--cell-order {order}")),
            (self.sides)
                .map(|(flag, is_second)| format!("{flag} {}", symbols[usize::from(is_second)])),
        ];
        words.into_iter().flatten()
    }
}

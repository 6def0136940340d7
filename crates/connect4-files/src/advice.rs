//! What a refusal tells the user to do, in the flags of `proj2`.

use connect4_core::{CellOrder, Convention, Cure, Sides, Symbol};

use crate::cause::Cause;

/// A flag, and the case in which it is the right one.
struct Flag {
    case: String,
    text: String,
    /// The flag that states the default instead.
    default: String,
}

/// What the user can do about `cause`, or `None` if it affects only its own row and so does not
/// refuse the input.
pub(crate) fn ways_out(cause: &Cause, convention: Convention) -> Option<String> {
    Some(match cause {
        Cause::Mover(..) => "If one side always began, name it, as in --first 1, and that field \
                             is ignored. If this is a typo, mend it."
            .to_owned(),
        Cause::Rivals(a, b) if (&**a, &**b) == ("1", "2") => {
            "Give --column 1 or --column 2. If they \
            are the separated moves of one game, write them together, as in 4453."
                .to_owned()
        }
        Cause::Rivals(a, b) => format!("Give --column {a} or --column {b}."),
        Cause::OtherTable => "Give each table by itself.".to_owned(),
        Cause::SecondTitle => "Put # before a title or a note, or give --column 1.".to_owned(),
        _ => {
            let cure = cause.cure().filter(|cure| convention.allows(cure))?;
            let flags = flags(cure);
            let either_side = match (cure.sides, flags.len()) {
                (Some(sides), 1) => format!(
                    " If {0} is always to move, give --to-move {0}. If either side began, add a \
                     column to_move.",
                    sides.to_move
                ),
                _ => String::new(),
            };
            format!(
                "If {}, give {}.{either_side} If this is a typo, mend it or give {}.",
                Vec::from_iter(flags.iter().map(|flag| &*flag.case)).join(" and "),
                typed(cure),
                Vec::from_iter(flags.iter().map(|flag| &*flag.default)).join(" "),
            )
        }
    })
}

/// The flags that make up `cure`, as they are typed.
pub(crate) fn typed(cure: Cure) -> String {
    Vec::from_iter(flags(cure).into_iter().map(|flag| flag.text)).join(" ")
}

/// The flags that make up `cure`.
fn flags(cure: Cure) -> Vec<Flag> {
    let numbering = cure.numbering.map(|_| Flag {
        case: "columns count from 0".to_owned(),
        text: "--zero-based".to_owned(),
        default: "--one-based".to_owned(),
    });
    let is_rearranged = cure.cell_order.is_some() || cure.upside_down;
    let order = (cure.refused_order.filter(|_| is_rearranged)).map(|refused| {
        let (name, case) = order_words(cure.cell_order.unwrap_or(refused), cure.upside_down);
        Flag {
            case: format!("cells go {case}"),
            text: format!("--cell-order {name}"),
            default: format!("--cell-order {}", order_words(refused, false).0),
        }
    });
    let sides = cure.sides.map(|Sides { first, .. }| Flag {
        case: format!("{first} always began"),
        text: format!("--first {first}"),
        default: format!("--first {}", if first == Symbol::O { "x" } else { "1" }),
    });
    [numbering, order, sides].into_iter().flatten().collect()
}

/// The value of `--cell-order` for an order, and what it means.
fn order_words(order: CellOrder, upside_down: bool) -> (&'static str, &'static str) {
    match (order, upside_down) {
        (CellOrder::Rows, false) => ("rows", "row by row from the top"),
        (CellOrder::Rows, true) => ("rows-up", "row by row from the bottom"),
        (CellOrder::Columns, false) => ("columns", "column by column from the bottom"),
        (CellOrder::Columns, true) => ("columns-down", "column by column from the top"),
    }
}

//! Reads the coach's sentences back.

use std::cell::RefCell;
use std::collections::HashMap;

use regex::Regex;

use crate::grid::{Cell, Grid, LINES};

thread_local! {
    /// Each form that has been looked for.
    static FORMS: RefCell<HashMap<&'static str, Regex>> = RefCell::default();
}

/// The gaps of `form` as `text` fills them, if it has that form. A gap is `_`, and the rest of a form is a
/// regular expression.
pub(crate) fn read<'a, const N: usize>(form: &'static str, text: &'a str) -> Option<[&'a str; N]> {
    FORMS.with_borrow_mut(|forms| {
        let regex = forms.entry(form).or_insert_with(|| {
            let pattern = form.replace('(', "(?:").replace('_', "(.*?)");
            Regex::new(&format!("^{pattern}$")).unwrap()
        });
        let gaps = regex.captures(text)?;
        Some(std::array::from_fn(|n| {
            gaps.get(n + 1).map_or("", |gap| gap.as_str())
        }))
    })
}

/// The sentences of `text`, without their full stops.
pub(crate) fn sentences(text: &str) -> Vec<&str> {
    text.strip_suffix('.').unwrap().split(". ").collect()
}

pub(crate) fn side(name: &str) -> usize {
    ["X", "O"].iter().position(|&side| side == name).unwrap()
}

pub(crate) fn number(text: &str) -> usize {
    text.parse().unwrap()
}

/// The cells that `text` names, in order.
pub(crate) fn cells(text: &str) -> Vec<Cell> {
    let cell = |word: &str| match *word.as_bytes() {
        [column @ b'a'..=b'g', row @ b'1'..=b'6'] => {
            Some(((column - b'a').into(), (row - b'1').into()))
        }
        _ => None,
    };
    text.split([' ', ',', '-', '(', ')'])
        .filter_map(cell)
        .collect()
}

pub(crate) fn cell(text: &str) -> Cell {
    let [cell] = cells(text)[..] else {
        panic!("{text} is not one cell")
    };
    cell
}

/// The four in `text`, which must be a line.
pub(crate) fn four(text: &str) -> Vec<Cell> {
    let four = cells(text);
    assert!(LINES.contains(&four), "{text} is no line");
    four
}

/// Each threat in a list such as `b2 (a2-b2-c2-d2) and …`, with what follows its four in the brackets.
/// `side` must have each on `grid`, by that four.
pub(crate) fn threats<'a>(
    text: &'a str,
    grid: &Grid,
    side: usize,
) -> Vec<(Cell, Vec<Cell>, &'a str)> {
    let threat = |part: &'a str| {
        let (name, inside) = part.split_once('(')?;
        let (cell, four) = (cell(name), four(&inside[..11]));
        assert!(grid.completes(side, cell, &four), "{part}");
        Some((cell, four, &inside[11..]))
    };
    let threats = Vec::from_iter(text.split(')').filter_map(threat));
    assert!(!threats.is_empty());
    threats
}

//! The repertoire as a table, and as flash cards.

use std::collections::HashSet;

use connect4_solver::{Card, Course, Repertoire};
use connect4_words::picture::Picture;
use console_io::Console;
use game_text::Palette;

use super::words;
use crate::Error;

/// The file headers for Anki 2.1.54 and later, with which the user has nothing to set on import.
/// There is no `#columns` header, because Anki matches column names with its own field names, which
/// differ in each language.
const ANKI_HEADERS: &str = "#separator:Tab
#html:true
#notetype:Basic
#tags:connect4";

/// Prints the repertoire as a table with tabs: the course, or `all` of it.
///
/// # Errors
/// If the console fails.
pub fn print_repertoire(console: &mut Console<'_>, all: bool) -> Result<(), Error> {
    writeln!(console, "position\tcolumn\tplan")?;
    for entry in Repertoire::built_in().entries() {
        if all || entry.is_in_course() {
            let plan = entry.rule.map_or(String::new(), |rule| rule.to_string());
            writeln!(console, "{}\t{}\t{plan}", entry.game, entry.column)?;
        }
    }
    Ok(console.flush()?)
}

/// Prints a file that Anki imports as it is. It has a note for the habit, and then, in the lessons'
/// order, one for each position of the course where the habit is not enough. With `all`, the other
/// positions of the repertoire follow.
///
/// # Errors
/// If the console fails.
pub fn print_anki_notes(console: &mut Console<'_>, all: bool) -> Result<(), Error> {
    let (course, mut listed) = (Course::new(), HashSet::new());
    writeln!(console, "{ANKI_HEADERS}")?;
    writeln!(console, "Connect 4: what is X's habit?\t{}", words::HABIT)?;
    let lessons = course.lessons().iter();
    let taught = lessons.flat_map(|lesson| lesson.variation.to_learn().cloned());
    let others = Repertoire::built_in().entries().iter().filter(|_| all);
    for card in taught.chain(others.filter_map(|entry| Card::at(&entry.game))) {
        if listed.insert(card.position()) {
            // The board needs no escaping: without marks, it has no character that is special in
            // HTML or in Anki's quoting.
            let board = Picture::of(&card.game).render(Palette::PLAIN);
            let plan = words::plan(&course, &card).map(|rule| format!("Then follow {rule}"));
            let back = words::joined([Some(format!("Play {}.", card.column)), plan]);
            let back = back.replace('\u{A0}', " ");
            writeln!(
                console,
                "X to move<pre style='display:table;margin:auto;text-align:left'>{}</pre>\t{back}",
                board.replace('\n', "<br>")
            )?;
        }
    }
    Ok(console.flush()?)
}

//! Chooses the lessons of the course, and measures the share of games that they win.
//!
//! The answers are those of the built-in repertoire, and stay as they are. [`games`] finds out what
//! each line is worth, and [`syllabus`] takes the lines that win the most for the least to learn.

mod games;
mod syllabus;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use connect4_core::Column;
use connect4_solver::{Course, Level, Part, Repertoire, Solver};

use self::games::{Gains, against_level, against_longest};
use self::syllabus::{Syllabus, reflects};
use crate::draft::Draft;
use crate::repertoire::HEADER;
use crate::{Files, Result};

/// The levels that the second part is for, each with the number of games that measure the course
/// against it, and its weight in the choice of lessons. `medium` plays the most varied openings, so
/// it needs more games and more weight.
const LEVELS: [(Level, u64, f64); 3] = [
    (Level::Medium, 10_000, 5.0),
    (Level::Hard, 1_000, 1.5),
    (Level::Expert, 1_000, 1.0),
];
/// The first seed of the games that measure the course. The lessons are chosen from other games:
/// three times as many, with seeds from 0.
const MEASURING_SEED: u64 = 1_000_000;

/// The files of the lessons and their shares, and the repertoire with each row's part.
pub(crate) fn make(mut draft: Draft) -> Result<Files> {
    let solver = Arc::new(Solver::new());
    let (mut worth, mut measured) = (Gains::new(), vec![against_longest(&solver)?]);
    for (level, games, weight) in LEVELS {
        let mut play = |seeds| against_level(&solver, &mut draft, level, seeds);
        for (line, gain) in play(0..3 * games)? {
            *worth.entry(line).or_default() += weight * gain;
        }
        measured.push(play(MEASURING_SEED..MEASURING_SEED + games)?);
    }
    let syllabus = Syllabus::new(&measured[0], &worth)?;
    let mut lessons = String::from("part\treplies\n");
    for (part, replies) in &syllabus.lessons {
        writeln!(lessons, "{part}\t{}", digits(replies))?;
    }
    Ok(vec![
        ("lessons.tsv", lessons),
        ("shares.tsv", shares(&syllabus, &measured)?),
        ("repertoire.tsv", repertoire(&syllabus)?),
    ])
}

/// The table of the gains in `measured`, for the lines that `syllabus` teaches.
fn shares(syllabus: &Syllabus, measured: &[Gains]) -> Result<String> {
    let mut rows = BTreeMap::<_, [f64; 4]>::new();
    for (opponent, gains) in measured.iter().enumerate() {
        for (line, &gain) in gains.iter().filter(|(_, gain)| gain.abs() > 1e-12) {
            if line
                .as_ref()
                .map_or(Ok(true), |line| syllabus.teaches(line))?
            {
                rows.entry(line).or_default()[opponent] = gain;
            }
        }
    }
    let opponents = Course::OPPONENTS.map(|level| level.to_string());
    let mut text = format!("replies\t{}\n", opponents.join("\t"));
    for (line, gains) in rows {
        let replies = line.as_deref().map_or("none".to_owned(), digits);
        let gains = gains.map(|gain| ((gain * 1e12).round() / 1e12).to_string());
        writeln!(text, "{replies}\t{}", gains.join("\t"))?;
    }
    Ok(text)
}

/// The repertoire, with the rows of the two parts first. Within each, the games are in order.
fn repertoire(syllabus: &Syllabus) -> Result<String> {
    let mut entries = Vec::from_iter(Repertoire::built_in().entries());
    let from_centre = |c: &Column| Column::CENTRE_FIRST.iter().position(|own| own == c);
    entries.sort_by_cached_key(|e| Vec::from_iter(e.game.moves().iter().map(from_centre)));
    let mut text = format!("{HEADER}\n");
    for part in [Some(Part::LongestDefences), Some(Part::CommonReplies), None] {
        for entry in entries
            .iter()
            .filter(|e| syllabus.part_of(&e.game.board()) == part)
        {
            let plan = entry.rule.map_or(String::new(), |rule| rule.to_string());
            let reflects = if part.is_some() && reflects(entry) {
                "yes"
            } else {
                ""
            };
            let part = part.map_or(String::new(), |part| part.to_string());
            writeln!(
                text,
                "{}\t{}\t{plan}\t{part}\t{reflects}",
                entry.game, entry.column
            )?;
        }
    }
    Ok(text)
}

/// A digit for each of `columns`.
fn digits(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}

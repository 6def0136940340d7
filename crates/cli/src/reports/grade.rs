//! Grades a contestant, and reports it.

use std::sync::Arc;

use connect4_arena::{self as arena, Contestant, Grade, Grader, Group, Marks};
use connect4_core::Game;
use connect4_solver::Level;
use console_io::Console;
use game_text::harmless;

use super::{Arena, percent, voids_the_run};
use crate::Error;

/// The positions that are asked before they are solved, which would slow the contestant down.
const STEP: usize = 32;

impl Arena {
    /// Grades `contestant` on each of `positions` that is not over, as it arrives, and reports it.
    /// The status line counts up to their `total`, if that is known.
    ///
    /// # Errors
    /// If a position is an error, a bot cannot be started or never gives a legal move, or the
    /// console or the solver fails. The positions before that, or before an interrupt, are still
    /// reported.
    pub fn grade(
        &self,
        console: &mut Console<'_>,
        contestant: &mut dyn Contestant,
        positions: impl IntoIterator<Item = Result<Game, Error>>,
        total: Option<u64>,
    ) -> Result<(), Error> {
        let mut grader = Grader::new(Arc::clone(&self.solver)).with_levels();
        let mut misses = Vec::new();
        let is_over = |game: &Game| game.board().status().is_over();
        let mut positions =
            (positions.into_iter()).filter(|game| !game.as_ref().is_ok_and(is_over));
        let outcome = console.watch(total, |report| -> Result<(), Error> {
            loop {
                let done = grader.total().marks(Group::All).positions;
                let mut answers = Vec::new();
                let asked = (done..).zip(positions.by_ref().take(STEP)).try_for_each(
                    |(done, position)| -> Result<(), Error> {
                        self.interrupt.check()?;
                        report(done, format!("position {}", done + 1));
                        let position = position?;
                        contestant.new_game();
                        let answer = contestant.answer(&position)?;
                        answers.push((position, answer));
                        Ok(())
                    },
                );
                let is_last = answers.len() < STEP;
                misses.try_reserve(STEP).map_err(arena::Error::from)?;
                let graded = grader.grade_moves(answers)?.into_iter();
                misses.extend(graded.filter(|graded| self.json && !graded.is_good()));
                asked?;
                if is_last {
                    return Ok(contestant.finish()?);
                }
            }
        })?;
        if !matches!(&outcome, Err(Error::Arena(error)) if voids_the_run(error)) {
            let (name, grade) = (contestant.label(), grader.total());
            match self.json {
                true => self.write_grade_json(name, grade, &misses, outcome.is_ok(), console)?,
                false => self.print_grade(name, grade, console)?,
            }
        }
        console.flush()?;
        outcome
    }

    /// The report for people.
    fn print_grade(
        &self,
        name: &str,
        grade: &Grade,
        console: &mut Console<'_>,
    ) -> Result<(), Error> {
        let all = grade.marks(Group::All);
        let share = |count: u64| percent(count as f64, all.positions as f64);
        writeln!(
            console,
            "A: {}\nPositions: {}",
            harmless(name),
            all.positions
        )?;
        if all.positions == 0 {
            return Ok(());
        }
        writeln!(
            console,
            "Perfect: {} ({}), the moves with the best score",
            all.perfect,
            share(all.perfect)
        )?;
        writeln!(
            console,
            "Good: {} ({}), the moves that keep the result",
            all.good,
            share(all.good)
        )?;

        let names: String = Level::ALL
            .iter()
            .map(|level| format!("{level:>8}"))
            .collect();
        writeln!(console, "\nPerfect/good, in %    Positions       A{names}")?;
        for group in grade.groups() {
            let levels = Level::ALL
                .iter()
                .filter_map(|&level| grade.level_marks(level, group));
            let cells: String = [grade.marks(group)]
                .into_iter()
                .chain(levels)
                .map(cell)
                .collect();
            writeln!(
                console,
                "{:<24}{:>7}{cells}",
                group,
                grade.marks(group).positions
            )?;
        }
        if let (count, first_faults @ [(_, first), ..]) = grade.faults() {
            writeln!(console, "\nPositions without a legal move: {count}")?;
            for (position, fault) in first_faults {
                console.say(format_args!("  At {position}: A {fault}."))?;
            }
            console.say(format_args!(
                "  Likely cause of the first: {}.",
                first.likely_cause()
            ))?;
        }
        self.print_blunders("The worst misses", grade.plainest_blunders(), console)
    }
}

/// `marks` as two whole percentages, rounded down so that only a flawless share reads 100.
fn cell(marks: Marks) -> String {
    let [perfect, good] = [marks.perfect, marks.good].map(|n| 100 * n / marks.positions.max(1));
    format!("{:>8}", format!("{perfect}/{good}"))
}

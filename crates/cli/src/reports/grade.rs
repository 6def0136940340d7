//! Grades a contestant, and reports it.

use std::sync::Arc;

use connect4_arena::{self as arena, Contestant, Grader, Group};
use connect4_core::Game;
use connect4_words::reports::{blunders_text, grade_data, grade_text};
use console_io::Console;

use super::{Arena, voids_the_run, write_json};
use crate::Error;

/// How many positions the contestant answers before the solver grades them. Solving between every
/// two answers would slow the contestant down.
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
        if !outcome.as_ref().is_err_and(voids_the_run) {
            let (name, grade, solver) = (contestant.label(), grader.total(), &self.solver);
            if self.json {
                write_json(
                    &grade_data(name, grade, &misses, outcome.is_ok(), solver)?,
                    console,
                )?;
            } else {
                let (title, worst) = ("The worst misses", grade.plainest_blunders());
                let worst = blunders_text(title, worst, solver, console.palette())?;
                write!(console, "{}{worst}", grade_text(name, grade))?;
            }
        }
        console.flush()?;
        outcome
    }
}

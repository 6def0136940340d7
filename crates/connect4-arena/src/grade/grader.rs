//! Compares a contestant's moves with the solver's scores.

use std::collections::HashMap;
use std::sync::Arc;

use connect4_core::{Board, Column, Game, Strategy};
use connect4_solver::{Analysis, HeldOut, Level, Opponent, Search, SolveError, Solver};

use super::{Grade, GradedPosition, Probabilities};
use crate::{Contestant, Error, Fault};

/// Grades a contestant's moves, some positions at a time, on all of the solver's threads.
///
/// A finished game is passed over. The [`HeldOut`] positions have their scores built in, so they
/// take no search.
///
/// ```
/// use std::sync::Arc;
///
/// use connect4_arena::{Grader, Group};
/// use connect4_core::SimpleComputerPlayer;
/// use connect4_solver::HeldOut;
///
/// let mut grader = Grader::new(Arc::default());
/// let graded = grader.grade(&mut SimpleComputerPlayer, &HeldOut::Policy.games())?;
/// let marks = grader.total().marks(Group::All);
/// assert_eq!((marks.positions, marks.perfect, marks.good), (1000, 136, 256));
/// assert!(!graded[0].is_good());
/// # Ok::<(), connect4_arena::Error>(())
/// ```
#[derive(Debug)]
pub struct Grader {
    solver: Arc<Solver>,
    held_out: HashMap<Board, Analysis>,
    /// The levels that are graded on the same positions, for comparison.
    levels: &'static [Level],
    total: Grade,
}

impl Grader {
    /// The seed of the levels that a contestant is compared with.
    pub const SEED: u64 = 4;

    /// A grader that has seen no position.
    pub fn new(solver: Arc<Solver>) -> Self {
        Self {
            solver,
            held_out: held_out_scores(),
            levels: &[],
            total: Grade::default(),
        }
    }

    /// Grades every level on the same positions too, which takes about a millisecond for each.
    #[must_use]
    pub fn with_levels(self) -> Self {
        let levels = Level::ALL;
        Self { levels, ..self }
    }

    /// The marks so far.
    pub fn total(&self) -> &Grade {
        &self.total
    }

    /// Asks `contestant` for a move in each of `positions`, and grades it.
    ///
    /// # Errors
    /// If the contestant ends the run, or the solver fails. None of the positions then counts.
    pub fn grade(
        &mut self,
        contestant: &mut dyn Contestant,
        positions: &[Game],
    ) -> Result<Vec<GradedPosition>, Error> {
        let mut answers = Vec::new();
        for position in positions.iter().filter(|game| has_move(game)) {
            contestant.new_game();
            answers.push((position.clone(), contestant.answer(position)?));
        }
        self.grade_moves(answers)
    }

    /// Grades moves that have been chosen already. A full column is a fault.
    ///
    /// # Errors
    /// If the solver fails. None of the positions then counts.
    pub fn grade_moves(
        &mut self,
        answers: impl IntoIterator<Item = (Game, Result<Column, Fault>)>,
    ) -> Result<Vec<GradedPosition>, Error> {
        self.grade_by(answers, GradedPosition::of_move)
    }

    /// Grades a policy by its likeliest moves, and by the probability that it puts on good ones.
    ///
    /// # Errors
    /// If the solver fails. None of the positions then counts.
    pub fn grade_probabilities(
        &mut self,
        answers: impl IntoIterator<Item = (Game, Probabilities)>,
    ) -> Result<Vec<GradedPosition>, Error> {
        self.grade_by(answers, GradedPosition::of_probabilities)
    }

    /// Scores the positions, and adds what `judge` makes of each answer to the total.
    fn grade_by<A>(
        &mut self,
        answers: impl IntoIterator<Item = (Game, A)>,
        judge: fn(Game, Analysis, A) -> GradedPosition,
    ) -> Result<Vec<GradedPosition>, Error> {
        let answers = answers.into_iter().filter(|(game, _)| has_move(game));
        let (positions, answers): (Vec<_>, Vec<_>) = answers.unzip();
        let solved = (self.solver).map(&positions, |search, game| self.solve(search, game))?;
        let mut all = Vec::new();
        for ((position, answer), (scores, levels)) in positions.into_iter().zip(answers).zip(solved)
        {
            for (&level, graded) in self.levels.iter().zip(levels) {
                self.total.mark(Some(level), &graded);
            }
            let graded = judge(position, scores, answer);
            self.total.add(&graded);
            all.push(graded);
        }
        Ok(all)
    }

    /// The scores of the moves in `position`, and what each level does there.
    fn solve(
        &self,
        search: &Search<'_>,
        position: &Game,
    ) -> Result<(Analysis, Vec<GradedPosition>), SolveError> {
        let board = position.board();
        let scores = match self.held_out.get(&board) {
            Some(&scores) => scores,
            None => search.analyze(&board)?,
        };
        let levels = self.levels.iter().map(|&level| {
            let mut level = Opponent::new(level, Self::SEED).with_solver(Arc::clone(&self.solver));
            let answer = level.choose(&board).ok_or(Fault::NoMove);
            GradedPosition::of_move(position.clone(), scores, answer)
        });
        Ok((scores, levels.collect()))
    }
}

/// The built-in scores, by position.
pub(super) fn held_out_scores() -> HashMap<Board, Analysis> {
    let scored = HeldOut::ALL.into_iter().flat_map(HeldOut::scored);
    (scored.map(|(game, scores)| (game.board(), scores))).collect()
}

/// Whether `game` is not over.
fn has_move(game: &Game) -> bool {
    !game.board().status().is_over()
}

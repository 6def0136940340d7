//! Asks for one move, and says how the answer compares.

use connect4_core::{Column, Game, Side};
use connect4_solver::{Card, Habit, Plan, Verdict};
use connect4_words::{plans, reasons, side};
use game_text::Tone;

use super::session::{Flow, Session, Stop};
use super::words;
use crate::coach::exercise::{Attempt, Exercise};

/// The move that is wanted.
#[derive(Clone, Copy)]
pub(super) enum Wanted<'a> {
    /// The move of a card.
    Card(&'a Card),
    /// The move that a plan gives in this game. The plan has been continued up to the game.
    ByPlan(&'a Game, &'a Plan, Column),
}

impl<'a> Wanted<'a> {
    /// The game, and the move.
    fn turn(self) -> (&'a Game, Column) {
        match self {
            Self::Card(card) => (&card.game, card.column),
            Self::ByPlan(game, _, column) => (game, column),
        }
    }

    /// The plan that is being followed.
    fn plan(self) -> Option<&'a Plan> {
        match self {
            Self::Card(_) => None,
            Self::ByPlan(_, plan, _) => Some(plan),
        }
    }

    /// Whether `played` counts as right. For a card, it must give the same position as the wanted
    /// move, or its mirror image. For a plan, it may be any move that the plan allows.
    pub(super) fn allows(self, played: Column) -> bool {
        let (game, column) = self.turn();
        let after = |column| game.board().play(column).map(|board| board.canonical());
        (self.plan()).map_or(after(played) == after(column), |plan| plan.allows(played))
    }
}

impl Session<'_, '_> {
    /// Asks until the learner plays the `wanted` move, and returns it. Any other move is taken
    /// back. `missed` is called for each wrong move or request for the answer, and for a right move
    /// that was found with help.
    pub(super) fn ask_move(
        &mut self,
        wanted: Wanted<'_>,
        missed: &mut dyn FnMut(&mut Self) -> Flow,
    ) -> Flow<Column> {
        let (game, column) = wanted.turn();
        let mut exercise = Exercise::new(self.solver).keeping_to(wanted.plan());
        if let Wanted::Card(card) = wanted {
            exercise.idea = Some(words::idea(card));
        }
        loop {
            let played = match exercise.ask_move(game, self.console)? {
                Attempt::Quit => return Err(Stop::Quit),
                Attempt::Skip => return Err(Stop::Skip),
                Attempt::Answer => None,
                Attempt::Move(played) => Some(played),
            };
            let right = played.filter(|&played| wanted.allows(played));
            if right.is_none() || exercise.was_helped {
                missed(self)?;
            }
            if let Some(played) = right {
                if played != column && wanted.plan().is_none() {
                    writeln!(
                        self.console,
                        "That is as good. The lesson goes on with {column}, its mirror image."
                    )?;
                }
                return Ok(played);
            }
            if let Some(played) = played {
                self.object(wanted, played)?;
            }
            let answer = self.answer(wanted)?;
            self.console.say(answer)?;
        }
    }

    /// Names the `wanted` move, with its reason if there is a short one.
    pub(super) fn answer(&self, wanted: Wanted<'_>) -> Flow<String> {
        let (game, column) = wanted.turn();
        let reason = match wanted {
            Wanted::ByPlan(_, plan, _) => {
                (plan.step()).map(|step| plans::step(plan, step, self.console.palette()))
            }
            Wanted::Card(card) => match card.habit() {
                Some(habit) => Some(words::by_habit(habit).to_owned()),
                None => (self.solver.explain(&game.board(), column)?).and_then(|advice| {
                    let only = (advice.keepers.len() == 1).then(|| words::ONLY_WIN.to_owned());
                    reasons::cause(&advice, self.console.palette()).or(only)
                }),
            },
        };
        let play = format!("Play {}.", self.console.paint(Tone::Good, column));
        Ok(words::joined([Some(play), reason]))
    }

    /// If the habit does not give the move of `card`, says so, and what the habit's move would do.
    pub(super) fn against_habit(&self, card: &Card) -> Flow<Option<String>> {
        let last = card.game.moves().last();
        let by_habit = last.and_then(|&last| Habit::next_move(&card.game.board(), last));
        Ok(match by_habit {
            None => Some("This is a move to remember.".to_owned()),
            Some((column, _)) if column == card.column => None,
            Some((column, _)) if self.wins(&card.game, column)? => Some(format!(
                "The habit's move, {column}, wins too, but the course makes an exception here."
            )),
            Some((column, _)) => {
                let lead = format!("The habit's move, {column}, would throw away the win.");
                Some(words::joined([
                    Some(lead),
                    self.reason(&card.game, column)?,
                ]))
            }
        })
    }

    /// Whether X still wins after the legal move `played` in `game`.
    pub(super) fn wins(&self, game: &Game, played: Column) -> Flow<bool> {
        Ok(match game.board().play(played) {
            Ok(child) => self.solver.verdict(&child)? == Verdict::Loss,
            Err(_) => false,
        })
    }

    /// What `column` does in `game`, if a person can see it on the board.
    pub(super) fn reason(&self, game: &Game, column: Column) -> Flow<Option<String>> {
        let (board, palette) = (game.board(), self.console.palette());
        let advice = self.solver.explain(&board, column)?;
        Ok(advice.and_then(|advice| reasons::cause(&advice, palette)))
    }

    /// Says that O plays `reply`.
    pub(super) fn announce(&mut self, reply: Column) -> Flow {
        let side = side(Side::O, self.console.palette());
        Ok(writeln!(self.console, "{side} plays {reply}.\n")?)
    }

    /// Says what is wrong with `played`, which is not the `wanted` move.
    fn object(&mut self, wanted: Wanted<'_>, played: Column) -> Flow {
        let game = wanted.turn().0;
        let objection = if self.wins(game, played)? {
            let left = wanted.plan().map_or("repertoire", |_| "plan");
            format!("{played} wins too, but leaves the {left}, so it is taken back.")
        } else {
            let not = self.console.paint(Tone::Bad, format!("Not {played}:"));
            let verdict = format!("{not} it throws away the win.");
            words::joined([Some(verdict), self.reason(game, played)?])
        };
        Ok(self.console.say(objection)?)
    }
}

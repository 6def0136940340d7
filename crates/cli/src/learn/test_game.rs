//! The test that ends each part of the course: a real game against a level.

use std::sync::Arc;

use connect4_core::{Column, Game, Side, Strategy};
use connect4_solver::{Card, Level, Opponent, Plan};
use connect4_words::picture::{Mark, Picture};
use connect4_words::plans;
use console_io::connect4::{Action, Command};
use game_text::Tone;

use super::plan::plan_of;
use super::question::Wanted;
use super::session::{Flow, Session, Stop};
use super::words;
use crate::coach::exercise::ask;
use crate::screen::Draw;

/// The first turn at which the learner left the course.
struct Miss {
    /// The position's card, or that of the plan which was being followed.
    card: Card,
    game: Game,
    played: Column,
    /// The plan, continued to that turn, if the miss came after its first move.
    plan: Option<Plan>,
}

impl Session<'_, '_> {
    /// Plays games as X against `level` until one is won. The first position that is missed in a game
    /// becomes due, and is named afterwards.
    pub(super) fn test_until_passed(&mut self, level: Level) -> Flow {
        loop {
            self.title(format!("The test: beat {level}, without hints."))?;
            writeln!(
                self.console,
                "You are X. O may play the mirror image of a lesson."
            )?;
            let mut miss = None;
            let outcome = self.play_test(level, &mut miss);
            if let (Some(miss), Ok(_) | Err(Stop::Quit)) = (miss, &outcome) {
                self.name_miss(&miss)?;
            }
            if outcome? {
                return Ok(());
            }
            self.pause("Press Enter to try again, or type quit: ")?;
        }
    }

    /// Plays one game, and tells whether it was won. Unless O has left the course, the game ends as
    /// soon as the win is thrown away.
    fn play_test(&mut self, level: Level, miss: &mut Option<Miss>) -> Flow<bool> {
        let mut opponent =
            Opponent::new(level, self.next_seed()).with_solver(Arc::clone(self.solver));
        let (mut game, mut following, mut has_left) = (Game::new(), None, false);
        while !game.board().status().is_over() {
            Picture::of(&game).draw(self.console)?;
            let is_untaught =
                |card: Card| !card.is_in_course() && self.progress.first_met(&card).is_none();
            let is_on_course = !has_left && miss.is_none();
            if is_on_course && following.is_none() && Card::at(&game).is_some_and(is_untaught) {
                has_left = true;
                self.console
                    .say(format_args!("{} {}", words::LEFT, words::ON_YOUR_OWN))?;
            }
            let played = self.ask_without_help(&game)?;
            if is_on_course && !has_left {
                *miss = self.check(&game, played, &mut following)?;
            }
            if !has_left && !self.wins(&game, played)? {
                let verdict = format!("{played} throws away the win, so the test ends here.");
                let verdict = self.console.paint(Tone::Bad, verdict).to_string();
                let reason = self.reason(&game, played)?;
                self.console.say(words::joined([Some(verdict), reason]))?;
                return Ok(false);
            }
            let _ = game.play(played);
            if let Some(reply) = opponent.choose(&game.board()) {
                self.announce(reply)?;
                let _ = game.play(reply);
            }
        }
        if let (Some((card, _)), None) = (following, miss) {
            self.note(&card, true)?;
        }
        Picture::of(&game).draw(self.console)?;
        let is_won = game.board().status().winner() == Some(Side::X);
        let (tone, end) = match is_won {
            true => (Tone::Good, format!("You have beaten {level}.")),
            false => (
                Tone::Bad,
                format!("You did not win. To see why: proj2 review {game}"),
            ),
        };
        writeln!(self.console, "{}", self.console.paint(tone, end))?;
        Ok(is_won)
    }

    /// Asks for a legal move in `game`.
    fn ask_without_help(&mut self, game: &Game) -> Flow<Column> {
        loop {
            match Action::read(&ask("Your move (or quit): ", self.console)?, &game.board()) {
                Ok(Action::Play(column)) => return Ok(column),
                Ok(Action::Ask(Command::Quit)) => return Err(Stop::Quit),
                Ok(_) => writeln!(
                    self.console,
                    "The test has no help. Type a column from 1 to 7, or quit."
                )?,
                Err(complaint) => writeln!(self.console, "{complaint}")?,
            }
        }
    }

    /// Records whether `played` is the course's move in `game`, and returns a `Miss` if it is not.
    /// The game must have kept to the course so far. Once a plan starts, `following` holds that
    /// plan and its card.
    fn check(
        &mut self,
        game: &Game,
        played: Column,
        following: &mut Option<(Card, Plan)>,
    ) -> Flow<Option<Miss>> {
        let (card, plan) = match (&following, Card::at(game)) {
            (Some((card, plan)), _) => (card.clone(), plan.continued(game)),
            (None, Some(card)) => (card, None),
            (None, None) => return Ok(None),
        };
        let is_right = match &plan {
            Some(plan) => plan.allows(played),
            None => Wanted::Card(&card).allows(played),
        };
        if !is_right {
            self.note(&card, false)?;
            let game = game.clone();
            return Ok(Some(Miss {
                card,
                game,
                played,
                plan,
            }));
        }
        if card.rule.is_none() && card.needs_learning() {
            self.note(&card, true)?;
        } else if following.is_none() {
            // In a symmetric position, the plan may start on the other side.
            let mut started = card.clone();
            if played != card.column {
                (started.column, started.rule) = (played, card.rule.map(|rule| rule.reflect()));
            }
            *following = plan_of(&started).map(|plan| (card, plan));
        }
        Ok(None)
    }

    /// Shows the position of `miss`, with its lesson and its move.
    fn name_miss(&mut self, miss: &Miss) -> Flow {
        let Miss {
            card,
            game,
            played,
            plan,
        } = miss;
        let lesson = self.course.lesson_of(card);
        let lesson = lesson.map_or("the repertoire".to_owned(), |i| {
            words::lesson(self.course, i)
        });
        let number = game.board().ply() + 1;
        self.console.say(format_args!(
            "\nAt move {number}, your {played} left {lesson}. That position is now due."
        ))?;
        let picture = Picture::of(game).marking_moves([*played], Mark::Played);
        let (picture, wanted) = match (plan, plan.as_ref().and_then(Plan::column)) {
            (Some(plan), Some(column)) => (
                plans::as_reminder(picture, plan, self.console.palette()),
                Wanted::ByPlan(game, plan, column),
            ),
            _ => (
                picture.marking_moves([card.column], Mark::Good("the move to remember")),
                Wanted::Card(card),
            ),
        };
        picture.draw(self.console)?;
        let rule = words::plan(self.course, card).map(|rule| format!("Here you follow {rule}"));
        Ok(self
            .console
            .say(words::joined([Some(self.answer(wanted)?), rule]))?)
    }
}

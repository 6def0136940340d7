//! Teaches a plan: shows it, has it played out, and asks for its rule.

use connect4_core::{Board, Column, Columns, Game};
use connect4_solver::{Card, Habit, Plan, Rule, Verdict};
use connect4_words::picture::Picture;
use connect4_words::plans;
use console_io::is_quit;
use game_text::Tone;

use super::question::Wanted;
use super::session::{Flow, Idea, Session, Stop};
use super::words;
use crate::coach::exercise::ask;
use crate::screen::Draw;

/// Whether the boards of a game by a plan show its claimed cells and its steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stars {
    Shown,
    Hidden,
}

/// The plan that starts at `card`, if one does.
pub(super) fn plan_of(card: &Card) -> Option<Plan> {
    Plan::prove(
        &card.game.board(),
        Some(card.column),
        card.rule?,
        Verdict::Win,
    )
}

impl Session<'_, '_> {
    /// Draws `plan`, which starts at `card`, and says it, after the part of the `habit` that is new.
    pub(super) fn show_plan(&mut self, card: &Card, plan: &Plan, habit: Option<Habit>) -> Flow {
        let palette = self.console.palette();
        plans::with_first_move(Picture::of(&card.game), plan, palette).draw(self.console)?;
        if let Some(habit) = habit {
            self.console.say(words::habit(habit))?;
        }
        if self.introduces(Idea::Plan) {
            self.console.say(words::PLAN)?;
        }
        // A known plan needs telling apart only once it has been missed here.
        let is_shaky = !self.progress.knows_plan(&plan.rule()) || !self.is_new(card);
        let known = (self.course.plans().iter()).filter(|rule| self.progress.knows_plan(rule));
        let likeness = words::likeness(self.course, &plan.rule(), known).filter(|_| is_shaky);
        let play = format!(
            "Play {}, and then",
            self.console.paint(Tone::Good, card.column)
        );
        let rule = words::plan(self.course, &plan.rule());
        let text = words::joined([Some(format!("{play} {rule}")), likeness]);
        Ok(self.console.say(text)?)
    }

    /// Has `plan` played to the end against longest defences, once the move of `card` has been
    /// asked. Without the stars, a mistake makes the card due.
    pub(super) fn play_out(&mut self, card: &Card, plan: &Plan, stars: Stars) -> Flow {
        let (mut game, mut column) = (card.game.clone(), card.column);
        let mut preference = Column::CENTRE_FIRST;
        if stars == Stars::Hidden {
            // Where O has a choice, this is another game than that with the stars.
            preference.reverse();
        }
        while game.play(column).is_ok()
            && let Some((reply, _)) = self.solver.best_move(&game.board(), preference)?
        {
            if let Some(remark) = words::remark(&game) {
                self.console.say(remark)?;
            }
            self.announce(reply)?;
            let next = game.play(reply).ok().and_then(|()| plan.continued(&game));
            let Some((next, plan)) = next.and_then(|plan| Some((plan.column()?, plan))) else {
                break;
            };
            let wanted = Wanted::ByPlan(&game, &plan, next);
            let mut is_shown = stars == Stars::Shown;
            match stars {
                Stars::Shown => self.guide(wanted, &game, &plan)?,
                Stars::Hidden => Picture::of(&game).draw(self.console)?,
            }
            column = self.ask_move(wanted, &mut |session| {
                if !std::mem::replace(&mut is_shown, true) {
                    session.note(card, false)?;
                    session.draw_stars(&game, &plan)?;
                }
                Ok(())
            })?;
        }
        Picture::of(&game).draw(self.console)?;
        let won = self.console.paint(Tone::Good, "You have connected four.");
        Ok(writeln!(self.console, "{won}")?)
    }

    /// Asks for the parts of `rule`, which is played from `board` on, and tells whether all were
    /// right. What it says of full columns and of taken cells does not matter.
    pub(super) fn ask_rule(&mut self, rule: &Rule, board: &Board) -> Flow<bool> {
        let open = |columns: &mut dyn Iterator<Item = Column>| {
            Vec::from_iter(columns.filter(|&column| board.legal_moves().contains(column)))
        };
        let is_odd = |typed: &[Column]| {
            open(&mut Columns::from_iter(typed.iter().copied())) == open(&mut rule.odd_columns())
        };
        let is_order = |typed: &[Column]| {
            let rest = Column::CENTRE_FIRST
                .into_iter()
                .filter(|c| !typed.contains(c));
            open(&mut typed.iter().copied().chain(rest)) == open(&mut rule.order().into_iter())
        };
        let urgent = rule.urgent().filter(|&cell| board.get(cell).is_none());
        let is_urgent = |text: &str| Some(Some(text.parse().ok()?) == urgent);
        let odd = "A plan starts here. It claims the odd rows in columns: ";
        let order = "Its order starts with: ";
        Ok(
            self.ask_part(odd, words::COLUMNS, |text| Some(is_odd(&columns(text)?)))?
                && self.ask_part(order, words::COLUMNS, |text| {
                    Some(is_order(&columns(text)?))
                })?
                && (urgent.is_none()
                    || self.ask_part("Its urgent cell is: ", words::CELL, is_urgent)?),
        )
    }

    /// Asks `prompt` until `judge` can tell whether the answer is right, or the learner gives up.
    /// `form` says what to type.
    fn ask_part(
        &mut self,
        prompt: &str,
        form: &str,
        judge: impl Fn(&str) -> Option<bool>,
    ) -> Flow<bool> {
        loop {
            match ask(prompt, self.console)?.as_str() {
                line if is_quit(line) => return Err(Stop::Quit),
                "skip" => return Err(Stop::Skip),
                "hint" | "answer" | "plan" => return Ok(false),
                line => match judge(line) {
                    Some(true) => return Ok(true),
                    Some(false) => break,
                    None => writeln!(self.console, "{form} Or type hint, skip or quit.")?,
                },
            }
        }
        writeln!(
            self.console,
            "{}",
            self.console.paint(Tone::Bad, "That is not it.")
        )?;
        Ok(false)
    }

    /// Draws `game` with the stars of `plan`, and explains the step that is `wanted` if it is new.
    fn guide(&mut self, wanted: Wanted<'_>, game: &Game, plan: &Plan) -> Flow {
        self.draw_stars(game, plan)?;
        if let Some(step) = plan.step()
            && self.introduces(Idea::Step(step))
        {
            let answer = self.answer(wanted)?;
            self.console.say(answer)?;
        }
        Ok(())
    }

    /// Draws `game` with the stars and the steps of `plan`, but not its move.
    fn draw_stars(&mut self, game: &Game, plan: &Plan) -> Flow {
        let picture = plans::as_reminder(Picture::of(game), plan, self.console.palette());
        Ok(picture.draw(self.console)?)
    }
}

/// The columns in `text`, such as `1 2 6`, `126` or `none`, each once.
fn columns(text: &str) -> Option<Vec<Column>> {
    if text == "none" {
        return Some(Vec::new());
    }
    let digits = text
        .replace("and", "")
        .replace("then", "")
        .replace([' ', ','], "");
    let column = |digit: char| digit.to_string().parse::<Column>().ok();
    let list: Vec<Column> = digits.chars().map(column).collect::<Option<_>>()?;
    let distinct = Columns::from_iter(list.iter().copied()).len();
    (distinct > 0 && distinct == list.len()).then_some(list)
}

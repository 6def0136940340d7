//! Teaches a plan. The learner plays it to a win with its stars shown (the `*` on each claimed
//! cell), and later plays a few of its moves from memory.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use connect4_core::{Board, Column, Game, Side};
use connect4_solver::{Card, Plan, Step, Verdict};
use connect4_words::picture::Picture;
use connect4_words::plans;
use game_text::Tone;

use super::question::Wanted;
use super::session::{Flow, Idea, Session};
use super::words;
use crate::screen::Draw;

/// The moves of a plan that are asked for from memory, after its first.
const PRACTICE: usize = 4;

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
    /// Makes the learner play `plan` to the end with its stars shown, while O defends for as long
    /// as it can. The caller has already asked for the plan's first move, which is that of `card`.
    pub(super) fn play_to_win(&mut self, card: &Card, plan: &Plan) -> Flow {
        let (mut game, mut column) = (card.game.clone(), card.column);
        while game.play(column).is_ok()
            && let Some((reply, _)) = self.solver.hint(&game.board())?
            && let Some((next, plan)) = self.defend(&mut game, reply, plan)?
        {
            let wanted = Wanted::ByPlan(&game, &plan, next);
            self.draw_stars(&game, &plan)?;
            if plan
                .step()
                .is_some_and(|step| self.introduces(Idea::Step(step)))
            {
                let answer = self.answer(wanted)?;
                self.console.say(answer)?;
            }
            column = self.ask_move(wanted, &mut |_| Ok(()))?;
        }
        Picture::of(&game).draw(self.console)?;
        let won = self.console.paint(Tone::Good, "You have connected four.");
        Ok(writeln!(self.console, "{won}")?)
    }

    /// Asks for a few moves of `plan` from memory, and returns whether all were right. The caller
    /// has already asked for the move of `card`. A mistake makes the card due, and the stars are
    /// shown from then on.
    pub(super) fn practise(&mut self, card: &Card, plan: &Plan) -> Flow<bool> {
        writeln!(
            self.console,
            "A plan starts here. Follow it for {PRACTICE} moves."
        )?;
        let (mut game, mut column, mut is_right) = (card.game.clone(), card.column, true);
        while game.play(column).is_ok()
            && game.board().ply() <= card.game.board().ply() + 2 * PRACTICE
            && let Some(reply) = self.testing_reply(&game, plan)
            && let Some((next, plan)) = self.defend(&mut game, reply, plan)?
        {
            match is_right {
                true => Picture::of(&game).draw(self.console)?,
                false => self.draw_stars(&game, &plan)?,
            }
            column = self.ask_move(Wanted::ByPlan(&game, &plan, next), &mut |session| {
                if std::mem::replace(&mut is_right, false) {
                    session.note(card, false)?;
                    session.draw_stars(&game, &plan)?;
                    let rule = words::plan(session.course, card).unwrap_or_default();
                    session.console.say(format_args!("This is {rule}"))?;
                }
                Ok(())
            })?;
        }
        if is_right {
            let right = self.console.paint(Tone::Good, "Right");
            let name = words::plan_name(self.course, &plan.rule());
            writeln!(self.console, "{right}: that is {name}.")?;
        }
        Ok(is_right)
    }

    /// A random move for O in `game`. If possible, it is one that cannot be answered without knowing
    /// the rule of `plan`.
    fn testing_reply(&mut self, game: &Game, plan: &Plan) -> Option<Column> {
        let mut replies = Vec::from_iter(game.board().children());
        let (hasher, seed) = (BuildHasherDefault::<DefaultHasher>::new(), self.next_seed());
        replies.sort_by_key(|&(reply, _)| hasher.hash_one((seed, reply)));
        let needs_rule = |(reply, board): &&(Column, Board)| {
            let answer = plan.rule().next_move(board, *reply);
            answer.is_some_and(|(_, step)| step > Step::DoubleThreat)
        };
        let holds_out = |(_, board): &&(Column, Board)| board.winning_moves(Side::X).is_empty();
        let reply = (replies.iter().find(needs_rule)).or_else(|| replies.iter().find(holds_out));
        Some(reply.or(replies.first())?.0)
    }

    /// Plays O's `reply` in `game`, and returns the move that `plan` then gives, with the plan for
    /// that turn.
    fn defend(
        &mut self,
        game: &mut Game,
        reply: Column,
        plan: &Plan,
    ) -> Flow<Option<(Column, Plan)>> {
        if let Some(remark) = words::remark(game) {
            self.console.say(remark)?;
        }
        self.announce(reply)?;
        let plan = game.play(reply).ok().and_then(|()| plan.continued(game));
        Ok(plan.and_then(|plan| Some((plan.column()?, plan))))
    }

    /// Draws `game` with the stars and the steps of `plan`, but not its move.
    fn draw_stars(&mut self, game: &Game, plan: &Plan) -> Flow {
        let picture = plans::as_reminder(Picture::of(game), plan, self.console.palette());
        Ok(picture.draw(self.console)?)
    }
}

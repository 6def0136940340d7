//! Asks for the moves of lines and plans, and asks again for those that were missed.

use std::collections::VecDeque;

use connect4_core::{Column, Game};
use connect4_solver::{Line, ProvenPlan, Recall, Repertoire, Solver};

use crate::connect4::coach::exercise::{Attempt, Exercise};
use crate::connect4::coach::picture::{Mark, Picture};
use crate::connect4::coach::plans;
use crate::connect4::{Error, words};
use crate::text::counted;
use crate::{Console, Tone};

/// How a lesson, or a part of one, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flow {
    Done,
    /// It was skipped, or is a test that was not passed.
    Unfinished,
    Quit,
}

/// A position, and the move to find in it.
#[derive(Clone)]
struct Card {
    game: Game,
    column: Column,
    /// The plan that the move starts, or goes on with.
    plan: Option<ProvenPlan>,
}

impl Card {
    /// The card for the move of `plan`, which is for where `game` stands.
    fn of_plan(game: &Game, plan: ProvenPlan) -> Option<Self> {
        Some(Self {
            game: game.clone(),
            column: plan.column()?,
            plan: Some(plan),
        })
    }

    /// The plan, if the move is one of its later ones.
    fn ongoing_plan(&self) -> Option<&ProvenPlan> {
        self.plan.as_ref().filter(|plan| plan.step().is_some())
    }

    /// Names the move, with the step of the rule that gives it.
    fn answer(&self, console: &Console<'_>) -> String {
        let step =
            (self.plan.as_ref()).and_then(|plan| Some(plans::step(plan, plan.step()?, console)));
        format!(
            "Play {}. {}",
            console.paint(Tone::Good, self.column),
            step.unwrap_or_default()
        )
        .trim_end()
        .to_owned()
    }
}

/// Whether a card's move is shown before it is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Shown,
    Hidden,
}

/// The state of a drill.
pub(super) struct Drill<'a> {
    solver: &'a Solver,
    /// The cards to be asked again.
    due: VecDeque<Card>,
    asked: usize,
    right: usize,
}

impl<'a> Drill<'a> {
    /// A drill in which nothing has been asked.
    pub(super) fn new(solver: &'a Solver) -> Self {
        Self {
            solver,
            due: VecDeque::new(),
            asked: 0,
            right: 0,
        }
    }

    /// The moves that were right at the first try, and all that were asked for.
    pub(super) fn tally(&self) -> (usize, usize) {
        (self.right, self.asked)
    }

    /// Goes through `lines`, each from `opening`, and then through the cards that are due.
    pub(super) fn learn(
        &mut self,
        opening: &Game,
        lines: &[Line],
        console: &mut Console<'_>,
    ) -> Result<Flow, Error> {
        for (number, line) in (1..).zip(lines) {
            let title = console.paint(Tone::Strong, format!("Line {number} of {}.", lines.len()));
            writeln!(console, "{title}")?;
            if self.follow(opening, line, console)? == Flow::Quit {
                return Ok(Flow::Quit);
            }
        }
        self.ask_again(console)
    }

    /// Plays `line` from `opening`, and the plan that it ends in.
    fn follow(
        &mut self,
        opening: &Game,
        line: &Line,
        console: &mut Console<'_>,
    ) -> Result<Flow, Error> {
        let mut game = opening.clone();
        loop {
            let next = line.game.moves().get(game.moves().len()).copied();
            if let Some(entry) = Repertoire::built_in().get(&game.board()) {
                let face = if game.board().ply() >= line.new_from {
                    Face::Shown
                } else {
                    Face::Hidden
                };
                let plan = self.solver.plan(&game.board())?;
                let card = Card {
                    game: game.clone(),
                    column: entry.column,
                    plan,
                };
                if face == Face::Shown {
                    self.due.push_back(card.clone());
                }
                if let Some(plan) = card.plan {
                    return self.play_out(game, &plan, console);
                }
                if let Err(flow) = self.ask(&card, face, console)? {
                    return Ok(flow);
                }
            } else if let Some(reply) = next {
                announce(&game, reply, console)?;
            }
            if next.is_none_or(|column| game.play(column).is_err()) {
                console.say(
                    "Here the line ends: each defence leads into another line, or loses at once.\n",
                )?;
                return Ok(Flow::Done);
            }
        }
    }

    /// Shows `plan`, which is for where `game` stands, and plays it out against the longest defence.
    pub(super) fn play_out(
        &mut self,
        mut game: Game,
        plan: &ProvenPlan,
        console: &mut Console<'_>,
    ) -> Result<Flow, Error> {
        while let Some(card) = plan
            .continued(&game)
            .and_then(|now| Card::of_plan(&game, now))
        {
            let face = if card.ongoing_plan().is_some() {
                Face::Hidden
            } else {
                Face::Shown
            };
            let _ = match self.ask(&card, face, console)? {
                Ok(column) => game.play(column),
                Err(flow) => return Ok(flow),
            };
            if let Some((reply, _)) = self.solver.hint(&game.board())? {
                announce(&game, reply, console)?;
                let _ = game.play(reply);
            }
        }
        Picture::of(&game).draw(console)?;
        let won = console.paint(Tone::Good, "You have connected four.");
        writeln!(console, "{won}\n")?;
        Ok(Flow::Done)
    }

    /// Asks for the cards that are due, until each has been right.
    pub(super) fn ask_again(&mut self, console: &mut Console<'_>) -> Result<Flow, Error> {
        while let Some(card) = self.due.pop_front() {
            let left = counted(self.due.len() + 1, "position");
            writeln!(
                console,
                "{} {left} to go.",
                console.paint(Tone::Strong, "Once more:")
            )?;
            match (self.ask(&card, Face::Hidden, console)?, &card.plan) {
                (Err(Flow::Quit), _) => return Ok(Flow::Quit),
                (Ok(_), Some(plan)) if plan.step().is_none() => {
                    console.say(format_args!("That starts the plan: {}.", plans::rule(plan)))?;
                }
                _ => {}
            }
            writeln!(console)?;
        }
        Ok(Flow::Done)
    }

    /// Draws `card`, and asks until its move is played or the person leaves it. One that is missed
    /// is due again.
    fn ask(
        &mut self,
        card: &Card,
        face: Face,
        console: &mut Console<'_>,
    ) -> Result<Result<Column, Flow>, Error> {
        show(card, face, console)?;
        let mut exercise = Exercise::new(self.solver).drilling(&card.game, card.plan.as_ref());
        let mut is_first_try = face == Face::Hidden;
        loop {
            let (recall, played) = match exercise.ask_move(&card.game, console)? {
                Attempt::Quit => return Ok(Err(Flow::Quit)),
                Attempt::Skip => return Ok(Err(Flow::Unfinished)),
                Attempt::Answer => (Recall::Wrong, None),
                Attempt::Move(column)
                    if card.plan.as_ref().is_some_and(|plan| plan.allows(column)) =>
                {
                    (Recall::Exact, Some(column))
                }
                Attempt::Move(column) => (
                    self.solver
                        .recall(&card.game.board(), card.column, column)?,
                    Some(column),
                ),
            };
            if std::mem::take(&mut is_first_try) {
                let is_right = recall != Recall::Wrong && !exercise.was_helped;
                (self.asked, self.right) = (self.asked + 1, self.right + usize::from(is_right));
                if !is_right || recall == Recall::OtherWin {
                    self.due.retain(|due| due.game != card.game);
                    self.due.push_back(card.clone());
                }
            }
            let (right, answer) = (console.paint(Tone::Good, "Right"), card.answer(console));
            let Some(played) = played else {
                console.say(answer)?;
                continue;
            };
            let known = if card.ongoing_plan().is_some() {
                "plan"
            } else {
                "repertoire"
            };
            match recall {
                Recall::Exact => return writeln!(console, "{right}.").map(|()| Ok(played)).map_err(Error::from),
                Recall::Mirrored => {
                    writeln!(console, "{right}. The lesson goes on with its mirror image, {}.", card.column)?;
                    return Ok(Ok(card.column));
                }
                Recall::OtherWin => console.say(format_args!(
                    "{right}, {played} wins too. But it leaves the {known}, so there would be more to \
                     learn, and it is taken back. {answer}"
                ))?,
                Recall::Wrong => {
                    let wrong = console.paint(Tone::Bad, format!("Not {played}:"));
                    console.say(format_args!("{wrong} it throws away the win. {answer}"))?;
                }
            }
        }
    }
}

/// Draws the position of `card`, with its move if `face` shows that.
fn show(card: &Card, face: Face, console: &mut Console<'_>) -> crate::Result<()> {
    let picture = Picture::of(&card.game);
    match (face, &card.plan, card.ongoing_plan()) {
        (_, _, Some(plan)) => plans::as_reminder(picture, plan, console).draw(console),
        (Face::Hidden, ..) => picture.draw(console),
        (Face::Shown, Some(plan), _) => plans::print(plan, picture, console),
        (Face::Shown, None, _) => {
            picture
                .marking_moves([card.column], Mark::Good("the move to learn"))
                .draw(console)?;
            writeln!(console, "This position is new. {}", card.answer(console))
        }
    }
}

/// Says that the side to move in `game` plays `reply`.
pub(super) fn announce(game: &Game, reply: Column, console: &mut Console<'_>) -> crate::Result<()> {
    let side = words::side(game.board().side_to_move(), console);
    writeln!(console, "{side} plays {reply}.\n")
}

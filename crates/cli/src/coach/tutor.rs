//! Answers questions about a position, in a game or in an exercise. It never changes the game.

use connect4_core::{Column, Game, Side};
use connect4_solver::{Advice, Plan, Reason, Solver};
use connect4_words::picture::Picture;
use connect4_words::{advice, analysis, plans};
use console_io::connect4::{Action, Command};
use console_io::{Console, Result};
use game_text::Tone;

use super::trial::{self, Trial};
use crate::screen::{Draw, Screen};

/// A solver, and what it has shown so far.
#[derive(Clone, Debug)]
pub(super) struct Tutor<'a> {
    pub(super) solver: &'a Solver,
    /// The plans that the player has been shown. Later answers follow them.
    plans: Vec<Plan>,
    /// The latest hint for a position in which no plan was being followed. It is cached because it
    /// may take a search for a plan, and `hint`, `plan` and `analyze` all need it.
    hint: Option<Advice>,
    trial: Trial,
}

impl<'a> Tutor<'a> {
    /// A tutor that has shown nothing yet.
    pub(super) const fn new(solver: &'a Solver) -> Self {
        Self {
            solver,
            plans: Vec::new(),
            hint: None,
            trial: Trial::new(),
        }
    }

    /// The plan that the side to move in `game` was given and has kept to, as it stands now.
    pub(super) fn following(&self, game: &Game) -> Option<Plan> {
        let plans = self.plans.iter().rev();
        plans
            .filter_map(|plan| plan.continued(game))
            .find(|plan| plan.column().is_some())
    }

    /// Notes that `plan` has been given.
    pub(super) fn remember(&mut self, plan: Plan) {
        self.plans.retain(|known| known.board() != plan.board());
        self.plans.push(plan);
    }

    /// Returns whether playing `column` in `game` leaves the plan that is being followed. If so, it
    /// tells the player, because the plan's marks will be gone from the next board.
    pub(super) fn leaves_plan(
        &self,
        game: &Game,
        column: Column,
        console: &mut Console<'_>,
    ) -> Result<bool> {
        let plan = self.following(game).filter(|plan| !plan.allows(column));
        let Some((plan, wanted)) = plan.as_ref().and_then(|plan| Some((plan, plan.column()?)))
        else {
            return Ok(false);
        };
        let step = plan
            .step()
            .map(|step| format!(" {}", plans::step(plan, step, console.palette())));
        console.say(format_args!(
            "That leaves the plan, whose move was {wanted}.{} Its stars no longer hold.",
            step.unwrap_or_default()
        ))?;
        Ok(true)
    }

    /// A picture of `game`, with the plan that is being followed.
    pub(super) fn picture(&self, game: &Game, console: &Console<'_>) -> Picture {
        match self.following(game) {
            Some(plan) => plans::as_reminder(Picture::of(game), &plan, console.palette()),
            None => Picture::of(game),
        }
    }

    /// Asks for the coach's move in `game`.
    pub(super) fn advise(
        &mut self,
        game: &Game,
        console: &mut Console<'_>,
    ) -> Result<Option<Advice>> {
        let (board, following) = (game.board(), self.following(game));
        let question = || self.solver.advise(&board, following.as_ref());
        if following.is_some() {
            return Ok(console.consult("Thinking", question)?.flatten());
        }
        if self.hint.as_ref().is_none_or(|hint| hint.board != board) {
            self.hint = console.consult("Thinking", question)?.flatten();
        }
        Ok(self.hint.clone())
    }

    /// Prints the words `opening`, such as "Hint: play", then the coach's move and its reason.
    pub(super) fn recommend(
        &mut self,
        opening: &str,
        game: &Game,
        console: &mut Console<'_>,
    ) -> Result<()> {
        let Some(hint) = self.advise(game, console)? else {
            return Ok(());
        };
        let column = console.paint(Tone::Good, hint.column);
        let opening = format!("{opening} {column}.{}", advice::trade_off(&hint));
        console.show(|palette| advice::screen(&opening, &hint, palette))?;
        if let Reason::Plan(plan) = hint.reason {
            self.remember(plan);
        }
        Ok(())
    }

    /// Answers `question`, if it is one about the position.
    pub(super) fn answer(
        &mut self,
        question: Action,
        game: &Game,
        console: &mut Console<'_>,
    ) -> Result<()> {
        match question {
            Action::Why(column) => self.why(game, column, console),
            Action::Try(column) => self.trial.step(self.solver, game, column, console),
            Action::Ask(Command::Hint) => self.hint(game, console),
            Action::Ask(Command::Plan) => self.plan(game, console),
            Action::Ask(Command::Analyze) => self.analyze(game, console),
            Action::Ask(Command::Threats) => self.threats(game, console),
            Action::Ask(Command::Back) => self.back(game, console),
            Action::Play(_)
            | Action::Ask(Command::Undo | Command::Help | Command::Quit | Command::Guard) => Ok(()),
        }
    }

    /// Answers `hint`.
    fn hint(&mut self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        let view = self.trial.in_view(game);
        self.recommend(
            if view == *game {
                "Hint: play"
            } else {
                "Hint for this line: try"
            },
            &view,
            console,
        )
    }

    /// Says what happens after `column`, without giving the best move away.
    fn why(&mut self, game: &Game, column: Column, console: &mut Console<'_>) -> Result<()> {
        let mut game = self.trial.in_view(game);
        let question = || {
            self.solver
                .advise_on(&game.board(), column, self.following(&game).as_ref())
        };
        let answer = match console.consult("Thinking", question)? {
            Some(Some(answer)) => answer,
            Some(None) => {
                return writeln!(console, "{}", console_io::connect4::full_column(column));
            }
            None => return Ok(()),
        };
        let opening = advice::comparison(&answer, console.palette());
        console.show(|palette| advice::screen(&opening, &answer, palette))?;
        // Remember the plan as it stands after `column`, so that it applies only if the player
        // really makes that move.
        if let (Reason::Plan(plan), Ok(())) = (answer.reason, game.play(column))
            && let Some(plan) = plan.continued(&game)
        {
            self.remember(plan);
        }
        Ok(())
    }

    /// Shows the plan of the side that wins or holds the draw, or says that there is none.
    fn plan(&mut self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        let game = self.trial.in_view(game);
        if let Some(plan) = self.following(&game) {
            return console.show(|palette| plans::screen(&plan, Picture::of(&game), palette));
        }
        let Some(hint) = self.advise(&game, console)? else {
            return Ok(());
        };
        let question = || match &hint.reason {
            Reason::Wins(tactic) if tactic.is_forced => Ok(None),
            Reason::Loses(tactic) if tactic.moves() <= 2 => Ok(None),
            _ => self.solver.plan_behind(&hint),
        };
        if let Some(plan) = console.consult("Thinking", question)?.flatten() {
            console.show(|palette| plans::screen(&plan, Picture::of(&game), palette))?;
            if plan.column().is_some() {
                self.remember(plan);
            }
            return Ok(());
        }
        if let Reason::Wins(_) | Reason::Loses(_) = hint.reason {
            let opening = format!("This takes tactics, not a plan. Play {}.", hint.column);
            return console.show(|palette| advice::screen(&opening, &hint, palette));
        }
        console.say(analysis::no_plan(&hint.board, hint.best, console.palette()))
    }

    /// Shows the verdict of each column.
    fn analyze(&mut self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        let game = self.trial.in_view(game);
        if let Some(columns) = console.consult("Thinking", || self.solver.analyze(&game.board()))?
            && let Some(hint) = self.advise(&game, console)?
        {
            writeln!(console)?;
            console
                .show(|palette| analysis::screen(Picture::of(&game), &columns, &hint, palette))?;
            if let Reason::Plan(plan) = hint.reason {
                self.remember(plan);
            }
        }
        Ok(())
    }

    /// Marks and lists the threats of both sides.
    fn threats(&mut self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        let game = self.trial.in_view(game);
        let board = game.board();
        if Side::ALL.iter().any(|&side| board.threats(side) != 0) {
            Picture::of(&game).with_threats(&board).draw(console)?;
        }
        console.say(analysis::threats(&board, console.palette()))
    }

    /// Takes back the last move that was tried, and draws what is left.
    fn back(&mut self, game: &Game, console: &mut Console<'_>) -> Result<()> {
        match self.trial.back(game) {
            None => writeln!(
                console,
                "No move is being tried. Start a line with try, as in: try 3"
            ),
            Some(line) if line != *game => trial::show(self.solver, game, &line, console),
            Some(_) => {
                self.picture(game, console).draw(console)?;
                writeln!(console, "This is the game again.")
            }
        }
    }
}

//! `try` and `back`: the player explores moves and their best replies on a copy of the game.

use connect4_core::{Column, Game};
use connect4_solver::Solver;
use connect4_words as words;
use connect4_words::picture::Picture;
use console_io::{Console, Result};

use crate::screen::{Draw, Screen};

/// A stack of games: the real game first, and then one for each `try`, with the tried move and its
/// reply added. A move in the real game ends the trial.
#[derive(Clone, Debug)]
pub(super) struct Trial(Vec<Game>);

impl Trial {
    /// No move is being tried.
    pub(super) const fn new() -> Self {
        Self(Vec::new())
    }

    /// The game that questions are about: `game`, with any moves that are being tried after it.
    pub(super) fn in_view(&mut self, game: &Game) -> Game {
        if self.0.first() != Some(game) {
            self.0 = vec![game.clone()];
        }
        self.0.last().unwrap_or(game).clone()
    }

    /// Shows `column` and a best reply, after the moves that are being tried already.
    pub(super) fn step(
        &mut self,
        solver: &Solver,
        game: &Game,
        column: Column,
        console: &mut Console<'_>,
    ) -> Result<()> {
        let mut line = self.in_view(game);
        if line.play(column).is_err() {
            return writeln!(console, "{}", console_io::connect4::full_column(column));
        }
        let Some(reply) = console.consult("Thinking", || solver.hint(&line.board()))? else {
            return Ok(());
        };
        if let Some((reply, _)) = reply {
            let _ = line.play(reply);
        }
        show(solver, game, &line, console)?;
        // Nothing can be asked or tried where the game is over.
        if !line.board().status().is_over() {
            self.0.push(line);
        }
        Ok(())
    }

    /// Takes back the last tried move and its reply, and returns the game that is then in view.
    /// Returns `None` if no move is being tried after `game`.
    pub(super) fn back(&mut self, game: &Game) -> Option<Game> {
        (self.in_view(game) != *game).then(|| {
            self.0.pop();
            self.in_view(game)
        })
    }
}

/// Draws a `line` that is being tried after `game`, and says where it leads.
pub(super) fn show(
    solver: &Solver,
    game: &Game,
    line: &Game,
    console: &mut Console<'_>,
) -> Result<()> {
    let Some(score) = console.consult("Thinking", || solver.score(&line.board()))? else {
        return Ok(());
    };
    let tried = line.turns().skip(game.moves().len());
    let tried = tried.map(|(board, c)| {
        format!(
            "{}\u{A0}{c}",
            words::side(board.side_to_move(), console.palette())
        )
    });
    let (tried, outlook) = (
        Vec::from_iter(tried).join(", "),
        words::outlook(score, console.palette()),
    );
    Picture::of(line)
        .with_threats(&line.board())
        .draw(console)?;
    console.say(match line.board().status().is_over() {
        true => format!(
            "Tried: {tried}, and {outlook}. That ends the line, so its last try is taken back."
        ),
        false => format!(
            "Trying: {tried}. With best play, {outlook}.\n\
                 Go on with try N, or step back with back. A column alone is played in the game."
        ),
    })
}

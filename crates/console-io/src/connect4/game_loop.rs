//! One game from the greeting to the result.

use std::fmt;
use std::ops::ControlFlow;

use connect4_core::{Game, Side, Status};
use game_text::Tone;

use super::action::Action;
use super::coaching::{Coaching, NextGame};
use super::player::{Player, Turn};
use crate::Console;
use crate::connect4::Error;

/// A game between two players, with the assignment's text unless it has a coach.
///
/// To keep a bot for later matches, lend it: `Box::new(&mut bot)`.
pub struct Match<'a> {
    players: [Box<dyn Player + 'a>; 2],
    game: Game,
    coach: Option<Box<dyn Coaching + 'a>>,
}

impl<'a> Match<'a> {
    /// A match from the empty board, in which `x` moves first.
    pub fn new(x: Box<dyn Player + 'a>, o: Box<dyn Player + 'a>) -> Self {
        Self {
            players: [x, o],
            game: Game::new(),
            coach: None,
        }
    }

    /// Starts after the moves of `game`, as if the players had made them.
    #[must_use]
    pub fn starting_from(self, game: Game) -> Self {
        Self { game, ..self }
    }

    /// Adds the coach's board, commands and closing review.
    #[must_use]
    pub fn with_coach(self, coach: impl Coaching + 'a) -> Self {
        Self {
            coach: Some(Box::new(coach)),
            ..self
        }
    }

    /// The game so far, also after an error.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Plays until the game ends or a player quits, and returns how it then stands.
    ///
    /// # Errors
    /// If the console fails, its input ends first, or a player makes an illegal move.
    pub fn play(&mut self, console: &mut Console<'_>) -> Result<Status, Error> {
        self.run(console)?;
        console.flush()?;
        Ok(self.game.board().status())
    }

    /// After a finished game with a coach and a person, offers to retry the mistakes, to play on
    /// from an earlier move, or to play again with sides swapped, until the person stops. After any
    /// other game it does nothing.
    ///
    /// # Errors
    /// As [`play`](Self::play). The end of the input is an error only in the middle of a game.
    pub fn practise(&mut self, console: &mut Console<'_>) -> Result<(), Error> {
        while let people @ [_, ..] = &self.people()[..]
            && let Some(coach) = &mut self.coach
            && self.game.board().status().is_over()
        {
            match coach.offer_practice(&self.game, people, console)? {
                None => break,
                Some(NextGame::From(game)) => self.game = game,
                Some(NextGame::Swapped) => {
                    self.players.swap(0, 1);
                    self.game = Game::new();
                    let [x, o] = self.players.each_ref().map(|player| player.name());
                    console.say(format_args!("{x} is now X, and {o} is O."))?;
                }
            }
            self.play_out(console)?;
        }
        Ok(console.flush()?)
    }

    /// The sides that people play.
    fn people(&self) -> Vec<Side> {
        let is_person = |side: &Side| self.players[side.index()].is_person();
        Side::ALL.into_iter().filter(is_person).collect()
    }

    /// The whole match.
    fn run(&mut self, console: &mut Console<'_>) -> Result<(), Error> {
        writeln!(console, "Let's Start a Game of Connect 4\n")?;
        if let Some(coach) = &self.coach {
            coach.greet(&self.game, console)?;
        }
        for (side, player) in Side::ALL.into_iter().zip(&mut self.players) {
            player.sit_down(side, console)?;
        }
        self.play_out(console)
    }

    /// The game from where it stands, once the players are seated.
    fn play_out(&mut self, console: &mut Console<'_>) -> Result<(), Error> {
        self.draw(console)?;
        while !self.game.board().status().is_over() {
            let before = self.game.board();
            if self.take_turn(console)?.is_break() {
                return Ok(());
            }
            if self.game.board() != before {
                self.draw(console)?;
            }
        }
        self.announce_result(console)
    }

    /// Carries out one action of the player to move. Breaks if the player quits.
    fn take_turn(&mut self, console: &mut Console<'_>) -> Result<ControlFlow<()>, Error> {
        let turn = Turn {
            board: self.game.board(),
            coached: self.coach.is_some(),
        };
        let player = &mut self.players[turn.board.side_to_move().index()];
        let foul = Error::Foul(player.name().to_owned());
        player.follow(&self.game);
        let column = match (player.take_turn(&turn, console)?, &mut self.coach) {
            (action, Some(coach)) => match coach.obey(action, &mut self.game, console)? {
                ControlFlow::Continue(Some(column)) => column,
                flow => return Ok(flow.map_continue(drop)),
            },
            (Action::Play(column), None) => column,
            (_, None) => return Err(foul),
        };
        (self.game.play(column).map(ControlFlow::Continue)).or(Err(foul))
    }

    /// Draws the board. A coach draws the last one with the result.
    fn draw(&self, console: &mut Console<'_>) -> crate::Result<()> {
        let board = self.game.board();
        match &self.coach {
            Some(_) if board.status().is_over() => Ok(()),
            Some(coach) => coach.draw(&self.game, console),
            None => {
                let mut drawing = String::new();
                board
                    .print_board(&mut drawing)
                    .expect("a string takes any text");
                for (disc, tone) in [("X", Tone::PlayerOne), ("O", Tone::PlayerTwo)] {
                    drawing = drawing.replace(disc, &console.paint(tone, disc).to_string());
                }
                write!(console, "{drawing}")
            }
        }
    }

    /// Says how the game ended, and lets the coach review it.
    fn announce_result(&mut self, console: &mut Console<'_>) -> Result<(), Error> {
        let result = match self.game.board().status().winner() {
            Some(side) => format!(
                "{} Connected Four and Wins!",
                self.players[side.index()].name()
            ),
            None => "The board is full, it is a draw!".to_owned(),
        };
        let people = self.people();
        Ok(match &mut self.coach {
            Some(coach) => coach.conclude(&self.game, &result, &people, console),
            None => writeln!(console, "\n{result}"),
        }?)
    }
}

impl fmt::Debug for Match<'_> {
    /// Shows the players by name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match")
            .field("players", &self.players.each_ref().map(|p| p.name()))
            .field("game", &self.game)
            .field("coached", &self.coach.is_some())
            .finish_non_exhaustive()
    }
}

//! Both ends of the bot protocol in an ordinary game.

use connect4_arena::{Bot, Contestant};
use connect4_core::Game;
use connect4_files::InputFormat;
use console_io::Console;
use console_io::connect4::{Action, Error as GameError, Player, Turn, announce};
use game_text::harmless;

use crate::Error;

/// A [`Bot`] as a player in a [`Match`](console_io::connect4::Match).
#[derive(Debug)]
pub struct BotPlayer {
    bot: Bot,
    name: String,
    game: Game,
}

impl BotPlayer {
    /// A player for `bot`, whose name is the bot's command.
    pub fn new(bot: Bot) -> Self {
        let (name, game) = (harmless(bot.label()), Game::new());
        Self { bot, name, game }
    }
}

impl Player for BotPlayer {
    /// The command.
    fn name(&self) -> &str {
        &self.name
    }

    /// Stores the game, because the bot is sent the moves so far at each turn.
    fn follow(&mut self, game: &Game) {
        self.game.clone_from(game);
    }

    /// Shows the bot's move. A fault ends the game.
    fn take_turn(&mut self, turn: &Turn, console: &mut Console<'_>) -> Result<Action, GameError> {
        if self.game.board() != turn.board {
            self.game = Game::starting_at(turn.board);
        }
        match console
            .wait_for("Thinking", || self.bot.answer(&self.game))?
            .map_err(Error::from)?
        {
            Ok(column) => announce(&self.name, column, turn, console),
            Err(fault) => {
                let (name, position) = (self.name.clone(), self.game.to_string());
                Err(Error::Forfeit {
                    likely_cause: self.bot.likely_cause(&fault),
                    name,
                    position,
                    fault,
                }
                .into())
            }
        }
    }
}

/// Speaks the bot protocol for `contestant`: answers each position that `console` reads with a line
/// that holds a column, until the input ends.
///
/// ```
/// use cli::reports::serve_moves;
/// use console_io::Console;
///
/// let mut zoey = connect4_core::SimpleComputerPlayer;
/// let mut screen = Vec::new();
/// serve_moves(&mut Console::new("4453\n".as_bytes(), &mut screen), &mut zoey)?;
/// assert!(String::from_utf8(screen)?.eq("1\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a line is not a position that has a move, or the console fails.
pub fn serve_moves(
    console: &mut Console<'_>,
    contestant: &mut dyn Contestant,
) -> Result<(), Error> {
    loop {
        let line = match console.read_line() {
            Err(console_io::Error::InputEnded) => return Ok(()),
            line => line?,
        };
        let answer = match InputFormat::default().read(&line) {
            Err(cause) => Err(cause.to_string()),
            Ok(game) if game.board().status().is_over() => Err("the game is over".to_owned()),
            Ok(game) => contestant
                .answer(&game)?
                .map_err(|fault| format!("it {fault}")),
        };
        let column = answer.map_err(|cause| Error::NoMove { line, cause })?;
        writeln!(console, "{column}")?;
    }
}

//! A Connect 4 bot of one's own, playing a human at the terminal.

use std::process::ExitCode;

use connect4_core::{Board, Column, Strategy};
use console_io::connect4::{HumanPlayer, Match};
use console_io::{ColorChoice, Console};

/// Wins if it can, leaves no win on the spot if it can, and otherwise makes threats.
struct Schemer;

impl Strategy for Schemer {
    /// The name that the human sees.
    fn name(&self) -> &str {
        "Schemer"
    }

    /// The move after which the board looks best.
    fn choose(&mut self, board: &Board) -> Option<Column> {
        let me = board.side_to_move();
        let appeal = |(column, after): &(Column, Board)| {
            (
                after.status().winner() == Some(me),
                after.winning_moves(!me).is_empty(),
                after.threats(me).count_ones(),
                *column.min(&column.mirror()),
            )
        };
        board
            .children()
            .max_by_key(appeal)
            .map(|(column, _)| column)
    }
}

/// Plays one game, in which the human starts.
fn main() -> ExitCode {
    let mut game = Match::new(Box::new(HumanPlayer::new()), Box::new(Schemer));
    let outcome = game.play(&mut Console::stdio(ColorChoice::Auto));
    console_io::exit_code("own_bot", outcome.map(drop))
}

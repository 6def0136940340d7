//! Bots at the console.

use std::io;

use connect4_core::{Board, Column, SimpleComputerPlayer};
use console_io::Console;
use console_io::connect4::{Error, HumanPlayer, Match};

#[test]
fn a_lent_bot_and_its_game_outlast_the_end_of_input() {
    let mut bot = SimpleComputerPlayer;
    for (input, moves) in [("Ada\n4\n5", "4151"), ("Ada", "start")] {
        let mut game = Match::new(Box::new(HumanPlayer::new()), Box::new(&mut bot));
        let outcome = game.play(&mut Console::new(input.as_bytes(), io::sink()));
        assert!(matches!(
            outcome,
            Err(Error::Console(console_io::Error::InputEnded))
        ));
        assert_eq!(game.game().to_string(), moves);
    }
}

#[test]
fn a_bot_that_breaks_the_rules_is_named() {
    struct Stubborn(Option<Column>);
    impl connect4_core::Strategy for Stubborn {
        fn name(&self) -> &str {
            "Stubborn"
        }
        fn choose(&mut self, _: &Board) -> Option<Column> {
            self.0
        }
    }
    for choice in [None, Some(Column::C1)] {
        let outcome = Match::new(Box::new(Stubborn(choice)), Box::new(SimpleComputerPlayer))
            .play(&mut Console::new(io::empty(), io::sink()));
        assert!(matches!(outcome, Err(Error::Foul(name)) if name == "Stubborn"));
    }
}

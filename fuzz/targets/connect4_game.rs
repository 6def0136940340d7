//! Any bytes as the input of Connect 4, with and without the coach.
#![no_main]

mod screen;

use std::sync::LazyLock;

use cli::coach::Coach;
use connect4_core::SimpleComputerPlayer;
use connect4_solver::{Settings, Solver};
use console_io::connect4::{Error, HumanPlayer, Match, Player};

/// Where coached games start: late enough for most hints to be quick.
const LATE: &str = "225344533673453576212645";

/// One solver for the whole run.
static SOLVER: LazyLock<Solver> =
    LazyLock::new(|| Solver::with_settings(Settings::default().with_threads(1).unwrap()));

/// A human or Zoey.
fn seat(is_human: bool) -> Box<dyn Player> {
    if is_human {
        Box::new(HumanPlayer::new())
    } else {
        Box::new(SimpleComputerPlayer)
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choices, input)) = data.split_first() else {
        return;
    };
    let [x_is_human, o_is_human, coached] = [1, 2, 4].map(|bit| choices & bit != 0);
    let mut game = Match::new(seat(x_is_human), seat(o_is_human));
    if coached {
        let coach = Coach::new(&SOLVER).with_command_line("proj2", "--coach");
        game = game.starting_from(LATE.parse().unwrap()).with_coach(coach);
    }
    match screen::watch(input, |console| game.play(console)) {
        Ok(status) => assert!(coached || status.is_over()),
        Err(error) => assert!(matches!(error, Error::Console(_)), "{error}"),
    }
});

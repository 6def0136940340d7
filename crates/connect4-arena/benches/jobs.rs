//! Times games between bots that sleep, one at a time and then eight at once.
//! This executable is also the bot, when its argument is `bot`.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, io, thread};

use connect4_arena::{Bot, Clock, Entrant, Field, Interrupt, Pairing};

/// The time that a bot takes for a move.
const SLEEP: Duration = Duration::from_millis(20);
/// The games at once, in the second run.
const JOBS: usize = 8;

/// Plays the leftmost column with room, after a sleep.
fn be_a_bot() -> io::Result<()> {
    for moves in io::stdin().lines() {
        let moves = moves?;
        thread::sleep(SLEEP);
        let column = ('1'..='7').find(|&column| moves.matches(column).count() < 6);
        println!("{}", column.unwrap_or('1'));
    }
    Ok(())
}

/// The seconds that a whole run takes, from the first start to the last exit, and its games.
fn run(players: usize, games: usize, jobs: usize) -> Result<(f64, Vec<Pairing>), Box<dyn Error>> {
    let program = env::current_exe()?.display().to_string();
    let command = shell_words::join([&*program, "bot"]);
    let (clock, interrupt) = (
        Clock::per_move(Duration::from_secs(10)),
        Interrupt::default(),
    );
    let bot = |_| Ok(Entrant::Bot(Bot::new(command.parse()?, clock, &interrupt)));
    let entrants = (0..players)
        .map(bot)
        .collect::<Result<_, Box<dyn Error>>>()?;

    let start = Instant::now();
    let mut field = Field::new(Arc::default(), entrants, 1).with_jobs(jobs);
    assert_eq!(field.set_aside_broken()?, []);
    field.play(games, |_, _| Ok::<_, connect4_arena::Error>(()))?;
    let pairings = field.schedule().pairings().to_vec();
    drop(field);
    Ok((start.elapsed().as_secs_f64(), pairings))
}

/// Prints both times and their ratio, for a match and for a tournament.
fn main() -> Result<(), Box<dyn Error>> {
    if env::args().nth(1).as_deref() == Some("bot") {
        return Ok(be_a_bot()?);
    }
    for (players, games) in [(2, 64), (9, 2)] {
        let (alone, expected) = run(players, games, 1)?;
        let (together, played) = run(players, games, JOBS)?;
        assert!(played == expected, "the games differ");
        println!(
            "{players} sleeping bots, {games} games a pairing: {alone:.1} s with 1 job, \
             {together:.1} s with {JOBS}: {:.1} times as fast",
            alone / together
        );
    }
    Ok(())
}

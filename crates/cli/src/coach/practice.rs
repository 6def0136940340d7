//! What the coach offers after a game: to retry its mistakes, to play on from one, or to swap
//! sides.

use connect4_core::{Game, Side};
use connect4_solver::{Advice, Judgement, Retry, Review, Solver};
use connect4_words as words;
use connect4_words::picture::Picture;
use connect4_words::{advice, review};
use console_io::connect4::NextGame;
use console_io::{Console, is_quit};
use game_text::{Tone, counted};

use super::exercise::{self, Attempt, Exercise};
use crate::Error;
use crate::screen::{Draw, Screen};

/// What the choices after a game mean.
const CHOICES: &str = "  retry    find a better move for each of your mistakes
  from 6   play on from move 6
  swap     play again, with sides swapped
  review   go through the game, move by move";

/// Offers practice on the finished `game` to the people who played `sides`, until they choose
/// another game or stop. The mistakes to retry come from `review`.
pub(super) fn offer(
    solver: &Solver,
    game: &Game,
    review: &Review,
    sides: &[Side],
    console: &mut Console<'_>,
) -> Result<Option<NextGame>, Error> {
    let retries = review.retries(sides);
    let thrown = retries
        .iter()
        .rfind(|retry| !retry.turn.quality().keeps_result());
    let suggested = thrown.or(retries.last()).map(|retry| retry.turn.number());
    let choices = match suggested {
        Some(number) => format!(
            "retry ({}), from {number},",
            counted(retries.len(), "mistake")
        ),
        None => "from N,".to_owned(),
    };
    let prompt = format!("Type {choices} swap, review, help, or Enter to stop: ");
    loop {
        let line = exercise::ask(&prompt, console)?;
        if let Some(number) = line.strip_prefix("from").map(str::trim) {
            let number = number
                .parse()
                .ok()
                .or(suggested.filter(|_| number.is_empty()));
            if let Some(earlier) = number.and_then(|number| before_move(game, number)) {
                return Ok(Some(NextGame::From(earlier)));
            }
            let (first, last) = (game.start().ply() + 1, game.board().ply());
            writeln!(console, "The moves of this game are {first} to {last}.")?;
            continue;
        }
        match line.as_str() {
            line if line.is_empty() || is_quit(line) => return Ok(None),
            "swap" => return Ok(Some(NextGame::Swapped)),
            "retry" if retries.is_empty() => writeln!(console, "There is no mistake to retry.")?,
            "retry" => retry_all(&retries, solver, console)?,
            "review" => console.show(|palette| review::move_by_move(review, palette))?,
            _ => writeln!(console, "The choices are:\n{CHOICES}")?,
        }
    }
}

/// `game` as it stood before the move with this `number`, if it has one.
fn before_move(game: &Game, number: usize) -> Option<Game> {
    let mut game = game.clone();
    while game.board().ply() + 1 != number {
        game.undo()?;
    }
    Some(game).filter(|game| !game.board().status().is_over())
}

/// Asks for a better move at each of `retries` in turn, until the person stops.
fn retry_all(retries: &[Retry], solver: &Solver, console: &mut Console<'_>) -> Result<(), Error> {
    for (index, retry) in (1..).zip(retries) {
        let (turn, count) = (&retry.turn, retries.len());
        let (number, side, played) = (
            turn.number(),
            words::side(turn.side(), console.palette()),
            turn.played(),
        );
        let title = console.paint(Tone::Strong, format!("Mistake {index} of {count}:"));
        writeln!(
            console,
            "\n{title} at move {number}, {side} played {played}. Find a better move."
        )?;
        let (game, mut exercise) = (
            Game::starting_at(turn.board_before()),
            Exercise::new(solver),
        );
        Picture::of(&game).draw(console)?;
        loop {
            match exercise.ask_move(&game, console)? {
                Attempt::Quit => return Ok(()),
                Attempt::Skip | Attempt::Answer => {
                    break exercise.tutor.recommend("The answer is", &game, console)?;
                }
                Attempt::Move(column) => {
                    let following = exercise.tutor.following(&game);
                    let answer = solver.advise_on(&game.board(), column, following.as_ref())?;
                    if answer.map_or(Ok(false), |answer| respond(retry, &answer, console))? {
                        break;
                    }
                }
            }
        }
    }
    Ok(writeln!(console)?)
}

/// Tells the player how good the move in `answer` is as an attempt at `retry`. Returns whether the
/// move is good enough to end that retry.
fn respond(retry: &Retry, answer: &Advice, console: &mut Console<'_>) -> console_io::Result<bool> {
    let (column, result) = (answer.column, answer.best.verdict());
    let right = console.paint(Tone::Good, "Right.");
    let (opening, is_settled) = match retry.judge(answer) {
        Judgement::Right => (right.to_string(), true),
        Judgement::HoldsOut => (
            format!("{right} The game was lost already, but that holds out longer."),
            true,
        ),
        Judgement::SlowWin => {
            return writeln!(console, "That wins too, but there is a quicker way.").map(|()| false);
        }
        Judgement::StillThrows => (
            format!("Better, but {column} still throws away the {result}."),
            false,
        ),
        Judgement::Wrong => (
            console
                .paint(Tone::Bad, format!("Not {column}."))
                .to_string(),
            false,
        ),
    };
    console
        .show(|palette| advice::screen(&opening, answer, palette))
        .map(|()| is_settled)
}

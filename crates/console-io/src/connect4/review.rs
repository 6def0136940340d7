//! The screens that go through a game.

use connect4_core::{Game, Side};
use connect4_solver::{Grade, Review, ReviewedMove, Solver};

use super::picture::Picture;
use super::{Error, progress, words};
use crate::{Console, Result, Tone};

/// Goes through `game`, finished or not: every move, the board at the turning point, who stood to
/// win, and each side's accuracy.
///
/// # Errors
/// If the console or the solver fails.
pub fn print_review(console: &mut Console<'_>, solver: &Solver, game: &Game) -> Result<(), Error> {
    let review = progress::wait_for("Reviewing", console, || solver.review(game))??;
    if review.moves().is_empty() {
        writeln!(console, "There are no moves to review.")?;
    } else {
        print_moves(&review, console)?;
        writeln!(console)?;
        print_turning_point(&review, console)?;
        if let Some(turn) = review.turning_point() {
            draw_mistake(turn, console)?;
        }
        writeln!(console)?;
        print_chart(&review, console)?;
        print_accuracy(&review, console)?;
    }
    Ok(console.flush()?)
}

/// Prints a row for each move.
fn print_moves(review: &Review, console: &mut Console<'_>) -> Result<()> {
    writeln!(
        console,
        "Move  Played  Verdict              Better  Then, with best play"
    )?;
    for turn in review.moves() {
        let (number, column) = (turn.number(), turn.played());
        let side = words::side(turn.side(), console);
        let (tone, verdict) = verdict(turn);
        let verdict = console.paint(tone, verdict);
        let better = (turn.better()).map_or(String::new(), |column| column.to_string());
        let outlook = words::outlook(turn.score_after(), console);
        writeln!(
            console,
            "{number:>4}  {side} {column}     {verdict:<21}{better:<8}{outlook}"
        )?;
    }
    Ok(())
}

/// A move's grade in words, and their tone.
fn verdict(turn: &ReviewedMove) -> (Tone, &'static str) {
    match turn.grade() {
        Grade::Best => (Tone::Good, "best"),
        Grade::SlowerWin => (Tone::Fair, "slower win"),
        Grade::FasterLoss => (Tone::Fair, "faster loss"),
        Grade::ThrewWin => (Tone::Bad, "threw away the win"),
        Grade::ThrewDraw => (Tone::Bad, "threw away the draw"),
    }
}

/// Says which move decided the game, and what should have been played.
pub(super) fn print_turning_point(review: &Review, console: &mut Console<'_>) -> Result<()> {
    let Some((turn, better)) = (review.turning_point()).and_then(|t| Some((t, t.better()?))) else {
        return writeln!(
            console,
            "No turning point: neither side threw away a win or a draw."
        );
    };
    let (number, played, (_, verdict)) = (turn.number(), turn.played(), verdict(turn));
    let side = words::side(turn.side(), console);
    let outlook = words::outlook(turn.score_before(), console);
    writeln!(
        console,
        "Turning point: at move {number}, {side} played {played} and {verdict}."
    )?;
    writeln!(console, "With {better} instead, {outlook}.")
}

/// Draws the board after a mistake, with a mark on the better move.
fn draw_mistake(turn: &ReviewedMove, console: &mut Console<'_>) -> Result<()> {
    let picture = Picture::new(turn.board_after(), Some(turn.played()));
    let better = turn.better();
    (better.map_or(picture, |column| picture.suggesting(column))).draw(console)?;
    let side = words::side(turn.side(), console);
    writeln!(console, "({side}) was played, and * was better.")
}

/// Charts who stood to win after each move, one character a move.
pub(super) fn print_chart(review: &Review, console: &mut Console<'_>) -> Result<()> {
    for (label, winner) in [
        ("X wins", Some(Side::X)),
        ("Draw", None),
        ("O wins", Some(Side::O)),
    ] {
        let mark = winner.map_or("=".to_owned(), |side| {
            words::side(side, console).to_string()
        });
        let marks: String = (review.moves().iter())
            .map(|turn| {
                if turn.score_after().winner() == winner {
                    &mark
                } else {
                    "."
                }
            })
            .collect();
        writeln!(console, "{label:<12}{marks}")?;
    }
    let mut axis = String::new();
    for (offset, turn) in review.moves().iter().enumerate() {
        if offset == 0 || turn.number() % 5 == 0 && offset > axis.len() {
            axis = format!("{axis:<offset$}{}", turn.number());
        }
    }
    writeln!(console, "After move  {axis}")
}

/// Gives the accuracy of each side that moved, with the counts behind it.
pub(super) fn print_accuracy(review: &Review, console: &mut Console<'_>) -> Result<()> {
    for side in Side::ALL {
        let Some(accuracy) = review.accuracy(side) else {
            continue;
        };
        let count = |grade| review.count(side, grade);
        let (best, kept) = (
            count(Grade::Best),
            count(Grade::SlowerWin) + count(Grade::FasterLoss),
        );
        let thrown = count(Grade::ThrewWin) + count(Grade::ThrewDraw);
        let side = words::side(side, console);
        writeln!(
            console,
            "{side} accuracy {accuracy:>3}%: {best} best, {kept} kept the result, {thrown} threw it away"
        )?;
    }
    Ok(())
}

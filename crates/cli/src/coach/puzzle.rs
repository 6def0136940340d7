//! Puzzles, one after another.

use connect4_core::{Column, Game};
use connect4_solver::{Puzzle, Puzzles, Solver};
use connect4_words as words;
use connect4_words::picture::Picture;
use connect4_words::{advice, reasons};
use console_io::Console;
use game_text::{Tone, counted};

use super::exercise::{Attempt, Exercise};
use crate::Error;
use crate::screen::{Draw, Screen};

/// How one puzzle went.
#[derive(Clone, Copy, Default)]
struct Outcome {
    /// Whether a move was tried or the answer asked for, so that the puzzle counts.
    tried: bool,
    /// Whether a move was wrong, or help was asked for.
    helped: bool,
    won: bool,
    quit: bool,
}

/// Presents the puzzles of `seed` until the player quits or the input ends, and prints the tally.
/// If `moves` is given, each puzzle is a win in that many moves. Otherwise the puzzles get one move
/// longer after an unaided win, and one move shorter after any other outcome.
///
/// ```
/// use cli::coach;
/// use console_io::Console;
///
/// let solver = connect4_solver::Solver::new();
/// let mut screen = Vec::new();
/// coach::play_puzzles(&mut Console::new("quit\n".as_bytes(), &mut screen), &solver, 1, Some(2))?;
/// assert!(String::from_utf8(screen)?.contains("2 moves"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the console or the solver fails.
pub fn play_puzzles(
    console: &mut Console<'_>,
    solver: &Solver,
    seed: u64,
    moves: Option<u8>,
) -> Result<(), Error> {
    console
        .say("In each puzzle, only one first move wins. Find it, and play the win to its end.")?;
    let (mut puzzles, mut level) = (Puzzles::new(solver, seed), *Puzzle::MOVES.start());
    let (mut tried, mut solved, mut longest) = (0, 0, 0);
    for number in 1_u64.. {
        let puzzle = console.wait_for("Searching", || puzzles.find(moves.unwrap_or(level)))??;
        let (side, length) = (
            words::side(puzzle.game.board().side_to_move(), console.palette()),
            puzzle.moves,
        );
        let title = console.paint(Tone::Strong, format!("Puzzle {number}:"));
        writeln!(
            console,
            "\n{title} {side} to move, and win in {length} moves."
        )?;
        Picture::of(&puzzle.game).draw(console)?;
        writeln!(console, "Moves: {}", puzzle.game)?;
        let outcome = play(&puzzle, solver, console)?;
        tried += usize::from(outcome.tried);
        if outcome.won && !outcome.helped {
            (solved, longest, level) = (solved + 1, longest.max(length), length + 1);
        } else {
            level = length - 1;
        }
        if outcome.quit {
            break;
        }
    }
    write!(
        console,
        "\nYou solved {solved} of {} unaided",
        counted(tried, "puzzle")
    )?;
    match longest {
        0 => writeln!(console, ".")?,
        _ => writeln!(console, ". The longest was a win in {longest} moves.")?,
    }
    Ok(console.flush()?)
}

/// Plays one puzzle against the longest defence.
fn play(puzzle: &Puzzle, solver: &Solver, console: &mut Console<'_>) -> Result<Outcome, Error> {
    let (mut game, mut outcome) = (puzzle.game.clone(), Outcome::default());
    let mut exercise = Exercise::new(solver);
    while !outcome.won {
        let attempt = exercise.ask_move(&game, console)?;
        outcome.quit = matches!(attempt, Attempt::Quit);
        outcome.helped |= exercise.was_helped;
        outcome.tried |= !outcome.quit || outcome.helped;
        let column = match attempt {
            Attempt::Quit => return Ok(outcome),
            Attempt::Skip => {
                exercise.tutor.recommend("The answer is", &game, console)?;
                return Ok(outcome);
            }
            Attempt::Move(column) => column,
            Attempt::Answer => {
                outcome.helped = true;
                exercise.tutor.recommend("Play", &game, console)?;
                continue;
            }
        };
        let Some(answer) = solver.advise_on(&game.board(), column, None)? else {
            continue;
        };
        if answer.keeps_result() {
            let is_fastest = answer.score == answer.best;
            exercise.tutor.leaves_plan(&game, column, console)?;
            defend(&mut game, column, is_fastest, solver, console)?;
            exercise.tutor.picture(&game, console).draw(console)?;
            outcome.won = game.board().status().is_over();
        } else {
            outcome.helped = true;
            let opening = format!("{} does not win.", console.paint(Tone::Bad, column));
            console.show(|palette| advice::screen(&opening, &answer, palette))?;
        }
    }
    if let Some(key) = solver.advise_on(&puzzle.game.board(), puzzle.solution, None)? {
        let (solved, reason) = (
            console.paint(Tone::Good, "Solved."),
            reasons::sentences(&key, console.palette()),
        );
        console.say(format_args!(
            "{solved} The key was {}. {reason}",
            puzzle.solution
        ))?;
    }
    Ok(outcome)
}

/// Plays the legal and winning move `column` in `game`, and then the longest defence.
fn defend(
    game: &mut Game,
    column: Column,
    is_fastest: bool,
    solver: &Solver,
    console: &mut Console<'_>,
) -> Result<(), Error> {
    let _ = game.play(column);
    if let Some((reply, score)) = solver.hint(&game.board())? {
        let praise = if is_fastest {
            "Right."
        } else {
            "That still wins, though more slowly."
        };
        let them = words::side(game.board().side_to_move(), console.palette());
        let left = counted(score.moves_to_win().unwrap_or(0).into(), "move");
        writeln!(console, "{praise} {them} answers {reply}. Win in {left}.")?;
        let _ = game.play(reply);
    }
    Ok(())
}

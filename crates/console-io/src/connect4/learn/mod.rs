//! `proj2 learn`: the repertoire as a course of short lessons at the board.

mod basics;
mod card;
mod drill;
mod test_game;

use std::sync::Arc;

use connect4_core::{Column, Game};
use connect4_solver::{Repertoire, Solver, Stage};

use self::drill::{Drill, Flow};
use super::Error;
use super::coach::exercise::ask;
use super::coach::invocation::quoted;
use crate::text::{counted, is_quit};
use crate::{Console, Tone};

/// Lessons on how X beats every defence.
///
/// ```
/// use console_io::{Console, connect4::Course};
///
/// let mut console = Console::new("4\nquit\n".as_bytes(), std::io::sink());
/// Course::new().starting_at(2)?.play(&mut console, &Default::default())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Course {
    stages: Vec<Stage>,
    /// The moves that all lines share, if the course is on one opening.
    opening: Option<Game>,
    /// The number of the first lesson to give, from 1.
    first: usize,
    seed: u64,
    program: Option<String>,
}

/// Why there is no such course or lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CourseError {
    /// The lessons end at this number.
    #[error("the lessons are 1 to {0}")]
    NoSuchLesson(usize),
    /// The opening goes on from this game, where the repertoire has this move and a plan.
    #[error("the repertoire ends at {0}, with a plan that starts with {1}; drill that position")]
    PastPlan(Game, Column),
    /// The opening leaves the repertoire after this game, where that has this move.
    #[error("that is not in the repertoire, which at {0} plays {1}")]
    OffRepertoire(Game, Column),
    /// The opening follows the repertoire to a quick win, or is a board that it does not have.
    #[error(
        "the repertoire has no such position; it leaves out those where X wins within two moves"
    )]
    NotListed,
}

impl Default for Course {
    /// As [`Course::new`].
    fn default() -> Self {
        Self::new()
    }
}

impl Course {
    /// The whole course: the basics, the defences of `perfect`, a test, and the other defences.
    pub fn new() -> Self {
        Self::of(Repertoire::built_in().course(), None)
    }

    /// The lessons on the lines that go on from `opening`.
    ///
    /// # Errors
    /// If the repertoire has none.
    pub fn on_opening(opening: Game) -> Result<Self, CourseError> {
        let repertoire = Repertoire::built_in();
        let stages = repertoire.course_from(&opening);
        if !stages.is_empty() {
            return Ok(Self::of(stages, Some(opening)));
        }
        let mut game = opening;
        while let Some(played) = game.undo() {
            let Some(entry) = repertoire.get(&game.board()) else {
                continue;
            };
            let [own, listed] =
                [played, entry.column].map(|c| game.board().play(c).map(|b| b.canonical()));
            return Err(match entry.rule {
                Some(_) => CourseError::PastPlan(game, entry.column),
                None if own != listed => CourseError::OffRepertoire(game, entry.column),
                None => break,
            });
        }
        Err(CourseError::NotListed)
    }

    /// The course of `stages`, from the first.
    fn of(stages: Vec<Stage>, opening: Option<Game>) -> Self {
        Self {
            stages,
            opening,
            first: 1,
            seed: 0,
            program: None,
        }
    }

    /// Starts at the lesson with the number `first`, counted from 1.
    ///
    /// # Errors
    /// If there is none.
    pub fn starting_at(self, first: usize) -> Result<Self, CourseError> {
        match (1..=self.stages.len()).contains(&first) {
            true => Ok(Self { first, ..self }),
            false => Err(CourseError::NoSuchLesson(self.stages.len())),
        }
    }

    /// Sets the seed of the opponent in the test.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets the course end with the command that goes on. `program` must take `learn` as `proj2` does.
    #[must_use]
    pub fn with_command_line(self, program: &str) -> Self {
        let program = Some(program.to_owned());
        Self { program, ..self }
    }

    /// Gives one lesson after another, until the person stops or the input ends.
    ///
    /// # Errors
    /// If the console or the solver fails.
    pub fn play(&self, console: &mut Console<'_>, solver: &Arc<Solver>) -> Result<(), Error> {
        let (mut drill, mut number) = (Drill::new(solver), self.first);
        for game in 0.. {
            let flow = self.give(
                number,
                &mut drill,
                self.seed.wrapping_add(game),
                console,
                solver,
            )?;
            number += usize::from(flow == Flow::Done);
            if flow == Flow::Quit || number > self.stages.len() {
                break;
            }
            let prompt = match flow {
                Flow::Done => format!(
                    "Lesson {} is done. Press Enter for the next, or type quit: ",
                    number - 1
                ),
                _ => "Press Enter to try this lesson again, or type quit: ".to_owned(),
            };
            if is_quit(&ask(&prompt, console)?) {
                break;
            }
        }
        let (right, asked) = drill.tally();
        writeln!(
            console,
            "\nYou found {right} of {} unaided.",
            counted(asked, "move")
        )?;
        let from = self
            .opening
            .as_ref()
            .map_or(String::new(), |game| format!(" --from {game}"));
        match &self.program {
            _ if number > self.stages.len() => writeln!(console, "That was the last lesson.")?,
            Some(program) => writeln!(
                console,
                "To go on, run:\n{} learn {number}{from}",
                quoted(program)
            )?,
            None => writeln!(console, "Lesson {number} is next.")?,
        }
        Ok(console.flush()?)
    }

    /// Gives the lesson with this `number`. `seed` is for the opponent in a test.
    fn give(
        &self,
        number: usize,
        drill: &mut Drill<'_>,
        seed: u64,
        console: &mut Console<'_>,
        solver: &Arc<Solver>,
    ) -> Result<Flow, Error> {
        let test = self.stages.iter().position(|stage| *stage == Stage::Test);
        let last = test
            .map(|index| index + 1)
            .filter(|&test| number <= test)
            .unwrap_or(self.stages.len());
        let title = console.paint(Tone::Strong, format!("Lesson {number} of {last}:"));
        match &self.stages[number - 1] {
            Stage::Basics(plans) => {
                console.say(format_args!("\n{title} how to follow a plan, a simple rule that wins against every defence. \
                     A few dozen moves and plans beat even the perfect player.\n"))?;
                basics::teach(plans, drill, console)
            }
            Stage::Line(line) => {
                let whose = match line.against_perfect {
                    true => "a defence of the perfect player",
                    false => "another defence",
                };
                console.say(format_args!(
                    "\n{title} {whose}, with something new at move {}. You are X. A new move is \
                     shown the first time, and asked again at the end.",
                    line.new_from + 1
                ))?;
                drill.learn(self.opening.as_ref().unwrap_or(&Game::new()), line, console)
            }
            Stage::Test => {
                console.say(format_args!(
                    "\n{title} the test. Beat the perfect player, without hints. It may play the \
                     mirror image of a line: then mirror your moves and plans too."
                ))?;
                test_game::play(solver, seed, console)
            }
        }
    }
}

/// Prints the repertoire as a table with tabs: its part against `perfect`, or `all` of it.
///
/// # Errors
/// If the console fails.
pub fn print_repertoire(console: &mut Console<'_>, all: bool) -> Result<(), Error> {
    writeln!(console, "position\tcolumn\tplan")?;
    for entry in Repertoire::built_in().entries() {
        if all || entry.against_perfect {
            let plan = entry.rule.map_or(String::new(), |rule| rule.to_string());
            writeln!(console, "{}\t{}\t{plan}", entry.game, entry.column)?;
        }
    }
    Ok(console.flush()?)
}

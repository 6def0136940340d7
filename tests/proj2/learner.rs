//! A simulated learner, who knows only what the screens of the drill have shown, and forgets.

#[path = "../../crates/connect4-solver/tests/naive/mod.rs"]
pub(crate) mod naive;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, BufReader, Read, Write};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use cli::learn::{Drill, ProgressFile, Start};
use connect4_core::{Game, Numbering};
use connect4_solver::{Level, Solver};
use console_io::Console;
use naive::{Cells, Grid, Rule};

thread_local! {
    /// The day of the fake clock.
    static DAY: Cell<u64> = const { Cell::new(0) };
}

fn clock() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs((21_915 + DAY.get()) * 24 * 3600)
}

/// What the learner remembers of a position.
#[derive(Clone, Default)]
struct Memory {
    column: usize,
    /// A plan's odd columns, and those that start its order.
    plan: Option<[Vec<usize>; 2]>,
    /// The column and the row of the plan's urgent cell.
    urgent: Option<(usize, usize)>,
    /// The days on which it has been used, each of which makes it last longer.
    days: Vec<u64>,
}

impl Memory {
    fn mirror(mut self) -> Self {
        let columns = self.plan.iter_mut().flatten().flatten();
        let urgent = self.urgent.iter_mut().map(|(column, _)| column);
        columns
            .chain(urgent)
            .chain([&mut self.column])
            .for_each(|c| *c = 6 - *c);
        self
    }

    fn rule(&self) -> Option<Rule> {
        let [odd, first] = self.plan.as_ref()?;
        let letters = String::from_iter((0..7).map(|c| if odd.contains(&c) { 'o' } else { 'e' }));
        let rule = Rule::parse(&format!("{letters} {}", numbers(first)));
        Some(Rule {
            urgent: self.urgent,
            ..rule
        })
    }
}

/// `columns` as they are typed.
fn numbers(columns: &[usize]) -> String {
    columns.iter().map(|c| (c + 1).to_string()).collect()
}

/// The columns named in `prose` between the last `start` and the next `end`.
fn named(prose: &str, start: &str, end: &str) -> Option<Vec<usize>> {
    let words = prose.rsplit_once(start)?.1.split(end).next()?;
    let digits = words.chars().filter_map(|c| c.to_digit(10));
    Some(digits.map(|digit| digit as usize - 1).collect())
}

/// The column that `prose` says to play.
fn told(prose: &str) -> Option<usize> {
    named(prose, "Play ", ".")?.first().copied()
}

/// The odd columns and the start of the order, if `prose` gives a plan.
fn plan_in(prose: &str) -> Option<[Vec<usize>; 2]> {
    let odd = named(prose, "It claims the ", "even rows")?;
    let mut first = named(prose, "Its order ", ".")?;
    if prose.contains("mirror the whole order") {
        first = Rule::parse(&format!("eeeeeee {}", numbers(&first)))
            .order
            .to_vec();
    }
    Some([odd, first])
}

/// The last board drawn on `screen`, and the words under it.
fn last_board(screen: &str) -> Option<(Grid, String)> {
    let (above, below) = screen.rsplit_once("    1  2  3  4  5  6  7")?;
    let rows = Vec::from_iter(above.lines().rev().take(6).map(|row| &row[3..24]));
    let last = rows.iter().find_map(|row| row.find("(O)")).map(|at| at / 3);
    // Without O's last disc, and in any order of moves that leads there.
    let cell = |cell: &[u8]| match cell {
        b" X " | b"(X)" | b"[X]" => 'X',
        b" O " => 'O',
        _ => '.',
    };
    let text = |row: &&str| String::from_iter(row.as_bytes().chunks(3).map(cell));
    let text = Vec::from_iter(rows.iter().rev().map(text)).join("\n");
    let board = Game::read(&text, Numbering::FromOne).unwrap().board();
    let grid = Grid::of(&Game::leading_to(board));
    let prose = below.split_whitespace().collect::<Vec<_>>().join(" ");
    Some((last.map_or(grid, |column| grid.play(column)), prose))
}

#[derive(Default)]
pub(crate) struct Learner {
    /// All that has been shown today.
    pub(crate) screen: String,
    /// How much of that has been read.
    read: usize,
    /// By the lesser of a position and its mirror image.
    memories: BTreeMap<Cells, Memory>,
    /// Whether it has read of each part of the habit.
    has_habit: [bool; 3],
    /// The board in view.
    grid: Option<Grid>,
    /// The position where the plan that it follows started.
    plan_start: Option<Grid>,
    /// The lessons that it will still start today.
    lessons_left: usize,
}

impl Learner {
    fn recall(&mut self, grid: &Grid) -> Option<Memory> {
        let mut image = grid.cells;
        image.reverse();
        let memory = self.memories.get_mut(&grid.cells.min(image))?;
        memory.days.retain(|&day| day != DAY.get());
        memory.days.push(DAY.get());
        let memory = memory.clone();
        Some(if image < grid.cells {
            memory.mirror()
        } else {
            memory
        })
    }

    /// Keeps the `column` to play on `grid`, and the plan that `prose` gives.
    fn memorize(&mut self, grid: &Grid, column: usize, prose: &str) {
        let mut memory = self.recall(grid).unwrap_or_default();
        memory.column = column;
        if memory.days.is_empty() {
            memory.days.push(DAY.get());
        }
        if let Some(plan) = plan_in(prose) {
            let cell = prose
                .split_once("urgent cell, ")
                .map(|(_, rest)| &rest[..2]);
            memory.urgent = cell.and_then(|cell| Rule::parse(&format!("eeeeeee {cell}")).urgent);
            memory.plan = Some(plan);
        }
        let mut image = grid.cells;
        image.reverse();
        let memory = if image < grid.cells {
            memory.mirror()
        } else {
            memory
        };
        self.memories.insert(grid.cells.min(image), memory);
    }

    /// Reads what is new on the screen, and answers the prompt that it ends in.
    fn answer(&mut self) -> String {
        let news = self.screen[self.read..].to_owned();
        for (has_part, word) in self
            .has_habit
            .iter_mut()
            .zip(["block a four", "on top", "tallest"])
        {
            *has_part |= news.replace('\n', " ").contains(word);
        }
        let mut prose = news.replace('\n', " ");
        if let Some((grid, below)) = last_board(&news) {
            let is_same = self.grid.is_some_and(|old| old.cells == grid.cells);
            let has_reply =
                (news.lines()).any(|line| line.starts_with("O plays") && line.len() == 10);
            if let Some(old) = self.grid.filter(|_| has_reply) {
                let has_plan = self
                    .recall(&old)
                    .is_some_and(|memory| memory.plan.is_some());
                if self.plan_start.is_none() && (has_plan || news.contains("A plan starts here")) {
                    self.plan_start = Some(old);
                }
            } else if !is_same || news.contains("From memory") {
                self.plan_start = None;
            }
            (self.grid, prose) = (Some(grid), below);
        }
        let grid = self.grid.unwrap();
        match (self.plan_start, told(&prose)) {
            (None, Some(column)) => self.memorize(&grid, column, &prose),
            (Some(start), _) if prose.contains("It claims") => {
                let column = self.recall(&start).map(|memory| memory.column);
                self.memorize(&start, column.or(start.habit()).unwrap_or(0), &prose);
            }
            _ => {}
        }
        let prompt = news.lines().last().unwrap();
        let is_after_lesson = prompt.starts_with("Press Enter to go on");
        if prompt.starts_with("Your move") {
            return numbers(&[self.choose(&grid, &prose)]);
        }
        let has_had_enough = ["try again", "play medium"]
            .iter()
            .any(|s| prompt.contains(s));
        if has_had_enough || is_after_lesson && self.lessons_left == 0 {
            return "quit".to_owned();
        }
        self.lessons_left -= usize::from(is_after_lesson);
        String::new()
    }

    /// The move by the plan, by what `prose` says, from memory, by the habit, or by a guess.
    fn choose(&mut self, grid: &Grid, prose: &str) -> usize {
        let rule = self
            .plan_start
            .and_then(|start| self.recall(&start)?.rule());
        let by_plan = rule.and_then(|rule| rule.moves(grid).first().copied());
        let known = |(column, is_known): (Option<usize>, bool)| column.filter(|_| is_known);
        told(prose)
            .or(by_plan)
            .or_else(|| Some(self.recall(grid)?.column))
            .or_else(|| {
                grid.habits()
                    .into_iter()
                    .zip(self.has_habit)
                    .find_map(known)
            })
            .unwrap_or_else(|| grid.open_columns().next().unwrap())
    }

    /// Forgets a third of what has been used on one day, a ninth of what has on two, and so on.
    /// Returns how much that is.
    fn sleep(&mut self, random: &mut u64) -> usize {
        let before = self.memories.len();
        self.memories.retain(|_, memory| {
            *random = random
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            !(*random >> 33).is_multiple_of(3_u64.pow(memory.days.len().min(20) as u32))
        });
        DAY.set(DAY.get() + 1);
        before - self.memories.len()
    }
}

/// The learner's eyes and hands.
struct Desk<'a>(&'a RefCell<Learner>);

impl Write for Desk<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().screen += str::from_utf8(bytes).unwrap();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for Desk<'_> {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        let mut learner = self.0.borrow_mut();
        assert!(
            learner.screen.len() < 1 << 21,
            "{}",
            &learner.screen[1 << 19..][..4000]
        );
        let line = learner.answer() + "\n";
        learner.screen += &line;
        learner.read = learner.screen.len();
        buffer.write(line.as_bytes())
    }
}

/// Lets `learner` take up to this many `lessons` of `drill`, and returns the screen.
pub(crate) fn sit(learner: &RefCell<Learner>, drill: &Drill, lessons: usize) -> String {
    thread_local!(static SOLVER: Arc<Solver> = Arc::default());
    learner.borrow_mut().lessons_left = lessons - 1;
    let mut console = Console::new(BufReader::new(Desk(learner)), Desk(learner));
    SOLVER
        .with(|solver| drill.play(&mut console, solver))
        .unwrap();
    let mut learner = learner.borrow_mut();
    (learner.read, learner.grid, learner.plan_start) = (0, None, None);
    let screen = std::mem::take(&mut learner.screen);
    // A prompt and its answer share a line.
    assert_eq!(screen.lines().find(|line| line.chars().count() >= 80), None);
    screen
}

/// With `--nocapture`, this prints each day's work.
#[test]
fn a_forgetful_learner_is_brought_to_beat_perfect_day_after_day() {
    let folder = tempfile::tempdir().unwrap();
    let file = ProgressFile::new(folder.path().join("progress"));
    let drill = Drill {
        file: Some(file),
        clock,
        ..Drill::default()
    };
    let (learner, mut random) = (RefCell::default(), 1);
    let has_won = |screen: &str| screen.contains("You have beaten perfect.");
    assert!(!has_won(&sit(
        &RefCell::default(),
        &Drill {
            start: Start::Test(Level::Perfect),
            ..Drill::default()
        },
        1
    )));

    let (mut forgotten, mut wins_in_a_row) = (0, 0);
    while wins_in_a_row < 5 {
        assert!(DAY.get() < 30, "it does not stick");
        let screen = sit(
            &learner,
            &Drill {
                seed: 1000 * DAY.get(),
                ..drill.clone()
            },
            12,
        );
        wins_in_a_row = if has_won(&screen) {
            wins_in_a_row + 1
        } else {
            0
        };
        let [moves, asked] = ["Your move", "From memory:"].map(|s| screen.matches(s).count());
        println!(
            "day {}: {moves} moves, {asked} reviews, {wins_in_a_row} wins",
            DAY.get() + 1
        );
        forgotten += learner.borrow_mut().sleep(&mut random);
    }
    println!("{forgotten} forgotten");
    assert!(forgotten >= 10 && DAY.get() > 5);
}

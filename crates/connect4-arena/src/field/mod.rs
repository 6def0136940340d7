//! A tournament of many programs, some of which may be broken.

mod jobs;
mod pool;

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;

use connect4_core::{Game, Strategy};
use connect4_solver::Solver;

use self::jobs::Jobs;
use self::pool::Pool;
use crate::matches::Openings;
use crate::{Blunder, Bot, BuiltIn, Contestant, Error, GameRecord, Schedule};

/// A player of a [`Field`].
#[derive(Debug)]
pub enum Entrant {
    /// A built-in player, with its name in reports.
    BuiltIn(BuiltIn, String),
    /// A program. The field plays copies of it, so make it with [`Bot::new`], which starts nothing.
    Bot(Bot),
}

impl Entrant {
    /// The name in reports.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(_, name) => name,
            Self::Bot(bot) => bot.label(),
        }
    }
}

/// A bot that cannot play, and so was taken out of its [`Field`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SetAside {
    /// Its name.
    pub name: String,
    /// What it did, in whole sentences. They may quote the program's own text, unescaped.
    pub cause: String,
}

/// The players of a round robin. Unlike a [`Tournament`](crate::Tournament), a field owns them, so
/// it can set broken bots aside and play several games at once.
///
/// A bot that is in several games at once runs once for each. Beyond 64 idle programs, those that
/// have waited longest are ended, and started again when they are needed.
///
/// ```
/// use connect4_arena::{Entrant, Error, Field};
///
/// let entrant = |name: &str| Entrant::BuiltIn(name.parse().unwrap(), name.to_owned());
/// let entrants = ["random", "easy", "hard"].map(entrant).into();
/// let mut field = Field::new(Default::default(), entrants, 7).with_jobs(2);
/// field.play(20, |[a, b], record| Ok::<_, Error>(println!("{a}, {b}: {}", record.game)))?;
/// let ratings = field.schedule().ratings();
/// assert!(ratings[0].elo < ratings[2].elo);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct Field {
    solver: Arc<Solver>,
    entrants: Vec<Entrant>,
    seed: u64,
    /// This is only ever cloned, so that the trials and the games both start at the first opening.
    openings: Openings,
    jobs: usize,
    finds_blunders: bool,
    pool: Pool,
    schedule: Schedule,
}

/// A player for the length of one game.
enum Seat {
    BuiltIn(Box<dyn Strategy + Send>),
    Bot(Bot),
}

impl Field {
    /// A field whose openings and built-in players follow from `seed`.
    pub fn new(solver: Arc<Solver>, entrants: Vec<Entrant>, seed: u64) -> Self {
        Self {
            solver,
            schedule: Schedule::new(entrants.len(), 0, seed),
            entrants,
            seed,
            openings: Openings::drawn(seed),
            jobs: 1,
            finds_blunders: false,
            pool: Pool::default(),
        }
    }

    /// As [`Schedule::with_openings`].
    ///
    /// # Errors
    /// If there is no opening, or one is a finished game.
    pub fn with_openings(self, openings: Vec<Game>) -> Result<Self, Error> {
        let openings = Openings::given(openings)?;
        Ok(Self { openings, ..self })
    }

    /// Plays up to `jobs` games at once. The games stay the same as long as each player is built
    /// in, or is a bot whose moves depend only on the current game.
    #[must_use]
    pub fn with_jobs(mut self, jobs: usize) -> Self {
        self.jobs = jobs.max(1);
        self
    }

    /// As [`Tournament::with_blunders`](crate::Tournament::with_blunders).
    #[must_use]
    pub fn with_blunders(mut self) -> Self {
        self.finds_blunders = true;
        self
    }

    /// Takes out each bot that cannot be started, or that fails six tries at making two legal moves
    /// in a row. A timeout counts as three tries. The other entrants then play exactly as if those
    /// bots had never been entered.
    ///
    /// # Errors
    /// If the run is interrupted, the system is overloaded, or the solver fails.
    pub fn set_aside_broken(&mut self) -> Result<Vec<SetAside>, Error> {
        let mut openings = self.openings.clone();
        let games = (0..Bot::TRIAL_GAMES).map(|round| openings.begin(&self.solver, round));
        let games = &games.collect::<Result<Vec<_>, _>>()?;
        let mut causes = vec![None; self.entrants.len()];
        let mut bots = (self.entrants.iter().enumerate()).filter_map(|(player, entrant)| {
            let Entrant::Bot(bot) = entrant else {
                return None;
            };
            Some((player, bot.copy()))
        });
        thread::scope(|scope| {
            let mut jobs = Jobs::new(scope, self.jobs);
            loop {
                for (player, mut bot) in bots.by_ref().take(jobs.room()) {
                    let surplus = self.pool.surplus();
                    jobs.start(move || {
                        drop(surplus);
                        bot.try_out(games).map(|cause| (player, bot, cause))
                    })?;
                }
                match jobs.next_result().transpose()? {
                    Some((player, bot, None)) => self.pool.0.push_back((player, bot)),
                    Some((player, _, cause)) => causes[player] = cause,
                    None => return Ok::<_, Error>(()),
                }
            }
        })?;

        // Removing entrants shifts the indices of the rest, so renumber the idle bots to match.
        for (player, _) in &mut self.pool.0 {
            *player -= causes[..*player].iter().flatten().count();
        }
        let mut set_aside = Vec::new();
        for (entrant, cause) in std::mem::take(&mut self.entrants).into_iter().zip(causes) {
            let name = entrant.name().to_owned();
            match cause {
                Some(cause) => set_aside.push(SetAside { name, cause }),
                None => self.entrants.push(entrant),
            }
        }
        self.schedule = Schedule::new(self.entrants.len(), 0, self.seed);
        Ok(set_aside)
    }

    /// Plays `games` games between every two entrants. As each game ends, it is passed to `on_game`
    /// with the names of its players A and B. The pairings take turns, so a run that is cut short
    /// is fair.
    ///
    /// # Errors
    /// If `on_game` fails, or as [`Tournament::play_next`](crate::Tournament::play_next). The games
    /// that were shown are kept, unless an earlier game of the same pairing was still running.
    pub fn play<E: From<Error>>(
        &mut self,
        games: usize,
        mut on_game: impl FnMut([&str; 2], &GameRecord) -> Result<(), E>,
    ) -> Result<(), E> {
        self.schedule = Schedule::new(self.entrants.len(), games, self.seed);
        let order = pool::order_of_play(self.schedule.pairings());
        let mut fixtures = (0..games).flat_map(|round| order.iter().map(move |&i| (round, i)));
        let (solver, mut openings) = (Arc::clone(&self.solver), self.openings.clone());
        let judge = self.finds_blunders.then_some(&*solver);
        // A summary needs its games in order, so a game that ends before an earlier one of the same
        // pairing waits here.
        let mut early = HashMap::new();
        thread::scope(|scope| {
            let mut jobs = Jobs::new(scope, self.jobs);
            loop {
                for (round, index) in fixtures.by_ref().take(jobs.room()) {
                    let record = openings.begin(&solver, round)?;
                    let players = self.schedule.pairings()[index].contestants;
                    let number = round * order.len() + index;
                    let seats = players.map(|player| self.seat(player, number));
                    let surplus = self.pool.surplus();
                    jobs.start(move || {
                        drop(surplus);
                        ((round, index), play_game(record, seats, judge))
                    })?;
                }
                let Some(((round, index), outcome)) = jobs.next_result() else {
                    return Ok::<_, E>(());
                };
                let (record, seats) = outcome?;
                let players = self.schedule.pairings()[index].contestants;
                for (player, seat) in players.into_iter().zip(seats) {
                    if let Seat::Bot(bot) = seat {
                        self.pool.0.push_back((player, bot));
                    }
                }
                let shown = on_game(players.map(|player| self.entrants[player].name()), &record);
                early.insert((round, index), record);
                let played = |schedule: &Schedule| schedule.pairings()[index].summary.games().len();
                while let Some(record) = early.remove(&(played(&self.schedule), index)) {
                    self.schedule.add(index, record)?;
                }
                shown?;
            }
        })?;
        Ok((self.pool.0.iter_mut()).try_for_each(|(_, bot)| bot.finish())?)
    }

    /// The entrants that have not been set aside, in the order in which they were given.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Their games so far.
    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// The entrant with the index `player`, ready for the game with this `number`.
    fn seat(&mut self, player: usize, number: usize) -> Seat {
        match &self.entrants[player] {
            Entrant::BuiltIn(built_in, _) => {
                let seed = built_in.seed_in_game(self.seed, player, number);
                Seat::BuiltIn(built_in.player(seed, &self.solver))
            }
            Entrant::Bot(bot) => Seat::Bot(self.pool.take(player).unwrap_or_else(|| bot.copy())),
        }
    }
}

/// Plays `record` to its end, and has `judge` find its blunders. The `seats` are given back.
fn play_game(
    mut record: GameRecord,
    mut seats: [Seat; 2],
    judge: Option<&Solver>,
) -> Result<(GameRecord, [Seat; 2]), Error> {
    record.play_out(seats.each_mut().map(|seat| match seat {
        Seat::BuiltIn(strategy) => strategy as &mut dyn Contestant,
        Seat::Bot(bot) => bot,
    }))?;
    let find = |solver: &Solver| Blunder::in_game(&solver.search(), &record.game, record.opening);
    record.blunders = judge.map(find).transpose()?;
    Ok((record, seats))
}

//! Plays a match, or every pairing of more than two contestants.

use connect4_arena::{Contestant, Tournament};
use console_io::Console;

use super::match_report::Report;
use super::{Arena, voids_the_run};
use crate::Error;

impl Arena {
    /// Plays `games` games between every two of `contestants`, from the openings of `seed`, and
    /// reports their ratings. The report of two contestants is that of a match, for the first.
    ///
    /// # Errors
    /// If a bot cannot be started or never gives a legal move, the console or the solver fails, or
    /// memory runs out. The games before that, or before an interrupt, are still reported.
    pub fn play_tournament(
        &self,
        console: &mut Console<'_>,
        contestants: Vec<&mut dyn Contestant>,
        games: usize,
        seed: u64,
    ) -> Result<(), Error> {
        let names = Vec::from_iter(contestants.iter().map(|c| c.label().to_owned()));
        // Each is lent anew, for no longer than the solver is.
        let contestants = contestants.into_iter().map(|c| c as _).collect();
        let mut tournament =
            Tournament::new(&self.solver, contestants, games, seed).with_blunders();
        if let Some(openings) = &self.openings {
            tournament = tournament.with_openings(openings.clone())?;
        }
        let (_, total) = tournament.schedule().progress();
        let outcome = console.watch(Some(total as u64), |report| {
            loop {
                self.interrupt.check()?;
                let (done, _) = tournament.schedule().progress();
                report(
                    done as u64,
                    format!("game {} of {total}", total.min(done + 1)),
                );
                if !tournament.play_next()? {
                    return Ok(());
                }
            }
        })?;
        if !outcome.as_ref().is_err_and(voids_the_run) {
            let report = Report {
                arena: self,
                schedule: tournament.schedule(),
                names,
                seed,
            };
            match self.json {
                true => report.write_json(outcome.is_ok(), console)?,
                false => report.print(console)?,
            }
        }
        console.flush()?;
        Ok(outcome?)
    }
}

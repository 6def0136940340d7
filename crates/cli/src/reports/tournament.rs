//! Plays a match, or every pairing of more than two players.

use std::io::{self, Write};
use std::sync::Arc;

use connect4_arena::{self as arena, Entrant, Field, SetAside};
use connect4_words::reports::{Run, blunders_text};
use console_io::Console;
use game_text::harmless;

use super::record::RecordFile;
use super::{Arena, voids_the_run, write_json};
use crate::Error;

impl Arena {
    /// Plays `games` games between every two of `entrants`, from the openings of `seed`, and
    /// reports their ratings. With only two entrants, it reports a match from the first one's point
    /// of view.
    ///
    /// # Errors
    /// If a bot is broken, the record, the console or the solver fails, or memory runs out. The
    /// games before that, or before an interrupt, are still reported. Among more than two entrants,
    /// a broken bot is set aside, and the error comes when the rest have played.
    pub fn play_tournament(
        &self,
        console: &mut Console<'_>,
        entrants: Vec<Entrant>,
        games: usize,
        seed: u64,
    ) -> Result<(), Error> {
        let mut record = self.record.as_deref().map(RecordFile::create).transpose()?;
        let (entered, is_match) = (entrants.len(), entrants.len() == 2);
        let mut field = Field::new(Arc::clone(&self.solver), entrants, seed).with_jobs(self.jobs);
        if let Some(openings) = &self.openings {
            field = field.with_openings(openings.clone())?;
        }
        // A ranking shows no blunders, and to find them takes longer than quick bots take to play.
        if is_match || self.json {
            field = field.with_blunders();
        }
        let tried = match is_match {
            true => Ok(Vec::new()),
            false => console.wait_for("Trying each bot", || field.set_aside_broken())?,
        };
        let set_aside = tried.as_ref().cloned().unwrap_or_default();
        // Name the broken bots now. The report may be hours away, and the user may prefer to mend
        // the table of players and start again.
        for SetAside { name, cause } in &set_aside {
            let _ = writeln!(
                io::stderr(),
                "proj2: {name:?} is set aside. {}",
                harmless(cause)
            );
        }

        let ranked = field.entrants().len();
        let (mut done, total) = (0, games * (ranked * ranked.saturating_sub(1) / 2));
        let outcome = console.watch(Some(total as u64), |report| {
            tried?;
            let show = |done: usize| {
                report(
                    done as u64,
                    format!("game {} of {total}", total.min(done + 1)),
                )
            };
            show(done);
            field.play(games, |names, game| -> Result<(), Error> {
                (record.iter_mut()).try_for_each(|record| record.add(names, game))?;
                done += 1;
                show(done);
                Ok(self.interrupt.check()?)
            })
        })?;
        let never_began =
            done == 0 && matches!(outcome, Err(Error::Arena(arena::Error::Start { .. })));
        if !never_began && !outcome.as_ref().is_err_and(voids_the_run) {
            let run = Run {
                schedule: field.schedule(),
                names: field.entrants().iter().map(Entrant::name).collect(),
                seed,
                openings: self.openings.as_deref(),
                complete: outcome.is_ok(),
            };
            match is_match {
                true => self.report_match(&run, console)?,
                false => self.report_ranking(&run, &set_aside, console)?,
            }
        }
        console.flush()?;
        outcome?;
        match set_aside.len() {
            0 => Ok(()),
            count => Err(Error::SetAside { count, entered }),
        }
    }

    /// Reports the only pairing of `run`.
    fn report_match(&self, run: &Run<'_>, console: &mut Console<'_>) -> Result<(), Error> {
        let pairing = &run.schedule.pairings()[0];
        let data = run.pairing(pairing, &self.solver)?;
        if self.json {
            return write_json(&data, console);
        }
        let (title, blunders) = ("A's plainest blunders", pairing.summary.plainest_blunders());
        let blunders = blunders_text(title, &blunders, &self.solver, console.palette())?;
        Ok(write!(console, "{data}{blunders}")?)
    }

    /// Reports the ratings of `run`, and the bots that were `set_aside`.
    fn report_ranking(
        &self,
        run: &Run<'_>,
        set_aside: &[SetAside],
        console: &mut Console<'_>,
    ) -> Result<(), Error> {
        let data = run.tournament(set_aside, &self.solver)?;
        match self.json {
            true => write_json(&data, console),
            false => Ok(write!(console, "{data}")?),
        }
    }
}

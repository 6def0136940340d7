//! The report of a match or a tournament, for people.

use connect4_arena::{Conclusion, Pairing, Schedule, Summary};
use connect4_core::Game;
use connect4_solver::Verdict;
use console_io::Console;
use game_text::{counted, harmless};

use super::{Arena, percent};
use crate::Error;

/// The most faults that are listed.
const LISTED_FAULTS: usize = 5;

/// What a report is made from.
pub(super) struct Report<'a> {
    pub(super) arena: &'a Arena,
    pub(super) schedule: &'a Schedule,
    pub(super) names: Vec<String>,
    pub(super) seed: u64,
}

impl Report<'_> {
    /// Prints it.
    pub(super) fn print(&self, console: &mut Console<'_>) -> Result<(), Error> {
        for (index, name) in self.names.iter().enumerate() {
            writeln!(console, "{}: {}", letter(index), harmless(name))?;
        }
        let games = self.games();
        let (count, openings, seed) = (counted(games, "game"), self.openings(), self.seed);
        console.say(format_args!(
            "{count} from {openings} with both colours (seed {seed})"
        ))?;
        match self.schedule.pairings() {
            _ if games == 0 => Ok(()),
            [pairing] => self.print_match(&pairing.summary, console),
            pairings => {
                self.print_ratings(console)?;
                print_pairings(pairings, console)?;
                self.print_repeats(console)?;
                self.print_faults(console)
            }
        }
    }

    /// The number of games, in all pairings.
    fn games(&self) -> usize {
        let pairings = self.schedule.pairings().iter();
        pairings.map(|pairing| pairing.summary.games().len()).sum()
    }

    /// What the games started from.
    fn openings(&self) -> String {
        let Some(given) = &self.arena.openings else {
            return "drawn openings, each".to_owned();
        };
        // The first pairing is never behind another.
        let used = (self.schedule.pairings().first())
            .map_or(0, |pairing| openings_used(given, &pairing.summary));
        match &given[..] {
            [only] if only.board().ply() == 0 => "the empty board,".to_owned(),
            [_] => "the given opening,".to_owned(),
            all if used == all.len() => format!("the {used} given openings, each"),
            all => format!("the first {used} of the {} given openings, each", all.len()),
        }
    }

    /// The result of the only pairing.
    fn print_match(&self, summary: &Summary, console: &mut Console<'_>) -> Result<(), Error> {
        let ([won, drawn, lost], [points, low, high]) = (results(summary), shares(summary));
        writeln!(console, "\nA won {won}, drew {drawn} and lost {lost}.")?;
        writeln!(
            console,
            "A's points: {points} (95 % interval: {low} to {high})"
        )?;
        console.say(match (summary.conclusion(), summary.repeats()) {
            (Conclusion::AIsStronger, _) => "The difference is clear: A is stronger.",
            (Conclusion::BIsStronger, _) => "The difference is clear: B is stronger.",
            (Conclusion::NotClear, 0) => {
                "The difference is not clear: it could be chance. More games narrow the interval."
            }
            (Conclusion::NotClear, 1..) => "The difference is not clear: it could be chance.",
        })?;
        self.print_repeats(console)?;

        writeln!(console, "\nMoves that threw away a win or a draw:")?;
        let counts = summary
            .blunders()
            .unwrap_or_default()
            .into_iter()
            .zip(summary.moves());
        for (who, (blunders, moves)) in ["A", "B"].into_iter().zip(counts) {
            let rate = percent(blunders as f64, moves as f64);
            writeln!(console, "  {who}: {rate} ({blunders} of {moves})")?;
        }
        self.print_faults(console)?;
        (self.arena).print_blunders(
            "A's plainest blunders",
            &summary.plainest_blunders(),
            console,
        )
    }

    /// The table of ratings, the highest first.
    fn print_ratings(&self, console: &mut Console<'_>) -> Result<(), Error> {
        let mut ratings = Vec::from_iter(self.schedule.ratings().into_iter().enumerate());
        ratings.sort_by(|(_, a), (_, b)| b.elo.total_cmp(&a.elo));
        writeln!(console, "\n  Elo   95 % interval  Player")?;
        for (index, rating) in ratings {
            let [elo, low, high] = [rating.elo, rating.interval.low, rating.interval.high]
                .map(|elo| elo.round() as i64);
            let (letter, name) = (letter(index), harmless(&self.names[index]));
            writeln!(
                console,
                "{elo:>+5}  {low:>+5} to {high:>+5}  {letter}: {name}"
            )?;
        }
        console.say("The ratings average 0. A lead of 200 expects 76 % of the points.")?;
        if self.schedule.has_unmeasured_gap() {
            console.say(
                "Some players took no point from any of the rest, so that gap may be wider \
                 than the intervals show.",
            )?;
        }
        Ok(())
    }

    /// Says how many games were no evidence, if any.
    fn print_repeats(&self, console: &mut Console<'_>) -> Result<(), Error> {
        let pairings = self.schedule.pairings().iter();
        let repeats: usize = pairings.map(|pairing| pairing.summary.repeats()).sum();
        if repeats > 0 {
            let different = self.games() - repeats;
            console.say(format_args!(
                "\n{} repeated an earlier one move for move, so only {different} count as \
                 evidence. Players that never vary need more openings.",
                counted(repeats, "game")
            ))?;
        }
        Ok(())
    }

    /// Lists the first games that were lost by a fault, with the cause and the position.
    fn print_faults(&self, console: &mut Console<'_>) -> Result<(), Error> {
        let (mut counts, mut lines, mut cause) = (vec![0; self.names.len()], Vec::new(), None);
        for pairing in self.schedule.pairings() {
            for (number, record) in (1_usize..).zip(pairing.summary.games()) {
                let Some(fault) = &record.fault else { continue };
                let loser = pairing.contestants[usize::from(record.result() == Verdict::Win)];
                counts[loser] += 1;
                cause.get_or_insert(fault.likely_cause());
                if lines.len() < LISTED_FAULTS {
                    let of = (self.names.len() > 2).then(|| format!(" of {}", title(pairing)));
                    let (of, who) = (of.unwrap_or_default(), letter(loser));
                    lines.push(format!(
                        "  Game {number}{of}, at {}: {who} {fault}.",
                        record.game
                    ));
                }
            }
        }
        let Some(cause) = cause else { return Ok(()) };
        let counts = (counts.iter().enumerate()).map(|(who, n)| format!("{n} by {}", letter(who)));
        Ok(console.say(format_args!(
            "\nGames lost by a fault: {}.\n{}\n  Likely cause of the first: {cause}.",
            Vec::from_iter(counts).join(", "),
            lines.join("\n")
        ))?)
    }
}

/// How many of the `given` openings the games of `summary` have started from.
pub(super) fn openings_used(given: &[Game], summary: &Summary) -> usize {
    given.len().min(summary.games().len().div_ceil(2))
}

/// The table of the results of each pairing that has played.
fn print_pairings(pairings: &[Pairing], console: &mut Console<'_>) -> Result<(), Error> {
    writeln!(
        console,
        "\nPairing    Won  Drawn   Lost   Points       95 % interval  Stronger"
    )?;
    for pairing in pairings.iter().filter(|p| !p.summary.games().is_empty()) {
        let (summary, title) = (&pairing.summary, title(pairing));
        let ([won, drawn, lost], [points, low, high]) = (results(summary), shares(summary));
        let stronger = match summary.conclusion() {
            Conclusion::AIsStronger => letter(pairing.contestants[0]),
            Conclusion::BIsStronger => letter(pairing.contestants[1]),
            Conclusion::NotClear => "not clear".to_owned(),
        };
        writeln!(
            console,
            "{title:<7}{won:>7}{drawn:>7}{lost:>7}{points:>9}{low:>9} to {high:>7}  {stronger}"
        )?;
    }
    Ok(())
}

/// The numbers of games that A won, drew and lost.
fn results(summary: &Summary) -> [usize; 3] {
    [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|result| summary.count(result))
}

/// A's share of the points, and the ends of its interval.
fn shares(summary: &Summary) -> [String; 3] {
    let (points, interval) = (summary.points().unwrap_or_default(), summary.interval());
    [points, interval.low, interval.high].map(|share| percent(share, 1.0))
}

/// `A-B`.
fn title(pairing: &Pairing) -> String {
    pairing.contestants.map(letter).join("-")
}

/// What the contestant with this `index` is called: `A` to `Z`, and after that its number.
fn letter(index: usize) -> String {
    (('A'..='Z').nth(index)).map_or_else(|| (index + 1).to_string(), String::from)
}

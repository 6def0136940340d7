//! The report of a match or a tournament, for people.

use std::fmt::{self, Display, Formatter};

use connect4_arena::{Conclusion, Interval};
use game_text::{counted, harmless, wrap};

use super::match_data::{MatchData, MatchFigures, OpeningsData, PlayerData, TournamentData};
use super::percent;

/// What the players are called in the table of pairings. A larger field, whose table would have 36
/// rows or more, gets none.
const LETTERS: [char; 8] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

impl Display for MatchData<'_> {
    /// Writes the report, in whole lines.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [a, b] = [&self.a, &self.b].map(|seat| harmless(&seat.player.name));
        writeln!(f, "A: {a}\nB: {b}")?;
        let (figures, only) = (&self.figures, std::slice::from_ref(self));
        if write_heading(only, self.seed, f)? == 0 {
            return Ok(());
        }
        let ([wins, draws, losses], [points, low, high]) = (figures.counts(), figures.shares());
        writeln!(f, "\nA won {wins}, drew {draws} and lost {losses}.")?;
        writeln!(f, "A's points: {points} (95 % interval: {low} to {high})")?;
        say(
            f,
            match (figures.conclusion(), figures.repeats) {
                (Conclusion::AIsStronger, _) => "The difference is clear: A is stronger.",
                (Conclusion::BIsStronger, _) => "The difference is clear: B is stronger.",
                (Conclusion::NotClear, 0) => {
                    "The difference is not clear: it could be chance. More games narrow the interval."
                }
                (Conclusion::NotClear, 1..) => "The difference is not clear: it could be chance.",
            },
        )?;
        write_repeats(only, f)?;
        if let [Some(a), Some(b)] = [&self.a, &self.b].map(|seat| seat.blunders.zip(seat.moves)) {
            writeln!(f, "\nMoves that threw away a win or a draw:")?;
            for (who, (blunders, moves)) in [("A", a), ("B", b)] {
                let rate = percent(blunders as f64, moves as f64);
                writeln!(f, "  {who}: {rate} ({blunders} of {moves})")?;
            }
        }
        write_faults([("A", &self.a.player), ("B", &self.b.player)], f)
    }
}

impl Display for TournamentData<'_> {
    /// Writes the report, in whole lines.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if write_heading(&self.pairings, self.seed, f)? > 0 {
            let has_table = self.ratings.len() <= LETTERS.len();
            self.write_ratings(has_table, f)?;
            if has_table {
                self.write_pairings(f)?;
            }
            write_repeats(&self.pairings, f)?;
            write_faults(
                self.ratings
                    .iter()
                    .map(|row| (&*row.player.name, &row.player)),
                f,
            )?;
        }
        if !self.set_aside.is_empty() {
            writeln!(f, "\nSet aside, and not ranked:")?;
        }
        for bot in self.set_aside {
            say(
                f,
                format!("  {}\n    {}", harmless(&bot.name), harmless(&bot.cause)),
            )?;
        }
        Ok(())
    }
}

impl TournamentData<'_> {
    /// The table of ratings, the highest first.
    fn write_ratings(&self, with_letters: bool, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::from_iter(self.ratings.iter().enumerate());
        rows.sort_by(|(_, a), (_, b)| b.rating.elo.total_cmp(&a.rating.elo));
        writeln!(f, "\n  Elo   95 % interval  Player")?;
        for (index, row) in rows {
            let [low, high] = row.rating.interval;
            let [elo, low, high] = [row.rating.elo, low, high].map(|elo| elo.round() as i64);
            write!(f, "{elo:>+5}  {low:>+5} to {high:>+5}  ")?;
            if with_letters {
                write!(f, "{}: ", LETTERS[index])?;
            }
            writeln!(f, "{}", harmless(&row.player.name))?;
        }
        say(
            f,
            "The ratings average 0. A lead of 200 expects 76 % of the points.",
        )?;
        if self.has_unmeasured_gap {
            say(
                f,
                "Some players took no point from any of the rest, so that gap may be wider than \
                 the intervals show.",
            )?;
        }
        Ok(())
    }

    /// The table of the results of each pairing that has played.
    fn write_pairings(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let letters = &LETTERS[..self.ratings.len()];
        let pairs = (letters.iter()).flat_map(|a| letters.iter().map(move |b| (a, b)));
        writeln!(
            f,
            "\nPairing    Won  Drawn   Lost   Points       95 % interval  Stronger"
        )?;
        for ((a, b), MatchData { figures, .. }) in pairs.filter(|(a, b)| a < b).zip(&self.pairings)
        {
            if figures.games() == 0 {
                continue;
            }
            let ([wins, draws, losses], [points, low, high]) = (figures.counts(), figures.shares());
            let stronger: &dyn Display = match figures.conclusion() {
                Conclusion::AIsStronger => a,
                Conclusion::BIsStronger => b,
                Conclusion::NotClear => &"not clear",
            };
            writeln!(
                f,
                "{a}-{b}{wins:>11}{draws:>7}{losses:>7}{points:>9}{low:>9} to {high:>7}  {stronger}"
            )?;
        }
        Ok(())
    }
}

impl MatchFigures {
    /// The numbers of games that A won, drew and lost.
    fn counts(&self) -> [usize; 3] {
        [self.wins, self.draws, self.losses]
    }

    /// The number of games.
    fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// A's share of the points, and the ends of its interval.
    fn shares(&self) -> [String; 3] {
        let [low, high] = self.interval;
        [self.points.unwrap_or_default(), low, high].map(|share| percent(share, 1.0))
    }

    /// Who is stronger, if that is clear.
    fn conclusion(&self) -> Conclusion {
        let [low, high] = self.interval;
        Interval { low, high }.into()
    }
}

/// Says how many games `pairings` have played, and from what. Returns that number.
fn write_heading(
    pairings: &[MatchData<'_>],
    seed: u64,
    f: &mut Formatter<'_>,
) -> Result<usize, fmt::Error> {
    let given = pairings
        .iter()
        .filter_map(|pairing| pairing.openings.as_ref());
    let openings = match given.max_by_key(|openings| openings.used) {
        None => "drawn openings, each".to_owned(),
        Some(only) if only.is_empty_board => "the empty board,".to_owned(),
        Some(OpeningsData { given: 1, .. }) => "the given opening,".to_owned(),
        Some(all) if all.used == all.given => format!("the {} given openings, each", all.used),
        Some(OpeningsData { given, used, .. }) => {
            format!("the first {used} of the {given} given openings, each")
        }
    };
    let games = pairings.iter().map(|pairing| pairing.figures.games()).sum();
    let count = counted(games, "game");
    say(
        f,
        format!("{count} from {openings} with both colours (seed {seed})"),
    )?;
    Ok(games)
}

/// Says how many games of `pairings` repeated an earlier game and so add no evidence, if any did.
fn write_repeats(pairings: &[MatchData<'_>], f: &mut Formatter<'_>) -> fmt::Result {
    let figures = pairings.iter().map(|pairing| &pairing.figures);
    let repeats = figures.clone().map(|figures| figures.repeats).sum();
    if repeats == 0 {
        return Ok(());
    }
    let different = figures.map(MatchFigures::games).sum::<usize>() - repeats;
    say(
        f,
        format!(
            "\n{} repeated an earlier one move for move, so only {different} count as evidence. \
         Players that never vary need more openings.",
            counted(repeats, "game")
        ),
    )
}

/// Gives the count and the first cause for each of `players` that lost games by a fault.
fn write_faults<'a>(
    players: impl IntoIterator<Item = (&'a str, &'a PlayerData)>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let mut title = "\nGames lost by a fault:\n";
    for (name, player) in players {
        let Some(first) = &player.first_fault else {
            continue;
        };
        writeln!(
            f,
            "{}  {}: {}",
            std::mem::take(&mut title),
            harmless(name),
            player.faults
        )?;
        let cause = (first.likely_cause.as_ref()).map(|cause| format!(" Likely cause: {cause}."));
        let (position, fault, cause) = (&first.position, &first.fault, cause.unwrap_or_default());
        say(
            f,
            format!("    In the first, at {position}, it {fault}.{cause}"),
        )?;
    }
    Ok(())
}

/// Writes `prose` and a newline, wrapped to fit the screen.
fn say(f: &mut Formatter<'_>, prose: impl AsRef<str>) -> fmt::Result {
    writeln!(f, "{}", wrap(prose.as_ref()))
}

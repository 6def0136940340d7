//! Plays the repertoire against each opponent, to find out what knowing each line is worth.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use connect4_core::{Column, Game, Side, Strategy};
use connect4_solver::{Card, Level, Opponent, Solver, Variation};

use crate::Result;
use crate::draft::Draft;

/// For each line, the extra share of games that a learner wins by knowing its last card as well as
/// the earlier ones. A line is O's replies up to that card. `None` stands for knowing nothing.
pub(super) type Gains = BTreeMap<Option<Vec<Column>>, f64>;

/// The gains against an opponent who picks evenly among the longest defences. The learner wins only
/// by knowing a whole line, up to its plan.
pub(super) fn against_longest(solver: &Solver) -> Result<Gains> {
    let (mut gains, mut open) = (Gains::new(), vec![(Vec::new(), 1.0)]);
    while let Some((replies, chance)) = open.pop() {
        let last = variation(&replies)?.cards()[replies.len()].clone();
        if last.rule.is_some() {
            *gains.entry(Some(leftmost(&replies)?)).or_default() += chance;
            continue;
        }
        let scores = solver.analyze(&last.game.board().play(last.column)?)?;
        let each = chance / scores.best_columns().count() as f64;
        open.extend((scores.best_columns()).map(|reply| ([&replies[..], &[reply]].concat(), each)));
    }
    Ok(gains)
}

/// The gains against `level` in the games of `seeds`, for a learner who plays as `medium` from the
/// first position that they do not know.
pub(super) fn against_level(
    solver: &Arc<Solver>,
    draft: &mut Draft,
    level: Level,
    seeds: Range<u64>,
) -> Result<Gains> {
    let (mut gains, games) = (Gains::new(), (seeds.end - seeds.start) as f64);
    for seed in seeds {
        let player = |level| Opponent::new(level, seed).with_solver(Arc::clone(solver));
        let (mut learner, mut opponent) = (player(Level::Medium), player(level));
        let replies = draft.recall(format!("replies {level} {seed}"), || replies(&mut opponent))?;
        let wins = draft.recall(format!("wins {level} {seed}"), || {
            wins(&replies, &mut learner, &mut opponent)
        })?;
        let (line, mut before) = (leftmost(&replies)?, 0.0);
        for (known, is_won) in wins.into_iter().enumerate() {
            let line = known.checked_sub(1).map(|replies| line[..replies].to_vec());
            *gains.entry(line).or_default() += (f64::from(is_won) - before) / games;
            before = f64::from(is_won);
        }
    }
    Ok(gains)
}

/// The replies of `opponent` to the repertoire, up to the last position that the repertoire has.
fn replies(opponent: &mut Opponent) -> Result<Vec<Column>> {
    let (mut card, mut replies) = (Card::at(&Game::new()), Vec::new());
    while let Some(last) = card.filter(|card| card.rule.is_none()) {
        let reply = opponent.choose(&last.game.board().play(last.column)?);
        card = reply.and_then(|reply| last.next(reply));
        replies.extend(reply.filter(|_| card.is_some()));
    }
    Ok(replies)
}

/// Whether X wins the game of `replies`, for each number of cards that it may know. Item `k` is for
/// a learner who knows only the first `k` cards.
fn wins(replies: &[Column], learner: &mut Opponent, opponent: &mut Opponent) -> Result<Vec<bool>> {
    let mut wins = vec![true];
    for card in variation(replies)?.cards().iter().rev() {
        let mut board = card.game.board();
        // A learner who finds the move without knowing it plays the same game.
        if learner.choose(&board) == Some(card.column) && card.rule.is_none() {
            wins.insert(0, wins[0]);
            continue;
        }
        while let Some(column) = match board.side_to_move() {
            Side::X => learner.choose(&board),
            Side::O => opponent.choose(&board),
        } {
            board = board.play(column)?;
        }
        wins.insert(0, board.status().winner() == Some(Side::X));
    }
    Ok(wins)
}

/// The variation with these `replies`.
pub(super) fn variation(replies: &[Column]) -> Result<Variation> {
    Ok(Variation::with_replies(replies).ok_or("a line leaves the repertoire")?)
}

/// The line of `replies`, normalised so that mirror images give the same line: where two replies
/// lead to mirrored positions, O plays the left one.
fn leftmost(replies: &[Column]) -> Result<Vec<Column>> {
    let cards = variation(replies)?.cards().to_vec();
    let (mut last, mut line) = (cards[0].clone(), Vec::new());
    for card in &cards[1..] {
        let mut choices = Column::ALL
            .into_iter()
            .filter_map(|c| Some((c, last.next(c)?)));
        let same = choices.find(|(_, next)| next.position() == card.position());
        let (reply, next) = same.ok_or("a line has no mirror image")?;
        line.push(reply);
        last = next;
    }
    Ok(line)
}

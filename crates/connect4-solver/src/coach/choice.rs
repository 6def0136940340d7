//! Finds the reason for a move by comparing it with the other moves. `advice.rs` adds the reasons
//! that need a plan.

use connect4_core::{Board, Cell, Column, Columns};

use super::hint::hint;
use super::key_cell::KeyCell;
use super::mistake::VISIBLE_WIN;
use super::reason::{Alternative, Reason};
use super::tactic::Tactic;
use super::victory::Victory;
use crate::driver::Query;
use crate::level::evaluation;
use crate::plan::finish::{closing_threats, playable_threats};
use crate::search::analyze;
use crate::{Analysis, Score, SolveError, Verdict};

/// How many of the other moves count as natural, that is, as moves that a person would likely play.
/// They are the first of [`Choice::safe_others`].
const NATURAL_MOVES: usize = 2;

/// A move among its alternatives.
pub(super) struct Choice {
    pub(super) board: Board,
    child: Board,
    pub(super) scores: Analysis,
    pub(super) column: Column,
    pub(super) score: Score,
    pub(super) best: Score,
    /// A best reply, unless the move ends the game.
    pub(super) reply: Option<Column>,
}

impl Choice {
    /// The move `column` on `board`, if it can be played.
    pub(super) fn of(
        query: &mut Query,
        board: &Board,
        column: Column,
    ) -> Result<Option<Self>, SolveError> {
        let Ok(child) = board.play(column) else {
            return Ok(None);
        };
        let scores = analyze(query, board)?;
        let reply = hint(query, &child)?.map(|(reply, _)| reply);
        Ok(scores
            .get(column)
            .zip(scores.best())
            .map(|(score, best)| Self {
                board: *board,
                child,
                scores,
                column,
                score,
                best,
                reply,
            }))
    }

    /// The moves that keep the position's result.
    pub(super) fn keepers(&self) -> Columns {
        let keeps = |(_, score): &(Column, Score)| score.verdict() == self.best.verdict();
        self.scores
            .iter()
            .filter(keeps)
            .map(|(column, _)| column)
            .collect()
    }

    /// The plainest reason that needs no plan. `sequel` is as in [`tactic`](Self::tactic).
    pub(super) fn reason(
        &self,
        query: &mut Query,
        sequel: &[Column],
    ) -> Result<Reason, SolveError> {
        match self.tactic(query, sequel)? {
            Some(reason) => Ok(reason),
            None => self.positional(query),
        }
    }

    /// The reason for the move, if it is a tactic or a forced block. In a review, `sequel` has the
    /// moves that followed in the game, for as long as they were best. A tactic follows them where
    /// it can, as the player will recognise the line that was played.
    pub(super) fn tactic(
        &self,
        query: &mut Query,
        sequel: &[Column],
    ) -> Result<Option<Reason>, SolveError> {
        let (board, column, score, best) = (&self.board, self.column, self.score, self.best);
        let missed = match score < best {
            true => Tactic::find(query, board, best, &[])?,
            false => None,
        };
        if missed
            .as_ref()
            .is_some_and(|t| t.moves() <= VISIBLE_WIN.into())
        {
            return Ok(missed.map(Reason::Misses));
        }
        if let Some(tactic) = Tactic::find(query, board, score, &[column])? {
            return Ok(Some(Reason::Wins(tactic)));
        }
        if let Some(tactic) = self.allowed_tactic(query, sequel)? {
            return Ok(Some(Reason::Loses(tactic)));
        }
        let blocks = board.winning_moves(!board.side_to_move()).contains(column);
        Ok(match missed {
            Some(tactic) => Some(Reason::Misses(tactic)),
            None if blocks => Some(Reason::Blocks),
            None if score.verdict() == best.verdict() => self.stopped_tactic(query)?,
            None => None,
        })
    }

    /// The tactic that the move allows.
    fn allowed_tactic(
        &self,
        query: &mut Query,
        sequel: &[Column],
    ) -> Result<Option<Tactic>, SolveError> {
        // If the move left a threat unblocked, show that four, and not one that the move made
        // playable.
        let unblocked = playable_threats(&self.board, self.child.side_to_move()).iter();
        let unblocked = unblocked
            .map(|cell| cell.column)
            .find(|&c| c != self.column);
        let start = unblocked.map_or(sequel.to_vec(), |column| vec![column]);
        let played = match start.is_empty() {
            true => None,
            false => Tactic::find_long(query, &self.child, self.score, &start)?,
        };
        match played {
            Some(tactic) if tactic.is_short() => Ok(Some(tactic)),
            _ => Ok(Tactic::find(query, &self.child, self.score, &[])?.or(played)),
        }
    }

    /// The tactic that the move stops, if most of the other safe moves allow one.
    fn stopped_tactic(&self, query: &mut Query) -> Result<Option<Reason>, SolveError> {
        let (mut safe, mut allowed) = (0, Vec::new());
        for (other, child, score) in self.safe_others() {
            safe += 1;
            if score < self.score
                && let Some(tactic) = Tactic::find(query, &child, score, &[])?
            {
                allowed.push(Reason::Stops { other, tactic });
            }
        }
        let is_most = 2 * allowed.len() > safe;
        Ok(allowed.into_iter().next().filter(|_| is_most))
    }

    /// The reason, where there is no tactic.
    pub(super) fn positional(&self, query: &mut Query) -> Result<Reason, SolveError> {
        let (board, column, keepers) = (&self.board, self.column, self.keepers());
        if !keepers.contains(column) {
            if let Some(threat) = self.wasted_threat(query)? {
                return Ok(Reason::WastesThreat(threat));
            }
            if let Some(key) = KeyCell::find(query, board, column, self.score, &keepers)? {
                return Ok(Reason::GivesKeyCell(key));
            }
        }
        if let Some(winner) = self.score.winner()
            && let Some(victory) = Victory::foreseen(query, board, column, winner)?
        {
            return Ok(Reason::ClosedColumn(victory));
        }
        match keepers.contains(column) {
            true => self.contrast(query),
            false => Ok(Reason::Deep(None)),
        }
    }

    /// The side's own threat just above the move, if a best line would have won by it.
    fn wasted_threat(&self, query: &mut Query) -> Result<Option<Cell>, SolveError> {
        let us = self.board.side_to_move();
        let mut own = closing_threats(&self.board, us).iter();
        let (Some(threat), Some(best), Verdict::Win) = (
            own.find(|threat| threat.column == self.column),
            self.scores.best_columns().next(),
            self.best.verdict(),
        ) else {
            return Ok(None);
        };
        let victory = Victory::foreseen(query, &self.board, best, us)?;
        Ok(victory.and_then(|victory| victory.cells().contains(threat).then_some(threat)))
    }

    /// The reason for a move that keeps the result, found by contrasting it with a natural move
    /// that throws the result away.
    fn contrast(&self, query: &mut Query) -> Result<Reason, SolveError> {
        let keepers = self.keepers();
        let mut natural = self.safe_others().take(NATURAL_MOVES);
        let Some((column, child, score)) = natural.find(|other| !keepers.contains(other.0)) else {
            return Ok(Reason::Deep(None));
        };
        let tactic = Tactic::find(query, &child, score, &[])?;
        let reply = match &tactic {
            Some(tactic) => tactic.line.first().copied(),
            None => hint(query, &child)?.map(|(reply, _)| reply),
        };
        let Some(other) = reply.map(|reply| Alternative {
            column,
            score,
            reply,
            tactic,
        }) else {
            return Ok(Reason::Deep(None));
        };
        let is_key = keepers.len() == 1
            && other.reply == self.column
            && KeyCell::find(query, &self.board, column, score, &keepers)?.is_some();
        Ok(match is_key {
            true => Reason::TakesKeyCell(other),
            false => Reason::Deep(Some(other)),
        })
    }

    /// The other moves that do not lose at once, with their boards and scores. The most natural
    /// comes first: they are ranked as by a player who looks no further than the reply.
    fn safe_others(&self) -> impl Iterator<Item = (Column, Board, Score)> {
        let other = |column| {
            Some((
                column,
                self.board.play(column).ok()?,
                self.scores.get(column)?,
            ))
        };
        let columns = Column::CENTRE_FIRST
            .into_iter()
            .filter(|&c| c != self.column);
        let mut others: Vec<_> = columns.filter_map(other).collect();
        others.retain(|(_, child, _)| child.winning_moves(child.side_to_move()).is_empty());
        others.sort_by_cached_key(|(_, child, _)| evaluation::value(child, 1));
        others.into_iter()
    }
}

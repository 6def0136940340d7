//! Where a game was lost, and what a better move would have done.

use std::cmp::Reverse;

use connect4_core::{Board, Cell, Cells, Column, Side};

use super::mistake::Mistake;
use super::reason::Reason;
use super::reviewed_move::ReviewedMove;
use super::tactic::{LONG_MOVES, Tactic};
use super::victory::Victory;
use crate::driver::Query;
use crate::plan::finish::after;
use crate::{Analysis, Score, SolveError, Verdict};

/// The fewest moves by which a mistake must hasten a loss to be the lesson.
const MIN_HASTE: i8 = 3;
/// As [`MIN_HASTE`], where the mistake allows a tactic that is too long to check move by move.
const MIN_LONG_HASTE: i8 = 5;

/// The move to play in place of a lesson's mistake, from
/// [`Review::correction`](super::Review::correction).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Correction {
    /// The move, which is one of the mistake's better ones.
    pub column: Column,
    /// The score of playing it.
    pub score: Score,
    /// What it does, if something short shows that.
    pub effect: Option<Effect>,
    /// The cell that the mistake let the winner take on the next move, if it is part of a four that
    /// decided the game.
    pub gift: Option<Cell>,
}

/// What a [`Correction`] does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// It starts this tactic.
    Wins(Tactic),
    /// It takes this cell, which the other side needs in order to punish the mistake.
    Takes(Cell),
    /// It makes or keeps a threat that goes on to win with best play, as this victory shows.
    Builds(Victory),
    /// It leaves this cell out of reach, which the mistake made playable.
    Withholds(Cell),
}

/// The [lesson](super::Review::lesson) for `learner` of a game with these `moves`, `visible`
/// mistakes and `victory`.
pub(super) fn lesson(
    query: &mut Query,
    moves: &[ReviewedMove],
    visible: &[Mistake],
    victory: Option<&Victory>,
    learner: Side,
) -> Result<Option<(Mistake, Correction)>, SolveError> {
    let defeat = victory.filter(|victory| victory.side != learner);
    let has_thrown = |turn: &ReviewedMove| turn.side() == learner && !turn.quality().keeps_result();
    let last_seen = (visible.iter().map(|mistake| &mistake.turn))
        .rfind(|turn| turn.side() == learner)
        .filter(|_| defeat.is_none() && !moves.iter().any(has_thrown));

    for (index, turn) in moves.iter().enumerate().rev() {
        let later = &moves[index + 1..];
        let is_settled = has_thrown(turn) || Some(turn) == last_seen;
        let is_candidate = is_settled || defeat.is_some_and(|v| hastened(turn, later, v.side));
        if is_candidate
            && let Some((mut mistake, scores)) = Mistake::of(query, turn, later)?
            && (is_settled || defeat.is_some_and(|defeat| is_punished(&mistake, defeat)))
        {
            if turn.quality().keeps_result() {
                // The mistake kept the result, as every move does in a lost position. So a better
                // move must score clearly higher, or be a best one.
                let enough = (turn.score().value() + MIN_HASTE).min(turn.score_before().value());
                let better = scores.iter().filter(|(_, score)| score.value() >= enough);
                mistake.better = better.map(|(column, _)| column).collect();
            }
            let gift = (defeat.zip(later.first())).and_then(|(v, reply)| gift(&mistake, reply, v));
            let correction = correction(query, &mistake, &scores, gift)?;
            return Ok(correction.map(|correction| (mistake, correction)));
        }
    }
    Ok(None)
}

/// Whether `turn` brought a loss much nearer, and `winner` kept it near in all the `later` moves.
fn hastened(turn: &ReviewedMove, later: &[ReviewedMove], winner: Side) -> bool {
    let is_near =
        |score: Score| score.winner() == Some(winner) && score.moves_to_win() <= Some(LONG_MOVES);
    turn.side() != winner
        && haste(turn) >= MIN_HASTE
        && is_near(turn.score())
        && later.iter().all(|turn| is_near(turn.score()))
}

/// Whether `mistake` allowed a tactic. A long tactic counts only if the mistake hastened the loss
/// by [`MIN_LONG_HASTE`] moves or more, and its finish shares a threat with the game's actual
/// `defeat`.
fn is_punished(mistake: &Mistake, defeat: &Victory) -> bool {
    let Reason::Loses(tactic) = &mistake.reason else {
        return false;
    };
    let is_shown = !(tactic.finish.cells() & defeat.cells()).is_empty();
    tactic.is_short() || is_shown && haste(&mistake.turn) >= MIN_LONG_HASTE
}

/// The number of moves by which `turn` hastened a loss.
fn haste(turn: &ReviewedMove) -> i8 {
    turn.score_before().value() - turn.score().value()
}

/// The cell of `reply`, if that punished `mistake` and is in a four that decided the `defeat`.
///
/// A cell is not blamed just because the winner used it. It must be the mistake's key cell, or else
/// every better move must take the cell or prevent the threat that `reply` made with it.
fn gift(mistake: &Mistake, reply: &ReviewedMove, defeat: &Victory) -> Option<Cell> {
    let (board, cell) = (
        mistake.turn.board_before(),
        reply.board_after().top(reply.played())?,
    );
    let threat = defeat.threats.iter().find(|t| t.four.contains(cell))?;
    let denies = |column| {
        let prevents =
            |(_, next): (_, Board)| !next.threat_cells(defeat.side).contains(threat.cell);
        board.landing(column) == Some(cell)
            || threat.since == Some(reply.number())
                && after(&board, &[column]).children().all(prevents)
    };
    let is_key = matches!(mistake.reason, Reason::GivesKeyCell(key) if key.cells().contains(cell));
    let punishes = reply.score().winner() == Some(defeat.side);
    (punishes && (is_key || mistake.better.clone().all(denies))).then_some(cell)
}

/// Chooses among the better moves of `mistake`: first by the plainest effect, and then by score.
fn correction(
    query: &mut Query,
    mistake: &Mistake,
    scores: &Analysis,
    gift: Option<Cell>,
) -> Result<Option<Correction>, SolveError> {
    let (board, needed) = (mistake.turn.board_before(), needed(&mistake.reason, gift));
    let opened = (mistake.turn.board_after().landing(mistake.turn.played()))
        .filter(|&cell| needed.contains(cell));
    let is_tactic = matches!(mistake.reason, Reason::Loses(_));
    let mut corrections = Vec::new();
    for column in Column::CENTRE_FIRST {
        let Some(score) = scores
            .get(column)
            .filter(|_| mistake.better.contains(column))
        else {
            continue;
        };
        // If the mistake allowed a tactic, what matters is how this move stops it, and not how the
        // game may end.
        let effect = effect(query, &board, column, score, needed)?
            .filter(|effect| !(is_tactic && matches!(effect, Effect::Builds(_))));
        corrections.push(Correction {
            column,
            score,
            effect: effect.or(opened.map(Effect::Withholds)),
            gift,
        });
    }
    Ok(corrections.into_iter().min_by_key(|correction| {
        let rank = match correction.effect {
            Some(Effect::Wins(_)) => 0,
            Some(Effect::Takes(_)) => 1,
            Some(Effect::Builds(_)) => 2,
            _ => 3,
        };
        (rank, Reverse(correction.score.value()))
    }))
}

/// The cells that the other side needs in order to punish a mistake with this `reason`.
fn needed(reason: &Reason, gift: Option<Cell>) -> Cells {
    match reason {
        Reason::Loses(tactic) => {
            let fours = tactic.threats().into_iter().flat_map(|threat| threat.four);
            fours.chain(tactic.board.landing(tactic.line[0])).collect()
        }
        Reason::GivesKeyCell(key) => key.cells(),
        _ => gift.into_iter().collect(),
    }
}

/// The effect of playing `column`, which has this `score`, on `board`. `needed` has the cells that
/// the other side needs in order to punish the mistake.
fn effect(
    query: &mut Query,
    board: &Board,
    column: Column,
    score: Score,
    needed: Cells,
) -> Result<Option<Effect>, SolveError> {
    if let Some(tactic) = Tactic::find(query, board, score, &[column])? {
        return Ok(Some(Effect::Wins(tactic)));
    }
    let taken = board.landing(column).filter(|&cell| needed.contains(cell));
    if taken.is_some() || score.verdict() != Verdict::Win {
        return Ok(taken.map(Effect::Takes));
    }
    let victory = Victory::foreseen(query, board, column, board.side_to_move())?;
    Ok(victory.map(Effect::Builds))
}

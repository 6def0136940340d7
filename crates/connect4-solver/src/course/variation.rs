//! Games along the repertoire.

use std::collections::HashSet;

use connect4_core::{Board, Column, Game};

use super::card::Card;
use crate::plan::repertoire::Repertoire;

/// One game that follows the repertoire. It ends where a plan starts, or at a position whose
/// continuations are left to other variations.
///
/// ```
/// use connect4_solver::Variation;
///
/// let variations = Variation::all_from(&"43".parse()?)?;
/// assert!(variations.iter().all(|v| v.cards()[0].game.to_string() == "43"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variation(Vec<Card>);

/// Why no variation goes on from an opening.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpeningError {
    /// The opening goes past the end of the repertoire. The fields are the game at which a plan
    /// starts, and the plan's first move.
    #[error("the repertoire ends at {0}, with a plan that starts with {1}; drill that position")]
    PastPlan(Game, Column),
    /// X leaves the repertoire in the opening. The fields are the game before that move, and the
    /// move that the repertoire plays instead.
    #[error("that is not in the repertoire, which at {0} plays {1}")]
    OffRepertoire(Game, Column),
    /// The opening follows the repertoire to a quick win, or is a board that it does not have.
    #[error(
        "the repertoire has no such position; it leaves out those where X wins within two moves"
    )]
    NotListed,
}

impl Variation {
    /// The variation from the empty board in which O plays `replies`, if the repertoire has it.
    pub fn with_replies(replies: &[Column]) -> Option<Self> {
        let mut cards = vec![Card::at(&Game::new())?];
        for &reply in replies {
            cards.push(cards.last()?.next(reply)?);
        }
        Some(Self(cards))
    }

    /// Variations that between them have every position of the repertoire from `opening` on,
    /// against any defence. Either side may be to move.
    ///
    /// # Errors
    /// If there is none.
    pub fn all_from(opening: &Game) -> Result<Vec<Self>, OpeningError> {
        let variations = Self::covering(opening, |_| true);
        match variations.is_empty() {
            true => Err(why_none(opening.clone())),
            false => Ok(variations),
        }
    }

    /// As [`all_from`](Self::all_from), with the positions of the course only. There may be none.
    pub fn in_course_from(opening: &Game) -> Vec<Self> {
        Self::covering(opening, Card::is_in_course)
    }

    /// Variations that between them have the `wanted` cards from `opening` on.
    fn covering(opening: &Game, wanted: fn(&Card) -> bool) -> Vec<Self> {
        let leads_here = |game: &Game, column| {
            let child = game.board().play(column);
            child.is_ok_and(|child| child.canonical() == opening.board().canonical())
        };
        let mut entries = Repertoire::built_in().entries().iter();
        let starts = match entries.any(|e| e.rule.is_none() && leads_here(&e.game, e.column)) {
            true => Vec::from_iter(Column::CENTRE_FIRST.into_iter().filter_map(|reply| {
                let mut game = opening.clone();
                game.play(reply).ok().and_then(|()| Card::at(&game))
            })),
            false => Vec::from_iter(Card::at(opening)),
        };
        let (mut variations, mut seen) = (Vec::new(), HashSet::new());
        for card in starts {
            cover(vec![card], wanted, &mut seen, &mut variations);
        }
        variations
    }

    /// X's turns, of which there is at least one.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// Those of its cards that have something to remember.
    pub fn to_learn(&self) -> impl Iterator<Item = &Card> {
        self.0.iter().filter(|card| card.needs_learning())
    }
}

/// Adds to `variations` those that start with `cards`, go through `wanted` cards only, and end in a
/// position that is not yet `seen`.
fn cover(
    cards: Vec<Card>,
    wanted: fn(&Card) -> bool,
    seen: &mut HashSet<Board>,
    variations: &mut Vec<Variation>,
) {
    let (last, before) = (&cards[cards.len() - 1], variations.len());
    if !wanted(last) || !seen.insert(last.position()) {
        return;
    }
    for next in Column::CENTRE_FIRST
        .into_iter()
        .filter_map(|reply| last.next(reply))
    {
        cover([&cards[..], &[next]].concat(), wanted, seen, variations);
    }
    if variations.len() == before {
        variations.push(Variation(cards));
    }
}

/// Why the repertoire does not go on from `game`.
fn why_none(mut game: Game) -> OpeningError {
    while let Some(played) = game.undo() {
        let Some(card) = Card::at(&game) else {
            continue;
        };
        let [own, listed] =
            [played, card.column].map(|c| game.board().play(c).map(|b| b.canonical()));
        return match card.rule {
            Some(_) => OpeningError::PastPlan(game, card.column),
            None if own != listed => OpeningError::OffRepertoire(game, card.column),
            None => break,
        };
    }
    OpeningError::NotListed
}

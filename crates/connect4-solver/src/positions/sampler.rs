//! Different unfinished positions from varied play, for training sets and tests.

use std::collections::{HashSet, TryReserveError};
use std::ops::RangeInclusive;

use connect4_core::{Board, Column, Game};

use super::HeldOut;
use crate::random::Random;

/// After this many random games in a row have ended in positions that were already given, few
/// positions with that number of discs are left. The sampler then lists them all.
const PATIENCE: usize = 100;

/// For each kind of game, the percentage of its moves that take care not to allow a four.
const CARE: [usize; 4] = [50, 90, 100, 100];

/// Games that end in different unfinished positions, until there is no other to be had.
///
/// None is a [`HeldOut`] position or the mirror image of one, so a model that learns from these
/// is never graded on what it has seen.
///
/// Each number of discs is as likely as the next, while it has positions left. The play is random:
/// careless in some games and careful in most, and in half of them drawn to the centre. Memory
/// grows by 10 to 20 bytes a position. A later release may play a seed differently.
///
/// ```
/// use connect4_solver::RandomPositions;
///
/// assert!(RandomPositions::new(7, 8..=20).take(100).all(|game| game.moves().len() >= 8));
/// assert_eq!(RandomPositions::new(7, 2..=2).count(), 49);
/// ```
#[derive(Clone, Debug)]
pub struct RandomPositions {
    random: Random,
    /// Each number of discs that may have positions left, with the record that prevents repeats.
    sizes: Vec<(usize, Kept)>,
    /// How many of the latest positions have failed a [`Filter`](super::Filter).
    pub(super) rejected: usize,
}

/// What keeps the positions of one size from being given twice.
#[derive(Clone, Debug)]
enum Kept {
    /// The keys of the positions that have been given, or are held out.
    Given(HashSet<u64>),
    /// The positions that have not been given yet. This replaces `Given` once few are left.
    Left(Vec<Board>),
}

impl RandomPositions {
    /// The positions of `seed` whose number of discs is in `discs`.
    pub fn new(seed: u64, discs: RangeInclusive<usize>) -> Self {
        let held_out = HeldOut::ALL.into_iter().flat_map(HeldOut::games);
        let both_ways = held_out.flat_map(|game| [game.board(), game.board().mirror()]);
        Self::without(&Vec::from_iter(both_ways), seed, discs)
    }

    /// As [`new`](Self::new), but excludes the positions `left_out` instead of the held-out ones.
    pub fn without(left_out: &[Board], seed: u64, discs: RangeInclusive<usize>) -> Self {
        let given = |size| {
            let boards = left_out.iter().filter(|board| board.ply() == size);
            (size, Kept::Given(boards.map(Board::key).collect()))
        };
        let sizes = (0..Board::CELLS).filter(|size| discs.contains(size));
        Self {
            random: Random::new(seed),
            sizes: sizes.map(given).collect(),
            rejected: 0,
        }
    }

    /// Like [`next`](Iterator::next), but returns an error where `next` would panic.
    ///
    /// # Errors
    /// If there is no memory to remember another position.
    pub fn try_next(&mut self) -> Result<Option<Game>, TryReserveError> {
        while !self.sizes.is_empty() {
            let index = self.random.below(self.sizes.len());
            let (size, kept) = &mut self.sizes[index];
            match kept {
                Kept::Left(left) if left.is_empty() => drop(self.sizes.swap_remove(index)),
                Kept::Left(left) => {
                    let board = left.swap_remove(self.random.below(left.len()));
                    return Ok(Some(Game::leading_to(board)));
                }
                Kept::Given(given) => {
                    given.try_reserve(1)?;
                    let games = std::iter::repeat_with(|| play(&mut self.random, *size)).flatten();
                    match (games.take(PATIENCE)).find(|game| given.insert(game.board().key())) {
                        Some(game) => return Ok(Some(game)),
                        None => *kept = Kept::Left(list(*size, given)?),
                    }
                }
            }
        }
        Ok(None)
    }
}

impl Iterator for RandomPositions {
    type Item = Game;

    /// Takes a position that has not been given before.
    fn next(&mut self) -> Option<Game> {
        self.try_next().expect("there is memory for the positions")
    }
}

/// All the unfinished positions of `size` discs whose keys are not among those `given`.
fn list(size: usize, given: &HashSet<u64>) -> Result<Vec<Board>, TryReserveError> {
    let mut boards = vec![Board::new()];
    for _ in 0..size {
        let mut children = Vec::new();
        children.try_reserve_exact(Column::ALL.len() * boards.len())?;
        children.extend(
            boards
                .iter()
                .flat_map(Board::children)
                .map(|(_, child)| child),
        );
        boards = children;
        boards.sort_unstable();
        boards.dedup();
    }
    boards.retain(|board| !board.status().is_over() && !given.contains(&board.key()));
    boards.shrink_to_fit();
    Ok(boards)
}

/// A random game of `size` moves, unless it comes to a position where every move ends it.
fn play(random: &mut Random, size: usize) -> Option<Game> {
    let (care, central) = (CARE[random.below(CARE.len())], random.below(2) == 0);
    let mut game = Game::new();
    for _ in 0..size {
        let (board, side) = (game.board(), game.board().side_to_move());
        let careful = random.below(100) < care;
        let (wins, blocks) = (board.winning_moves(side), board.winning_moves(!side));
        let under_threats = board.threats(!side) >> 1;
        // Each column draws a number, and the highest is played. On a careful turn, any safe column
        // beats any unsafe one.
        let draw = |column: Column| {
            let is_safe = match blocks.is_empty() {
                true => board
                    .landing(column)
                    .is_some_and(|cell| cell.bit() & under_threats == 0),
                false => blocks.contains(column),
            };
            let edge_distance = column.index().min(column.mirror().index());
            let bonus = if central { 100 * edge_distance } else { 0 };
            ((careful && is_safe, random.below(1000) + bonus), column)
        };
        let open = board.legal_moves().filter(|&column| !wins.contains(column));
        game.play(open.map(draw).max()?.1).ok()?;
    }
    Some(game)
}

//! How a game was won: its pattern, and the threats that decided it.

use connect4_core::{Board, Cell, Cells, Column, Game, Side};

use super::hint::best_line;
use super::threat::{Threat, wins_without};
use crate::SolveError;
use crate::driver::Query;
use crate::plan::finish::{Finish, closing_threats, landings, playable_threats};

/// The most empty cells of a board that is nearly full.
const NEARLY_FULL: usize = 16;

/// The ways in which a game is won, by what the loser faced at its last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// The loser did not block a threat.
    Unblocked,
    /// The loser played just under a threat, and had no need to.
    PlayedUnder,
    /// Three in a line had a playable threat at each end.
    OpenThree,
    /// Any other two or more threats were playable at once.
    DoubleThreat,
    /// A playable threat had another just above it.
    StackedThreats,
    /// Every move left was just under a threat.
    Zugzwang,
}

/// The end of a game that was won, from [`Review::victory`](super::Review::victory).
///
/// Without the `threats` and the `reserves`, the winner would not have won the ending. For a
/// zugzwang, the ending means all play until the board is full. For any other pattern, it means the
/// last move of each side.
///
/// ```
/// use connect4_solver::{Pattern, Solver};
///
/// let review = Solver::new().review(&"4455667".parse()?)?;
/// let victory = review.victory().expect("X has won");
/// assert_eq!((victory.pattern, victory.threats[0].since), (Pattern::OpenThree, Some(5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Victory {
    /// The winner.
    pub side: Side,
    /// How it won.
    pub pattern: Pattern,
    /// The position at the loser's last turn.
    pub board: Board,
    /// The threats that make up the pattern, from left to right and then upwards.
    pub threats: Vec<Threat>,
    /// The other cells in which the winner would have won the ending, even without the `threats`.
    pub reserves: Cells,
    /// The threat that would have won by zugzwang on its own, if the board was nearly full and the
    /// winner's second threat only ended the game sooner.
    pub lasting: Option<Cell>,
}

impl Victory {
    /// The cells of the threats.
    pub fn cells(&self) -> Cells {
        self.threats.iter().map(|threat| threat.cell).collect()
    }

    /// How `game` was won, if it was, and if both sides have moved in it.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let side = game.board().status().winner()?;
        let boards = Vec::from_iter(game.turns().map(|(board, _)| board));
        let &[board, after] = boards.last_chunk()?;
        let (pattern, cells) = pattern(&board, &after);
        let threat = |cell| {
            boards.iter().find_map(|board| {
                let since = (*board != game.start()).then_some(board.ply());
                Threat::on(board, side, cell).map(|threat| Threat { since, ..threat })
            })
        };
        Some(Self {
            side,
            pattern,
            board,
            threats: cells.iter().filter_map(threat).collect(),
            lasting: match (pattern, boards.last_chunk()) {
                (Pattern::StackedThreats | Pattern::DoubleThreat, Some([earlier, _, _, _])) => {
                    cells.iter().find(|&cell| wins_alone(earlier, cell))
                }
                _ => None,
            },
            reserves: match pattern {
                Pattern::Zugzwang => reserves(&board, cells),
                _ => playable_threats(&after, side) - cells,
            },
        })
    }

    /// How the game is won with best play after `column` on `board`. Gives `None` unless it ends in
    /// zugzwang or stacked threats, has no reserves, and uses a threat that `winner` already has
    /// after that move but cannot play yet.
    pub(super) fn foreseen(
        query: &mut Query,
        board: &Board,
        column: Column,
        winner: Side,
    ) -> Result<Option<Self>, SolveError> {
        let mut game = Game::starting_at(*board);
        let _ = game.play(column);
        let lasting = game.board().threat_cells(winner) - landings(&game.board());
        if lasting.is_empty() {
            return Ok(None);
        }
        for column in best_line(query, &game.board())? {
            let _ = game.play(column);
        }
        Ok(Self::of(&game).filter(|victory| {
            matches!(victory.pattern, Pattern::Zugzwang | Pattern::StackedThreats)
                && victory.reserves.is_empty()
                && !(victory.cells() & lasting).is_empty()
        }))
    }
}

/// The pattern that the loser faced on `board`, and its threats. The loser's move led to `after`.
fn pattern(board: &Board, after: &Board) -> (Pattern, Cells) {
    let winner = after.side_to_move();
    let (playable, closing) = (
        playable_threats(board, winner),
        closing_threats(board, winner),
    );
    match Finish::facing(board) {
        // If every legal move is just under a threat, it is a zugzwang, even if one of them is a
        // forced block: the loser had no safe move anyway.
        Some(_) if closing.len() == board.legal_moves().len() => (Pattern::Zugzwang, closing),
        Some(Finish::OpenThree(cells)) => (Pattern::OpenThree, cells),
        Some(Finish::StackedThreats(cells)) => (Pattern::StackedThreats, cells),
        Some(finish) => (Pattern::DoubleThreat, finish.cells()),
        None => match playable & landings(after) {
            open if open.is_empty() => (Pattern::PlayedUnder, closing & landings(after)),
            open => (Pattern::Unblocked, open),
        },
    }
}

/// Whether the side that has just moved on a nearly full `board` wins by its threat at `cell`, with
/// no other four. The threat must not be playable yet, and must be in a row that its side tends to
/// get as the board fills: odd for X, even for O.
fn wins_alone(board: &Board, cell: Cell) -> bool {
    let (winner, empty) = (!board.side_to_move(), empty_cells(board));
    empty.len() <= NEARLY_FULL
        && (board.threat_cells(winner) - landings(board)).contains(cell)
        && cell.row.index() % 2 == winner.index()
        && wins_without(board, winner, empty - Cells::from_iter([cell]))
}

/// The cells of `board` that have no disc.
fn empty_cells(board: &Board) -> Cells {
    Cells::from_bits(!(board.discs(Side::X) | board.discs(Side::O)))
}

/// The [reserves](Victory::reserves) of the zugzwang on `board`: a minimal set of cells such that
/// the winner cannot force a four that avoids both them and `threats`.
fn reserves(board: &Board, threats: Cells) -> Cells {
    let empty = empty_cells(board);
    let needed = |void: Cells, cell: Cell| {
        let fewer = void - Cells::from_iter([cell]);
        match wins_without(board, !board.side_to_move(), fewer) {
            true => void,
            false => fewer,
        }
    };
    // Voiding any one empty cell of a four rules that four out. Try to drop the winner's existing
    // threats last, so that they are the cells that stay in the set.
    let standing = board.threat_cells(!board.side_to_move()) - threats;
    let others = empty - threats - standing;
    others.iter().chain(standing).fold(empty, needed) - threats
}

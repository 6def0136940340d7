//! Plans that a person can follow to the end of the game.

use connect4_core::{Board, Cells, Column, Game, Side};

use super::finish::{Finish, after, closing_threats, playable_threats};
use super::proof::{Goal, Prover};
use super::rule::{Rule, Step};
use super::search::{holding, simplest};
use crate::Verdict;

/// A move, and a [`Rule`] that from then on wins, or holds the draw, with no search by the player.
/// Every `Plan` is proven: its rule has been played against every defence.
///
/// ```
/// use connect4_core::{Column, Game};
/// use connect4_solver::Solver;
///
/// let mut game: Game = "444443333637646665".parse()?;
/// let plan = Solver::new().plan(&game.board())?.expect("X has one");
/// while let Some(column) = plan.next_move(&game) {
///     game.play(column)?;
///     if let Some(any) = game.board().legal_moves().next() {
///         game.play(any)?;
///     }
/// }
/// assert_eq!(game.board().status().winner(), Some(plan.side()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    board: Board,
    column: Option<Column>,
    step: Option<Step>,
    rule: Rule,
    goal: Goal,
    /// The moves after [`board_after`](Self::board_after) in the longest game of its proof. This is
    /// empty once the plan has been [continued](Self::continued) past that position.
    longest_defence: Vec<Column>,
}

impl Plan {
    /// The plan that plays `column` on `board` and then follows `rule`. `column` is `None` if the
    /// plan's side has just moved. Gives `None` unless the plan gets at least `verdict`, a win or a
    /// draw, against every defence.
    pub fn prove(
        board: &Board,
        column: Option<Column>,
        rule: Rule,
        verdict: Verdict,
    ) -> Option<Self> {
        let goal = goal_for(verdict)?;
        let start = column.map_or(Ok(*board), |c| board.play(c)).ok()?;
        let longest_defence = Prover::new(goal, u64::MAX).prove(&rule, &start).ok()?;
        Some(Self {
            board: *board,
            column,
            step: None,
            rule,
            goal,
            longest_defence,
        })
    }

    /// The simplest plan that starts with one of `moves` on `board`, and gets `verdict`.
    pub fn starting_with(board: &Board, moves: &[Column], verdict: Verdict) -> Option<Self> {
        let children = Vec::from_iter(moves.iter().map(|&column| after(board, &[column])));
        let (index, rule) = simplest(&children, goal_for(verdict)?)?;
        Self::prove(board, Some(moves[index]), rule, verdict)
    }

    /// The simplest plan by which the side that has just moved on `board` wins.
    pub fn of_last_mover(board: &Board) -> Option<Self> {
        let (_, rule) = simplest(&[*board], Goal::Win)?;
        Self::prove(board, None, rule, Verdict::Win)
    }

    /// The indices of those `rules` that are proven to win for the side that has just moved on
    /// `board`. This is much quicker than proving each, and gives up on a very long proof.
    pub fn winning_rules(board: &Board, rules: &[Rule]) -> Vec<usize> {
        holding(board, rules)
    }

    /// The position that it is for.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The side whose plan it is.
    pub fn side(&self) -> Side {
        !self.board_after().side_to_move()
    }

    /// The move to play now, or `None` if it is the other side's turn.
    pub fn column(&self) -> Option<Column> {
        self.column
    }

    /// The position after that move, from which the rule holds.
    pub fn board_after(&self) -> Board {
        after(&self.board, self.column.as_slice())
    }

    /// The step of the rule that gives that move, in a plan that has been
    /// [continued](Self::continued).
    pub fn step(&self) -> Option<Step> {
        self.step
    }

    /// The rule for every later move.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// What its side gets at least: a win or a draw.
    pub fn verdict(&self) -> Verdict {
        match self.goal {
            Goal::Win => Verdict::Win,
            Goal::Hold => Verdict::Draw,
        }
    }

    /// The threats that finally beat the longest defence, and that are already on
    /// [`board_after`](Self::board_after) but not yet playable. There are none once the plan has
    /// been [continued](Self::continued) past that position, as the opponent may have defended
    /// differently.
    pub fn deciding_threats(&self) -> Cells {
        let (start, us) = (self.board_after(), self.side());
        let finish = Finish::facing(&after(&start, &self.longest_defence))
            .filter(|_| self.goal == Goal::Win);
        let lasting = start.threat_cells(us) - playable_threats(&start, us);
        finish.map_or(Cells::default(), Finish::cells) & lasting
    }

    /// Whether the longest defence runs out of spare moves: at its last turn that is not a forced
    /// block, every move is just under a threat, or in the column of a
    /// [deciding](Self::deciding_threats) one.
    pub fn wins_by_zugzwang(&self) -> bool {
        let (start, us, deciding) = (self.board_after(), self.side(), self.deciding_threats());
        let turns = (0..self.longest_defence.len() + 1).step_by(2);
        let mut boards = turns.map(|moves| after(&start, &self.longest_defence[..moves]));
        let last = boards.rfind(|board| board.winning_moves(us).is_empty());
        last.is_some_and(|board| {
            let shut = deciding | closing_threats(&board, us);
            (board.legal_moves()).all(|column| shut.iter().any(|cell| cell.column == column))
        }) && !deciding.is_empty()
    }

    /// The plan's move in `game`. There is one only if the game has passed through the plan's
    /// position, has kept to the plan since, is not over, and has the plan's side to move.
    pub fn next_move(&self, game: &Game) -> Option<Column> {
        Some(self.turn_in(game)??.0)
    }

    /// The same plan for the current position of `game`, if the game has kept to the plan and is
    /// not over. This needs no search, as the plan's proof covers every such game.
    pub fn continued(&self, game: &Game) -> Option<Self> {
        let (board, (column, step)) = (game.board(), self.turn_in(game)?.unzip());
        let mut plan = Self {
            board,
            column,
            step: step.flatten(),
            ..self.clone()
        };
        if plan.board_after() != self.board_after() {
            plan.longest_defence.clear();
        }
        (!board.status().is_over()).then_some(plan)
    }

    /// Whether playing `column` now keeps to the plan. Besides the plan's own move, any move that
    /// connects four does. If there is no such move, so does any that forces a four on the next
    /// turn.
    pub fn allows(&self, column: Column) -> bool {
        (self.column).is_some_and(|own| is_as_good(&self.board, column, own))
    }

    /// The move that is due in `game`, with its step. Gives `None` if `game` never reached the
    /// plan's position or has left the plan, and `Some(None)` if no move is due.
    fn turn_in(&self, game: &Game) -> Option<Option<(Column, Option<Step>)>> {
        let mut turns = game
            .turns()
            .skip_while(|(board, _)| *board != self.board)
            .peekable();
        (turns.peek().is_some() || game.board() == self.board).then_some(())?;
        let mut due = self.column.map(|column| (column, self.step));
        for (board, played) in turns {
            due = match due {
                Some((wanted, _)) if is_as_good(&board, played, wanted) => None,
                Some(_) => return None,
                None => (self.rule.next_move(&after(&board, &[played]), played))
                    .map(|(column, step)| (column, Some(step))),
            };
        }
        Some(due)
    }
}

/// Whether `played` is the `wanted` move on `board`, or wins at least as soon as any can.
fn is_as_good(board: &Board, played: Column, wanted: Column) -> bool {
    let fours = board.winning_moves(board.side_to_move());
    let forces_four = || {
        board
            .play(played)
            .is_ok_and(|child| Finish::facing(&child).is_some())
    };
    played == wanted || fours.contains(played) || fours.is_empty() && forces_four()
}

/// What a plan must reach to keep `verdict`. Any move keeps a loss.
fn goal_for(verdict: Verdict) -> Option<Goal> {
    match verdict {
        Verdict::Win => Some(Goal::Win),
        Verdict::Draw => Some(Goal::Hold),
        Verdict::Loss => None,
    }
}

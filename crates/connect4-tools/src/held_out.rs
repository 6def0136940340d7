//! Picks and scores the held-out positions.

use std::fmt::Write;

use connect4_core::{Board, Game};
use connect4_solver::{RandomPositions, Solver, Verdict};

use crate::{Files, Result};

/// The files of both sets.
pub(crate) fn make(solver: &Solver) -> Result<Files> {
    let [policy, value] = [policy_positions(solver)?, value_positions(solver)?];
    Ok(vec![
        ("held_out_policy.txt", scored(solver, &policy)?),
        ("held_out_value.txt", scored(solver, &value)?),
    ])
}

/// A line for each of `games`, with the score of each move.
fn scored(solver: &Solver, games: &[Game]) -> Result<String> {
    let analyses = solver.map(games, |search, game| search.analyze(&game.board()))?;
    let mut text = String::new();
    for (game, analysis) in games.iter().zip(analyses) {
        let scores = analysis.iter().map(|(_, score)| score.value().to_string());
        let _ = writeln!(text, "{game} {}", Vec::from_iter(scores).join(" "));
    }
    Ok(text)
}

/// The positions of `HeldOut::Policy`.
fn policy_positions(solver: &Solver) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for (index, game) in RandomPositions::without(&[], 4, 4..=36).enumerate() {
        if is_quiet(&game.board()) || index % 16 == 0 {
            let results = solver.analyze_weak(&game.board())?;
            if results.best_columns().count() < results.iter().count() {
                games.push(game);
            }
        }
        if games.len() == 1000 {
            break;
        }
    }
    Ok(games)
}

/// The positions of `HeldOut::Value`.
fn value_positions(solver: &Solver) -> Result<Vec<Game>> {
    let mut games: Vec<Game> = Vec::new();
    for discs in 7..=36 {
        let mut candidates = RandomPositions::without(&[], discs as u64, discs..=discs);
        for result in [Verdict::Win, Verdict::Draw, Verdict::Loss].repeat(10) {
            for game in candidates.by_ref() {
                let board = game.board();
                let is_new = games.iter().all(|kept| kept.board() != board.mirror());
                if is_new && is_quiet(&board) && solver.verdict(&board)? == result {
                    games.push(game);
                    break;
                }
            }
        }
    }
    Ok(games)
}

/// Whether neither side could make a four on the spot.
fn is_quiet(board: &Board) -> bool {
    let side = board.side_to_move();
    board.winning_moves(side).is_empty() && board.winning_moves(!side).is_empty()
}

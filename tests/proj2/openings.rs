//! `proj2` in openings, which only the book makes quick.

use crate::support::{PROJ2, stdout};

#[test]
fn the_empty_board_is_won_only_in_the_centre() {
    assert_eq!(
        stdout(PROJ2, "solve --all", "start"),
        "start -2 -1 0 1 0 -1 -2\n"
    );
    assert!(stdout(PROJ2, "analyze", "").contains("X wins in 21 moves."));
}

#[test]
fn perfect_wins_from_the_empty_board_on_any_number_of_threads() {
    let game = stdout(PROJ2, "-c=perfect -c=hard --seed 1", "");
    assert!(game.ends_with("\nComputer (perfect) Connected Four and Wins!\n"));
    assert_eq!(
        stdout(PROJ2, "-c=perfect -c=hard --seed 1 --threads 1", ""),
        game
    );
}

#[test]
fn a_review_agrees_with_the_scores_of_all_columns() {
    let game = "54154461222224355674465777";
    let positions: String = (1..game.len())
        .map(|n| format!("\n{}", &game[..n]))
        .collect();
    let rows = stdout(PROJ2, "solve --all", format!("start{positions}"));
    let review = stdout(PROJ2, &format!("review {game}"), "");
    assert!(review.lines().all(|line| line.len() < 80) && !review.contains('\x1b'));
    assert_eq!(rows.lines().count(), game.len());
    for ((row, line), digit) in rows.lines().zip(review.lines().skip(1)).zip(game.bytes()) {
        let scores: Vec<i16> = row.split(' ').skip(1).map(|s| s.parse().unwrap()).collect();
        let score_of = |digit: u8| scores[usize::from(digit - b'1')];
        let (played, best) = (score_of(digit), *scores.iter().max().unwrap());
        let verdict = match (best.signum(), played.signum()) {
            _ if played == best => "best",
            (1, 1) => "slower win",
            (1, _) => "threw away the win",
            (0, _) => "threw away the draw",
            _ => "faster loss",
        };
        let (_, rest) = line
            .split_once(verdict)
            .unwrap_or_else(|| panic!("{row}: {line}"));
        assert!(played == best || score_of(rest.trim_start().as_bytes()[0]) == best);
    }
}

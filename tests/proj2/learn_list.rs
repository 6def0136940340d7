//! `proj2 learn --list`, as a table and as flash cards.

use connect4_core::{Game, Numbering};
use connect4_solver::Repertoire;

use crate::support::{PROJ2, stdout};

#[test]
fn solve_reads_the_list_and_finds_every_position_won() {
    let (part, all) = (
        stdout(PROJ2, "learn --list", ""),
        stdout(PROJ2, "learn --list --all", ""),
    );
    assert!(part.starts_with("position\tcolumn\tplan\nstart\t4\t\n") && all.starts_with(&part));
    assert!(part.contains("\n43\t6\t\n") && part.lines().count() <= 1 + 180);
    let scores = stdout(PROJ2, "solve --weak", all.clone());
    assert_eq!(
        scores.lines().filter(|row| row.ends_with(" 1")).count(),
        all.lines().count() - 1
    );
}

#[test]
fn the_notes_for_anki_have_headers_and_then_a_board_and_its_answer_on_each_line() {
    let text = stdout(PROJ2, "learn --list --all --anki", "");
    let (headers, notes) = text.split_once("#tags:connect4\n").unwrap();
    // Anki looks for fields of those names, which only its English has.
    assert!(!headers.contains("#columns"));
    assert!(
        headers
            .lines()
            .all(|line| line.starts_with('#') && line.contains(':'))
    );
    assert!(!notes.contains(['#', '"', '&']));
    for note in notes.lines().skip(1) {
        let (front, back) = note.split_once("</pre>\t").unwrap();
        let picture = front.split_once('>').unwrap().1.replace("<br>", "\n");
        let game = Game::read(&picture, Numbering::FromOne).unwrap();
        let entry = Repertoire::built_in().get(&game.board()).unwrap();
        assert!(back.starts_with(&format!("Play {}.", entry.column)) && !back.contains('\t'));
        assert_eq!(back.contains("It claims"), entry.rule.is_some());
    }
    assert_eq!(
        notes.lines().count(),
        1 + Repertoire::built_in().entries().len()
    );
}

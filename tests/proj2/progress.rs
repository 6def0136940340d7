//! The progress file of `proj2 learn`. No test here reads or writes the real data folder.

use std::fs;
use std::path::Path;

use connect4_solver::{Card, Course, CourseProgress, Part, Repertoire};
use predicates::str::contains;

use crate::learn::{finish, with_progress};
use crate::unwrapped;

/// Whether the progress in `file` has the position after `moves`.
fn has_met(file: &Path, moves: &str) -> bool {
    let progress: CourseProgress = fs::read_to_string(file).unwrap().parse().unwrap();
    let card = Card::at(&moves.parse().unwrap()).unwrap();
    progress.first_met(&card).is_some()
}

#[test]
fn a_file_that_is_damaged_newer_or_no_file_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (file, empty) = (
        folder.path().join("notes.txt"),
        CourseProgress::default().to_string(),
    );
    for (bytes, cause) in [
        (
            b"Dear diary\n".to_vec(),
            "its first line is not \"Connect 4 course progress, version 1\". Give another file",
        ),
        (
            empty.replace(" 1\n", " 2\n").into(),
            "version 2, from a later release; this one reads version 1. Use that release",
        ),
        (
            format!("{empty}start\t4\n").into(),
            "line 3 does not have five fields with tabs between them. Mend or delete that line",
        ),
        (
            vec![0xff, 0xfe, 0],
            "not UTF-8 text. Give another file with --progress, or move this one away",
        ),
        (vec![b'\n'; 2 << 20], "over 1 MiB"),
    ] {
        fs::write(&file, &bytes).unwrap();
        for args in ["", "--status"] {
            let run = finish(with_progress(args, &file), "4 4").code(1);
            run.stderr(contains("notes.txt")).stderr(contains(cause));
        }
        assert!(fs::read(&file).unwrap() == bytes);
    }
    let run = finish(with_progress("", folder.path()), "4").code(1);
    run.stderr(contains("not a regular file"));
}

/// The program at `1a45d78` wrote this file. It went through the whole course, and then through
/// two plans of `--from`, of which one is a mirror image.
const RELEASED: &str = include_str!("released_progress.tsv");

#[test]
fn all_progress_that_an_earlier_release_saved_still_counts() {
    let progress: CourseProgress = RELEASED.parse().unwrap();
    for row in RELEASED.lines().skip(2) {
        let game = row.split('\t').next().unwrap().parse().unwrap();
        assert!(progress.knows(&Card::at(&game).unwrap()), "{row}");
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress");
    fs::write(&file, RELEASED).unwrap();
    let run = finish(with_progress("--status", &file), "").success();
    let screen = unwrapped(str::from_utf8(&run.get_output().stdout).unwrap());
    let course = Course::new();
    let first = (course.lessons()).partition_point(|lesson| lesson.part == Part::LongestDefences);
    let shares = course.shares(|card| progress.knows(card));
    let levels = shares[1..]
        .iter()
        .map(|(level, share)| format!("{} % against {level}", (1000.0 * share) as u32 / 10));
    for part in levels.chain([
        format!("Part 1 is lessons 1 to {first}. Known: 1 to {first}."),
        "You know 46 of the 46 positions and 5 of the 5 plans of part 1. You win 100 %".to_owned(),
    ]) {
        assert!(screen.contains(&part), "{part}: {screen}");
    }
}

#[test]
fn a_run_reads_the_file_only_once_it_has_the_lock() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress");
    let lock = fs::File::create(folder.path().join("progress.lock")).unwrap();
    lock.lock().unwrap();
    fs::write(&file, "A run that does not wait reads this.").unwrap();
    std::thread::scope(|scope| {
        let run = scope.spawn(|| cli::learn::ProgressFile::new(&file).read().is_ok());
        std::thread::sleep(std::time::Duration::from_millis(200));
        fs::write(&file, RELEASED).unwrap();
        drop(lock);
        assert!(run.join().unwrap());
    });
}

#[test]
fn runs_at_the_same_time_keep_each_others_answers() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new/progress");
    let entries = Repertoire::built_in().entries().iter();
    let cards = entries.filter_map(|entry| Card::at(&entry.game));
    let cards = Vec::from_iter(
        cards
            .filter(|c| c.rule.is_none() && c.needs_learning())
            .take(12),
    );
    std::thread::scope(|scope| {
        for card in &cards {
            let command = with_progress(&format!("--from {}", card.game), &file);
            scope.spawn(|| finish(command, &card.column.to_string()).success());
        }
    });
    assert!(
        cards
            .iter()
            .all(|card| has_met(&file, &card.game.to_string()))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_terminal_saves_in_the_data_folder_and_a_kill_loses_nothing() {
    use crate::support::terminal::Terminal;
    use crate::support::{PROJ2, command};

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("terminal-games/connect4-progress.tsv");
    let learn = |args: &str| {
        let mut command = command(PROJ2, &format!("learn {args} --color never"));
        command.env("XDG_DATA_HOME", folder.path());
        command
    };
    finish(learn(""), "4 4").stdout(contains("Nothing is saved"));
    finish(learn("--status"), "").stdout(contains("You know 0 of"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    let mut terminal = Terminal::start(learn(""));
    terminal.answer("quit): ", "4");
    terminal.wait_for("O plays 4.");
    drop(terminal);
    assert!(has_met(&file, "start"));
    finish(learn("--status"), "").stdout(contains("Due now: 1 position."));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink(&file, &link).unwrap();
    finish(with_progress("", &link), "4").success();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o660)).unwrap();
    finish(
        with_progress("--from 43", &link),
        &Card::at(&"43".parse().unwrap()).unwrap().column.to_string(),
    )
    .success();
    assert!(link.is_symlink() && has_met(&file, "start") && has_met(&file, "43"));
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o660
    );
}

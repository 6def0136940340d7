//! A learner's progress through the course: its schedule, and its text.

use std::time::{Duration, SystemTime};

use connect4_solver::{Card, CourseProgress, ParseProgressError};

/// The time this many hours after the start of 2030.
fn hour(hours: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_893_456_000 + hours * 3600)
}

fn card(moves: &str) -> Card {
    Card::at(&moves.parse().unwrap()).unwrap()
}

#[test]
fn the_waits_are_those_of_sm_2_less_half_a_day_and_a_miss_starts_them_again() {
    let (mut progress, card, mut now) = (CourseProgress::default(), card("444441"), 0);
    for _ in 0..2 {
        progress.answer(&card, false, hour(now));
        assert!(!progress.knows(&card));
        // I(1) = 1, I(2) = 6, and then I(n) = 2.5 I(n - 1), rounded up.
        for (repetition, days) in [1, 6, 15, 38, 95].into_iter().enumerate() {
            let due = progress.due(hour(now));
            let mirrored = repetition == 2 || repetition == 4;
            assert_eq!(
                due[0].game.to_string(),
                ["444441", "444447"][usize::from(mirrored)]
            );
            progress.answer(&due[0], true, hour(now));
            now += 24 * days - 12;
            // An early answer changes nothing.
            progress.answer(&card, true, hour(now - 1));
            assert!(progress.knows(&card) && progress.due(hour(now - 1)).is_empty());
        }
    }
}

#[test]
fn no_wait_passes_a_year() {
    let (mut progress, card, mut now) = (CourseProgress::default(), card("444441"), 0);
    for _ in 0..300 {
        assert!(now == 0 || progress.due(hour(now)).len() == 1);
        progress.answer(&card, true, hour(now));
        now += 24 * 365;
    }
    assert!(progress.due(hour(now - 24)).is_empty());
}

#[test]
fn an_answer_under_a_clock_that_was_ahead_is_due_and_the_next_one_replaces_it() {
    let (mut progress, card) = (CourseProgress::default(), card("444441"));
    progress.answer(&card, true, hour(24 * 365));
    assert_eq!(progress.due(hour(0)), std::slice::from_ref(&card));
    progress.answer(&card, true, hour(0));
    assert!(progress.due(hour(1)).is_empty() && progress.due(hour(24 * 6)).len() == 1);
}

/// Progress as its first version stores it. The last two rows are not of this repertoire.
const STORED: &str = "Connect 4 course progress, version 1
position\tcolumn\tplan\tstreak\tanswered
start\t4\t\t2\t2030-01-01T00:00:00Z
44\t1\t\t255\t2030-01-01T00:00:00Z
77\t4\teeeeoee 37 c3\t0\t2030-01-02T00:00:00Z
";

#[test]
fn stored_progress_is_read_whole_and_counts_where_the_repertoire_still_agrees() {
    let progress: CourseProgress = STORED.parse().unwrap();
    assert_eq!(progress.to_string(), STORED);
    assert!(progress.knows(&card("start")) && progress.first_met(&card("44")).is_none());
    assert_eq!(progress.due(hour(131)), []);
    assert_eq!(progress.due(hour(132)), [card("start")]);
    let edited = format!("\u{FEFF}{}\r\n", STORED.replace('\n', "\r\n"));
    assert_eq!(edited.parse(), Ok(progress));
}

#[test]
fn of_joined_texts_the_later_answer_counts() {
    let mut later = CourseProgress::default();
    later.answer(&card("start"), false, hour(1));
    for text in [format!("{STORED}{later}"), format!("{later}{STORED}")] {
        let joined: CourseProgress = text.parse().unwrap();
        assert!(!joined.knows(&card("start")));
        assert_eq!(joined.to_string().lines().count(), STORED.lines().count());
    }
}

#[test]
fn damaged_or_newer_progress_is_refused_with_its_cause() {
    let error = |text: &str| text.parse::<CourseProgress>().unwrap_err();
    let newer = STORED.replace("version 1", "version 2");
    assert_eq!(error(&newer), ParseProgressError::Newer(2));
    assert_eq!(
        error("position\tcolumn\tplan\n"),
        ParseProgressError::NoTitle
    );
    for (old, new, cause) in [
        ("77\t", "78\t", "line 5 does not have a legal game"),
        ("44\t1", "44\t0", "line 4 does not have a column"),
        (" c3", " h3", "line 5 does not have a rule"),
        ("255", "256", "line 4 does not have a streak"),
        ("02T00:00:00Z", "02T00:0", "line 5 does not have a time"),
        ("start\t", "start ", "line 3 does not have five fields"),
    ] {
        let message = error(&STORED.replace(old, new)).to_string();
        assert!(message.starts_with(cause), "{message}");
    }
}

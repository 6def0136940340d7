//! Connect 4 in memory, on whatever might be typed.

use cli::coach::Coach;
use cli::solve::Batch;
use connect4_core::{Convention, Game, Numbering};
use connect4_files::InputFormat;
use connect4_solver::{Settings, Solver};
use console_io::Console;
use console_io::connect4::{HumanPlayer, Match};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A position late enough for every search to be quick.
const LATE: &str = "4344344333361111665556";

/// A small solver with this many threads.
fn solver(threads: usize) -> Solver {
    let settings = Settings::default().with_threads(threads).unwrap();
    Solver::with_settings(settings.with_memory_mb(1).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_match_plays_exactly_the_legal_moves_typed(
        lines in prop::collection::vec(r"[0-8]|[1-7]|[1-7]|undo|hint|plan|back|try [1-7]|why [1-7]|analyze|help|[\x00-\x09\x1bé]{0,20}", 0..40),
    ) {
        let start: Game = LATE.parse().unwrap();
        let mut expected = start.clone();
        for line in &lines {
            if let Ok(column) = line.parse() {
                let _ = expected.play(column);
            } else if line == "undo"
                && !expected.board().status().is_over()
                && expected.moves().len() >= 2
            {
                expected.undo();
                expected.undo();
            }
        }
        let (input, mut screen) = (format!("Ada\nBo\n{}\nquit", lines.join("\n")), Vec::new());
        let solver = solver(1);
        let mut played = Match::new(Box::new(HumanPlayer::new()), Box::new(HumanPlayer::new()))
            .starting_from(start)
            .with_coach(Coach::new(&solver));
        let status = played.play(&mut Console::new(input.as_bytes(), &mut screen).with_echo(true))?;
        prop_assert_eq!((played.game(), status), (&expected, expected.board().status()));
        for line in String::from_utf8(screen)?.split('\n') {
            prop_assert!(line.chars().count() < 80 && !line.contains(char::is_control), "{}", line);
            prop_assert!(!line.contains("--"), "a coach without a command line says {}", line);
        }
    }

    #[test]
    fn a_batch_has_a_row_for_each_line_with_content(
        tails in prop::collection::vec(r#"[0-8]{0,4}([\t,;#][ -/:-~]{0,5}| -?[0-9]| win| #[ -~]{0,5})?|[\x00\x1b"x/é]"#, 0..30),
        threads in 1..4usize,
    ) {
        let input: String = tails.iter().map(|tail| format!("{LATE}{tail}\n# note\n\n")).collect();
        let (solver, mut output, mut complaints) = (solver(threads), Vec::new(), Vec::new());
        // So many of these rows have a 0 that they would contradict the default.
        let from_one = Convention::default().with_numbering(Numbering::FromOne);
        let format = InputFormat::default().with_convention(from_one);
        let tally = Batch::new(&solver).with_input_format(&format).run(input.as_bytes(), &mut output, &mut complaints)?;
        let row = |tail: &String| {
            let position = LATE.to_owned() + tail.split([' ', '\t', ',', ';', '#', '"']).next()?;
            let score = solver.score(&position.parse().ok()?).unwrap().value();
            Some(format!("{position} {score}"))
        };
        let rows: Vec<_> = tails.iter().map(row).collect();
        let expected = rows.iter().map(|row| row.as_deref().unwrap_or("invalid"));
        prop_assert!(String::from_utf8(output)?.lines().eq(expected));
        prop_assert_eq!(tally.solved as usize, rows.iter().flatten().count());
        prop_assert_eq!(tally.invalid as usize, String::from_utf8(complaints)?.lines().count());
    }
}

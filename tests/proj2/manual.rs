//! The screens in the README and the manual are real.
//!
//! A screen is a `console` block whose first line is `$ ./proj2 ARGS` or `$ echo LINE | ./proj2
//! ARGS`, or has `printf 'LINES'` for the `echo`. A line `...` stands for output that is left out.

use crate::support::{PROJ2, PROJ2_NAME, run};

/// The pages with screens.
const PAGES: &[&str] = &[
    include_str!("../../README.md"),
    include_str!("../../docs/bots.md"),
    include_str!("../../docs/coach.md"),
    include_str!("../../docs/notations.md"),
    include_str!("../../docs/plans.md"),
    include_str!("../../docs/proj2.md"),
    include_str!("../../docs/solve.md"),
];

#[test]
fn every_screen_in_the_manual_is_what_the_program_prints() {
    let pages = PAGES.concat().replace('\r', "");
    let screens = pages.split("```").filter_map(|block| {
        let (call, screen) = block.strip_prefix("console\n$ ")?.split_once('\n')?;
        let (piped, args) = call.split_once("./proj2")?;
        let echoed = piped.split(' ').nth(1).unwrap_or("Ada");
        let input = piped.split('\'').nth(1).unwrap_or(echoed);
        Some((input.replace("\\n", "\n"), args.trim(), screen))
    });
    let screens: Vec<_> = screens.collect();
    assert!(screens.len() >= 8);
    for (first_line, args, screen) in &screens {
        let answers = screen.lines().filter(|line| line.starts_with("Ada's turn"));
        let answers = answers.map(|line| line.rsplit(' ').next().unwrap());
        let input: Vec<_> = [first_line.as_str()].into_iter().chain(answers).collect();
        let finished = run(PROJ2, &format!("{args} --echo"), input.join("\n"));
        let output = finished.get_output();
        // The screens of whole files also show what is said of them, after their answers.
        let said = if first_line.contains('\n') {
            &output.stderr[..]
        } else {
            &[]
        };
        let real = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(said);
        // The tests call the program by its full path, which it does not repeat.
        let screen = screen.replace("./proj2", PROJ2_NAME);
        let [shown, printed] = [&*screen, &*real].map(|text| Vec::from_iter(text.lines()));
        assert!(is_excerpt(&shown, &printed), "proj2 {args} prints:\n{real}");
    }
}

/// Whether `screen` is `real`, but for lines left out at each `...`.
fn is_excerpt(screen: &[&str], real: &[&str]) -> bool {
    match screen {
        [] => real.is_empty(),
        ["...", rest @ ..] => (1..=real.len()).any(|skip| is_excerpt(rest, &real[skip..])),
        [line, rest @ ..] => real.first() == Some(line) && is_excerpt(rest, &real[1..]),
    }
}

//! Signals and terminals, while bots run.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM};
use nix::sys::signal::{SigHandler, Signal, kill, signal};
use serde_json::Value;

use crate::helpers::{bot, empty_file, with_bot};
use crate::support::PROJ2;
use crate::support::terminal::Terminal;

fn until(is_so: impl Fn() -> bool) {
    let mut waits = (0..3000).map(|_| sleep(Duration::from_millis(10)));
    assert!(waits.any(|()| is_so()));
}

fn until_lines(path: &str, count: usize) {
    until(|| std::fs::read_to_string(path).unwrap().lines().count() >= count);
}

fn send(child: &Child, signal: Signal) {
    kill(nix::unistd::Pid::from_raw(child.id() as i32), signal).unwrap();
}

/// Starts `command` with no signal ignored. A script's background job ignores SIGINT and SIGQUIT,
/// and `proj2` would inherit that from these tests and never stop.
#[allow(unsafe_code)]
fn start(command: &mut Command) -> Child {
    for which in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // SAFETY: the default action runs no code of ours.
        unsafe { signal(which, SigHandler::SigDfl) }.unwrap();
    }
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

/// The exit code and the JSON report.
fn finish(child: Child) -> (Option<i32>, Value) {
    let output = child.wait_with_output().unwrap();
    (
        output.status.code(),
        serde_json::from_slice(&output.stdout).unwrap(),
    )
}

pub(crate) fn no_bot_outlives_the_run_and_an_interrupted_match_is_reported() {
    for (args, signal) in [
        (
            "match BOT zoey --games 2 --move-time 60 --start-time 1 --json",
            None,
        ),
        ("match BOT zoey --move-time 60 --json", Some(SIGINT)),
        ("match BOT zoey --move-time 60", Some(SIGQUIT)),
        ("match BOT medum --start-time 1", None),
        ("-h -b BOT", Some(SIGINT)),
        ("-h -b BOT", Some(SIGTERM)),
    ] {
        let path = empty_file("bot-pids");
        let pids = || std::fs::read_to_string(&path).unwrap();
        // It leaves a child behind, hangs after some games, and ignores the end of its input.
        let mut command = with_bot(args, &bot(&format!("parent 100 '{path}'")));
        let mut child = start(command.current_dir(env!("CARGO_TARGET_TMPDIR")));
        let _input = child.stdin.take();
        if let Some(signal) = signal {
            // The bot adds its id once more when it hangs.
            until(|| pids().lines().count() == if args.starts_with("match") { 3 } else { 2 });
            send(&child, signal);
        }
        let output = child.wait_with_output().unwrap();
        // A process that nobody has waited for yet is listed, but has no command line.
        let is_gone = |pid: &str| {
            std::fs::read(format!("/proc/{pid}/cmdline"))
                .unwrap_or_default()
                .is_empty()
        };
        until(|| pids().lines().all(is_gone));
        assert_eq!(
            output.status.code() == Some(130),
            signal.is_some_and(|signal| signal != SIGQUIT),
            "{args}"
        );
        if args.ends_with("--json") {
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            let games = report["games"].as_array().unwrap();
            assert!(
                (2..200).contains(&games.len()) && games.iter().all(|game| game["fault"].is_null())
            );
            assert_eq!(report["complete"], signal.is_none());
        }
    }
}

pub(crate) fn after_a_kill_the_record_holds_every_finished_game() {
    // Each of the bot's two copies signs at the start of each game, and never moves in its tenth.
    let (path, record) = (empty_file("stalls"), empty_file("killed.csv"));
    std::fs::remove_file(&record).unwrap();
    let stalls = bot(&format!("stalls 10 '{path}'"));
    let mut command = with_bot("match BOT zoey --move-time 600 --jobs 2 --record", &stalls);
    let mut child = start(command.arg(&record));
    until_lines(&path, 20);
    child.kill().unwrap();
    child.wait().unwrap();
    let solved = crate::support::stdout(PROJ2, "solve", std::fs::read(record).unwrap());
    let is_over = |row: &str| {
        let moves = row.split(' ').next().unwrap();
        moves
            .parse::<connect4_core::Board>()
            .unwrap()
            .status()
            .is_over()
    };
    assert!(
        solved.lines().count() == 18 && solved.lines().all(is_over),
        "{solved}"
    );
}

pub(crate) fn an_ignored_signal_stays_ignored() {
    let path = empty_file("nohup");
    let args = [
        "match",
        &bot(&format!("slow 1 '{path}'")),
        "zoey",
        "--games=1",
        "--json",
    ];
    let child = start(Command::new("nohup").arg(PROJ2).args(args));
    until_lines(&path, 2);
    send(&child, SIGHUP);
    let (code, report) = finish(child);
    assert!(code == Some(0) && report["complete"] == true, "{report}");
}

pub(crate) fn two_signals_at_once_still_get_a_report() {
    for gap in 0..8 {
        let path = empty_file("twice");
        let hangs = bot(&format!("parent 100 '{path}'"));
        let child = start(&mut with_bot(
            "match BOT zoey --move-time 60 --json",
            &hangs,
        ));
        until_lines(&path, 3);
        send(&child, SIGTERM);
        sleep(Duration::from_micros(100 * gap));
        send(&child, SIGTERM);
        let (code, report) = finish(child);
        assert!(code == Some(130) && report["complete"] == false);
    }
}

pub(crate) fn a_grade_that_waits_for_input_ends_at_the_first_signal() {
    let path = empty_file("waiting");
    let mut child = start(&mut with_bot(
        "grade BOT - --json",
        &bot(&format!("slow 1 '{path}'")),
    ));
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"171717\n").unwrap();
    until_lines(&path, 2);
    sleep(Duration::from_secs(1));
    send(&child, SIGINT);
    let (code, report) = finish(child);
    assert!(code == Some(130) && report["complete"] == false);
}

pub(crate) fn time_while_suspended_is_not_the_bots() {
    let path = empty_file("suspended");
    let slow = bot(&format!("slow 2 '{path}'"));
    let child = start(&mut with_bot("match BOT zoey --games 1 --json", &slow));
    until_lines(&path, 2);
    // Both are stopped, so that no answer is waiting when the referee goes on.
    let pids = std::fs::read_to_string(&path).unwrap();
    let bot = nix::unistd::Pid::from_raw(pids.lines().next().unwrap().parse().unwrap());
    send(&child, SIGSTOP);
    kill(bot, SIGSTOP).unwrap();
    sleep(Duration::from_millis(2500));
    send(&child, SIGCONT);
    sleep(Duration::from_millis(100));
    let _ = kill(bot, SIGCONT);
    let (_, report) = finish(child);
    assert!(report["games"][0]["result"].is_string() && report["games"][0]["fault"].is_null());
}

pub(crate) fn a_bot_may_log_under_tostop() {
    // `setsid` makes the terminal the controlling one. The bot's own shell resets its signal mask.
    let script = r#"stty tostop; exec "$0" match "$1" zoey --games 2"#;
    let logs = format!(r#"sh -c "echo logged >&2; exec {}""#, bot("none 0"));
    let mut command = Command::new("setsid");
    command.args(["--ctty", "--wait", "sh", "-c", script, PROJ2, &logs]);
    let (screen, code) = Terminal::start(command).finish();
    assert!(
        code == 0 && screen.starts_with("logged") && !screen.contains("fault"),
        "{screen}"
    );
}

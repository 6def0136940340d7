//! The bots under test. This executable is one of them when its first argument is `bot`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, process, thread};

/// Plays the leftmost column with room, but misbehaves as `fault` says from its question `number`.
/// A third argument names a file to which it adds its process id.
pub(crate) fn play(arguments: &[String]) {
    let (fault, number) = (
        arguments[0].as_str(),
        arguments[1].parse::<usize>().unwrap(),
    );
    let sign = |path: &String| {
        let mut file = fs::File::options()
            .append(true)
            .create(true)
            .open(path)
            .unwrap();
        file.write_all(format!("{}\n", process::id()).as_bytes())
            .unwrap();
    };
    if let Some(path) = arguments.get(2) {
        sign(path);
        if fault == "parent" {
            let mut child = process::Command::new(env::current_exe().unwrap());
            let child = child
                .args(["bot", "sleeper", "0", path])
                .stderr(process::Stdio::null());
            #[expect(clippy::zombie_processes, reason = "the referee must end it")]
            child
                .stdin(process::Stdio::null())
                .stdout(process::Stdio::null())
                .spawn()
                .unwrap();
        }
    }
    let starts = || fs::read_to_string(&arguments[2]).unwrap().lines().count();
    match fault {
        "behind" => println!("1"),
        "reloads" if starts() > 1 => thread::sleep(Duration::from_secs(2)),
        "episodes" | "stalls" => println!("new-games"),
        "syntax" => {
            eprintln!("  File \"bot.py\", line 1\nSyntaxError: invalid syntax");
            process::exit(1);
        }
        _ => {}
    }
    let (mut games, mut moves_in_game) = (1, 0);
    for (count, line) in (1..).zip(io::stdin().lines()) {
        let moves = line.unwrap();
        if moves == "new" {
            assert!(["episodes", "stalls"].contains(&fault));
            arguments.get(2).map(sign);
            (games, moves_in_game) = (games + 1, 0);
            continue;
        }
        if fault == "stalls" && games == number {
            continue;
        }
        if fault == "student" {
            // Its move depends on its number and the game, and on nothing else.
            let open = Vec::from_iter(('1'..='7').filter(|&c| moves.matches(c).count() < 6));
            let luck = BuildHasherDefault::<DefaultHasher>::default().hash_one((number, &moves));
            println!("{}", open[luck as usize % open.len()]);
            continue;
        }
        moves_in_game += 1;
        let column = |full: bool| ('1'..='7').find(|&c| (moves.matches(c).count() == 6) == full);
        let legal = column(false).unwrap();
        match if count >= number { fault } else { "" } {
            "full" => println!("{}", column(true).unwrap_or(legal)),
            "words" => println!("I play \x1b[2J{legal}"),
            "resigns" => println!("resign my \x1b[2Jweights are not where I left them last night"),
            "zero" => println!("0"),
            "twice" => io::stdout()
                .write_all(format!("{legal}\n{legal}\n").as_bytes())
                .unwrap(),
            "behind" => {
                thread::sleep(Duration::from_millis(300));
                println!("{legal}");
            }
            "slow" => {
                arguments.get(2).map(sign);
                thread::sleep(Duration::from_millis(200));
                println!("{legal}");
            }
            "episodes" if moves_in_game == number => {
                assert_eq!(env::var("CONNECT4_MOVE_TIME").unwrap(), "0.1");
                thread::sleep(Duration::from_millis(400));
                println!("{legal}");
            }
            "reloads" if starts() == 1 => process::exit(3),
            "orphan" => {
                let mut child = process::Command::new(env::current_exe().unwrap());
                let _child = child
                    .args(["bot", "sleeper", "0"])
                    .stdin(process::Stdio::null())
                    .spawn();
                process::exit(arguments[1].parse::<i32>().unwrap() - 2);
            }
            "crash" => process::exit(3),
            "quit" => process::exit(0),
            "hang" | "parent" => break,
            "flood" => while io::stdout().write_all(&[b'4'; 4096]).is_ok() {},
            _ => println!("\n{legal}\r"),
        }
    }
    if fault == "saves" {
        // More than a pipe holds.
        print!("{}", "saving\n".repeat(20_000));
        thread::sleep(Duration::from_secs(1));
        arguments.get(2).map(sign);
    }
    if ["hang", "lingers", "parent", "sleeper"].contains(&fault) {
        arguments.get(2).filter(|_| fault == "parent").map(sign);
        thread::sleep(Duration::from_secs(100));
    }
}

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Once;

use serde_json::Value;

use crate::common::assert_says;

pub fn command(line: &str) -> Command {
    // `cargo test --test terminal` alone would leave the examples stale.
    static BUILD: Once = Once::new();
    let profile_dir = std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    BUILD.call_once(|| {
        let release = profile_dir.ends_with("release").then_some("--release");
        let mut build = Command::new(env!("CARGO"));
        assert!(
            build
                .args(["build", "--quiet", "--examples"])
                .args(release)
                .status()
                .unwrap()
                .success()
        );
    });
    let mut words = line.split(' ');
    let mut command = Command::new(profile_dir.join("examples").join(words.next().unwrap()));
    command.args(words).current_dir(scratch(""));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A file in the folder that the programs run in.
pub fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn finish(line: &str, input: &[u8]) -> std::process::Output {
    let mut child = command(line).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may leave without reading it all.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// What a program prints when it succeeds.
#[track_caller]
pub fn run(line: &str, input: impl AsRef<[u8]>) -> String {
    let output = finish(line, input.as_ref());
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The same with its lines joined, for sentences that wrapping may have broken.
#[track_caller]
pub fn prose(line: &str, input: impl AsRef<[u8]>) -> String {
    run(line, input).replace('\n', " ")
}

#[track_caller]
pub fn json(line: &str) -> Value {
    run(&format!("{line} --json"), "").parse().unwrap()
}

#[track_caller]
pub fn fails(line: &str, cause: &str) {
    let output = finish(line, b"");
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
        "{line}: {output:?}"
    );
    assert!(!output.stderr.contains(&0x1b));
    assert_says(String::from_utf8(output.stderr).unwrap(), &[cause]);
}

const PROGRAMS: [&str; 5] = [
    "grab30",
    "twenty_one",
    "solve_counting --target 9",
    "solve_21 --max-cards 2",
    "arena --deals 0..9",
];

#[test]
fn every_program_has_help_and_refuses_an_unknown_flag() {
    for program in PROGRAMS {
        assert_says(run(&format!("{program} --help"), ""), &["Usage:", "--target"]);
        fails(&format!("{program} --colour\u{1b}[31m"), "--colour");
    }
}

#[test]
fn text_fits_80_columns() {
    let house =
        "twenty_one --seed 3 --points 2,4,6,8,10,12,14,16,18,20,1,1,1 --soft-aces --full-hand-wins";
    let mut shown = run(house, "x\n?\ny\nu\n".to_owned() + &"n\n".repeat(30));
    shown += &run("grab30 --seed 1 --target 10^18 --steps 1-10^17", "x\n?\n10^17\n19\nq");
    for game in tally_games::AnyGame::names().take(10) {
        shown += &run(
            &format!("grab30 --seed 1 --game {}", game.name()),
            "x\n?\n1\n2\n3\n0:1\n1:1\n2:1\n3:1\ny\n".repeat(30),
        );
    }
    shown.extend(PROGRAMS.map(|program| run(&format!("{program} --help"), "")));
    shown.lines().for_each(|line| assert!(line.chars().count() <= 80, "{line}"));
}

#[test]
fn every_program_leaves_cleanly_when_its_output_is_closed() {
    for program in PROGRAMS {
        let mut child = command(program).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{program}: {output:?}");
    }
}

#[test]
fn a_game_prints_a_fresh_key_only_when_play_ends_and_that_key_replays_it() {
    for program in ["grab30", "twenty_one", "twenty_one --game blackjack", "arena --deals 0..99"] {
        let input = "1\nh\ns\n2\nq\n";
        let shown = run(program, input);
        let (play, key) = shown.trim_end().rsplit_once("\nSeed ").expect(&shown);
        assert!(key.len() == 64 && !play.contains("Seed") && !run(program, input).contains(key));
        assert_eq!(run(&format!("{program} --seed {}", key.to_uppercase()), input), shown);
    }
}

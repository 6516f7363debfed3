use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::common::assert_says;
use crate::program::{command, fails, prose, run, scratch};

fn copy_sample(name: &str, to: &str, change: impl Fn(String) -> Vec<u8>) {
    let path = format!("{}/tests/data/v1/{name}.json", env!("CARGO_MANIFEST_DIR"));
    fs::write(scratch(to), change(fs::read_to_string(path).unwrap())).unwrap();
}

#[test]
fn a_game_resumed_after_every_move_is_the_unbroken_game() {
    for (program, flags, moves) in [
        ("grab30", "--level casual --seed 4", "1 2 2 1 1"),
        ("grab30", "--players 5 --seed 4 --target 99", "1 2 2 1 1"),
        ("grab30", "--game thirty-one --level casual --seed 4", "1 2 3"),
        ("grab30", "--game marienbad --level casual --seed 4", "3:1 2:1"),
        ("twenty_one", "--level random --seed 4", "y n n y y n y"),
        ("twenty_one", "--game blackjack --players 3 --level random --seed 4", "5 h s 7 s u s"),
    ] {
        ["whole.json", "broken.json"].iter().for_each(|it| drop(fs::remove_file(scratch(it))));
        run(&format!("{program} {flags} --save whole.json"), moves.replace(' ', "\n"));
        run(&format!("{program} {flags} --save broken.json"), "q");
        for line in moves.split(' ') {
            run(&format!("{program} --load broken.json --save broken.json"), line);
        }
        // With no input at all, a resumed game is left as it is.
        run(&format!("{program} --load broken.json --save broken.json"), "");
        let [whole, broken] =
            ["whole.json", "broken.json"].map(|it| fs::read_to_string(scratch(it)).unwrap());
        assert_eq!(whole, broken);
    }
}

#[test]
fn files_of_version_1_load_as_windows_saves_them_too() {
    let utf16 = |text: String, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let forms: [&dyn Fn(String) -> Vec<u8>; 4] = [
        &String::into_bytes,
        &|text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        &|text| utf16(text, u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
    ];
    for (program, name, told) in [
        ("grab30", "terminal-grab30", "The count is 6."),
        ("grab30 --first computer", "counting", "The count is 8."),
        ("grab30 --first you", "counting-group", "Computer 2 wins!"),
        ("twenty_one", "terminal-twenty-one", "You hold A♥ 7♦ (8)."),
        ("twenty_one", "twenty-one-match", "The game is for 5 coins."),
    ] {
        for form in forms {
            copy_sample(name, "sample.json", form);
            assert_says(prose(&format!("{program} --load sample.json"), "q"), &["Resuming", told]);
        }
    }
}

#[test]
fn a_damaged_file_is_refused_with_the_cause_and_left_alone() {
    for (old, new, cause) in [
        ("\"version\": 1", "\"version\": 2", "version 2"),
        ("\"2\"", "\"7\"", "move 2: a step of 7"),
        ("\"seat\": 0", "\"seat\": 4294967295", "seat must be 0 to 1"),
        ("\"people\"", "\"\\u001b[2J\"", "unknown field"),
        ("]", "", "line"),
    ] {
        copy_sample("terminal-grab30", "damaged.json", |text| text.replace(old, new).into_bytes());
        let before = fs::read(scratch("damaged.json")).unwrap();
        fails("grab30 --load damaged.json --save damaged.json", cause);
        assert_eq!(fs::read(scratch("damaged.json")).unwrap(), before);
    }
    copy_sample("terminal-grab30", "other.json", String::into_bytes);
    fails("twenty_one --load other.json", "is \"counting\"");
    fails("grab30 --load missing.json", "cannot load \"missing.json\"");
    fails("grab30 --save .", "not a regular file");

    fs::File::create(scratch("huge.json")).unwrap().set_len((128 << 20) + 1).unwrap();
    fails("grab30 --load huge.json", "limit of 128 MiB");
    fs::remove_file(scratch("huge.json")).unwrap();
}

#[test]
fn a_bare_record_keeps_its_seed_and_rules_and_says_when_that_overrules_a_flag() {
    for (program, name, used, overruled) in [
        ("twenty_one", "twenty-one-match", "--level random", "--seed 9"),
        ("grab30", "counting", "--seed 0", "--seed 0 --target 9"),
    ] {
        copy_sample(name, "bare.json", String::into_bytes);
        for (flags, warned) in [(used, false), (overruled, true)] {
            let told = run(&format!("{program} --load bare.json {flags}"), "q");
            assert_says(&told, &["Seed 0"]);
            assert_eq!(told.contains("whatever the other flags say"), warned);
        }
    }
}

/// An empty folder, and a way to list it.
fn folder(name: &'static str) -> impl Fn() -> Vec<String> {
    drop(fs::remove_dir_all(scratch(name)));
    fs::create_dir(scratch(name)).unwrap();
    move || {
        let files = fs::read_dir(scratch(name)).unwrap().map(|it| it.unwrap().file_name());
        let mut names: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }
}

#[test]
fn saving_keeps_whatever_else_the_file_held_and_says_where() {
    let (files, read) = (folder("keep"), |name| fs::read_to_string(scratch(name)).unwrap());
    fs::write(scratch("keep/a"), "my notes").unwrap();
    assert_says(run("grab30 --first you --save keep/a", "1\nq"), &["kept as", "keep/a.old"]);
    let unfinished = read("keep/a");
    assert!(!run("grab30 --load keep/a --save ./keep/a", "q").contains("kept"));
    assert_says(run("grab30 --target 1 --first you --save keep/a", "1"), &["keep/a.old2"]);
    assert_eq!([read("keep/a.old"), read("keep/a.old2")], ["my notes".into(), unfinished]);
    // That game is over, so there is nothing in it to lose.
    run("twenty_one --save keep/a", "q");
    assert_eq!(files(), ["a", "a.old", "a.old2"]);
}

#[test]
fn only_a_file_of_no_bytes_is_empty() {
    let files = folder("bytes");
    // The first is 你好 in GBK.
    for (name, bytes) in
        [("gbk", &b"\xc4\xe3\xba\xc3"[..]), ("mark", b"\xef\xbb\xbf"), ("none", b"")]
    {
        fs::write(scratch(&format!("bytes/{name}")), bytes).unwrap();
        run(&format!("grab30 --save bytes/{name}"), "q");
    }
    assert_eq!(files(), ["gbk", "gbk.old", "mark", "mark.old", "none"]);
}

#[cfg(unix)]
#[test]
fn saving_waits_for_another_program_that_is_saving() {
    let files = folder("busy");
    let lock = fs::File::open(scratch("busy")).unwrap();
    fs4::FileExt::lock(&lock).unwrap();
    let mut program = command("grab30 --save busy/a").spawn().unwrap();
    // The draft is written before the lock is asked for, and is renamed only once that is held.
    while files().is_empty() && program.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    std::thread::sleep(std::time::Duration::from_millis(100));
    fs::write(scratch("busy/a"), "the other program's").unwrap();
    drop(lock);
    program.stdin.take().unwrap().write_all(b"q\n").unwrap();
    let output = program.wait_with_output().unwrap();
    assert!(
        output.status.success() && String::from_utf8(output.stdout).unwrap().contains("Waiting")
    );
    assert_eq!(files(), ["a", "a.old"]);
}

#[cfg(unix)]
#[test]
fn saving_refuses_a_read_only_file_and_follows_a_dangling_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let files = folder("odd");
    fs::write(scratch("odd/locked"), "mine").unwrap();
    fs::set_permissions(scratch("odd/locked"), fs::Permissions::from_mode(0o444)).unwrap();
    fails("grab30 --save odd/locked", "read-only");
    symlink("loop", scratch("odd/loop")).unwrap();
    fails("grab30 --save odd/loop", "circle");

    symlink("real", scratch("odd/link")).unwrap();
    run("grab30 --save odd/link", "q");
    assert_says(run("grab30 --load odd/real", "q"), &["Resuming"]);
    assert!(scratch("odd/link").is_symlink());
    assert_eq!(files(), ["link", "locked", "loop", "real"]);
}

#[test]
fn a_program_whose_file_is_taken_over_keeps_its_game_in_another() {
    let files = folder("shared");
    let mut first = command("grab30 --first you --save shared/a").spawn().unwrap();
    let mut shown = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    // A game is saved before it is introduced.
    shown.next().unwrap();
    run("grab30 --load shared/a --save shared/a", "1\n1\n1\nq");
    first.stdin.take().unwrap().write_all(b"2\n2\nq\n").unwrap();
    assert_says(shown.collect::<String>(), &["Another program", "shared/a.other"]);
    assert!(first.wait().unwrap().success());
    assert_eq!(files(), ["a", "a.other"]);
    assert_says(run("grab30 --load shared/a", "q"), &["The count is 9."]);
    assert_says(run("grab30 --load shared/a.other", "q"), &["The count is 6."]);
}

/// Plays a game to each target at once, and returns the target of each file in the folder that
/// holds one of those games as it was left.
fn targets_saved_at_once(name: &'static str, file_for: fn(u64) -> String) -> Vec<u64> {
    let files = folder(name);
    std::thread::scope(|scope| {
        for target in 101..=104 {
            let file = file_for(target);
            let line = format!("grab30 --people 2 --target {target} --save {name}/{file}");
            scope.spawn(move || run(&line, "1\n".repeat(20)));
        }
    });
    let mut targets = Vec::new();
    for file in files() {
        let shown = run(&format!("grab30 --load {name}/{file}"), "q");
        if shown.contains("The count is 20.") {
            targets.extend((101..=104).find(|it| shown.contains(&format!("count up to {it}"))));
        }
    }
    targets
}

#[test]
fn programs_that_save_at_once_neither_lose_nor_swap_their_games() {
    let alike = targets_saved_at_once("alike", |target| format!("{}{target}", "x".repeat(200)));
    assert_eq!(alike, [101, 102, 103, 104]);
    let mut same = targets_saved_at_once("same", |_| "game".into());
    same.sort();
    assert_eq!(same, [101, 102, 103, 104]);
}

#[cfg(unix)]
#[test]
fn a_new_save_with_a_seed_of_deals_is_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let mode = || fs::metadata(scratch("private/a")).unwrap().permissions().mode() & 0o777;
    let share = || fs::set_permissions(scratch("private/a"), PermissionsExt::from_mode(0o644));
    for game in ["twenty-one", "blackjack"] {
        let _ = folder("private");
        run(&format!("twenty_one --game {game} --save private/a"), "q");
        assert_eq!(mode(), 0o600);
        // Its owner may share one game, and that does not share the next.
        share().unwrap();
        run("twenty_one --load private/a --save private/a", "q");
        assert_eq!(mode(), 0o644);
        run(&format!("twenty_one --game {game} --save private/a"), "q");
        assert_eq!(mode(), 0o600);
    }
}

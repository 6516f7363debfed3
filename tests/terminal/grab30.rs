use std::collections::HashSet;

use crate::common::assert_says;
use crate::program::{fails, prose, run};

const FIRST: &str = "grab30 --seed 1 --first you";
const REFUSAL: &str = "Type ? for a hint, u to undo or q to quit.";

/// What a player would type on reading a hint.
fn hinted_move(hint: &str) -> String {
    let (_, doing) = hint.split_once(" by ").unwrap();
    match doing.split([' ', '.']).collect::<Vec<_>>()[..] {
        ["saying", step, ..] => format!("{step}\n"),
        ["taking", step, "from", "heap", heap, ..] => format!("{heap} {step}\n"),
        _ => panic!("{hint}"),
    }
}

#[test]
fn the_computer_lands_on_every_third_number_and_wins() {
    let shown = run(FIRST, "1\n4\n2\n1\n2\n2\n2\n2\n2\n2\n2\n");
    let said = shown.lines().filter_map(|line| line.strip_prefix("The computer says "));
    let landings: Vec<u64> = said.map(|n| n.rsplit(' ').next().unwrap().parse().unwrap()).collect();
    assert_eq!(landings, (3..=30).step_by(3).collect::<Vec<_>>());
    assert_eq!(shown.matches("A step of 4 is not allowed").count(), 1);
    assert_says(
        shown,
        &["Seed 1", "You say 4, 5", "The computer said 30. The computer wins!", "Review"],
    );
}

#[test]
fn a_player_who_follows_the_hints_wins_grab_50() {
    let mut input = String::new();
    let shown = loop {
        let shown = run(&format!("{FIRST} --target 50"), format!("{input}?\n"));
        let Some((_, hint)) = shown.split_once("Hint: ") else { break shown };
        input += &hinted_move(hint);
    };
    assert!(shown.ends_with("You said 50. You win!\nSeed 1\n"), "{shown}");
}

#[test]
fn bad_input_gets_one_line_and_the_same_prompt() {
    let huge = vec![b'1'; 5_000_000];
    for bad in [&b"word"[..], b"0", b"-1", b"", b"3", b"\xff\xfe", b"\x1b[2J", &huge] {
        let shown = run(FIRST, [bad, b"\nq\n"].concat());
        let prompt = "The count is 0.\nYour turn: type how many numbers to say, 1 or 2.\n\
                      Typing 1 says \"1\", 2 says \"1, 2\".\n> \n";
        let refusal = match bad {
            b"0" | b"3" => format!(
                "A step of {} is not allowed: with 30 left, the legal steps are 1 or 2.",
                bad[0] as char
            ),
            _ => REFUSAL.into(),
        };
        assert!(
            shown.ends_with(&format!("{prompt}{refusal}\n{prompt}Goodbye.\nSeed 1\n")),
            "{shown}"
        );
    }
}

#[test]
fn untidy_input_reads_like_clean_input() {
    assert_eq!(run(FIRST, "\u{feff}１\r\n  2 \r\n？\r\nＱ"), run(FIRST, "1\n2\n?\nq\n"));
}

#[test]
fn without_input_the_computer_shows_a_whole_game_but_not_after_a_move() {
    let games: HashSet<_> = (0..8).map(|seed| run(&format!("grab30 --seed {seed}"), "")).collect();
    assert!(
        games.iter().all(|shown| shown.contains("demonstration") && shown.contains("wins!\nSeed "))
    );
    assert!(
        ["tossed. Your turn.", "tossed. The computer is to move."]
            .iter()
            .all(|start| games.iter().any(|g| g.contains(start)))
    );
    assert!(run(FIRST, "1\n").ends_with("2 says \"4, 5\".\n> \nGoodbye.\nSeed 1\n"));
    assert_says(run("grab30 --target 10^18", ""), &["The demonstration stops"]);
}

#[test]
fn a_loss_from_the_lost_seat_is_explained_and_a_rematch_is_won_from_the_other() {
    let shown = prose(&format!("{FIRST} --target 6"), "1\n1\ny\ny\n?\n");
    let told = [
        "losing seat",
        "land on 3, 6:",
        "bring the two moves to 3",
        "can force a win? (y/n)   The computer is to move",
        "to land on 3",
    ];
    assert_says(shown, &told);
    assert!(!run(&format!("{FIRST} --target 5"), "1\n1\n1\nn\n").contains("seat"));
    assert_says(run(FIRST, "1\n"), &["Typing 1 says \"4\", 2 says \"4, 5\"."]);
}

#[test]
fn every_named_game_is_won_by_following_the_hints_from_the_right_seat() {
    for game in tally_games::AnyGame::names().take(10).map(|game| game.name()) {
        let second = ["grab-30", "matchsticks", "marienbad"].contains(&game);
        let line = format!(
            "grab30 --seed 1 --game {game} --first {}",
            if second { "computer" } else { "you" }
        );
        let mut input = String::new();
        let shown = loop {
            let shown = run(&line, format!("{input}?\nq\n"));
            let Some((_, hint)) = shown.split_once("Hint: ") else { break shown };
            input += &hinted_move(hint);
        };
        assert!(shown.ends_with("You win!\nSeed 1\n"), "{shown}");
    }
}

#[test]
fn variant_flags_are_stated_shown_and_enforced() {
    let shown = run(&format!("{FIRST} --steps 1-6 --die --uses 2 --people 2"), "2\n5\nq\n")
        .replace('\n', " ");
    assert_says(
        shown,
        &["may be played 2 times", "The die shows 2", "2 (1 left)", "opposite face"],
    );
}

#[test]
fn the_review_names_the_slip() {
    let shown = prose(&format!("{FIRST} --target 5"), "1\n1\n1\nY\n");
    assert_says(
        shown,
        &[
            "forced win at 0 (move 1), but lost it by saying 1 number to land on 1.",
            "The winning move was saying 2 numbers to land on 2.",
            "land on 2, 5:",
        ],
    );
}

#[test]
fn other_rules_end_truthfully() {
    for (flags, input, ending) in [
        ("--target 1 --misere", "1\n", "You said 1. The computer wins!"),
        (
            "--target 4 --steps 2,3",
            "3\n",
            "The count stops at 3, short of 4, because no step\nfits. You win!",
        ),
        ("--target 1 --steps 2 --misere", "", "nobody can move. You win!"),
        ("--target 7 --steps 1 --players 4", "1\n1\n", "Computer 2 said 7. Computer 2 wins!"),
        (
            "--target 5 --players 3 --people 3 --misere",
            "2\n2\n1\n",
            "Player 3 said 5. Player 3 loses!",
        ),
        ("--level beginner --target 10^19 --steps 1,10^18", "?\nq\n", "too large for the computer"),
    ] {
        assert_says(run(&format!("{FIRST} {flags}"), input), &[ending]);
    }
}

#[test]
fn undo_takes_back_a_move_and_the_reply() {
    assert_says(
        run(FIRST, "u\n1\n2\nu\nq\n"),
        &["Nothing to undo.", "Taken back 2 moves.\nThe count is 3."],
    );
}

#[test]
fn a_bad_value_is_named() {
    fails("grab30 --seed -1", "-1");
    fails("grab30 --target 0", "target cannot be 0");
    fails("grab30 --steps -1", "must be 1 or more");
    fails("grab30 --first nobody", "you, computer");
    fails("grab30 --level grandmaster", "beginner, casual, skilled or perfect");
    fails("grab30 --game chess", "grab-30, grab-50");
    fails("grab30 --game twenty-one", "twenty_one");
    fails("grab30 --game nim --die", "--die cannot go with a game on heaps");
    fails("grab30 --die --players 3", "a variant is for two");
    fails("grab30 --players 1", "2 to 100");
    fails("grab30 --people 3", "1 to 2");
    fails("grab30 --target 10^19 --steps 1,10^18", "budget");
}

#[test]
fn nim_asks_for_the_heap_first_and_reads_it_first() {
    let shown = run(&format!("{FIRST} --game nim"), "B 3\nq\n");
    let told = ["type a heap and how many to take, as in A 1.", "You take 3 from heap B"];
    assert_says(shown, &told);
    assert_says(run(&format!("{FIRST} --game nim"), "2:1\nq\n"), &["You take 1 from heap C"]);
}

#[test]
fn a_run_of_the_numbers_themselves_is_understood() {
    let shown = run("grab30 --seed 1 --first you", "1, 2\n5 6\n四、五\nq\n");
    assert_says(shown, &["You say 1, 2", "the next number is 4", "You say 4, 5"]);
}

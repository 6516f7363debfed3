use std::fs;

use serde_json::Value;
use tally_games::Budget;
use tally_games::table::{Advice, Move, Rules, Table};

use crate::common::assert_says;
use crate::program::{fails, prose, run, scratch};

const BLACKJACK: &str = "twenty_one --game blackjack --seed 3";

#[test]
fn people_and_computers_end_with_the_coins_that_the_rules_give() {
    for (name, rules) in [("blackjack", Rules::blackjack()), ("十点半", Rules::ten_and_a_half())]
    {
        let mut table = Table::new(rules, 7, [105; 3]).unwrap();
        let mut input = String::new();
        // Two people and a computer, who all stake 10 and stand at 12.
        while table.view().rounds() < 8 || table.view().is_in_play() {
            let seat = table.view().turn().unwrap();
            let choice = match table.view().seats()[seat as usize].hand() {
                _ if !table.view().is_in_play() => Move::Stake(10),
                Some(hand) if hand.total() < 12 => Move::Hit,
                _ => Move::Stand,
            };
            if seat < 2 {
                input += &format!("{choice}\n");
            }
            table.play(seat, choice).unwrap();
        }
        let coins: Vec<_> = table.view().seats().iter().map(|seat| seat.coins()).collect();
        let flags = "--seed 7 --coins 105 --players 3 --people 2 --level stand-at-12";
        let shown = prose(&format!("twenty_one --game {name} {flags}"), input);
        let last = shown.rsplit("  Player 1 has ").next().unwrap();
        let told = format!(
            "{} coins. Player 2 has {} coins. The computer has {} coins.",
            coins[0], coins[1], coins[2]
        );
        assert!(last.starts_with(&told), "{told}\n{shown}");
        assert_says(shown, &["for 3 players", "Player 1>", "Player 2>"]);
    }
}

#[test]
fn advice_is_the_solvers_and_waits_for_a_hand() {
    let mut table = Table::new(Rules::blackjack(), 3, [100]).unwrap();
    table.play(0, Move::Stake(10)).unwrap();
    let advice = Advice::for_view(table.view(), &Budget::new()).unwrap();
    let best = format!("Advice: {}.", advice.best());
    let gain = format!("{:+.3} by standing", advice.stand());
    assert_says(prose(BLACKJACK, "?\n10\n?\n"), &["once you hold cards", &best, &gain]);
}

#[test]
fn undo_returns_to_a_persons_choice_and_gives_the_coins_back() {
    let shown = prose(&format!("{BLACKJACK} --players 3"), "u\n101\n10\ns\nu\nu\nq\n");
    assert_says(&shown, &["Nothing to undo.", "must be 1 to 100", "The banker shows"]);
    let start = "Taken back 3 moves. You have 100 coins. Computer 1 has 100 coins.";
    assert_says(shown, &[start]);
}

#[test]
fn several_people_may_take_back_a_stake_but_not_a_deal() {
    let shown = prose("twenty_one --game blackjack --people 2 --seed 1", "10\nu\n10\n10\nu\nq");
    assert_says(&shown, &["Taken back 1 move.", "a card that was seen cannot be taken back"]);
    assert_eq!(shown.matches("Taken back").count(), 1);
}

#[test]
fn the_house_rules_change_the_named_game() {
    let shown = prose(&format!("{BLACKJACK} --hits-soft --natural-pays 6:5 --no-doubling"), "5\nd");
    assert_says(shown, &["on a soft 17", "pays 6 to 5", "A tie is a push", "have no doubling"]);
    let shown = prose("twenty_one --game 10.5 --ties push --max-cards 4", "q");
    assert_says(shown, &["closer to 10½", "up to 4 cards", "A tie is a push"]);
}

#[test]
fn play_stops_when_the_people_are_out_and_a_demonstration_after_one_round() {
    let shown = prose(&format!("{BLACKJACK} --players 2"), "all in\nh\nh\nh\nh\n".repeat(50));
    let (_, after) = shown.split_once("You have no coins left.").unwrap();
    assert!(!after.contains("stakes") && after.ends_with("Goodbye. Seed 3 "), "{shown}");
    let shown = prose(&format!("{BLACKJACK} --people 3"), "");
    assert_says(&shown, &["demonstration"]);
    assert_eq!(shown.matches("The banker shows").count(), 1);
}

#[test]
fn a_computer_seat_plays_on_when_its_hand_is_past_the_solvers_budget() {
    let huge = "--players 2 --target 200 --max-cards 17 --banker-stands-at 190";
    let shown = prose(&format!("{BLACKJACK} {huge}"), "10\n?\ns\nq\n");
    assert_says(shown, &["too large", "The computer hits", "The banker shows"]);
}

#[test]
fn a_table_loads_with_its_settings_or_as_a_bare_record() {
    drop(fs::remove_file(scratch("table.json")));
    run(&format!("{BLACKJACK} --people 2 --save table.json"), "7\n");
    assert_says(prose("twenty_one --load table.json", "q"), &["Player 1 stakes 7", "Player 2>"]);
    fails("grab30 --load table.json", "run the example twenty_one");

    let saved: Value = fs::read_to_string(scratch("table.json")).unwrap().parse().unwrap();
    fs::write(scratch("bare-table.json"), saved["record"].to_string()).unwrap();
    assert_says(prose("twenty_one --load bare-table.json", "q"), &["The computer stakes"]);
    fails("twenty_one --load bare-table.json --people 3", "people must be 1 to 2");
    fails("grab30 --load bare-table.json", "run the example twenty_one");
}

#[test]
fn a_bad_value_is_named() {
    fails("twenty_one --game chess", "blackjack, ten-and-a-half");
    fails("twenty_one --game nim", "grab30");
    fails("twenty_one --people 2", "--game blackjack");
    fails("twenty_one --hits-soft", "--game blackjack");
    fails("twenty_one --game blackjack --people 8", "1 to 7");
    fails("twenty_one --game blackjack --players 2 --people 3", "1 to 2");
    fails("twenty_one --game blackjack --stake 5", "asks before each round");
}

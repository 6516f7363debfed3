use tally_games::twenty_one::{Rules, StandAt};
use tally_games::{Action, Bot, Dice, Player, TwentyOne};

use crate::common::assert_says;
use crate::program::{fails, prose, run};

const DEAL: &str = "You deal for";

#[test]
fn each_game_is_told_truthfully_with_the_computers_cards_hidden_until_the_end() {
    let shown = prose("twenty_one --seed 5 --level classic --coins 1000", "n\n".repeat(40));
    let shown = shown.replace("The computer deals for", DEAL);
    let mut wins = [0, 0];
    for (told, number) in shown.split(DEAL).skip(1).zip(0..40) {
        let mut game =
            TwentyOne::nth_deal(&Rules::default(), 5, number, Player::ALL[number as usize % 2]);
        while let Some(player) = game.turn() {
            let reply = StandAt::default().choose(&game.view(player), &mut Dice::new(0)).unwrap();
            game.play(if player == Player::First { Action::Stand } else { reply }).unwrap();
        }
        let (during, end) = told.split_once("You show").unwrap();
        let hidden = game.hand(Player::Second);
        assert!(hidden.cards().iter().all(|card| !during.contains(&format!("{card:#}"))), "{told}");
        assert!(!during.contains("joker"), "{told}");
        let winner = game.winner().unwrap().index();
        wins[winner] += 1;
        let score = format!("Score: you {}, computer {}.", wins[0], wins[1]);
        assert_says(
            end,
            &[
                &format!("{hidden:#}").replace("BJ", "joker").replace("RJ", "joker"),
                ["You win", "The computer wins"][winner],
                &score,
            ],
        );
    }
    assert_eq!(wins[0] + wins[1], 40);
}

#[test]
fn both_spellings_work_in_any_case() {
    let play = |input| run("twenty_one --seed 3", input);
    assert_eq!(play("\u{feff}H\r\n Ｓ \r\nQ\r\n"), play("y\nn\nq\n"));
    assert_eq!(play("0\nmaybe\n\nq\n").matches("stake N to change the stake").count(), 1 + 3);
}

#[test]
fn without_input_the_computer_shows_one_whole_game() {
    let shown = run("twenty_one --seed 3", "");
    assert_says(&shown, &["demonstration", "You show", "Goodbye"]);
    assert_eq!(shown.matches("Score:").count(), 1);
    assert!(!run("twenty_one --seed 3", "y\n").contains("You show"));
    assert_says(run("twenty_one --max-cards 1 --coins 10^18", ""), &["nothing to choose"]);
}

#[test]
fn advice_stakes_and_undo_work_at_the_prompt() {
    let shown = prose("twenty_one --seed 3", "?\nu\nstake 101\nstake 25\ny\nu\nn\nq\n");
    let told = [
        "Advice: hit",
        "busts you 3.8%",
        "Nothing to undo",
        "1 to 100",
        "Taken back 2 moves. You have 100 coins.",
        "for 25 coins",
    ];
    assert_says(shown, &told);
}

#[test]
fn the_match_ends_when_a_player_cannot_pay() {
    let shown = prose("twenty_one --seed 3 --coins 15", "n\n".repeat(200));
    assert_says(shown, &["for 5 coins", "The computer takes the match"]);
}

#[test]
fn house_rules_are_stated_and_played() {
    let flags = "--target 15 --max-cards 3 --no-jokers --faces 10 --soft-aces --ties Challenger --without 2,3";
    let told = [
        "closest to 15 without going over, with up to 3 cards",
        "Ties go to the challenger",
        "K = 10",
        "Left out: 2, 3, joker",
        "expert",
    ];
    assert_says(prose(&format!("twenty_one {flags}"), ""), &told);
    assert_says(
        run("twenty_one --target 100 --seed 1", "?\nq\n"),
        &["stand-at-94", "too large for the computer"],
    );
}

#[test]
fn a_bad_value_is_named() {
    fails("twenty_one --level best", "stand-at-N");
    fails("twenty_one --coins 0", "coins cannot be 0");
    fails("twenty_one --stake 101", "1 to 100");
    fails("twenty_one --stake 0", "1 to 100");
    fails("twenty_one --max-cards 28", "1 to 27");
    fails("twenty_one --ties nobody", "banker, seat or push");
    fails("twenty_one --ties push", "needs an open table");
    fails("twenty_one --target 100 --level expert", "too large");
}

//! In a room, you risk only what you name, and no trick gains from the computer.

use tally_games::host::{Computer, Language, Message, Room};
use tally_games::twenty_one::{Match, Rules};
use tally_games::{AnyGame, Level, Player};

use super::{room_after, saved, talk, text};
use crate::common::assert_says;

fn latest_match(room: &Room) -> &Match {
    room.game().unwrap().record::<Match>().unwrap().game()
}

#[test]
fn twenty_one_waits_for_both_stakes_and_is_for_the_smaller() {
    let mut room = room_after("Ada new 21; Bo join; Ada start");
    assert_eq!(talk(&mut room, "Ada all in"), "Ada stakes 100 coins.");
    assert_says(talk(&mut room.clone(), "Bo bet 7"), &["Bo deals for 7 coins."]);
    for way_out in ["Bo leave", "Bo resign", "Bo pass", "Ada leave"] {
        let mut room = room.clone();
        let answer = talk(&mut room, way_out);
        assert!(answer.contains("closed") && !answer.contains("win"), "{answer}");
        assert_eq!((room.coins("Ada"), room.coins("Bo")), (100, 100));
    }
    assert_says(text(&room.time_out()), &["Time is up for Bo.", "closed"]);
}

#[test]
fn half_and_all_are_of_ones_own_coins() {
    let mut room = room_after("Ada new 21; Bo join; Ada start");
    room.set_coins("Ada", 61).unwrap();
    assert_says(talk(&mut room.clone(), "Ada bet 62"), &["must be 1 to 61"]);
    assert_says(talk(&mut room.clone(), "Bo all in"), &["Bo stakes 100 coins."]);
    assert_says(talk(&mut room, "Ada bet half"), &["Ada stakes 30 coins."]);
}

#[test]
fn the_largest_wallets_neither_overflow_nor_lose_a_coin() {
    let mut room = room_after("Ada new 21; Bo join; Ada start");
    room.set_coins("Ada", u64::MAX).unwrap();
    assert_says(talk(&mut room, "Ada bet 1"), &["more coins than"]);
    for id in ["Ada", "Bo"] {
        room.set_coins(id, u64::MAX - 5).unwrap();
    }
    talk(&mut room, "Ada all in; Bo all in; Ada leave");
    assert_eq!((room.coins("Ada"), room.coins("Bo")), (u64::MAX - 10, u64::MAX));
}

#[test]
fn each_person_is_written_to_before_any_stake() {
    let mut room = room_after("Ada new 21; Bo join");
    let messages = room.hear("Ada", "Ada", "start");
    assert!(messages.iter().filter_map(Message::to).eq(["Ada", "Bo"]));
}

#[test]
fn a_table_at_which_no_person_stakes_is_closed() {
    let mut room = room_after("Ada new blackjack; Ada computer; Ada start");
    assert_says(talk(&mut room, "Ada pass"), &["closed"]);
    assert_says(talk(&mut room, "Bo new nim"), &["New game"]);
}

#[test]
fn the_first_in_is_the_challenger_and_then_the_bank_alternates() {
    let mut room = room_after("Ada new 21; Bo join; Ada leave; Ada join; Ada start");
    for banker in ["Ada", "Bo"].repeat(4) {
        room.set_coins("Bo", 50).unwrap();
        room = serde_json::from_str(&saved(&room)).unwrap();
        assert_says(talk(&mut room, "Ada bet 1; Bo bet 1"), &[&format!("{banker} deals for")]);
        talk(&mut room, "Ada stand; Bo stand; Ada stand");
    }
}

/// Against best play, no strategy gains more as banker than every strategy loses as challenger, to
/// within a millionth (`cannot_be_exploited` proves that). Stakes are named before the deal. So a
/// trick gains nothing if at no time has it had more coins staked as banker than as challenger.
#[test]
fn no_way_of_opening_staking_or_leaving_gains_from_the_computer() {
    let tricks: [fn(&mut Room); 5] = [
        |_| {},
        |room| _ = room.leave("Ada"),
        |room| _ = room.time_out(),
        |room| _ = room.set_coins("Ada", 1000),
        |room| *room = serde_json::from_str(&saved(room)).unwrap(),
    ];
    let mut games_as_banker = 0;
    for (key, trick) in (0..).zip(tricks) {
        for (period, stakes) in [(1, [100, 100]), (2, [1, 100]), (3, [100, 1]), (2, [30, 31])] {
            let mut room = Room::new([key; 32], Language::English);
            room.set_computer(Computer::new(Level::Perfect));
            let mut staked_as_challenger = 0;
            let mut staked_as_banker = 0;
            for number in 1..=40 {
                if room.timer().is_none() {
                    room.set_coins("Ada", 10_000).unwrap();
                    talk(&mut room, "Ada new 21; Ada start");
                }
                let is_to_bank = talk(&mut room, "Ada look").contains("Ada banks");
                talk(&mut room, &format!("Ada bet {}", stakes[usize::from(is_to_bank)]));
                let game = latest_match(&room);
                let banker = game.latest_game().unwrap().banker();
                assert_eq!(room.seat("Ada") == Some(banker.index() as u32), is_to_bank);
                if is_to_bank {
                    games_as_banker += 1;
                    staked_as_banker += game.stake().unwrap();
                } else {
                    staked_as_challenger += game.stake().unwrap();
                }
                assert!(staked_as_banker <= staked_as_challenger, "{key} {period} {number}");
                talk(&mut room, "Ada stand");
                if number % period == 0 {
                    trick(&mut room);
                }
            }
        }
    }
    assert!(games_as_banker > 200, "{games_as_banker}");
}

#[test]
fn the_computer_plays_as_casual_where_it_cannot_solve_the_rules() {
    let rules = Rules::builder().target(40).max_cards(6).build().unwrap();
    let game = AnyGame::new(Match::new(rules, 0, [1, 1]).unwrap()).unwrap();
    let [perfect, casual] = [Level::Perfect, Level::Casual].map(|level| {
        let mut room = room_after("Ada hi");
        room.set_computer(Computer::new(level));
        room.open(&game).unwrap();
        talk(&mut room, "Ada join; Ada start");
        let results = [0; 6].map(|_| talk(&mut room, "Ada bet 1; Ada stand"));
        (results, *latest_match(&room).latest_game().unwrap().hand(Player::First))
    });
    assert_eq!(perfect, casual);
}

//! People come and go at an open table, with their own coins and within limits on stakes.

use proptest::prelude::*;
use serde_json::json;
use tally_games::host::{AnyMove, Computer, Language, SeatView, Words};
use tally_games::table::{Move, Rules, Seat, Table, View};
use tally_games::{AnyGame, Dice, Level, PlayError, Record};

use crate::common::{assert_says, cards, reloaded, seeded, stacked_table};

fn limited() -> Rules {
    Rules::blackjack().to_builder().stakes(10..=200).build().unwrap()
}

fn hosted(coins: &[u64]) -> AnyGame {
    AnyGame::new(Table::new(limited(), 7, coins.iter().copied()).unwrap()).unwrap()
}

fn view(game: &AnyGame) -> &View {
    game.record::<Table>().unwrap().game().view()
}

fn answers(game: &AnyGame) -> Vec<Option<Move>> {
    view(game).seats().iter().map(Seat::answer).collect()
}

fn play_a_round(game: &mut AnyGame) {
    let rounds = view(game).rounds();
    while view(game).rounds() == rounds || view(game).is_in_play() {
        let text = if view(game).is_in_play() { "stand" } else { "bet 10" };
        game.say(game.turn().unwrap(), text).unwrap();
    }
}

#[test]
fn a_table_that_is_reseated_after_every_round_deals_the_same_cards_from_a_small_save() {
    let mut unbroken = hosted(&[10_000; 2]);
    let mut reseated = unbroken.clone();
    for _ in 0..200 {
        play_a_round(&mut unbroken);
        play_a_round(&mut reseated);
        assert_eq!(view(&reseated), view(&unbroken));
        let coins: Vec<u64> = view(&reseated).seats().iter().map(Seat::coins).collect();
        reseated.reseat(coins).unwrap();
        reseated = reloaded(&reseated);
    }
    assert!(json!(reseated).to_string().len() < 700);
    assert_eq!((reseated.rewind(), reseated.history().count()), (None, 0));
    assert_eq!(reseated.named().map(|it| it.name()), Some("blackjack"));
}

#[test]
fn seats_are_emptied_added_taken_away_and_filled_again() {
    let mut game = hosted(&[100, 100]);
    game.say(0, "leave").unwrap();
    game.say(1, "leave").unwrap();
    assert!(game.is_over());

    game.reseat([50, 0, 9, 10]).unwrap();
    let is_out: Vec<_> = view(&game).seats().iter().map(Seat::is_out).collect();
    assert_eq!(is_out, [false, true, true, false]);
    assert_eq!(game.say(2, "pass").unwrap_err().code(), "seat_out");
    let told = Words::new(Language::English).public_view(&game.public_view());
    assert!(told.contains("Seat 3 has 10") && !told.contains("Seat 1"), "{told}");

    game.reseat([0]).unwrap();
    assert_eq!((game.seats(), game.is_over()), (1, true));
    assert_eq!(reloaded(&game), game);
}

#[test]
fn reseating_asks_everyone_again_so_a_newcomer_gets_nobodys_stake() {
    let mut game = hosted(&[1000; 3]);
    game.say(1, "bet 200").unwrap();
    game.say(2, "pass").unwrap();
    game.reseat([1000; 3]).unwrap();
    assert_eq!(answers(&game), [None; 3]);
    assert!(!game.say(0, "bet 10").unwrap().dealt());
}

#[test]
fn joining_seats_one_person_and_leaves_the_others_alone() {
    let mut game = hosted(&[100, 100, 100, 100, 0]);
    for (seat, text) in [(0, "bet 50"), (1, "bet 90"), (1, "leave"), (2, "leave")] {
        game.say(seat, text).unwrap();
    }
    for seat in [1, 4, 5] {
        game.join(seat, 70).unwrap();
        assert_eq!(reloaded(&game), game);
    }
    assert_eq!(answers(&game), [Some(Move::Stake(50)), None, None, None, None, None]);
    assert!(view(&game).seats().iter().map(Seat::coins).eq([100, 70, 100, 100, 70, 70]));
    assert!(game.public_view().resigned().eq([2]));
    assert_eq!((game.rewind(), view(&game).rounds()), (None, 0));

    game.join(6, 70).unwrap();
    let start = game.clone();
    for (seat, expected) in [
        (0, json!({ "code": "seat_taken", "seat": 0 })),
        (7, json!({ "code": "seat_limit", "limit": 7 })),
        (u32::MAX, json!({ "code": "no_such_seat", "seat": u32::MAX, "seats": 7 })),
    ] {
        let refusal = game.join(seat, 70).unwrap_err();
        assert_eq!((json!(refusal), &game), (expected, &start));
        assert!(!Words::new(Language::Chinese).refusal(&refusal).is_ascii());
    }
    for seat in [1, 3, 4, 5, 6] {
        game.say(seat, "bet 10").unwrap();
    }
    assert_eq!(game.join(2, 70).unwrap_err().code(), "round_in_play");
}

#[test]
fn a_record_starts_at_a_joined_table_and_not_after_a_later_answer() {
    let mut table = Table::new(limited(), 0, [100; 3]).unwrap();
    table.play(0, Move::Pass).unwrap();
    assert!(Record::new(table.clone()).is_err());
    table.join(3, 100).unwrap();
    assert!(Record::new(table.clone()).is_ok());
    table.play(1, Move::Pass).unwrap();
    assert!(Record::new(table).is_err());
}

#[test]
fn cards_that_were_given_for_the_next_round_are_kept_and_last_for_more_seats() {
    let mut table = Table::new(Rules::casino_blackjack(), 0, [100]).unwrap();
    table.stack_next_deal(cards("2S")).unwrap();
    table.reseat([100; 7]).unwrap();
    let mut game = reloaded(&AnyGame::new(table).unwrap());
    play_a_round(&mut game);
    assert_eq!(view(&game).seats()[0].hand().unwrap().cards()[0], cards("2S")[0]);
}

#[test]
fn a_refused_reseating_says_why_and_changes_nothing() {
    let mut in_play = AnyGame::new(stacked_table(&limited(), &[100], "5S 9H 6S KH")).unwrap();
    in_play.say(0, "bet 10").unwrap();
    let one_pack = Rules::casino_blackjack().to_builder().packs(1).build().unwrap();
    let one_pack = AnyGame::new(Table::new(one_pack, 0, [1]).unwrap()).unwrap();
    for (start, seats, expected, cause) in [
        (in_play, 1, json!({ "code": "round_in_play" }), "between rounds"),
        (hosted(&[100]), 0, json!({ "code": "seat_limit", "limit": 7 }), "1 to 7"),
        (hosted(&[100]), usize::MAX, json!({ "code": "seat_limit", "limit": 7 }), "1 to 7"),
        (one_pack, 3, json!({ "code": "seat_limit", "limit": 2 }), "1 to 2"),
        (AnyGame::start("21", 0, 2).unwrap(), 2, json!({ "code": "not_a_table" }), "open table"),
    ] {
        let mut game = start.clone();
        let refusal: PlayError = game.reseat(std::iter::repeat_n(100, seats)).unwrap_err();
        assert_eq!((json!(refusal), game), (expected, start));
        assert_says(&refusal, &[cause]);
        assert!(!Words::new(Language::Chinese).refusal(&refusal).is_ascii());
    }
}

#[test]
fn choices_refusals_and_the_computer_keep_to_the_limits() {
    let mut game = hosted(&[1000, 50]);
    assert_eq!(game.choices().stakes(), Some(10..=200));
    assert!(view(&game).legal_moves(1).skip(1).eq((10..=50).map(Move::Stake)));
    assert_eq!(game.read(0, "all in"), Ok(AnyMove::Stake(200)));
    for (seat, stake, max) in [(0, "9", "200"), (0, "201", "200"), (1, "51", "50")] {
        let refusal = game.play(seat, stake).unwrap_err();
        assert_says(&refusal, &[&format!("10 to {max}")]);
        assert_eq!(
            json!(refusal),
            json!({ "code": "illegal_stake", "stake": stake, "min": "10", "max": max })
        );
    }
    let choice = Computer::new(Level::Perfect).choose(&game.view(1).unwrap(), &mut Dice::new(0));
    assert_eq!(choice, Ok(AnyMove::Stake(10)));

    for (least, most, cause) in [(0, 5, "least stake cannot be 0"), (6, 5, "backward")] {
        let refusal = Rules::blackjack().to_builder().stakes(least..=most).build().unwrap_err();
        assert_says(refusal, &[cause]);
    }
}

#[test]
fn doubling_may_pass_the_most_and_a_seat_left_under_the_least_is_out() {
    let mut game = AnyGame::new(stacked_table(&limited(), &[409], "5S 9H 6S KH 2C")).unwrap();
    game.say(0, "all in").unwrap();
    let report = game.say(0, "double").unwrap();
    assert_says(report, &["loses 400 coins", "too few coins", "closed"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_reseating_can_be_saved_played_on_and_undone_to(seed: u64) {
        let rules = Rules::casino_blackjack().to_builder().stakes(5..=20).build().unwrap();
        let rules = if seed % 2 == 0 { rules } else { Rules::ten_and_a_half() };
        let mut game = AnyGame::new(Table::new(rules, seed, [30; 3]).unwrap()).unwrap();
        let mut start = game.clone();
        let mut dice = Dice::new(seed);
        let mut computer = Computer::new(Level::Beginner);
        for _ in 0..60 {
            let coins: Vec<u64> = (0..=dice.below(7)).map(|_| dice.below(12)).collect();
            let rounds = view(&game).rounds();
            if dice.chance(0.2) && game.reseat(coins.iter().copied()).is_ok() {
                prop_assert!(view(&game).seats().iter().map(Seat::coins).eq(coins));
                prop_assert_eq!(view(&game).rounds(), rounds);
                prop_assert_eq!(game.is_over(), view(&game).seats().iter().all(Seat::is_out));
                start = game.clone();
            } else if dice.chance(0.2) && game.join(dice.below(8) as u32, dice.below(12)).is_ok() {
                prop_assert_eq!(view(&game).rounds(), rounds);
                start = game.clone();
            } else if dice.chance(0.1) {
                _ = game.resign(dice.below(7) as u32);
            } else if !game.is_over() {
                game.play_computer(&mut computer, &mut dice).unwrap();
            }
            prop_assert_eq!(&reloaded(&game), &game);
            let seen: SeatView = game.view(0).unwrap();
            prop_assert_eq!(reloaded(&seen), seen);
        }
        while game.rewind().is_some() {}
        prop_assert_eq!(game, start);
    }
}

//! Leaving a game.

use proptest::prelude::*;
use serde_json::json;
use tally_games::counting::{CustomGame, Group, Level};
use tally_games::host::{AnyMove, Computer, Outcome, SeatView};
use tally_games::table::Table;
use tally_games::twenty_one::Match;
use tally_games::{AnyGame, Dice, PlayError, Player, Record};

use crate::any_game::games;
use crate::common::{assert_says, reloaded, seeded};

#[test]
fn either_of_two_seats_may_resign_at_any_time_and_take_it_back() {
    let mut computer = Computer::new(Level::Beginner);
    for (mut game, seed) in games(3).into_iter().zip(0..) {
        if game.seats() > 2 || game.record::<Table>().is_some() {
            continue;
        }
        let mut dice = Dice::new(seed);
        while game.turn().is_some() {
            for seat in [0, 1] {
                let mut given_up = game.clone();
                let report = given_up.resign(seat).unwrap();
                let won = Some(Outcome::Winner(1 - seat));
                assert_eq!(
                    (report.outcome(), given_up.outcome(), given_up.turn()),
                    (won, won, None)
                );
                assert_says(&report, &[&format!("Seat {seat} resigns. Seat {} wins", 1 - seat)]);
                assert!(report.showdown().is_none() && given_up.choices().iter().next().is_none());
                assert_eq!(given_up.resign(1 - seat), Err(PlayError::GameOver));
                assert_eq!(given_up.history().last(), Some(report));
                assert_eq!(given_up.moves().next_back(), Some(AnyMove::Resign));
                let view = reloaded(&given_up.view(0).unwrap());
                assert!(!matches!(computer.optimal_move(&view), Ok(Some(_))));

                let mut loaded = reloaded(&given_up);
                assert_eq!((loaded.rewind(), &loaded), (Some(AnyMove::Resign), &game));
            }
            game.play_computer(&mut computer, &mut dice).unwrap();
        }
        assert_eq!(game.resign(0), Err(PlayError::GameOver));
    }
}

#[test]
fn resigning_a_match_gives_up_the_stake_in_play_and_no_more() {
    // In deal 0 of seed 0, a three loses to a queen.
    for (moves, coins, gains) in [
        (&[][..], [100, 100], &[][..]),
        (&["stake 30"], [130, 70], &[30, -30]),
        (&["stake 30", "s", "s"], [70, 130], &[]),
    ] {
        let mut game = AnyGame::start("twenty-one", 0, 2).unwrap();
        for text in moves {
            game.play(game.turn().unwrap(), text).unwrap();
        }
        let report = game.say(1, "认输").unwrap();
        assert!(report.payments().map(|it| it.gain()).eq(gains.iter().copied()));
        let view = game.view(1).unwrap();
        assert_eq!([0, 1, 2].map(|seat| view.coins(seat)), [Some(coins[0]), Some(coins[1]), None]);

        let typed = game.record::<Match>().unwrap().game();
        assert_eq!(Player::ALL.map(|player| typed.coins(player)), coins);
        assert_eq!((typed.winner(), typed.turn()), (Some(Player::First), None));
        assert_eq!(json!(view)["game"]["match"]["coins"], json!(coins.map(|it| it.to_string())));
        assert_eq!(reloaded(&typed.view(Player::Second)), typed.view(Player::Second));
    }
}

#[test]
fn a_view_that_was_saved_with_a_resignation_unpaid_loads_paid() {
    let mut game = AnyGame::start("twenty-one", 0, 2).unwrap();
    game.play(0, "stake 100").unwrap();
    let mut unpaid = json!(game.view(0));
    unpaid.as_object_mut().unwrap().retain(|key, _| key != "version" && key != "resigned");
    unpaid["turn"] = json!(null);
    unpaid["outcome"] = json!({ "winner_by_resignation": 1 });
    game.resign(0).unwrap();
    assert_eq!(serde_json::from_value::<SeatView>(unpaid).ok(), game.view(0));
}

#[test]
fn a_typed_record_keeps_a_resignation_and_play_reads_none() {
    let mut game = AnyGame::start("grab-30", 0, 2).unwrap();
    game.play(0, "1").unwrap();
    assert_eq!(game.play(1, "resign").unwrap_err().code(), "unreadable");
    game.play_move(0, AnyMove::Resign).unwrap();
    let mut record: Record<CustomGame> = serde_json::from_value(json!(game)).unwrap();
    assert_eq!(record.winner(), Some(Player::Second));
    assert!(record.resigned().eq([0]) && AnyGame::from(record.clone()) == game);
    assert_eq!(record.play(1), Err(PlayError::GameOver));
    assert_eq!((record.undo(), record.resigned().len(), record.game().count()), (Some(1), 0, 0));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The model is a queue of the seats still playing, with the seat to move at its front.
    #[test]
    fn a_group_plays_on_in_order(seats in 3..7_u32, misere: bool, seed: u64) {
        let (name, target) = if misere { ("matchsticks", 21) } else { ("grab-30", 30) };
        let mut game = AnyGame::start(name, 0, seats).unwrap();
        let mut queue: Vec<u32> = (0..seats).collect();
        let (mut dice, mut count) = (Dice::new(seed), 0);
        let (mut earlier, mut reports) = (Vec::new(), Vec::new());
        while count < target && queue.len() > 1 {
            prop_assert_eq!(game.turn(), Some(queue[0]));
            earlier.push(game.clone());
            if dice.chance(0.2) {
                let seat = queue.remove(dice.below(queue.len() as u64) as usize);
                reports.push(game.resign(seat).unwrap());
                let code = if queue.len() > 1 { "seat_out" } else { "game_over" };
                prop_assert_eq!(game.resign(seat).unwrap_err().code(), code);
                prop_assert_eq!(game.play(seat, "1").unwrap_err().code(), code);
            } else {
                let step = (1 + dice.below(2)).min(target - count);
                reports.push(game.play_move(queue[0], AnyMove::Step(step)).unwrap());
                count += step;
                queue.rotate_left(1);
            }
            game = reloaded(&game);
            let view = reloaded(&game.view(0).unwrap()).public();
            prop_assert!(view.resigned().eq((0..seats).filter(|seat| !queue.contains(seat))));
        }
        let last = queue[queue.len() - 1];
        let lost = misere && count == target;
        prop_assert_eq!(game.outcome(), Some(if lost { Outcome::Loser(last) } else { Outcome::Winner(last) }));
        prop_assert!(game.history().eq(reports));
        let record = game.record::<Group>().unwrap();
        prop_assert_eq!(record.positions().last().map(|it| it.last_mover()), Some(record.game().last_mover()));
        while game.undo().is_some() {
            prop_assert_eq!(Some(game.clone()), earlier.pop());
        }
        prop_assert!(earlier.is_empty());
    }
}

#[test]
fn a_resignation_that_could_not_have_been_made_does_not_load() {
    let mut game = AnyGame::start("grab-30", 0, 3).unwrap();
    game.play(0, "1").unwrap();
    game.resign(1).unwrap();
    let at = |seat, after| json!({ "seat": seat, "after": after });
    for (place, value, cause) in [
        ("/resignations", json!([at(3, 1)]), "seat 3 cannot have resigned"),
        ("/resignations", json!([at(1, 2)]), "after 2 moves"),
        ("/resignations", json!([at(1, 1), at(2, 0)]), "after 0 moves"),
        ("/resignations", json!([at(1, 1), at(1, 1)]), "seat 1 cannot"),
        ("/resignations", json!([at(1, 0), at(2, 0)]), "move 1: the game is over"),
    ] {
        let mut saved = json!(game);
        *saved.pointer_mut(place).unwrap() = value;
        assert_says(serde_json::from_value::<AnyGame>(saved).unwrap_err(), &[cause]);
    }
    for (place, value) in [
        ("/resigned", json!([])),
        ("/resigned", json!([1, 1])),
        ("/resigned", json!([0, 1, 2])),
        ("/last_mover", json!(null)),
        ("/last_mover", json!(2)),
        ("/last_mover", json!(7)),
    ] {
        let mut view = json!(game.view(0));
        *view.pointer_mut(&format!("/game/group{place}")).unwrap() = value;
        assert!(serde_json::from_value::<SeatView>(view).is_err(), "{place}");
    }
    let mut view = json!(game.view(0));
    view["turn"] = json!(null);
    view["outcome"] = json!({ "winner": 0 });
    assert!(serde_json::from_value::<SeatView>(view).is_err());
}

#[test]
fn a_record_holds_ten_thousand_resignations() {
    let mut game = AnyGame::start("grab-30", 0, u32::MAX).unwrap();
    for seat in 0..10_000 {
        game.resign(seat).unwrap();
    }
    assert_says(game.resign(u32::MAX - 1).unwrap_err(), &["up to 10000"]);
    assert!(reloaded(&game).turn() == Some(10_000));
    for seat in (9900..10_000).rev() {
        assert_eq!((game.undo(), game.turn()), (Some(AnyMove::Resign), Some(seat)));
    }
}

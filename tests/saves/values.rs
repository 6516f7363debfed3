//! Rules, views, moves, seeds, tallies and strategies, saved and loaded.

use std::collections::HashSet;

use serde_json::json;
use tally_games::cards::Rank;
use tally_games::counting::{self, Convention, CustomGame, Level};
use tally_games::twenty_one::{Analysis, Expert, Random, Role, Rules, Solver};
use tally_games::{Dice, Player, Seed, Tournament, TwentyOne};

use crate::common::{counting_rules, pick, random_move, reloaded, variants};

#[test]
fn every_view_and_move_of_a_game_of_21_survives() {
    let house = Rules::builder().target(33).soft_aces(true).without(Rank::Nine).jokers(false);
    let family =
        Rules::builder().joker_points(300).full_hand_wins(true).max_cards(3).build().unwrap();
    let house = house.points(Rank::Five, 1).max_cards(6).ties(Role::Challenger).build().unwrap();
    for (rules, banker) in
        [(Rules::default(), Player::First), (house, Player::Second), (family, Player::First)]
    {
        for seed in 0..100 {
            let (mut game, mut dice) =
                (TwentyOne::nth_deal(&rules, seed, 0, banker), Dice::new(seed));
            loop {
                reloaded(&Player::ALL.map(|player| game.view(player)));
                let Some(action) = random_move(&game, &mut dice) else { break };
                game.play(reloaded(&action)).unwrap();
            }
        }
    }
}

#[test]
fn every_view_of_a_counting_game_survives() {
    for (seed, steps) in (0..).zip(["1,2", "3-4", "2,5,7", "4"]) {
        let mut game = CustomGame::new(counting_rules(41, steps, Convention::Misere));
        let mut dice = Dice::new(seed);
        while let Some(step) = pick(game.legal_moves(), &mut dice) {
            game.play(step).unwrap();
            reloaded(&Player::ALL.map(|player| game.view(player)));
        }
    }
}

#[test]
fn every_view_of_a_variant_survives() {
    for (mut game, seed) in (1..40).flat_map(variants).zip(0..) {
        let mut dice = Dice::new(seed);
        loop {
            reloaded(&game.view(Player::Second));
            let Some(step) = pick(game.legal_moves(), &mut dice) else { break };
            game.play(step).unwrap();
        }
    }
}

#[test]
fn seeds_levels_and_tallies_survive() {
    let key: [u8; 32] = std::array::from_fn(|place| place as u8 * 8 + 3);
    reloaded(&[Seed::from(0), Seed::from(u64::MAX - 1), Seed::from(key)]);
    assert_eq!(serde_json::from_str("9007199254740991").ok(), Some(Seed::from((1 << 53) - 1)));
    reloaded(&Level::Casual);
    let rules = Rules::default();
    let tournament =
        Tournament::new(0, |seed, n| TwentyOne::nth_deal(&rules, seed, n, Player::First));
    reloaded(&tournament.play(&Expert::new(), &Random::new(), 0..99).unwrap());
}

#[test]
fn a_solved_strategy_survives_to_the_last_digit() {
    let soft = Rules::builder().soft_aces(true).faces(10).max_cards(4).build().unwrap();
    let few = Rank::ALL[2..].iter().fold(Rules::builder(), |rules, &rank| rules.without(rank));
    for rules in [
        Rules::default(),
        soft.to_builder().full_hand_wins(true).build().unwrap(),
        soft,
        few.target(5).build().unwrap(),
    ] {
        let mut solver = Solver::new(&Analysis::new(&rules).unwrap());
        (0..7).for_each(|_| solver.step());
        reloaded(&solver.strategy());
    }
}

#[test]
fn a_counting_view_loads_exactly_when_play_can_reach_it() {
    let loads = |steps: &str, count: u64, next: Player| {
        let rules = counting_rules(u64::MAX, steps, Convention::Normal);
        let view =
            json!({ "rules": rules, "player": next, "count": count.to_string(), "next": next });
        serde_json::from_value::<counting::View>(view).is_ok()
    };
    for steps in ["1,2", "3-4", "4", "2,4", "1,3", "6,10", "2,5,7", "6,10,15"] {
        let mut games = vec![CustomGame::new(counting_rules(99, steps, Convention::Normal))];
        let mut reached = HashSet::new();
        while let Some(game) = games.pop() {
            if game.count() <= 60 && reached.insert((game.count(), game.turn().unwrap())) {
                for step in game.legal_moves() {
                    games.push(game.clone());
                    games.last_mut().unwrap().play(step).unwrap();
                }
            }
        }
        for (count, next) in (0..=60).flat_map(|count| Player::ALL.map(|next| (count, next))) {
            assert_eq!(
                loads(steps, count, next),
                reached.contains(&(count, next)),
                "{steps} {count}"
            );
        }
    }
    let far = 10_u64.pow(18);
    let either = |steps, count| Player::ALL.map(|next| loads(steps, count, next));
    // The largest count that is settled exactly for two steps. Making it would take 1,152 of the
    // smaller step, to leave a multiple of the larger, and that is already too much.
    assert_eq!(either("3001,4000", 1 << 21), [false, false]);
    assert_eq!([either("2,6", far), either("2,6", far + 2)], [[true, false], [false, true]]);
    assert_eq!([either("2,4", far), either("2,4", far + 1)], [[true, true], [false, false]]);
    assert_eq!(either("10^17,100000000000000003", far - 1), [false, false]);
}

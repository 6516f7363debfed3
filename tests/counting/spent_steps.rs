//! Variants in which many steps are spent.

use std::collections::{BTreeSet, HashSet};

use tally_games::counting::{Convention, Finish, Steps, VariantGame, VariantRules};
use tally_games::{Dice, Player, Record};

use crate::common::{counting_rules, pick};
use crate::variant_minimax::Spec;

/// The printed form of some ascending steps, written out plainly.
fn printed(steps: &[u64]) -> Vec<String> {
    let mut items = Vec::new();
    for run in steps.chunk_by(|before, after| before + 1 == *after) {
        match run {
            [first, _, .., last] => items.push(format!("{first}-{last}")),
            _ => items.extend(run.iter().map(u64::to_string)),
        }
    }
    items
}

#[track_caller]
fn assert_legal(game: &VariantGame, legal: &[u64], dice: &mut Dice) {
    let moves = game.legal_moves();
    assert_eq!(moves.clone().collect::<Vec<_>>(), legal);
    assert_eq!(moves.remaining(), legal.len() as u64);
    assert_eq!(moves.clone().next_back(), legal.last().copied());
    assert_eq!(game.turn().is_some(), !legal.is_empty());
    let skipped = dice.below(legal.len() as u64 + 1) as usize;
    assert_eq!(moves.clone().nth(skipped), legal.get(skipped).copied());

    assert_eq!(moves.to_string(), printed(legal).join(","));
}

#[test]
fn long_games_follow_the_rules_and_leave_their_earlier_copies_alone() {
    let range: Vec<u64> = (5..=160).collect();
    let list: Vec<u64> = (1..=240).filter(|step| step % 3 != 0).collect();
    let plain = |target| Spec::plain(target, range.clone());
    let uneven = [range.clone(), list.clone()];
    for spec in [
        Spec { uses: Some(1), ..plain(11_000) },
        Spec { uses: Some(2), die: true, finish: "short", ..plain(22_000) },
        Spec { uses: Some(1), growth: Some(9), finish: "overshoot", ..Spec::plain(15_000, list) },
        Spec { uses: Some(1), die: true, steps: uneven, ..plain(u64::MAX) },
    ] {
        let mut dice = Dice::new(16);
        let mut record = Record::new(spec.game()).unwrap();
        let mut state = spec.start();
        let mut earlier = Vec::new();
        while let Some(step) = pick(record.game().legal_moves(), &mut dice) {
            earlier.push((record.game().clone(), spec.legal(&state)));
            record.play(step).unwrap();
            state = spec.after(&state, step);
        }
        assert_eq!(spec.legal(&state), Vec::<u64>::new());
        assert!(earlier.len() > 64, "{} moves", earlier.len());
        while let Some((game, legal)) = earlier.pop() {
            record.undo().unwrap();
            assert_eq!(record.game(), &game);
            assert_legal(record.game(), &legal, &mut dice);
            assert_legal(&game, &legal, &mut dice);
        }
    }
}

fn once_each(steps: &str) -> VariantGame {
    let base = counting_rules(u64::MAX, steps, Convention::Normal);
    VariantGame::new(VariantRules::builder(base).uses(1).build().unwrap())
}

#[test]
fn hundreds_of_steps_are_spent_and_given_back_in_any_order() {
    let mut dice = Dice::new(1);
    let mut record = Record::new(once_each("1-1000")).unwrap();
    let mut unspent: BTreeSet<u64> = (1..=1000).collect();
    for (plays, undos) in [(750, 700), (35, 85), (990, 5), (15, 0)] {
        for _ in 0..plays {
            let step = pick(record.game().legal_moves(), &mut dice).unwrap();
            record.play(step).unwrap();
            assert!(unspent.remove(&step));
        }
        assert_legal(record.game(), &Vec::from_iter(unspent.clone()), &mut dice);
        for _ in 0..undos {
            unspent.insert(*record.moves().last().unwrap());
            record.undo().unwrap();
        }
        assert_legal(record.game(), &Vec::from_iter(unspent.clone()), &mut dice);
    }
    assert_eq!(record.game().winner(), Some(Player::Second));
}

#[test]
fn the_order_of_the_earlier_moves_makes_no_difference() {
    let after = |steps: &[u64]| {
        let mut game = once_each("any");
        for &step in steps.iter().chain(&[9999]) {
            game.play(step).unwrap();
        }
        game
    };
    let ascending: Vec<u64> = (1..3001).collect();
    let descending: Vec<u64> = (1..3001).rev().collect();
    let scattered: Vec<u64> = (1..3001).map(|step| step * 77 % 3001).collect();
    let games = HashSet::from([after(&ascending), after(&descending), after(&scattered)]);
    assert_eq!(games.len(), 1);
    assert_ne!(after(&[1, 4]), after(&[2, 3]));
}

#[test]
fn the_largest_steps_can_be_spent_and_barred() {
    let top = u64::MAX;
    let base = counting_rules(top, "1,2", Convention::Normal);
    let rules = VariantRules::builder(base).second_steps(Steps::any()).die(true).uses(1);
    let mut game = VariantGame::new(rules.finish(Finish::Overshoot).build().unwrap());
    game.play(1).unwrap();
    assert_eq!(game.legal_moves().to_string(), format!("2-{}", top - 1));
    assert_eq!(once_each("any").legal_moves().in_words(), "1 or more");
}

#[test]
fn a_sentence_leaves_out_the_middle_of_many_steps() {
    let mut game = once_each("1-100");
    for step in (2..=22).step_by(2) {
        game.play(step).unwrap();
    }
    let first_eleven = "1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21";
    assert_eq!(game.legal_moves().in_words(), format!("{first_eleven} or 23 to 100"));
    game.play(24).unwrap();
    assert_eq!(game.legal_moves().in_words(), format!("{first_eleven}, 23 … or 100"));
}

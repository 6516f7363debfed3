use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tally_games::counting::{Convention, CustomGame, Group, Sum, SumMove};
use tally_games::record::Recordable;
use tally_games::twenty_one::{Match, MatchMove, Rules};
use tally_games::{
    Action, AnyGame, CountingGame, Dice, Grab30, PlayError, Player, Record, TwentyOne,
};

use crate::common::{assert_says, counting_rules, pick, random_move, reloaded, variants};

/// Plays to the end with a save and a load after every move, against an unbroken run, and then
/// undoes every move.
fn saves_and_undoes<G>(start: G, mut choose: impl FnMut(&G) -> Option<G::Move>)
where
    G: Recordable + PartialEq + Debug,
    Record<G>: Serialize + DeserializeOwned,
{
    let mut unbroken = vec![Record::new(start).unwrap()];
    let mut resumed = reloaded(&unbroken[0]);
    while let Some(choice) = choose(resumed.game()) {
        assert!(!resumed.is_over());
        let mut next = unbroken[unbroken.len() - 1].clone();
        next.play(choice).unwrap();
        resumed.play(choice).unwrap();
        resumed = reloaded(&resumed);
        assert_eq!(resumed, next);
        unbroken.push(next);
    }
    while let Some(expected) = unbroken.pop() {
        assert_eq!(resumed, expected);
        assert_eq!(resumed.undo().as_ref(), expected.moves().last());
    }
}

#[test]
fn counting_games_save_after_every_move_and_undo_to_the_start() {
    for seed in 0..10 {
        let dice = &mut Dice::new(seed);
        let huge = counting_rules(u64::MAX, "10^18,3000000000000000001", Convention::Misere);
        saves_and_undoes(Grab30::new(), |game| pick(game.legal_moves(), dice));
        saves_and_undoes(CustomGame::new(huge.clone()), |game| pick(game.legal_moves(), dice));
        variants(19).for_each(|game| saves_and_undoes(game, |it| pick(it.legal_moves(), dice)));
        let misere = Sum::nim([2, 5]).unwrap().with_convention(Convention::Misere);
        saves_and_undoes(misere, |sum| random_move(sum, dice));
        saves_and_undoes(Group::new(huge, 3).unwrap(), |game| pick(game.legal_moves(), dice));
        saves_and_undoes(Sum::new("2,3".parse().unwrap(), [9, 0, 4]).unwrap(), |g| {
            random_move(g, dice)
        });
    }
}

#[test]
fn games_of_21_save_after_every_move_and_undo_across_stands_rounds_and_the_end() {
    let house = Rules::builder().target(40).soft_aces(true).jokers(false).build().unwrap();
    for seed in 0..100 {
        for (rules, banker) in [(&Rules::default(), Player::First), (&house, Player::Second)] {
            let dice = &mut Dice::new(seed);
            saves_and_undoes(TwentyOne::nth_deal(rules, seed, 0, banker), |g| random_move(g, dice));
        }
    }
}

#[test]
fn matches_save_after_every_move_and_undo_across_games() {
    for seed in 0..30 {
        let dice = &mut Dice::new([seed; 32]);
        saves_and_undoes(Match::new(Rules::default(), [seed; 32], [6, 9]).unwrap(), |table| {
            match table.latest_game().and_then(|game| random_move(game, dice)) {
                Some(action) => Some(action.into()),
                None if table.winner().is_some() => None,
                None => Some(MatchMove::Stake(1 + dice.below(table.max_stake()))),
            }
        });
    }
}

#[test]
fn a_game_that_has_begun_cannot_be_recorded() {
    fn refused<G: Recordable + Debug>(game: G, choice: G::Move) {
        let mut record = Record::new(game).unwrap();
        record.play(choice).unwrap();
        assert_says(Record::new(record.game().clone()).unwrap_err(), &["already begun"]);
    }
    let rules = Grab30::new().rules();
    refused(Grab30::new(), 1);
    refused(CustomGame::new(rules.clone()), 1);
    refused(Group::new(rules.clone(), 3).unwrap(), 1);
    refused(Sum::new(rules.steps().clone(), [5]).unwrap(), SumMove::new(0, 1));
    refused(Match::new(Rules::default(), 0, [1, 1]).unwrap(), MatchMove::Stake(1));
    for action in [Action::Hit, Action::Stand] {
        refused(TwentyOne::nth_deal(&Rules::default(), 0, 0, Player::First), action);
    }
}

#[test]
fn the_longest_record_loads_and_one_move_more_is_refused() {
    let mut record = Record::new(CountingGame::<{ u64::MAX }, 1>::new()).unwrap();
    assert!(
        matches!(record.play(2), Err(PlayError::IllegalStep { .. })) && record.moves().is_empty()
    );
    (0..1_000_000).for_each(|_| record.play(1).unwrap());
    assert_says(record.play(1).unwrap_err(), &["too long", "1000000"]);

    let text = serde_json::to_string(&record).unwrap();
    assert_eq!(serde_json::from_str(&text).ok(), Some(record));
    let longer =
        serde_json::from_str::<Record<CustomGame>>(&text.replace("[\"1\"", "[\"1\",\"1\""));
    assert_says(longer.err().unwrap(), &["limit is 1000000"]);
}

#[test]
fn a_record_takes_a_resignation_from_a_seat_that_is_still_playing() {
    let mut pair = Record::new(Grab30::new()).unwrap();
    assert_says(pair.resign(2).unwrap_err(), &["no seat 2"]);
    pair.resign(1).unwrap();
    assert!(pair.is_over() && !pair.game().is_over());
    assert_eq!(pair.resign(0), Err(PlayError::GameOver));
    assert_eq!(reloaded(&pair), pair);

    let rules = counting_rules(30, "1,2", Convention::Normal);
    let mut group = Record::new(Group::new(rules, 3).unwrap()).unwrap();
    group.resign(0).unwrap();
    let before = group.clone();
    assert!(matches!(group.resign(0), Err(PlayError::SeatOut { seat: 0, .. })));
    assert_eq!((&group, group.is_over()), (&before, false));
    group.resign(2).unwrap();
    assert!(group.is_over() && group.game().is_over());
}

#[test]
fn undoing_every_move_keeps_only_the_resignations_that_came_first() {
    let rules = counting_rules(30, "1,2", Convention::Normal);
    let mut group = Record::new(Group::new(rules, 5).unwrap()).unwrap();
    group.resign(1).unwrap();
    let before = group.clone();
    group.play(2).unwrap();
    group.resign(4).unwrap();
    assert_eq!((group.undo(), group.undo()), (Some(2), None));
    assert_eq!(group, before);
}

#[test]
fn every_named_game_is_over_exactly_when_it_has_an_outcome() {
    for named in AnyGame::names() {
        let mut game = AnyGame::start(named.name(), 0, 2).unwrap();
        while !game.is_over() {
            assert_eq!(game.outcome(), None);
            let choice = game.play(game.turn().unwrap(), "all in");
            if choice.is_err() {
                game.play_move(game.turn().unwrap(), game.choices().iter().next().unwrap())
                    .unwrap();
            }
        }
        assert!(game.outcome().is_some());
    }
}

//! Views made from a hand, their keys, and advice with no named opponent.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use tally_games::cards::Rank::*;
use tally_games::twenty_one::{
    Adviser, Analysis, BestPlay, Expert, Random, Role, Rules, StandAt, Strategy,
};
use tally_games::{Action, AnalysisError, Bot, Card, Dice, Player, SetupError, TwentyOne, View};

use crate::common::{assert_close, assert_says, cards, stacked};
use crate::enumerated::{only, small_games};
use crate::every_deal::best_wins;

fn view(role: Role, hand: &str, other_cards: usize, stood: bool) -> Result<View, SetupError> {
    View::new(&Rules::default(), role, cards(hand), other_cards, stood)
}

/// Every order of up to `len` ranks, with the first free suits.
fn hands(rules: &Rules, held: &[Card], len: usize) -> Vec<Vec<Card>> {
    let free: Vec<Card> = rules.pack().filter(|card| len > 0 && !held.contains(card)).collect();
    let ranks = free.chunk_by(|a, b| a.rank() == b.rank());
    let longer = ranks.flat_map(|rank| hands(rules, &[held, &rank[..1]].concat(), len - 1));
    longer.chain([held.to_vec()]).collect()
}

#[test]
fn a_view_can_be_made_and_advised_exactly_when_some_deal_reaches_it() {
    let facts = |view: &View| {
        let ranks: Vec<_> = view.hand().cards().iter().map(|card| card.rank()).collect();
        (view.role(), ranks, view.other_card_count(), view.other_has_stood())
    };
    for (analysis, deals) in small_games() {
        let (rules, mut met) = (analysis.rules(), Vec::new());
        for role in Role::ALL {
            best_wins(deals.clone(), role, &Random::new(), &mut met);
        }
        let (adviser, mut made) = (Adviser::new(rules).unwrap(), HashSet::new());
        for hand in hands(rules, &[], 4) {
            for case in 0..24 {
                let (role, stood) = (Role::ALL[case % 2], case / 2 % 2 == 1);
                let Ok(view) = View::new(rules, role, hand.clone(), case / 4, stood) else {
                    continue;
                };
                assert!(
                    (0.0..=1.0).contains(&adviser.advice(&view).unwrap().win_chance(Action::Hit))
                );
                made.insert(facts(&view));
            }
        }
        assert_eq!(made, met.iter().map(|known| facts(&known.view)).collect());
        let keys: HashSet<_> = met.iter().map(|known| known.view.decision_key()).collect();
        assert_eq!(keys.len(), analysis.decisions().count());
        assert!(analysis.decisions().all(|view| keys.contains(&view.decision_key())));
    }
}

#[test]
fn a_made_view_is_the_games_own_and_a_refusal_gives_the_reason() {
    let mut game = stacked(&Rules::default(), &cards("7H 2C 8S"));
    [Action::Hit, Action::Stand].into_iter().for_each(|action| game.play(action).unwrap());
    assert_eq!(view(Role::Banker, "7H 8S", 1, true), Ok(game.view(Player::First)));

    for (role, hand, other_cards, stood, reason) in [
        (Role::Banker, "7H 7H", 2, false, "7H is given twice"),
        (Role::Banker, "KH 9S", 2, false, "22 had ended the game"),
        (Role::Banker, "", 1, false, "be 0: it must be 1 to 4"),
        (Role::Banker, "AC AD AH AS 2C", 5, false, "be 5: it must be 1 to 4"),
        (Role::Banker, "7H 8S", 3, false, "holds 2 and has not stood, or has stood on fewer"),
        (Role::Banker, "7H", 1, true, "holds 1 and has not stood"),
        (Role::Challenger, "7H 8S", usize::MAX, false, "holds 3 and has not stood"),
    ] {
        assert_says(view(role, hand, other_cards, stood).unwrap_err(), &[reason]);
    }
    let few = only(&[Ace, Nine]).target(6).max_cards(4).build().unwrap();
    let refusal =
        |hand, other| View::new(&few, Role::Banker, cards(hand), other, false).unwrap_err();
    assert_eq!(refusal("AC AD AH", 3), SetupError::NoOtherHand);
    assert_says(refusal("2C", 1), &["2C", "out of the pack"]);
}

#[test]
fn a_key_is_the_same_exactly_for_the_same_points_and_public_facts() {
    let (rules, mut keys) = (Rules::builder().faces(10).build().unwrap(), HashMap::new());
    for seed in 0..3000 {
        let mut game = TwentyOne::nth_deal(&rules, seed, 0, Player::ALL[seed as usize % 2]);
        while let Some(player) = game.turn() {
            let view = game.view(player);
            let mut points: Vec<_> =
                view.hand().cards().iter().map(|&it| rules.points(it)).collect();
            points.sort_unstable();
            let facts = (view.role(), points, view.other_card_count(), view.other_has_stood());
            assert_eq!(*keys.entry(facts).or_insert(view.decision_key()), view.decision_key());
            assert_eq!(game.view(player.other()).decision_key(), None);
            game.play(
                Random::new().choose(&view, &mut Dice::nth(seed, keys.len() as u64)).unwrap(),
            )
            .unwrap();
        }
    }
    assert_eq!(keys.values().collect::<HashSet<_>>().len(), keys.len());
}

#[test]
fn a_saved_key_never_changes() {
    // The first seven and the first eight of the pack, and above the pack's 54 bits the challenger
    // facing three cards.
    let saved = format!("\"{}\"", 1_u64 << 24 | 1 << 28 | 13 << 54);
    let key = view(Role::Challenger, "7H 8S", 3, false).unwrap().decision_key();
    assert_eq!(serde_json::to_string(&key).unwrap(), saved);
    assert_eq!(serde_json::from_str(&saved).ok(), key);

    // The banker, facing a challenger who has stood on one card.
    let saved = format!("\"{}\"", 1_u64 << 24 | 1 << 28 | 6 << 54);
    let key = view(Role::Banker, "7H 8S", 1, true).unwrap().decision_key();
    assert_eq!(serde_json::to_string(&key).unwrap(), saved);
}

#[test]
fn advice_expects_best_play_and_where_that_never_goes_a_sensible_person() {
    let (rules, analysis) = (Rules::default(), Analysis::new(&Rules::default()).unwrap());
    let adviser = Adviser::new(&rules).unwrap();
    assert!(analysis.decisions().all(|view| adviser.advice(&view).is_ok()));

    let usual = view(Role::Challenger, "7H 8S", 3, false).unwrap();
    let [found, expected] = [adviser.advice(&usual), analysis.advice(&usual, &Expert::new())];
    for action in [Action::Hit, Action::Stand] {
        let [found, expected] =
            [&found, &expected].map(|it| it.as_ref().unwrap().win_chance(action));
        assert_close(found, expected, 1e-4);
    }

    // Those who stand at 12 do so on a queen or a king, and those who stand at 13 on a king.
    let stood_on_one = view(Role::Challenger, "QH", 1, true).unwrap();
    assert_eq!(analysis.advice(&stood_on_one, &Expert::new()), Err(AnalysisError::Unreachable));
    let advice = adviser.advice(&stood_on_one).unwrap();
    assert_eq!(advice.optimal_move(), Action::Hit);
    assert!(advice.win_chance(Action::Stand) < 1e-3);

    let against_classic = Adviser::against(&analysis, &StandAt::default()).unwrap().advice(&usual);
    let expected = analysis.advice(&usual, &StandAt::default()).unwrap();
    assert_close(against_classic.unwrap().bust_chance(), expected.bust_chance(), 1e-4);
}

#[test]
fn best_play_is_unbeatable_under_house_rules_and_can_be_boxed_or_shared() {
    let rules = Rules::builder().jokers(false).build().unwrap();
    let (analysis, best) = (Analysis::new(&rules).unwrap(), BestPlay::new(&rules).unwrap());
    assert!(analysis.exploitability(&Expert::new()).unwrap() > 0.01);
    let boxed: Box<dyn Strategy + Send> = Box::new(best.clone());
    let shared: Arc<dyn Strategy> = Arc::new(best.clone());
    assert!(boxed.ignores_order() && shared.ignores_order() && *best.rules() == rules);
    assert!(analysis.exploitability(&boxed).unwrap() < 1e-6);
    assert!(analysis.score(&shared, &StandAt::new(13)).unwrap() > 0.548);
    assert!(BestPlay::new(&Rules::builder().target(100).build().unwrap()).is_err());
}

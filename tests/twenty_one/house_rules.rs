use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tally_games::cards::Rank;
use tally_games::twenty_one::{Reason, Role, Rules};
use tally_games::{Action, Card, Deck, Player, SetupError, TwentyOne};

use crate::common::{assert_says, cards, stacked};

/// The banker's total after each card, while the challenger stands on a two.
fn totals(rules: &Rules, hand: &str) -> Vec<(u32, bool)> {
    let mut top = cards(hand);
    top.insert(1, "2S".parse().unwrap());
    let mut game = stacked(rules, &top);
    let mut totals = Vec::new();
    loop {
        let hand = game.hand(Player::First);
        totals.push((hand.total(), hand.is_soft()));
        if game.turn().is_none() || totals.len() == top.len() - 1 {
            return totals;
        }
        game.play(Action::Hit).unwrap();
        if game.turn() == Some(Player::Second) {
            game.play(Action::Stand).unwrap();
        }
    }
}

#[test]
fn one_soft_ace_counts_ten_more_while_that_fits() {
    let soft = Rules::builder().soft_aces(true).build().unwrap();
    assert!(soft.soft_aces() && !Rules::default().soft_aces());
    assert_eq!(
        totals(&soft, "AC AD 5C 9C AH"),
        [(11, true), (12, true), (17, true), (16, false), (17, false)]
    );
    // Making the target softly ends the game like making it any other way.
    assert_eq!(totals(&soft, "10C AC 2C"), [(10, false), (21, true)]);
    assert_eq!(totals(&Rules::default(), "10C AC"), [(10, false), (11, false)]);
}

#[test]
fn points_and_the_target_can_change_and_a_joker_stays_21() {
    let rules = Rules::builder().target(40).faces(10).points(Rank::Two, 7).build().unwrap();
    assert_eq!(totals(&rules, "RJ KC 2C QC 3C"), [21, 31, 38, 48].map(|total| (total, false)));
}

#[test]
fn ties_can_go_to_the_challenger() {
    let rules = Rules::builder().ties(Role::Challenger).max_cards(1).build().unwrap();
    let verdict = stacked(&rules, &cards("7C 7D")).verdict().unwrap();
    assert_eq!((verdict.winner(), verdict.reason()), (Player::Second, Reason::Tie));
}

#[test]
fn a_smaller_pack_keeps_its_order_and_is_reduced_before_the_shuffle() {
    let rules = Rules::builder().without(Rank::Two).without(Rank::King).jokers(false).max_cards(22);
    let rules = rules.build().unwrap();
    let kept = |card: &Card| ![None, Some(Rank::Two), Some(Rank::King)].contains(&card.rank());
    for seed in 0..20 {
        let mut pack: Vec<Card> = Rules::default().pack().filter(kept).collect();
        let mut stream = ChaCha8Rng::from_seed([seed; 32]);
        stream.set_stream(5);
        for place in 0..43 {
            let offset = (u64::from(stream.next_u32()) * (44 - place as u64)) >> 32;
            pack.swap(place, place + offset as usize);
        }
        assert_eq!(
            TwentyOne::nth_deal(&rules, [seed; 32], 5, Player::First),
            stacked(&rules, &pack)
        );
    }
    let whole_pack = TwentyOne::with_rules(&rules, Deck::from_seed(0), Player::First);
    assert_says(whole_pack.unwrap_err(), &["leave 2C", "out of the pack"]);
}

#[test]
fn impossible_rules_are_refused_with_the_cause() {
    let rules = Rules::builder;
    let only_jokers = || Rank::ALL.into_iter().fold(rules(), |rules, rank| rules.without(rank));
    for (rules, cause) in [
        (rules().target(0), "target cannot be 0: it must be 1 to 1000"),
        (rules().target(1001), "target cannot be 1001"),
        (rules().max_cards(0), "hands, cannot be 0"),
        (rules().max_cards(usize::MAX), "1 to 27"),
        (rules().max_cards(27).jokers(false), "1 to 26"),
        (rules().faces(0), "J cannot be 0: it must be 1 to 100"),
        (rules().points(Rank::Ace, 101), "A cannot be 101"),
        (only_jokers(), "hands, cannot be 5"),
    ] {
        assert_says(rules.build().unwrap_err(), &[cause]);
    }
    assert_eq!(only_jokers().jokers(false).build(), Err(SetupError::EmptyPack));
    assert_eq!(rules().jokers(false).jokers(true).build(), Ok(Rules::default()));
}

#[test]
fn the_largest_rules_play_out_the_whole_pack() {
    let rules = Rules::builder().target(1000).max_cards(27).points(Rank::Ace, 100).build().unwrap();
    let mut game = TwentyOne::nth_deal(&rules, 0, 0, Player::First);
    while game.play(Action::Hit).is_ok() {}
    let totals = Player::ALL.map(|player| game.hand(player).total());
    assert_eq!(totals[0] + totals[1], 4 * (100 + (2..=13).sum::<u32>()) + 2 * 21);
}

#[test]
fn a_full_hand_beats_any_other_that_is_not_one() {
    let rules =
        Rules::builder().max_cards(2).full_hand_wins(true).joker_points(20).build().unwrap();
    let (hit, stand) = (Action::Hit, Action::Stand);
    for (top, actions, winner, reason) in [
        ("2C RJ 3C", [hit, stand], Player::First, Reason::FullHand),
        ("RJ 2C 3C", [stand, hit], Player::Second, Reason::FullHand),
        ("KC 2C KD 3C", [hit, hit], Player::Second, Reason::FullHand),
        ("KC 2C KD", [hit, stand], Player::Second, Reason::Bust),
        ("2C 4C 3C 5C", [hit, hit], Player::Second, Reason::HigherTotal),
        ("2C 4C 3C AC", [hit, hit], Player::First, Reason::Tie),
    ] {
        let mut game = stacked(&rules, &cards(top));
        actions.into_iter().for_each(|action| game.play(action).unwrap());
        let verdict = game.view(Player::Second).verdict().unwrap();
        assert_eq!((verdict.winner(), verdict.reason()), (winner, reason), "{top}");
    }
}

#[test]
fn rules_turn_back_into_a_builder() {
    let rules = Rules::builder().target(1000).joker_points(1000).full_hand_wins(true).faces(3);
    let rules = rules.soft_aces(true).max_cards(7).ties(Role::Challenger).build().unwrap();
    assert_eq!(rules.to_builder().build().as_ref(), Ok(&rules));
    let fewer = rules.to_builder().without(Rank::King).build().unwrap();
    assert_eq!(fewer.to_builder().with(Rank::King).build().as_ref(), Ok(&rules));
    assert_eq!(totals(&rules, "RJ"), [(1000, false)]);
    for points in [0, 1001] {
        assert_says(
            rules.to_builder().joker_points(points).build().unwrap_err(),
            &["joker", "1 to 1000"],
        );
    }
}

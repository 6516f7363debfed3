//! What a player may not know stays unknown.

use std::collections::HashMap;

use proptest::prelude::*;
use tally_games::twenty_one::{Match, MatchMove, Rules};
use tally_games::{Action, Card, Deck, Player, Record, Redeal, TwentyOne};

use crate::common::{assert_close, cards, seeded, stacked};
use crate::play::actions;

fn after(mut game: TwentyOne, actions: &[Action]) -> Option<TwentyOne> {
    actions.iter().try_for_each(|&action| game.play(action)).ok().map(|()| game)
}

fn order(mut deck: Deck) -> Vec<Card> {
    std::iter::from_fn(|| deck.draw()).collect()
}

#[test]
fn a_banker_with_a_king_looks_the_same_after_a_2_an_8_or_a_queen() {
    let seen = ["2C", "8C", "QC"].map(|drawn| {
        let game = stacked(&Rules::default(), &cards(&format!("KS 5H {drawn}")));
        let game = after(game, &[Action::Hit]).unwrap();
        let view = game.view(Player::Second);
        (format!("{view:?} {game:?}"), view, game.turn(), game.verdict())
    });
    assert_eq!([&seen[0]; 2], [&seen[1], &seen[2]]);
    assert_eq!([seen[0].1.turn(), seen[0].2], [Some(Player::Second); 2]);
}

#[test]
fn debug_of_a_match_or_its_record_shows_no_card_and_no_seed() {
    let shown = [0, 42].map(|seed| {
        let mut record = Record::new(Match::new(Rules::default(), seed, [9, 9]).unwrap()).unwrap();
        record.play(MatchMove::Stake(1)).unwrap();
        format!("{record:?}")
    });
    assert_eq!(shown[0], shown[1]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_view_and_its_debug_stay_the_same_when_the_hidden_cards_are_dealt_again(
        seed: u64, actions in actions(), played in 0..6_usize, second: bool
    ) {
        let (player, actions) = (Player::ALL[usize::from(second)], &actions[..played]);
        let dealt = order(Deck::from_seed(seed));
        let in_play = |deck: &[Card]| after(stacked(&Rules::default(), deck), actions).filter(|g| g.turn().is_some());
        let Some(game) = in_play(&dealt) else { return Ok(()) };
        let own = game.hand(player).cards();
        for number in 1..20 {
            let mut hidden = order(Deck::nth_deal(seed, number)).into_iter().filter(|c| !own.contains(c));
            let again: Vec<Card> =
                dealt.iter().map(|&c| if own.contains(&c) { c } else { hidden.next().unwrap() }).collect();
            let Some(other) = in_play(&again) else { continue };
            prop_assert_eq!(other.view(player), game.view(player));
            let debug = |game: &TwentyOne| format!("{:?} {game:?}", game.view(player));
            prop_assert_eq!(debug(&other), debug(&game));
        }
    }
}

/// Compares `redeal` with dealing at random and keeping the deals that fit the view.
fn redeals_evenly(rules: &Rules, top: &str, actions: &[Action], player: Player) {
    const SAMPLES: usize = 6000;
    let (top, start) = (cards(top), |deck: &[Card]| after(stacked(rules, deck), actions));
    let view = start(&top).unwrap().view(player);
    let own = view.hand().cards();
    let shares = |games: &mut dyn Iterator<Item = TwentyOne>| {
        let mut shares = HashMap::<_, f64>::new();
        for mut game in games.take(SAMPLES) {
            assert_eq!(game.view(player), view);
            let mover = game.turn().unwrap();
            let hidden = game.hand(player.other()).cards().to_vec();
            game.play(Action::Hit).unwrap();
            for (place, card) in hidden.iter().chain(game.hand(mover).cards().last()).enumerate() {
                *shares.entry((place, card.rank())).or_default() += 1.0 / SAMPLES as f64;
            }
        }
        shares
    };
    let found = shares(&mut (0_u64..).map(|seed| TwentyOne::redeal(&view, seed).unwrap()));
    let expected = shares(&mut (0..).filter_map(|seed| {
        let mut hidden = order(Deck::from_seed(seed)).into_iter().filter(|c| !own.contains(c));
        let deck: Vec<Card> = top
            .iter()
            .map(|&c| if own.contains(&c) { c } else { hidden.next().unwrap() })
            .collect();
        start(&deck.into_iter().chain(hidden).collect::<Vec<_>>())
            .filter(|game| game.view(player) == view)
    }));
    for key in found.keys().chain(expected.keys()) {
        let [found, expected] = [&found, &expected].map(|it| it.get(key).copied().unwrap_or(0.0));
        assert_close(found, expected, 0.02);
    }
}

#[test]
fn redeal_draws_evenly_from_the_deals_that_fit() {
    let (standard, hits) = (Rules::default(), [Action::Hit; 5]);
    redeals_evenly(&standard, "2C 3C 4C 5C 2D 3D", &hits[..4], Player::First);
    redeals_evenly(&standard, "2C 3C 4C 5C 2D 3D 4D", &hits, Player::Second);
    redeals_evenly(&standard, "2C 3C 4C", &[Action::Hit, Action::Stand], Player::Second);
    redeals_evenly(&standard, "2C 3C", &[Action::Stand], Player::Second);
    let soft = Rules::builder().soft_aces(true).faces(10).build().unwrap();
    redeals_evenly(&soft, "2C 3C 4C 5C 2D 3D", &hits[..4], Player::First);
}

#[test]
fn redeal_finds_a_hand_too_rare_to_stumble_on() {
    let rules = Rules::builder().max_cards(20).build().unwrap();
    let game = stacked(&rules, &cards("KS AC AD AH AS 2C 2D 2H 2S 3C 3D"));
    let game = after(game, &[[Action::Stand].as_slice(), &[Action::Hit; 9]].concat()).unwrap();
    let again = TwentyOne::redeal(&game.view(Player::First), 1).unwrap();
    assert_eq!(again.hand(Player::Second).cards().len(), 10);
    assert_ne!(again, game);
}

#[test]
fn redeal_never_gives_up_where_one_ace_would_have_made_the_target() {
    let rules = Rules::builder().target(11).soft_aces(true).build().unwrap();
    let view = stacked(&rules, &cards("2C 3C")).view(Player::First);
    assert!((0..200).all(|seed| TwentyOne::redeal(&view, seed).is_some()));
}

use std::collections::HashSet;

use proptest::prelude::*;
use tally_games::twenty_one::{Reason, Rules};
use tally_games::{Action, Card, Deck, Encode, Hand, PlayError, Player, TwentyOne, Verdict};

use crate::common::{assert_says, cards, seeded, stacked};

pub fn actions() -> impl Strategy<Value = Vec<Action>> {
    prop::collection::vec(prop_oneof![3 => Just(Action::Hit), 1 => Just(Action::Stand)], 8)
}

/// Two cards that total 2 to 26, or a card and a joker up to 34, from one colour of the pack.
fn two_cards(total: u32, [one, two, joker]: [&str; 3]) -> Vec<Card> {
    let card =
        |points: u32, suit| format!("{}{suit}", tally_games::cards::Rank::ALL[points as usize - 1]);
    cards(&match total {
        ..=26 => format!("{} {}", card(total / 2, one), card(total - total / 2, two)),
        _ => format!("{} {joker}", card(total - 21, one)),
    })
}

/// The first player banks, and both have hit once.
fn game_with_totals(first: u32, second: u32) -> TwentyOne {
    let (a, b) = (two_cards(first, ["C", "S", "BJ"]), two_cards(second, ["D", "H", "RJ"]));
    let mut game = stacked(&Rules::default(), &[a[0], b[0], a[1], b[1]]);
    game.play(Action::Hit).unwrap();
    game.play(Action::Hit).unwrap();
    assert_eq!(Player::ALL.map(|player| game.hand(player).total()), [first, second]);
    game
}

#[test]
fn judge_follows_the_table_for_every_pair_of_totals_and_both_bankers() {
    for (first, second) in (2..=34).flat_map(|first| (2..=34).map(move |second| (first, second))) {
        let game = game_with_totals(first, second);
        let first_if = |wins| if wins { Player::First } else { Player::Second };
        for banker in Player::ALL {
            let expected = if first == second {
                (banker, Reason::Tie)
            } else if (first > 21) != (second > 21) {
                (first_if(second > 21), Reason::Bust)
            } else if first > 21 {
                (first_if(first < second), Reason::BothBust)
            } else {
                (first_if(first > second), Reason::HigherTotal)
            };
            let verdict = game.judge(banker);
            assert_eq!((verdict.winner(), verdict.reason()), expected, "{first}-{second}");
        }
    }
}

#[test]
fn the_banker_takes_22_25_and_every_tie_but_not_25_22() {
    let winners =
        [(22, 25), (23, 23), (21, 21), (25, 22)].map(|(b, c)| game_with_totals(b, c).winner());
    assert_eq!(winners, [Player::First, Player::First, Player::First, Player::Second].map(Some));
}

#[test]
fn a_joker_in_round_1_gives_a_game_that_is_already_over() {
    let game = stacked(&Rules::default(), &cards("KS RJ"));
    assert_eq!((game.turn(), game.winner()), (None, Some(Player::Second)));
}

#[test]
fn a_full_hand_is_skipped_and_has_not_stood() {
    let mut game = stacked(&Rules::default(), &cards("AC KS AD AH AS 2C"));
    for action in [Action::Hit, Action::Stand, Action::Hit, Action::Hit, Action::Hit] {
        game.play(action).unwrap();
    }
    let view = game.view(Player::First);
    assert_eq!((view.turn(), view.has_stood(), view.other_has_stood()), (None, false, true));
}

#[test]
fn a_game_needs_twice_the_hand_limit_and_keeps_no_more() {
    let game = |size| {
        TwentyOne::new(Deck::from_cards(Rules::default().pack().take(size)).unwrap(), Player::First)
    };
    assert_says(game(9).unwrap_err(), &["has 9 cards", "may need 10"]);
    assert_eq!(game(10).unwrap(), game(54).unwrap());
}

#[test]
fn a_view_encodes_as_documented() {
    let mut game = stacked(&Rules::default(), &cards("3C KS 3D RJ"));
    let set = |game: &TwentyOne, player| -> Vec<(usize, f32)> {
        game.view(player).encode().enumerate().filter(|&(_, x)| x != 0.0).collect()
    };
    game.play(Action::Hit).unwrap();
    game.play(Action::Stand).unwrap();
    let banker =
        [(2, 2.0), (14, 6.0 / 21.0), (15, 0.4), (16, 0.2), (18, 1.0), (19, 1.0), (20, 1.0)];
    assert_eq!(set(&game, Player::First), banker);
    game.play(Action::Hit).unwrap();
    let challenger = [(12, 1.0), (14, 13.0 / 21.0), (15, 0.2), (16, 0.6), (17, 1.0), (21, 1.0)];
    assert_eq!(set(&game, Player::Second), challenger);
    assert_eq!(set(&game, Player::First).last(), Some(&(22, 1.0)));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_game_ends_with_no_card_twice_and_no_sixth_card(seed: u64, actions in actions()) {
        let mut game = TwentyOne::new(Deck::from_seed(seed), Player::First).unwrap();
        let _ = actions.into_iter().try_for_each(|action| game.play(action));
        prop_assert!(game.turn().is_none() && game.verdict().is_some());
        let [a, b] = Player::ALL.map(|player| game.hand(player).cards());
        prop_assert!(a.len() <= 5 && b.len() <= 5);
        prop_assert_eq!(a.iter().chain(b).collect::<HashSet<_>>().len(), a.len() + b.len());
    }

    #[test]
    fn the_banker_draws_first_and_each_hit_takes_the_top_card(
        seed: u64, second_banks: bool, actions in actions()
    ) {
        let (mut deck, banker) = (Deck::from_seed(seed), Player::ALL[usize::from(second_banks)]);
        let mut game = TwentyOne::new(deck.clone(), banker).unwrap();
        prop_assert_eq!(game.banker(), banker);
        prop_assert_eq!(game.hand(banker).cards(), [deck.draw().unwrap()]);
        prop_assert_eq!(game.hand(banker.other()).cards(), [deck.draw().unwrap()]);
        prop_assert_ne!(game.turn(), Some(banker.other()));
        for action in actions {
            let Some(mover) = game.turn() else { break };
            let mut expected = game.hand(mover).cards().to_vec();
            expected.extend((action == Action::Hit).then(|| deck.draw().unwrap()));
            game.play(action).unwrap();
            prop_assert_eq!(game.hand(mover).cards(), expected);
        }
    }

    #[test]
    fn a_move_after_the_end_is_refused_and_changes_nothing(seed: u64, actions in actions()) {
        let mut game = TwentyOne::new(Deck::from_seed(seed), Player::Second).unwrap();
        let _ = actions.into_iter().try_for_each(|action| game.play(action));
        let before = game.clone();
        for action in [Action::Hit, Action::Stand] {
            prop_assert_eq!(game.play(action), Err(PlayError::GameOver));
            prop_assert_eq!(&game, &before);
        }
        for player in Player::ALL {
            let view = game.view(player);
            prop_assert_eq!((view.player(), view.verdict()), (player, game.verdict()));
            prop_assert_eq!(view.other_hand(), Some(game.hand(player.other())));
        }
    }
}

#[test]
fn real_cards_are_totalled_and_judged_as_in_a_game() {
    let rules = Rules::builder().soft_aces(true).full_hand_wins(true).max_cards(3).build().unwrap();
    for deal in 0..200 {
        let mut game = TwentyOne::nth_deal(&rules, 0, deal, Player::First);
        while !game.is_over() {
            game.play(Action::Hit).unwrap();
        }
        let [first, second] = Player::ALL
            .map(|player| Hand::new(&rules, game.hand(player).cards().iter().copied()).unwrap());
        assert_eq!([&first, &second], Player::ALL.map(|player| game.hand(player)));
        for banker in Player::ALL {
            assert_eq!(Verdict::new(&rules, &first, &second, banker), game.judge(banker));
        }
    }
    let endless = std::iter::repeat(Card::RED_JOKER);
    assert_says(Hand::new(&rules, endless.clone()).unwrap_err(), &["limit is 3"]);
    let no_jokers = Rules::builder().jokers(false).build().unwrap();
    assert_says(Hand::new(&no_jokers, endless).unwrap_err(), &["RJ", "out of the pack"]);
}

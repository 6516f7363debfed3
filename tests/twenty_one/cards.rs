use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use tally_games::cards::{Rank, Suit};
use tally_games::twenty_one::{Role, Rules};
use tally_games::{Action, Card, Deck, Player};

use crate::common::{assert_says, cards, stacked};

#[test]
fn cards_read_as_people_write_them() {
    let spellings: [(&str, &[&str]); 7] = [
        (
            "10H",
            &[
                "10h",
                "Th",
                "T♥",
                "♥10",
                "10♥️",
                "10♡",
                "❤️10",
                " 10 h\r\n",
                "\u{feff}１０Ｈ",
                "h10",
            ],
        ),
        ("AH", &["红桃A", "紅心a", "A红桃"]),
        ("KC", &["梅花K", "k♧"]),
        ("2D", &["方块2", "♦2"]),
        ("QS", &["黑桃Q", "q♠"]),
        ("BJ", &["bj", "小王", " 小鬼 "]),
        ("RJ", &["Rj", "大王", "大鬼"]),
    ];
    for (printed, others) in spellings {
        for text in others {
            assert_eq!(text.parse::<Card>().expect(text).to_string(), printed);
        }
    }
}

#[test]
fn every_card_reads_back_and_has_its_rank_and_suit() {
    let pack: Vec<Card> = Rules::default().pack().collect();
    let ranked = Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| (rank, suit)));
    for (&card, (rank, suit)) in pack.iter().zip(ranked) {
        assert_eq!(
            (Card::new(rank, suit), card.rank(), card.suit()),
            (card, Some(rank), Some(suit))
        );
        assert_eq!(format!("{card:#}"), format!("{rank}{suit:#}"));
    }
    assert_eq!(pack[52..], [Card::BLACK_JOKER, Card::RED_JOKER]);
    assert_eq!((Card::RED_JOKER.rank(), Card::RED_JOKER.suit()), (None, None));
    for card in pack {
        assert_eq!(cards(&format!("{card} {card:#} {card:>4}")), [card; 3]);
    }
}

#[test]
fn what_is_not_a_card_gets_an_error_that_says_what_is() {
    for text in ["1H", "11S", "", "H", "10", "1 0H", "AHS", "JJ", "0H", "♥♥"] {
        assert_says(text.parse::<Card>().unwrap_err(), &[text, "2 to 10", "10H", "BJ"]);
    }
    assert_says("1".parse::<Rank>().unwrap_err(), &["not a rank", "A, 2 to 10"]);
}

#[test]
fn long_text_is_refused_and_never_quoted_whole() {
    let padded = |length: usize| format!("{:<length$}", "AH").parse::<Card>();
    assert!(padded(1024).is_ok() && padded(1025).is_err());
    let message = "\u{1b}x".repeat(1 << 20).parse::<Card>().unwrap_err().to_string();
    assert!(message.len() < 300 && !message.contains('\u{1b}') && message.contains('…'));
}

#[test]
fn hands_and_roles_print_plainly() {
    let mut game = stacked(&Rules::default(), &cards("10H 2C QS"));
    game.play(Action::Hit).unwrap();
    let hand = game.hand(Player::First);
    assert_eq!(format!("{hand}, {hand:#}, {hand:>7}"), "10H QS, 10♥ Q♠,  10H QS");
    assert_eq!(Role::ALL.map(|role| role.to_string()), ["banker", "challenger"]);
}

#[test]
fn actions_read_in_any_case() {
    let spellings =
        [(Action::Hit, ["h", "HIT", "Ｙ", "yes"]), (Action::Stand, ["S", "stand", "n", "No"])];
    for (action, texts) in spellings {
        assert_eq!(texts.map(|text| text.parse::<Action>().unwrap()), [action; 4]);
        assert_eq!(action.to_string().parse(), Ok(action));
    }
    assert_says("split".parse::<Action>().unwrap_err(), &["split", "hit", "stand"]);
}

#[test]
fn a_deck_is_its_remaining_cards_and_nothing_else() {
    let mut drawn_from = Deck::from_cards(cards("AC 2C 3C")).unwrap();
    let whole = drawn_from.clone();
    drawn_from.draw();
    let short = Deck::from_cards(cards("2C 3C")).unwrap();
    assert_eq!(HashSet::from([whole, drawn_from.clone(), short.clone()]).len(), 2);
    let state = RandomState::new();
    assert_ne!(state.hash_one(&short), state.hash_one(Deck::from_seed(0)));
    assert_ne!(short, Deck::from_cards(cards("3C 2C")).unwrap());
    assert_eq!(format!("{:?}", Deck::from_seed(1)), format!("{:?}", Deck::from_seed(2)));
    assert!(!drawn_from.is_empty());
    assert_eq!([(); 4].map(|()| drawn_from.draw().is_some()), [true, true, false, false]);
    assert!(drawn_from.is_empty());
}

#[test]
fn a_deck_refuses_a_repeated_card() {
    assert_says(Deck::from_cards(cards("AC 2C AC")).unwrap_err(), &["AC is given twice"]);
    assert_says(
        Deck::from_cards(Rules::default().pack().cycle()).unwrap_err(),
        &["AC is given twice"],
    );
}

#[test]
fn every_byte_of_a_key_matters() {
    let with_byte = |place: usize| Deck::shuffled(std::array::from_fn(|i| u8::from(i == place)), 0);
    assert_eq!((0..=32).map(with_byte).collect::<HashSet<_>>().len(), 33);
}

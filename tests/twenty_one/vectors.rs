//! The reference deals and games. CI also runs this file on 32-bit WebAssembly.

use tally_games::twenty_one::Rules;
use tally_games::{Card, Deck, Player, TwentyOne};

use crate::common::rows;

pub fn check_deals() {
    for row in rows(include_str!("../data/deals.tsv")) {
        let (seed, number): (u64, u64) = (row.parse("seed"), row.parse("deal"));
        let mut deck = Deck::nth_deal(seed, number);
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        assert_eq!(deck, Deck::shuffled(key, number));
        let cards: Vec<String> =
            std::iter::from_fn(|| deck.draw()).map(|c| c.to_string()).collect();
        assert_eq!(cards.join(" "), row.get("cards"));
    }
}

pub fn check_games() {
    for row in rows(include_str!("../data/games.tsv")) {
        let (seed, number): (u64, u64) = (row.parse("seed"), row.parse("deal"));
        for banker in Player::ALL {
            let mut game = TwentyOne::new(Deck::nth_deal(seed, number), banker).unwrap();
            assert_eq!(game, TwentyOne::nth_deal(&Rules::default(), seed, number, banker));
            for action in row.list("actions") {
                game.play(action).unwrap();
            }
            assert_eq!(game.hand(banker).cards(), row.list::<Card>("banker"));
            assert_eq!(game.hand(banker.other()).cards(), row.list::<Card>("challenger"));
            let winner = if row.get("winner") == "banker" { banker } else { banker.other() };
            assert_eq!((game.turn(), game.winner()), (None, Some(winner)), "{row:?}");
        }
    }
}

//! Values and advice against figures that were worked out elsewhere.

use tally_games::cards::Rank;
use tally_games::table::{Advice, Analysis, Holding, Move, Rules};
use tally_games::{Budget, Card};

use crate::common::{Row, assert_close, rows};

/// The rules that a row's flags for `solve_21` stand for.
fn rules(row: &Row) -> Rules {
    let mut words = row.get("flags").split(' ').skip(1);
    let named = match words.next().unwrap() {
        "blackjack" => Rules::blackjack(),
        "casino-blackjack" => Rules::casino_blackjack(),
        "ten-and-a-half" => Rules::ten_and_a_half(),
        game => panic!("no game is called {game}"),
    };
    let mut base = named.base().to_builder();
    let mut table = named.to_builder();
    while let Some(flag) = words.next() {
        let mut value = || words.next().unwrap();
        match flag {
            "--hits-soft" => table = table.hits_soft(true),
            "--no-doubling" => table = table.doubling(false),
            "--packs" => table = table.packs(value().parse().unwrap()),
            "--max-hands" => table = table.max_hands(value().parse().unwrap()),
            "--no-surrender" => table = table.surrender(false),
            "--no-double-after-split" => table = table.double_after_split(false),
            "--target-pays" => table = table.target_pays(value().parse().unwrap()),
            "--natural-pays" => table = table.natural_pays(value().parse().unwrap()),
            "--full-hand-pays" => table = table.full_hand_pays(value().parse().unwrap()),
            "--ties" => table = table.ties(value().parse().unwrap()),
            "--banker-stands-at" => table = table.banker_stands_at(value().parse().unwrap()),
            "--full-hand-wins" => base = base.full_hand_wins(true),
            "--max-cards" => base = base.max_cards(value().parse().unwrap()),
            "--joker" => base = base.jokers(true).joker_points(value().parse().unwrap()),
            "--points" => {
                for (rank, points) in Rank::ALL.into_iter().zip(value().split(',')) {
                    base = base.points(rank, points.parse().unwrap());
                }
            }
            _ => panic!("no flag is called {flag}"),
        }
    }
    table.base(base.build().unwrap()).build().unwrap()
}

#[track_caller]
fn check_advice(row: &Row, showing: &[Card], within: f64) {
    let banker = row.list("banker").pop();
    let advice = Advice::for_hand(&rules(row), &row.list("hand"), banker, showing, &Budget::new());
    let advice = advice.unwrap();
    assert_close(advice.stand(), row.parse("stand"), within);
    assert_close(advice.hit(), row.parse("hit"), within);
    match row.list("double").pop() {
        Some(double) => assert_close(advice.double().unwrap(), double, within),
        None => assert_eq!(advice.double(), None, "{row:?}"),
    }
}

#[test]
fn values_match_the_reference() {
    for row in rows(include_str!("../data/table-values.tsv")) {
        let analysis = Analysis::new(&rules(&row), &Budget::new()).unwrap();
        assert_close(analysis.value(), row.parse("value"), 1e-9);
    }
}

#[test]
fn advice_matches_the_reference() {
    for row in rows(include_str!("../data/table-advice.tsv")) {
        check_advice(&row, &row.list("showing"), 1e-9);
    }
}

#[test]
fn advice_matches_the_published_figures_to_six_places() {
    for row in rows(include_str!("../data/published-table.tsv")) {
        check_advice(&row, &[], 5e-7);
    }
}

/// The policy that `tests/data/README.md` calls simple.
pub fn simple(hand: &Holding, banker: Option<&Holding>, legal: &[Move]) -> Move {
    let is_aces_or_eights = matches!(hand.points(), [1, 1] | [8, 8]);
    let shows_a_ten = banker.is_some_and(|open| open.total() == 10);
    let wishes = [
        (Move::Split, is_aces_or_eights),
        (Move::Surrender, hand.total() == 16 && shows_a_ten),
        (Move::Double, matches!(hand.total(), 10 | 11)),
        (Move::Hit, hand.total() < 17),
    ];
    let first = wishes.into_iter().find(|(choice, is_wished)| *is_wished && legal.contains(choice));
    first.map_or(Move::Stand, |(choice, _)| choice)
}

#[test]
fn casino_values_match_the_reference_for_best_play_and_for_a_simple_policy() {
    for row in rows(include_str!("../data/casino-values.tsv")) {
        let analysis = Analysis::new(&rules(&row), &Budget::new()).unwrap();
        assert_close(analysis.value(), row.parse("value"), 1e-9);
        assert_close(analysis.value_of(simple, &Budget::new()).unwrap(), row.parse("simple"), 1e-9);
    }
}

#[test]
fn casino_values_match_the_published_figures() {
    // The source plays split hands a little differently.
    for row in rows(include_str!("../data/published-casino.tsv")) {
        let analysis = Analysis::new(&rules(&row), &Budget::new()).unwrap();
        assert_close(analysis.value(), row.parse("value"), 1e-5);
    }
}

#[test]
fn casino_advice_matches_the_reference() {
    for row in rows(include_str!("../data/casino-advice.tsv")) {
        let advice = Advice::for_split_hand(
            &rules(&row),
            &row.list("hand"),
            row.parse("hands"),
            Some(row.parse("banker")),
            &row.list("showing"),
            &Budget::new(),
        )
        .unwrap();
        for (column, gain) in [
            ("stand", Some(advice.stand())),
            ("hit", Some(advice.hit())),
            ("double", advice.double()),
            ("split", advice.split()),
            ("surrender", advice.surrender()),
        ] {
            match row.list(column).pop() {
                Some(expected) => assert_close(gain.unwrap(), expected, 1e-9),
                None => assert_eq!(gain, None, "{row:?}"),
            }
        }
    }
}

//! Values and advice against figures that were worked out elsewhere.

use tally_games::Budget;
use tally_games::cards::Rank;
use tally_games::table::{Advice, Analysis, Rules};

use crate::common::{Row, assert_close, rows};

/// The rules that a row's flags for `solve_21` stand for.
fn rules(row: &Row) -> Rules {
    let mut words = row.get("flags").split(' ').skip(1);
    let named = match words.next().unwrap() {
        "blackjack" => Rules::blackjack(),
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
fn check_advice(row: &Row, showing: &[tally_games::Card], within: f64) {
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

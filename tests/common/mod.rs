//! What the test suites share.

#![allow(dead_code, unused_imports, reason = "each suite uses only some of it")]

pub mod pins;
mod saving;
mod table;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use proptest::test_runner::{Config, RngSeed};
use tally_games::counting::{self, Convention, Finish};
use tally_games::table::{Rules as TableRules, Table};
use tally_games::twenty_one::{self, Role};
use tally_games::{Card, Deck, Dice, Game, Moves, Player, TwentyOne};

pub use saving::{reloaded, sample};
pub use table::{Row, rows};

/// The same cases on every run, so that a failure always comes back.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(30), failure_persistence: None, ..Config::default() }
}

/// One of the steps, each as likely as another.
pub fn pick(mut steps: Moves, dice: &mut Dice) -> Option<u64> {
    steps.nth(dice.below(steps.remaining()) as usize)
}

pub fn random_move<G: Game>(game: &G, dice: &mut Dice) -> Option<G::Move> {
    game.legal_moves().nth(dice.below(game.legal_moves().count() as u64) as usize)
}

pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// A game from these cards with the rest of the pack under them. The first player banks.
pub fn stacked(rules: &twenty_one::Rules, top: &[Card]) -> TwentyOne {
    TwentyOne::with_rules(rules, deck_with(rules, top), Player::First).unwrap()
}

/// An open table whose first round is dealt in the same way.
pub fn stacked_table(rules: &TableRules, coins: &[u64], top: &str) -> Table {
    let mut table = Table::new(rules.clone(), 0, coins.iter().copied()).unwrap();
    if rules.packs() == 1 {
        table.deal_next_from(deck_with(rules.base(), &cards(top))).unwrap();
    } else {
        table.stack_next_deal(cards(top)).unwrap();
    }
    table
}

pub fn deck_with(rules: &twenty_one::Rules, top: &[Card]) -> Deck {
    let rest = rules.pack().filter(|card| !top.contains(card));
    Deck::from_cards(top.iter().copied().chain(rest)).unwrap()
}

pub fn counting_rules(target: u64, steps: &str, convention: Convention) -> counting::Rules {
    let rules = counting::Rules::builder().target(target).steps(steps.parse().unwrap());
    rules.convention(convention).build().unwrap()
}

/// Each variant alone, and all together, under each finish.
pub fn variants(target: u64) -> impl Iterator<Item = counting::VariantGame> {
    let finishes = [
        (Finish::Exact, Convention::Misere),
        (Finish::Overshoot, Convention::Normal),
        (Finish::Short, Convention::Normal),
    ];
    finishes.into_iter().flat_map(move |(finish, convention)| {
        let base = counting::VariantRules::builder(counting_rules(target, "2-6", convention));
        let base = || base.clone().finish(finish);
        let second = || base().second_steps("1,4,7".parse().unwrap());
        let all = second().die(true).growth(3).uses(2);
        let each = [
            second(),
            base().no_repeat(true),
            base().die(true),
            base().growth(2),
            base().uses(1),
            all,
        ];
        each.map(|rules| counting::VariantGame::new(rules.build().unwrap()))
    })
}

/// The rules in a row of `odds.tsv` or `values.tsv`.
pub fn house_rules(row: &Row) -> twenty_one::Rules {
    let mut rules = twenty_one::Rules::builder()
        .target(row.parse("target"))
        .max_cards(row.parse("max_cards"))
        .jokers(row.get("jokers") == "yes")
        .soft_aces(row.get("aces") == "soft")
        .ties(if row.get("ties") == "banker" { Role::Banker } else { Role::Challenger });
    if let [faces] = row.list("faces")[..] {
        rules = rules.faces(faces);
    }
    rules.build().unwrap()
}

#[track_caller]
pub fn assert_says(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in {message:?}");
    }
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

/// About how much work is done between two questions whether to stop. No release promises a figure,
/// so it is measured, on a search that outlasts its budget.
pub fn work_between_polls() -> u64 {
    const BUDGET: u64 = 20_000_000;
    static WORK: OnceLock<u64> = OnceLock::new();
    static POLLS: AtomicU64 = AtomicU64::new(0);
    *WORK.get_or_init(|| {
        let squares = counting::Steps::new((1..=316).map(|root| root * root)).unwrap();
        let solver = counting::Solver::new().work_budget(BUDGET).stop_when(|| {
            POLLS.fetch_add(1, Ordering::Relaxed);
            false
        });
        solver.grundy_period(&squares).unwrap_err();
        BUDGET / POLLS.load(Ordering::Relaxed)
    })
}

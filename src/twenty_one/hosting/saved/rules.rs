use serde::{Deserialize, Serialize};

use crate::hosting::saved::capped::Capped;
use crate::hosting::saved::form::through_form;
use crate::twenty_one::rules::role::Role;
use crate::twenty_one::rules::rules::Rules;
use crate::vocabulary::cards::card::{Card, Rank, Suit};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the rules of 21")]
struct Form {
    target: u32,
    max_cards: usize,
    points: [u32; Rank::ALL.len()],
    without: Capped<Rank, { Rank::ALL.len() }>,
    jokers: bool,
    soft_aces: bool,
    ties: Role,
}

fn sample(rank: Rank) -> Card {
    Card::new(rank, Suit::Clubs)
}

through_form!(
    Rules, Form, "rules",
    save: |rules| Form {
        target: rules.target(),
        max_cards: rules.max_cards(),
        points: Rank::ALL.map(|rank| rules.points(sample(rank))),
        without: Rank::ALL.into_iter().filter(|&rank| !rules.has(sample(rank))).collect(),
        jokers: rules.has(Card::RED_JOKER),
        soft_aces: rules.soft_aces(),
        ties: rules.ties(),
    },
    load: |form| {
        let mut rules = Rules::builder().target(form.target).max_cards(form.max_cards);
        for (rank, points) in Rank::ALL.into_iter().zip(form.points) {
            rules = rules.points(rank, points);
        }
        for rank in form.without.0 {
            rules = rules.without(rank);
        }
        Ok(rules.jokers(form.jokers).soft_aces(form.soft_aces).ties(form.ties).build()?)
    },
);

use serde::{Deserialize, Serialize};

use crate::record::saved::{Capped, Version, through_form, through_name};
use crate::twenty_one::rules::{Role, Rules};
use crate::vocabulary::{Card, Rank, Suit};

through_name!(Role, "Role": Banker, Challenger);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the rules of 21")]
struct Form {
    target: u32,
    max_cards: usize,
    points: [u32; Rank::ALL.len()],
    without: Capped<Rank, { Rank::ALL.len() }>,
    jokers: bool,
    soft_aces: bool,
    ties: Ties,
}

/// Version 1 has a role here. Later rules put more in its place, which version 1 refuses.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Role", rename_all = "lowercase")]
enum Ties {
    Banker,
    Challenger,
    #[serde(rename = "version_2")]
    Version2 {
        ties: Role,
        joker: u32,
        full_hand_wins: bool,
    },
}

impl Rules {
    /// The earliest version of the format that can express these rules.
    pub(crate) fn version(&self) -> Version {
        let first = self.to_builder().joker_points(Self::STANDARD.points(Card::RED_JOKER));
        let is_same = first.full_hand_wins(false).build().is_ok_and(|first| first == *self);
        if is_same { Version::FIRST } else { Version::SECOND }
    }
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
        ties: match (rules.version(), rules.ties()) {
            (Version::FIRST, Role::Banker) => Ties::Banker,
            (Version::FIRST, Role::Challenger) => Ties::Challenger,
            (_, ties) => Ties::Version2 {
                ties,
                joker: rules.points(Card::RED_JOKER),
                full_hand_wins: rules.full_hand_wins(),
            },
        },
    },
    load: |form| {
        let mut rules = Rules::builder().target(form.target).max_cards(form.max_cards);
        for (rank, points) in Rank::ALL.into_iter().zip(form.points) {
            rules = rules.points(rank, points);
        }
        for rank in form.without.0 {
            rules = rules.without(rank);
        }
        rules = match form.ties {
            Ties::Banker => rules.ties(Role::Banker),
            Ties::Challenger => rules.ties(Role::Challenger),
            Ties::Version2 { ties, joker, full_hand_wins } => {
                rules.ties(ties).joker_points(joker).full_hand_wins(full_hand_wins)
            }
        };
        Ok(rules.jokers(form.jokers).soft_aces(form.soft_aces).build()?)
    },
);

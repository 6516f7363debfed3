use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::{BudgetError, Card, PlayError, SetupError};

/// Why some rules, a strategy, a position or a game's moves could not be analysed.
///
/// A call that can fail only for its budget gives a [`BudgetError`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// The answer lies past the budget, or the work was stopped.
    #[error(transparent)]
    Budget(#[from] BudgetError),
    /// The rules of 21 are too large for any budget. They can still be played.
    #[error(
        "these rules are too large to solve: they need more than the limit of {limit} coefficients; \
         lower the target or the hand limit"
    )]
    #[non_exhaustive]
    TooLarge {
        /// The most coefficients that an analysis may hold. Each takes eight bytes.
        limit: usize,
    },
    /// The moves given to a review are not a game under its rules.
    #[error("move {}: {reason}", index + 1)]
    #[non_exhaustive]
    IllegalMove {
        /// The place of the refused move, from 0.
        index: usize,
        /// Why it was refused.
        reason: PlayError,
    },
    /// A strategy gave a number that is not a chance.
    #[error("the strategy gave {chance} for the hand {}: a chance must be 0 to 1", spaced(hand))]
    #[non_exhaustive]
    NotAChance {
        /// The hand that it was asked about.
        hand: Vec<Card>,
        /// What it answered.
        chance: f64,
    },
    /// A strategy played two hands of the same points differently: in the same order, or in any if
    /// it said that it ignores the order.
    #[error(
        "the strategy plays the hand {} unlike another of the same points: \
         it may depend on points, and on their order unless `ignores_order` is true, \
         but not on suits, seats, luck, or which rank it holds of those that count alike",
        spaced(hand)
    )]
    #[non_exhaustive]
    Inconsistent {
        /// One of the two.
        hand: Vec<Card>,
    },
    /// The hands come in too many orders to ask a strategy about each.
    #[error(
        "the hands come in more than the limit of {limit} orders: \
         use a strategy whose `ignores_order` is true, or smaller rules"
    )]
    #[non_exhaustive]
    TooManyOrders {
        /// The most that are tried.
        limit: u64,
    },
    /// An exact fraction was asked of a strategy that is random.
    #[error("a strategy is random: an exact fraction needs every chance to be 0 or 1")]
    Random,
    /// The games are so long that their fraction does not fit. Those of up to 23 cards always do.
    #[error("the exact fraction needs more than 128 bits: lower the hand limit")]
    FractionTooLarge,
    /// The view is of a game by other rules.
    #[error("the view is of a game by other rules: make the analysis from the view's rules")]
    OtherRules,
    /// The view's player is not to move, or at an open table no hand is in play.
    #[error("there is nothing to decide: advice needs the view of a hand that is to move")]
    NotToMove,
    /// The given opponent would never have played as the other player did.
    #[error("that opponent never plays as the other player did: ask about one that might")]
    Unreachable,
    /// The rules of an open table cannot deal those cards, or that many cards or hands.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The banker's open card was not given.
    #[error("the banker's open card is missing: with an opening of two cards, one is showing")]
    NoBankerCard,
    /// A card was given for a banker who shows none.
    #[error("the banker can show no card: with an opening of one card, that card is hidden")]
    BankerCardIsHidden,
    /// The hand has reached the target or the hand limit, or was split from a soft ace.
    #[error(
        "there is nothing to decide: a hand must be under both the target and the hand limit, \
         and not be split from an ace"
    )]
    NoChoice,
    /// So many cards are showing that the seat and the banker might not be able to finish.
    #[error("the pack could run out, with only {unseen} of its cards unseen: show fewer")]
    #[non_exhaustive]
    PackCouldRunOut {
        /// How many cards are not showing.
        unseen: usize,
    },
    /// Every unseen card would give the banker a natural, which would have ended the round.
    #[error("there is nothing to decide: every unseen card gives the banker a natural")]
    BankerHasNatural,
    /// A policy for an open table returned a move that was not among the legal ones.
    #[error("the policy chose {choice} with {}{}: the legal moves are {}", spaced(hand), banker.map(|card| format!(" against {card}")).unwrap_or_default(), legal.join(", "))]
    #[non_exhaustive]
    IllegalChoice {
        /// The hand that it was asked about.
        hand: Vec<Card>,
        /// The banker's open card.
        banker: Option<Card>,
        /// What it returned, as that prints.
        choice: String,
        /// What it could have returned.
        legal: Vec<String>,
    },
}

fn spaced(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

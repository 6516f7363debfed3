//! Why rules, a strategy or a view could not be analysed.

use alloc::boxed::Box;

use crate::twenty_one::games::View;

/// The rules are too large to analyse or solve. They can still be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "these rules are too large to solve: they need more than the limit of {limit} coefficients; \
     lower the target or the hand limit"
)]
pub struct SizeError {
    pub(crate) limit: usize,
}

impl SizeError {
    /// The most coefficients that an analysis may hold. Each takes eight bytes.
    pub fn limit(&self) -> usize {
        self.limit
    }
}

/// Why a strategy could not be analysed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// The strategy gave a number that is not a chance.
    #[error("the strategy gave {chance} for the hand {}: a chance must be 0 to 1", view.hand())]
    #[non_exhaustive]
    NotAChance {
        /// What it was asked about.
        view: Box<View>,
        /// What it answered.
        chance: f64,
    },
    /// The strategy played two hands of the same points differently: in the same order, or in any
    /// if it said that it ignores the order.
    #[error(
        "the strategy plays the hand {} unlike another of the same points: \
         it may depend on points, and on their order unless `ignores_order` is true, \
         but not on suits, seats, luck, \
         or which rank it holds of those that count alike",
        view.hand()
    )]
    #[non_exhaustive]
    Inconsistent {
        /// One of the two.
        view: Box<View>,
    },
    /// The hands come in too many orders to ask the strategy about each.
    #[error(
        "the hands come in more than the limit of {limit} orders: \
         use a strategy whose `ignores_order` is true, or smaller rules"
    )]
    #[non_exhaustive]
    TooManyOrders {
        /// The most that are tried.
        limit: u64,
    },
}

/// Why there is no exact fraction.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ExactError {
    /// A strategy could not be analysed.
    #[error(transparent)]
    Strategy(#[from] StrategyError),
    /// A strategy is random.
    #[error("a strategy is random: an exact fraction needs every chance to be 0 or 1")]
    Random,
    /// The games are so long that the fraction does not fit. Those of up to 23 cards always do.
    #[error("the exact fraction needs more than 128 bits: lower the hand limit")]
    TooLarge,
}

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// The opponent's strategy could not be analysed.
    #[error(transparent)]
    Strategy(#[from] StrategyError),
    /// The view is of a game by other rules.
    #[error("the view is of a game by other rules: make the analysis from the view's rules")]
    OtherRules,
    /// The view's player is not to move.
    #[error("there is nothing to decide: advice needs the view of the player to move")]
    NotToMove,
    /// The given opponent would never have played as the other player did.
    #[error("that opponent never plays as the other player did: ask about one that might")]
    Unreachable,
}

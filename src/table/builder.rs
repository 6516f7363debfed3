use super::{Payout, Rules, Ties};
use crate::twenty_one::{self, Role};

/// Makes the [`Rules`] of an open table.
///
/// ```
/// use tally_games::table::{Rules, Ties};
///
/// let blackjack = Rules::blackjack();
/// let five_cards = blackjack.base().to_builder().max_cards(5).full_hand_wins(true).build()?;
/// assert!(blackjack.to_builder().base(five_cards).ties(Ties::Banker).build().is_ok());
/// assert!(blackjack.to_builder().opening(3).build().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    /// The settings that need no check.
    rules: Rules,
    opening: usize,
    banker_stands_at: u32,
}

impl RulesBuilder {
    pub(super) fn starting_from(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            opening: rules.opening(),
            banker_stands_at: rules.banker_stands_at(),
        }
    }

    /// Sets the pack, the points, the target, the hand limit, soft aces and full hand wins. Ties
    /// stay as they were.
    pub fn base(mut self, base: twenty_one::Rules) -> Self {
        self.rules.base = base;
        self
    }

    /// Sets how many cards each hand is dealt: 1 or 2. Only an opening of 2 has naturals.
    pub fn opening(mut self, cards: usize) -> Self {
        self.opening = cards;
        self
    }

    /// Sets the total from which the banker draws no more, from 1 to the target.
    pub fn banker_stands_at(mut self, total: u32) -> Self {
        self.banker_stands_at = total;
        self
    }

    /// Sets whether the banker also draws to a soft total that equals that one.
    pub fn hits_soft(mut self, hits: bool) -> Self {
        self.rules.hits_soft = hits;
        self
    }

    /// Sets what happens when the totals are equal.
    pub fn ties(mut self, ties: Ties) -> Self {
        self.rules.ties = ties;
        self
    }

    /// Sets whether a seat's first choice may be to double its stake and take one last card.
    pub fn doubling(mut self, allowed: bool) -> Self {
        self.rules.doubling = allowed;
        self
    }

    /// Sets what a natural wins. A hand that has earned several payouts gets the largest.
    pub fn natural_pays(mut self, payout: Payout) -> Self {
        self.rules.natural_pays = payout;
        self
    }

    /// Sets what a winning total on the target wins.
    pub fn target_pays(mut self, payout: Payout) -> Self {
        self.rules.target_pays = payout;
        self
    }

    /// Sets what a winning hand at the hand limit wins.
    pub fn full_hand_pays(mut self, payout: Payout) -> Self {
        self.rules.full_hand_pays = payout;
        self
    }

    /// Sets whether a point is [shown](Rules::show_points) as a half. It does not change play.
    pub fn counts_in_halves(mut self, halves: bool) -> Self {
        self.rules.halves = halves;
        self
    }

    /// Checks the rules.
    ///
    /// # Errors
    ///
    /// An opening or a standing total outside the range that its method gives.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Self { mut rules, opening, banker_stands_at } = self;
        let max_opening = rules.base.max_cards().min(2);
        if !(1..=max_opening).contains(&opening) {
            return Err(RulesError::Opening { opening, max: max_opening });
        }
        let target = rules.base.target();
        if !(1..=target).contains(&banker_stands_at) {
            return Err(RulesError::StandingTotal { total: banker_stands_at, target });
        }
        rules.opening = opening as u8;
        rules.banker_stands_at = banker_stands_at as u16;
        // The base judges a tie that is not a push, so the two must agree.
        rules.base.ties = if rules.ties == Ties::Seat { Role::Challenger } else { Role::Banker };
        Ok(rules)
    }
}

/// Why [`RulesBuilder::build`] refused the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The opening is not 1 or 2, or is more than the hand limit.
    #[error("an opening of {opening} is not allowed: it must be 1 to {max} cards")]
    #[non_exhaustive]
    Opening {
        /// The opening asked for.
        opening: usize,
        /// The largest that the hand limit allows.
        max: usize,
    },
    /// The banker's standing total is zero or past the target.
    #[error(
        "the banker cannot stand at {total}: the standing total must be 1 to the target, {target}"
    )]
    #[non_exhaustive]
    StandingTotal {
        /// The total asked for.
        total: u32,
        /// The target.
        target: u32,
    },
}

use core::ops::RangeInclusive;

use super::{MAX_HANDS, MAX_PACKS, Payout, Rules, Ties};
use crate::twenty_one::{self, Role};
use crate::{Setting, SetupError};

/// Makes the [`Rules`] of an open table.
///
/// ```
/// use tally_games::table::{Rules, Ties};
///
/// let blackjack = Rules::blackjack();
/// let five_cards = blackjack.base().to_builder().max_cards(5).full_hand_wins(true).build()?;
/// assert!(blackjack.to_builder().base(five_cards).ties(Ties::Banker).build().is_ok());
/// assert!(blackjack.to_builder().opening(3).build().is_err());
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    /// The settings that are kept as they are given.
    rules: Rules,
    opening: usize,
    banker_stands_at: u32,
    packs: usize,
    max_hands: usize,
}

impl RulesBuilder {
    pub(super) fn starting_from(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            opening: rules.opening(),
            banker_stands_at: rules.banker_stands_at(),
            packs: rules.packs(),
            max_hands: rules.max_hands(),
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

    /// Sets how many packs make up the shoe: 1 to 8.
    pub fn packs(mut self, packs: usize) -> Self {
        self.packs = packs;
        self
    }

    /// Sets how many hands a seat may split into: 1 to 4. With 1, or with an opening of one card,
    /// there is no splitting.
    pub fn max_hands(mut self, hands: usize) -> Self {
        self.max_hands = hands;
        self
    }

    /// Sets whether a split hand may double as any other does.
    pub fn double_after_split(mut self, allowed: bool) -> Self {
        self.rules.double_after_split = allowed;
        self
    }

    /// Sets whether the first choice of a hand that was not split may be to give up half its stake.
    pub fn surrender(mut self, allowed: bool) -> Self {
        self.rules.surrender = allowed;
        self
    }

    /// Sets the least and the most that a seat may name as its stake, as in `10..=200`. Doubling and
    /// splitting may go past the most. A seat with fewer coins than the least is out.
    pub fn stakes(mut self, limits: RangeInclusive<u64>) -> Self {
        (self.rules.min_stake, self.rules.max_stake) = limits.into_inner();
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
    /// A number outside the range that its method gives, or a shoe that one seat could run through
    /// by splitting.
    pub fn build(self) -> Result<Rules, SetupError> {
        let Self { mut rules, opening, banker_stands_at, packs, max_hands } = self;
        Setting::Opening.check(opening as u64, 1..=rules.base.max_cards.min(2).into())?;
        Setting::StandingTotal.check(banker_stands_at.into(), 1..=rules.base.target.into())?;
        Setting::Packs.check(packs as u64, 1..=MAX_PACKS as u64)?;
        Setting::Hands.check(max_hands as u64, 1..=MAX_HANDS as u64)?;
        Setting::LeastStake.check(rules.min_stake, 1..=u64::MAX)?;
        if rules.min_stake > rules.max_stake {
            return Err(SetupError::Backward { start: rules.min_stake, end: rules.max_stake });
        }
        rules.packs = packs as u8;
        rules.max_hands = if opening == 2 { max_hands as u8 } else { 1 };
        rules.opening = opening as u8;
        rules.banker_stands_at = banker_stands_at as u16;
        // The base judges a tie that is not a push, so the two must agree.
        rules.base.ties = if rules.ties == Ties::Seat { Role::Challenger } else { Role::Banker };
        let cards = rules.shoe().count();
        if rules.cards_needed(1) > cards {
            return Err(SetupError::ShoeTooSmall { cards, hands: max_hands });
        }
        Ok(rules)
    }
}

//! Makes house rules, and checks them in one step.

use super::{JOKER, KINDS, Role, Rules};
use crate::{Rank, Setting, SetupError};

const MAX_TARGET: u64 = 1000;
const MAX_POINTS: u64 = 100;

/// Makes house [`Rules`], starting from the standard ones.
///
/// ```
/// use tally_games::cards::Rank;
/// use tally_games::twenty_one::Rules;
///
/// assert!(Rules::builder().target(31).soft_aces(true).without(Rank::Two).build().is_ok());
///
/// let error = Rules::builder().max_cards(28).build().unwrap_err();
/// assert!(error.to_string().contains("1 to 27"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    /// The settings that need no check.
    rules: Rules,
    target: u32,
    max_cards: usize,
    points: [u32; KINDS],
}

impl RulesBuilder {
    pub(super) fn starting_from(rules: &Rules) -> Self {
        Self {
            rules: *rules,
            target: rules.target(),
            max_cards: rules.max_cards(),
            points: rules.points.map(u32::from),
        }
    }

    /// Sets the total to aim for, 1 to 1,000. The jokers keep their points.
    pub fn target(mut self, target: u32) -> Self {
        self.target = target;
        self
    }

    /// Sets the hand limit, from 1 to half the pack.
    pub fn max_cards(mut self, max_cards: usize) -> Self {
        self.max_cards = max_cards;
        self
    }

    /// Sets what a rank counts, 1 to 100.
    pub fn points(mut self, rank: Rank, points: u32) -> Self {
        self.points[rank as usize] = points;
        self
    }

    /// Sets what the jack, queen and king all count.
    pub fn faces(self, points: u32) -> Self {
        self.points(Rank::Jack, points).points(Rank::Queen, points).points(Rank::King, points)
    }

    /// Sets what each joker counts, 1 to 1,000. It is 21 unless told otherwise.
    pub fn joker_points(mut self, points: u32) -> Self {
        self.points[JOKER] = points;
        self
    }

    /// Sets whether a hand at the hand limit that is not over the target beats any hand that is
    /// not: the five-card trick, or 五小. Two such hands are judged by their totals.
    pub fn full_hand_wins(mut self, wins: bool) -> Self {
        self.rules.full_hand_wins = wins;
        self
    }

    /// Sets whether one ace counts ten more whenever that keeps the total within the target.
    pub fn soft_aces(mut self, soft: bool) -> Self {
        self.rules.soft_aces = soft;
        self
    }

    /// Leaves a rank out of the pack.
    pub fn without(mut self, rank: Rank) -> Self {
        self.rules.kinds &= !(1 << rank as usize);
        self
    }

    /// Puts a rank back in the pack.
    pub fn with(mut self, rank: Rank) -> Self {
        self.rules.kinds |= 1 << rank as usize;
        self
    }

    /// Sets whether the pack has its two jokers.
    pub fn jokers(mut self, jokers: bool) -> Self {
        if jokers {
            self.rules.kinds |= 1 << JOKER;
        } else {
            self.rules.kinds &= !(1 << JOKER);
        }
        self
    }

    /// Sets who wins when the totals are equal.
    pub fn ties(mut self, winner: Role) -> Self {
        self.rules.ties = winner;
        self
    }

    /// Checks the rules.
    ///
    /// # Errors
    ///
    /// A number outside the range that its method gives, or an empty pack.
    pub fn build(self) -> Result<Rules, SetupError> {
        let Self { mut rules, target, max_cards, points } = self;
        Setting::Target.check(target.into(), 1..=MAX_TARGET)?;
        for (rank, points) in Rank::ALL.into_iter().zip(points) {
            Setting::Points(rank).check(points.into(), 1..=MAX_POINTS)?;
        }
        Setting::JokerPoints.check(points[JOKER].into(), 1..=MAX_TARGET)?;
        let pack = rules.pack().count();
        if pack == 0 {
            return Err(SetupError::EmptyPack);
        }
        Setting::HandLimit.check(max_cards as u64, 1..=pack as u64 / 2)?;
        rules.target = target as u16;
        rules.max_cards = max_cards as u8;
        rules.points = points.map(|points| points as u16);
        Ok(rules)
    }
}

impl Default for RulesBuilder {
    fn default() -> Self {
        Rules::STANDARD.to_builder()
    }
}

//! The settings of a game of 21: what cards count, which are in the pack, and who wins.

use core::array;
use core::hash::{Hash, Hasher};

use super::{Reason, Role, RulesBuilder};
use crate::{Card, PACK, Rank, Seed, shuffle_deal};

/// The thirteen ranks and the joker, in the order of `Card::rank_index`.
pub(crate) const KINDS: usize = 14;
pub(crate) const JOKER: usize = 13;
/// How much more a soft ace counts.
const SOFT_BONUS: u16 = 10;

/// The rules of a game of 21. The default is the standard game.
///
/// Equality ignores what no hand can show: the points of cards that are left out, and soft aces
/// where no ace could count high.
///
/// ```
/// use tally_games::twenty_one::{Role, Rules};
///
/// let standard = Rules::default();
/// assert_eq!((standard.target(), standard.max_cards()), (21, 5));
///
/// let house = Rules::builder().faces(10).jokers(false).ties(Role::Challenger).build()?;
/// assert_eq!(house.points("KS".parse()?), 10);
/// assert_eq!(house.pack().count(), 52);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) target: u16,
    /// A bit for each kind of card in the pack.
    pub(crate) kinds: u16,
    pub(crate) points: [u16; KINDS],
    pub(crate) max_cards: u8,
    pub(crate) soft_aces: bool,
    pub(crate) full_hand_wins: bool,
    pub(crate) ties: Role,
}

impl Rules {
    pub(crate) const STANDARD: Self = Self {
        target: 21,
        kinds: (1 << KINDS) - 1,
        points: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 21],
        max_cards: 5,
        soft_aces: false,
        full_hand_wins: false,
        ties: Role::Banker,
    };

    /// Starts from the standard rules.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// Starts from these rules.
    ///
    /// ```
    /// # use tally_games::twenty_one::Rules;
    /// let family = Rules::builder().full_hand_wins(true).build()?;
    /// assert!(family.to_builder().joker_points(1).build()?.full_hand_wins());
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder::starting_from(self)
    }

    /// The total to aim for. Reaching or passing it ends the game.
    #[inline]
    pub fn target(&self) -> u32 {
        self.target.into()
    }

    /// The hand limit.
    #[inline]
    pub fn max_cards(&self) -> usize {
        self.max_cards.into()
    }

    /// What a card counts, before any soft ace's extra ten.
    #[inline]
    pub fn points(&self, card: Card) -> u32 {
        self.points[card.rank_index()].into()
    }

    /// Whether one ace counts ten more whenever that keeps the total within the target.
    pub fn soft_aces(&self) -> bool {
        self.soft_aces
    }

    /// Whether a hand at the hand limit that is not over the target beats any hand that is not.
    pub fn full_hand_wins(&self) -> bool {
        self.full_hand_wins
    }

    /// Who wins when the totals are equal.
    pub fn ties(&self) -> Role {
        self.ties
    }

    /// The cards in play, in the order of a new pack.
    pub fn pack(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        let rules = *self;
        PACK.into_iter().filter(move |&card| rules.has(card))
    }

    /// Deal `number` of a seed from these rules' pack, top first. Only the first `count` cards are
    /// shuffled into place, and those after them mean nothing.
    #[inline(always)]
    pub(crate) fn shuffled_pack(
        &self,
        seed: Seed,
        number: u64,
        count: usize,
    ) -> [Card; PACK.len()] {
        let mut cards = PACK;
        let mut len = PACK.len();
        if !self.has_whole_pack() {
            len = 0;
            for card in self.pack() {
                cards[len] = card;
                len += 1;
            }
        }
        shuffle_deal(&mut cards[..len], seed, number, count);
        cards
    }

    #[inline]
    pub(crate) fn has(&self, card: Card) -> bool {
        self.has_kind(card.rank_index())
    }

    #[inline]
    pub(crate) fn has_kind(&self, kind: usize) -> bool {
        self.kinds & (1 << kind) != 0
    }

    #[inline]
    pub(crate) fn has_whole_pack(&self) -> bool {
        self.kinds == Self::STANDARD.kinds
    }

    /// The most cards that one game can draw.
    #[inline]
    pub(crate) fn cards_needed(&self) -> usize {
        2 * self.max_cards()
    }

    #[inline]
    pub(crate) fn is_soft_ace(&self, card: Card) -> bool {
        self.soft_aces && card.rank() == Some(Rank::Ace)
    }

    /// What makes cards count alike.
    pub(crate) fn worth(&self, card: Card) -> (u32, bool) {
        (self.points(card), self.is_soft_ace(card))
    }

    /// The total after one more card. An ace that has once stopped counting high never can again.
    #[inline]
    pub(crate) fn add(&self, total: Total, card: Card) -> Total {
        let hard = total.hard() + self.points[card.rank_index()];
        let soft = (total.soft || self.is_soft_ace(card)) && hard + SOFT_BONUS <= self.target;
        Total { value: hard + SOFT_BONUS * u16::from(soft), soft }
    }

    /// Whether a hand with this total ends the game, once the round is complete.
    #[inline]
    pub(crate) fn ends_game(&self, total: u16) -> bool {
        total >= self.target
    }

    /// Whether a hand is at the hand limit and not over the target.
    #[inline]
    pub(crate) fn is_full_hand(&self, total: u16, cards: u8) -> bool {
        cards == self.max_cards && total <= self.target
    }

    /// Who wins with these totals and numbers of cards, the banker's first, and why.
    #[inline]
    pub(crate) fn judge(&self, totals: [u16; 2], cards: [u8; 2]) -> (Role, Reason) {
        let [banker, challenger] = totals;
        if self.full_hand_wins {
            let [bankers_cards, challengers_cards] = cards;
            let banker_is_full = self.is_full_hand(banker, bankers_cards);
            let challenger_is_full = self.is_full_hand(challenger, challengers_cards);
            if banker_is_full != challenger_is_full {
                let winner = if banker_is_full { Role::Banker } else { Role::Challenger };
                return (winner, Reason::FullHand);
            }
        }
        let lower = if banker < challenger { Role::Banker } else { Role::Challenger };
        match (banker > self.target, challenger > self.target) {
            _ if banker == challenger => (self.ties, Reason::Tie),
            (true, true) => (lower, Reason::BothBust),
            (false, false) => (lower.other(), Reason::HigherTotal),
            (true, false) | (false, true) => (lower, Reason::Bust),
        }
    }

    /// Every setting, as it was given, to compare or to hash.
    #[inline]
    fn settings(&self) -> (u16, u16, [u16; KINDS], u8, bool, bool, Role) {
        let Self { target, kinds, points, max_cards, soft_aces, full_hand_wins, ties } = *self;
        (target, kinds, points, max_cards, soft_aces, full_hand_wins, ties)
    }

    /// Every card and setting matters in the standard rules, so nothing else is equal to them.
    #[inline]
    pub(crate) fn is_standard(&self) -> bool {
        self.settings() == Self::STANDARD.settings()
    }

    /// The same rules, with one value for each setting that no hand can show.
    fn canonical(&self) -> Self {
        let Self { target, kinds, points, max_cards, soft_aces, full_hand_wins, ties } = *self;
        let points = array::from_fn(|kind| if self.has_kind(kind) { points[kind] } else { 0 });
        let ace = points[Rank::Ace as usize];
        let ace_can_count_high = ace > 0 && ace + SOFT_BONUS <= target;
        let soft_aces = soft_aces && ace_can_count_high;
        Self { target, kinds, points, max_cards, soft_aces, full_hand_wins, ties }
    }
}

impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self::STANDARD
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        // The first test spares a bot the second at every move.
        self.settings() == other.settings()
            || self.canonical().settings() == other.canonical().settings()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.canonical().settings().hash(state);
    }
}

/// What a hand counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Total {
    pub value: u16,
    /// Whether `value` includes an ace's extra ten.
    pub soft: bool,
}

impl Total {
    /// The total of no cards.
    pub const ZERO: Self = Self { value: 0, soft: false };

    /// The total with every ace counting low.
    #[inline]
    pub fn hard(self) -> u16 {
        self.value - SOFT_BONUS * u16::from(self.soft)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Some of these totals cannot be dealt, so the tests through real hands cannot reach them.
    #[test]
    fn the_hand_nearer_the_top_of_the_ranking_wins_for_every_pair_of_totals() {
        let best_first = || (0..=21).rev().chain(22..=70);
        for ties in Role::ALL {
            let rules = Rules::builder().ties(ties).build().unwrap();
            for (place, better) in best_first().enumerate() {
                assert_eq!(rules.judge([better, better], [5, 2]), (ties, Reason::Tie));
                for worse in best_first().skip(place + 1) {
                    let busts = usize::from(better > 21) + usize::from(worse > 21);
                    let reason = [Reason::HigherTotal, Reason::Bust, Reason::BothBust][busts];
                    assert_eq!(rules.judge([better, worse], [5, 2]), (Role::Banker, reason));
                    assert_eq!(rules.judge([worse, better], [5, 2]), (Role::Challenger, reason));
                }
            }
        }
    }
}

//! Who may draw, who wins and what a win pays. The game and its analysis both ask here.

use alloc::format;
use alloc::string::{String, ToString};
use core::ops::RangeInclusive;
use core::str::FromStr;
use core::{fmt, iter};

use super::{Counted, Origin, Payout, RulesBuilder, shoe};
use crate::twenty_one::{self, Hand, Role, Total};
use crate::{Card, ParseError, parse_word};

pub(super) const MAX_SEATS: usize = 7;
pub(super) const MAX_PACKS: usize = 8;
/// The most hands that any rules let a seat split into.
pub(super) const MAX_HANDS: usize = 4;

/// The rules of an open table. The pack, the points, the target, the hand limit, soft aces and full
/// hand wins come from its [`base`](Self::base), and mean what they do in the two-player 21.
///
/// ```
/// use tally_games::table::Rules;
///
/// let mean = Rules::blackjack().to_builder().natural_pays("6:5".parse()?).hits_soft(true).build()?;
/// assert_eq!((mean.base().target(), mean.banker_stands_at(), mean.max_seats()), (21, 17, 7));
/// assert_eq!(Rules::ten_and_a_half().show_points(21), "10½");
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) base: twenty_one::Rules,
    pub(super) opening: u8,
    pub(super) banker_stands_at: u16,
    pub(super) hits_soft: bool,
    pub(super) ties: Ties,
    pub(super) doubling: bool,
    pub(super) natural_pays: Payout,
    pub(super) target_pays: Payout,
    pub(super) full_hand_pays: Payout,
    pub(super) halves: bool,
    pub(super) packs: u8,
    pub(super) max_hands: u8,
    pub(super) double_after_split: bool,
    pub(super) surrender: bool,
    pub(super) min_stake: u64,
    pub(super) max_stake: u64,
}

impl Rules {
    /// Blackjack from one fresh pack. The banker stands on 17, a tie is a push, a seat may double,
    /// and a natural pays 3:2. For several packs, splitting and surrender, see
    /// [`casino_blackjack`](Self::casino_blackjack).
    pub fn blackjack() -> Self {
        let standard = twenty_one::Rules::STANDARD;
        let base = twenty_one::Rules {
            kinds: standard.kinds & !(1 << twenty_one::JOKER),
            points: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 21],
            max_cards: 11,
            soft_aces: true,
            ..standard
        };
        Self {
            opening: 2,
            banker_stands_at: 17,
            ties: Ties::Push,
            doubling: true,
            natural_pays: Payout::in_lowest_terms(3, 2),
            ..Self::plainest(base)
        }
    }

    /// Blackjack as casinos deal it: six packs, splitting into up to four hands, double after split
    /// and surrender. Its hand limit of 21 cards is never reached. There is no insurance.
    pub fn casino_blackjack() -> Self {
        let blackjack = Self::blackjack();
        Self {
            base: twenty_one::Rules { max_cards: 21, ..blackjack.base },
            packs: 6,
            max_hands: 4,
            double_after_split: true,
            surrender: true,
            ..blackjack
        }
    }

    /// 十点半. Faces and jokers count a half, and the target is 10½. The banker stands on 7 and wins
    /// ties. The target pays 2, and five cards that are not over it win and pay 3.
    ///
    /// Points are whole numbers, so these rules count [in halves](Self::counts_in_halves).
    pub fn ten_and_a_half() -> Self {
        let base = twenty_one::Rules {
            points: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 1, 1, 1, 1],
            full_hand_wins: true,
            ..twenty_one::Rules::STANDARD
        };
        Self {
            banker_stands_at: 14,
            target_pays: Payout::in_lowest_terms(2, 1),
            full_hand_pays: Payout::in_lowest_terms(3, 1),
            halves: true,
            ..Self::plainest(base)
        }
    }

    /// Starts from rules of 21: one pack, one opening card, even payouts, and no move but hit and
    /// stand. Ties go as they do there, and the banker stands where
    /// [its classic opponent](twenty_one::StandAt::for_rules) does.
    pub fn builder(base: twenty_one::Rules) -> RulesBuilder {
        Self::plainest(base).to_builder()
    }

    fn plainest(base: twenty_one::Rules) -> Self {
        Self {
            opening: 1,
            banker_stands_at: twenty_one::StandAt::for_rules(&base).total() as u16,
            hits_soft: false,
            ties: if base.ties() == Role::Banker { Ties::Banker } else { Ties::Seat },
            doubling: false,
            natural_pays: Payout::EVEN,
            target_pays: Payout::EVEN,
            full_hand_pays: Payout::EVEN,
            halves: false,
            packs: 1,
            max_hands: 1,
            double_after_split: false,
            surrender: false,
            min_stake: 1,
            max_stake: u64::MAX,
            base,
        }
    }

    /// Starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder::starting_from(self)
    }

    /// The pack and what its cards count. For who wins a tie, see [`ties`](Self::ties).
    pub fn base(&self) -> &twenty_one::Rules {
        &self.base
    }

    /// How many cards each hand is dealt: 1 or 2. The banker's last one is hidden.
    pub fn opening(&self) -> usize {
        self.opening.into()
    }

    /// The total from which the banker draws no more.
    pub fn banker_stands_at(&self) -> u32 {
        self.banker_stands_at.into()
    }

    /// Whether the banker also draws to a soft total that equals that one.
    pub fn hits_soft(&self) -> bool {
        self.hits_soft
    }

    /// What happens when the totals are equal.
    pub fn ties(&self) -> Ties {
        self.ties
    }

    /// Whether a seat's first choice may be to double its stake and take one last card.
    pub fn doubling(&self) -> bool {
        self.doubling
    }

    /// How many packs are shuffled together into the *shoe* for each round.
    pub fn packs(&self) -> usize {
        self.packs.into()
    }

    /// How many hands a seat may split into. With an opening of one card it is always 1.
    pub fn max_hands(&self) -> usize {
        self.max_hands.into()
    }

    /// Whether a split hand may double as any other does.
    pub fn double_after_split(&self) -> bool {
        self.double_after_split
    }

    /// Whether the first choice of a hand that was not split may be to give up half its stake.
    pub fn surrender(&self) -> bool {
        self.surrender
    }

    /// The least and the most that a seat may name as its stake. With no limits they are 1 and
    /// `u64::MAX`.
    pub fn stakes(&self) -> RangeInclusive<u64> {
        self.min_stake..=self.max_stake
    }

    /// What a natural wins: an opening of two cards that makes the target. A split hand is never one.
    pub fn natural_pays(&self) -> Payout {
        self.natural_pays
    }

    /// What a winning total on the target wins.
    pub fn target_pays(&self) -> Payout {
        self.target_pays
    }

    /// What a winning hand at the hand limit wins.
    pub fn full_hand_pays(&self) -> Payout {
        self.full_hand_pays
    }

    /// Whether a point is shown to people as a half. Every number in this interface stays whole.
    pub fn counts_in_halves(&self) -> bool {
        self.halves
    }

    /// Points or a total as people should see them. In halves, 14 is `7` and 21 is `10½`.
    pub fn show_points(&self, points: u32) -> String {
        match (self.halves, points / 2, points % 2) {
            (false, ..) => points.to_string(),
            (true, whole, 0) => whole.to_string(),
            (true, 0, _) => "½".into(),
            (true, whole, _) => format!("{whole}½"),
        }
    }

    /// The most seats for which the shoe is sure to last a round: 1 to 7.
    pub fn max_seats(&self) -> usize {
        let cards = self.shoe().count();
        (1..=MAX_SEATS).take_while(|&seats| self.cards_needed(seats) <= cards).count()
    }

    /// The cards of the shoe before it is shuffled: the pack in its order, once for each pack.
    pub(super) fn shoe(&self) -> impl Iterator<Item = Card> + use<> {
        iter::repeat_n(self.base.pack(), self.packs()).flatten()
    }

    /// No round with this many seats draws more cards than this.
    pub(super) fn cards_needed(&self, seats: usize) -> usize {
        shoe::most_drawn(self, self.shoe(), seats * self.max_hands())
    }

    /// What a card counts by itself. Two cards *count alike* if this is the same for both.
    pub(super) fn worth(&self, card: Card) -> Total {
        self.base.add(Total::ZERO, card)
    }

    /// Whether a hand is under both the target and the hand limit, and is not a split soft ace.
    #[inline]
    pub(super) fn may_draw(&self, hand: Counted) -> bool {
        let is_under = hand.total.value < self.base.target && hand.cards < self.base.max_cards;
        is_under && hand.origin != Origin::SplitAce
    }

    fn is_first_choice(&self, hand: Counted) -> bool {
        hand.cards == self.opening && self.may_draw(hand)
    }

    /// Whether a hand has a choice that may be to double, given the coins.
    pub(super) fn may_double(&self, hand: Counted) -> bool {
        let is_allowed = hand.origin == Origin::Dealt || self.double_after_split;
        self.doubling && is_allowed && self.is_first_choice(hand)
    }

    /// Whether a hand has a choice that may be to split, given the coins, when its seat has `hands`.
    pub(super) fn may_split(&self, hand: &Hand, origin: Origin, hands: usize) -> bool {
        let &[first, second] = hand.cards() else { return false };
        let is_a_pair = self.worth(first) == self.worth(second);
        is_a_pair && hands < self.max_hands() && self.is_first_choice(Counted::new(hand, origin))
    }

    pub(super) fn may_surrender(&self, hand: Counted) -> bool {
        self.surrender && hand.origin == Origin::Dealt && self.is_first_choice(hand)
    }

    /// The origin of a hand that is split from a pair, and starts with this card of it.
    pub(super) fn origin_of_a_split(&self, first: Card) -> Origin {
        if self.worth(first).soft { Origin::SplitAce } else { Origin::Split }
    }

    #[inline]
    pub(super) fn banker_draws(&self, hand: Counted) -> bool {
        let hits_soft =
            self.hits_soft && hand.total.soft && hand.total.value == self.banker_stands_at;
        self.may_draw(hand) && (hand.total.value < self.banker_stands_at || hits_soft)
    }

    #[inline]
    pub(super) fn is_natural(&self, hand: Counted) -> bool {
        let is_an_opening = self.opening == 2 && hand.cards == 2 && hand.origin == Origin::Dealt;
        is_an_opening && hand.total.value == self.base.target
    }

    #[inline]
    pub(super) fn is_bust(&self, hand: Counted) -> bool {
        hand.total.value > self.base.target
    }

    /// Who wins between a seat, which is the challenger, and the banker. Nobody wins a push.
    pub(super) fn settle(&self, seat: Counted, banker: Counted) -> (Option<Role>, Reason) {
        if self.is_bust(seat) {
            return (Some(Role::Banker), Reason::Bust);
        }
        match (self.is_natural(seat), self.is_natural(banker)) {
            (true, false) => return (Some(Role::Challenger), Reason::Natural),
            (false, true) => return (Some(Role::Banker), Reason::Natural),
            (true, true) | (false, false) => {}
        }
        if self.is_bust(banker) {
            return (Some(Role::Challenger), Reason::BankerBust);
        }
        let totals = [banker.total.value, seat.total.value];
        let (winner, reason) = self.base.judge(totals, [banker.cards, seat.cards]);
        match (reason, self.ties) {
            (twenty_one::Reason::Tie, Ties::Push) => (None, Reason::Tie),
            (twenty_one::Reason::Tie, Ties::Banker | Ties::Seat) => (Some(winner), Reason::Tie),
            (twenty_one::Reason::FullHand, _) => (Some(winner), Reason::FullHand),
            // Neither hand is bust, so only their totals are left.
            _ => (Some(winner), Reason::HigherTotal),
        }
    }

    /// The largest of the payouts that a winning hand has earned.
    pub(super) fn payout(&self, hand: Counted) -> Payout {
        let mut payout = Payout::EVEN;
        if self.is_natural(hand) {
            payout = payout.max(self.natural_pays);
        }
        if hand.total.value == self.base.target {
            payout = payout.max(self.target_pays);
        }
        if hand.cards == self.base.max_cards {
            payout = payout.max(self.full_hand_pays);
        }
        payout
    }

    /// The largest stake within the limits that a seat has the coins for, and whose winnings they
    /// could be added to. It is 0 if there is none.
    pub(crate) fn largest_stake(&self, coins: u64) -> u64 {
        let room = u64::MAX - coins;
        let payout = self.target_pays.max(self.full_hand_pays);
        let mut most = payout.largest_stake_within(room);
        if self.doubling {
            most /= 2;
        }
        if self.max_hands > 1 {
            let mut most_if_split = payout.largest_stake_within(room / u64::from(self.max_hands));
            if self.doubling && self.double_after_split {
                most_if_split /= 2;
            }
            most = most.min(most_if_split);
        }
        if self.opening == 2 {
            most = most.min(self.natural_pays.largest_stake_within(room));
        }
        most = most.min(coins).min(self.max_stake);
        if most < self.min_stake { 0 } else { most }
    }
}

/// What happens when a seat's total equals the banker's. It prints as its name, and reads from that
/// and from `challenger`.
///
/// ```
/// use tally_games::table::{Rules, Ties};
///
/// assert_eq!(Rules::blackjack().to_builder().ties("seat".parse()?).build()?.ties(), Ties::Seat);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The banker wins.
    Banker,
    /// The seat wins.
    Seat,
    /// Nothing is paid.
    Push,
}

impl fmt::Display for Ties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Banker => "banker",
            Self::Seat => "seat",
            Self::Push => "push",
        })
    }
}

impl FromStr for Ties {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a rule for ties: expected banker, seat or push", |word| match word {
            "seat" => Some(Self::Seat),
            "push" => Some(Self::Push),
            role => match role.parse().ok()? {
                Role::Banker => Some(Self::Banker),
                Role::Challenger => Some(Self::Seat),
            },
        })
    }
}

/// Why a seat won, lost or pushed. A hand that was not surrendered has the first of the
/// others that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The seat is over the target, and loses whatever the banker holds.
    Bust,
    /// Only the winner has a natural.
    Natural,
    /// The banker is over the target.
    BankerBust,
    /// Under *full hand wins*, only the winner is at the hand limit.
    FullHand,
    /// The winner has the higher total.
    HigherTotal,
    /// The totals are equal.
    Tie,
    /// The seat gave the hand up, for half its stake.
    Surrender,
}

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::ops::RangeInclusive;

use crate::{Card, ParseError, Player, Rank};

/// Why some rules, a deck, a hand, a position or a game could not be made.
///
/// ```
/// use tally_games::{Setting, SetupError, twenty_one};
///
/// let refusal = twenty_one::Rules::builder().target(0).build().unwrap_err();
/// assert!(matches!(refusal, SetupError::OutOfRange { setting: Setting::Target, .. }));
/// assert_eq!(refusal.to_string(), "the target cannot be 0: it must be 1 to 1000");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A number is too small or too large.
    #[error("{setting} cannot be {value}: it must be {}", between(*min, *max))]
    #[non_exhaustive]
    OutOfRange {
        /// What the number is.
        setting: Setting,
        /// The number that was given.
        value: u64,
        /// The smallest that is allowed.
        min: u64,
        /// The largest that is allowed.
        max: u64,
    },
    /// There was too much of something, and the rest was not read.
    #[error("{setting} is too large: the limit is {limit}")]
    #[non_exhaustive]
    TooMany {
        /// What there was too much of.
        setting: Setting,
        /// The most that is allowed.
        limit: u64,
    },
    /// A range of steps or of stakes ends below its start.
    #[error("the range {start}-{end} runs backward: put the smaller number first")]
    #[non_exhaustive]
    Backward {
        /// The first number given.
        start: u64,
        /// The second number given.
        end: u64,
    },
    /// The text of some steps or of a payout could not be read.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// No number of moves that leaves that player next adds up to the count.
    #[error("play cannot reach {count} with the {next} player next: \
         no {} number of these steps adds up to it", if *next == Player::First { "even" } else { "odd" })]
    #[non_exhaustive]
    Unreachable {
        /// The count asked for.
        count: u64,
        /// Who was to move next.
        next: Player,
    },
    /// A record was to start from a game in which moves were already made.
    #[error("the game has already begun: a record must start before the first move")]
    Begun,
    /// Every card was left out.
    #[error("the pack is empty: keep at least one rank, or the jokers")]
    EmptyPack,
    /// A card was given more often than the pack or the shoe holds it.
    #[error("{card} is given {}", too_often(*packs))]
    #[non_exhaustive]
    Repeated {
        /// The card.
        card: Card,
        /// How many packs there are.
        packs: usize,
    },
    /// The rules leave a card out.
    #[error("these rules leave {card} out of the pack")]
    #[non_exhaustive]
    NotInPack {
        /// Such a card. Of a deck it is the first in a new pack, which says nothing of the deal.
        card: Card,
    },
    /// The deck could run out.
    #[error("the deck has {cards} cards, but a deal by these rules may need {needed}")]
    #[non_exhaustive]
    TooFewCards {
        /// How many the deck has.
        cards: usize,
        /// How many it needs.
        needed: usize,
    },
    /// The cards of a hand of 21 that was to choose, taken in order, made the target or more.
    #[error("a total of {total} had ended the game: a player chooses only under {target}")]
    #[non_exhaustive]
    Ended {
        /// The first such total.
        total: u32,
        /// The target.
        target: u32,
    },
    /// The order of play in 21 cannot give the other player that many cards.
    #[error(
        "the order of play cannot give those numbers of cards: against {cards}, \
         the other player holds {other_cards} and has not stood, or has stood on fewer"
    )]
    #[non_exhaustive]
    CardCounts {
        /// How many the player to choose holds.
        cards: usize,
        /// How many the other player holds, unless they have stood.
        other_cards: usize,
    },
    /// Any cards that the other player of 21 could hold would have ended the game.
    #[error("the pack has too few low cards left for the other player to hold so many and play on")]
    NoOtherHand,
    /// A payout would pay less than the stake, or was for a stake of 0.
    #[error("a payout of {pays}:{staked} is not allowed: it must be 1 or more, as in 3:2")]
    #[non_exhaustive]
    Payout {
        /// The first number given.
        pays: u32,
        /// The second number given.
        staked: u32,
    },
    /// The shoe could run out on a lone seat that splits.
    #[error(
        "a shoe of {cards} cards could run out with {hands} hands: add packs, or allow fewer hands"
    )]
    #[non_exhaustive]
    ShoeTooSmall {
        /// How many cards the shoe has.
        cards: usize,
        /// How many hands a seat may split into.
        hands: usize,
    },
    /// The pack could run out in a round.
    #[error("the pack could run out with {seats} seats: these rules seat up to {max}")]
    #[non_exhaustive]
    PackTooSmall {
        /// How many were asked for.
        seats: usize,
        /// The most that these rules seat.
        max: usize,
    },
}

pub(super) fn between(min: u64, max: u64) -> String {
    match max {
        u64::MAX => format!("{min} or more"),
        _ if max == min => format!("{min}"),
        _ => format!("{min} to {max}"),
    }
}

fn too_often(packs: usize) -> String {
    match packs {
        1 => "twice: the pack holds each card once".into(),
        _ => format!("too often: the shoe holds each card {packs} times"),
    }
}

/// Which number a [`SetupError`] refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The total to reach.
    Target,
    /// One step.
    Step,
    /// How many steps are listed. One range may be any width.
    Steps,
    /// How many bytes the text of some steps takes.
    StepsText,
    /// The count at which a game begins.
    Count,
    /// A variant's growth.
    Growth,
    /// A variant's uses.
    Uses,
    /// How many heaps a sum has.
    Heaps,
    /// How many seats a group or a table has.
    Seats,
    /// What a rank counts.
    Points(Rank),
    /// What a joker counts.
    JokerPoints,
    /// The hand limit. The pack must be able to fill two hands.
    HandLimit,
    /// How many cards a hand has.
    Cards,
    /// A player's coins in a match.
    Coins,
    /// Both players' coins together.
    CoinsInAll,
    /// An open table's opening.
    Opening,
    /// The total at which a banker stands.
    StandingTotal,
    /// How many packs a shoe has.
    Packs,
    /// How many hands a seat has, or may have.
    Hands,
    /// The least stake at a table.
    LeastStake,
    /// How many deals a tally counts.
    Deals,
}

impl Setting {
    /// Refuses a value of this setting that is not `allowed`.
    pub(crate) fn check(self, value: u64, allowed: RangeInclusive<u64>) -> Result<(), SetupError> {
        if allowed.contains(&value) {
            return Ok(());
        }
        let (min, max) = allowed.into_inner();
        Err(SetupError::OutOfRange { setting: self, value, min, max })
    }

    pub(crate) fn over(self, limit: u64) -> SetupError {
        SetupError::TooMany { setting: self, limit }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Target => "the target",
            Self::Step => "a step",
            Self::Steps => "the number of steps listed",
            Self::StepsText => "the text of the steps, in bytes,",
            Self::Count => "the count",
            Self::Growth => "the growth",
            Self::Uses => "the number of uses",
            Self::Heaps => "the number of heaps",
            Self::Seats => "the number of seats",
            Self::Points(rank) => return f.pad(&format!("the points of {rank}")),
            Self::JokerPoints => "the points of a joker",
            Self::HandLimit => "the hand limit, with this pack to fill two hands,",
            Self::Cards => "the number of cards in the hand",
            Self::Coins => "a player's coins",
            Self::CoinsInAll => "the sum of both players' coins",
            Self::Opening => "the opening",
            Self::StandingTotal => "the banker's standing total",
            Self::Packs => "the number of packs",
            Self::Hands => "the number of a seat's hands",
            Self::LeastStake => "the least stake",
            Self::Deals => "the number of deals",
        })
    }
}

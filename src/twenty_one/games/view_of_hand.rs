//! Builds a view from what a player knows, with no game behind it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::twenty_one::games::hand::Hand;
use crate::twenty_one::games::low_cards::can_stay_low;
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::role::Role;
use crate::twenty_one::rules::rules::Rules;
use crate::twenty_one::rules::stage::Stage;
use crate::vocabulary::cards::card::Card;
use crate::vocabulary::player::Player;

/// Why [`View::new`] refused a position: no game by the rules reaches it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ViewError {
    /// A card was given twice.
    #[error("the hand repeats {card}: the pack holds each card once")]
    #[non_exhaustive]
    Repeated {
        /// The card.
        card: Card,
    },
    /// The rules leave a card out.
    #[error("the hand holds {card}, which these rules leave out of the pack")]
    #[non_exhaustive]
    NotInPack {
        /// The first such card.
        card: Card,
    },
    /// The hand is empty, or too full to choose.
    #[error("a player chooses with at least 1 card and fewer than the hand limit of {max_cards}")]
    #[non_exhaustive]
    HandSize {
        /// The hand limit.
        max_cards: usize,
    },
    /// The cards, taken in order, made the target or more.
    #[error("a total of {total} had ended the game: a player chooses only under {target}")]
    #[non_exhaustive]
    Ended {
        /// The first such total.
        total: u32,
        /// The target.
        target: u32,
    },
    /// The order of play cannot give the other player that many cards.
    #[error(
        "the order of play cannot give those numbers of cards: when the {role} chooses with \
         {cards}, the other player {}",
        facing(*role, *cards)
    )]
    #[non_exhaustive]
    Counts {
        /// Who is to choose.
        role: Role,
        /// How many cards they hold.
        cards: usize,
    },
    /// Any cards that the other player could hold would have ended the game.
    #[error("the pack has too few low cards left for the other player to hold so many and play on")]
    NoOtherHand,
}

fn facing(role: Role, cards: usize) -> String {
    let playing = cards + role.index();
    match playing - 1 {
        0 => format!("holds {playing} and has not stood"),
        most => format!("holds {playing} and has not stood, or has stood on {most} or fewer"),
    }
}

impl View {
    /// The view of a player who is to move, from what they know: their role, their cards in the
    /// order drawn, how many the other holds, and whether the other has stood.
    ///
    /// The player sits first. Hand the view to an [`Adviser`](crate::twenty_one::Adviser) or to any
    /// strategy.
    ///
    /// # Errors
    ///
    /// A position that no game by these rules reaches, with the reason.
    ///
    /// ```
    /// use tally_games::View;
    /// use tally_games::twenty_one::{Role, Rules};
    ///
    /// let (rules, hand) = (Rules::default(), ["7H".parse()?, "8S".parse()?]);
    /// assert_eq!(View::new(&rules, Role::Challenger, hand, 3, false)?.hand().total(), 15);
    /// // The banker chooses first in each round, and so never faces more cards than they hold.
    /// assert!(View::new(&rules, Role::Banker, hand, 3, false).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        rules: &Rules,
        role: Role,
        cards: impl IntoIterator<Item = Card>,
        other_cards: usize,
        other_stood: bool,
    ) -> Result<Self, ViewError> {
        let hand = hand_to_choose_with(rules, cards)?;
        let counts = ViewError::Counts { role, cards: hand.cards().len() };
        let other_cards =
            Some(other_cards).filter(|&cards| cards <= rules.max_cards()).ok_or(counts.clone())?;
        let stage =
            Stage::seen_by(role, [hand.len, other_cards as u8], [false, other_stood], Some(role));
        if other_cards == 0 || !stage.is_reached(rules) {
            return Err(counts);
        }
        let unseen: Vec<Card> = rules.pack().filter(|card| !hand.cards().contains(card)).collect();
        if !can_stay_low(rules, &unseen, stage.low_cards_facing(role)) {
            return Err(ViewError::NoOtherHand);
        }
        Ok(Self::to_move(rules, stage, hand, Player::First))
    }
}

fn hand_to_choose_with(
    rules: &Rules,
    cards: impl IntoIterator<Item = Card>,
) -> Result<Hand, ViewError> {
    let (mut hand, size) = (Hand::EMPTY, ViewError::HandSize { max_cards: rules.max_cards() });
    for card in cards {
        if hand.cards().contains(&card) {
            return Err(ViewError::Repeated { card });
        } else if !rules.has(card) {
            return Err(ViewError::NotInPack { card });
        }
        hand.push(card, rules);
        if rules.ends_game(hand.total.value) {
            return Err(ViewError::Ended { total: hand.total(), target: rules.target() });
        } else if hand.cards().len() == rules.max_cards() {
            return Err(size);
        }
    }
    if hand.cards().is_empty() { Err(size) } else { Ok(hand) }
}

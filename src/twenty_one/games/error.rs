use crate::vocabulary::cards::card::Card;

/// Why a game of 21 could not start from a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The deck could run out.
    #[error("the deck has {cards} cards, but a game needs {needed}: twice the hand limit")]
    #[non_exhaustive]
    TooFewCards {
        /// How many the deck has.
        cards: usize,
        /// How many it needs.
        needed: usize,
    },
    /// The deck holds a card that the rules leave out.
    #[error("the deck holds {card}, which these rules leave out of the pack")]
    #[non_exhaustive]
    NotInPack {
        /// The first such card in the order of a new pack, which says nothing of the deal.
        card: Card,
    },
}

/// Why a move in 21 was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game had ended.
    #[error("the game is over: no more moves are allowed")]
    GameOver,
}

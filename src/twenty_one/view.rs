//! What one player knows of a game, and the key of the choice that they face.

use alloc::vec::Vec;

use super::{Action, Hand, KINDS, Role, Rules, Stage, Verdict, can_stay_low};
use crate::{Card, Encode, PACK, Player, Setting, SetupError};

/// What one player of 21 may know: their own cards, how many the other holds, and who has stood.
/// The other hand appears when the game is over. Undrawn cards never do. A game gives its views,
/// and [`View::new`] makes one from a hand.
///
/// ```
/// use tally_games::{Action, Deck, Player, TwentyOne};
///
/// let mut game = TwentyOne::new(Deck::from_seed(0), Player::First)?;
/// game.play(Action::Hit)?;
/// let view = game.view(Player::Second);
/// assert_eq!((view.hand().total(), view.other_card_count()), (12, 2));
/// assert_eq!(view.other_hand(), None);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) player: Player,
    pub(crate) banker: Player,
    pub(crate) stage: Stage,
    pub(crate) hand: Hand,
    pub(crate) other_hand: Option<Hand>,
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
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn new(
        rules: &Rules,
        role: Role,
        cards: impl IntoIterator<Item = Card>,
        other_cards: usize,
        other_stood: bool,
    ) -> Result<Self, SetupError> {
        let hand = hand_to_choose_with(rules, cards)?;
        let cards = hand.cards().len();
        // The banker has already drawn in the round in which the challenger chooses.
        let counts = SetupError::CardCounts {
            cards,
            other_cards: cards + usize::from(role == Role::Challenger),
        };
        if !(1..=rules.max_cards()).contains(&other_cards) {
            return Err(counts);
        }
        let stage =
            Stage::seen_by(role, [hand.len, other_cards as u8], [false, other_stood], Some(role));
        if !stage.is_reached(rules) {
            return Err(counts);
        }
        let unseen: Vec<Card> = rules.pack().filter(|card| !hand.cards().contains(card)).collect();
        if !can_stay_low(rules, &unseen, stage.low_cards_facing(role)) {
            return Err(SetupError::NoOtherHand);
        }
        Ok(Self::to_move(rules, stage, hand, Player::First))
    }

    /// What the mover at `stage` sees with this hand, from this seat.
    pub(crate) fn to_move(rules: &Rules, stage: Stage, hand: Hand, player: Player) -> Self {
        let banker = if stage.turn == Some(Role::Banker) { player } else { player.other() };
        Self { rules: *rules, player, banker, stage, hand, other_hand: None }
    }

    /// Whose view this is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Whether this player banks or challenges.
    #[inline]
    pub fn role(&self) -> Role {
        Role::of(self.player, self.banker)
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who is to move, or `None` once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Player> {
        self.stage.turn.map(|role| role.player(self.banker))
    }

    /// The actions that this player may take now: none unless it is their turn.
    pub fn legal_moves(&self) -> impl Iterator<Item = Action> + use<> {
        self.is_to_move().then_some(Action::ALL).into_iter().flatten()
    }

    /// This player's cards.
    #[inline]
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Whether this player has stood. Being skipped with a full hand is not standing.
    pub fn has_stood(&self) -> bool {
        self.stage.stood[self.role().index()]
    }

    /// How many cards the other player holds.
    #[inline]
    pub fn other_card_count(&self) -> usize {
        self.stage.cards[self.role().other().index()].into()
    }

    /// Whether the other player has stood.
    #[inline]
    pub fn other_has_stood(&self) -> bool {
        self.stage.stood[self.role().other().index()]
    }

    /// The other player's cards, or `None` until the game is over.
    pub fn other_hand(&self) -> Option<&Hand> {
        self.other_hand.as_ref()
    }

    /// Who has won and why, or `None` until the game is over.
    pub fn verdict(&self) -> Option<Verdict> {
        let other_hand = self.other_hand()?;
        let hands = match self.role() {
            Role::Banker => [&self.hand, other_hand],
            Role::Challenger => [other_hand, &self.hand],
        };
        Some(Verdict::on(hands, self.banker, &self.rules))
    }

    /// Who has won, or `None` until the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.verdict().map(|verdict| verdict.winner())
    }

    #[inline]
    pub(crate) fn is_to_move(&self) -> bool {
        self.stage.turn == Some(self.role())
    }

    /// The key of the choice that this player faces, or `None` if they are not to move.
    pub fn decision_key(&self) -> Option<DecisionKey> {
        if !self.is_to_move() {
            return None;
        }
        // Each card is replaced by the first one of the pack that counts alike and is still free.
        let rules = self.rules();
        let mut held = 0;
        for &card in self.hand().cards() {
            let alike = |it: &Card| rules.worth(*it) == rules.worth(card) && it.bit() & held == 0;
            held |= rules.pack().find(alike).map_or(0, Card::bit);
        }
        // Keys are saved, so this layout is fixed. Above a bit for each card come the role, whether
        // the other player has stood, and how many cards they hold.
        let role = self.role().index() as u64;
        let other_stood = u64::from(self.other_has_stood());
        let other_cards = self.other_card_count() as u64;
        let public = role | (other_stood << 1) | (other_cards << 2);
        Some(DecisionKey(held | (public << PACK.len())))
    }
}

/// | index | holds |
/// |---|---|
/// | 0 to 13 | how many aces, twos … kings and jokers this player holds |
/// | 14 | this player's total, divided by the target |
/// | 15, 16 | this player's and the other's number of cards, divided by the hand limit |
/// | 17, 18 | 1 if this player has stood; 1 if the other has |
/// | 19 | 1 if this player banks |
/// | 20 | 1 if it is this player's turn |
/// | 21, 22 | 1 if this player has won; 1 if the other has |
///
/// Where house rules give several ranks the same points, add their counts together. Otherwise a
/// model can tell them apart, and [`Analysis`](crate::twenty_one::Analysis) refuses it.
impl Encode for View {
    const LEN: usize = 23;

    fn encode(&self) -> impl Iterator<Item = f32> {
        let mut kinds = [0.0; KINDS];
        for card in self.hand.cards() {
            kinds[card.rank_index()] += 1.0;
        }
        let total = f32::from(self.hand.total.value) / f32::from(self.rules.target);
        let counts = [self.hand.cards().len(), self.other_card_count()]
            .map(|cards| cards as f32 / f32::from(self.rules.max_cards));
        let flags = [
            self.has_stood(),
            self.other_has_stood(),
            self.role() == Role::Banker,
            self.is_to_move(),
            self.winner() == Some(self.player),
            self.winner() == Some(self.player.other()),
        ];
        kinds.into_iter().chain([total]).chain(counts).chain(flags.map(f32::from))
    }
}

/// The hand of these cards, if a player can hold them and still have a choice.
fn hand_to_choose_with(
    rules: &Rules,
    cards: impl IntoIterator<Item = Card>,
) -> Result<Hand, SetupError> {
    let mut hand = Hand::EMPTY;
    for card in cards {
        if hand.cards().contains(&card) {
            return Err(SetupError::Repeated { card, packs: 1 });
        }
        if !rules.has(card) {
            return Err(SetupError::NotInPack { card });
        }
        hand.push(card, rules);
        if rules.ends_game(hand.total.value) {
            return Err(SetupError::Ended { total: hand.total(), target: rules.target() });
        }
        if hand.cards().len() == rules.max_cards() {
            break;
        }
    }
    Setting::Cards.check(hand.len.into(), 1..=u64::from(rules.max_cards) - 1)?;
    Ok(hand)
}

/// What a choice in 21 depends on, as a small key for a learner's table.
///
/// It stands for the role, the points held, how many cards the other player holds and whether they
/// have stood. It is the same for any suits, any order and either seat, and for ranks that count
/// alike. Compare only keys from the same rules. Their order means nothing, but a key is the same
/// in every release, so a table of them can be saved.
///
/// ```
/// use std::collections::HashSet;
/// use tally_games::twenty_one::{Analysis, Rules};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// let keys: HashSet<_> = analysis.decisions().filter_map(|view| view.decision_key()).collect();
/// assert_eq!(keys.len(), 5044);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DecisionKey(pub(crate) u64);

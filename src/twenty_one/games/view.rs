use crate::twenty_one::games::hand::Hand;
use crate::twenty_one::games::verdict::Verdict;
use crate::twenty_one::rules::action::Action;
use crate::twenty_one::rules::role::Role;
use crate::twenty_one::rules::rules::{KINDS, Rules};
use crate::twenty_one::rules::stage::Stage;
use crate::vocabulary::game::Encode;
use crate::vocabulary::player::Player;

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
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// What the mover at `stage` sees with this hand, from this seat.
    pub(crate) fn to_move(rules: &Rules, stage: Stage, hand: Hand, player: Player) -> Self {
        let banker = if stage.turn == Some(Role::Banker) { player } else { player.other() };
        Self { rules: rules.clone(), player, banker, stage, hand, other_hand: None }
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
        let mut hands = [&self.hand, self.other_hand()?];
        hands.swap(0, self.role().index());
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

//! One game of 21, from the deal to the verdict.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Action, Hand, Role, Rules, Stage, Verdict, View};
use crate::record::{Recordable, Replay};
use crate::{Card, Deck, PACK, PlayError, Player, Seed, SetupError, forward_game};

/// One game of 21, as the referee sees it. It never allocates.
///
/// Show a player only their [`view`](Self::view). `Debug` prints only what both players know.
/// Two games are equal when their rules, banker, moves and drawable cards are.
///
/// ```
/// use tally_games::{Action, Deck, Player, TwentyOne};
///
/// let mut game = TwentyOne::new(Deck::from_seed(42), Player::First)?;
/// while let Some(player) = game.turn() {
///     let low = game.view(player).hand().total() < 15;
///     game.play(if low { Action::Hit } else { Action::Stand })?;
/// }
/// assert_eq!(game.winner(), Some(Player::First));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct TwentyOne {
    rules: Rules,
    /// The cards that the game could draw, top first, and then filler that means nothing.
    cards: [Card; PACK.len()],
    /// By role.
    hands: [Hand; 2],
    pub(crate) stage: Stage,
    banker: Player,
}

impl TwentyOne {
    /// A game by the standard rules, with round 1 dealt. A joker there has already ended it.
    ///
    /// # Errors
    ///
    /// A deck of fewer than ten cards.
    #[inline]
    pub fn new(deck: Deck, banker: Player) -> Result<Self, SetupError> {
        Self::with_rules(&Rules::STANDARD, deck, banker)
    }

    /// A game by house rules from a deck that you supply, with round 1 dealt.
    ///
    /// # Errors
    ///
    /// A deck with fewer cards than twice the hand limit, or with one that the rules leave out.
    ///
    /// ```
    /// use tally_games::twenty_one::Rules;
    /// use tally_games::{Action, Deck, Player, TwentyOne};
    ///
    /// let rules = Rules::builder().faces(10).build()?; // J, Q and K count 10
    /// let mut game = TwentyOne::with_rules(&rules, Deck::from_seed(0), Player::First)?;
    /// game.play(Action::Hit)?;
    /// let hand = game.hand(Player::First);
    /// assert_eq!((hand.to_string(), hand.total()), ("3H KD".into(), 13));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    #[inline]
    pub fn with_rules(rules: &Rules, deck: Deck, banker: Player) -> Result<Self, SetupError> {
        let needed = rules.cards_needed();
        if deck.len() < needed {
            return Err(SetupError::TooFewCards { cards: deck.len(), needed });
        }
        if !rules.has_whole_pack() {
            if let Some(&card) = deck.cards().iter().filter(|&&card| !rules.has(card)).min() {
                return Err(SetupError::NotInPack { card });
            }
        }
        Ok(Self::start(rules, deck.cards(), banker))
    }

    /// A game on deal `number` of a seed, from the pack that the rules name, with round 1 dealt.
    ///
    /// It shuffles only the cards that the game could draw, so it is the quick way to simulate.
    ///
    /// ```
    /// use tally_games::twenty_one::Rules;
    /// use tally_games::{Deck, Player, TwentyOne};
    ///
    /// let game = TwentyOne::nth_deal(&Rules::default(), 42, 7, Player::First);
    /// assert_eq!(game, TwentyOne::new(Deck::nth_deal(42, 7), Player::First)?);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    #[inline(always)]
    pub fn nth_deal(rules: &Rules, seed: impl Into<Seed>, number: u64, banker: Player) -> Self {
        let cards = rules.shuffled_pack(seed.into(), number, rules.cards_needed());
        Self::deal_round_1(rules, cards, banker)
    }

    /// Deals round 1 from cards that are known to fit the rules.
    #[inline]
    pub(crate) fn start(rules: &Rules, top_first: &[Card], banker: Player) -> Self {
        let needed = rules.cards_needed();
        let mut cards = PACK;
        cards[..needed].copy_from_slice(&top_first[..needed]);
        Self::deal_round_1(rules, cards, banker)
    }

    #[inline(always)]
    fn deal_round_1(rules: &Rules, cards: [Card; PACK.len()], banker: Player) -> Self {
        // These hits are quicker before the game is put together than just after its bytes are copied.
        let mut hands = [Hand::EMPTY; 2];
        let mut stage = Stage::START;
        for role in Role::ALL {
            hands[role.index()].push(cards[role.index()], rules);
            stage = stage.after(role, Action::Hit, ends_game(&hands, rules), rules);
        }
        Self { rules: *rules, cards, hands, stage, banker }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who banks this game.
    pub fn banker(&self) -> Player {
        self.banker
    }

    /// Who is to move, or `None` once the game is over. It may be the same player again.
    #[inline]
    pub fn turn(&self) -> Option<Player> {
        self.stage.turn.map(|role| role.player(self.banker))
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Both actions while the game goes on, and none after.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Action> + use<> {
        self.stage.turn.into_iter().flat_map(|_| Action::ALL)
    }

    /// Hits or stands for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// The game is over. It is left as it was.
    #[inline(always)]
    pub fn play(&mut self, action: Action) -> Result<(), PlayError> {
        // Each role has its own call, so that the compiler knows which hand is meant.
        match self.stage.turn {
            Some(Role::Banker) => self.act(Role::Banker, action),
            Some(Role::Challenger) => self.act(Role::Challenger, action),
            None => return Err(PlayError::GameOver),
        }
        Ok(())
    }

    // Inlining this saves a tenth of a tournament's time.
    #[inline(always)]
    fn act(&mut self, mover: Role, action: Action) {
        if action == Action::Hit {
            self.hands[mover.index()].push(self.cards[self.stage.drawn()], &self.rules);
        }
        self.stage =
            self.stage.after(mover, action, ends_game(&self.hands, &self.rules), &self.rules);
    }

    /// A player's cards. This is the referee's knowledge: the other player must not see it.
    #[inline]
    pub fn hand(&self, player: Player) -> &Hand {
        &self.hands[Role::of(player, self.banker).index()]
    }

    /// What `player` may know, and nothing more.
    #[inline]
    pub fn view(&self, player: Player) -> View {
        View {
            rules: self.rules,
            player,
            banker: self.banker,
            stage: self.stage,
            hand: *self.hand(player),
            other_hand: self.stage.turn.is_none().then(|| *self.hand(player.other())),
        }
    }

    /// The referee's verdict on the hands as they stand, were `banker` the banker.
    #[inline]
    pub fn judge(&self, banker: Player) -> Verdict {
        Verdict::on([self.hand(banker), self.hand(banker.other())], banker, &self.rules)
    }

    /// Who has won and why, or `None` until the game is over.
    #[inline]
    pub fn verdict(&self) -> Option<Verdict> {
        self.stage.turn.is_none().then(|| self.judge(self.banker))
    }

    /// Who has won, or `None` until the game is over.
    #[inline]
    pub fn winner(&self) -> Option<Player> {
        self.verdict().map(|verdict| verdict.winner())
    }

    pub(crate) fn drawable_cards(&self) -> &[Card] {
        &self.cards[..self.rules.cards_needed()]
    }

    /// What equality compares. The hands follow from these.
    fn identity(&self) -> (&Rules, &[Card], Stage, Player) {
        (&self.rules, self.drawable_cards(), self.stage, self.banker)
    }
}

/// Whether either hand ends the game, once the round is complete.
#[inline]
fn ends_game([banker, challenger]: &[Hand; 2], rules: &Rules) -> bool {
    rules.ends_game(banker.total.value.max(challenger.total.value))
}

impl PartialEq for TwentyOne {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for TwentyOne {}

impl Hash for TwentyOne {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for TwentyOne {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TwentyOne")
            .field("rules", &self.rules)
            .field("banker", &self.banker)
            .field("stage", &self.stage)
            .field("shown", &self.stage.turn.is_none().then_some(&self.hands))
            .finish_non_exhaustive()
    }
}

forward_game!([] TwentyOne, View, Action);

impl Recordable for TwentyOne {
    type Move = Action;
}

impl Replay<Action> for TwentyOne {
    fn is_unplayed(&self) -> bool {
        self.stage.cards == [1; 2] && self.stage.stood == [false; 2]
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn replay(&mut self, choice: Action) -> Result<(), PlayError> {
        self.play(choice)
    }
}

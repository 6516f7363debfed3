use alloc::vec::Vec;
use core::fmt;

use super::{
    Answer, Counted, MAX_SEATS, Move, Origin, Playing, Rules, Seat, SeatHand, SeatMove, View, shoe,
};
use crate::record::{Recordable, Replay};
use crate::twenty_one::Hand;
use crate::{Card, Deck, PlayError, Seed, Setting, SetupError, shuffle_deal};

/// Round after round at an open table, as the referee sees it. Show players its [`view`](Self::view).
///
/// Each seat stakes or passes, in any order, and the last answer deals the round. The seats then
/// play out their hands in turn. After the last, the banker draws and the coins change hands. Round
/// `n` is deal `n` of the seed. For real stakes use a secret 32-byte [`Seed`].
///
/// ```
/// use tally_games::table::{Move, Rules, Table};
///
/// let mut table = Table::new(Rules::blackjack(), 0, [100])?;
/// table.play(0, Move::Stake(10))?;
/// assert_eq!(table.view().seats()[0].hand().unwrap().cards().len(), 2);
/// assert!(table.play(0, Move::Pass).is_err());
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Table {
    view: View,
    seed: Seed,
    /// What the next round is dealt from, top first, in place of the seed's deal.
    pub(super) next_cards: Option<Vec<Card>>,
    /// The shoe before it is shuffled, which is quicker to copy than to list for every round.
    shoe: Vec<Card>,
    /// The cards that the latest round could draw, top first.
    cards: Vec<Card>,
    drawn: usize,
    /// The most cards that a round can draw.
    pub(super) cards_needed: usize,
    /// The banker's last opening card, while it is face down.
    hidden: Option<Card>,
    /// Whether seats have answered or left, all before the latest join, so that a record may start here.
    has_kept_answers: bool,
}

impl Table {
    /// A table before its first round, with each seat's coins. 0 leaves a seat empty.
    ///
    /// # Errors
    ///
    /// No seats, or more than [the rules can seat](Rules::max_seats).
    pub fn new(
        rules: Rules,
        seed: impl Into<Seed>,
        coins: impl IntoIterator<Item = u64>,
    ) -> Result<Self, SetupError> {
        Self::before_round(0, rules, seed.into(), coins)
    }

    /// A table with no cards out, whose next round is deal `round`.
    pub(super) fn before_round(
        round: u64,
        rules: Rules,
        seed: Seed,
        coins: impl IntoIterator<Item = u64>,
    ) -> Result<Self, SetupError> {
        let coins = coins.into_iter().take(MAX_SEATS + 1);
        let seats: Vec<Seat> = coins.map(|coins| Seat::new(coins, &rules)).collect();
        if seats.len() > MAX_SEATS {
            return Err(Setting::Seats.over(MAX_SEATS as u64));
        }
        Setting::Seats.check(seats.len() as u64, 1..=MAX_SEATS as u64)?;
        let cards_needed = rules.cards_needed(seats.len());
        let shoe: Vec<Card> = rules.shoe().collect();
        if cards_needed > shoe.len() {
            return Err(SetupError::PackTooSmall { seats: seats.len(), max: rules.max_seats() });
        }
        Ok(Self {
            view: View { rules, seats, banker: Hand::EMPTY, rounds: round, playing: None },
            seed,
            next_cards: None,
            shoe,
            cards: Vec::new(),
            drawn: 0,
            cards_needed,
            hidden: None,
            has_kept_answers: false,
        })
    }

    /// Gives each seat's coins anew, between rounds, even at a table that is over. The table then
    /// has as many seats as `coins` has numbers, and 0 leaves a seat empty. A seat with enough coins
    /// is in again, even if it had resigned.
    ///
    /// Nothing is known of who sat there before, so every answer is dropped and all are asked again.
    /// To seat one person and leave the others alone, use [`join`](Self::join).
    ///
    /// The last round's cards are cleared away. The next round uses the deal that it would have used
    /// anyway, and a new [`Record`](crate::Record) can start here.
    ///
    /// # Errors
    ///
    /// A round is in play, or there are no seats or more than [the rules can
    /// seat](Rules::max_seats). The table is left as it was.
    ///
    /// ```
    /// use tally_games::table::{Rules, Table};
    ///
    /// let mut table = Table::new(Rules::blackjack(), 0, [100, 100])?;
    /// table.reseat([0, 100, 250])?; // seat 0 leaves, and seat 2 joins
    /// assert_eq!((table.view().seats().len(), table.view().turn()), (3, Some(1)));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn reseat(&mut self, coins: impl IntoIterator<Item = u64>) -> Result<(), PlayError> {
        if self.view.is_in_play() {
            return Err(PlayError::RoundInPlay);
        }
        let mut table =
            Self::before_round(self.view.rounds, self.view.rules.clone(), self.seed, coins)
                .map_err(|_| PlayError::SeatLimit { limit: self.view.rules.max_seats() })?;
        if let Some(cards) = self.next_cards.take() {
            table.next_cards = Some(cards);
            table.fill_next_cards();
        }
        *self = table;
        Ok(())
    }

    /// Gives `coins` to one seat that is empty or out, or to the next new seat, between rounds. It
    /// has not answered. Every other seat keeps its coins and its answer, and one that has left stays
    /// out. The cards are cleared away as by [`reseat`](Self::reseat).
    ///
    /// # Errors
    ///
    /// A round is in play, the seat is still in, or the table cannot have that seat. The table is
    /// left as it was.
    ///
    /// ```
    /// use tally_games::table::{Move, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::blackjack(), 0, [100, 100])?;
    /// table.play(0, Move::Stake(10))?;
    /// table.join(2, 250)?;
    /// assert_eq!(table.view().seats()[0].answer(), Some(Move::Stake(10)));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn join(&mut self, seat: u32, coins: u64) -> Result<(), PlayError> {
        if self.view.is_in_play() {
            return Err(PlayError::RoundInPlay);
        }
        let mut seats = self.view.seats.clone();
        let newcomer = Seat::new(coins, &self.view.rules);
        let next = seats.len() as u32;
        match seats.get_mut(seat as usize) {
            Some(old) if old.is_out() => *old = newcomer,
            Some(_) => return Err(PlayError::SeatTaken { seat }),
            None if seat == next => seats.push(newcomer),
            None => return Err(PlayError::NoSeatToJoin { seat, seats: next }),
        }
        self.reseat(seats.iter().map(Seat::coins))?;
        self.keep_answers(&seats);
        Ok(())
    }

    /// Has each seat of a table that was just seated answer or leave as one of the `earlier` did.
    pub(super) fn keep_answers(&mut self, earlier: &[Seat]) {
        for (seat, earlier) in self.view.seats.iter_mut().zip(earlier) {
            seat.answer = if seat.is_out() { None } else { earlier.answer };
            seat.has_resigned = earlier.has_resigned;
        }
        self.has_kept_answers = self.view.seats.iter().any(Seat::has_answered_or_left);
    }

    /// Has the next round dealt from `deck`, and not from the seed: for a test, or for real cards.
    /// A deck has no card twice, so for several packs use [`stack_next_deal`](Self::stack_next_deal).
    ///
    /// # Errors
    ///
    /// A deck that could run out, or that holds a card which the rules leave out.
    pub fn deal_next_from(&mut self, deck: Deck) -> Result<(), SetupError> {
        let needed = self.cards_needed;
        if deck.len() < needed {
            return Err(SetupError::TooFewCards { cards: deck.len(), needed });
        }
        let base = &self.view.rules.base;
        if let Some(&card) = deck.cards().iter().filter(|&&card| !base.has(card)).min() {
            return Err(SetupError::NotInPack { card });
        }
        self.next_cards = Some(deck.cards().into());
        Ok(())
    }

    /// Has the next round dealt from these cards, top first. The rest of the shoe lies under them,
    /// shuffled by the seed. A card may come once for each pack. For one seat the fourth card is the
    /// banker's hidden one: give it too, if the banker must not have a natural.
    ///
    /// # Errors
    ///
    /// A card that the rules leave out, or that comes more often than the shoe holds it.
    ///
    /// ```
    /// use tally_games::table::{Move, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::casino_blackjack(), 0, [100])?;
    /// let [eight, six] = ["8S".parse()?, "6H".parse()?];
    /// table.stack_next_deal([eight, six, eight])?; // to the seat, the banker and the seat
    /// table.play(0, Move::Stake(10))?;
    /// table.play(0, Move::Split)?;
    /// assert_eq!(table.view().seats()[0].hands().len(), 2);
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn stack_next_deal(
        &mut self,
        top_first: impl IntoIterator<Item = Card>,
    ) -> Result<(), SetupError> {
        let mut cards = Vec::new();
        let given = top_first.into_iter().inspect(|&card| cards.push(card));
        shoe::without(&self.view.rules, given)?;
        self.next_cards = Some(cards);
        self.fill_next_cards();
        Ok(())
    }

    /// Puts enough of the rest of the shoe under the next round's given cards to last the round.
    fn fill_next_cards(&mut self) {
        let Some(cards) = &mut self.next_cards else { return };
        // The given cards have been checked against the shoe.
        let Ok(mut rest) = shoe::without(&self.view.rules, cards.iter().copied()) else { return };
        let missing = self.cards_needed.saturating_sub(cards.len());
        shuffle_deal(&mut rest, self.seed, self.view.rounds, missing);
        cards.extend(&rest[..missing]);
    }

    /// What everyone may see.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Whether no seat is left. For the end of a round, see [`View::is_in_play`].
    pub fn is_over(&self) -> bool {
        self.view.turn().is_none()
    }

    /// The seed of every deal, past and to come. Keep it from the players.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Every move that [`play`](Self::play) would take from `seat` now, as
    /// [its view](View::legal_moves) lists them.
    pub fn legal_moves(&self, seat: u32) -> impl Iterator<Item = Move> + use<> {
        self.view.legal_moves(seat)
    }

    /// Makes a move for `seat`, and then does all that follows without anyone's choice.
    ///
    /// # Errors
    ///
    /// A move that is not legal for that seat now. The table is left as it was.
    pub fn play(&mut self, seat: u32, choice: Move) -> Result<(), PlayError> {
        self.view.check(seat, choice)?;
        let seat = seat as usize;
        let hand = self.view.hand_turn().unwrap_or(0);
        match choice {
            Move::Stake(coins) => self.answer(seat, Some(Answer::Stake(coins))),
            Move::Pass => self.answer(seat, Some(Answer::Pass)),
            Move::Hit => {
                self.draw_for(seat, hand);
                self.play_on_from(seat, hand);
            }
            Move::Stand => self.play_on_from(seat, hand + 1),
            Move::Double => {
                let doubled = &mut self.view.seats[seat].hands[hand];
                doubled.stake *= 2;
                doubled.is_doubled = true;
                self.draw_for(seat, hand);
                self.play_on_from(seat, hand + 1);
            }
            Move::Split => {
                let hands = &mut self.view.seats[seat].hands;
                let pair = hands[hand].clone();
                let halves = pair.hand().cards().iter();
                hands.splice(
                    hand..=hand,
                    halves.map(|&card| pair.split_off(card, &self.view.rules)),
                );
                self.play_on_from(seat, hand);
            }
            Move::Surrender => {
                self.view.seats[seat].hands[hand].is_surrendered = true;
                self.play_on_from(seat, hand + 1);
            }
        }
        Ok(())
    }

    /// Takes `seat` out, in or out of turn, with its coins. A stake that is not yet dealt is
    /// withdrawn. A hand in play stands, and is settled as usual. A split hand that is waiting gets
    /// its second card first.
    ///
    /// # Errors
    ///
    /// There is no such seat, or it is already out.
    pub fn resign(&mut self, seat: u32) -> Result<(), PlayError> {
        self.view.check_seat(seat)?;
        let index = seat as usize;
        self.view.seats[index].has_resigned = true;
        match self.view.playing {
            Some(playing) => self.play_on_from(playing.seat, playing.hand),
            None => self.answer(index, None),
        }
        Ok(())
    }

    /// Notes a seat's answer, and deals if it was the last. If all have passed, all are asked again.
    fn answer(&mut self, index: usize, answer: Option<Answer>) {
        self.has_kept_answers = false;
        let seats = &mut self.view.seats;
        seats[index].answer = answer;
        if seats.iter().any(Seat::is_to_answer) {
            return;
        }
        if seats.iter().any(|seat| matches!(seat.answer, Some(Answer::Stake(_)))) {
            self.deal();
        }
        for seat in &mut self.view.seats {
            seat.answer = None;
        }
    }

    fn deal(&mut self) {
        if let Some(cards) = self.next_cards.take() {
            self.cards = cards;
        } else {
            self.cards.clone_from(&self.shoe);
            shuffle_deal(&mut self.cards, self.seed, self.view.rounds, self.cards_needed);
        }
        self.cards.truncate(self.cards_needed);
        self.drawn = 0;
        self.view.rounds += 1;
        self.view.banker = Hand::EMPTY;
        for seat in &mut self.view.seats {
            seat.hands.clear();
            if let Some(Answer::Stake(stake)) = seat.answer {
                seat.hands.push(SeatHand::new(stake, Origin::Dealt));
            }
        }
        for _ in 0..self.view.rules.opening {
            for seat in 0..self.view.seats.len() {
                self.draw_for(seat, 0);
            }
            // Each of the banker's cards is face down until the next one comes.
            self.show_hidden_card();
            self.hidden = Some(self.draw());
        }

        let mut banker = self.view.banker;
        if let Some(card) = self.hidden {
            banker.push(card, &self.view.rules.base);
        }
        if self.view.rules.is_natural(Counted::dealt(&banker)) {
            self.settle();
        } else {
            self.play_on_from(0, 0);
        }
    }

    /// Gives the turn to the first hand from this one on that has a choice, or else ends the round.
    /// Each split hand that it comes to gets its second card.
    fn play_on_from(&mut self, first_seat: usize, mut first_hand: usize) {
        for seat in first_seat..self.view.seats.len() {
            for hand in first_hand..self.view.seats[seat].hands.len() {
                if self.view.seats[seat].hands[hand].hand().len < self.view.rules.opening {
                    self.draw_for(seat, hand);
                }
                let Seat { hands, has_resigned, .. } = &self.view.seats[seat];
                if !has_resigned && self.view.rules.may_draw(hands[hand].counted()) {
                    self.view.playing = Some(Playing { seat, hand });
                    return;
                }
            }
            first_hand = 0;
        }
        self.settle();
    }

    /// Plays the banker's hand, and pays.
    fn settle(&mut self) {
        self.view.playing = None;
        self.show_hidden_card();
        let some_hand_waits = self.view.all_hands().any(SeatHand::waits);
        while some_hand_waits && self.view.rules.banker_draws(Counted::dealt(&self.view.banker)) {
            let card = self.draw();
            self.view.banker.push(card, &self.view.rules.base);
        }
        for seat in &mut self.view.seats {
            for hand in &mut seat.hands {
                // The stakes were checked both against the coins and against overflow.
                let gain = hand.settle(&self.view.banker, &self.view.rules);
                seat.coins = (i128::from(seat.coins) + gain) as u64;
            }
        }
    }

    fn show_hidden_card(&mut self) {
        if let Some(card) = self.hidden.take() {
            self.view.banker.push(card, &self.view.rules.base);
        }
    }

    /// Gives a hand the top card. A seat that sits the round out has no hand, and gets none.
    fn draw_for(&mut self, seat: usize, hand: usize) {
        if let Some(hand) = self.view.seats[seat].hands.get_mut(hand) {
            hand.push(self.cards[self.drawn], &self.view.rules);
            self.drawn += 1;
        }
    }

    fn draw(&mut self) -> Card {
        self.drawn += 1;
        self.cards[self.drawn - 1]
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("view", &self.view).finish_non_exhaustive()
    }
}

impl Recordable for Table {
    type Move = SeatMove;
}

impl Replay<SeatMove> for Table {
    const OUTLASTS_A_RESIGNATION: bool = true;

    fn is_unplayed(&self) -> bool {
        let is_untouched = |seat: &Seat| {
            seat.hands.is_empty() && (self.has_kept_answers || !seat.has_answered_or_left())
        };
        self.view.seats.iter().all(is_untouched)
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn leave(&mut self, seat: u32) -> Result<(), PlayError> {
        self.resign(seat)
    }

    fn replay(&mut self, choice: SeatMove) -> Result<(), PlayError> {
        self.play(choice.seat(), choice.choice())
    }
}

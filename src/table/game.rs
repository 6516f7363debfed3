use alloc::vec::Vec;
use core::fmt;

use super::{Answer, Counted, MAX_SEATS, Move, PlayError, Played, Rules, Seat, SeatMove, View};
use crate::record::{Private, Recordable, Sealed};
use crate::twenty_one::Hand;
use crate::vocabulary::{Card, Deck, PACK, Seed};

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
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Table {
    view: View,
    seed: Seed,
    /// What the next round is dealt from, in place of the seed's deal.
    pub(super) next_deck: Option<Deck>,
    /// The cards that the latest round could draw, top first, and then filler that means nothing.
    cards: [Card; PACK.len()],
    drawn: u8,
    /// The most cards that a round can draw.
    cards_needed: u8,
    /// The banker's last opening card, while it is face down.
    hidden: Option<Card>,
}

impl Table {
    /// A table before its first round, with each seat's coins.
    ///
    /// # Errors
    ///
    /// No seats, more than [the rules can seat](Rules::max_seats), or a seat without coins.
    pub fn new(
        rules: Rules,
        seed: impl Into<Seed>,
        coins: impl IntoIterator<Item = u64>,
    ) -> Result<Self, SeatsError> {
        let coins: Vec<u64> = coins.into_iter().take(MAX_SEATS + 1).collect();
        if coins.is_empty() || coins.len() > MAX_SEATS {
            return Err(SeatsError::Number { max: MAX_SEATS });
        }
        let cards_needed = rules.cards_needed(coins.len());
        if cards_needed > rules.base.pack().count() {
            return Err(SeatsError::PackTooSmall { seats: coins.len(), max: rules.max_seats() });
        }
        if let Some(seat) = coins.iter().position(|&coins| coins == 0) {
            return Err(SeatsError::NoCoins { seat: seat as u32 });
        }
        let seat = |coins| Seat { coins, has_resigned: false, answer: None, played: None };
        let seats = coins.into_iter().map(seat).collect();
        Ok(Self {
            view: View { rules, seats, banker: Hand::EMPTY, rounds: 0, playing: None },
            seed: seed.into(),
            next_deck: None,
            cards: PACK,
            drawn: 0,
            cards_needed: cards_needed as u8,
            hidden: None,
        })
    }

    /// Has the next round dealt from `deck`, and not from the seed: for a test, or for real cards.
    ///
    /// # Errors
    ///
    /// A deck that could run out, or that holds a card which the rules leave out.
    pub fn deal_next_from(&mut self, deck: Deck) -> Result<(), DealError> {
        let needed = self.cards_needed.into();
        if deck.len() < needed {
            return Err(DealError::TooFewCards { cards: deck.len(), needed });
        }
        let base = &self.view.rules.base;
        if let Some(&card) = deck.cards().iter().filter(|&&card| !base.has(card)).min() {
            return Err(DealError::NotInPack { card });
        }
        self.next_deck = Some(deck);
        Ok(())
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
        let index = seat as usize;
        match choice {
            Move::Stake(coins) => self.answer(index, Some(Answer::Stake(coins))),
            Move::Pass => self.answer(index, Some(Answer::Pass)),
            Move::Hit => {
                self.draw_for(index);
                self.play_on_from(index);
            }
            Move::Stand => self.play_on_from(index + 1),
            Move::Double => {
                if let Some(played) = &mut self.view.seats[index].played {
                    played.stake *= 2;
                    played.has_doubled = true;
                }
                self.draw_for(index);
                self.play_on_from(index + 1);
            }
        }
        Ok(())
    }

    /// Takes `seat` out, in or out of turn, with its coins. A stake that is not yet dealt is
    /// withdrawn. A hand in play stands, and is settled as usual.
    ///
    /// # Errors
    ///
    /// There is no such seat, or it is already out.
    pub fn resign(&mut self, seat: u32) -> Result<(), PlayError> {
        self.view.check_seat(seat)?;
        let index = seat as usize;
        self.view.seats[index].has_resigned = true;
        match self.view.playing {
            Some(playing) => self.play_on_from(playing as usize),
            None => self.answer(index, None),
        }
        Ok(())
    }

    /// Notes a seat's answer, and deals if it was the last. If all have passed, all are asked again.
    fn answer(&mut self, index: usize, answer: Option<Answer>) {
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
        let needed = self.cards_needed.into();
        match self.next_deck.take() {
            Some(deck) => self.cards[..needed].copy_from_slice(&deck.cards()[..needed]),
            None => {
                self.cards = self.view.rules.base.shuffled_pack(self.seed, self.view.rounds, needed)
            }
        }
        self.drawn = 0;
        self.view.rounds += 1;
        self.view.banker = Hand::EMPTY;
        for seat in &mut self.view.seats {
            seat.played = match seat.answer {
                Some(Answer::Stake(stake)) => {
                    Some(Played { hand: Hand::EMPTY, stake, has_doubled: false })
                }
                Some(Answer::Pass) | None => None,
            };
        }
        for _ in 0..self.view.rules.opening {
            for index in 0..self.view.seats.len() {
                self.draw_for(index);
            }
            // Each of the banker's cards is face down until the next one comes.
            self.show_hidden_card();
            self.hidden = Some(self.draw());
        }

        let mut banker = self.view.banker.clone();
        if let Some(card) = self.hidden {
            banker.push(card, &self.view.rules.base);
        }
        if self.view.rules.is_natural(Counted::from(&banker)) {
            self.settle();
        } else {
            self.play_on_from(0);
        }
    }

    /// Gives the turn to the first seat from `first` on that has a choice, or else ends the round.
    fn play_on_from(&mut self, first: usize) {
        let rules = &self.view.rules;
        let has_a_choice = |seat: &Seat| {
            !seat.has_resigned && seat.hand().is_some_and(|hand| rules.may_draw(hand.into()))
        };
        match self.view.seats[first..].iter().position(has_a_choice) {
            Some(passed) => self.view.playing = Some((first + passed) as u32),
            None => self.settle(),
        }
    }

    /// Plays the banker's hand, and pays.
    fn settle(&mut self) {
        self.view.playing = None;
        self.show_hidden_card();
        let some_hand_waits = self.view.some_hand_waits();
        while some_hand_waits && self.view.rules.banker_draws(Counted::from(&self.view.banker)) {
            let card = self.draw();
            self.view.banker.push(card, &self.view.rules.base);
        }
        for index in 0..self.view.seats.len() {
            if let Some(settlement) = self.view.settlement(index as u32) {
                // The stake was checked both against the coins and against overflow.
                let coins = &mut self.view.seats[index].coins;
                *coins = (i128::from(*coins) + settlement.gain()) as u64;
            }
        }
    }

    fn show_hidden_card(&mut self) {
        if let Some(card) = self.hidden.take() {
            self.view.banker.push(card, &self.view.rules.base);
        }
    }

    /// Gives a seat the top card, if it plays in this round.
    fn draw_for(&mut self, index: usize) {
        if let Some(played) = &mut self.view.seats[index].played {
            played.hand.push(self.cards[usize::from(self.drawn)], &self.view.rules.base);
            self.drawn += 1;
        }
    }

    fn draw(&mut self) -> Card {
        self.drawn += 1;
        self.cards[usize::from(self.drawn) - 1]
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("view", &self.view).finish_non_exhaustive()
    }
}

impl Sealed for Table {}

impl Recordable for Table {
    type Move = SeatMove;
    type Error = PlayError;

    const OUTLASTS_A_RESIGNATION: bool = true;

    fn sealed_is_unplayed(&self, _: Private) -> bool {
        self.view.rounds == 0 && self.view.seats.iter().all(Seat::is_to_answer)
    }

    fn sealed_is_over(&self, _: Private) -> bool {
        self.is_over()
    }

    fn sealed_leave(&mut self, seat: u32, _: Private) -> bool {
        self.resign(seat).is_ok()
    }

    fn sealed_apply(&mut self, choice: SeatMove, _: Private) -> Result<(), PlayError> {
        self.play(choice.seat(), choice.choice())
    }
}

/// Why [`Table::new`] refused the seats.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeatsError {
    /// There were no seats, or too many for any table.
    #[error("a table must have 1 to {max} seats")]
    #[non_exhaustive]
    Number {
        /// The most that any table seats.
        max: usize,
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
    /// A seat had no coins.
    #[error("seat {seat} has 0 coins: each must start with 1 or more")]
    #[non_exhaustive]
    NoCoins {
        /// The first such seat.
        seat: u32,
    },
}

/// Why [`Table::deal_next_from`] refused a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The deck could run out.
    #[error("the deck has {cards} cards, but a round at this table may need {needed}")]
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

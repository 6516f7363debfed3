use alloc::vec;
use alloc::vec::Vec;

use super::{Counted, Move, PlayError, Rules, Seat, Settlement};
use crate::twenty_one::{Hand, Role};

/// All that can be seen at a [`Table`](super::Table), which is the same for everyone. Only the
/// banker's last opening card is hidden, until the seats have played.
///
/// The hands of a round stay in view until the next one is dealt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) seats: Vec<Seat>,
    /// The banker's open cards.
    pub(super) banker: Hand,
    pub(super) rounds: u64,
    /// The seat that is playing its hand. There is none while stakes are open.
    pub(super) playing: Option<u32>,
}

impl View {
    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every seat, in order, with those that are out.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The banker's open cards. While a round [is in play](Self::is_in_play), one more is hidden.
    pub fn banker(&self) -> &Hand {
        &self.banker
    }

    /// How many rounds have been dealt. The next one uses the deal with this number.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// Whether a round has been dealt and not yet settled. If not, stakes are open.
    pub fn is_in_play(&self) -> bool {
        self.playing.is_some()
    }

    /// The seat that is playing its hand, or between rounds the first that has neither staked nor
    /// passed. It is `None` once no seat is left.
    pub fn turn(&self) -> Option<u32> {
        self.playing.or_else(|| Some(self.seats.iter().position(Seat::is_to_answer)? as u32))
    }

    /// Whether the table would take a move from `seat` now. While stakes are open, that is every
    /// seat that has not answered.
    pub fn may_move(&self, seat: u32) -> bool {
        self.check_turn(seat).is_ok()
    }

    /// Every move that the table would take from `seat` now: none unless it
    /// [may move](Self::may_move). The stakes come last, ascending. There may be 10^18 of them, so
    /// take only as many as you need.
    pub fn legal_moves(&self, seat: u32) -> impl Iterator<Item = Move> + use<> {
        let mut others = vec![Move::Pass, Move::Hit, Move::Stand, Move::Double];
        others.retain(|&choice| self.check(seat, choice).is_ok());
        let may_stake = self.may_move(seat) && !self.is_in_play();
        let max_stake = if may_stake { self.max_stake(seat) } else { 0 };
        others.into_iter().chain((1..=max_stake).map(Move::Stake))
    }

    /// The largest stake that `seat` could name: all its coins, unless they could not hold the
    /// largest win on it, doubled where the rules allow that.
    pub fn max_stake(&self, seat: u32) -> u64 {
        self.seats.get(seat as usize).map_or(0, |seat| self.rules.max_stake(seat.coins))
    }

    /// Whether `seat` may double now.
    pub fn may_double(&self, seat: u32) -> bool {
        self.check(seat, Move::Double).is_ok()
    }

    /// How the latest round ended for `seat`, once it is settled and if the seat played in it.
    pub fn settlement(&self, seat: u32) -> Option<Settlement> {
        if self.is_in_play() {
            return None;
        }
        let played = self.seats.get(seat as usize)?.played.as_ref()?;
        let hand = Counted::from(&played.hand);
        let (winner, reason) = self.rules.settle(hand, Counted::from(&self.banker));
        let gain = match winner {
            Some(Role::Challenger) => self.rules.payout(hand).on(played.stake) as i128,
            Some(Role::Banker) => -i128::from(played.stake),
            None => 0,
        };
        Some(Settlement { gain, reason })
    }

    /// Whether the banker has a reason to draw: a hand that is neither bust nor a natural.
    pub(super) fn some_hand_waits(&self) -> bool {
        let mut hands = self.seats.iter().filter_map(Seat::hand).map(Counted::from);
        hands.any(|hand| !self.rules.is_bust(hand) && !self.rules.is_natural(hand))
    }

    /// The seat, if it is still at a table that is not over.
    pub(super) fn check_seat(&self, seat: u32) -> Result<&Seat, PlayError> {
        let Some(found) = self.seats.get(seat as usize) else {
            return Err(PlayError::NoSuchSeat { seat, seats: self.seats.len() as u32 });
        };
        if self.turn().is_none() {
            return Err(PlayError::GameOver);
        }
        if found.is_out() {
            return Err(PlayError::Out { seat });
        }
        Ok(found)
    }

    fn check_turn(&self, seat: u32) -> Result<&Seat, PlayError> {
        let found = self.check_seat(seat)?;
        let may_move = self.playing.map_or(found.is_to_answer(), |playing| playing == seat);
        match self.turn() {
            Some(turn) if !may_move => Err(PlayError::OutOfTurn { turn }),
            Some(_) | None => Ok(found),
        }
    }

    /// Refuses a move that is not legal. It is done here so that no refusal can depend on a secret.
    pub(super) fn check(&self, seat: u32, choice: Move) -> Result<(), PlayError> {
        let found = self.check_turn(seat)?;
        match (choice, self.is_in_play()) {
            (Move::Stake(_) | Move::Pass, true) => Err(PlayError::HandInPlay),
            (Move::Hit | Move::Stand | Move::Double, false) => Err(PlayError::NotDealt),
            (Move::Pass, false) | (Move::Hit | Move::Stand, true) => Ok(()),
            (Move::Stake(stake), false) => self.check_stake(found, stake),
            (Move::Double, true) => self.check_double(found),
        }
    }

    fn check_stake(&self, seat: &Seat, stake: u64) -> Result<(), PlayError> {
        let max = self.rules.max_stake(seat.coins);
        if max > 0 && (stake == 0 || stake > seat.coins) {
            Err(PlayError::Stake { stake, max })
        } else if max == 0 || stake > max {
            Err(PlayError::Overflow { stake, max })
        } else {
            Ok(())
        }
    }

    fn check_double(&self, seat: &Seat) -> Result<(), PlayError> {
        let needed = 2 * u128::from(seat.stake().unwrap_or(0));
        if !self.rules.doubling {
            Err(PlayError::NoDoubling)
        } else if seat.hand().is_some_and(|hand| !self.rules.may_double(hand.into())) {
            Err(PlayError::TooLateToDouble)
        } else if needed > seat.coins.into() {
            Err(PlayError::TooPoorToDouble { needed, coins: seat.coins })
        } else {
            Ok(())
        }
    }
}

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Move, Origin, Rules, Seat, SeatHand, Settlement};
use crate::twenty_one::Hand;
use crate::{AllowedMoves, Obstacle, PlayError};

/// All that can be seen at a [`Table`](super::Table), which is the same for everyone. Only the
/// banker's last opening card is hidden, until the seats have played.
///
/// The hands of a round stay in view until the next one is dealt, or the table is reseated.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) seats: Vec<Seat>,
    /// The banker's open cards.
    pub(super) banker: Hand,
    pub(super) rounds: u64,
    /// There is none while stakes are open.
    pub(super) playing: Option<Playing>,
}

/// The hand that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Playing {
    pub seat: usize,
    /// Its place among that seat's hands.
    pub hand: usize,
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
        let seat = match self.playing {
            Some(playing) => playing.seat,
            None => self.seats.iter().position(Seat::is_to_answer)?,
        };
        Some(seat as u32)
    }

    /// The place of the hand in play among the [hands](Seat::hands) of the seat whose turn it is.
    pub fn hand_turn(&self) -> Option<usize> {
        self.playing.map(|playing| playing.hand)
    }

    /// The hand that the next move plays, while a round is in play.
    pub fn hand_in_play(&self) -> Option<&SeatHand> {
        let playing = self.playing?;
        self.seats.get(playing.seat)?.hands.get(playing.hand)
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
        let stakes = self.stakes(seat).into_iter().flatten().map(Move::Stake);
        self.moves_without_a_stake(seat).into_iter().chain(stakes)
    }

    /// The stakes that `seat` may name now, if there are any.
    pub(crate) fn stakes(&self, seat: u32) -> Option<RangeInclusive<u64>> {
        let stakes = self.rules.min_stake..=self.max_stake(seat);
        let may_stake = self.may_move(seat) && !self.is_in_play() && !stakes.is_empty();
        may_stake.then_some(stakes)
    }

    pub(crate) fn moves_without_a_stake(&self, seat: u32) -> Vec<Move> {
        let mut moves = Vec::from(Move::OF_A_HAND);
        moves.push(Move::Pass);
        moves.retain(|&choice| self.allows(seat, choice));
        moves
    }

    /// The largest stake that `seat` could name, or 0 if it can name none. That is all its coins, up
    /// to the rules' [limit](Rules::stakes), unless they could not hold the largest win on it.
    pub fn max_stake(&self, seat: u32) -> u64 {
        self.seats.get(seat as usize).map_or(0, |seat| self.rules.largest_stake(seat.coins))
    }

    /// How the latest round ended for `seat`, once it is settled and if the seat played in it. After
    /// a split, the gain is that of all the seat's hands, and the reason is that of the first. Each
    /// hand has [its own](SeatHand::settlement).
    pub fn settlement(&self, seat: u32) -> Option<Settlement> {
        let hands = self.seats.get(seat as usize)?.hands();
        let reason = hands.first()?.settlement()?.reason;
        let gain = hands.iter().filter_map(SeatHand::settlement).map(|it| it.gain).sum();
        Some(Settlement { gain, reason })
    }

    /// The hands of all the seats, in the order of play.
    pub(super) fn all_hands(&self) -> impl Iterator<Item = &SeatHand> {
        self.seats.iter().flat_map(Seat::hands)
    }

    /// The seat, if it is still at a table that is not over.
    pub(crate) fn check_seat(&self, seat: u32) -> Result<&Seat, PlayError> {
        let Some(found) = self.seats.get(seat as usize) else {
            return Err(PlayError::NoSuchSeat { seat, seats: self.seats.len() as u32 });
        };
        if self.turn().is_none() {
            return Err(PlayError::GameOver);
        }
        if found.is_out() {
            let least_stake = if found.has_resigned { None } else { Some(self.rules.min_stake) };
            return Err(PlayError::SeatOut { seat, least_stake });
        }
        Ok(found)
    }

    fn check_turn(&self, seat: u32) -> Result<&Seat, PlayError> {
        let found = self.check_seat(seat)?;
        let may_move =
            if self.is_in_play() { self.turn() == Some(seat) } else { found.is_to_answer() };
        match self.turn() {
            Some(turn) if !may_move => {
                Err(PlayError::OutOfTurn { turn, has_answered: !self.is_in_play() })
            }
            Some(_) | None => Ok(found),
        }
    }

    /// Refuses a move that is not legal. It is done here so that no refusal can depend on a secret.
    pub(super) fn check(&self, seat: u32, choice: Move) -> Result<(), PlayError> {
        let found = self.check_turn(seat)?;
        if let Err(obstacle) = self.check_rules(found, choice) {
            let others = self.moves_without_a_stake(seat).into_iter().map(Move::name).collect();
            let choices = AllowedMoves::Cards { stakes: self.stakes(seat), others };
            return Err(PlayError::IllegalPlay { obstacle, choices: choices.into() });
        }
        match choice {
            Move::Stake(stake) => self.check_stake(found, stake),
            _ => Ok(()),
        }
    }

    /// Whether the table would take a move that has no amount.
    pub(super) fn allows(&self, seat: u32, choice: Move) -> bool {
        self.check_turn(seat).is_ok_and(|found| self.check_rules(found, choice).is_ok())
    }

    fn check_rules(&self, seat: &Seat, choice: Move) -> Result<(), Obstacle> {
        match (choice, self.hand_in_play()) {
            (Move::Split, _) if self.rules.max_hands == 1 => Err(Obstacle::NoSplitting),
            (Move::Surrender, _) if !self.rules.surrender => Err(Obstacle::NoSurrender),
            (Move::Stake(_) | Move::Pass, Some(_)) => Err(Obstacle::HandInPlay),
            (Move::Hit | Move::Stand | Move::Double | Move::Split | Move::Surrender, None) => {
                Err(Obstacle::NotDealt)
            }
            (Move::Stake(_) | Move::Pass, None) | (Move::Hit | Move::Stand, Some(_)) => Ok(()),
            (Move::Double, Some(hand)) => self.check_double(seat, hand),
            (Move::Split, Some(hand)) => self.check_split(seat, hand),
            (Move::Surrender, Some(hand)) if self.rules.may_surrender(hand.counted()) => Ok(()),
            (Move::Surrender, Some(_)) => Err(Obstacle::TooLateToSurrender),
        }
    }

    fn check_stake(&self, seat: &Seat, stake: u64) -> Result<(), PlayError> {
        let max = self.rules.largest_stake(seat.coins);
        let is_in_range = self.rules.stakes().contains(&stake) && stake <= seat.coins;
        if max > 0 && !is_in_range {
            Err(PlayError::IllegalStake { stake, min: self.rules.min_stake, max })
        } else if max == 0 || stake > max {
            Err(PlayError::StakeOverflow { stake, max })
        } else {
            Ok(())
        }
    }

    fn check_double(&self, seat: &Seat, hand: &SeatHand) -> Result<(), Obstacle> {
        let needed = with_another_stake(seat, hand);
        if !self.rules.doubling {
            Err(Obstacle::NoDoubling)
        } else if hand.origin != Origin::Dealt && !self.rules.double_after_split {
            Err(Obstacle::NoDoubleAfterSplit)
        } else if !self.rules.may_double(hand.counted()) {
            Err(Obstacle::TooLateToDouble)
        } else if needed > seat.coins.into() {
            Err(Obstacle::TooPoorToDouble { needed, coins: seat.coins })
        } else {
            Ok(())
        }
    }

    fn check_split(&self, seat: &Seat, hand: &SeatHand) -> Result<(), Obstacle> {
        let needed = with_another_stake(seat, hand);
        if seat.hands.len() == self.rules.max_hands() {
            Err(Obstacle::TooManyHands { limit: self.rules.max_hands() })
        } else if !self.rules.may_split(hand.hand(), hand.origin, seat.hands.len()) {
            Err(Obstacle::NotAPair)
        } else if needed > seat.coins.into() {
            Err(Obstacle::TooPoorToSplit { needed, coins: seat.coins })
        } else {
            Ok(())
        }
    }
}

/// The coins that a seat needs to double or to split `hand`.
fn with_another_stake(seat: &Seat, hand: &SeatHand) -> u128 {
    u128::from(seat.stake().unwrap_or(0)) + u128::from(hand.stake)
}

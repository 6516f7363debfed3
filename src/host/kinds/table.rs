//! An open table.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::matches::repeated_stake;
use super::{GameView, Kind, KindView};
use crate::host::{AnyGame, AnyMove, Board, Call, Choices, ComputerError, NamedGame, Outcome};
use crate::table::{Advice, Move, Rules, Seat, SeatMove, Table, View};
use crate::vocabulary::{Dice, Seed, Utterance};

impl Kind for Table {
    const NAMED: &[NamedGame] = &[
        NamedGame::new(11, "blackjack", |seed, seats| start(Rules::blackjack(), seed, seats))
            .seating(1, 7),
        NamedGame::new(12, "ten-and-a-half", |seed, seats| {
            start(Rules::ten_and_a_half(), seed, seats)
        })
        .seating(1, 7),
        NamedGame::new(13, "casino-blackjack", |seed, seats| {
            start(Rules::casino_blackjack(), seed, seats)
        })
        .seating(1, 7),
    ];

    fn view_from(&self, _: u32) -> GameView {
        GameView::Table(self.view().clone())
    }

    fn own_move(seat: u32, choice: AnyMove) -> Option<SeatMove> {
        let choice = match choice {
            AnyMove::Stake(coins) => Move::Stake(coins),
            AnyMove::Pass => Move::Pass,
            AnyMove::Action(action) => action.into(),
            AnyMove::Double => Move::Double,
            AnyMove::Split => Move::Split,
            AnyMove::Surrender => Move::Surrender,
            AnyMove::Step(_) | AnyMove::Take(_) | AnyMove::Resign => return None,
        };
        Some(SeatMove::new(seat, choice))
    }

    fn mover(choice: SeatMove) -> Option<u32> {
        Some(choice.seat())
    }
}

fn start(rules: Rules, seed: Seed, seats: u32) -> Option<AnyGame> {
    AnyGame::new(Table::new(rules, seed, (0..seats).map(|_| 100)).ok()?).ok()
}

impl KindView for View {
    fn seats(&self) -> u32 {
        self.seats().len() as u32
    }

    fn owner(&self) -> Option<u32> {
        None
    }

    fn turn(&self) -> Option<u32> {
        self.turn()
    }

    fn may_move(&self, seat: u32) -> bool {
        self.may_move(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turn().is_none().then_some(Outcome::Closed)
    }

    fn can_be_conceded(&self) -> bool {
        false
    }

    fn resigned(&self) -> Arc<[u32]> {
        (0..).zip(self.seats()).filter(|(_, seat)| seat.has_resigned()).map(|it| it.0).collect()
    }

    fn is_out(&self, seat: u32) -> bool {
        self.seats().get(seat as usize).is_some_and(Seat::is_out)
    }

    fn board(&self) -> Board {
        Board::Table(self.clone())
    }

    fn choices(&self, seat: u32) -> Choices {
        if self.is_in_play() {
            Choices::of_a_hand(self.legal_moves(seat).map(AnyMove::from))
        } else {
            let least = *self.rules().stakes().start();
            Choices::of_stakes(least..=self.max_stake(seat), &[AnyMove::Pass])
        }
    }

    fn read(&self, seat: u32, said: &Utterance) -> Option<AnyMove> {
        if said.is_all_in() {
            return Some(AnyMove::Stake(self.max_stake(seat)));
        }
        Move::said_in(said).map(AnyMove::from)
    }

    fn choose(
        &self,
        seat: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        let Some(own) = self.seats().get(seat as usize) else { return Ok(None) };
        let choices = KindView::choices(self, seat);
        let Some(hand) = self.hand_in_play() else {
            return Ok(Some(match choices.stakes() {
                Some(stakes) => AnyMove::Stake(repeated_stake(own.opening_stake(), stakes)),
                None => AnyMove::Pass,
            }));
        };
        if !call.level.solves() {
            let choices: Vec<_> = choices.others().collect();
            return Ok(Some(choices[dice.below(choices.len() as u64) as usize]));
        }
        let choice = if call.level.looks_far(dice) {
            Advice::on_meter(self, &mut call.meter)?.best()
        } else if hand.hand().total() < self.rules().banker_stands_at() {
            Move::Hit
        } else {
            Move::Stand
        };
        Ok(Some(choice.into()))
    }
}

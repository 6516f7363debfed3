//! An open table.

use alloc::vec::Vec;

use super::matches::{is_all_in, repeated_stake};
use super::{GameView, Kind, KindView};
use crate::counting::rules::CountTree;
use crate::host::{
    AnyGame, AnyMove, Board, Call, Choices, ComputerError, MoveError, NamedGame, Outcome,
};
use crate::table::{Advice, AdviceError, Move, PlayError, Rules, Seat, SeatMove, Table, View};
use crate::vocabulary::{Dice, Seed};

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

    fn refusal(error: PlayError) -> MoveError {
        error.into()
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

    fn resigned(&self) -> CountTree {
        let mut resigned = CountTree::EMPTY;
        for (number, seat) in (0..).zip(self.seats()) {
            if seat.has_resigned() {
                resigned.set(number, 1);
            }
        }
        resigned
    }

    fn is_out(&self, seat: u32) -> bool {
        self.seats().get(seat as usize).is_some_and(Seat::is_out)
    }

    fn board(&self) -> Board {
        Board::Table(self.clone())
    }

    fn choices(&self, seat: u32) -> Choices {
        if self.is_in_play() {
            Choices::of_cards(0, self.legal_moves(seat).map(AnyMove::from).collect::<Vec<_>>())
        } else {
            Choices::of_cards(self.max_stake(seat), [AnyMove::Pass])
        }
    }

    fn read(&self, seat: u32, text: &str) -> Option<AnyMove> {
        if is_all_in(text) {
            return Some(AnyMove::Stake(self.max_stake(seat)));
        }
        text.parse::<Move>().ok().map(AnyMove::from)
    }

    fn choose(
        &self,
        seat: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        let Some(own) = self.seats().get(seat as usize) else { return Ok(None) };
        let Some(hand) = self.hand_in_play() else {
            return Ok(Some(next_stake(own, self.max_stake(seat))));
        };
        if !call.level.solves() {
            let choices: Vec<_> = KindView::choices(self, seat).others().collect();
            return Ok(Some(choices[dice.below(choices.len() as u64) as usize]));
        }
        let choice = if call.level.looks_far(dice) {
            match Advice::on_meter(self, &mut call.meter) {
                Ok(advice) => advice.best(),
                Err(AdviceError::Budget(why)) => return Err(why.into()),
                // The cards of a loaded view may be ones with which no seat would have a choice.
                Err(_) => return Ok(None),
            }
        } else if hand.hand().total() < self.rules().banker_stands_at() {
            Move::Hit
        } else {
            Move::Stand
        };
        Ok(Some(choice.into()))
    }
}

/// The seat's last stake again, as it was before any doubling or splitting.
fn next_stake(seat: &Seat, most: u64) -> AnyMove {
    if most == 0 {
        return AnyMove::Pass;
    }
    AnyMove::Stake(repeated_stake(seat.opening_stake(), most))
}

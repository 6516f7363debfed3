//! A counting game for three or more.

use alloc::sync::Arc;

use super::counting::step_of;
use super::{GameView, Kind, KindView};
use crate::counting::{Convention, Group, GroupOpponent};
use crate::host::{AnyMove, Board, Call, Choices, ComputerError, CountBoard, Outcome};
use crate::vocabulary::Dice;

impl Kind for Group {
    fn view_from(&self, _: u32) -> GameView {
        GameView::Group(self.clone())
    }

    fn own_move(_: u32, choice: AnyMove) -> Option<u64> {
        step_of(choice)
    }
}

impl KindView for Group {
    fn seats(&self) -> u32 {
        self.seats()
    }

    fn owner(&self) -> Option<u32> {
        None
    }

    fn turn(&self) -> Option<u32> {
        self.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.turn().is_some() {
            return None;
        }
        if self.playing() == 1 {
            return Some(Outcome::Winner(self.next_seat()));
        }
        Some(match (self.last_mover(), self.rules().convention()) {
            (None, _) => Outcome::Unplayed,
            (Some(seat), Convention::Normal) => Outcome::Winner(seat),
            (Some(seat), Convention::Misere) => Outcome::Loser(seat),
        })
    }

    fn resigned(&self) -> Arc<[u32]> {
        self.resigned.clone()
    }

    fn board(&self) -> Board {
        Board::Count(CountBoard::plain(self.rules(), self.count(), self.last_mover()))
    }

    fn choices(&self, _: u32) -> Choices {
        Choices::of_steps(self.legal_moves())
    }

    fn choose(
        &self,
        _: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        Ok(GroupOpponent::new(call.level).choose(self, dice).map(AnyMove::Step))
    }
}

use crate::counting::games::custom::CustomGame;
use crate::counting::games::fixed::CountingGame;
use crate::counting::games::group::Group;
use crate::counting::games::sum::Sum;
use crate::counting::games::sum_move::SumMove;
use crate::counting::games::variant::VariantGame;
use crate::counting::rules::play_error::PlayError;
use crate::hosting::record::{Private, Recordable, Sealed};
use crate::vocabulary::player::Player;

impl<const TARGET: u64, const MAX_STEP: u64> Sealed for CountingGame<TARGET, MAX_STEP> {}

impl<const TARGET: u64, const MAX_STEP: u64> Recordable for CountingGame<TARGET, MAX_STEP> {
    type Move = u64;
    type Error = PlayError;

    fn is_unplayed(&self, _: Private) -> bool {
        self.count() == self.opening.0
    }

    fn apply(&mut self, choice: u64, _: Private) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn undo(&mut self, _: &Self, _: &[u64], step: u64, _: Private) {
        self.position.undo(step);
    }
}

impl Sealed for CustomGame {}

impl Recordable for CustomGame {
    type Move = u64;
    type Error = PlayError;

    fn is_unplayed(&self, _: Private) -> bool {
        self.count() == self.opening.0
    }

    fn apply(&mut self, choice: u64, _: Private) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn undo(&mut self, _: &Self, _: &[u64], step: u64, _: Private) {
        self.position.undo(step);
    }
}

impl Sealed for Group {}

impl Recordable for Group {
    type Move = u64;
    type Error = PlayError;

    fn is_unplayed(&self, _: Private) -> bool {
        self.count() == 0
    }

    fn apply(&mut self, choice: u64, _: Private) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn undo(&mut self, _: &Self, _: &[u64], step: u64, _: Private) {
        self.position.undo(step);
    }
}

impl Sealed for Sum {}

impl Recordable for Sum {
    type Move = SumMove;
    type Error = PlayError;

    /// Any heaps with the first player to move are the start of some sum.
    fn is_unplayed(&self, _: Private) -> bool {
        self.mover == Player::First
    }

    fn apply(&mut self, choice: SumMove, _: Private) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn undo(&mut self, _: &Self, _: &[SumMove], last: SumMove, _: Private) {
        self.undo(last);
    }
}

impl Sealed for VariantGame {}

impl Recordable for VariantGame {
    type Move = u64;
    type Error = PlayError;

    fn is_unplayed(&self, _: Private) -> bool {
        self.count() == 0
    }

    fn apply(&mut self, step: u64, _: Private) -> Result<(), PlayError> {
        self.play(step)
    }

    fn undo(&mut self, _: &Self, before: &[u64], step: u64, _: Private) {
        self.undo(step, before.last().copied());
    }
}

use crate::hosting::record::{Private, Recordable, Sealed};
use crate::twenty_one::games::error::PlayError;
use crate::twenty_one::games::game::TwentyOne;
use crate::twenty_one::games::match_move::MatchMove;
use crate::twenty_one::games::matches::{Match, MatchError};
use crate::twenty_one::rules::action::Action;

impl Sealed for TwentyOne {}

impl Recordable for TwentyOne {
    type Move = Action;
    type Error = PlayError;

    fn is_unplayed(&self, _: Private) -> bool {
        self.stage.cards == [1; 2] && self.stage.stood == [false; 2]
    }

    fn apply(&mut self, choice: Action, _: Private) -> Result<(), PlayError> {
        self.play(choice)
    }

    fn undo(&mut self, start: &Self, before: &[Action], _: Action, _: Private) {
        self.clone_from(start);
        self.replay(before.iter().copied());
    }
}

impl Sealed for Match {}

impl Recordable for Match {
    type Move = MatchMove;
    type Error = MatchError;

    fn is_unplayed(&self, _: Private) -> bool {
        self.latest_game().is_none()
    }

    fn apply(&mut self, choice: MatchMove, _: Private) -> Result<(), MatchError> {
        self.play(choice)
    }

    fn undo(&mut self, _: &Self, before: &[MatchMove], last: MatchMove, _: Private) {
        self.undo(before, last);
    }
}
